/** Who is in a crossword's room: their names, and their cursors on the grid. */

import { counted } from "../../shell/format.js";
import { byId, make, redrawIfChanged, setText } from "../../shell/ui/dom.js";
import { nameOf } from "../model/grid.js";
import { clueOf } from "../solver/wording.js";
import { numberOf } from "./edits.js";

/**
 * @import { Attempt } from "../solver/attempt.js"
 * @import { SharedSolve } from "./shared-solve.js"
 * @typedef {SharedSolve["solvers"][number]} Solver
 */

const NAMES_ON_A_BUTTON = 3;

/** @type {(attempt: Attempt, solver: Solver) => import("../model/grid.js").Light | undefined} */
function lightOf(attempt, { square, direction }) {
  const lights = square ? attempt.lightsAt(square) : [];
  return lights.find((light) => light.direction === direction) ?? lights[0];
}

/** @param {Solver} solver */
const nameTag = ({ name, colour, here }) =>
  make("bdi", { class: here ? "name-tag" : "name-tag away", "data-colour": `${colour}` }, name);

/**
 * @param {HTMLElement} root
 * @param {SharedSolve} room
 */
export function drawSolvers(root, { solvers, attempt, isScreen, client }) {
  const others = solvers.filter(({ isYou }) => !isYou).sort((a, b) => +b.here - +a.here);
  const extra = others.length - NAMES_ON_A_BUTTON;
  const names = others.map(({ name, colour, here }) => [name, colour, here]);
  const alone = client?.room ? "Invite someone" : "Room’s menu";
  redrawIfChanged(byId(root, "solver-names"), [names, alone], () => [
    ...others.slice(0, NAMES_ON_A_BUTTON).map(nameTag),
    make("span", {}, extra > 0 ? `+${extra}` : others.length ? "" : alone),
  ]);

  const rows = solvers.map((solver) => {
    const light = solver.here && !attempt.isFinished && lightOf(attempt, solver);
    const answer = light && attempt.answers.get(light);
    if (isScreen && answer)
      return { solver, note: `${nameOf(light)}: ${clueOf(answer, light).text}` };
    const notes = [
      solver.isYou && "you",
      solver.isHost && "host",
      solver.here ? light && `at ${nameOf(light)}` : "away",
      counted(solver.written, "letter"),
    ];
    return { solver, note: notes.filter(Boolean).join(" · ") };
  });
  redrawIfChanged(byId(root, "solver-list"), rows, () =>
    rows.map(({ solver, note }) =>
      make("li", {}, nameTag(solver), " ", make("span", { class: "small" }, note)),
    ),
  );
  const shares = [...solvers].sort((a, b) => b.written - a.written);
  const tally = shares.map(({ name, written }) => `${name} ${written}`).join(" · ");
  setText(byId(root, "result-solvers"), tally && `Letters: ${tally}`);
}

/**
 * Lay the others' cursors over a grid that has just been drawn, which clears the last ones away.
 * @param {HTMLElement} grid
 * @param {SharedSolve} room
 */
export function drawCursors(grid, { solvers, attempt, client }) {
  if (attempt.isFinished || !client?.isCurrent) return;
  /** @param {number[]} square */
  const elementAt = (square) => grid.children[numberOf(attempt.puzzle, square)];
  for (const solver of solvers) {
    const { square, name, colour, direction } = solver;
    if (!square || solver.isYou || !solver.here) continue;
    const tint = { "data-colour": `${colour}`, "aria-hidden": "true" };
    for (const each of lightOf(attempt, solver)?.squares ?? []) {
      elementAt(each).append(make("i", { class: "their-light", ...tint }));
    }
    // A name lies beside its light and not on it, and never off the edge of the grid.
    const isRightHalf = 2 * square[1] >= attempt.cells[0].length;
    const side = direction === "down" ? "beside" : square[0] ? "above" : "below";
    const look = `their-cursor ${side} ${isRightHalf ? "leftward" : ""}`;
    const cursor = make("i", { class: look, ...tint, "data-name": name });
    cursor.style.setProperty(
      "--place",
      `${elementAt(square).querySelectorAll("[data-name]").length}`,
    );
    elementAt(square).append(cursor);
  }
}
