/** One result in words, for the list of recent games and for a spreadsheet. */

import { PATTERNS } from "../mines/rules/patterns.js";
import { clock, ordinal } from "../shell/format.js";
import { results } from "../shell/store/collections.js";
import { gradeOf } from "../shell/ui/today.js";
import { topicTitle } from "../shell/ui/topics.js";

/**
 * @import { Topic } from "../shell/store/practice.js"
 * @import { Line } from "../shell/store/digests.js"
 * @typedef {object} Rules
 * @property {{ title: string, size: string }[]} levels of Mines
 * @property {Record<string, string[]>} techniques by game, in teaching order
 * @typedef {object} Description
 * @property {string} puzzle
 * @property {string} answer
 * @property {string} verdict
 * @property {"best" | "fair" | "none"} grade
 */

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
/** @type {Record<string, string>} */
const PATTERN_TITLES = PATTERNS;

/** @param {Topic} topic */
export const titleOf = (topic) =>
  (topic.game === "mines" && PATTERN_TITLES[topic.technique]) || topicTitle(topic);

/** @param {number} ms */
export const exactTime = (ms) => (ms < 60_000 ? `${(ms / 1000).toFixed(3)} s` : clock(ms));

/**
 * @param {string} board
 * @param {Rules} rules
 */
export const levelOf = (board, { levels }) =>
  board === "daily" ? "Daily" : levels.find(({ size }) => size === board)?.title;

/** @param {Line} line */
export const dateOf = ({ endedAt }) => (endedAt > 0 ? DATES.format(endedAt) : "");

/**
 * @param {Line} line
 * @param {Rules} rules
 * @returns {Description}
 */
export function describe(line, rules) {
  const { game, score, maximum, isAided } = line;
  const { outcome } = results.get(line.key);
  if (outcome.mode === "race") return describeRace(line, outcome, rules);
  const grade = isAided && score ? "fair" : gradeOf(score, maximum);
  const { answer } = outcome;
  const given = String(answer?.word || answer?.number || "").toUpperCase();
  const puzzle = game === "mines" ? boardOf(line, rules) : puzzleOf(line, outcome);
  return { puzzle, answer: given, verdict: verdictOf(line), grade };
}

/**
 * @param {Line} line
 * @param {any} outcome
 * @param {Rules} rules
 * @returns {Description}
 */
function describeRace(line, { place, racers, isCleared }, rules) {
  const verdict = `${ordinal(place)} of ${racers}, ${isCleared ? clock(line.ms) : "unfinished"}`;
  const grade = !isCleared ? "none" : place === 1 ? "best" : "fair";
  return { puzzle: `${boardOf(line, rules)} race`, answer: "", verdict, grade };
}

/**
 * @param {Line} line
 * @param {Rules} rules
 */
function boardOf({ game, board, isPractice, patterns }, rules) {
  if (isPractice) return titleOf({ game, technique: patterns?.[0][0] ?? "", key: "" });
  return levelOf(board, rules) ?? board.split("x").slice(0, 2).join(" × ");
}

/**
 * @param {Line} line
 * @param {any} outcome
 */
function puzzleOf({ game, day }, { selection, title, mode }) {
  if (selection?.target) return `${selection.target} from ${[selection.tiles].flat().join(" ")}`;
  const named =
    String(selection?.letters ?? "")
      .toUpperCase()
      .trim() || String(title ?? "");
  return named || (day ? `The daily ${game}` : mode === "along" ? "On the TV" : "Untitled");
}

/** @param {Line} line */
function verdictOf({ game, score, maximum, isPractice, isAided, ms }) {
  if (game === "letters" || game === "numbers") return `${score} of ${maximum}`;
  if (game === "conundrum") return score ? "Solved" : "Missed";
  if (isPractice) return score ? "Right" : "Wrong";
  if (game === "mines" && !score) return "Lost";
  const how = game === "mines" ? "Won" : score ? "Solved" : "Filled";
  return isAided ? `${clock(ms)}, helped` : `${how} in ${clock(ms)}`;
}
