/** Draws a grid: for the editor, the solver, a thumbnail and the printer. */

import { make, setText } from "../../shell/ui/dom.js";
import { findHoles, findLights, setOf } from "../model/grid.js";

/**
 * @import { Cell, Cells } from "../model/grid.js"
 * @import { Line } from "../model/word-search.js"
 * @typedef {Line & { tint: string }} Loop round a word of a word search
 */

const TINTS = 6; // in crossword/grid.css

/**
 * @param {Line[]} words
 * @returns {Loop[]}
 */
export const loopsOf = (words) =>
  words.map(({ start, end }, n) => ({ start, end, tint: `${n % TINTS}` }));

/**
 * Bring an element up to date, keeping its squares unless the grid has changed size.
 * @param {HTMLElement} element
 * @param {Cells} cells
 * @param {object} [options]
 * @param {(cell: Cell) => boolean} [options.showsText]
 * @param {Record<string, Set<string>>} [options.marks] for each class, the squares that have it
 * @param {Loop[]} [options.loops] makes it a word search, with no lines or numbers
 */
export function drawGrid(element, cells, { showsText = () => true, marks = {}, loops } = {}) {
  const [width, height] = [cells[0].length, cells.length];
  if (element.childElementCount !== width * height) {
    element.replaceChildren(...cells.flat().map(() => make("div", {}, make("span"))));
  }
  element.style.setProperty("--columns", String(width));
  element.style.setProperty("--rows", String(height));
  element.classList.toggle("word-search", !!loops);
  const lights = loops ? [] : findLights(cells);
  const numbers = new Map(lights.map((light) => [`${light.squares[0]}`, light.number]));
  const holes = setOf(findHoles(cells));
  cells.flat().forEach((cell, place) => {
    const square = /** @type {HTMLElement} */ (element.children[place]);
    const key = `${Math.floor(place / width)},${place % width}`;
    const text = (showsText(cell) && cell.text) || "";
    const classes = [
      cell.kind,
      holes.has(key) && "hole",
      cell.filled && "added",
      cell.circled && "circled",
      cell.bar_right && "bar-right",
      cell.bar_below && "bar-below",
      cell.shade && (isDark(cell.shade) ? "dark-shade" : "shade"),
      ...Object.keys(marks).filter((name) => marks[name].has(key)),
    ];
    const look = {
      className: classes.filter(Boolean).join(" "),
      number: `${numbers.get(key) ?? ""}`,
    };
    if (square.className !== look.className) square.className = look.className;
    if (square.dataset.number !== look.number) square.dataset.number = look.number;
    square.style.setProperty("--shade", cell.shade ?? "");
    square.style.setProperty("--letters", text.length > 1 ? String(text.length) : "");
    setText(square.children[0], text);
  });
  for (const old of element.querySelectorAll("i")) old.remove();
  for (const loop of loops ?? []) {
    element.children[loop.start[0] * width + loop.start[1]].append(loopElement(loop));
  }
}

/** @param {Loop} loop */
function loopElement({ start, end, tint }) {
  const [down, across] = [end[0] - start[0], end[1] - start[1]];
  const element = make("i", { "data-tint": tint });
  element.style.setProperty("--reach", `${Math.hypot(down, across)}`);
  element.style.rotate = `${Math.atan2(down, across)}rad`;
  return element;
}

/**
 * What a screen reader should say of a square, besides its letter.
 * @param {Cell} cell
 */
export const featuresOf = (cell) => [
  cell.given && "given",
  cell.circled && "circled",
  cell.shade && "shaded",
  cell.bar_right && "bar to the right",
  cell.bar_below && "bar below",
];

/** @param {string} colour such as "#dcdcdc" */
export function isDark(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 120;
}
