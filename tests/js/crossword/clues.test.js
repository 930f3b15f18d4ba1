import assert from "node:assert/strict";
import { test } from "node:test";

import { placedIn } from "../../../static/js/crossword/design/draft.js";
import { analyse } from "../../../static/js/crossword/editor/checks/analysis.js";
import { wordingFaults } from "../../../static/js/crossword/editor/checks/wording.js";
import { markedRuns } from "../../../static/js/crossword/editor/clues/definition-view.js";
import {
  answersOf,
  finishedPuzzle,
  strayClues,
  takeGrid,
} from "../../../static/js/crossword/model/clues.js";
import { definitionSpans } from "../../../static/js/crossword/model/definitions.js";
import { newDraft } from "../../../static/js/crossword/model/drafts.js";
import { findLights, nameOf } from "../../../static/js/crossword/model/grid.js";
import { isPuzzle } from "../../../static/js/crossword/model/puzzle.js";

const KINDS = { "#": { kind: "block" }, _: { kind: "void" }, ".": {} };
const cellsOf = (rows) =>
  rows.map((row) => [...row].map((text) => ({ ...(KINDS[text] ?? { text }) })));
const analysisOf = (rows) => {
  const cells = cellsOf(rows);
  return analyse(cells, findLights(cells));
};
const faultsOf = (rows) =>
  analysisOf(rows).unfair.map(({ light, fault }) => `${nameOf(light)} ${fault}`);

/** The answers run across one row, each with its clue. */
function warningsOf(clued) {
  const cells = cellsOf([clued.map(([answer]) => answer.replace(" ", "")).join("#")]);
  const lights = findLights(cells);
  const clues = clued.map(([, text], n) => ({ lights: [lights[n].id], text }));
  const draft = newDraft({ cells, clues });
  for (const [answer] of clued) draft.phrases[answer.replace(" ", "")] = answer;
  return wordingFaults({ draft, puzzle: draft.puzzle, lights }).map(({ text }) => text);
}

test("a definition is whole words, and is sought at the ends of its clue first", () => {
  const spans = (text, ...definitions) => `${definitionSpans({ text, definitions }).join(" ")}`;
  assert.equal(spans("A run to run?", "run"), "9,12");
  assert.equal(spans("fast, fast", "fast", "fast"), "0,4 6,10");
  assert.equal(spans("Petrol", "Pet", ""), "");
});

test("each run of marked words is a definition", () => {
  const marks = [true, true, false, true];
  assert.deepEqual(markedRuns("Old  pet, in shop?", marks), ["Old  pet", "shop"]);
});

test("solvers get only definitions that are still there, and a plain clue is as it was", () => {
  const lights = [[0, 0, "across"]];
  const finished = (clue) =>
    finishedPuzzle(newDraft({ cells: cellsOf(["CAT"]), clues: [{ lights, ...clue }] })).clues;
  const plain = { lights, text: "Pet", enumeration: "3" };
  assert.deepEqual(finished({ text: "Pet", definitions: ["Dog"], explanation: " " }), [plain]);
  assert.deepEqual(finished({ text: "Pet", definitions: ["Dog", "Pet"] })[0].definitions, ["Pet"]);
  assert.equal(finished({ explanation: "C + AT" })[0].explanation, "C + AT");
  for (const damaged of [{ definitions: "Pet" }, { definitions: [1] }, { explanation: 1 }]) {
    assert.ok(!isPuzzle({ cells: cellsOf(["CAT"]), clues: [{ lights, ...damaged }] }));
  }
});

for (const [answer, clue, said] of [
  ["CAT", "A cat’s cradle", "its own answer, CAT"],
  ["CAFE", "Small café", "its own answer, CAFE"],
  ["THE END", "It is the end!", "its own answer, THE END"],
  ["BAKED", "Baking", "BAKING, which gives away BAKED"],
  ["CITY", "Cities", "CITIES, which gives away CITY"],
  ["BLACK HOLE", "Holes in space", "HOLES, which gives away BLACK HOLE"],
  ["THE END", "The finish"],
  ["CAT", "Pet in Metric Atlas, or a catalogue"],
  ["CAR", "Cared for a vehicle"],
  ["C.T", "Cat"],
]) {
  test(`“${clue}” ${said ? "gives away" : "is fair for"} ${answer}`, () => {
    const expected = said ? [`The clue for 1 across has ${said}.`] : [];
    assert.deepEqual(warningsOf([[answer, clue]]), expected);
  });
}

test("a word in three clues is overused, unless it is a plain one", () => {
  const clues = ["The river bank", "The rivers, the river", "The River’s bank"];
  assert.deepEqual(warningsOf(clues.map((clue) => ["AA", clue])), [
    "RIVER is in 3 clues: 1 across, 2 across, 3 across.",
  ]);
});

test("a grid's figures", () => {
  const { blocks, checked, lengths, letters, unfair } = analysisOf(["CAT", "O#O", "WOE"]);
  assert.deepEqual([blocks, checked, lengths, unfair], [1, 0.5, [[3, 4]], []]);
  assert.deepEqual([letters.get("O"), letters.has("Z")], [3, false]);
});

test("unfair checking is named", () => {
  assert.deepEqual(faultsOf(["....", ".###"]), ["1 across has only 1 of its 4 letters checked"]);
  assert.deepEqual(faultsOf(["......", "..###."]), [
    "1 across has three unchecked letters in a row",
  ]);
  assert.deepEqual(faultsOf(["....", "##.."]), ["1 across starts with two unchecked letters"]);
  assert.deepEqual(faultsOf(["....", "..##"]), ["1 across ends with two unchecked letters"]);
  assert.deepEqual(faultsOf(["......", ...Array(4).fill(".....#")]), [
    "1 across isn’t fully checked, as the others are",
  ]);
  assert.deepEqual(faultsOf(["....", ".___"]), []);
});

test("designing round a grid keeps every entry that has a clue, and drops no clue", () => {
  const cells = cellsOf(["CAT#DOG#HE.#..."]);
  for (const cell of cells[0].slice(0, 7)) cell.filled = true;
  const [cat, , hen, blank] = findLights(cells).map(({ id }) => [id]);
  const clues = [
    [cat, "Purrer"],
    [hen, "Layer"],
    [blank, "Swimmer"],
  ];
  const draft = newDraft({ cells, clues: clues.map(([lights, text]) => ({ lights, text })) });
  assert.equal(
    placedIn(draft)
      .cells[0].map(({ text }) => text ?? "")
      .join(""),
    "CATHE",
  );

  const { puzzle } = draft;
  const designed = cellsOf(["CAT#RAT#HERRING"]);
  const lights = findLights(designed);
  const given = [
    { lights: cat, text: "Purrer" },
    { lights: [lights[1].id], text: "Gnawer" },
  ];
  takeGrid(puzzle, { cells: designed, clues: given });
  assert.deepEqual(
    [...answersOf(puzzle, lights).values()].map(({ clue }) => [clue.text, clue.answer]),
    [
      ["Purrer", "CAT"],
      ["Gnawer", undefined],
      ["Layer", "HE."],
    ],
  );
  assert.deepEqual(
    strayClues(puzzle, lights).map(({ text }) => text),
    ["Swimmer"],
  );
});
