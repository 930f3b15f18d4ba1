/** The end of a crossword: a ripple through the grid, and a result to share. */

import { byId, prefersStillness, setText } from "../../shell/ui/dom.js";
import { resultOf, titleOf } from "./wording.js";

/** @import { Attempt } from "./attempt.js" */

const RIPPLE_MS = 900; // from one corner to the other

/**
 * @param {HTMLElement} root
 * @param {Attempt} attempt
 * @param {number} seconds
 */
export function drawResult(root, attempt, seconds) {
  const { headline, help } = resultOf(attempt, seconds);
  setText(byId(root, "result-headline"), headline);
  setText(byId(root, "result-help"), help);
  byId(root, "amend").hidden = attempt.isSolved;
  byId(root, "result-shelf").hidden = !attempt.isSolved;
}

/**
 * It gives no answer away.
 * @param {Attempt} attempt
 * @param {number} seconds
 */
export function resultToShare(attempt, seconds) {
  const { headline, help } = resultOf(attempt, seconds);
  const { author } = attempt.puzzle;
  const how = headline.toLowerCase() + (attempt.progress.source === "room" ? " together" : "");
  return `${titleOf(attempt.puzzle)}${author ? ` (${author})` : ""}: ${how}, ${help}.`;
}

/**
 * @param {HTMLElement} grid
 * @param {Attempt} attempt
 */
export function celebrate(grid, { cells, squares, puzzle }) {
  if (prefersStillness()) return;
  const [width, height] = [cells[0].length, cells.length];
  const lifted = { offset: 0.35, backgroundColor: "var(--ripple)", scale: 1.14 };
  for (const [row, column] of squares) {
    const delay = (RIPPLE_MS * (row + column)) / (width + height);
    const square = grid.children[row * width + column];
    // A word search's square may hold a loop, which must stay still.
    (puzzle.hidden ? square.children[0] : square).animate([lifted], { delay, duration: 550 });
  }
}
