/** What the solver is told, on the screen and by a screen reader. */

import { printedClue } from "../model/clues.js";
import { cellAt, nameOf } from "../model/grid.js";
import { kindOf } from "../model/word-search.js";
import { featuresOf } from "../grid/view.js";
import { clock, counted } from "../../shell/format.js";

/**
 * @import { Answer } from "../model/clues.js"
 * @import { Puzzle } from "../model/puzzle.js"
 * @import { Light } from "../model/grid.js"
 * @import { Attempt } from "./attempt.js"
 */

/** @param {Puzzle} puzzle */
export const titleOf = (puzzle) => puzzle.title || kindOf(puzzle);

/** @param {Puzzle} puzzle */
export const bylineOf = ({ author, cells }) =>
  [
    author && (/^by /i.test(author) ? author : `By ${author}`),
    `${cells[0].length} × ${cells.length}`,
  ]
    .filter(Boolean)
    .join(" · ");

/**
 * @param {Answer} answer
 * @param {Light} light
 */
export function clueOf(answer, light) {
  const clue = { ...answer.clue, text: answer.clue.text || "No clue" };
  return printedClue({ ...answer, clue }, light);
}

/** @param {number} count */
const unknownSquares = (count) => `The solution is missing for ${counted(count, "square")}`;

/**
 * What the puzzle lacks of a solution, if anything.
 * @param {Attempt} attempt
 */
export function solutionNoticeOf({ hasSolution, unknown }) {
  if (!hasSolution) return "It has no solution, so it can’t be checked or revealed.";
  return unknown.length ? `${unknownSquares(unknown.length)}, where any letter will do.` : "";
}

/** @param {{ entered: number, wrong: number, empty: number, unknown: number }} counts */
export function verdictOf({ entered, wrong, empty, unknown }) {
  if (wrong) return entered === 1 ? "That letter is wrong." : `${counted(wrong, "wrong letter")}.`;
  if (unknown) return `${entered ? "Right so far. " : ""}${unknownSquares(unknown)}.`;
  if (!entered) return "There’s nothing there to check yet.";
  return empty ? "Right so far." : "That’s right.";
}

/** @param {{ revealed: number, thing: string, unknown: number }} counts */
export function revealedOf({ revealed, thing, unknown }) {
  const said = [
    revealed && `${counted(revealed, thing)} revealed.`,
    unknown && `${unknownSquares(unknown)}.`,
  ];
  return said.filter(Boolean).join(" ") || "You had that right already.";
}

/**
 * How a finished crossword went.
 * @param {Attempt} attempt
 * @param {number} seconds
 */
export function resultOf(attempt, seconds) {
  const time = clock(seconds * 1000);
  const { count: revealed, thing } = attempt.revealed;
  if (!attempt.hasSolution)
    return { headline: `Filled in ${time}`, help: "with no solution to check it against" };
  const usedHelp = attempt.progress.hasChecked ? "checks, and nothing revealed" : "no help";
  const help = `with ${revealed ? `${counted(revealed, thing)} revealed` : usedHelp}`;
  const unknown = attempt.unknown.length;
  return {
    headline: `${revealed || unknown ? "Finished" : "Solved"} in ${time}`,
    help: unknown ? `${help} (${counted(unknown, "square")} couldn’t be checked)` : help,
  };
}

/**
 * The clue in hand, and the letters that it has so far.
 * @param {Attempt} attempt
 */
export function spokenClue(attempt) {
  const { answer } = attempt;
  if (!answer) return "";
  const letters = attempt.squaresIn(answer).map((square) => attempt.letterAt(square));
  const soFar = letters.some(Boolean)
    ? ` ${letters.map((each) => each || "blank").join(", ")}.`
    : "";
  const name = answer.lights.map(nameOf).join(" and ");
  return `${name}: ${clueOf(answer, answer.lights[0]).text}. ${counted(letters.length, "square")}.${soFar}`;
}

/** @param {Attempt} attempt */
export function spokenSquare(attempt) {
  const { cursor, light } = attempt;
  const place = light?.squares.findIndex((square) => `${square}` === `${cursor}`) ?? 0;
  const crossing = attempt.lightsAt(cursor).find((each) => each !== light);
  return [
    `Square ${place + 1}`,
    attempt.letterAt(cursor) || "blank",
    attempt.markAt(cursor),
    ...featuresOf(cellAt(attempt.cells, cursor)),
    crossing && `crosses ${nameOf(crossing)}`,
  ]
    .filter(Boolean)
    .join(", ");
}
