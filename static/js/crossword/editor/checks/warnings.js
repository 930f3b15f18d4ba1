/** What a setter would want to know is wrong. */

import { counted, quote } from "../../../shell/format.js";
import { everyAnswer, lettersOf, spellingOf, strayClues } from "../../model/clues.js";
import { findAreas, nameOf, patternOf } from "../../model/grid.js";
import { wordingFaults } from "./wording.js";

/**
 * @import { Editor } from "../editor.js"
 * @import { Direction, Light, Square } from "../../model/grid.js"
 * @import { LightStanding } from "../../../shell/net/protocol.js"
 * @import { Clue } from "../../model/puzzle.js"
 * @typedef {{ text: string, squares: Square[], direction?: Direction, stray?: Clue }} Warning
 */

/**
 * @param {Editor} editor
 * @param {(light: Light) => LightStanding | undefined} standingOf
 * @param {Light[][]} related pairs that share a root
 * @returns {Warning[]}
 */
export const findWarnings = (editor, standingOf, related = []) => [
  ...cutOffAreas(editor),
  ...(editor.settings.allowRepeats ? [] : repeats(editor)),
  ...related.map((pair) => relatives(editor, pair)),
  // A grid that is still being drawn is full of entries too long for any word.
  ...(editor.cells.flat().some((cell) => cell.text) ? wordsInDoubt(editor, standingOf) : []),
  ...clueFaults(editor),
  ...wordingFaults(editor),
];

/** @param {Editor} editor */
const cutOffAreas = ({ cells, lights }) =>
  findAreas(cells, lights)
    .slice(1)
    .map((squares) => {
      const [row, column] = squares[0];
      const area = squares.length > 1 ? `An area of ${squares.length} squares` : "A square";
      return { text: `${area} is cut off, at row ${row + 1}, column ${column + 1}.`, squares };
    });

/** @param {Editor} editor */
function repeats({ cells, lights }) {
  /** @type {Map<string, Light[]>} */
  const users = new Map();
  for (const light of lights) {
    const word = patternOf(cells, light);
    if (!word.includes(".")) users.set(word, [...(users.get(word) ?? []), light]);
  }
  return [...users]
    .filter(([, same]) => same.length > 1)
    .map(([word, same]) => ({
      text: `${word} is repeated, at ${same.map(nameOf).join(" and ")}.`,
      squares: same.flatMap((light) => light.squares),
      direction: same[0].direction,
    }));
}

/**
 * @param {Editor} editor
 * @param {Light[]} pair
 */
function relatives({ cells, draft }, pair) {
  const [one, other] = pair.map((light) => {
    const word = patternOf(cells, light);
    return `${draft.phrases[word] ?? word}, at ${nameOf(light)},`;
  });
  const squares = pair.flatMap((light) => light.squares);
  return { text: `${one} and ${other} share a root.`, squares, direction: pair[0].direction };
}

/**
 * @param {Editor} editor
 * @param {(light: Light) => LightStanding | undefined} standingOf
 */
const wordsInDoubt = ({ cells, lights }, standingOf) =>
  lights.flatMap((light) => {
    const [word, name] = [patternOf(cells, light), nameOf(light)];
    /** @type {Record<string, string>} */
    const texts = word.includes(".")
      ? {
          dead: `Nothing in the list fits ${name}.`,
          related: `Every word that fits ${name} shares a root with another entry.`,
        }
      : {
          unlisted: `${word}, at ${name}, isn’t in the list.`,
          banned: `${word}, at ${name}, is banned.`,
        };
    const text = texts[standingOf(light)?.state ?? ""];
    return text ? [{ ...light, text }] : [];
  });

/** @param {Editor} editor */
function clueFaults({ draft, puzzle, lights }) {
  const answers = everyAnswer(puzzle, lights);
  const misfits = answers.flatMap((answer) => {
    const { enumeration = "" } = answer.clue;
    if (!draft.settings.enumerations || !/^\d[\d,\s.'’-]*$/.test(enumeration)) return [];
    const promised = enumeration.split(/\D+/).reduce((sum, part) => sum + Number(part), 0);
    const letters = [...spellingOf(draft, answer).replace(/[ '-]/g, "")].length;
    const squares = answer.lights.flatMap((light) => light.squares).length;
    const [light] = answer.lights;
    const text = `${nameOf(light)} has ${counted(letters, "letter")}, but its clue says (${enumeration}).`;
    return [letters, squares].includes(promised) ? [] : [{ ...light, text }];
  });
  const strays = strayClues(puzzle, lights).map((clue) => ({
    text: `The clue ${quote(clue.text ?? "")} has lost its entry, and won’t be exported.`,
    squares: [],
    stray: clue,
  }));
  const outdated = answers.flatMap((answer) => {
    const [{ clue }, [light], letters] = [answer, answer.lights, lettersOf(puzzle, answer)];
    const isOutdated = clue.answer && !letters.includes(".") && clue.answer !== letters;
    return isOutdated ? [{ ...light, text: `${nameOf(light)} was clued as ${clue.answer}.` }] : [];
  });
  return [...outdated, ...misfits, ...strays];
}
