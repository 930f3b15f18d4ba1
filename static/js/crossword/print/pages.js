/**
 * Fits a sheet to pages by measuring it: to one if it can, and otherwise its lists run on.
 * A grid that would be too fine to write in is split into pieces, a page each.
 */

import { make } from "../../shell/ui/dom.js";
import { extentOf, piecesOf, svgOf } from "./picture.js";

/**
 * @import { Picture } from "./picture.js"
 * @import { Sheet } from "./worksheet.js"
 * @typedef {{ paper: string, isLarge: boolean, isUnsplit: boolean }} Format
 * @typedef {{ points: number, columns: number, isPaired?: boolean }} Type if it is paired, Across
 *   and Down have a column each
 */

const PX_IN_MM = 96 / 25.4;
/** Inside the margins, with some height spare for a printer that sets type a little differently. */
const PAPERS = { a4: { width: 182, height: 262 }, letter: { width: 187, height: 244 } };
/** Sides of a square are in millimetres. The types are tried in turn, for a single page. */
const PRINTS = {
  usual: {
    sides: { writable: 7, least: 8, roomy: 10, most: 14 },
    types: [
      ...[13, 12, 11].map((points) => ({ points, columns: 2, isPaired: true })),
      { points: 11, columns: 2 },
      { points: 10, columns: 3 },
      { points: 9, columns: 3 },
    ],
    runningOn: { points: 11, columns: 2 },
  },
  large: {
    sides: { writable: 8.5, least: 12, roomy: 14, most: 20 },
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
 * @param {Format} format
 * @returns {{ side: number, pages: number, isTooBig: boolean }} `side` is a square's. The grid is
 *   too big if one page would leave no room to write in it
 */
export function addPages(host, { title, head, grid, isWrittenIn, lists }, format) {
  const { width, height } = format.paper === "letter" ? PAPERS.letter : PAPERS.a4;
  const { sides, types, runningOn } = format.isLarge ? PRINTS.large : PRINTS.usual;
  const before = host.childElementCount;

  /** @param {...Node} content */
  function addPage(...content) {
    const page = make("div", { class: "paper" }, ...content);
    page.style.width = `${width}mm`;
    host.append(make("section", { "data-paper": format.paper }, page));
    setType(page, runningOn);
    return page;
  }
  const nextPage = (what = "continued") =>
    addPage(make("p", { class: "byline" }, `${title}, ${what}`));
  const roomOn = (/** @type {HTMLElement} */ page) => height - page.offsetHeight / PX_IN_MM;

  /**
   * @param {HTMLElement} frame
   * @param {Picture} picture
   * @param {number} side
   */
  function putIn(frame, picture, side) {
    const [svg, [across, down]] = [svgOf(picture), extentOf(picture)];
    Object.assign(svg.style, { width: `${side * across}mm`, height: `${side * down}mm` });
    frame.append(svg);
  }

  const newFrame = () => make("div", { class: "printed-grid" });
  const frame = newFrame();
  let page = addPage(make("header", {}, ...head), frame);
  const room = Math.max(roomOn(page), height / 2); // long notes can't take it all
  /** @type {(picture: Picture, room: number) => number} */
  const sideOf = (picture, room) =>
    Math.min(sides.most, width / extentOf(picture)[0], room / extentOf(picture)[1]);
  const isTooBig = isWrittenIn && sideOf(grid, room) < sides.writable;

  // One page, with the largest type that leaves the squares roomy, or else just big enough.
  page.append(...lists);
  const above = types.map((type) => (setType(page, type), sideOf(grid, roomOn(page))));
  const fitting = [sides.roomy, sides.least, ...(isWrittenIn ? [] : [sides.writable])]
    .map((wanted) => above.findIndex((side) => side >= Math.min(wanted, sideOf(grid, height))))
    .find((place) => place >= 0);
  const isSplit = isTooBig && !format.isUnsplit;
  if (fitting !== undefined && !isSplit) {
    setType(page, types[fitting]);
    putIn(frame, grid, above[fitting]);
    return { side: above[fitting], pages: 1, isTooBig };
  }

  setType(page, runningOn);
  for (const list of lists) list.remove();
  const [across, down] = extentOf(grid).map((extent) => (isSplit ? extent * sides.writable : 1));
  const pieces = piecesOf(grid, Math.ceil(across / width), Math.ceil(down / room));
  const side = sideOf(pieces[0], room);
  putIn(frame, pieces[0], side);
  pieces.slice(1).forEach((piece, n) => {
    page = nextPage(`part ${n + 2} of ${pieces.length}: cut it out, and join it to the others`);
    putIn(page.appendChild(newFrame()), piece, side);
  });
  // Clues can't share a page that is to be cut up.
  runOn(lists, isSplit ? nextPage() : page, nextPage, (each) => roomOn(each) >= 0);
  return { side, pages: host.childElementCount - before, isTooBig };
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
      const fewest = list.matches(".word-bank, .by-length") ? Infinity : FEWEST_LINES;
      if (count < Math.min(fewest, lines.length)) count = isFresh ? Math.max(count, 1) : 0;
      part.replaceChildren(...lines.splice(0, count));
      if (!count) part.remove();
      const heading = [...part.querySelectorAll("h3")].at(-1);
      if (heading && count > 2 && lines[0]?.matches("p")) {
        lines.unshift(/** @type {Element} */ (heading.cloneNode(true)));
      }
      if (lines.length) page = nextPage();
    }
  }
}
