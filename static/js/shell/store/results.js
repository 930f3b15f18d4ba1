/** The log of finished games. Streaks, best times and records are all read from it. */

import { dayAfter } from "../days.js";
import { results } from "./collections.js";
import { lineOf } from "./digests.js";

/** @import { Line } from "./digests.js" */

/**
 * A round in which nothing could score has no maximum to reach.
 * @param {number} worth
 * @param {number} maximum
 */
export const isMaximum = (worth, maximum) => maximum > 0 && worth >= maximum;

/**
 * Log a game once, however many tabs or reloads see it end.
 * @param {string} key the same wherever that game is seen
 * @param {{ game: string, outcome: object, day?: string, endedAt?: number }} result
 *   it has a `day` only if it was that day's puzzle
 */
export function logResult(key, { game, outcome, day = "", endedAt = Date.now() }) {
  if (!results.find(key)) results.set({ game, day, endedAt, outcome }, key);
}

/** A line for each result, by game, the earliest first. */
export const linesByGame = results.derived(() => {
  /** @type {Map<string, Line[]>} */
  const games = new Map();
  results.forEachDigest((key, digest) => {
    const line = lineOf(key, digest);
    if (!games.get(line.game)?.push(line)) games.set(line.game, [line]);
  });
  for (const lines of games.values()) lines.sort((one, other) => one.endedAt - other.endedAt);
  return games;
});

/** @param {string} game */
export const linesOf = (game) => linesByGame().get(game) ?? [];

/** For each day, the key of the first try at each of its puzzles. */
const firstTries = results.derived(() => {
  /** @type {Map<string, Record<string, string>>} */
  const days = new Map();
  for (const [game, lines] of linesByGame()) {
    for (const { day, key } of lines.filter((line) => line.day)) {
      days.set(day, { [game]: key, ...days.get(day) });
    }
  }
  return days;
});

/**
 * Only a first try counts.
 * @param {string} day
 * @returns {Record<string, any>} by game
 */
export function outcomesOn(day) {
  const tries = Object.entries(firstTries().get(day) ?? {});
  return Object.fromEntries(tries.map(([game, key]) => [game, results.get(key).outcome]));
}

/**
 * Days in a row with a puzzle played. It isn't broken until a whole day has been missed.
 * @param {string} day
 */
export function streakOn(day) {
  const played = firstTries();
  let streak = 0;
  for (let each = played.has(day) ? day : dayAfter(day, -1); played.has(each); streak++) {
    each = dayAfter(each, -1);
  }
  return streak;
}

export function longestStreak() {
  let [longest, streak, next] = [0, 0, ""];
  for (const day of [...firstTries().keys()].sort()) {
    streak = day === next ? streak + 1 : 1;
    [longest, next] = [Math.max(longest, streak), dayAfter(day)];
  }
  return longest;
}
