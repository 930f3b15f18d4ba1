import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Round } from "../../../static/js/letters/round.js";
import { Puzzle } from "../../../static/js/numbers/puzzle.js";
import { plainNumber, splitNumbers } from "../../../static/js/numbers/reading.js";
import { duration } from "../../../static/js/shell/format.js";
import { readLetters } from "../../../static/js/shell/solver/letters.js";
import { drawFrom, placesOf } from "../../../static/js/shell/solver/piles.js";

const typed = JSON.parse(readFileSync(new URL("../../data/typed-input.json", import.meta.url)));

const lettersRules = {
  vowels: { a: 15, e: 21 },
  consonants: { q: 1, t: 9 },
  drawn: 9,
  fewestVowels: 3,
  fewestConsonants: 4,
  fewestLetters: 2,
  mostLetters: 12,
};
const numbersRules = {
  small: { 1: 2, 2: 2 },
  large: { 25: 1 },
  drawn: 6,
  targetsDrawn: [101, 999],
  targetsAllowed: [100, 999],
  mostTiles: 8,
  largestTile: 10_000,
  largestTarget: 1_000_000,
};

test("text is read as the server reads it", () => {
  for (const [text, letters] of typed.letters)
    assert.deepEqual(readLetters(text), { letters, problem: "" });
  for (const [text, problem] of typed.bad_letters) assert.equal(readLetters(text).problem, problem);
  for (const [text, tiles] of typed.tiles) assert.deepEqual(splitNumbers(text).map(Number), tiles);
  for (const [text, target] of typed.targets) assert.equal(plainNumber(text), String(target));
});

test("a draw is in proportion to what is left of the pile", () => {
  const draws = [0, 0.24, 0.26, 0.99].map((at) => drawFrom({ a: 2, b: 3 }, ["a"], () => at));
  assert.deepEqual(draws, ["a", "a", "b", "b"]);
  assert.equal(
    drawFrom({ a: 1 }, ["a", "a"], () => 0.5),
    undefined,
  );
});

test("equal boxes are lit one for each use", () => {
  assert.deepEqual(placesOf([..."banana"], [..."aan"]), [false, true, true, true, false, false]);
});

test("times are shown to a sensible precision", () => {
  const shown = [0.000123, 0.00456, 0.0789, 0.9996, 12.34].map(duration);
  assert.deepEqual(shown, ["0.12 ms", "4.6 ms", "79 ms", "1.0 s", "12.3 s"]);
});

test("a sixth vowel can't be drawn, and the only Q is drawn once", () => {
  const round = new Round(lettersRules);
  for (let draw = 0; draw < 6; draw++) round.draw("vowel", () => 0);
  assert.match(round.problem, /at least 4 consonants/);
  for (let draw = 0; draw < 4; draw++) round.draw("consonant", () => 0);
  assert.equal(round.letters, "aaaaaqttt");
});

test("a pasted selection takes the boxes that it needs", () => {
  const round = new Round(lettersRules);
  round.enter("conversation");
  assert.equal(round.boxes.length, 12);
  round.enter("regesnate");
  assert.deepEqual(round.boxes, [..."regesnate"]);
  round.setMode("conundrum");
  round.enter("integral");
  assert.deepEqual([round.mode, round.letters], ["teaser", "integral"]);
  round.enter("far too many letters");
  assert.deepEqual(
    [round.problem, round.letters],
    ["That is 17 letters, and 12 is the most.", "integral"],
  );
});

test("a drawn target runs from 101 to 999", () => {
  const puzzle = new Puzzle(numbersRules);
  puzzle.moveTo(puzzle.targetBox);
  const targets = [0, 0.99999].map((at) => (puzzle.draw("small", () => at), puzzle.target));
  assert.deepEqual(targets, [101, 999]);
});

test("going back to the show's rules never loses a tile", () => {
  const puzzle = new Puzzle(numbersRules);
  puzzle.paste("1 2 3 4 5 6 7 8 100");
  puzzle.setFree(false);
  assert.match(puzzle.problem, /only 6 tiles/);
  assert.equal(puzzle.query, "tiles=1,2,3,4,5,6,7,8&target=100");
});

test("a pasted puzzle with its target marked keeps the target apart", () => {
  const puzzle = new Puzzle(numbersRules);
  puzzle.paste("25 1 2 -> 100");
  assert.deepEqual(puzzle.boxes, ["25", "1", "2", "", "", "", "100"]);
  puzzle.paste("1,000");
  assert.equal(puzzle.target, 1000);
});
