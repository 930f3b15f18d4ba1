/** A draft of a finished puzzle: one from a file, from the site or from the designer. */

import { everyAnswer, lettersOf, usualEnumeration } from "./clues.js";
import { newDraft } from "./drafts.js";
import { findLights } from "./grid.js";

/** @import { Puzzle } from "./puzzle.js" */

/**
 * BUGBANE and "3,4" give "BUG BANE".
 * @param {string} letters
 * @param {string} enumeration
 */
function spell(letters, enumeration) {
  const left = [...letters];
  const words = enumeration.replace(/\d+/g, (length) => left.splice(0, Number(length)).join(""));
  return left.length ? letters : words.replaceAll(",", " ");
}

/**
 * Enumerations become word breaks wherever those say the same, so that they follow their answers.
 * @param {Puzzle} puzzle
 */
export function draftOfPuzzle(puzzle) {
  const enumerations = !puzzle.clues.length || puzzle.clues.some((clue) => clue.enumeration);
  const draft = newDraft(structuredClone(puzzle), { enumerations });
  const answers = everyAnswer(draft.puzzle, findLights(puzzle.cells));
  for (const answer of answers) {
    const [letters, { enumeration = "" }] = [lettersOf(puzzle, answer), answer.clue];
    const isPlain = /^\d+([,-]\d+)*$/.test(enumeration) && !letters.includes(".");
    const total = enumeration.split(/\D/).reduce((sum, length) => sum + Number(length), 0);
    if (isPlain && total === [...letters].length)
      draft.phrases[letters] ??= spell(letters, enumeration);
  }
  for (const answer of answers) {
    if (answer.clue.enumeration === usualEnumeration(draft, answer)) delete answer.clue.enumeration;
  }
  return draft;
}
