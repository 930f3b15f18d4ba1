/** Where squares are, for a player who can't see the board. */

import { COVERED, placeOf } from "../rules/grid.js";

/**
 * @import { Board } from "../rules/grid.js"
 * @import { Mark, Marks } from "../state/card.js"
 * @import { Viewport } from "./viewport.js"
 */

const MOST_NAMED = 8;
const NAMES = ["covered", "flagged", "mine", "exploded mine", "wrong flag"];
/** @type {[Mark, string][]} */
const MARK_NAMES = [
  ["numbers", "Numbers"],
  ["outlined", "Outlined"],
  ["ringed", "Ringed"],
  ["flags", "Proved flags"],
  ["supposed_mines", "Supposed mines"],
  ["supposed_safe", "Supposed safe"],
  ["mines", "Mines"],
  ["safe", "Safe"],
];

/** @param {number} shown */
export const nameOf = (shown) => (shown < COVERED ? `${shown || "empty"}` : NAMES[shown - COVERED]);

/**
 * @param {Pick<Viewport, "spotOf">} viewport
 * @param {number} place
 */
export function whereIs(viewport, place) {
  const [column, row] = viewport.spotOf(place);
  return `row ${row + 1}, column ${column + 1}`;
}

/**
 * @param {Pick<Viewport, "spotOf">} viewport
 * @param {Board} board
 * @param {Marks} [marks]
 */
export const spokenMarks = (viewport, board, marks = {}) =>
  MARK_NAMES.flatMap(([mark, name]) => {
    const places = (marks[mark] ?? []).map((square) => placeOf(board, square));
    const named = places.slice(0, MOST_NAMED).map((place) => {
      const number = mark === "numbers" ? `${board.shown[place]} at ` : "";
      return number + whereIs(viewport, place);
    });
    if (places.length > MOST_NAMED) named.push(`and ${places.length - MOST_NAMED} more`);
    return named.length ? [`${name}: ${named.join("; ")}.`] : [];
  }).join(" ");
