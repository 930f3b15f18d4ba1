/** The words that a search has found, and the figures about them. */

import { byId, make, onButton, setText } from "../shell/ui/dom.js";
import { counted, duration, figure } from "../shell/format.js";

/**
 * @import { Word } from "../shell/net/protocol.js"
 * @import { RemoteSearch } from "../shell/net/remote-search.js"
 * @import { Round, Rules } from "./round.js"
 */

const SHORTEST_SHOWN = 5;
const COUNTED_LENGTHS = [9, 8, 7, 6, 5];
const LENGTH_NAMES = ",,Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,Eleven,Twelve".split(",");

/**
 * @param {HTMLElement} root
 * @param {object} parts
 * @param {Round} parts.round
 * @param {Rules} parts.rules
 * @param {RemoteSearch<"letters">} parts.search
 * @param {HTMLElement} parts.lesson its button
 * @param {(word: Word) => void} parts.onWord
 * @returns {() => void} draws it
 */
export function bindWordsView(root, { round, rules, search, lesson, onWord }) {
  const [list, shorter] = [byId(root, "words"), byId(root, "shorter")];
  const riskyNote = byId(root, "risky-note");
  let wantsShorter = false;
  /** @type {Map<string, HTMLElement>} the sections on show, by what is in them */
  let sections = new Map();

  onButton(list, ({ textContent, classList }) => {
    if (classList.contains("word")) onWord([textContent ?? "", !classList.contains("risky")]);
  });
  shorter.addEventListener("click", () => {
    wantsShorter = !wantsShorter;
    draw();
  });

  /**
   * @param {Word[]} words
   * @param {boolean} isBest
   */
  function headingOf(words, isBest) {
    const { length } = words[0][0];
    if (round.isConundrum) {
      const label = words.length > 1 ? "Answers" : "The answer";
      return length === round.boxes.length
        ? `${label} · ${rules.conundrumPoints} points`
        : "The longest words";
    }
    return `${LENGTH_NAMES[length]} letters${isBest ? ` · ${rules.points[length]} points` : ""}`;
  }

  /** @param {Word[][]} groups */
  function drawSections(groups) {
    const wanted = new Map();
    groups.forEach((words, rank) => {
      const heading = headingOf(words, rank === 0);
      const key = `${heading} ${words}`;
      const isAnswer = round.isConundrum && words[0][0].length === round.boxes.length;
      wanted.set(key, sections.get(key) ?? section(heading, words, rank === 0, isAnswer));
    });
    // Sections that haven't changed stay where they are, with the focus and any tap under way.
    sections.forEach((old, key) => wanted.has(key) || old.remove());
    [...wanted.values()].forEach(
      (each, at) => each.parentNode || list.insertBefore(each, list.children[at] ?? null),
    );
    sections = wanted;
  }

  /** @param {Word[]} words */
  function drawFigures(words) {
    const { progress } = search;
    for (const length of COUNTED_LENGTHS) {
      const count = words.filter(([text]) => text.length === length).length;
      const cell = byId(root, `count-${length}`);
      setText(cell, progress ? figure(count) : "–");
      const name = LENGTH_NAMES[length].toLowerCase();
      const plural = name + (length === 6 ? "es" : "s");
      if (cell.previousElementSibling)
        setText(cell.previousElementSibling, count === 1 ? name : plural);
    }
    const total = progress && search.isUnderWay ? ` of ${figure(progress.snapshot.to_check)}` : "";
    setText(byId(root, "checked"), progress ? figure(progress.work) + total : "–");
    setText(byId(root, "time"), progress ? duration(progress.seconds) : "–");
    byId(root, "counts").hidden = round.isConundrum;
    const best = words.length ? `The longest is ${words[0][0]}.` : "";
    setText(
      byId(root, "summary"),
      search.state === "done" ? `${counted(words.length, "word")}. ${best}` : "",
    );
  }

  function draw() {
    const words = search.progress?.snapshot.words ?? [];
    if (search.state === "idle") wantsShorter = false;
    const groups = byLength(words);
    const long = groups.filter(([[text]]) => text.length >= SHORTEST_SHOWN);
    const usual = round.isConundrum ? groups.slice(0, 1) : long.length ? long : groups;
    const shown = wantsShorter ? groups : usual;
    const extra = round.isConundrum ? 0 : words.length - usual.flat().length;
    drawSections(shown);
    drawFigures(words);
    shorter.hidden = !extra;
    setText(
      shorter,
      wantsShorter ? "Hide shorter words" : `Show ${counted(extra, "shorter word")}`,
    );
    const isAnswered = !round.isConundrum || words[0]?.[0].length === round.boxes.length;
    lesson.hidden = search.state !== "done" || !isAnswered;
    if (lesson.parentNode !== list.firstElementChild) list.firstElementChild?.append(lesson);
    // The key goes under the first words that need it.
    const firstRisky = list.querySelector(".risky")?.parentElement;
    riskyNote.hidden = !firstRisky;
    if (firstRisky?.nextSibling !== riskyNote) firstRisky?.after(riskyNote);
  }
  return draw;
}

/** @param {Word[]} words longest first */
function byLength(words) {
  const lengths = new Set(words.map(([text]) => text.length));
  return [...lengths].map((length) => words.filter(([text]) => text.length === length));
}

/**
 * @param {string} heading
 * @param {Word[]} words
 * @param {boolean} isBest
 * @param {boolean} isAnswer to a conundrum
 */
function section(heading, words, isBest, isAnswer) {
  const buttons = words.map(([text, safe]) => {
    const button = document.createElement("button"); // there can be thousands, so not by make()
    button.className = `word${isBest ? " best" : ""}${safe ? "" : " risky"}`;
    button.textContent = text;
    if (!safe) button.ariaLabel = `${text}, risky`;
    return button;
  });
  const row = make("div", { class: isAnswer ? "words unscrambled" : "words" }, ...buttons);
  return make("div", {}, make("h2", {}, heading), row);
}
