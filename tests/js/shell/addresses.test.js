/** Damaged links: each reader gives something sound, or says what is wrong in its own words. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { cellsOfLink, linkTo as linkToGrid } from "../../../static/js/crossword/editor/link.js";
import { Round } from "../../../static/js/letters/round.js";
import { timelineOfLink } from "../../../static/js/mines/replay/open.js";
import { readDay } from "../../../static/js/mines/rules/days.js";
import {
  checkOf,
  gameOfLink,
  linkTo as linkToBoard,
} from "../../../static/js/mines/rules/encoding.js";
import { Puzzle } from "../../../static/js/numbers/puzzle.js";

const TRIES = 2000;
const SCRAPS = [
  ..."019ax-._,&=%+/ \nßŉ×²٣⑴😀\u0301\u200b\ud800",
  ...["", "%00", "%ff", "1e3", "200", "201", "9".repeat(400), "ß".repeat(20), "__proto__"],
];

/** Calls `check` with damaged copies of a query, of which some must be taken and some refused. */
function fuzz(sample, check) {
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const outcomes = new Set();
  for (let count = 0; count < TRIES; count++) {
    let text = sample;
    for (let slips = 1 + below(3); slips--;) {
      const at = below(text.length + 1);
      text = text.slice(0, at) + SCRAPS[below(SCRAPS.length)] + text.slice(at + below(3));
    }
    assert.doesNotThrow(() => outcomes.add(check(new URLSearchParams(text))), text);
  }
  assert.deepEqual(outcomes, new Set([true, false]));
}

/** What is read, or null if it is refused. A TypeError or the like is no refusal. */
function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error.constructor !== Error) throw error;
    return null;
  }
}

const fieldsOf = (link) => new URLSearchParams(link.slice(1).replace("#", "&"));

test("a crossword's link gives a grid whose own link gives it again", () => {
  const rules = { longestSide: 30, longestRebus: 30 };
  fuzz("grid=.I_-JX.&letters=C.AT..O..W", (fields) => {
    const cells = unlessRefused(() => cellsOfLink(fields, rules));
    if (cells) assert.deepEqual(cellsOfLink(fieldsOf(linkToGrid(cells)), rules), cells);
    return Boolean(cells);
  });
});

test("a Mines link gives a board whose own link gives it again", () => {
  const rules = { levels: [{ name: "tiny", width: 4, height: 4, total: 2 }], longestSide: 200 };
  for (const sample of ["board=4x4x2&start=5&mines=AwA", "board=tiny&opened=AAE&mines=AwA"]) {
    fuzz(sample, (fields) => {
      const game = unlessRefused(() => gameOfLink(fields, rules));
      if (game) assert.deepEqual(gameOfLink(fieldsOf(linkToBoard(game)), rules).deal, game.deal);
      return Boolean(game);
    });
  }
});

test("a Mines replay is read or refused, even if its check has been made to fit", () => {
  const rules = { levels: [], longestSide: 200, mostMoves: 1000 };
  fuzz("replay=4x4x2&start=5&mines=AwA&moves=AFpGArMCtSBsZBEhgBP", (fields) => {
    fields.set("check", checkOf(fields));
    return Boolean(unlessRefused(() => timelineOfLink(fields, rules)));
  });
});

test("a daily board's address gives that very day", () => {
  fuzz("daily=2024-02-29", (fields) => {
    const text = fields.get("daily") || "?";
    const day = unlessRefused(() => readDay(text));
    if (day && text.trim()) assert.equal(day, text.trim());
    return Boolean(day);
  });
});

test("a letters address gives a full rack or a problem", () => {
  fuzz("letters=regesnate&mode=conundrum", (fields) => {
    const round = new Round({ drawn: 9, fewestLetters: 2, mostLetters: 12 });
    const isWhole = round.open(fields);
    assert.match(round.letters, isWhole ? /^[a-z]{2,12}$/ : /^[a-z]{0,12}$/);
    assert.ok(isWhole ? round.isFull : round.problem);
    return isWhole;
  });
});

test("a numbers address gives numbers in range or a problem", () => {
  const rules = {
    small: { 3: 2, 8: 2 },
    large: { 50: 1, 75: 1 },
    drawn: 6,
    mostTiles: 8,
    largestTile: 10_000,
    largestTarget: 1_000_000,
    targetsAllowed: [100, 999],
  };
  fuzz("tiles=50,75,8,8,3,3&target=403&use_all=0", (fields) => {
    const puzzle = new Puzzle(rules);
    const isValid = puzzle.open(fields);
    if (isValid) assert.match(puzzle.boxes.join(" "), /^(?:(?:[1-9]\d{0,4})? )+[1-9]\d{0,6}$/);
    else assert.ok(puzzle.problem);
    return isValid;
  });
});
