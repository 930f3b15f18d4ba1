/** Between a design and a draft: the draft that a layout makes, and the words that made a draft. */

import { everyAnswer, lettersOf, spellingOf, writeClue } from "../model/clues.js";
import { draftOfPuzzle } from "../model/draft-of-puzzle.js";
import { newDraft } from "../model/drafts.js";
import { cellAt, findLights, gridText, isOpen, setOf } from "../model/grid.js";

/**
 * @import { Layout, Place } from "../../shell/net/protocol.js"
 * @import { Draft } from "../model/drafts.js"
 * @import { Puzzle } from "../model/puzzle.js"
 */

/**
 * @param {Layout} layout
 * @param {boolean} givesClues whether a word search lists clues in place of its words
 * @returns {Draft}
 */
export function draftOfLayout({ puzzle, rows, places }, givesClues) {
  if (puzzle && !puzzle.hidden) return crosswordOf({ clues: [], ...puzzle }, places);
  const hidden = places.map(({ text, clue, squares }) => ({
    text,
    start: squares[0],
    end: squares[squares.length - 1],
    ...(givesClues && clue && { clue }),
  }));
  hidden.sort((one, other) => (givesClues ? 0 : one.text.localeCompare(other.text, "en-GB")));
  return newDraft({ cells: rows.map((row) => [...row].map((text) => ({ text }))), hidden });
}

/**
 * The given words are its theme, and the letters round them count as AutoFill's.
 * @param {Puzzle} designed
 * @param {Place[]} places
 */
function crosswordOf(designed, places) {
  const draft = draftOfPuzzle(designed);
  const { puzzle, phrases, settings } = draft;
  const answers = everyAnswer(puzzle, findLights(puzzle.cells));
  for (const { text, clue, squares } of places) {
    const answer = answers.find(({ lights }) => `${lights[0].squares}` === `${squares}`);
    if (!answer) continue;
    const [letters, written] = [lettersOf(puzzle, answer), text.normalize("NFC").toUpperCase()];
    settings.theme.push(letters);
    if (clue !== (answer.clue.text ?? "")) writeClue(puzzle, answer.clue, { text: clue });
    // Accents and apostrophes show in the word bank, if they leave the lengths as they are.
    const spelling = written.replaceAll("’", "'");
    const bare = spelling.replace(/[^ -]+/g, gridText);
    if (/^[\p{L} '-]+$/u.test(spelling) && bare === spellingOf(draft, answer))
      phrases[letters] = spelling;
  }
  const own = setOf(places.flatMap(({ squares }) => squares));
  puzzle.cells.forEach((line, row) =>
    line.forEach((cell, column) => {
      if (isOpen(cell) && !own.has(`${row},${column}`)) cell.filled = true;
    }),
  );
  settings.listsUnclued = answers.some(({ clue }) => !clue.text);
  return draft;
}

/**
 * What the setter has placed: the puzzle without AutoFill's letters, but for entries that have a clue.
 * @param {Draft} draft
 * @returns {Puzzle}
 */
export function placedIn({ puzzle }) {
  const answers = everyAnswer(puzzle, findLights(puzzle.cells));
  const clued = answers.filter(({ clue }) => puzzle.clues.includes(clue));
  const written = clued.filter(({ clue }) => clue.text || clue.explanation);
  const staying = setOf(written.flatMap(({ lights }) => lights.flatMap(({ squares }) => squares)));
  const cells = puzzle.cells.map((line, row) =>
    line.map((cell, column) => {
      const text = cell.filled && !staying.has(`${row},${column}`) ? "" : cell.text;
      return { ...cell, under: undefined, text };
    }),
  );
  const clues = clued.map(({ clue, lights }) => ({ ...clue, lights: lights.map(({ id }) => id) }));
  return { ...puzzle, cells, clues };
}

/**
 * Let the letters that the setter had placed stay the setter's.
 * @param {Draft} design
 * @param {Puzzle} placed
 */
export function markPlaced({ puzzle }, placed) {
  puzzle.cells.forEach((line, row) =>
    line.forEach((cell, column) => cellAt(placed.cells, [row, column])?.text && delete cell.filled),
  );
}
