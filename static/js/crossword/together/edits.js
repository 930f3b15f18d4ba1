/** Between a solver's letters and a room's numbered squares. It knows no DOM and no socket. */

import { cellAt } from "../model/grid.js";
import { isRight } from "../solver/letters.js";

/**
 * @import { Edit, GridView } from "../../shell/net/protocol.js"
 * @import { Square } from "../model/grid.js"
 * @import { Puzzle } from "../model/puzzle.js"
 * @import { Progress } from "../solver/progress.js"
 * @typedef {Pick<Progress, "letters" | "marks">} Writing
 * @typedef {Record<string, Edit>} Unsent by square, as in "0,4"
 */

/** @param {string | null | undefined} mark */
const isFixed = (mark) => mark === "right" || mark === "revealed";

/** @type {(puzzle: Puzzle, square: number[]) => number} */
export const numberOf = ({ cells }, [row, column]) => row * cells[0].length + column;

/** @type {(puzzle: Puzzle, number: number) => Square} */
export const squareOf = ({ cells: [top] }, number) => [
  Math.floor(number / top.length),
  number % top.length,
];

/** @type {(writing: Writing) => Writing} */
export const copyOf = ({ letters, marks }) => ({ letters: { ...letters }, marks: { ...marks } });

/**
 * The edits that turn one grid into another. A check is not timed, so it can't bring back a
 * letter that someone has since replaced.
 * @param {Puzzle} puzzle
 * @param {Writing} before
 * @param {Writing} after
 * @param {number} at
 * @returns {Unsent}
 */
export function editsBetween(puzzle, before, after, at) {
  /** @type {Unsent} */
  const edits = {};
  for (const key of Object.keys({ ...before.letters, ...after.letters })) {
    const [text, mark] = [after.letters[key] ?? "", after.marks[key] ?? null];
    const isSameText = text === (before.letters[key] ?? "");
    if (isSameText && mark === (before.marks[key] ?? null)) continue;
    const square = /** @type {Square} */ (key.split(",").map(Number));
    const solution = cellAt(puzzle.cells, square).text;
    edits[key] = {
      square: numberOf(puzzle, square),
      text,
      mark,
      at: isSameText && (mark === "right" || mark === "wrong") ? null : at,
      is_right: !!solution && isRight(text, solution),
    };
  }
  return edits;
}

/**
 * One edit a square is enough. The check of an unsent letter takes that letter's time.
 * @param {Unsent} unsent
 * @param {Unsent} later
 */
export function withEdits(unsent, later) {
  const all = { ...unsent };
  for (const [key, edit] of Object.entries(later)) {
    const typedAt = unsent[key]?.text === edit.text ? unsent[key].at : null;
    all[key] = { ...edit, at: edit.at ?? typedAt };
  }
  return all;
}

/**
 * The room's grid, with what it has yet to hear from this browser.
 * @param {Puzzle} puzzle
 * @param {Pick<GridView, "letters" | "marks">} grid
 * @param {Unsent} unsent
 */
export function writingOf(puzzle, grid, unsent) {
  /** @type {Writing} */
  const writing = { letters: {}, marks: {} };
  grid.letters.forEach((shared, number) => {
    const key = `${squareOf(puzzle, number)}`;
    const edit = unsent[key];
    const stands =
      edit && !isFixed(grid.marks[number]) && (edit.at !== null || edit.text === shared);
    const { text, mark } = stands ? edit : { text: shared, mark: grid.marks[number] };
    if (text) writing.letters[key] = text;
    if (text && mark) writing.marks[key] = mark;
  });
  return writing;
}

/**
 * The first grid, with its gaps filled from the second.
 * @param {Writing} first
 * @param {Writing} second
 * @returns {Writing}
 */
export function withGapsFilled(first, second) {
  const marks = Object.entries(second.marks).filter(([key]) => !first.letters[key]);
  return {
    letters: { ...second.letters, ...first.letters },
    marks: { ...Object.fromEntries(marks), ...first.marks },
  };
}
