import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { Entry } from "../../../static/js/play/state/entry.js";
import { Episode } from "../../../static/js/play/state/episode.js";
import { readCode } from "../../../static/js/rooms/friends-dialog.js";
import { tokenFor } from "../../../static/js/rooms/seats.js";
import { TablePlay } from "../../../static/js/play/state/table-play.js";
import { Working } from "../../../static/js/play/state/working.js";
import { logResult, outcomesOn, streakOn } from "../../../static/js/shell/store/results.js";
import { SoloTable } from "../../../static/js/play/state/solo-table.js";
import { againstMaximum, recapText } from "../../../static/js/play/words.js";
import { results, roomSeats } from "../../../static/js/shell/store/collections.js";
import { newPage } from "../page.js";
import { emptyStorage } from "../storage.js";

const rules = {
  orders: { full: "LNC" },
  letters: 9,
  tiles: 6,
  farthest: 10,
  conundrumPoints: 10,
  seconds: { method: 60 },
};
const famous = { kind: "numbers", letters: "", tiles: [100, 75, 50, 25, 6, 3], target: 952 };
const teenagers = { kind: "letters", letters: "regesnate", tiles: [], target: 0 };
const TO_950 = ["6 + 3 = 9", "9 × 100 = 900", "900 + 50 = 950"];

beforeEach(emptyStorage);

test("a step is tapped in, carries on from its result, and can be undone", () => {
  const working = new Working([100, 6, 6, 3]);
  working.tapNumber(1);
  working.tapSign("+");
  working.tapNumber(2);
  working.tapSign("×");
  assert.equal(working.pending, "12 ×");
  working.tapNumber(0);
  assert.deepEqual(working.lines, ["6 + 6 = 12", "12 × 100 = 1200"]);
  assert.deepEqual(
    [working.methodFor(12), working.methodFor(3), working.methodFor(7)],
    ["6 + 6 = 12", "3", ""],
  );
  working.undo();
  assert.deepEqual(working.places, [100, null, 12, 3]);
});

test("a step against the rules is refused and changes nothing", () => {
  for (const sign of ["−", "÷"]) {
    const working = new Working([3, 6]);
    working.tapNumber(0);
    working.tapSign(sign);
    assert.throws(() => working.tapNumber(1), /isn’t a positive whole number/);
    assert.deepEqual(working.places, [3, 6]);
  }
});

test("a word keeps to the letters, and to its round", () => {
  const entry = new Entry();
  entry.turnTo(teenagers);
  assert.deepEqual([entry.spell("Égg s"), entry.word], ["There is no other G.", "egs"]);
  entry.shuffle();
  entry.keep();
  const reloaded = new Entry();
  reloaded.turnTo(teenagers);
  assert.equal(reloaded.word, "egs");
  reloaded.turnTo({ ...teenagers, letters: "regesnats" });
  assert.equal(reloaded.word, "");
});

/** What a table sends by itself, with so long left. */
function sentUnasked({ selection, left, phase = "thinking", yours = {} }, prepare) {
  const sent = [];
  const send = async (move) => sent.push(move);
  const table = { you: 1, turn: "1", yours: { word: "", number: 0, ...yours }, now: () => 0, send };
  const entry = new Entry();
  entry.turnTo(selection);
  prepare(entry);
  const play = new TablePlay(table, { entry, rules, attempt: (act) => act(), page: {} });
  const round = { selection, phase, deadline: left };
  const game = { round, setup: { seconds: 30 }, players: [{ id: 1, state: "thinking" }] };
  play.tick(game);
  play.tick(game);
  return sent;
}

test("at the last moment a word in hand is sent, if it could beat the declared one", () => {
  const spell = (entry) => entry.spell("tea");
  assert.deepEqual(sentUnasked({ selection: teenagers, left: 5 }, spell), []);
  assert.deepEqual(sentUnasked({ selection: teenagers, left: 0.1 }, spell), [
    { do: "last", word: "tea" },
  ]);
  assert.deepEqual(
    sentUnasked({ selection: teenagers, left: 0.1, yours: { word: "seat" } }, spell),
    [],
  );
});

test("a working is handed in if it beats what was declared, and once it makes that", () => {
  const work = (entry) => entry.working.adopt(TO_950);
  const method = TO_950.join("\n");
  const late = (number) => sentUnasked({ selection: famous, left: 0.1, yours: { number } }, work);
  assert.deepEqual([late(0), late(945)], Array(2).fill([{ do: "number", number: 950, method }]));
  assert.deepEqual(late(953), []);
  const afterwards = (number) =>
    sentUnasked({ selection: famous, left: 50, phase: "method", yours: { number } }, work);
  assert.deepEqual([afterwards(950), afterwards(953)], [[{ do: "method", method }], []]);
});

test("a number that is only dialled goes in at time-up, but never over a declared one", () => {
  const dial = (entry) => (entry.dialled = 954);
  const late = (number) => sentUnasked({ selection: famous, left: 0.1, yours: { number } }, dial);
  assert.deepEqual([late(0), late(953)], [[{ do: "number", number: 954, method: "" }], []]);
});

test("each part of a step is put into words", () => {
  const working = new Working([100, 6, 3]);
  const taps = [1, "−", 2, "×", 0].map((tap) => {
    if (typeof tap === "string") working.tapSign(tap);
    else working.tapNumber(tap);
    return working.spoken;
  });
  assert.deepEqual(taps, [
    "6 chosen",
    "6 minus",
    "6 minus 3 is 3",
    "3 times",
    "3 times 100 is 300",
  ]);
});

test("a round in which nothing could score is not a maximum", () => {
  const blank = { maximum: 0, answers: [] };
  assert.match(againstMaximum(0, 0, [blank], 1).detail, /maximum in 0 of 1 round/);
  assert.match(recapText("", { players: [], you: 1, results: [blank] }), /⬜$/u);
});

test("a tie-break names all who are level, even if one is away or has left", () => {
  const play = new TablePlay({ you: 1 }, { rules, page: {} });
  const round = { number: 4, phase: "picking", tie_break: true, selection: { kind: "conundrum" } };
  const told = ["absent", "left"].map((state) => {
    const states = Object.entries({ Ann: "thinking", Bob: state, Cy: "watching" });
    const players = states.map(([name, state], id) => ({ id, name, state }));
    return play.scene({ round, players, order: "LNC" }).detail;
  });
  assert.deepEqual(told, ["Ann and Bob are level. This one decides it.", "This one decides it."]);
});

test("a tab that is behind can't roll a solo game back, by its clock or by a move", async () => {
  const at = (number) => ({ match: { number }, game: { round: { number } }, due: 30 });
  const ask = async ({ match }) => at((match?.number ?? 0) + 1);
  const first = new SoloTable(newPage(rules, { ask }));
  await first.begin({ kind: "play.new" });
  const second = new SoloTable(newPage(rules, { ask }));
  await first.send({ do: "next" });
  await first.send({ do: "next" });
  second.run(5);
  await assert.rejects(second.send({ do: "next" }), /another tab/);
  assert.deepEqual([second.game, new SoloTable(newPage()).game], [at(3).game, at(3).game]);
});

test("an episode's boxes fill in order, and a correction counts only once it is whole", () => {
  const episode = new Episode(rules);
  episode.goTo(1);
  for (const key of ["100", "75", "50", "25", "6", "3", "0", "9", "5"]) episode.enter(key);
  episode.erase();
  for (const key of "52") episode.enter(key);
  assert.deepEqual([episode.selection, episode.cursor], [famous, null]);
  episode.update({ result: { selection: famous, maximum: 10, answers: [], best: { words: [] } } });
  episode.correct(6);
  episode.enter("4");
  episode.endCorrection();
  assert.deepEqual([episode.selection, episode.isMarkStale], [famous, false]);
  episode.correct(5);
  episode.enter("4");
  assert.deepEqual([episode.maximum, episode.isMarkStale, results.all().length], [10, true, 1]);
  episode.changeKind("letters");
  assert.deepEqual(results.all(), []);
});

test("a damaged episode gives way to a new one", () => {
  localStorage.setItem("workings.play.along.v1", '{"sheets": [null], "place": 4}');
  assert.equal(new Episode(rules).sheets.length, 3);
});

test("a room's code is read from typing or from a link", () => {
  const typed = [" bcd-fgh ", "ＢＣＤＦＧＨ", "https://example.org/play?room=BCDFGH&screen"];
  assert.deepEqual(typed.map(readCode), Array(3).fill("BCDFGH"));
});

test("a streak crosses a change of the clocks, waits a day, and takes only first tries", () => {
  process.env.TZ = "Europe/London";
  for (const day of ["2027-03-25", "2027-03-27", "2027-03-28", "2027-03-29"]) {
    logResult(`daily.${day}.letters`, {
      game: "letters",
      day: day,
      outcome: { points: 5, maximum: 8 },
    });
  }
  logResult(`daily.2027-03-29.letters`, {
    game: "letters",
    day: "2027-03-29",
    outcome: { points: 8, maximum: 8 },
  });
  assert.deepEqual(["2027-03-29", "2027-03-30", "2027-03-31"].map(streakOn), [3, 3, 0]);
  assert.equal(outcomesOn("2027-03-29").letters.points, 5);
});

test("the latest fifty seats are kept", ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: 1000 });
  for (let room = 0; room <= 50; room++) {
    roomSeats.update({ token: `token ${room}` }, `room ${room}`);
    mock.timers.tick(1);
  }
  assert.equal(tokenFor("room 1"), "token 1");
  assert.notEqual(tokenFor("room 0"), "token 0");
});
