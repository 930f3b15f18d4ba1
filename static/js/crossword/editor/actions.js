/** Things done to every square at once, in the puzzle or in AutoFill's copy of it. */

import { blockKindOf, isOpen } from "../model/grid.js";

/**
 * @import { Settings } from "../model/drafts.js"
 * @import { Cell, Cells } from "../model/grid.js"
 * @typedef {(cell: Cell, weights: Record<string, number> | null, cells: Cells) => Cell} Action
 */

export const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** @param {Cell} cell */
const isSpace = (cell) => isOpen(cell) && !cell.text;

/** @type {Record<string, Action>} */
export const ACTIONS = {
  "clear-letters": (cell) => ({ ...cell, text: undefined, given: undefined, filled: undefined }),
  "clear-filled": (cell) => (cell.filled ? { ...cell, text: undefined, filled: undefined } : cell),
  "block-spaces": (cell, _, cells) => (isSpace(cell) ? { kind: blockKindOf(cells) } : cell),
  "random-letters": (cell, weights) =>
    isSpace(cell) ? { ...cell, text: anyLetter(weights) } : cell,
};

/**
 * @param {Cells} cells
 * @param {string} name one of ACTIONS
 * @param {Settings} settings
 * @param {Set<string>} region the squares to keep to, as text, if there are any
 */
export const actOn = (cells, name, { hasWeights, weights }, region) =>
  cells.map((line, row) =>
    line.map((cell, column) => {
      const isLeft = !isOpen(cell) || (region.size > 0 && !region.has(`${row},${column}`));
      return isLeft ? cell : ACTIONS[name](cell, hasWeights ? weights : null, cells);
    }),
  );

/** @param {Record<string, number> | null} weights */
function anyLetter(weights) {
  const hasAny = LETTERS.some((letter) => weights?.[letter]);
  const shares = LETTERS.map((letter) => (hasAny ? (weights?.[letter] ?? 1) : 1));
  let left = Math.random() * shares.reduce((sum, share) => sum + share);
  return (LETTERS.find((_, n) => (left -= shares[n]) < 0) ?? "e").toUpperCase();
}
