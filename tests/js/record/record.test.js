import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { csvOf, textCell } from "../../../static/js/record/csv.js";
import { figuresOf, gamesByDay } from "../../../static/js/record/figures.js";
import { strengthsOf } from "../../../static/js/record/strengths.js";
import { trendOf } from "../../../static/js/record/trend.js";
import { dayAfter, noonOf } from "../../../static/js/shell/days.js";
import { results } from "../../../static/js/shell/store/collections.js";
import { chooseTopic, practiceOn } from "../../../static/js/shell/store/practice.js";
import { logResult, longestStreak } from "../../../static/js/shell/store/results.js";
import { practiceLink, topicIn, topicTitle } from "../../../static/js/shell/ui/topics.js";
import { emptyStorage } from "../storage.js";

process.env.TZ = "Europe/London";

const RULES = {
  levels: [{ title: "Beginner", size: "9x9x10" }],
  techniques: { numbers: ["adding up", "factors"] },
};
const FIRST = "2027-03-26"; // the clocks change two days later
let logged = 0;

beforeEach(() => {
  for (const key of results.copy().keys()) results.discard(key);
  emptyStorage();
});

function log(game, outcome, days = 0, day = "") {
  const endedAt = noonOf(dayAfter(FIRST, days)).getTime() + ++logged;
  logResult(`result.${logged}`, { game, outcome, endedAt, day });
}

function round(days, isRight, more = {}) {
  const topic = { technique: "factors", key: "" };
  log("numbers", { worth: isRight ? 10 : 7, maximum: 10, hints: 0, topic, ...more }, days);
}

const dueOn = (days) => practiceOn(dayAfter(FIRST, days)).due.map(({ technique }) => technique);
const valuesOf = (figures) => Object.fromEntries(figures.map(({ label, value }) => [label, value]));

test("a miss comes back at widening intervals, and then is learnt", () => {
  round(0, false);
  const returns = [];
  for (let days = 0; days < 200; days++) {
    if (!dueOn(days).length) continue;
    returns.push(days);
    round(days, true, { mode: "practice" });
    round(days, true, { mode: "practice" }); // it isn't due, so this changes nothing
  }
  assert.deepEqual(returns, [0, 1, 4, 11, 27, 62]);
  assert.equal(practiceOn(dayAfter(FIRST, 200)).nextDay, "");
});

test("a hint is a miss, and a miss in practice starts again from tomorrow", () => {
  round(0, true, { hints: 1 });
  assert.deepEqual(dueOn(0), ["factors"]);
  for (const days of [0, 1]) round(days, true);
  round(4, false, { mode: "practice" });
  assert.deepEqual([dueOn(4), dueOn(5)], [[], ["factors"]]);
  assert.equal(practiceOn(dayAfter(FIRST, 4)).nextDay, dayAfter(FIRST, 5));
});

test("the schedule doesn't depend on the order in which results arrive", () => {
  for (const [days, isRight] of [
    [4, true],
    [1, true],
    [-3, true],
    [0, false],
    [0, true],
  ])
    round(days, isRight);
  assert.deepEqual([dueOn(10), dueOn(11)], [[], ["factors"]]);
});

test("five of a game come back in a day, the most missed first", () => {
  const word = (key, worth, mode) =>
    log("letters", { mode, worth, maximum: 8, topic: { technique: "word to learn", key } });
  for (const key of "abcdefga") word(key, 5);
  const keys = (days) => practiceOn(dayAfter(FIRST, days)).due.map(({ key }) => key);
  assert.deepEqual(keys(0), [..."agfed"]);
  for (const key of keys(0)) word(key, 8, "practice");
  assert.deepEqual([keys(0), keys(1)], [[], [..."agfed"]]);
});

test("a Mines pattern comes back if it was missed at all in a game", () => {
  log("mines", { patterns: { "1-1": { got: 4, missed: 0 }, "1-2": { got: 2, missed: 1 } } });
  assert.deepEqual(dueOn(0), ["1-2"]);
  const { right, wrong } = strengthsOf("mines", RULES).find((each) => each.technique === "1-2");
  assert.deepEqual([right, wrong], [2, 1]);
});

test("a conundrum comes back by its technique, and is cleared by any other of that sort", () => {
  const conundrum = (key, worth) =>
    log("conundrum", { worth, maximum: 10, topic: { technique: "two words", key } });
  conundrum("backstage", 0);
  assert.deepEqual(dueOn(0), ["two words"]);
  conundrum("moonlight", 10);
  assert.deepEqual(dueOn(0), []);
});

test("a newcomer goes through the topics in order, but what is due comes first", () => {
  const syllabus = ["adding up", "two products"].map((technique) => ({ technique, key: "" }));
  const choice = () => chooseTopic("numbers", syllabus, FIRST).technique;
  assert.equal(choice(), "adding up");
  round(0, false, { mode: "practice", topic: syllabus[0] });
  assert.equal(choice(), "two products");
  round(0, false);
  assert.equal(choice(), "factors");
});

test("a topic survives its link, and its title doesn't give a word away", () => {
  const topic = { game: "letters", technique: "word to learn", key: "leotard" };
  assert.deepEqual(topicIn(new URL(practiceLink(topic), "http://site").searchParams), topic);
  assert.equal(topicTitle(topic), "Word to learn");
  assert.equal(topicTitle({ technique: "stem plus one", key: "retina" }), "RETINA plus one");
});

test("a share counts what was beaten and what the first release kept, but not practice", () => {
  log("letters", { points: 6, maximum: 8 });
  log("letters", { worth: 7, points: 0, maximum: 7, answer: { word: "retinas" } });
  log("letters", { worth: 5, points: 5, maximum: 5, answer: { word: "stare" } });
  log("letters", { worth: 0, points: 0, maximum: 0, answer: { word: "zzzzzzzz" } });
  log("letters", { mode: "practice", worth: 8, maximum: 8, answer: { word: "notaries" } });
  const { stats, bests } = figuresOf("letters", RULES);
  assert.deepEqual(valuesOf(stats), { rounds: "3", "of the maximum": "90%", "full marks": "2" });
  assert.deepEqual(valuesOf(bests()), { "Longest word": "RETINAS", "Full marks in a row": "2" });
});

test("only a ranked win sets a level's best, and only a first try the daily board's", () => {
  const board = { size: "9x9x10", threeBV: 20, won: true };
  log("mines", { ...board, ms: 10_000, isRanked: true });
  log("mines", { ...board, ms: 2000, helped: true });
  log("mines", { ...board, ms: 1000, won: false });
  log("mines", { won: true, seconds: 161, helped: false }, 0, FIRST);
  log("mines", { ...board, ms: 30_000, origin: "daily" });
  const { stats, bests } = figuresOf("mines", RULES);
  assert.deepEqual(valuesOf(stats), { boards: "5", won: "80%", "3BV a second": "1.00" });
  assert.deepEqual(valuesOf(bests()), {
    Beginner: "10.000 s",
    Daily: "2:41",
    "Wins in a row": "2",
  });
});

test("each point of a trend is a plain average, from the first results to the last", () => {
  for (const length of [0, 1, 2, 3, 7, 30, 31, 100, 1234]) {
    const values = Array.from({ length }, (_, at) => (at * 7919) % 101);
    const { points, span } = trendOf({}, values, (value) => value);
    const mean = (some) => some.reduce((sum, value) => sum + value) / span;
    const ends = length > 1 ? [mean(values.slice(0, span)), mean(values.slice(-span))] : [];
    assert.deepEqual(points.length ? [points[0], points.at(-1)] : [], ends);
    assert.ok(points.length <= 30 && points.every(Number.isFinite));
  }
});

test("days are counted across a change of the clocks", () => {
  for (const days of [-9, 0, 1, 2, 2, 3, 5]) log("letters", {}, days, dayAfter(FIRST, days));
  assert.equal(longestStreak(), 4);
  assert.deepEqual([...gamesByDay(FIRST).values()], [1, 1, 2, 1, 1]);
});

test("text stays text in a spreadsheet", () => {
  const risky = ["=1+1", "+44", "-x", "@A1", " =A1", "\t=A1", "＝A1", "007", "1-2", "3/4", "1e5"];
  for (const text of [...risky, "March 1", "1 May", "TRUE", "12:30 pm", "50%", "#N/A"]) {
    assert.equal(textCell(text), `"'${text}"`);
  }
  for (const text of ["Café", "May", "7 of 10", "No. 5", "a,b\nc"]) {
    assert.equal(textCell(text), `"${text}"`);
  }
  assert.equal(textCell('Say "when"'), '"Say ""when"""');
});

test("a result with parts missing or of the wrong type breaks nothing", () => {
  const games = ["letters", "numbers", "conundrum", "mines", "crossword", "word-search"];
  const odd = { topic: { technique: 5 }, patterns: { x: null }, selection: 1, answer: null };
  for (const game of games)
    for (const outcome of [{}, odd, { ...odd, maximum: 9 }]) log(game, outcome);
  const lines = csvOf(RULES).trimEnd().split("\r\n");
  assert.deepEqual(
    lines.map((line) => line.split(",").length),
    Array(19).fill(16),
  );
  const shown = games.map((game) => figuresOf(game, RULES));
  assert.doesNotMatch(JSON.stringify([shown, lines, practiceOn(FIRST)]), /NaN|undefined/);
});
