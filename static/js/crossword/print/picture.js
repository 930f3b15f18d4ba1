/** A grid in black on white, as SVG for paper and for a file, and as PNG. */

import { isDark } from "../grid/view.js";
import { cellAt, findHoles, findLights, isOpen, squaresOf } from "../model/grid.js";
import { isWordSearch } from "../model/word-search.js";

/**
 * @import { Square } from "../model/grid.js"
 * @import { Puzzle } from "../model/puzzle.js"
 * @typedef {{ d: string, fill?: string, line?: number }} Shape `line` is its outline's width
 * @typedef {{ text: string, x: number, y: number, size: number, fill: string, isLetter: boolean }} Label
 *   a letter is bold and centred on x, and a number starts there. y is the baseline
 * @typedef {{ left: number, top: number, width: number, height: number }} Frame the part on show
 * @typedef {Frame & { shapes: Shape[], labels: Label[] }} Picture
 */

const SIDE = 40; // of a square, in the picture's units
const MARGIN = 3; // room for the outermost lines
export const NUMBER_SIZES = { usual: 12, large: 16 };
const PNG_SCALE = 3;
const [INK, PAPER] = ["#000", "#fff"];
const FONT = "Helvetica, Arial, sans-serif";

/**
 * @param {Puzzle} puzzle
 * @param {{ isSolved: boolean, numberSize?: number }} look a size of 0 leaves the numbers out
 * @returns {Picture}
 */
export function pictureOf(puzzle, { isSolved, numberSize = NUMBER_SIZES.usual }) {
  const [width, height] = [puzzle.cells[0].length * SIDE, puzzle.cells.length * SIDE];
  const parts = isWordSearch(puzzle)
    ? wordSearchParts(puzzle, isSolved, `M0 0h${width}v${height}H0z`)
    : crosswordParts(puzzle, isSolved, numberSize);
  return {
    left: -MARGIN,
    top: -MARGIN,
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
    ...parts,
  };
}

/**
 * Its width and height, in squares.
 * @param {Picture} picture
 */
export const extentOf = ({ width, height }) => [width / SIDE, height / SIDE];

/**
 * A picture cut along its lines into pieces of one size, in reading order.
 * @param {Picture} picture
 * @param {number} across how many
 * @param {number} down
 * @returns {Picture[]}
 */
export function piecesOf(picture, across, down) {
  const [columns, rows] = extentOf(picture).map(Math.floor);
  const [width, height] = [Math.ceil(columns / across) * SIDE, Math.ceil(rows / down) * SIDE];
  return Array.from({ length: across * down }, (_, n) => ({
    ...picture,
    left: (n % across) * width - MARGIN,
    top: Math.floor(n / across) * height - MARGIN,
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
  }));
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} isSolved
 * @param {number} numberSize
 */
function crosswordParts({ cells }, isSolved, numberSize) {
  /** @type {Shape[][]} */
  const [squares, marks] = [[], []];
  /** @type {Label[]} */
  const labels = [];
  const lights = numberSize ? findLights(cells) : [];
  const numbers = new Map(lights.map((light) => [`${light.squares[0]}`, light.number]));
  for (const square of squaresOf(cells)) {
    const [cell, x, y] = [cellAt(cells, square), square[1] * SIDE, square[0] * SIDE];
    if (cell.kind === "void") continue;
    const background = cell.shade || (isOpen(cell) ? PAPER : INK);
    squares.push({ d: `M${x} ${y}h${SIDE}v${SIDE}h${-SIDE}z`, fill: background, line: 1.2 });
    if (cell.bar_right) marks.push({ d: `M${x + SIDE} ${y}v${SIDE}`, line: 4.5 });
    if (cell.bar_below) marks.push({ d: `M${x} ${y + SIDE}h${SIDE}`, line: 4.5 });
    if (cell.circled) marks.push({ d: loop(square, square, SIDE / 2 - 1), line: 0.8 });
    const fill = cell.shade && isDark(cell.shade) ? PAPER : INK;
    const text = `${numbers.get(`${square}`) ?? ""}`;
    const corner = { x: x + 2.5, y: y + 2.5 + 0.75 * numberSize };
    if (text) labels.push({ text, ...corner, size: numberSize, fill, isLetter: false });
    if (cell.text && (isSolved || cell.given)) {
      const size = Math.min(22, 46 / cell.text.length);
      const place = { x: x + SIDE / 2, y: y + 23 + 0.36 * size };
      labels.push({ text: cell.text, ...place, size, fill, isLetter: true });
    }
  }
  return { shapes: [...findHoles(cells).map(hatching), ...squares, ...marks], labels };
}

/**
 * @param {Square} square
 * @returns {Shape}
 */
function hatching([row, column]) {
  const [x, y] = [column * SIDE, row * SIDE];
  const strokes = [0.25, 0.5, 0.75, 1]
    .map((share) => share * SIDE)
    .map((at) => `M${x} ${y + at}l${at} ${-at}M${x + at} ${y + SIDE}L${x + SIDE} ${y + at}`);
  return { d: strokes.join(""), line: 0.35 };
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} isSolved
 * @param {string} frame
 */
function wordSearchParts({ cells, hidden = [] }, isSolved, frame) {
  const loops = isSolved ? hidden.map(({ start, end }) => loop(start, end, 0.39 * SIDE)) : [];
  return {
    // Every outline goes over every tint, so that loops which cross can both be followed.
    shapes: [
      { d: frame, fill: PAPER, line: 2 },
      ...loops.map((d) => ({ d, fill: "#e6e6e6" })),
      ...loops.map((d) => ({ d, line: 1.2 })),
    ],
    labels: squaresOf(cells).map(([row, column]) => ({
      text: cells[row][column].text ?? "",
      x: (column + 0.5) * SIDE,
      y: (row + 0.5) * SIDE + 8,
      size: 22,
      fill: INK,
      isLetter: true,
    })),
  };
}

/**
 * The outline with round ends that takes in two squares and those between.
 * @param {Square} start
 * @param {Square} end
 * @param {number} radius
 */
function loop(start, end, radius) {
  const angle = Math.atan2(end[0] - start[0], end[1] - start[1]);
  /** @type {(square: Square, side: number) => string} */
  const beside = ([row, column], side) =>
    [
      (column + 0.5) * SIDE + side * radius * Math.sin(angle),
      (row + 0.5) * SIDE - side * radius * Math.cos(angle),
    ]
      .map((at) => at.toFixed(2))
      .join(" ");
  const arc = `A${radius} ${radius} 0 0 1 `;
  return `M${beside(start, 1)}L${beside(end, 1)}${arc}${beside(end, -1)}L${beside(start, -1)}${arc}${beside(start, 1)}z`;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {Picture} picture */
export const svgOf = ({ left, top, width, height, shapes, labels }) =>
  makeSvg(
    "svg",
    { width, height, viewBox: `${left} ${top} ${width} ${height}`, "font-family": FONT },
    ...shapes.map(({ d, fill = "none", line }) =>
      makeSvg("path", { d, fill, ...(line && { stroke: INK, "stroke-width": line }) }),
    ),
    ...labels.map(({ text, x, y, size, fill, isLetter }) => {
      const style = isLetter && { "font-weight": "bold", "text-anchor": "middle" };
      return makeSvg("text", { x, y, fill, "font-size": size, ...style }, text);
    }),
  );

/**
 * It is painted afresh, because the site's content policy lets no image be made from a blob.
 * @param {Picture} picture
 * @returns {Promise<Blob>}
 */
export function pngOf({ left, top, width, height, shapes, labels }) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * PNG_SCALE, height * PNG_SCALE];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(PNG_SCALE, PNG_SCALE);
  pen.translate(-left, -top);
  for (const { d, fill, line } of shapes) {
    Object.assign(pen, { fillStyle: fill, lineWidth: line });
    if (fill) pen.fill(new Path2D(d));
    if (line) pen.stroke(new Path2D(d));
  }
  for (const { text, x, y, size, fill, isLetter } of labels) {
    pen.font = `${isLetter ? "bold " : ""}${size}px ${FONT}`;
    Object.assign(pen, { fillStyle: fill, textAlign: isLetter ? "center" : "left" });
    pen.fillText(text, x, y);
  }
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}
