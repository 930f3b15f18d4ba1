/** Fits a sheet to pages by measuring it: to one if it can, and otherwise its lists run on. */

import { make } from "../../shell/ui/dom.js";

/**
 * @import { Cells } from "../model/grid.js"
 * @import { Sheet } from "./worksheet.js"
 * @typedef {{ paper: string, isLarge: boolean }} Format
 */

const PX_IN_MM = 96 / 25.4;
/** Inside the margins, with some height spare for a printer that sets type a little differently. */
const PAPERS = { a4: { width: 182, height: 262 }, letter: { width: 187, height: 244 } };
/** Sides of a square in millimetres, and sizes of type in points with their columns. */
const PRINTS = {
  usual: {
    sides: { least: 8, roomy: 10, most: 14 },
    types: [
      [12, 2],
      [11, 2],
      [10, 3],
      [9, 3],
    ],
    runningOn: [11, 2],
  },
  large: {
    sides: { least: 12, roomy: 14, most: 20 },
    types: [
      [18, 2],
      [16, 2],
    ],
    runningOn: [18, 2],
  },
};
const FEWEST_LINES = 6; // worth starting a list for, at the foot of a page

/**
 * @param {HTMLElement} host in the document, so that it can be measured. The pages are added to it
 * @param {Sheet} sheet
 * @param {Cells} cells
 * @param {Format} format
 * @returns {{ side: number, pages: number, isCramped: boolean }} `side` is a square's, in millimetres
 */
export function addPages(host, { title, head, grid, lists }, cells, { paper, isLarge }) {
  const { width, height } = paper === "letter" ? PAPERS.letter : PAPERS.a4;
  const { sides, types, runningOn } = isLarge ? PRINTS.large : PRINTS.usual;
  /** @type {HTMLElement[]} */
  const pages = [];
  let type = types[0];

  /** @param {...Node} content */
  function addPage(...content) {
    const page = make("div", { class: `paper ${isLarge ? "large-print" : ""}` }, ...content);
    page.style.width = `${width}mm`;
    host.append(make("section", { "data-paper": paper }, page));
    pages.push(page);
    setType(page, type);
    return page;
  }

  const frame = make("div", { class: "printed-grid" });
  const first = addPage(make("header", {}, ...head), frame);
  const roomOn = (/** @type {HTMLElement} */ page) => height - page.offsetHeight / PX_IN_MM;
  // The picture's own margin is less than a fifth of a square.
  const [columns, rows] = [cells[0].length + 0.15, cells.length + 0.15];
  const widest = Math.min(sides.most, width / columns);
  const sideIn = (/** @type {number[]} */ tried) => {
    setType(first, tried);
    return Math.min(widest, roomOn(first) / rows);
  };

  const alone = Math.max(sideIn(runningOn), Math.min(widest, (0.6 * height) / rows));
  first.append(...lists);
  const above = types.map(sideIn);
  const fitting = [sides.roomy, sides.least]
    .map((wanted) => above.findIndex((side) => side >= Math.min(wanted, widest)))
    .find((place) => place >= 0);
  const side = fitting === undefined ? alone : above[fitting];
  type = fitting === undefined ? runningOn : types[fitting];
  setType(first, type);
  Object.assign(grid.style, { width: `${side * columns}mm`, height: `${side * rows}mm` });
  frame.append(grid);

  if (fitting === undefined) {
    const nextPage = () => addPage(make("p", { class: "byline" }, `${title}, continued`));
    runOn(lists, first, nextPage, (page) => roomOn(page) >= 0);
  }
  return { side, pages: pages.length, isCramped: side < sides.least - 0.5 };
}

/**
 * @param {HTMLElement} page
 * @param {number[]} type
 */
function setType(page, [points, columns]) {
  page.style.fontSize = `${points}pt`;
  page.style.setProperty("--clue-columns", `${columns}`);
}

/**
 * Put as much of each list on a page as fits, and the rest on the next.
 * @param {HTMLElement[]} lists
 * @param {HTMLElement} page
 * @param {() => HTMLElement} nextPage
 * @param {(page: HTMLElement) => boolean} fits
 */
function runOn(lists, page, nextPage, fits) {
  for (const list of lists) list.remove();
  for (const list of lists) {
    const lines = [...list.children];
    while (lines.length) {
      const isFresh = page.childElementCount === 1;
      const part = page.appendChild(/** @type {HTMLElement} */ (list.cloneNode()));
      let [count, tooMany] = [0, lines.length + 1];
      while (tooMany - count > 1) {
        const tried = Math.floor((count + tooMany) / 2);
        part.replaceChildren(...lines.slice(0, tried));
        if (fits(page)) count = tried;
        else tooMany = tried;
      }
      if (lines[count - 1]?.matches("h3")) count--;
      if (count < Math.min(FEWEST_LINES, lines.length)) count = isFresh ? Math.max(count, 1) : 0;
      part.replaceChildren(...lines.splice(0, count));
      if (!count) part.remove();
      if (lines.length) page = nextPage();
    }
  }
}
