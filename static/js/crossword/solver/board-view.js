/** The grid and the clue bar. */

import { drawGrid } from "../grid/view.js";
import { isOpen, nameOf, setOf } from "../model/grid.js";
import { byId, redrawIfChanged, setText } from "../../shell/ui/dom.js";
import { drawClue } from "./clue-lists.js";
import { spokenClue, spokenSquare } from "./wording.js";

/**
 * @import { Attempt } from "./attempt.js"
 * @import { Mark } from "./progress.js"
 */

/** @type {Mark[]} */
const MARKS = ["pencilled", "wrong", "right", "revealed"];
const CLUE_SCALES = [1, 0.92, 0.84, 0.76, 0.7]; // one too long for the last of these scrolls
// "5 down", "17-Across", and each number of "3-, 9- and 12-Down".
const REFERENCE = /\b(\d+)(?=(?:-?(?:,|,? and|,? or| &) \d+)*[ -]?(across|down|ac|dn)\b)/gi;

/**
 * The lights that the clue in hand mentions.
 * @param {Attempt} attempt
 */
export const mentionedLights = ({ answer, lights }) =>
  [...(answer?.clue.text ?? "").matchAll(REFERENCE)].flatMap(([, number, way]) =>
    lights.filter((light) => nameOf(light).startsWith(`${number} ${way[0].toLowerCase()}`)),
  );

/**
 * The cells with the solver's letters in place of the solution, which is never put in the page.
 * @param {Attempt} attempt
 */
function cellsAsSolved(attempt) {
  if (attempt.isSolved) return attempt.cells; // with every rebus and accent in full
  return attempt.cells.map((line, row) =>
    line.map((cell, column) => ({
      ...cell,
      text: isOpen(cell) ? attempt.letterAt([row, column]) : "",
    })),
  );
}

/**
 * @param {HTMLElement} root
 * @returns {(attempt: Attempt, hasCursor: boolean) => void} draws it
 */
export function bindBoardView(root) {
  const [grid, bar] = [byId(root, "grid"), byId(root, "clue-now")];
  /** @type {unknown} */
  let spoken;
  let fitted = "";

  /** @param {Attempt} attempt */
  function drawClueBar(attempt) {
    const [{ answer }, words] = [attempt, byId(root, "clue-now-text")];
    setText(byId(root, "clue-now-name"), answer?.lights.map(nameOf).join(", ") ?? "");
    if (answer) drawClue(words, attempt, answer, answer.lights[0]);
    else redrawIfChanged(words, null, () => [new Text("This square is in no entry.")]);
    const content = `${bar.offsetWidth} ${bar.offsetHeight} ${bar.textContent}`;
    if (content === fitted) return;
    fitted = content;
    for (const scale of CLUE_SCALES) {
      bar.style.setProperty("--scale", `${scale}`);
      if (bar.scrollHeight <= bar.clientHeight) break;
    }
    bar.scrollTop = 0;
  }

  return (attempt, hasCursor) => {
    const { answer, cursor, squares, cells } = attempt;
    const marks = {
      ...Object.fromEntries(MARKS.map((mark) => [mark, setOf(attempt.marked(mark))])),
      given: setOf(squares.filter(([row, column]) => cells[row][column].given)),
    };
    const inHand = {
      mentioned: setOf(mentionedLights(attempt).flatMap((light) => light.squares)),
      lit: setOf(attempt.squaresIn(answer)),
      cursor: setOf([cursor]),
    };
    drawGrid(grid, cellsAsSolved(attempt), { marks: { ...marks, ...(hasCursor && inHand) } });
    drawClueBar(attempt);
    if (answer !== spoken) setText(byId(root, "spoken-clue"), spokenClue(attempt));
    spoken = answer;
    setText(byId(root, "spoken-square"), spokenSquare(attempt));
  };
}
