import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

import * as clues from "../../../static/js/crossword/model/clues.js";
import * as drafts from "../../../static/js/crossword/model/drafts.js";
import { Editor } from "../../../static/js/crossword/editor/editor.js";
import {
  cellsOfTemplate,
  findLights,
  nameOf,
  symmetryOf,
  patternOf,
} from "../../../static/js/crossword/model/grid.js";
import { cellsOfLink, linkTo } from "../../../static/js/crossword/editor/link.js";
import { bindNoticeBar } from "../../../static/js/crossword/grid/notice-bar.js";
import { findWarnings } from "../../../static/js/crossword/editor/checks/warnings.js";
import { weightsFrom } from "../../../static/js/crossword/editor/fill/weights-dialog.js";
import { AutoFill } from "../../../static/js/crossword/editor/fill/autofill.js";
import { draftOfPuzzle } from "../../../static/js/crossword/model/draft-of-puzzle.js";
import { BANNED, MyWords } from "../../../static/js/crossword/model/my-words.js";
import { WordLists } from "../../../static/js/crossword/editor/words/word-lists.js";
import { restoreBackup } from "../../../static/js/shell/store/backup.js";
import { newPage } from "../page.js";
import { emptyStorage } from "../storage.js";

const text = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url), "utf-8");
const editorOf = (rows, settings) =>
  new Editor(drafts.newDraft({ cells: cellsOfTemplate(rows) }, settings), () => {});
const rowsOf = ({ cells }) =>
  cells.map((row) => row.map((cell) => (cell.kind ? "#" : cell.text || ".")).join(""));
const warningsOf = (editor) => findWarnings(editor, () => undefined).map((each) => each.text);
const answerOf = (editor, n) => clues.answersOf(editor.puzzle, editor.lights).get(editor.lights[n]);

beforeEach(emptyStorage);

for (const { name, rows, lights } of JSON.parse(text("numberings.json"))) {
  test(name, () => {
    const found = findLights(cellsOfTemplate(rows));
    assert.deepEqual(
      found.map((light) => `${nameOf(light)} (${light.squares.length})`),
      lights,
    );
  });
}

test("typing follows the light, folds accents and keeps word breaks", () => {
  const editor = editorOf(["......#."]);
  editor.type("Café-ok, too long");
  assert.deepEqual(rowsOf(editor), ["CAFEOK#."]);
  assert.equal(clues.enumerationOf(editor.draft, answerOf(editor, 0)), "4-2");
  editor.backspace();
  editor.backspace();
  assert.deepEqual(rowsOf(editor), ["CAFE..#."]);
});

test("blocks and bars follow the symmetry", () => {
  const expected = {
    none: [".#..", "....", "....", "...."],
    half: [".#..", "....", "....", "..#."],
    quarter: [".#..", "...#", "#...", "..#."],
    sideways: [".##.", "....", "....", "...."],
    upright: [".#..", "....", "....", ".#.."],
  };
  for (const [symmetry, rows] of Object.entries(expected)) {
    const editor = editorOf(Array(4).fill("...."), { symmetry });
    editor.moveTo([0, 1]);
    editor.toggleKind("block");
    assert.deepEqual(rowsOf(editor), rows);
    assert.equal(symmetryOf(editor.cells), symmetry === "quarter" ? "half" : symmetry);
  }
  const barred = editorOf(["...", "...", "..."], { symmetry: "quarter" });
  barred.toggleBar([0, 0.5]);
  assert.deepEqual(barred.cells, cellsOfTemplate(["|._", "_..", ".|."]));
});

test("undo and redo, with a run of typing in one field as one step", () => {
  const editor = editorOf(["..."]);
  editor.type("a");
  for (const title of ["M", "My"]) editor.edit((puzzle) => (puzzle.title = title), "title");
  editor.undo();
  assert.deepEqual([editor.puzzle.title, rowsOf(editor)], [undefined, ["A.."]]);
  editor.redo();
  assert.equal(drafts.loadDrafts()[0].puzzle.title, "My");
});

test("the three actions keep blocks and bars", () => {
  const editor = editorOf([".|.#"]);
  editor.type("a");
  editor.actOnEverySquare("block-spaces");
  assert.deepEqual(rowsOf(editor), ["A###"]);
  editor.undo();
  editor.choose({ hasWeights: true, weights: weightsFrom({ z: 1 }, null) });
  editor.actOnEverySquare("random-letters");
  assert.deepEqual(rowsOf(editor), ["AZZ#"]);
  editor.actOnEverySquare("clear-letters");
  assert.equal(JSON.stringify(editor.cells), JSON.stringify(cellsOfTemplate([".|.#"])));
});

test("a word goes in round a rebus", () => {
  const editor = editorOf(["..."]);
  editor.cells[0][1].text = "EAR";
  assert.deepEqual(
    ["cat", "mouse", "heart"].map((word) => editor.place(word)),
    [false, false, true],
  );
  assert.deepEqual(
    editor.cells[0].map((cell) => cell.text),
    ["H", "EAR", "T"],
  );
});

test("a word may go through either letter of a square, and leaves it both", () => {
  const editor = editorOf(["..."]);
  editor.setCell({ text: "C/B" });
  assert.deepEqual(
    ["hat", "cot", "bat"].map((word) => editor.place(word)),
    [false, true, true],
  );
  assert.deepEqual(rowsOf(editor), ["C/BAT"]);
  assert.equal(patternOf(editor.cells, editor.light), "CAT");
});

test("a rebus over one of AutoFill's letters is the setter's own", () => {
  const editor = editorOf([".."]);
  for (const cell of editor.cells[0]) Object.assign(cell, { text: "A", filled: true });
  editor.setCell({ text: "HEART" });
  editor.actOnEverySquare("clear-filled");
  assert.deepEqual(rowsOf(editor), ["HEART."]);
});

test("a cleared entry gives none of its next word to the solver", () => {
  const editor = editorOf([".."]);
  editor.setCell({ text: "O", given: true });
  editor.clearLight();
  editor.place("be");
  assert.deepEqual(editor.cells, [[{ text: "B" }, { text: "E" }]]);
});

test("a clue outlasts renumbering, and comes back with its light", () => {
  const editor = editorOf(["...", "###", "..."], { symmetry: "none" });
  editor.edit((puzzle) => clues.writeClue(puzzle, answerOf(editor, 1).clue, { text: "Last" }));
  editor.moveTo([2, 0]);
  editor.toggleKind("block");
  assert.match(warningsOf(editor).at(-1), /“Last” has lost its entry/);
  assert.deepEqual(clues.finishedPuzzle(editor.draft).clues, []);
  editor.toggleKind("block");
  assert.equal(answerOf(editor, 1).clue.text, "Last");
});

test("a row is typed with its blocks, and a block gives back what it covered", () => {
  const editor = editorOf(["......."], { symmetry: "none" });
  editor.type("cat");
  editor.typeBlock();
  for (const letter of "dogs") editor.type(letter);
  assert.deepEqual(rowsOf(editor), ["CAT#DOG"]);
  editor.toggleKind("block");
  editor.toggleKind("block");
  assert.deepEqual(rowsOf(editor), ["CAT#DOG"]);
});

test("a new answer under an old clue is a warning, and has its own word breaks", () => {
  const editor = editorOf(["....."]);
  const retype = (text) => [editor.moveTo([0, 0]), editor.type(text)];
  retype("no tes");
  editor.edit((puzzle) => clues.writeClue(puzzle, answerOf(editor, 0).clue, { text: "Jottings" }));
  retype("notes");
  assert.deepEqual(
    [clues.enumerationOf(editor.draft, answerOf(editor, 0)), warningsOf(editor)],
    ["5", []],
  );
  retype("tiger");
  assert.deepEqual(warningsOf(editor), ["1 across was clued as NOTES."]);
});

test("unlinking gives a clue back", () => {
  const editor = editorOf(["..", ".#"]);
  const write = (n, fields) => clues.writeClue(editor.puzzle, answerOf(editor, n).clue, fields);
  const texts = () => [0, 1].map((n) => answerOf(editor, n).clue.text);
  ["one", "two"].forEach((text, n) => write(n, { text }));
  clues.link(editor.puzzle, answerOf(editor, 0), answerOf(editor, 1));
  assert.deepEqual(texts(), ["one", "one"]);
  write(0, { lights: [editor.lights[0].id] });
  assert.deepEqual(texts(), ["one", "two"]);
});

test("linked clues", () => {
  const editor = editorOf(["....", ".###", ".###"]);
  editor.edit((puzzle) => clues.link(puzzle, answerOf(editor, 0), answerOf(editor, 1)));
  assert.deepEqual(
    editor.lights.map((light, n) => {
      const answer = answerOf(editor, n);
      return clues.printedClue(answer, light, clues.enumerationOf(editor.draft, answer));
    }),
    [
      { label: "1, 1 down", text: "(4,3)" },
      { label: "1", text: "See 1 across" },
    ],
  );
});

test("warnings, and the one setting for repeats", () => {
  const editor = editorOf(["..", "##", ".."]);
  for (const row of [0, 2]) {
    editor.moveTo([row, 0]);
    editor.type("ox");
  }
  const cutOff = "An area of 2 squares is cut off, at row 3, column 1.";
  assert.deepEqual(warningsOf(editor), [cutOff, "OX is repeated, at 1 across and 2 across."]);
  editor.choose({ allowRepeats: true });
  assert.deepEqual(warningsOf(editor), [cutOff]);
});

test("weights from a text are averaged, but stand where the present one is 0", () => {
  const { a, b, c, d } = weightsFrom({ a: 10, b: 5, c: 5, d: 0 }, { a: 0.5, b: 0, d: 0 });
  assert.deepEqual([a, b, c, d], [0.75, 0.5, 0.75, 0]);
});

test("a backup in version 1 opens whole, once, and never over a draft that differs", async () => {
  const backup = text("crossword-storage-v1.json");
  assert.deepEqual(
    [(await restoreBackup(backup)).added, (await restoreBackup(backup)).added],
    [1, 0],
  );
  const [kept] = JSON.parse(backup).drafts;
  const settings = { ...drafts.newDraft(kept.puzzle).settings, ...kept.settings };
  assert.deepEqual(drafts.loadDrafts(), [{ ...kept, settings }]);
  assert.equal((await restoreBackup(backup.replace("Kept", "Changed"))).added, 1);
  const titles = drafts.loadDrafts().map(({ id }) => drafts.loadDraft(id).puzzle.title);
  assert.deepEqual(titles, ["Kept", "Changed"]);
});

test("a grid that wasn't made from a template has the spelling that it looks to have", () => {
  const grids = [
    ["#..", "...", "..#"],
    ["...", ".#.", "..."],
    ["...", "...", "..."],
  ];
  const spellings = grids.map((rows) => editorOf(rows).settings.spelling);
  assert.deepEqual(spellings, ["american", "british", "british"]);
});

test("a draft's own bans join the setter's words, whose scores stand, if there is room", () => {
  const [mine, settings] = [new MyWords(3), { banned: "Ice-Créam\nugly; cat,\n" }];
  mine.set(["CAT"], 70);
  assert.deepEqual([mine.adopt(settings), settings.banned], [2, ""]);
  assert.deepEqual([mine.banned, mine.scores], [["ice-cream", "ugly"], { cat: 70 }]);
  const more = { banned: "dog" };
  assert.deepEqual([mine.adopt(more), more.banned], [0, "dog"]);
  mine.set(["icecream", "cat"], undefined)();
  assert.deepEqual(
    [mine.scoreOf("ICECREAM"), mine.fileText],
    [BANNED, "cat;70\nice-cream;0\nugly;0\n"],
  );
});

test("a backup in version 1 keeps its edit tokens", async () => {
  const published = JSON.parse(text("solve-storage-v1.json"))["workings.crossword.draft.v1.first"];
  const backup = { ...JSON.parse(text("crossword-storage-v1.json")), drafts: [published] };
  await restoreBackup(JSON.stringify(backup));
  drafts.saveDraft(drafts.loadDraft("first"));
  assert.deepEqual(drafts.loadDraft("first").publication, published.publication);
});

test("a tab catches up with another, and if both have changed a draft both versions are kept", () => {
  const one = editorOf(["..."]);
  one.save();
  const other = new Editor(drafts.loadDraft(one.draft.id), () => {});
  one.type("c");
  other.catchUp();
  other.moveTo([0, 1]);
  other.type("at");
  assert.equal(drafts.loadDrafts().length, 1);
  one.type("ow");
  const kept = drafts.loadDrafts().map(({ puzzle }) => rowsOf(puzzle)[0]);
  assert.deepEqual(kept.sort(), ["CAT", "COW"]);
});

test("a phrase keeps its breaks through a correction, but another answer doesn't get them", () => {
  const corrections = {
    "ICE CREAM 3,5": (editor) => [editor.backspace(), editor.type("m")],
    "ICE DREAN 3,5": (editor) => [editor.moveTo([0, 3]), editor.type("d")],
    "ICE CRETE 3,5": (editor) => [editor.backspace(), editor.backspace(), editor.type("te")],
    "ICEC-REAM 4-4": (editor) => [editor.moveTo([0, 3]), editor.type("c-ream")],
    "DAYDREAN 8": (editor) => [editor.moveTo([0, 0]), [..."dayd"].map((key) => editor.type(key))],
    "ICECREAM 8": (editor) => [editor.moveTo([0, 0]), editor.type("icecream")],
  };
  for (const [expected, correct] of Object.entries(corrections)) {
    const editor = editorOf(["........"]);
    editor.type("ice crean");
    correct(editor);
    const saved = [drafts.loadDraft(editor.draft.id), answerOf(editor, 0)];
    assert.equal(`${clues.spellingOf(...saved)} ${clues.enumerationOf(...saved)}`, expected);
  }
});

test("an unclued phrase is exported with its breaks, which after an import follow the answer", () => {
  const editor = editorOf([".......", "#######", "......."]);
  editor.type("bug bear");
  const exported = clues.finishedPuzzle(editor.draft);
  assert.deepEqual(exported.clues, [{ lights: [[0, 0, "across"]], text: "", enumeration: "3,4" }]);
  exported.clues.push({ lights: [[2, 0, "across"]], text: "Odd", enumeration: "two words" });
  editor.open(draftOfPuzzle(exported));
  const enumerations = () => clues.finishedPuzzle(editor.draft).clues.map((c) => c.enumeration);
  assert.deepEqual(enumerations(), ["3,4", "two words"]);
  editor.place("bug-bane");
  assert.deepEqual(enumerations(), ["3-4", "two words"]);
  editor.place("bugbane");
  assert.deepEqual(enumerations(), ["two words"]);
});

test("a square takes a symbol, and what it can't take doesn't erase it", () => {
  const editor = editorOf([".."]);
  const results = ["♥", "?", "i ♥ é", "c / b", ""].map((typed) => {
    editor.setText(typed);
    editor.type("♥");
    return editor.cell.text;
  });
  assert.deepEqual(results, ["♥", "♥", "I♥E", "C/B", undefined]);
});

test("a fill follows a resize, and keeps the words that still have their places", () => {
  const page = newPage();
  const editor = new Editor(editorOf(["...", ".#.", "..."]).draft, () => fill.follow());
  const fill = new AutoFill(page, editor, new WordLists(page));
  editor.save();
  fill.open();
  fill.news = { outcome: "filled", best: { rows: ["CAT", "U.O", "BAY"] } };
  editor.resize(3, 4);
  fill.copy();
  assert.deepEqual(rowsOf(editor), ["CAT", ".#.", "BAY", "..."]);
});

test("a link carries blocks, bars and letters", () => {
  const cells = cellsOfTemplate(["|.#", "J_."]);
  cells[0][1].text = "ÑU";
  const open = (link) =>
    cellsOfLink(new URLSearchParams(link.slice(1)), { longestSide: 30, longestRebus: 9 });
  assert.deepEqual(open(linkTo(cells)), cells);
  assert.throws(() => open(linkTo(cells).slice(0, -1)), /cut short/);
});

test("the warning that work isn't saved can be dismissed, until saving fails anew", () => {
  globalThis.HTMLElement = Object;
  const parts = { "#notice": {}, "#notice-text": {} };
  const bar = bindNoticeBar({ querySelector: (id) => parts[id] }, "Unsaved");
  function shown(notice, isSaved) {
    bar.draw(notice, isSaved);
    return parts["#notice"].hidden ? null : parts["#notice-text"].textContent;
  }
  assert.equal(shown("News", false), "Unsaved");
  bar.dismiss();
  assert.deepEqual([shown("", false), shown("News", false)], [null, "News"]);
  assert.deepEqual([shown("", true), shown("", false)], [null, "Unsaved"]);
});
