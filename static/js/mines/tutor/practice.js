/** One position to practise a pattern on, which any page can show. One tap answers it. */

import { searchResult } from "../../shell/net/search-result.js";
import { make, onButton, setText } from "../../shell/ui/dom.js";
import { nameOf, spokenMarks, whereIs } from "../board/spoken.js";
import { dressesOf, Sprites } from "../board/sprites.js";
import { boardOf, COVERED, FLAG, placeOf, squareOf } from "../rules/grid.js";
import { Pager, pagesOf } from "./pager.js";

/**
 * @import { Pattern, Practice } from "../../shell/net/protocol.js"
 * @import { Page } from "../../shell/page.js"
 * @import { Board, Square } from "../rules/grid.js"
 * @import { Marks } from "../state/card.js"
 */

const PIXELS = 120; // of a square, which is then scaled to fit

/**
 * @param {HTMLElement} element its children are replaced
 * @param {Page} page
 * @param {{ pattern: Pattern, seed?: number, onAnswer: (isRight: boolean) => void }} question
 * @returns {() => void} ends it
 */
export function mountPractice(element, page, { pattern, seed, onAnswer }) {
  const [title, text, unseen] = [make("h2"), make("span"), make("span", { class: "unseen" })];
  const talk = make(
    "div",
    { class: "card talk", role: "status" },
    title,
    make("p", {}, text, unseen),
  );
  const canvas = make("canvas", { "aria-hidden": "true" });
  const field = make("div", { class: "practice-board", role: "group", "aria-label": "The board" });
  const turners = ["Back", "Next"].map((label) => make("button", { class: "button" }, label));
  const row = make("div", { class: "actions" }, ...turners);
  element.replaceChildren(make("div", { class: "mines-practice" }, field, talk, row));

  const life = new AbortController();
  /** @type {Practice | undefined} */
  let practice;
  /** @type {Pager | undefined} once it has been answered */
  let pager;
  let problem = "";

  function draw() {
    const waiting = page.delay || "Finding a position…";
    const shown = pager?.page ?? (practice && questionOf(practice));
    setText(title, shown?.title ?? "Mines");
    setText(text, shown?.text ?? (problem || waiting));
    talk.dataset.tone = shown?.tone ?? (problem && "bad");
    row.hidden = !pager;
    pager?.buttons.forEach(({ disabled }, n) => (turners[n].ariaDisabled = String(disabled)));
    if (!practice) return;
    const board = boardOf(practice.rows);
    setText(unseen, ` ${spokenMarks(uprightView(board), board, shown?.marks)}`);
    paint(canvas, board, shown?.marks);
  }

  onButton(field, (button) => {
    if (!practice || pager || button.ariaDisabled) return;
    const pages = verdictOn(practice, Number(button.dataset.place));
    pager = new Pager(pages, draw);
    draw();
    onAnswer(pages[0].tone === "good");
  });
  onButton(row, (button) => {
    const turn = pager?.buttons[turners.indexOf(button)];
    if (turn && !turn.disabled) turn.act();
  });
  const theme = new MutationObserver(draw);
  theme.observe(document.documentElement, { attributes: true });
  for (const type of ["open", "lost", "solvers"])
    page.connection.addEventListener(type, draw, life);

  searchResult(page.connection, { kind: "mines.practice", pattern, seed }, life.signal)
    .then((dealt) => {
      practice = dealt;
      field.replaceChildren(canvas, ...squareButtons(boardOf(dealt.rows)));
    })
    .catch((error) => (problem = error.message))
    .finally(() => life.signal.aborted || draw());
  // A canvas takes its colours from the document, so it is drawn again on coming back to one.
  const onShow = new ResizeObserver(draw);
  onShow.observe(field);
  draw();
  return () => {
    life.abort();
    for (const observer of [theme, onShow]) observer.disconnect();
  };
}

/**
 * @param {Practice} practice
 * @returns {Pager["page"]}
 */
function questionOf({ rows, total, wants_mine: wantsMine }) {
  const left = total - boardOf(rows).shown.filter((shown) => shown === FLAG).length;
  const rest = left === 1 ? "1 mine is" : `${left} mines are`;
  return {
    title: wantsMine ? "Find a mine" : "Find a safe square",
    text: `Choose a square that is certainly ${wantsMine ? "a mine" : "safe"}. Every flag is right, and ${rest} left.`,
  };
}

/**
 * The verdict, and then the proof of the player's square if that was right, or else of one that is.
 * @param {Practice} practice
 * @param {number} place
 * @returns {Pager["pages"]}
 */
function verdictOn({ rows, answers, opposites, wants_mine: wantsMine }, place) {
  const board = boardOf(rows);
  const isHere = (/** @type {Square} */ square) => placeOf(board, square) === place;
  const found = answers.find(({ square }) => isHere(square));
  const { square, hint } = found ?? answers[0];
  const [wanted, other] = wantsMine ? ["a mine", "safe"] : ["safe", "a mine"];
  const marks = { [wantsMine ? "mines" : "safe"]: [square], ringed: [squareOf(board, place)] };
  const fault = opposites.some(isHere) ? `is certainly ${other}` : "could be either";
  /** @type {Pager["page"]} */
  const verdict = found
    ? { title: "Right", text: `That square is certainly ${wanted}.`, tone: "good" }
    : {
        title: "Not that one",
        text: `The ringed square ${fault}. The marked one is certainly ${wanted}.`,
        tone: "bad",
      };
  return [{ ...verdict, text: `${verdict.text} Next shows why.`, marks }, ...pagesOf(hint)];
}

/** @param {Board} board */
const uprightView = (board) => ({
  spotOf: (/** @type {number} */ place) => squareOf(board, place).reverse(),
});

/**
 * They lie over the canvas. Tab stops at one of them, and the arrows move from there.
 * @param {Board} board
 */
function squareButtons(board) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -board.width, ArrowDown: board.width };
  const buttons = [...board.shown].map((shown, place) => {
    const label = `${nameOf(shown)}, ${whereIs(uprightView(board), place)}`;
    const button = make("button", { "data-place": `${place}`, "aria-label": label });
    button.tabIndex = place === board.shown.indexOf(COVERED) ? 0 : -1;
    if (shown !== COVERED) button.ariaDisabled = "true";
    button.addEventListener("keydown", (event) => {
      const next = buttons[place + steps[event.key]];
      if (!next) return;
      event.preventDefault();
      for (const each of buttons) each.tabIndex = each === next ? 0 : -1;
      next.focus();
    });
    return button;
  });
  return buttons;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Board} board
 * @param {Marks} [marks]
 */
function paint(canvas, board, marks) {
  [canvas.width, canvas.height] = [board.width * PIXELS, board.height * PIXELS];
  const [pen, sprites] = [canvas.getContext("2d"), new Sprites(canvas, PIXELS)];
  /** @type {ReturnType<typeof dressesOf>} */
  const plain = [...board.shown.keys()].map((place) => [place, "plain"]);
  for (const [place, dress] of [...plain, ...dressesOf(board, marks)]) {
    const [row, column] = squareOf(board, place);
    pen?.drawImage(sprites.get(dress, board.shown[place]), column * PIXELS, row * PIXELS);
  }
}
