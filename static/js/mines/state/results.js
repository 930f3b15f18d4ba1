/** Each finished board's one entry in the log of results. */

import { dayOf, today } from "../../shell/days.js";
import { capital } from "../../shell/format.js";
import { searchResult } from "../../shell/net/search-result.js";
import { results } from "../../shell/store/collections.js";
import { lastName } from "../../shell/store/identity.js";
import { logResult, outcomesOn } from "../../shell/store/results.js";
import { COVERED } from "../rules/grid.js";
import { sizeOf } from "../rules/levels.js";
import { isNeedless, reviewRequest } from "../tutor/adviser.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Game } from "../rules/game.js"
 */

/** @param {number} endedAt */
export const resultKey = (endedAt) => `mines.${endedAt}`;

/**
 * Why a game can't set a best time, or "" if it can.
 * @param {Game} game
 */
export function whyUnranked({ helped, origin }) {
  if (helped) return "Games with help don’t set best times.";
  return origin === "fresh" ? "" : `${capital(origin)} boards don’t set best times.`;
}

/**
 * Whether a game is the try at a daily board that goes in the player's daily record.
 * @param {Game} game
 */
export function isFirstTry(game) {
  const { origin, day, startedAt } = game;
  if (origin !== "daily" || day !== (startedAt ? dayOf(new Date(startedAt)) : today()))
    return false;
  const logged = outcomesOn(day).mines;
  return !logged || (game.isOver && logged.seconds === secondsOf(game));
}

/**
 * Nothing happens if it is unfinished, or has been logged before.
 * @param {Game} game
 */
export function logGame(game) {
  const { endedAt, noGuess, opening, origin, clicks, wastedClicks, helped } = game;
  if (!endedAt) return;
  const [day, key] = [isFirstTry(game) ? game.day : "", keyOf(game)];
  if (results.find(key)) return; // 3BV takes a whole play of the board
  const won = game.status === "won";
  const needed = game.fewestClicks();
  const solvedBV = needed.filter((place) => game.shown[place] < COVERED).length;
  const outcome = {
    ...{ won, seconds: secondsOf(game), ms: game.elapsed(endedAt), threeBV: needed.length },
    ...{ size: sizeOf(game), noGuess, opening, origin, clicks, helped, flagFree: !game.usedFlags },
    ...{ solvedBV, wastedClicks },
    isRanked: won && !whyUnranked(game),
    name: lastName(),
  };
  logResult(key, { game: "mines", day, endedAt, outcome });
}

/**
 * Add to a finished game's result what the tutor makes of it, unless that has been done.
 * @param {Game} game
 * @param {Page} page
 */
export async function logJudgement(game, { connection, signal }) {
  const key = game.endedAt ? keyOf(game) : "";
  const logged = results.find(key);
  if (logged?.endedAt !== game.endedAt || logged.outcome.patterns) return;
  const request = { ...reviewRequest(game), deductions: !game.helped };
  // If this fails, it is tried again when the game is next put on the table.
  const judged = await searchResult(connection, request, signal).catch(() => null);
  if (!judged || !results.find(key)) return;
  /** @type {Record<string, { got: number, missed: number }>} */
  const patterns = {};
  for (const { pattern, risk } of judged) {
    if (!pattern || (pattern === "one-number" && risk === 0)) continue;
    (patterns[pattern] ??= { got: 0, missed: 0 })[risk ? "missed" : "got"]++;
  }
  const needlessGuesses = judged.filter(isNeedless).length;
  results.update(({ outcome }) => ({ outcome: { ...outcome, needlessGuesses, patterns } }), key);
}

/** @param {Game} game that is over */
const keyOf = (game) => (isFirstTry(game) ? `daily.${game.day}.mines` : resultKey(game.endedAt));

/**
 * As the clock shows it.
 * @param {Game} game
 */
const secondsOf = (game) => Math.floor(game.elapsed(game.endedAt) / 1000);
