/** Crosswords in hand, as the browser keeps them. Each has its own copy of the puzzle. */

import { dayOf } from "../../shell/days.js";
import { solveProgress } from "../../shell/store/collections.js";
import { fingerprintOf } from "../../shell/store/fingerprint.js";
import { logResult } from "../../shell/store/results.js";
import { isPuzzle } from "../model/puzzle.js";
import { isWordSearch } from "../model/word-search.js";

/**
 * @import { solveSettings } from "../../shell/store/collections.js"
 * @import { Puzzle } from "../model/puzzle.js"
 * @import { Direction, Square } from "../model/grid.js"
 * @typedef {"pencilled" | "wrong" | "right" | "revealed"} Mark
 * @typedef {ReturnType<typeof solveSettings.get>} Settings
 * @typedef {{ source: string, id: string, copy?: string, isScreen?: boolean }} Origin its page is /solve?source=id.
 *   `copy` ends the key of a version that a merge has set aside
 * @typedef {object} Work
 * @property {Puzzle} puzzle
 * @property {Record<string, string>} letters by square, as in "0,4"
 * @property {Record<string, Mark>} marks likewise
 * @property {boolean} hasChecked
 * @property {number} seconds
 * @property {Square} cursor
 * @property {Direction} direction
 * @property {boolean} isWithdrawn as far as this browser knows
 * @property {number} savedAt of the stored version that it was read from
 * @typedef {Origin & Work} Progress
 */

/** @param {Origin} origin */
export const keyOf = ({ source, id, copy = "" }) => `${source}.${id}${copy}`;

/**
 * A packed puzzle is too long for a query, so it goes in the fragment.
 * @param {Origin} origin
 */
export const queryOf = ({ source, id, copy }) =>
  `${source === "packed" ? "#" : ""}${source}=${encodeURIComponent(id)}${copy ? `&copy=${copy}` : ""}`;

/**
 * @param {Origin} origin
 * @param {Puzzle} puzzle
 * @returns {Progress}
 */
export const newProgress = ({ source, id }, puzzle) => ({
  source,
  id,
  puzzle,
  letters: {},
  marks: {},
  hasChecked: false,
  seconds: 0,
  cursor: [-1, -1], // until it is put in the first light
  direction: "across",
  isWithdrawn: false,
  savedAt: 0,
});

/** @param {Progress} progress */
export function saveProgress(progress) {
  const key = keyOf(progress);
  solveProgress.open(key, progress.savedAt).save(progress);
  progress.savedAt = solveProgress.get(key).savedAt;
}

/**
 * Only a first finish counts, in whichever tab or copy. Nothing happens if it is unfinished.
 * @param {import("./attempt.js").Attempt} attempt
 * @param {number} [endedAt]
 * @param {Origin & { solvers?: number }} [origin] what it counts as, if it was solved in a room
 */
export function logFinish(attempt, endedAt, origin = attempt.progress) {
  if (!attempt.isFinished) return;
  const [{ source, id, solvers }, { puzzle, seconds, hasChecked }] = [origin, attempt.progress];
  const [{ isSolved }, revealed] = [attempt, attempt.revealed.count];
  const outcome = {
    source,
    title: puzzle.title ?? "",
    seconds,
    isSolved,
    hasChecked,
    revealed,
    solvers,
  };
  const game = isWordSearch(puzzle) ? "word-search" : "crossword";
  const ended = endedAt ?? Date.now();
  // Midnight may pass while the clock is running.
  const isOnItsDay = [ended, ended - 1000 * seconds].some((time) => dayOf(new Date(time)) === id);
  const day = source === "daily" && isOnItsDay ? id : "";
  logResult(resultKeyOf(game, { source, id }), { game, outcome, day, endedAt: ended });
}

/** @type {(game: string, origin: Origin) => string} */
export const resultKeyOf = (game, origin) => `${game}.${fingerprintOf(keyOf(origin))}`;

/** @param {Origin} origin */
export const loadProgress = (origin) =>
  soundProgress(keyOf(origin), solveProgress.get(keyOf(origin)));

/** The latest first. */
export const everyProgress = () =>
  solveProgress
    .all()
    .flatMap(([key, stored]) => soundProgress(key, stored) ?? [])
    .filter(({ source, copy }) => !(source === "room" && copy)); // a room has only one grid

/**
 * @param {string} key
 * @param {any} stored
 * @returns {Progress | null}
 */
function soundProgress(key, stored) {
  const texts = [...Object.values(stored.letters), ...Object.values(stored.marks)];
  const isSound = isPuzzle(stored.puzzle) && texts.every((text) => typeof text === "string");
  return isSound ? { ...stored, copy: key.slice(keyOf(stored).length) } : null;
}
