/** A word search on the solver's screen. A word is dragged over, or has each end pressed. */

import { counted } from "../../../shell/format.js";
import { isDialogOpen } from "../../../shell/ui/dialogs.js";
import { byId, make, redrawIfChanged, setText } from "../../../shell/ui/dom.js";
import { ARROWS, pointUnder, squareAround } from "../../grid/input.js";
import { drawGrid, loopsOf } from "../../grid/view.js";
import { cellAt, setOf } from "../../model/grid.js";
import { directionsOf, lettersAlong, lineTowards, promptOf } from "../../model/word-search.js";

/**
 * @import { Page } from "../../../shell/page.js"
 * @import { Square } from "../../model/grid.js"
 * @import { Hunt } from "./hunt.js"
 */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {() => Hunt | null} inPlay null while it takes no input
 * @returns {(hunt: Hunt) => void} draws it
 */
export function bindHuntView(root, page, inPlay) {
  const [grid, status] = [byId(root, "grid"), byId(root, "hunt-status")];
  /** @type {{ from: Square, hasMoved: boolean } | null} */
  let drag = null;
  let usesKeys = false;
  let verdict = { text: "", progress: "" }; // it lasts until the progress changes

  /** @param {Hunt} hunt */
  const stageOf = (hunt) => `${hunt.progress.id} ${hunt.found.length}`;

  /**
   * Start a word at the cursor, or end one there.
   * @param {Hunt} hunt
   */
  function mark(hunt) {
    const { line, cells } = hunt;
    if (!line || `${line.start}` === `${line.end}`) {
      hunt.anchor = line ? null : hunt.cursor;
      verdict.text = "";
      return page.redraw();
    }
    const before = hunt.found.length;
    const word = hunt.claim(line)?.text.toUpperCase();
    const found = hunt.found.length > before ? `Found ${word}.` : `You have ${word} already.`;
    const text = word ? found : `${lettersAlong(cells, line)} isn’t one of them.`;
    verdict = { text, progress: stageOf(hunt) };
  }

  grid.addEventListener("pointerdown", (event) => {
    const hunt = inPlay();
    if (!hunt || !event.isPrimary || event.button) return;
    drag = { from: squareAround(pointUnder(grid, hunt.cells, event)), hasMoved: false };
    usesKeys = false;
    grid.setPointerCapture(event.pointerId);
  });
  grid.addEventListener("pointermove", (event) => {
    const hunt = inPlay();
    if (!hunt || !drag || !event.isPrimary) return;
    const { end } = lineTowards(hunt.cells, drag.from, pointUnder(grid, hunt.cells, event));
    drag.hasMoved ||= `${end}` !== `${drag.from}`;
    if (drag.hasMoved) [hunt.anchor, hunt.cursor] = [drag.from, end];
    page.redraw();
  });
  grid.addEventListener("pointerup", (event) => {
    const hunt = inPlay();
    if (!hunt || !drag || !event.isPrimary) return;
    if (!drag.hasMoved) {
      // A press that is out of line with the one before starts afresh.
      const isInLine =
        `${lineTowards(hunt.cells, hunt.anchor ?? drag.from, drag.from).end}` === `${drag.from}`;
      if (!isInLine) hunt.anchor = null;
      hunt.cursor = drag.from;
    }
    drag = null;
    mark(hunt);
  });
  // The browser has taken the drag, to scroll a grid that is zoomed.
  grid.addEventListener("pointercancel", () => {
    const hunt = inPlay();
    if (hunt && drag?.hasMoved) hunt.anchor = null;
    drag = null;
    page.redraw();
  });
  page.listen(document, "keydown", (event) => {
    const [hunt, { key, target }] = [inPlay(), event];
    const isElsewhere = target instanceof Element && target.closest("a, button, #hunt-words");
    if (!hunt || isElsewhere || isDialogOpen() || event.altKey || event.metaKey) return;
    if (key in ARROWS) hunt.walk(ARROWS[key]);
    else if (key === "Enter" || key === " ") mark(hunt);
    else if (key === "Escape") hunt.anchor = null;
    else return;
    usesKeys = true;
    event.preventDefault();
    grid.focus({ preventScroll: true });
    page.redraw();
  });

  /** @param {Hunt} hunt */
  function statusOf(hunt) {
    const { line, cells, words } = hunt;
    if (line && `${line.start}` !== `${line.end}`) return lettersAlong(cells, line);
    if (line) return usesKeys ? "Go to its last letter, and press Enter." : "Now its last letter.";
    if (verdict.text && verdict.progress === stageOf(hunt)) return verdict.text;
    return `${hunt.found.length ? "" : "Drag along a word. "}${directionsOf(words)}`;
  }

  /** @param {Hunt} hunt */
  function drawWords(hunt) {
    const { cells, words, found } = hunt;
    const list = byId(root, "hunt-words");
    const hasClues = words.some(({ clue }) => clue);
    list.classList.toggle("clued", hasClues);
    redrawIfChanged(list, [words, found], () =>
      words.map((word, n) => {
        if (!hunt.isFound(word)) return make("li", {}, promptOf(cells, word));
        const struck = make("s", { "data-tint": `${n % 6}` }, word.text.toUpperCase());
        return make(
          "li",
          {},
          struck,
          make("span", { class: "unseen" }, " found"),
          word.clue ? ` ${word.clue}` : "",
        );
      }),
    );
    setText(byId(root, "hunt-count"), `${found.length} of ${counted(words.length, "word")}`);
  }

  return (hunt) => {
    const { cells, cursor, line, words } = hunt;
    const loops = loopsOf(words).filter((_, n) => hunt.isFound(words[n]));
    drawGrid(grid, cells, {
      loops: line ? [...loops, { ...line, tint: "marking" }] : loops,
      marks: { cursor: setOf(usesKeys && !hunt.isFinished ? [cursor] : []) },
    });
    drawWords(hunt);
    setText(status, statusOf(hunt));
    status.classList.toggle("spelling", !!line && `${line.start}` !== `${line.end}`);
    const place = `${cellAt(cells, cursor).text}, row ${cursor[0] + 1}, column ${cursor[1] + 1}`;
    setText(byId(root, "spoken-square"), place);
  };
}
