/** What a worksheet and an answer key say. pages.js fits them to the paper. */

import { make } from "../../shell/ui/dom.js";
import { answersOf, enumerationOf, printedClue, spellingOf, wordBankOf } from "../model/clues.js";
import { DIRECTIONS, findLights } from "../model/grid.js";
import { directionsOf, isWordSearch, kindOf, promptOf } from "../model/word-search.js";
import { NUMBER_SIZES, pictureOf } from "./picture.js";

/**
 * @import { Answer } from "../model/clues.js"
 * @import { Draft } from "../model/drafts.js"
 * @import { Light } from "../model/grid.js"
 * @import { Puzzle } from "../model/puzzle.js"
 * @import { Picture } from "./picture.js"
 * @typedef {{ puzzle: Puzzle, draft?: Draft }} Subject only its setter has the draft
 * @typedef {object} Sheet
 * @property {string} title
 * @property {HTMLElement[]} head what goes above the grid
 * @property {Picture} grid
 * @property {boolean} isWrittenIn whether its squares are
 * @property {HTMLElement[]} lists what follows it. Each may be split between its children
 */

/**
 * @param {Subject} subject
 * @param {{ hasNameLine: boolean, isLarge: boolean }} format
 * @returns {Sheet}
 */
export function worksheetOf(subject, { hasNameLine, isLarge }) {
  const { puzzle, draft } = subject;
  const bank = draft?.settings.wordBank ? wordBankOf(draft) : [];
  const isClued = [...puzzle.clues.map(({ text }) => text), ...cluesToFind(puzzle)].some(Boolean);
  const isFillIn = !isWordSearch(puzzle) && !isClued && bank.length > 0;
  const title = puzzle.title || kindOf(puzzle);
  const numberSize = isLarge ? NUMBER_SIZES.large : NUMBER_SIZES.usual;
  const nameLine = ["Name", "Date"].map((label) => make("span", {}, label));
  const task = isFillIn ? "Fit every word into the grid." : taskOf(puzzle);
  const lists = isWordSearch(puzzle) ? wordsToFind(puzzle) : cluesOf(subject, bank.length > 0);
  return {
    title,
    head: [
      ...(hasNameLine ? [make("p", { class: "name-line" }, ...nameLine)] : []),
      ...headingOf(title, puzzle),
      ...[task, puzzle.notes ?? ""].filter(Boolean).map((text) => make("p", {}, text)),
    ],
    grid: pictureOf(puzzle, { isSolved: false, numberSize: isFillIn ? 0 : numberSize }),
    isWrittenIn: !isWordSearch(puzzle),
    lists: isFillIn ? [byLength(bank)] : [...(isClued && bank.length ? [boxed(bank)] : []), lists],
  };
}

/**
 * @param {Draft} draft
 * @returns {Sheet}
 */
export function answerKeyOf(draft) {
  const { puzzle } = draft;
  const title = `${puzzle.title || kindOf(puzzle)}: answers`;
  const clued = (puzzle.hidden ?? []).filter(({ clue }) => clue);
  const answers = isWordSearch(puzzle)
    ? clued.map(({ text, clue }) =>
        make("p", {}, make("span", {}, text.toUpperCase(), `: ${clue}`)),
      )
    : byDirection(puzzle, (answer, light) => {
        const { label, text } = printedClue(answer, light);
        const spelling = spellingOf(draft, answer).replaceAll(".", "·");
        return { label, text: light === answer.lights[0] ? spelling : text };
      });
  return {
    title,
    head: headingOf(title, puzzle),
    grid: pictureOf(puzzle, { isSolved: true }),
    isWrittenIn: false,
    lists: [make("div", { class: "printed-clues" }, ...answers)],
  };
}

/**
 * @param {string} title
 * @param {Puzzle} puzzle
 */
function headingOf(title, { author, copyright }) {
  const byline = [author, copyright].filter(Boolean).join(" · ");
  return [make("h2", {}, title), ...(byline ? [make("p", { class: "byline" }, byline)] : [])];
}

/** @param {Puzzle} puzzle */
const cluesToFind = ({ hidden = [] }) => hidden.map(({ clue }) => clue);

/** @param {Puzzle} puzzle */
const taskOf = ({ hidden }) =>
  hidden?.length ? `Find and ring them all. ${directionsOf(hidden)}` : "";

/**
 * @param {Subject} subject
 * @param {boolean} hasBank
 */
function cluesOf({ puzzle, draft }, hasBank) {
  const lines = byDirection(puzzle, (answer, light) => {
    const text = answer.clue.text || (hasBank ? "From the word bank" : "");
    const enumeration = draft && enumerationOf(draft, answer);
    return printedClue({ ...answer, clue: { ...answer.clue, text } }, light, enumeration);
  });
  return make("div", { class: "printed-clues" }, ...lines);
}

/**
 * A numbered line for each light, under Across and Down.
 * @param {Puzzle} puzzle
 * @param {(answer: Answer, light: Light) => { label: string, text: string }} lineOf
 */
function byDirection(puzzle, lineOf) {
  const answers = [...answersOf(puzzle, findLights(puzzle.cells))];
  return DIRECTIONS.flatMap((direction) => {
    const lines = answers
      .filter(([light]) => light.direction === direction)
      .map(([light, answer]) => lineOf(answer, light))
      .map(({ label, text }) => ({ label, text: text.replace(/ (?=\([\d,-]+\)$)/, "\u00a0") }))
      .map(({ label, text }) => make("p", {}, make("b", {}, label), make("span", {}, text)));
    return lines.length ? [make("h3", {}, direction), ...lines] : [];
  });
}

/** @param {Puzzle} puzzle */
function wordsToFind({ cells, hidden = [] }) {
  const prompts = hidden.map((word) => promptOf(cells, word));
  const lines = prompts.map((prompt) => make("p", {}, make("i"), make("span", {}, prompt)));
  const list = make("div", { class: "printed-clues" }, ...lines);
  if (!hidden.some(({ clue }) => clue)) {
    const longest = Math.max(...prompts.map((prompt) => prompt.length));
    list.style.columns = `5 ${0.72 * longest + 2}em`;
  }
  return list;
}

/** @param {string[]} words */
const boxed = (words) =>
  make("div", { class: "word-bank" }, ...words.map((word) => make("span", {}, word)));

/** @param {string[]} words */
function byLength(words) {
  const lengthOf = (/** @type {string} */ word) => word.replace(/[ '-]/g, "").length;
  const lengths = [...new Set(words.map(lengthOf))].sort((one, other) => one - other);
  const rows = lengths.map((length) => {
    const same = words.filter((word) => lengthOf(word) === length);
    const spans = same.map((word) => make("span", {}, word));
    return make("div", {}, make("b", {}, `${length} letters`), make("p", {}, ...spans));
  });
  return make("div", { class: "by-length" }, ...rows);
}
