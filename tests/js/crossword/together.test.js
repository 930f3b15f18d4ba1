import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { Attempt } from "../../../static/js/crossword/solver/attempt.js";
import {
  everyProgress,
  newProgress,
  saveProgress,
} from "../../../static/js/crossword/solver/progress.js";
import { SAMPLE } from "../../../static/js/crossword/solver/sample.js";
import {
  copyOf,
  editsBetween,
  withEdits,
  writingOf,
} from "../../../static/js/crossword/together/edits.js";
import { carryOut, ownCopy } from "../../../static/js/crossword/together/own-copy.js";
import { emptyStorage } from "../storage.js";

beforeEach(emptyStorage);

const ROOM = { source: "room", id: "BCDFGH" };
const PUBLISHED = { source: "puzzle", id: "abc" };

function editsOf(attempt, at, act) {
  const before = copyOf(attempt.progress);
  act();
  return editsBetween(SAMPLE, before, attempt.progress, at);
}

test("a check has no time of its own, and an unsent letter keeps the time it was typed", () => {
  const attempt = new Attempt(newProgress(ROOM, SAMPLE));
  const typed = editsOf(attempt, 5, () => [..."wx"].forEach((letter) => attempt.type(letter)));
  const checked = editsOf(attempt, 9, () => attempt.check("word"));
  assert.deepEqual(Object.values(withEdits({ "0,1": typed["0,1"] }, checked)), [
    { square: 1, text: "X", mark: "wrong", at: 5, is_right: false },
    { square: 0, text: "W", mark: "right", at: null, is_right: true },
  ]);
  assert.deepEqual(
    editsOf(attempt, 12, () => attempt.erase(attempt.squares)),
    { "0,1": { square: 1, text: "", mark: null, at: 12, is_right: false } },
  );
});

test("unsent edits show over the room's grid, unless the room will pass them over", () => {
  const grid = { letters: ["W", "A", "B", "C"], marks: { 0: "right", 1: "pencilled" } };
  const unsent = {
    "0,0": { text: "X", mark: null, at: 1 },
    "0,1": { text: "", mark: null, at: 1 },
    "0,2": { text: "L", mark: "right", at: null },
    "0,3": { text: "C", mark: "right", at: null },
  };
  assert.deepEqual(writingOf(SAMPLE, grid, unsent), {
    letters: { "0,0": "W", "0,2": "B", "0,3": "C" },
    marks: { "0,0": "right", "0,3": "right" },
  });
});

test("letters are carried out to the solver's own go at that puzzle, wherever it came from", () => {
  const shared = { ...newProgress(ROOM, SAMPLE), letters: { "0,0": "W" }, seconds: 90 };
  assert.equal(ownCopy(SAMPLE, PUBLISHED).id, "abc");
  const mine = newProgress({ source: "file", id: "mine" }, { ...SAMPLE, title: "Renamed" });
  saveProgress({ ...mine, letters: { "0,1": "E" }, marks: { "0,1": "pencilled" } });
  carryOut(shared, ownCopy(SAMPLE, PUBLISHED));
  assert.deepEqual(
    everyProgress().map(({ id, letters, marks, seconds }) => [id, letters, marks, seconds]),
    [["mine", { "0,0": "W", "0,1": "E" }, { "0,1": "pencilled" }, 90]],
  );
});
