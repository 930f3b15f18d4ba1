/**
 * A crossword's grid: its lights, their numbers, and its symmetry.
 * A *light* is a run of squares that takes one word. The page calls it an entry.
 */

/**
 * @import * as Wire from "../../shell/net/protocol.js"
 * @typedef {Wire.Square} Square
 * @typedef {Wire.LightId} LightId
 * @typedef {LightId[2]} Direction
 * @typedef {{ number: number, direction: Direction, squares: Square[], id: LightId }} Light
 * @typedef {"none" | "half" | "quarter" | "sideways" | "upright"} Symmetry
 */

/**
 * A field that is missing is false or empty.
 * Only the editor knows `filled`, for AutoFill's letters, and `under`, what a block has covered.
 * @typedef {Wire.Cell & { filled?: boolean, under?: Cell }} Cell
 */

/** @typedef {Cell[][]} Cells */

/** @type {Record<Direction, Square>} */
export const STEPS = { across: [0, 1], down: [1, 0] };
/** @type {Direction[]} */
export const DIRECTIONS = ["across", "down"];

/** @param {Cell | undefined} cell */
export const isOpen = (cell) => !!cell && (cell.kind ?? "open") === "open";

/**
 * @param {Cells} cells
 * @param {Square} square
 */
export const cellAt = (cells, [row, column]) => cells[row]?.[column];

/**
 * @param {Cells} cells
 * @returns {Square[]}
 */
export const squaresOf = (cells) =>
  cells.flatMap((line, row) => line.map((_, column) => /** @type {Square} */ ([row, column])));

/**
 * What closes a square. A grid with voids and no blocks is a criss-cross, and stays free of black.
 * @param {Cells} cells
 */
export function blockKindOf(cells) {
  const kinds = new Set(cells.flat().map(({ kind }) => kind));
  return kinds.has("void") && !kinds.has("block") ? "void" : "block";
}

/**
 * A letter or digit as a grid has it, or "" if it is neither.
 * @param {string} text
 */
export const gridText = (text) =>
  text
    .toUpperCase()
    .normalize("NFD")
    .replace(/([A-Z])\p{M}+/gu, "$1")
    .normalize("NFC")
    .replace(/[^\p{L}\p{N}]/gu, "");

/**
 * Each text that is right in a square, the usual one first: "C/B" takes either letter.
 * @param {string} [text] a cell's
 */
export function solutionsOf(text) {
  const parts = (text ?? "").split("/");
  return parts.every(Boolean) ? [...new Set(parts)] : [text ?? ""];
}

/** @param {Light} light */
export const nameOf = ({ number, direction }) => `${number} ${direction}`;

/**
 * A light's letters, with a dot for each empty square.
 * @param {Cells} cells
 * @param {Light} light
 */
export const patternOf = (cells, { squares }) =>
  squares.map((square) => solutionsOf(cellAt(cells, square).text)[0] || ".").join("");

/**
 * Every run of two squares or more, in order of number.
 * @param {Cells} cells
 */
export function findLights(cells) {
  /** @type {(square: Square, direction: Direction) => boolean} */
  const runsOn = ([row, column], direction) => {
    const [cell, [down, across]] = [cellAt(cells, [row, column]), STEPS[direction]];
    const isBarred = down ? cell?.bar_below : cell?.bar_right;
    return isOpen(cell) && !isBarred && isOpen(cellAt(cells, [row + down, column + across]));
  };
  /** @type {Light[]} */
  const lights = [];
  for (const [row, column] of squaresOf(cells)) {
    const number = (lights.at(-1)?.number ?? 0) + 1;
    for (const direction of DIRECTIONS) {
      const [down, across] = STEPS[direction];
      if (runsOn([row - down, column - across], direction)) continue;
      /** @type {Square[]} */
      const squares = [[row, column]];
      while (runsOn(squares[squares.length - 1], direction)) {
        squares.push([row + down * squares.length, column + across * squares.length]);
      }
      const id = /** @type {LightId} */ ([row, column, direction]);
      if (squares.length > 1) lights.push({ number, direction, squares, id });
    }
  }
  return lights;
}

/**
 * The parts of a grid that no light joins, the largest first.
 * @param {Cells} cells
 * @param {Light[]} lights
 */
export function findAreas(cells, lights) {
  const open = squaresOf(cells).filter((square) => isOpen(cellAt(cells, square)));
  const areaOf = new Map(open.map((square) => [String(square), [square]]));
  for (const { squares } of lights) {
    const joined = [...new Set(squares.map((square) => areaOf.get(String(square)) ?? []))].flat();
    for (const square of joined) areaOf.set(String(square), joined);
  }
  return [...new Set(areaOf.values())].sort((one, other) => other.length - one.length);
}

/**
 * The voids that are walled in by squares. Left blank, they would look like squares themselves.
 * @param {Cells} cells
 */
export function findHoles(cells) {
  const voids = squaresOf(cells).filter((square) => cellAt(cells, square).kind === "void");
  const holes = new Map(voids.map((square) => [`${square}`, square]));
  /** @type {(square: Square) => Square[]} */
  const around = ([row, column]) =>
    [-1, 1].flatMap((by) => [
      [row + by, column],
      [row, column + by],
    ]);
  const outside = voids.filter((square) => around(square).some((each) => !cellAt(cells, each)));
  for (const square of outside) if (holes.delete(`${square}`)) outside.push(...around(square));
  return [...holes.values()];
}

/**
 * A point and its mirror images. A bar is the point half way between two squares.
 * @param {Cells} cells
 * @param {Symmetry} symmetry
 * @param {Square} point
 * @returns {Square[]}
 */
export function imagesOf(cells, symmetry, point) {
  const [row, column] = point;
  const [mirrorRow, mirrorColumn] = [cells.length - 1 - row, cells[0].length - 1 - column];
  if (symmetry === "none") return [point];
  if (symmetry === "sideways") return [point, [row, mirrorColumn]];
  if (symmetry === "upright") return [point, [mirrorRow, column]];
  const isQuartered = symmetry === "quarter" && cells.length === cells[0].length;
  /** @type {Square[]} */
  const quarters = [
    [column, mirrorRow],
    [mirrorColumn, row],
  ];
  return [point, [mirrorRow, mirrorColumn], ...(isQuartered ? quarters : [])];
}

/**
 * The cell that holds the bar at a point, and which of its fields does.
 * @param {Cells} cells
 * @param {Square} point
 * @returns {[Cell, "bar_right" | "bar_below"]}
 */
export const barAt = (cells, [row, column]) => [
  cells[Math.floor(row)][Math.floor(column)],
  Number.isInteger(row) ? "bar_right" : "bar_below",
];

/**
 * The symmetry that a grid has already.
 * @param {Cells} cells
 */
export function symmetryOf(cells) {
  /** @param {Square} point */
  const look = (point) => {
    if (point.every(Number.isInteger)) return isOpen(cellAt(cells, point));
    const [cell, side] = barAt(cells, point);
    return !!cell[side];
  };
  const points = squaresOf(cells)
    .flatMap(([row, column]) => [
      [row, column],
      [row, column + 0.5],
      [row + 0.5, column],
    ])
    .filter(([row, column]) => row <= cells.length - 1 && column <= cells[0].length - 1);
  /** @param {Symmetry} symmetry */
  const holds = (symmetry) =>
    /** @type {Square[]} */ (points).every(
      (point) => new Set(imagesOf(cells, symmetry, point).map(look)).size === 1,
    );
  return /** @type {Symmetry[]} */ (["half", "sideways", "upright"]).find(holds) ?? "none";
}

/**
 * A template's cells: # is a block, V a void, and | _ and J have a bar to the right, below, or both.
 * @param {string[]} rows
 * @returns {Cells}
 */
export const cellsOfTemplate = (rows) =>
  rows.map((row) =>
    [...row].map((mark) => ({
      ...(mark === "#" && { kind: /** @type {const} */ ("block") }),
      ...(mark === "V" && { kind: /** @type {const} */ ("void") }),
      ...("|J".includes(mark) && { bar_right: true }),
      ...("_J".includes(mark) && { bar_below: true }),
    })),
  );

/**
 * A grid at another size, keeping what it can from its top left corner.
 * @param {Cells} cells
 * @param {number} width
 * @param {number} height
 * @returns {Cells}
 */
export const resized = (cells, width, height) =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => {
      const cell = { ...cellAt(cells, [row, column]) };
      if (column === width - 1) delete cell.bar_right;
      if (row === height - 1) delete cell.bar_below;
      return cell;
    }),
  );

/** @param {Square[] | null | undefined} squares */
export const setOf = (squares) => new Set(squares?.map(String));
