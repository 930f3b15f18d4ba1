/** The log of results as a spreadsheet. */

import { dayOf } from "../shell/days.js";
import { results } from "../shell/store/collections.js";
import { linesByGame } from "../shell/store/results.js";
import { describe, titleOf } from "./describe.js";

/**
 * @import { Line } from "../shell/store/digests.js"
 * @import { Rules } from "./describe.js"
 */

const HEADINGS = [
  ...["Ended", "Game", "Mode", "Puzzle", "Answer", "Result", "Worth", "Points", "Maximum"],
  ...["Best word", "Technique", "Hints", "Seconds", "3BV", "Clicks", "Needless guesses"],
];
const BYTE_ORDER_MARK = "\uFEFF"; // or Excel reads it in the computer's own encoding

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_PLAINLY_TEXT = [
  /^[\s=+\-@＝＋－＠#']/,
  /^[^\p{L}]*\d[^\p{L}]*(e[+-]?\d+|[ap]m)?$/iu,
  new RegExp(`^(?=.*\\d)[\\d\\s,./-]*${MONTH}[\\d\\s,./-]*$`, "i"),
  /^(true|false)$/i,
];

/**
 * An apostrophe in front is how a spreadsheet is told that something is text.
 * @param {unknown} value
 */
export function textCell(value) {
  const text = String(value ?? "");
  const guard = NOT_PLAINLY_TEXT.some((pattern) => pattern.test(text)) ? "'" : "";
  return text && `"${guard}${text.replaceAll('"', '""')}"`;
}

/** @param {unknown} value */
const numberCell = (value) => (Number.isFinite(value) ? String(value) : "");

/** @param {Rules} rules */
export function csvOf(rules) {
  const lines = [...linesByGame().values()]
    .flat()
    .sort((one, other) => one.endedAt - other.endedAt);
  const rows = [HEADINGS, ...lines.map((line) => rowOf(line, rules))];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.join(",")}\r\n`).join("");
}

/**
 * @param {Line} line
 * @param {Rules} rules
 */
function rowOf(line, rules) {
  const { game, day, endedAt, score, ms } = line;
  const { outcome } = results.get(line.key);
  const { puzzle, answer, verdict } = describe(line, rules);
  const ended = new Date(endedAt);
  return [
    endedAt > 0 ? `${dayOf(ended)} ${ended.toTimeString().slice(0, 8)}` : "",
    ...[game, day ? "daily" : outcome.mode, puzzle].map(textCell),
    game === "numbers" ? numberCell(outcome.answer?.number || null) : textCell(answer),
    textCell(verdict),
    ...["maximum" in outcome && score, outcome.points, outcome.maximum].map(numberCell),
    textCell(String(outcome.best ?? "").toUpperCase()),
    textCell(outcome.topic && titleOf({ ...outcome.topic, game })),
    ...[outcome.hints, ms / 1000 || null, outcome.threeBV, outcome.clicks].map(numberCell),
    numberCell(outcome.needlessGuesses),
  ];
}
