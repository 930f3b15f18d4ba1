/** A grid and its letters, in the fragment of a link. */

import { cellsOfTemplate, isOpen } from "../model/grid.js";

/** @import { Cell, Cells } from "../model/grid.js" */

/** @param {Cell} cell */
const closed = ({ kind }) => (kind === "void" ? "V" : "#");

/** @param {Cells} cells */
export function linkTo(cells) {
  const marks = cells.map((row) =>
    row
      .map((cell) =>
        isOpen(cell) ? ".|_J"[+!!cell.bar_right + 2 * +!!cell.bar_below] : closed(cell),
      )
      .join(""),
  );
  const fields = new URLSearchParams({
    grid: marks.join("-").replaceAll("#", "X").replaceAll("|", "I"),
  });
  const letters = cells.flat().map((cell) => cell.text ?? "");
  if (letters.some(Boolean)) fields.set("letters", letters.join("."));
  return `#${fields}`;
}

/**
 * It throws if the link is damaged.
 * @param {URLSearchParams} fields
 * @param {{ longestSide: number, longestRebus: number }} rules
 */
export function cellsOfLink(fields, { longestSide, longestRebus }) {
  const rows = (fields.get("grid") ?? "").replaceAll("X", "#").replaceAll("I", "|").split("-");
  const size = rows.length * rows[0].length;
  const letters = fields.get("letters")?.toUpperCase().split(".") ?? Array(size).fill("");
  const isSound =
    rows.every((row) => row.length === rows[0].length && /^[#.|_JV]+$/.test(row)) &&
    Math.max(rows.length, rows[0].length) <= longestSide &&
    letters.length === size &&
    letters.every((text) => text.length <= longestRebus);
  if (!isSound) throw new Error("That link is cut short or damaged. Ask for it again.");
  const cells = cellsOfTemplate(rows);
  cells.flat().forEach((cell, place) => {
    if (letters[place] && isOpen(cell)) cell.text = letters[place];
  });
  return cells;
}
