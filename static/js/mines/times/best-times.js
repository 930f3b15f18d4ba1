/** The player's best times. Each level and each way of playing has a list of its own. */

import { results } from "../../shell/store/collections.js";
import { linesOf } from "../../shell/store/results.js";
import { resultKey } from "../state/results.js";

/**
 * @typedef {object} Time
 * @property {string} size
 * @property {boolean} noGuess
 * @property {boolean} opening
 * @property {boolean} flagFree
 * @property {string} name
 * @property {number} ms
 * @property {number} threeBV
 * @property {number} clicks
 * @property {number} endedAt
 */

const KEPT = 5;

/** @param {number} ms */
export const secondsOf = (ms) => (ms / 1000).toFixed(3);

/** The lines of each list, quickest first. */
const lists = results.derived(() => {
  /** @type {Map<string, import("../../shell/store/digests.js").Line[]>} */
  const best = new Map();
  for (const line of linesOf("mines").filter(({ ranking }) => ranking)) {
    const name = `${line.board} ${line.ranking}`;
    const list = best.get(name) ?? [];
    if (line.ms >= list[KEPT - 1]?.ms) continue;
    best.set(name, [...list, line].sort((one, other) => one.ms - other.ms).slice(0, KEPT));
  }
  return [...best.values()];
});

export const hasBestTimes = () => lists().length > 0;

/** @returns {Time[]} */
export const bestTimes = () =>
  lists()
    .flat()
    .map(({ key, endedAt }) => ({ ...results.get(key).outcome, endedAt }));

/** @param {Time} time */
export function styleOf({ noGuess, opening, flagFree }) {
  const board = noGuess ? "No-guess" : opening ? "With an opening" : "Classic";
  return flagFree ? `${board}, flag-free` : board;
}

/**
 * A time's place in its list, from 1, or 0 if it isn't there.
 * @param {Time} time
 */
export const rankOf = ({ endedAt }) =>
  Math.max(0, ...lists().map((list) => list.findIndex((each) => each.endedAt === endedAt) + 1));

/**
 * Put a name to the time of the game that ended then.
 * @param {number} endedAt
 * @param {string} name
 */
export function signTime(endedAt, name) {
  const key = resultKey(endedAt);
  if (results.find(key)) results.update(({ outcome }) => ({ outcome: { ...outcome, name } }), key);
}

/**
 * A time's figures, as they are shown.
 * @param {Time} time
 */
export const figuresOf = ({ ms, threeBV, clicks }) => ({
  seconds: secondsOf(ms),
  speed: ms ? ((1000 * threeBV) / ms).toFixed(2) : "–",
  efficiency: clicks ? `${Math.round((100 * threeBV) / clicks)}%` : "–",
});
