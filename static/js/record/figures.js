/** The figures of each game's record, worked out from the log of results. It knows no DOM. */

import { dayOf, startOf } from "../shell/days.js";
import { clock, figure } from "../shell/format.js";
import { results } from "../shell/store/collections.js";
import { isMaximum, linesByGame, linesOf } from "../shell/store/results.js";
import { dateOf, describe, exactTime, levelOf } from "./describe.js";
import { trendOf } from "./trend.js";

/**
 * @import { Line } from "../shell/store/digests.js"
 * @import { Rules } from "./describe.js"
 * @import { Trend } from "./trend.js"
 * @typedef {{ label: string, value: string, note?: string }} Figure
 * @typedef {object} Figures
 * @property {string} headline
 * @property {Figure[]} stats
 * @property {Trend[]} trends the first is the one to show in a list
 * @property {() => Figure[]} bests
 */

const NINE = 9;

/** @param {number} share which never looks like all or none unless it is */
export const wholePercent = (share) =>
  `${share > 0 && share < 1 ? Math.min(Math.max(Math.round(100 * share), 1), 99) : 100 * share}%`;

/**
 * @param {Line[]} lines
 * @param {(line: Line) => number} amountOf
 */
const sumOf = (lines, amountOf) => lines.reduce((sum, line) => sum + amountOf(line), 0);

const scoreOf = (/** @type {Line} */ line) => line.score;
const maximumOf = (/** @type {Line} */ line) => line.maximum;
const timeOf = (/** @type {Line} */ line) => line.ms;
const isMaxed = (/** @type {Line} */ line) => isMaximum(line.score, line.maximum);

/**
 * How many games ended on each day, from one day on.
 * @param {string} firstDay
 */
export function gamesByDay(firstDay) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const lines of linesByGame().values()) {
    let [day, midnight] = ["", startOf(firstDay)];
    let first = lines.length;
    while (first > 0 && lines[first - 1].endedAt >= midnight) first--;
    for (const { endedAt } of lines.slice(first)) {
      if (endedAt >= midnight) {
        day = dayOf(new Date(endedAt));
        midnight = new Date(endedAt).setHours(24, 0, 0, 0);
      }
      counts.set(day, (counts.get(day) ?? 0) + 1);
    }
  }
  return counts;
}

const worked = results.derived(() => /** @type {Map<string, Figures>} */ (new Map()));

/**
 * Practice has no clock and comes with a pointer, so it is left out of these.
 * @param {string} game
 * @param {Rules} rules
 */
export function figuresOf(game, rules) {
  let figures = worked().get(game);
  if (figures) return figures;
  const played = linesOf(game).filter((line) => !line.isPractice && line.maximum > 0);
  figures = played.length ? FIGURES[game](played, rules) : noFigures(game);
  worked().set(game, figures);
  return figures;
}

/** @type {Record<string, (played: Line[], rules: Rules) => Figures>} */
const FIGURES = {
  letters: roundFigures,
  numbers: roundFigures,
  conundrum: conundrumFigures,
  mines: minesFigures,
  crossword: solvingFigures,
  "word-search": solvingFigures,
};

/**
 * @param {string} game
 * @returns {Figures}
 */
function noFigures(game) {
  const practised = linesOf(game).filter(({ isPractice }) => isPractice).length;
  const headline = practised ? `${figure(practised)} practised` : "Not played yet";
  return { headline, stats: [], trends: [], bests: () => [] };
}

/**
 * @param {Line[]} played
 * @param {Rules} rules
 * @returns {Figures}
 */
function roundFigures(played, rules) {
  const share = wholePercent(sumOf(played, scoreOf) / sumOf(played, maximumOf));
  const shares = { title: "Share of the maximum", format: wholePercent, unit: "round" };
  return {
    headline: `${share} of the maximum`,
    stats: [
      { label: played.length === 1 ? "round" : "rounds", value: figure(played.length) },
      { label: "of the maximum", value: share },
      { label: "full marks", value: figure(played.filter(isMaxed).length) },
    ],
    trends: [trendOf(shares, played, scoreOf, maximumOf)],
    bests: () => [
      ...wordBests(played, rules),
      ...longestRun("Full marks in a row", played, isMaxed),
    ],
  };
}

/**
 * @param {Line[]} played
 * @param {Rules} rules
 */
function wordBests(played, rules) {
  const words = played.filter(({ score, work }) => score && work);
  if (!words.length) return [];
  const best = words.reduce((held, each) => (each.work >= held.work ? each : held));
  const nines = words.filter(({ work }) => work === NINE).length;
  return [
    { label: "Longest word", value: describe(best, rules).answer, note: dateOf(best) },
    ...(nines ? [{ label: "Nines found", value: figure(nines) }] : []),
  ];
}

/**
 * @param {Line[]} played
 * @returns {Figures}
 */
function conundrumFigures(played) {
  const solved = played.filter(isMaxed).length;
  const shares = { title: "Share solved", format: wholePercent, unit: "conundrum" };
  return {
    headline: `${figure(solved)} of ${figure(played.length)} solved`,
    stats: [
      { label: "played", value: figure(played.length) },
      { label: "solved", value: figure(solved) },
      { label: "share", value: wholePercent(solved / played.length) },
    ],
    trends: [trendOf(shares, played, (line) => Number(isMaxed(line)))],
    bests: () => longestRun("Solved in a row", played, isMaxed),
  };
}

/**
 * @param {Line[]} played
 * @param {Rules} rules
 * @returns {Figures}
 */
function minesFigures(played, rules) {
  const wins = played.filter(isMaxed);
  const timed = wins.filter(({ isAided, ms, work }) => !isAided && ms && work);
  const workOf = (/** @type {Line} */ line) => line.work;
  const format = (/** @type {number} */ inOneMs) => (1000 * inOneMs).toFixed(2);
  const speed = timed.length ? format(sumOf(timed, workOf) / sumOf(timed, timeOf)) : "–";
  return {
    headline: `${figure(wins.length)} of ${figure(played.length)} won`,
    stats: [
      { label: played.length === 1 ? "board" : "boards", value: figure(played.length) },
      { label: "won", value: wholePercent(wins.length / played.length) },
      { label: "3BV a second", value: speed },
    ],
    trends: [
      trendOf({ title: "Share won", format: wholePercent, unit: "board" }, played, scoreOf),
      trendOf({ title: "3BV a second", format, unit: "win" }, timed, workOf, timeOf),
    ],
    bests: () => [...levelBests(played, rules), ...longestRun("Wins in a row", played, isMaxed)],
  };
}

/**
 * @param {Line[]} played
 * @param {Rules} rules
 * @returns {Figure[]}
 */
function levelBests(played, rules) {
  return [...rules.levels.map(({ size }) => size), "daily"].flatMap((board) => {
    const games = played.filter((line) => line.board === board);
    const wins = games.filter(isMaxed);
    const best = wins
      .filter(({ ranking, day, isAided }) => ranking || (day && !isAided))
      .reduce((least, { ms }) => Math.min(least, ms), Infinity);
    const note = `${figure(wins.length)} of ${figure(games.length)} won`;
    const value = best < Infinity ? exactTime(best) : "–";
    return games.length ? [{ label: levelOf(board, rules) ?? board, note, value }] : [];
  });
}

/**
 * @param {Line[]} played
 * @returns {Figures}
 */
function solvingFigures(played) {
  const isUnaided = (/** @type {Line} */ line) => isMaxed(line) && !line.isAided;
  const unaided = played.filter(isUnaided).sort((one, other) => one.ms - other.ms);
  const quickest = unaided.slice(0, 1).map((line) => {
    return { label: "Quickest with no help", value: clock(line.ms), note: dateOf(line) };
  });
  return {
    headline: `${figure(played.length)} finished`,
    stats: [
      { label: "finished", value: figure(played.length) },
      { label: "with no help", value: figure(unaided.length) },
      { label: "average time", value: clock(sumOf(played, timeOf) / played.length) },
    ],
    trends: [trendOf({ title: "Time taken", format: clock, unit: "puzzle" }, played, timeOf)],
    bests: () => [...quickest, ...longestRun("In a row with no help", played, isUnaided)],
  };
}

/**
 * @param {string} label
 * @param {Line[]} played
 * @param {(line: Line) => boolean} isGood
 * @returns {Figure[]} nothing, until there has been a run
 */
function longestRun(label, played, isGood) {
  let [longest, run] = [0, 0];
  for (const line of played) {
    run = isGood(line) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  const note = run > 1 ? `${figure(run)} and counting` : "";
  return longest > 1 ? [{ label, value: figure(longest), note }] : [];
}
