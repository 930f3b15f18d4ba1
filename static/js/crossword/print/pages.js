/** Fits a sheet to pages by measuring it: to one if it can, and otherwise its lists run on. */

import { make } from "../../shell/ui/dom.js";

/**
 * @import { Cells } from "../model/grid.js"
 * @import { Sheet } from "./worksheet.js"
 * @typedef {{ paper: string, isLarge: boolean }} Format
 * @typedef {{ points: number, columns: number, isPaired?: boolean }} Type if it is paired, Across
 *   and Down have a column each
 */

const PX_IN_MM = 96 / 25.4;
/** Inside the margins, with some height spare for a printer that sets type a little differently. */
const PAPERS = { a4: { width: 182, height: 262 }, letter: { width: 187, height: 244 } };
/** Sides of a square are in millimetres. The types are tried in turn, for a single page. */
const PRINTS = {
  usual: {
    sides: { least: 8, roomy: 10, most: 14 },
    types: [
      ...[13, 12, 11].map((points) => ({ points, columns: 2, isPaired: true })),
      { points: 11, columns: 2 },
      { points: 10, columns: 3 },
      { points: 9, columns: 3 },
    ],
    runningOn: { points: 11, columns: 2 },
  },
  large: {
    sides: { least: 12, roomy: 14, most: 20 },
    types: [
      { points: 18, columns: 2, isPaired: true },
      { points: 16, columns: 2 },
    ],
    runningOn: { points: 18, columns: 2 },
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
  /** @type {Type} */
  let type = types[0];

  /** @param {...Node} content */
  function addPage(...content) {
    const page = make("div", { class: "paper" }, ...content);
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
  const sideIn = (/** @type {Type} */ tried) => {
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
 * @param {Type} type
 */
function setType(page, { points, columns, isPaired = false }) {
  page.classList.toggle("paired", isPaired);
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
