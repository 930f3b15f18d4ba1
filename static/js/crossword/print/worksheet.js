/** What a worksheet and an answer key say. pages.js fits them to the paper. */

import { make } from "../../shell/ui/dom.js";
import {
  answersOf,
  enumerationOf,
  everyAnswer,
  printedClue,
  spellingOf,
  wordBankOf,
} from "../model/clues.js";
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
 * @typedef {{ task: string, lists: HTMLElement[], isNumbered: boolean }} Task what a solver is to do
 * @typedef {object} Sheet
 * @property {string} title
 * @property {HTMLElement[]} head what goes above the grid
 * @property {Picture} grid
 * @property {boolean} isWrittenIn whether its squares are
 * @property {HTMLElement[]} lists what follows it. Each may be split between its children
 */

const MOST_BOXED = 12; // more words than this are easier to fit when they are sorted by length

/**
 * @param {Subject} subject
 * @param {{ hasNameLine: boolean, isLarge: boolean }} format
 * @returns {Sheet}
 */
export function worksheetOf(subject, { hasNameLine, isLarge }) {
  const { puzzle } = subject;
  const title = puzzle.title || kindOf(puzzle);
  const nameLine = ["Name", "Date"].map((label) => make("span", {}, label));
  const bank = subject.draft ? wordBankOf(subject.draft) : [];
  const { task, lists, isNumbered } = (isWordSearch(puzzle) ? searchingTask : solvingTask)(
    subject,
    bank,
  );
  const numberSize = isLarge ? NUMBER_SIZES.large : NUMBER_SIZES.usual;
  return {
    title,
    head: [
      ...(hasNameLine ? [make("p", { class: "name-line" }, ...nameLine)] : []),
      ...headingOf(title, puzzle),
      ...[task, puzzle.notes ?? ""].filter(Boolean).map((text) => make("p", {}, text)),
    ],
    grid: pictureOf(puzzle, { isSolved: false, numberSize: isNumbered ? numberSize : 0 }),
    isWrittenIn: !isWordSearch(puzzle),
    lists,
  };
}

/**
 * With a word bank, an entry that has no clue needs no line.
 * @param {Subject} subject
 * @param {string[]} bank
 * @returns {Task}
 */
function solvingTask({ puzzle, draft }, bank) {
  const answers = everyAnswer(puzzle, findLights(puzzle.cells));
  const unclued = bank.length ? answers.filter(({ clue }) => !clue.text).length : 0;
  if (unclued && unclued === answers.length) {
    return { task: "Fit every word into the grid.", lists: [byLength(bank)], isNumbered: false };
  }
  const lines = byDirection(puzzle, (answer, light) =>
    unclued && !answer.clue.text
      ? null
      : printedClue(answer, light, draft && enumerationOf(draft, answer)),
  );
  const clues = make("div", { class: "printed-clues" }, ...lines);
  const banks =
    bank.length > MOST_BOXED && unclued ? [byLength(bank)] : bank.length ? [boxed(bank)] : [];
  const task = unclued ? "Where there is no clue, choose from the list of words." : "";
  return { task, lists: [...banks, clues], isNumbered: true };
}

/**
 * @param {Subject} subject
 * @param {string[]} bank
 * @returns {Task}
 */
function searchingTask({ puzzle: { cells, hidden = [] } }, bank) {
  const prompts = hidden.map((word) => promptOf(cells, word));
  const lines = prompts.map((prompt) => make("p", {}, make("i"), make("span", {}, prompt)));
  const list = make("div", { class: "printed-clues" }, ...lines);
  const isClued = hidden.some(({ clue }) => clue);
  const longest = Math.max(...prompts.map((prompt) => prompt.length));
  if (!isClued) list.style.columns = `5 ${0.72 * longest + 2}em`;
  const lists = isClued && bank.length ? [boxed(bank), list] : [list];
  return { task: `Find and ring them all. ${directionsOf(hidden)}`, lists, isNumbered: false };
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
        const explained = [spelling, answer.clue.explanation?.trim()].filter(Boolean).join(": ");
        return { label, text: light === answer.lights[0] ? explained : text };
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

/**
 * A numbered line for each light, under Across and Down.
 * @param {Puzzle} puzzle
 * @param {(answer: Answer, light: Light) => { label: string, text: string } | null} lineOf
 */
function byDirection(puzzle, lineOf) {
  const answers = [...answersOf(puzzle, findLights(puzzle.cells))];
  return DIRECTIONS.flatMap((direction) => {
    const lines = answers
      .filter(([light]) => light.direction === direction)
      .flatMap(([light, answer]) => lineOf(answer, light) ?? [])
      .map(({ label, text }) => make("p", {}, make("b", {}, label), withUnbrokenLengths(text)));
    return lines.length ? [make("h3", {}, direction), ...lines] : [];
  });
}

/**
 * A line never breaks before a clue's lengths, or at a hyphen within them.
 * @param {string} text
 */
function withUnbrokenLengths(text) {
  const [clue, lengths] = text.split(/ (?=\([\d,-]+\)$)/);
  const ending = lengths ? [make("span", { class: "lengths" }, `\u00a0${lengths}`)] : [];
  return make("span", {}, clue, ...ending);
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
