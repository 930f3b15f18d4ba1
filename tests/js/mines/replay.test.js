/** A game's log of moves, its replay, and the link to that. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { momentsOf, summaryOf } from "../../../static/js/mines/replay/moments.js";
import { timelineOfLink } from "../../../static/js/mines/replay/open.js";
import { Timeline } from "../../../static/js/mines/replay/timeline.js";
import { checkOf, linkToReplay } from "../../../static/js/mines/rules/encoding.js";
import { Game } from "../../../static/js/mines/rules/game.js";
import { rowsOf } from "../../../static/js/mines/rules/grid.js";
import { readMoves, writeMove } from "../../../static/js/mines/rules/moves.js";
import { loadGame, savedFormOf } from "../../../static/js/mines/state/saved-games.js";
import { minesGames } from "../../../static/js/shell/store/collections.js";
import { emptyStorage } from "../storage.js";

const rules = { levels: [], longestSide: 200, mostMoves: 1000 };
const fieldsOf = (link) => new URLSearchParams(link.replace("#", "&"));
const timelineOf = (game) => new Timeline(game, game.deal, readMoves(game.log, game.shown.length));

// 0001?
// 0012?
// 001??
function played(...moves) {
  const game = new Game({ width: 5, height: 3, total: 2 }, { mines: [4, 13] });
  moves.forEach(([kind, place], n) => game.play(kind, [place], 1000 * (n + 1)));
  return game;
}
const lostToAFlag = () => played(["dig", 0], ["flag", 9], ["dig", 3]);

beforeEach(emptyStorage);

test("a shared replay shows at every move just what the game did, from either direction", () => {
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  for (let round = 0; round < 60; round++) {
    const game = new Game({ width: 7, height: 6, total: 8 });
    game.layMines(0, [...new Set(Array.from({ length: 60 }, () => below(42)))]);
    const seen = [[...game.shown]];
    for (let now = 1; !game.isOver; now += below(40_000)) {
      const kind = ["dig", "dig", "flag", "clear", "open", "mark"][below(6)];
      const places = kind === "open" || kind === "mark" ? [below(21), 21 + below(21)] : [below(42)];
      const isFatal = kind !== "flag" && places.some((place) => game.mines.includes(place));
      if (isFatal && (!game.digs.length || below(20))) continue;
      game.play(kind, places, now);
      seen.push([...game.shown]);
    }
    const timeline = timelineOfLink(fieldsOf(linkToReplay(game)), rules);
    const { ms, clicks, wastedClicks, solved } = timeline.step;
    assert.deepEqual([ms, clicks, wastedClicks], [game.elapsed(0), game.clicks, game.wastedClicks]);
    assert.equal(solved, game.fewestClicks().filter((place) => game.shown[place] < 9).length);
    for (let jumps = 20; jumps--;) {
      timeline.seek(below(seen.length));
      assert.deepEqual([...timeline.board.shown], seen[timeline.at]);
    }
  }
});

test("a click is wasted if it does nothing, or on a flag that comes off again", () => {
  const moves = [
    ["dig", 0],
    ["dig", 0],
    ["flag", 9],
    ["flag", 9],
    ["flag", 13],
    ["clear", 14],
  ];
  const { steps } = timelineOf(played(...moves, ["dig", 12]));
  assert.equal(steps.map((step) => step.wastedClicks).join(""), "00113345");
});

test("a damaged link is refused with its cause", () => {
  const link = linkToReplay(lostToAFlag());
  const open = (text) => timelineOfLink(fieldsOf(text), rules);
  assert.equal(open(`${link}).`).moves.length, 3);
  for (let length = link.indexOf("#"); length < link.length; length++) {
    assert.throws(() => open(link.slice(0, length)), /cut short/);
  }
  assert.throws(() => open(link.replace("moves=A", "moves=F")), /has been changed/);
  const dig = (place) => writeMove({ ms: 5, kind: "dig", places: [place] });
  for (const [moves, message] of [
    [dig(0) + dig(15), /move 2 is off the board/],
    [dig(0) + "F", /move 2 is cut short/],
    ["!!", /move 1 can’t be read/],
    [dig(0) + dig(4) + dig(9), /the game ends at move 2/],
    ["", /no moves/],
    [dig(0).repeat(1001), /at most 1,000 moves/],
  ]) {
    const fields = fieldsOf(link);
    fields.set("moves", moves);
    fields.set("check", checkOf(fields));
    assert.throws(() => timelineOfLink(fields, rules), message);
  }
});

test("a game that was saved with no log has a replay too", () => {
  const game = lostToAFlag();
  minesGames.set({ ...savedFormOf(game), log: undefined, clearedAround: [3] }, "old");
  const timeline = timelineOf(loadGame("old", rules));
  assert.deepEqual([timeline.board.shown, timeline.step.ms], [game.shown, 2000]);
  assert.deepEqual(
    timeline.moves.map((move) => move.kind),
    ["open", "mark", "clear"],
  );
});

test("the review blames a wrong flag, and doesn't call a certain mine a guess", () => {
  const guess = { move: 1, square: [0, 4], risk: 0.5, least_risk: 0, exact: true, fatal: true };
  const timeline = timelineOf(lostToAFlag());
  const [flag] = momentsOf(timeline, [guess]);
  assert.equal(
    summaryOf(timeline, [guess]).text,
    "No guesses, but one slip. The last click trusted a wrong flag.",
  );
  assert.deepEqual(flag.marks, { numbers: [[0, 3]], safe: [[1, 4]] });
  timeline.seek(flag.at);
  assert.deepEqual(rowsOf(timeline.board), ["0001?", "0012F", "001??"]);
  const direct = timelineOf(played(["dig", 0], ["flag", 9], ["dig", 4]));
  assert.equal(
    summaryOf(direct, [
      { ...guess, least_risk: 0.5, fatal: false },
      { ...guess, risk: 1 },
    ]).text,
    "One guess, which was forced, and one slip. The last click was avoidable. Also, 1 flag stood on a safe square.",
  );
});
