import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

import {
  loadDraft,
  loadDrafts,
  newDraft,
  saveDraft,
} from "../../../static/js/crossword/model/drafts.js";
import { nameOf } from "../../../static/js/crossword/model/grid.js";
import * as publication from "../../../static/js/crossword/editor/publish/publication.js";
import { Attempt } from "../../../static/js/crossword/solver/attempt.js";
import { mentionedLights } from "../../../static/js/crossword/solver/board-view.js";
import { isRight, otherKeys } from "../../../static/js/crossword/solver/letters.js";
import { everyProgress, newProgress } from "../../../static/js/crossword/solver/progress.js";
import { SolveSession } from "../../../static/js/crossword/solver/session.js";
import { Stopwatch } from "../../../static/js/crossword/solver/stopwatch.js";
import {
  resultOf,
  revealedOf,
  solutionNoticeOf,
  spokenClue,
  spokenSquare,
  verdictOf,
} from "../../../static/js/crossword/solver/wording.js";
import { results, solveSettings } from "../../../static/js/shell/store/collections.js";
import { newPage } from "../page.js";
import { emptyStorage } from "../storage.js";

const CAT = ["CAT", "U#O", "BAY"];
const LINK = { source: "puzzle", id: "abc" };

const puzzleOf = (rows, ...clues) => ({
  clues,
  cells: rows.map((row) =>
    [...row].map((text) => (text === "#" ? { kind: "block" } : text === "." ? {} : { text })),
  ),
});
const attemptAt = (puzzle, settings) =>
  new Attempt(newProgress(LINK, puzzle), () => ({ ...settings }));
const write = (attempt, letters) => [...letters].forEach((letter) => attempt.type(letter));
const lettersOf = (attempt) =>
  attempt.squares.map((each) => attempt.letterAt(each) || ".").join("");

/** A site that gives whatever `site.puzzle` is at the time, and a clock that the test moves. */
function sessionAt(site) {
  const connection = { ask: async () => ({ puzzle: structuredClone(site.puzzle) }) };
  return new SolveSession(newPage({}, connection), new Stopwatch(() => 1000 * (site.seconds ?? 0)));
}

beforeEach(emptyStorage);

test("a linked answer is typed and rubbed out as one, and is one stop among the clues", () => {
  const lights = [
    [2, 0, "across"],
    [0, 0, "down"],
  ];
  const attempt = attemptAt(puzzleOf(CAT, { lights, text: "Like 1- and 3-Across, or 2 down" }));
  attempt.nextClue(1);
  write(attempt, "baycu");
  assert.equal(lettersOf(attempt), "C..U.BAY");
  for (let n = 0; n < 4; n++) attempt.backspace();
  assert.equal(lettersOf(attempt), "......A.");
  assert.deepEqual(mentionedLights(attempt).map(nameOf), ["1 across", "3 across", "2 down"]);
  attempt.nextClue(1);
  assert.equal(nameOf(attempt.light), "2 down");
  attempt.nextClue(1);
  attempt.nextClue(-1);
  assert.equal(nameOf(attempt.light), "2 down");
});

test("an arrow turns first, then jumps blocks, and stops at the edge", () => {
  const attempt = attemptAt(puzzleOf(CAT));
  const places = [
    [1, 0],
    [1, 0],
    [0, 1],
    [0, 1],
  ].map((step) => {
    attempt.walk(step);
    return `${attempt.cursor} ${attempt.direction}`;
  });
  assert.deepEqual(places, ["0,0 down", "1,0 down", "1,2 down", "1,2 down"]);
});

test("the settings skip what is filled, go on, and check each letter", () => {
  const attempt = attemptAt(puzzleOf(CAT), {
    skipsFilled: true,
    movesOn: true,
    checksAsTyped: true,
  });
  write(attempt, "catbayux");
  assert.equal(lettersOf(attempt), "CATUXBAY");
  assert.deepEqual(attempt.marked("wrong"), [[1, 2]]);
});

test("given, confirmed and revealed letters can't be typed over, and wrong ones can", () => {
  const puzzle = puzzleOf(CAT);
  puzzle.cells[0][0].given = true;
  const attempt = attemptAt(puzzle);
  write(attempt, "xot");
  assert.deepEqual(attempt.check("grid"), { entered: 3, wrong: 1, empty: 5, unknown: 0 });
  attempt.turn();
  assert.equal(attempt.reveal("word").revealed, 2);
  write(attempt, "zzz");
  attempt.moveTo([0, 1]);
  assert.equal(spokenSquare(attempt), "Square 2, O, wrong");
  attempt.erase(attempt.squares);
  assert.equal(lettersOf(attempt), "C.T.O..Y");
  assert.equal(spokenClue(attempt), "1 across: No clue. 3 squares. C, blank, T.");
});

test("a solved grid stays solved, and a check afterwards is not help", () => {
  const attempt = attemptAt(puzzleOf(["GO"]));
  write(attempt, "gox");
  attempt.backspace();
  attempt.check("grid");
  assert.equal(lettersOf(attempt), "GO");
  assert.deepEqual(resultOf(attempt, 3725), {
    headline: "Solved in 1:02:05",
    help: "with no help",
  });
});

test("with no solution but a given letter, a full grid is finished and can still be changed", () => {
  const puzzle = puzzleOf(["G.."]);
  puzzle.cells[0][0].given = true;
  const attempt = attemptAt(puzzle);
  write(attempt, "gxy");
  assert.deepEqual([attempt.hasSolution, attempt.isFinished], [false, true]);
  assert.equal(resultOf(attempt, 5).headline, "Filled in 0:05");
  write(attempt, "z");
  assert.equal(lettersOf(attempt), "GXZ");
});

test("an unknown square takes any letter and gets no verdict, while the rest are checked", () => {
  const attempt = attemptAt(puzzleOf(["C.T"]));
  const missing = "The solution is missing for 1 square";
  assert.equal(solutionNoticeOf(attempt), `${missing}, where any letter will do.`);
  write(attempt, "cox");
  assert.equal(attempt.isFinished, false);
  assert.equal(verdictOf(attempt.check("grid")), "1 wrong letter.");
  assert.deepEqual(attempt.progress.marks, { "0,0": "right", "0,2": "wrong" });
  assert.equal(revealedOf(attempt.reveal("grid")), `1 square revealed. ${missing}.`);
  assert.deepEqual([lettersOf(attempt), attempt.isFinished], ["COT", true]);
  assert.deepEqual(resultOf(attempt, 5), {
    headline: "Finished in 0:05",
    help: "with 1 square revealed (1 square couldn’t be checked)",
  });
  attempt.moveTo([0, 1]);
  assert.equal(verdictOf(attempt.check("letter")), `${missing}.`);
  write(attempt, "a");
  assert.equal(lettersOf(attempt), "CAT");
});

test("either letter is right where a square has two", () => {
  const puzzle = puzzleOf(["CAT"]);
  puzzle.cells[0][0].text = "C/B";
  for (const [word, isSolved] of Object.entries({ cat: true, bat: true, hat: false })) {
    const attempt = attemptAt(puzzle);
    write(attempt, word);
    assert.deepEqual([attempt.isSolved, attempt.check("word").wrong], [isSolved, +!isSolved]);
    assert.equal(attempt.reveal("grid").revealed, +!isSolved);
    assert.equal(attempt.isSolved, true);
  }
  const right = ["B/C C/B", "CB C/B", "K KIT/KAT", "KAT KIT/KAT", "D UP/DOWN", "♦ ♥/♦", "/ /"];
  const wrong = ["/ C/B", "DO UP/DOWN", "C/H C/B", " C/B"];
  assert.deepEqual(
    [...right, ...wrong].filter((pair) => isRight(...pair.split(" "))),
    right,
  );
});

test("accents are ignored, and a rebus may be its first letter", () => {
  const right = ["E É", "Α Ά", "H HEART", "HEART HEART", "♥ ♥", "ß ß"];
  const wrong = ["И Й", "HE HEART", "& ♥", " A"];
  assert.deepEqual(
    [...right, ...wrong].filter((pair) => isRight(...pair.split(" "))),
    right,
  );
});

test("the pad has a whole alphabet, or else the odd letters that are needed", () => {
  const [russian, danish] = ["ДА", "SØN"].map((word) => otherKeys(puzzleOf([word])));
  assert.deepEqual([russian.keys.length, russian.areUsual], [33, true]);
  assert.deepEqual([danish.keys.join(""), danish.areUsual], ["Ø1234567890", false]);
});

test("letters outlast a correction and a withdrawal, but a verdict on a changed square goes", async () => {
  const site = { puzzle: puzzleOf(CAT) };
  const first = sessionAt(site);
  await first.open(LINK);
  write(first.attempt, "cat");
  first.attempt.check("word");
  site.puzzle = puzzleOf(["CO#", "U#O", "BAY"]);
  const later = sessionAt(site);
  await later.open(LINK);
  assert.deepEqual(later.attempt.progress.letters, { "0,0": "C", "0,1": "A" });
  assert.deepEqual(later.attempt.progress.marks, { "0,0": "right" });
  site.puzzle = null;
  await later.open(LINK);
  assert.deepEqual([lettersOf(later.attempt), later.publicAddress], ["CA.....", ""]);
  void first.open(LINK);
  assert.equal(first.publicAddress, "", "even before the site has answered");
  await later.open({ ...LINK, id: "other" });
  assert.match(later.latest.problem, /no crossword at that link/);
});

test("the clock stops out of view, when paused, and at the finish", async () => {
  const site = { puzzle: puzzleOf(["GO"]), seconds: 0 };
  const session = sessionAt(site);
  await session.open(LINK);
  const steps = [
    () => session.setInView(false),
    () => session.setInView(true),
    () => session.pause(true),
    () => session.pause(false),
    () => write(session.attempt, "go"),
    () => session.open(LINK),
  ];
  for (const step of steps) {
    site.seconds += 10;
    await step();
  }
  assert.equal(session.seconds, 30);
  session.startAgain();
  site.seconds += 1;
  assert.deepEqual([session.seconds, lettersOf(session.attempt)], [1, ".."]);
});

test("a second tab takes up the first one's letters without writing them back", async () => {
  const [one, other] = [0, 1].map(() => sessionAt({ puzzle: puzzleOf(CAT) }));
  await Promise.all([one.open(LINK), other.open(LINK)]);
  write(one.attempt, "ca");
  const stored = JSON.stringify(localStorage);
  other.catchUp();
  assert.deepEqual([lettersOf(other.attempt), JSON.stringify(localStorage)], ["CA......", stored]);
});

test("letters from two tabs that were out of step are both kept, and both can be opened", async () => {
  const [one, other] = [0, 1].map(() => sessionAt({ puzzle: puzzleOf(CAT) }));
  await one.open(LINK);
  await other.open(LINK);
  write(one.attempt, "c");
  write(other.attempt, "x");
  const opened = [];
  for (const { source, id, copy } of everyProgress()) {
    await one.open({ source, id, copy });
    opened.push(lettersOf(one.attempt));
  }
  assert.deepEqual(opened.sort(), ["C.......", "X......."]);
});

test("a finished crossword logs one result, however often it is opened or solved", async () => {
  const site = { puzzle: puzzleOf(["GO"]), seconds: 0 };
  const session = sessionAt(site);
  await session.open(LINK);
  for (site.seconds of [7, 9]) {
    write(session.attempt, "go");
    await sessionAt(site).open(LINK);
    session.startAgain();
  }
  const logged = results.all().map(([, { game, outcome }]) => [game, outcome.seconds]);
  assert.deepEqual(logged, [["crossword", 7]]);
});

test("the first format opens, with the site away, and damaged progress is passed over", async () => {
  const kept = JSON.parse(
    readFileSync(new URL("../../data/solve-storage-v1.json", import.meta.url)),
  );
  for (const key in kept) localStorage.setItem(key, JSON.stringify(kept[key]));
  localStorage.setItem("workings.solve.progress.v1.file.x", '{"puzzle": {"cells": [[1]]}}');
  const away = newPage({}, { ask: () => Promise.reject(new Error("Away")) });
  const session = new SolveSession(away, new Stopwatch(() => 0));
  assert.equal(everyProgress().length, 1);
  await session.open(everyProgress()[0]);
  const { attempt, seconds } = session;
  assert.deepEqual([lettersOf(attempt), seconds], ["COTU.P..", 83.5]);
  assert.equal(spokenSquare(attempt), "Square 3, P, pencilled, crosses 3 across");
  assert.equal(solveSettings.get().skipsFilled, true);
  assert.equal(publication.hasChanged(loadDraft("first")), false);
  await session.open(LINK);
  assert.equal(session.latest.problem, "Away");
});

test("what a draft lacks is named, and only a gap in the grid forbids publishing", () => {
  const lacks = publication.findLacks(
    puzzleOf(["C..", "U#O", "BAY"], { lights: [[0, 0, "down"]], text: "Young fox" }),
  );
  assert.deepEqual(
    lacks.map(({ text, which, isFatal }) => [text, which, isFatal]),
    [
      ["2 empty squares", undefined, true],
      ["3 missing clues", "1 across, 2 down, 3 across", false],
    ],
  );
});

test("a publish that fails is tried again with the same token, even after a reload", async () => {
  const tokens = [];
  const ask = async ({ token }) => {
    if (tokens.push(token) === 1) throw new Error("Away");
    return { id: "abc", edition: 1 };
  };
  const publish = (draft) => publication.publish({ ask }, draft, () => saveDraft(draft));
  await assert.rejects(publish(newDraft(puzzleOf(CAT))), /Away/);
  await publish(loadDrafts()[0]);
  assert.equal(tokens[0], tokens[1]);
  assert.equal(loadDrafts()[0].publication.id, "abc");
});

test("an edit link replaces a draft that is out of date, but never one with changes of its own", () => {
  const edition = (n) => ({ id: "abc", edition: n, puzzle: { ...puzzleOf(CAT), title: `${n}` } });
  const first = publication.draftToEdit(edition(1), "token");
  saveDraft(first);
  const second = publication.draftToEdit(edition(2), "token");
  assert.deepEqual([second.id, second.puzzle.title], [first.id, "2"]);
  second.puzzle.title = "Mine";
  saveDraft(second);
  assert.equal(publication.draftToEdit(edition(2), "token").puzzle.title, "Mine");
  assert.notEqual(publication.draftToEdit(edition(3), "token").id, first.id);
});
