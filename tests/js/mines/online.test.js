/** The parts of Mines that need the server: its boards, its best times and the daily board. */

import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

import { cardOf } from "../../../static/js/mines/panel/commentary.js";
import { readDay } from "../../../static/js/mines/rules/days.js";
import { Game } from "../../../static/js/mines/rules/game.js";
import { Mines } from "../../../static/js/mines/state/mines.js";
import { discardUnsent, placeFor, unsentFor } from "../../../static/js/mines/times/site-times.js";
import { Page } from "../../../static/js/shell/page.js";
import { minesDailies, results } from "../../../static/js/shell/store/collections.js";
import { outcomesOn } from "../../../static/js/shell/store/results.js";
import "../page.js";
import { emptyStorage } from "../storage.js";

const TINY = { name: "tiny", width: 3, height: 1, total: 1 };
const rules = { levels: [TINY], daily: TINY, longestSide: 200, timesKept: 3 };
const CHRISTMAS = "2026-12-25";
const DAY_MS = 86_400_000;

/** Gives each kind of request its set answer. */
class Server extends EventTarget {
  isOpen = true;
  asked = [];
  answers = {
    "mines.ranked_deal": { order: [0, 1, 2], start: null, ticket: "dealt" },
    "mines.daily": { mines: [1], start: 0 },
    "mines.review": [],
    "mines.begin": { ticket: "begun" },
    "mines.finish": { win: "won", seconds_left: 60 },
    "mines.times": { times: [], place: null },
    "mines.enter": { times: [{ seconds: 5 }], place: 1 },
  };
  #listeners = [];

  newJob = (listener) => this.#listeners.push(listener) - 1;
  forget() {}

  send({ type, job, search }) {
    if (type !== "start") return;
    const snapshot = { result: this.answers[search.kind] };
    queueMicrotask(() => this.#listeners[job]({ type: "progress", state: "done", snapshot }));
  }

  unready = [];

  async ask(question) {
    this.asked.push(question);
    const answer = this.answers[question.kind];
    if (answer instanceof Error) throw answer;
    return answer;
  }
}

/** As after a reload: all that is left is what was stored. */
function openPage() {
  const server = new Server();
  const page = new Page(server, rules, {});
  const mines = new Mines(page);
  const { table, dealer, siteTimes: site } = mines;
  page.enter();
  mines.open(new URLSearchParams());
  const card = () => cardOf(mines, {});
  async function openDaily(day) {
    dealer.openDaily(day);
    await settled();
  }
  async function dig(...places) {
    for (const place of places) {
      table.act("dig", place);
      await settled();
    }
  }
  async function win(ms, meanwhile = () => {}) {
    dealer.deal();
    page.draw();
    await settled();
    await dig(0);
    mock.timers.tick(ms);
    meanwhile();
    await dig(2);
  }
  return { table, server, dealer, site, page, card, openDaily, dig, win };
}

function firstTry() {
  const { won, seconds, helped } = outcomesOn(CHRISTMAS).mines;
  return { won, seconds, helped };
}

globalThis.matchMedia = () => ({ matches: false });

beforeEach(() => {
  emptyStorage();
  mock.timers.reset();
  mock.timers.enable({ apis: ["Date"], now: new Date(`${CHRISTMAS}T23:59`) });
});

test("a win is checked at once, but published only when the player sends it", async () => {
  const { table, server, site, win } = openPage();
  await win(5000);
  assert.deepEqual(server.asked.slice(0, 2), [
    { kind: "mines.begin", ticket: "dealt" },
    { kind: "mines.finish", ticket: "begun", moves: [[0], [2]], opening: false, ms: 5000 },
  ]);
  assert.ok(server.asked.every(({ kind }) => kind !== "mines.enter"));
  assert.deepEqual(site.verdictOn(table.game), { place: 1 });
  await site.send("tiny", "Al");
  const { token } = JSON.parse(localStorage.getItem("workings.browser.v1"));
  assert.deepEqual(server.asked.at(-1), { kind: "mines.enter", win: "won", name: "Al", token });
  assert.deepEqual([site.verdictOn(table.game), unsentFor("tiny")], [{ held: 1 }, null]);
});

test("a game is still timed after a reload", async () => {
  const before = openPage();
  before.page.draw();
  await settled();
  await before.dig(0);
  const { server, dig } = openPage();
  await dig(2);
  assert.equal(server.asked[0].ticket, "begun");
});

test("the quickest unsent time is kept through a failure, until it expires", async () => {
  const { server, site, win } = openPage();
  for (const ms of [7000, 5000, 6000]) await win(ms);
  server.answers["mines.enter"] = new Error("Away");
  await assert.rejects(site.send("tiny", "Al"), /Away/);
  const undo = discardUnsent("tiny");
  assert.equal(unsentFor("tiny"), null);
  undo();
  assert.equal(unsentFor("tiny").ms, 5000);
  mock.timers.tick(60_000);
  assert.equal(unsentFor("tiny"), null);
});

test("a game with help, or whose mines were shown, is not put forward", async () => {
  for (const spoil of ["noteHelp", "disclose"]) {
    const { table, server, win } = openPage();
    await win(5000, () => table[spoil]());
    assert.deepEqual([table.game.status, server.asked.length], ["won", 1]);
  }
});

test("a refusal is passed on", async () => {
  const { card, server, win } = openPage();
  server.answers["mines.finish"] = new Error("Too quick.");
  await win(5000);
  assert.match(card().text, /\(classic, flag-free\)\. Too quick\.$/);
});

test("a board with no ticket gives the true reason", async () => {
  const reasons = {
    "dealt offline": ({ server, page }) => ((server.isOpen = false), page.draw()),
    "began before": ({ page }) => page.draw(),
    "wasn’t keeping times": ({ server, page }) => {
      server.answers["mines.ranked_deal"].ticket = "";
      page.draw();
      return settled();
    },
  };
  for (const [reason, prepare] of Object.entries(reasons)) {
    emptyStorage();
    const opened = openPage();
    const { table, card } = opened;
    const waiting = prepare(opened);
    if (waiting) await waiting;
    for (const place of [1, 0, 2]) if (!table.game.mines?.includes(place)) table.act("dig", place);
    assert.match(card().text, new RegExp(reason));
  }
});

test("the clock stops for a lesson, and the site isn't asked to believe it", async () => {
  const { table, server, card, win } = openPage();
  await win(5000, () => {
    table.begin({ board: new Game(TINY), isLesson: true });
    mock.timers.tick(60_000);
    table.begin(null);
    mock.timers.tick(1000);
  });
  assert.deepEqual([card().title, server.asked.length], ["Cleared in 6.000 s", 1]);
  assert.match(card().text, /doesn’t stop for a lesson/);
});

test("a tab that hasn't heard of a loss can't go on to win that daily board", async () => {
  const [one, other] = [openPage(), openPage()];
  for (const tab of [one, other]) await tab.openDaily(CHRISTMAS);
  await one.dig(0, 1);
  await other.dig(0, 2);
  assert.deepEqual([other.table.game.status, firstTry().won], ["lost", false]);
  assert.equal(results.all().length, 1);
});

test("a win in one click has no speed", async () => {
  const { table, card, dig } = openPage();
  table.play(new Game({ width: 2, height: 1, total: 1 }));
  await dig(0);
  assert.match(card().text, /^3BV 1, with 100% efficiency\./);
});

test("a board that was cleared before it was imported has no time", () => {
  const { table, card } = openPage();
  table.play(new Game(TINY, { mines: [1], opened: [0, 2], origin: "imported" }));
  assert.deepEqual([card().title, results.all()], ["Already cleared", []]);
});

test("the place that a time would take", () => {
  const times = [5, 6, 7].map((seconds) => ({ seconds }));
  const places = (place) =>
    [4999, 5000, 6000, 7000].map((ms) => placeFor(ms, { times, place }, rules));
  assert.deepEqual(places(null), [1, 2, 3, 0]);
  assert.deepEqual(places(2), [1, 2, 0, 0]);
});

test("a first try is resumed, even past midnight, and a replay changes nothing", async () => {
  const before = openPage();
  await before.openDaily(CHRISTMAS);
  await before.dig(0);
  await before.openDaily("2026-12-24");
  mock.timers.tick(90_500);
  const { openDaily, dealer, dig } = openPage();
  await openDaily(CHRISTMAS);
  await dig(1);
  dealer.repeat();
  await dig(0, 2);
  assert.deepEqual(firstTry(), { won: false, seconds: 90, helped: false });
  assert.equal(results.all().length, 2);
});

test("a board that is begun after its day is not recorded", async () => {
  const { table, openDaily, dig } = openPage();
  await openDaily(CHRISTMAS);
  mock.timers.tick(60_000);
  await dig(0, 2);
  assert.deepEqual([table.game.status, outcomesOn(CHRISTMAS)], ["won", {}]);
});

test("to save the daily board's mines is help", async () => {
  const { table, openDaily, dig } = openPage();
  await openDaily(CHRISTMAS);
  table.disclose();
  await dig(0, 2);
  assert.deepEqual(firstTry(), { won: true, seconds: 0, helped: true });
});

test("the daily board leaves alone both the game in hand and the one that it interrupted", async () => {
  const { table, openDaily, dealer, dig } = openPage();
  table.play(new Game(TINY, { mines: [1] }));
  await dig(2);
  dealer.deal();
  const { inHand } = table;
  await openDaily(CHRISTMAS);
  await dig(0, 2);
  assert.equal(openPage().table.game.id, inHand.id);
  table.play(inHand);
  table.play(table.interrupted);
  assert.deepEqual(table.game.digs, [[2]]);
});

test("only the latest days' boards are kept", async () => {
  const { openDaily } = openPage();
  for (let days = 0; days < 20; days++) {
    mock.timers.tick(DAY_MS);
    await openDaily(readDay("today"));
  }
  const kept = [...minesDailies.copy().keys()].sort();
  assert.deepEqual([kept[0], kept.at(-1)], ["2027-01-06", "2027-01-14"]);
});

test("days in an address", () => {
  assert.deepEqual(["Today", "2024-02-29"].map(readDay), [CHRISTMAS, "2024-02-29"]);
  for (const day of ["2026-02-30", "soon", "NaN-NaN-NaN"])
    assert.throws(() => readDay(day), /written like/);
  assert.throws(() => readDay("2026-12-26"), /26 December isn’t out yet/);
});
