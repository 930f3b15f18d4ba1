/** Clues, which belong to where a light starts, and so outlast any renumbering. */

import { definitionSpans } from "./definitions.js";
import { findLights, patternOf } from "./grid.js";
import { isWordSearch } from "./word-search.js";

/**
 * @import { Draft } from "./drafts.js"
 * @import { Light } from "./grid.js"
 * @import { Clue, Puzzle } from "./puzzle.js"
 * @typedef {{ lights: Light[], clue: Clue }} Answer a clue, with those of its lights that exist
 */

const ALPHABET = new Intl.Collator("en-GB");

/**
 * The answer of each light. A linked clue is the answer of several.
 * @param {Puzzle} puzzle
 * @param {Light[]} lights
 */
export function answersOf({ clues }, lights) {
  const byId = new Map(lights.map((light) => [`${light.id}`, light]));
  /** @type {Map<Light, Answer>} */
  const answers = new Map(
    lights.map((light) => [light, { lights: [light], clue: { lights: [light.id] } }]),
  );
  for (const clue of clues) {
    const answer = { clue, lights: clue.lights.flatMap((id) => byId.get(`${id}`) ?? []) };
    for (const light of answer.lights) answers.set(light, answer);
  }
  return answers;
}

/**
 * Each answer once, however many lights it has.
 * @param {Puzzle} puzzle
 * @param {Light[]} lights
 */
export const everyAnswer = (puzzle, lights) => [...new Set(answersOf(puzzle, lights).values())];

/**
 * Clues whose lights have all gone. They come back if the lights do.
 * @param {Puzzle} puzzle
 * @param {Light[]} lights
 */
export function strayClues({ clues }, lights) {
  const ids = new Set(lights.map((light) => `${light.id}`));
  return clues.filter((clue) => clue.text && !clue.lights.some((id) => ids.has(`${id}`)));
}

/**
 * Change a clue, which may not be in the puzzle yet.
 * @param {Puzzle} puzzle
 * @param {Clue} clue
 * @param {Partial<Clue>} fields
 */
export function writeClue(puzzle, clue, fields) {
  if (!puzzle.clues.includes(clue)) puzzle.clues.push(clue);
  Object.assign(clue, fields);
  delete clue.answer;
}

/**
 * @param {Puzzle} puzzle
 * @param {Clue} clue perhaps a copy, as Undo and other tabs replace the whole puzzle
 */
export function deleteClue(puzzle, { lights, text }) {
  puzzle.clues = puzzle.clues.filter(
    (each) => each.text !== text || `${each.lights}` !== `${lights}`,
  );
}

/**
 * Carry an answer on into another. The other's clue is hidden, and is back if they are unlinked.
 * @param {Puzzle} puzzle
 * @param {Answer} first
 * @param {Answer} next
 */
export function link(puzzle, first, next) {
  puzzle.clues = puzzle.clues.filter((clue) => clue !== first.clue); // the last clue of a light wins
  writeClue(puzzle, first.clue, {
    lights: [...first.lights, ...next.lights].map((light) => light.id),
    text: first.clue.text || next.clue.text,
    enumeration: "",
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export const lettersOf = ({ cells }, { lights }) =>
  lights.map((light) => patternOf(cells, light)).join("");

/**
 * Record what each clue was written for, before the grid can change under it.
 * @param {Puzzle} puzzle
 * @param {Light[]} lights
 */
export function noteAnswers(puzzle, lights) {
  for (const answer of everyAnswer(puzzle, lights)) {
    const letters = lettersOf(puzzle, answer);
    const isBegun = answer.clue.text || answer.clue.explanation;
    if (isBegun && !letters.includes(".")) answer.clue.answer ||= letters;
  }
}

/**
 * Give a puzzle a design's grid. No clue is dropped: Checks names any whose answer has gone.
 * @param {Puzzle} puzzle
 * @param {Puzzle} designed
 */
export function takeGrid(puzzle, designed) {
  for (const answer of everyAnswer(puzzle, findLights(puzzle.cells))) {
    const letters = lettersOf(puzzle, answer);
    if (answer.clue.text) answer.clue.answer ||= letters;
  }
  const own = puzzle.clues.filter(({ text, explanation }) => text || explanation);
  /** @param {Clue} clue */
  const isNew = ({ text, lights }) =>
    text && !own.some((each) => each.text === text && `${each.lights}` === `${lights}`);
  // The last clue of a light wins.
  const blank = designed.clues.filter(({ text, explanation }) => !text && !explanation);
  puzzle.clues = [...blank, ...own, ...designed.clues.filter(isNew)];
  puzzle.cells = designed.cells;
}

/**
 * Such as "4" or "4, 17 down".
 * @param {Answer} answer
 */
const labelOf = ({ lights }) =>
  lights
    .map(({ number, direction }) =>
      direction === lights[0].direction ? number : `${number} ${direction}`,
    )
    .join(", ");

/**
 * An answer's letters, with the word breaks that are known.
 * @param {Draft} draft
 * @param {Answer} answer
 */
export function spellingOf({ puzzle, phrases }, { lights }) {
  const parts = lights.map((light) => patternOf(puzzle.cells, light));
  return phrases[parts.join("")] ?? parts.map((part) => phrases[part] ?? part).join(" ");
}

/**
 * Such as "3,5" or "4-4", going by the word breaks.
 * @param {Draft} draft
 * @param {Answer} answer
 */
export const usualEnumeration = (draft, answer) =>
  spellingOf(draft, answer)
    .replaceAll("'", "")
    .replace(/[^ -]+/gu, (word) => String([...word].length))
    .replace(/ +/g, ",");

/**
 * @param {Draft} draft
 * @param {Answer} answer
 */
export const enumerationOf = (draft, answer) =>
  draft.settings.enumerations ? answer.clue.enumeration || usualEnumeration(draft, answer) : "";

/**
 * What a solver reads against a light's number.
 * @param {Answer} answer
 * @param {Light} light
 * @param {string} enumeration
 */
export function printedClue(answer, light, enumeration = answer.clue.enumeration ?? "") {
  const [first] = answer.lights;
  if (light !== first) {
    const way = first.direction === light.direction ? "" : ` ${first.direction}`;
    return { label: String(light.number), text: `See ${first.number}${way}` };
  }
  const text = `${answer.clue.text ?? ""}${enumeration && ` (${enumeration})`}`.trim();
  return { label: labelOf(answer), text };
}

/**
 * Whole answers as they are written, in alphabetical order.
 * @param {Draft} draft
 * @param {Answer[]} answers
 */
const bankOf = (draft, answers) =>
  answers
    .map((answer) => spellingOf(draft, answer))
    .filter((word) => !word.includes("."))
    .sort(ALPHABET.compare);

/**
 * The answers that a worksheet lists: all of them, those with no clue, or none.
 * @param {Draft} draft
 */
export function wordBankOf(draft) {
  const { puzzle, settings } = draft;
  if (puzzle.hidden)
    return settings.wordBank
      ? puzzle.hidden.map(({ text }) => text.toUpperCase()).sort(ALPHABET.compare)
      : [];
  const isListed = (/** @type {Answer} */ { clue }) =>
    settings.wordBank || (settings.listsUnclued && !clue.text);
  return bankOf(draft, everyAnswer(puzzle, findLights(puzzle.cells)).filter(isListed));
}

/**
 * What stands in for a missing clue: those answers of the same length that also have none.
 * @param {Draft} draft
 * @param {Answer} answer
 * @param {Answer[]} answers
 */
function choiceFromBank(draft, answer, answers) {
  const lengthOf = (/** @type {Answer} */ each) => lettersOf(draft.puzzle, each).length;
  const words = bankOf(
    draft,
    answers.filter((each) => !each.clue.text && lengthOf(each) === lengthOf(answer)),
  );
  return words.length ? `From the word bank: ${words.join(", ")}` : "";
}

/**
 * The puzzle as it goes to a file or to solvers: no stray clues, and every enumeration spelt out.
 * An answer with no clue is listed only for its word breaks.
 * @param {Draft} draft
 * @returns {Puzzle}
 */
export function finishedPuzzle(draft) {
  const answers = everyAnswer(draft.puzzle, findLights(draft.puzzle.cells));
  const clues = (isWordSearch(draft.puzzle) ? [] : answers).flatMap((answer) => {
    const [{ clue, lights }, enumeration] = [answer, enumerationOf(draft, answer)];
    const text =
      clue.text || (draft.settings.listsUnclued ? choiceFromBank(draft, answer, answers) : "");
    const isNeeded = text || clue.enumeration || lights.length > 1 || /\D/.test(enumeration);
    const ids = lights.map((light) => light.id);
    const definitions = definitionSpans(clue).map((span) => text.slice(...span));
    const explanation = clue.explanation?.trim();
    const notes = {
      ...(definitions.length && { definitions }),
      ...(explanation && { explanation }),
    };
    return isNeeded || explanation ? [{ lights: ids, text, enumeration, ...notes }] : [];
  });
  const forEditorOnly = { filled: undefined, under: undefined };
  const cells = draft.puzzle.cells.map((row) => row.map((cell) => ({ ...cell, ...forEditorOnly })));
  return { ...draft.puzzle, clues, cells };
}
