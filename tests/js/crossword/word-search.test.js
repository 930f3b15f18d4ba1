import assert from "node:assert/strict";
import { test } from "node:test";

import { finishedPuzzle } from "../../../static/js/crossword/model/clues.js";
import { newDraft } from "../../../static/js/crossword/model/drafts.js";
import { squaresOf } from "../../../static/js/crossword/model/grid.js";
import { isPuzzle } from "../../../static/js/crossword/model/puzzle.js";
import {
  directionsOf,
  lineTowards,
  promptOf,
} from "../../../static/js/crossword/model/word-search.js";
import { newAttempt } from "../../../static/js/crossword/solver/word-search/hunt.js";
import { newProgress } from "../../../static/js/crossword/solver/progress.js";

const cells = ["SCAT", "XOXX", "XXDX"].map((row) => [...row].map((text) => ({ text })));
const word = (text, start, end) => ({ text, start, end });
const [SCAT, CAT] = [word("scat", [0, 0], [0, 3]), word("cat", [0, 1], [0, 3])];
const DOS = word("dos", [2, 2], [0, 0]);
const puzzle = { cells, clues: [], hidden: [SCAT, CAT, DOS] };
const newHunt = () => newAttempt(newProgress({ source: "puzzle", id: "a" }, puzzle));

test("a line from any square towards any point is straight, in the grid, and exact if it can be", () => {
  const points = [...squaresOf(cells), [-0.49, 3.49], [2.49, 0.7], [1.4, 2.6]];
  for (const start of squaresOf(cells)) {
    for (const point of points) {
      const { end } = lineTowards(cells, start, point);
      const isStraight = ([row, column]) => {
        const [down, across] = [Math.abs(row - start[0]), Math.abs(column - start[1])];
        return !down || !across || down === across;
      };
      assert.ok(cells[end[0]][end[1]] && isStraight(end));
      if (point.every(Number.isInteger) && isStraight(point)) assert.equal(`${end}`, `${point}`);
    }
  }
});

test("a word is found from either end, and one inside another is found by itself", () => {
  const hunt = newHunt();
  assert.equal(hunt.claim({ start: [0, 0], end: [0, 2] }), undefined);
  assert.equal(hunt.claim({ start: [0, 3], end: [0, 0] }), SCAT);
  assert.deepEqual(hunt.found, [SCAT]);
  hunt.claim(CAT);
  assert.equal(hunt.isFinished, false);
  hunt.reveal("grid");
  assert.deepEqual([hunt.isSolved, hunt.revealed.count], [true, 1]);
  hunt.startAgain();
  assert.deepEqual(hunt.found, []);
});

test("a word is told from its reversal, whether they lie apart or share their squares", () => {
  const cells = ["SAW", "WAS"].map((row) => [...row].map((text) => ({ text })));
  const SAW = word("saw", [0, 0], [0, 2]);
  for (const WAS of [word("was", [1, 0], [1, 2]), word("was", [0, 2], [0, 0])]) {
    const puzzle = { cells, clues: [], hidden: [SAW, WAS] };
    const hunt = newAttempt(newProgress({ source: "puzzle", id: "a" }, puzzle));
    assert.deepEqual([hunt.claim(WAS), hunt.found], [WAS, [WAS]]);
    assert.equal(hunt.claim(WAS), WAS.start[0] ? WAS : SAW);
  }
});

test("solvers are told only the directions that are used", () => {
  assert.equal(directionsOf([SCAT]), "Words run across.");
  assert.equal(directionsOf([SCAT, DOS]), "Words run across and diagonally, and may be backwards.");
});

test("a clue gives its word's lengths, or their sum if a letter takes two squares", () => {
  const prompt = (text) => promptOf(cells, { ...SCAT, text, clue: "Go" });
  assert.deepEqual(["s-ça t", "s’cat", "sæt", "s & cat"].map(prompt), [
    "Go (1-2,1)",
    "Go (4)",
    "Go (4)",
    "Go (4)",
  ]);
});

test("a word search is published with no clues, and a damaged one isn't opened", () => {
  assert.deepEqual(finishedPuzzle(newDraft(puzzle, { listsUnclued: true })).clues, []);
  assert.ok(isPuzzle(puzzle));
  for (const hidden of [{}, [null], [word("cat", [0, 1], [9, 9])], [{ text: "cat" }]]) {
    assert.ok(!isPuzzle({ ...puzzle, hidden }));
  }
});
