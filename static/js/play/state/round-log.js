/** Each marked round, as an entry in the log of results. */

import { results } from "../../shell/store/collections.js";
import { logResult } from "../../shell/store/results.js";
import { answerOf } from "../words.js";

/** @import { Result } from "../types.js" */

/**
 * A round that is marked again, as when a word is allowed, changes its one entry.
 * @param {"solo" | "daily" | "along" | "room" | "practice"} mode
 * @param {string} round names it among that mode's rounds
 * @param {Result} result
 * @param {number} player
 * @param {{ day?: string, endedAt?: number }} [when] it has a `day` if it is that day's puzzle
 */
export function logRound(mode, round, result, player, { day, endedAt } = {}) {
  const { selection, maximum, hints, best } = result;
  const given = answerOf(result, player);
  const { word = "", number = 0, steps = [], worth = 0, points = 0 } = given ?? {};
  const answer = { word, number, steps, standing: given?.standing ?? "failed" };
  const lesson = { topic: best.topic ?? null, best: best.words[0]?.[0] ?? "" };
  const outcome = { mode, selection, answer, worth, points, maximum, hints, ...lesson };
  const [key, game] = [`${mode}.${round}`, selection.kind];
  logResult(key, { game, outcome, day, endedAt });
  const isChanged = JSON.stringify(results.get(key).outcome) !== JSON.stringify(outcome);
  if (isChanged && !day) results.update({ game, outcome }, key);
}
