import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

import { bindMouse } from "../../../static/js/mines/input/mouse.js";
import { gameOfLink, linkTo } from "../../../static/js/mines/rules/encoding.js";
import { fileNameOf, gameOfFile, toMbf, toMine } from "../../../static/js/mines/rules/files.js";
import { Game } from "../../../static/js/mines/rules/game.js";
import {
  around,
  EXPLODED,
  FLAG,
  MINE,
  rowsOf,
  WRONG_FLAG,
} from "../../../static/js/mines/rules/grid.js";
import { describeSize, readLevel } from "../../../static/js/mines/rules/levels.js";
import { whyUnranked } from "../../../static/js/mines/state/results.js";
import {
  loadGame,
  savedFormOf,
  unfinishedGames,
} from "../../../static/js/mines/state/saved-games.js";
import { Table } from "../../../static/js/mines/state/table.js";
import * as times from "../../../static/js/mines/times/best-times.js";
import { unsentFor } from "../../../static/js/mines/times/site-times.js";
import { clock, ordinal, percent } from "../../../static/js/shell/format.js";
import { minesGames, results } from "../../../static/js/shell/store/collections.js";
import { logResult } from "../../../static/js/shell/store/results.js";
import { newPage } from "../page.js";
import { emptyStorage } from "../storage.js";

const data = (name) => JSON.parse(readFileSync(new URL(`../../data/${name}`, import.meta.url)));
const rules = { levels: [{ name: "beginner", width: 9, height: 9, total: 10 }], longestSide: 200 };
const gameOf = (width, height, mines, deal) =>
  new Game({ width, height, total: mines.length }, { mines, ...deal });

function tableWith(game) {
  const table = new Table(newPage(rules));
  table.play(game);
  return table;
}

beforeEach(emptyStorage);

for (const { name, width, height, mines, moves, rows, threeBV, order, opening } of data(
  "mines-games.json",
)) {
  test(name, () => {
    const game = gameOf(width, height, mines, { opening });
    if (order) game.layMines(moves[0][0], order);
    assert.deepEqual(game.mines, mines);
    for (const move of moves) game.dig(move, 1);
    const unflagged = rowsOf(game).map((row) => row.replaceAll("F", "?"));
    assert.deepEqual([unflagged, game.fewestClicks().length], [rows, threeBV]);
  });
}

test("the first square is safe, and opens an area if asked and there is room", () => {
  for (const [total, opening, spared] of [
    [80, false, 1],
    [72, true, 9],
    [73, true, 8],
  ]) {
    const game = new Game({ width: 9, height: 9, total }, { opening });
    game.layMines(40);
    assert.equal(new Set(game.mines).size, 81 - spared);
    assert.ok(!game.mines.includes(40));
    if (spared === 9) assert.ok(around(game, 40).every((place) => !game.mines.includes(place)));
  }
});

test("a number is cleared around only when its flags match", () => {
  const game = gameOf(3, 2, [3]);
  game.dig([0], 1);
  assert.deepEqual(game.targetsOf(0), []);
  game.setFlag(3, true);
  assert.deepEqual([game.targetsOf(0), game.targetsOf(3)], [[1, 4], []]);
  game.setFlag(4, true);
  assert.deepEqual(game.targetsOf(0), []);
});

test("a win needs no flags, flags the rest and stops the clock", () => {
  const game = gameOf(2, 2, [3]);
  [0, 1, 2].forEach((place, n) => game.dig([place], 1000 + 617 * n));
  assert.deepEqual([game.status, game.shown[3], game.usedFlags], ["won", FLAG, false]);
  assert.equal(game.elapsed(99_999), 1234);
});

test("a loss shows the mines and the wrong flags", () => {
  const game = gameOf(5, 1, [1, 2, 3]);
  for (const place of [3, 4]) game.setFlag(place, true);
  game.dig([1], 1);
  assert.deepEqual([...game.shown.slice(1)], [EXPLODED, MINE, FLAG, WRONG_FLAG]);
});

test("a game is kept whole at every stage", () => {
  const game = gameOf(5, 3, [4, 13], { start: 0, noGuess: true });
  const steps = [
    () => {},
    () => game.play("dig", [0], 5),
    () => game.play("flag", [9], 7),
    () => game.play("dig", [4], 9),
  ];
  for (const step of steps) {
    step();
    minesGames.set(savedFormOf(game), "a");
    assert.deepEqual({ ...loadGame("a", rules), savedAt: 0 }, { ...game, id: "a", savedAt: 0 });
  }
});

test("games and times saved in version 1 open", async ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: 1798200010000 });
  for (const [key, value] of Object.entries(data("mines-storage-v1.json"))) {
    localStorage[key] = JSON.stringify(value);
  }
  localStorage["workings.mines.set-aside.v1"] = localStorage["workings.mines.game.v1"];
  await minesGames.load();
  assert.deepEqual(
    unfinishedGames()
      .map(([id]) => id)
      .sort(),
    ["", "set-aside"],
  );
  const { game } = new Table(newPage(rules));
  assert.deepEqual(rowsOf(game), ["0001?", "0012?", "001F?"]);
  assert.deepEqual([game.mines, game.elapsed(3000)], [[4, 13], 2000]);
  await results.load();
  assert.equal(times.figuresOf(times.bestTimes()[0]).speed, "2.00");
  const daily = loadGame("2026-12-25", rules);
  assert.deepEqual([daily.status, daily.day, daily.origin], ["lost", "2026-12-25", "daily"]);
  assert.deepEqual([game.ticket, unsentFor("beginner").win], ["a.ticket", "a.win"]);
});

test("a damaged save is no game", () => {
  localStorage["workings.mines.game.v1"] = '{"size": "9x9x10", "flags": "A"}';
  assert.equal(loadGame("", rules), null);
});

test("a link gives the same board from the same start, and says when it is damaged", () => {
  const game = gameOf(5, 3, [4, 13]);
  game.dig([5], 1);
  const open = (link) => gameOfLink(new URLSearchParams(link.replace("#", "&")), rules);
  const shared = open(linkTo(game));
  assert.deepEqual([shared.mines, shared.start, shared.origin], [[4, 13], 5, "shared"]);
  assert.throws(() => open(linkTo(game).slice(0, -1)), /cut short/);
  assert.throws(() => open(linkTo(game).replace("start=5", "start=4")), /don’t fit/);
});

test("levels by name or size", () => {
  assert.equal(readLevel(" Beginner ", rules).total, 10);
  assert.deepEqual(readLevel("200 × 200/8,000", rules), { width: 200, height: 200, total: 8000 });
  assert.throws(() => readLevel("hard", rules), /no level “hard”/);
  assert.throws(() => readLevel("201x9x1", rules), /width must be a whole number from 1 to 200/);
  assert.throws(() => readLevel("3x3x9", rules), /from 0 to 8/);
});

test("files", () => {
  const game = gameOf(3, 2, [5, 1]);
  game.dig([0], 1);
  for (const place of [1, 2]) game.setFlag(place, true);
  assert.deepEqual([...toMbf(game)], [3, 2, 0, 2, 1, 0, 2, 1]);
  assert.equal(toMine(game, false), "3x2x2\n1FF\nHHH\n");
  assert.equal(toMine(game, true), "3x2x2\n1FH\nHH?\n");
  game.setFlag(5, true);
  assert.equal(toMine(game, true), "3x2x2\n1MH\nHHM\n");
  assert.equal(gameOfFile({ rows: ["????"], mines: [[0, 0]] }, "a.mbf").game.start, 2);
});

test("a file's name carries its start, and a won game opens from there", () => {
  const game = gameOf(4, 1, [0]);
  game.dig([1], 1);
  const name = fileNameOf(game, "board.mbf");
  assert.equal(name, "board-start-r1c2.mbf");
  const open = (row, name) => gameOfFile({ rows: [row], mines: [[0, 0]] }, name);
  assert.equal(open("????", name.replace(".", " (1).")).game.start, 1);
  for (const unsafe of ["start-r1c1.mbf", "start-r1c5.mbf"]) {
    assert.deepEqual([open("????", unsafe).game.start, open("????", unsafe).notes.length], [2, 1]);
  }
  const won = open("F100", name);
  assert.deepEqual([won.game.status, won.game.start, rowsOf(won.game)], ["ready", 1, ["????"]]);
  assert.match(won.notes[0], /was won/);
});

test("quick games never push out an unfinished one, and each is logged once", ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: 1000 });
  const table = tableWith(gameOf(5, 3, [4, 13]));
  const { id } = table.game;
  table.act("dig", 0);
  for (let round = 0; round < 30; round++) {
    table.play(gameOf(3, 1, [1]));
    table.act("dig", 0);
    mock.timers.tick(1500);
    table.act("dig", 1 + (round % 2));
    table.play(table.game);
  }
  assert.deepEqual([loadGame(id, rules).digs, minesGames.copy().size], [[[0]], 10]);
  assert.equal(results.all().length, 30);
  const { won, size, ms, threeBV, clicks, helped } = results.all()[1][1].outcome;
  assert.equal(results.all()[1][1].outcome.solvedBV, 1);
  assert.deepEqual([won, size, ms, threeBV, clicks, helped], [false, "3x1x1", 1500, 2, 2, false]);
});

test("each way of playing keeps its own five best times", () => {
  const time = (ms, style) => ({ size: "9x9x10", ms, endedAt: ms, ...style });
  const enter = ({ endedAt, ...time }) =>
    logResult(`mines.${endedAt}`, { game: "mines", endedAt, outcome: { ...time, isRanked: true } });
  for (const ms of [6, 2, 5, 3, 4, 1]) enter(time(ms));
  const others = [{ noGuess: true }, { opening: true }, { flagFree: true }, { size: "5x5x1" }];
  others.forEach((style, n) => enter(time(10 + n, style)));
  assert.deepEqual(
    [1, 5, 6].map((ms) => times.rankOf(time(ms))),
    [1, 5, 0],
  );
  others.forEach((style, n) => assert.equal(times.rankOf(time(10 + n, style)), 1));
});

test("help, and showing the mines, each cost a game its time", () => {
  for (const spoil of ["noteHelp", "disclose"]) {
    const table = tableWith(new Game(rules.levels[0]));
    assert.equal(whyUnranked(table.game), "");
    table[spoil]();
    assert.match(whyUnranked(loadGame(table.game.id, rules)), /don’t set best times/);
  }
});

test("the cursor stays on a small board after a lesson on a larger one", () => {
  const table = tableWith(gameOf(2, 2, [3]));
  table.begin({ board: gameOf(6, 5, []) });
  table.act("dig", 29);
  table.begin(null);
  assert.equal(table.cursor, 3);
});

test("with the switch at Flag, a click flags in a lesson though no game has begun", () => {
  const [table, surface, actions] = [new Table(newPage(rules)), new EventTarget(), []];
  bindMouse(surface, table, { viewport: { placeUnder: () => 0 }, scroller: { focus() {} } });
  table.begin({ board: gameOf(2, 2, [0]), onSquare: (action) => actions.push(action) });
  table.flagMode = true;
  surface.dispatchEvent(Object.assign(new Event("mousedown"), { buttons: 1 }));
  assert.deepEqual(actions, ["flag"]);
});

test("figures", () => {
  assert.deepEqual(["2x2x1", "9x9x2"].map(describeSize), ["2 × 2, 1 mine", "9 × 9, 2 mines"]);
  assert.equal([1, 2, 3, 11, 22].map(ordinal).join(" "), "1st 2nd 3rd 11th 22nd");
  assert.deepEqual([999, 61_000, 3_723_000].map(clock), ["0:00", "1:01", "1:02:03"]);
  assert.deepEqual([0, 0.0001, 0.125, 0.9999].map(percent), ["0%", "0.1%", "12.5%", "99.9%"]);
});
