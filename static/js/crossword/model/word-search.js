/** A word search: a puzzle whose squares all show their letters, and which lists `hidden` words. */

import { cellAt, gridText } from "./grid.js";

/**
 * @import { HiddenWord } from "../../shell/net/protocol.js"
 * @import { Cells, Square } from "./grid.js"
 * @import { Puzzle } from "./puzzle.js"
 * @typedef {{ start: Square, end: Square }} Line straight, or at 45°
 */

/** @param {Puzzle} puzzle */
export const isWordSearch = ({ hidden }) => !!hidden?.length;

/** @param {Puzzle} puzzle */
export const kindOf = (puzzle) => (isWordSearch(puzzle) ? "Word search" : "Crossword");

/** @param {Line} line */
const stepOf = ({ start, end }) => [Math.sign(end[0] - start[0]), Math.sign(end[1] - start[1])];

/**
 * @param {Line} line
 * @returns {Square[]}
 */
export function squaresAlong(line) {
  const [[row, column], [down, across]] = [line.start, stepOf(line)];
  const length = 1 + Math.max(Math.abs(line.end[0] - row), Math.abs(line.end[1] - column));
  return Array.from({ length }, (_, n) => [row + n * down, column + n * across]);
}

/**
 * @param {Cells} cells
 * @param {Line} line
 */
export const lettersAlong = (cells, line) =>
  squaresAlong(line)
    .map((square) => cellAt(cells, square)?.text ?? "")
    .join("");

/**
 * The line from a square that comes nearest to a point, and stays in the grid.
 * @param {Cells} cells
 * @param {Square} start
 * @param {Square} point which may be between squares
 * @returns {Line}
 */
export function lineTowards(cells, start, point) {
  const [down, across] = [point[0] - start[0], point[1] - start[1]];
  const angle = (Math.PI / 4) * Math.round(Math.atan2(down, across) / (Math.PI / 4));
  const step = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  let reach = Math.round((down * step[0] + across * step[1]) / (step[0] ** 2 + step[1] ** 2));
  const end = () => /** @type {Square} */ (start.map((at, axis) => at + reach * step[axis]));
  while (!cellAt(cells, end())) reach--;
  return { start, end: end() };
}

/**
 * Such as "Words run across and down."
 * @param {HiddenWord[]} hidden
 */
export function directionsOf(hidden) {
  const steps = hidden.map(stepOf);
  const ways = [
    steps.some(([down]) => !down) && "across",
    steps.some(([, across]) => !across) && "down",
    steps.some(([down, across]) => down && across) && "diagonally",
  ].filter(Boolean);
  const isBackwards = steps.some(([down, across]) => across < 0 || (!across && down < 0));
  const listed = new Intl.ListFormat("en-GB").format(/** @type {string[]} */ (ways));
  return `Words run ${listed}${isBackwards ? ", and may be backwards" : ""}.`;
}

/**
 * What a solver is asked to find: the word itself, or its clue and its lengths.
 * @param {Cells} cells
 * @param {HiddenWord} word
 */
export function promptOf(cells, word) {
  if (!word.clue) return word.text.toUpperCase();
  const { length } = lettersAlong(cells, word);
  const lengths = word.text.replace(/[^ -]+/g, (part) => `${gridText(part).length}`);
  const addsUp = gridText(word.text).length === length && !/\b0/.test(lengths);
  return `${word.clue} (${addsUp ? lengths.replace(/ +/g, ",") : length})`;
}
