/** A puzzle: a grid, its clues and its details. */

/**
 * @import * as Wire from "../../shell/net/protocol.js"
 * @import { Cells } from "./grid.js"
 * @typedef {Wire.Clue & { answer?: string }} Clue `answer` is what the text was written for
 * @typedef {Omit<Wire.Puzzle, "cells" | "clues"> & { cells: Cells, clues: Clue[] }} Puzzle
 */

const LONGEST_FILE_NAME = 60;

/** @param {Puzzle} puzzle */
export function fileNameOf({ title, hidden }) {
  const words = (title ?? "").replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  return words.slice(0, LONGEST_FILE_NAME) || (hidden?.length ? "word search" : "crossword");
}

/**
 * Whether something from storage or a backup can be drawn as a puzzle.
 * @param {any} given
 */
export function isPuzzle(given) {
  const { cells, clues, hidden = [] } = given ?? {};
  const isText = (/** @type {unknown} */ text) => typeof (text ?? "") === "string";
  /** @param {any} row */
  const isRow = (row) =>
    Array.isArray(row) &&
    row.length === cells[0].length &&
    row.every((cell) => cell?.constructor === Object && isText(cell.text));
  /** @param {any} clue */
  const isClue = (clue) =>
    clue?.lights?.[0] &&
    [clue.text, clue.enumeration, clue.explanation].every(isText) &&
    areSound(clue.definitions ?? [], isText);
  const isGrid = Array.isArray(cells) && cells[0]?.length > 0 && cells.every(isRow);
  /** @param {any} word */
  const isWord = (word) =>
    typeof word?.text === "string" &&
    [word.start, word.end].every((square) => cells[square?.[0]]?.[square[1]]);
  const areSound = (/** @type {unknown} */ list, /** @type {(item: any) => unknown} */ isItem) =>
    Array.isArray(list) && list.every(isItem);
  return isGrid && areSound(clues, isClue) && areSound(hidden, isWord);
}
