/** A grid's figures, as an editor would judge it. A square is *checked* if two entries share it. */

import { cellAt, gridText, isOpen, solutionsOf } from "../../model/grid.js";

/** @import { Cells, Light } from "../../model/grid.js" */

const NEARLY_ALL = 0.95; // with so many checked, it is an American grid, which should have all

/**
 * @param {Cells} cells
 * @param {Light[]} lights
 */
export function analyse(cells, lights) {
  const all = cells.flat();
  const open = all.filter(isOpen);
  const blocks = all.filter(({ kind }) => kind === "block").length;
  const uses = tally(lights.flatMap(({ squares }) => squares.map((each) => cellAt(cells, each))));
  const checked = open.filter((cell) => uses.get(cell) === 2).length / (open.length || 1);
  const isCrissCross = !blocks && open.length < all.length && checked < 0.5;
  const unfair = (isCrissCross ? [] : lights).flatMap((light) => {
    const marks = light.squares.map((each) => (uses.get(cellAt(cells, each)) === 2 ? "c" : "u"));
    const fault = faultOf(marks.join(""), checked >= NEARLY_ALL);
    return fault ? [{ light, fault }] : [];
  });
  return {
    blocks,
    blockShare: blocks / (blocks + open.length || 1),
    checked,
    isCrissCross,
    unfair,
    lengths: [...tally(lights.map(({ squares }) => squares.length))].sort(([a], [b]) => a - b),
    letters: tally(open.flatMap(({ text }) => [...gridText(solutionsOf(text)[0])])),
  };
}

/**
 * @param {string} marks "c" for each checked square of an entry, and "u" for each other
 * @param {boolean} isAmerican
 */
function faultOf(marks, isAmerican) {
  const checked = marks.replaceAll("u", "").length;
  if (checked < Math.floor(marks.length / 2)) {
    return `has ${checked ? `only ${checked}` : "none"} of its ${marks.length} letters checked`;
  }
  if (marks.includes("uuu")) return "has three unchecked letters in a row";
  if (marks.startsWith("uu")) return "starts with two unchecked letters";
  if (marks.endsWith("uu")) return "ends with two unchecked letters";
  return isAmerican && marks.includes("u") ? "isn’t fully checked, as the others are" : "";
}

/**
 * @template Item
 * @param {Item[]} items
 */
function tally(items) {
  /** @type {Map<Item, number>} */
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
