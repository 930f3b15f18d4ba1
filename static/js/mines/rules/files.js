/** Boards as .mine and MBF files. */

import { Game } from "./game.js";
import { boardOf, COVERED, FLAG, placeOf, placesWhere, squareOf, writeRows } from "./grid.js";
import { sizeOf } from "./levels.js";

/** @import { OpenedBoard } from "../../shell/net/protocol.js" */

const START_IN_NAME = /start[-_ ]r(\d+)c(\d+)/i;

/** @param {Game} game */
export function toMbf(game) {
  const mines = (game.mines ?? []).sort((one, other) => one - other);
  const places = mines.flatMap((place) => squareOf(game, place).reverse());
  return Uint8Array.from([game.width, game.height, game.total >> 8, game.total & 255, ...places]);
}

/**
 * @param {Game} game
 * @param {boolean} withMines a whole game has no way to write a wrong flag, so those are left out
 */
export function toMine(game, withMines) {
  const mines = new Set(game.mines);
  const rows = writeRows(game, (place) => {
    const shown = game.shown[place];
    if (shown < COVERED) return String(shown);
    if (shown === FLAG && (!withMines || mines.has(place))) return "F";
    return withMines && mines.has(place) ? "?" : "H";
  });
  const text = [sizeOf(game), ...rows, ""].join("\n");
  // With only F to go by, a reader couldn't tell a whole game from a position.
  return withMines && !text.includes("?") ? text.replaceAll("F", "M") : text;
}

/**
 * Neither format has a place for the square on which a board begins, so the file's name tells it.
 * @param {Game} game
 * @param {string} name such as "board.mbf"
 */
export function fileNameOf(game, name) {
  const { start } = game.deal;
  if (typeof start !== "number") return name;
  const [row, column] = squareOf(game, start);
  return name.replace(".", `-start-r${row + 1}c${column + 1}.`);
}

/**
 * The game of a file that the server has read, and what the player should be told of it.
 * @param {OpenedBoard} file
 * @param {string} name
 */
export function gameOfFile({ rows, mines: squares, laid_at_random: isLaidAtRandom }, name) {
  const board = boardOf(rows);
  const level = { ...board, total: squares.length };
  const mines = new Set(squares.map((square) => placeOf(board, square)));
  const safe = placesWhere(board, (place) => !mines.has(place));
  const isCleared = safe.every((place) => board.shown[place] < COVERED);
  if (isCleared) board.shown.fill(COVERED);
  const opened = placesWhere(board, (place) => board.shown[place] < COVERED);
  const game = new Game(level, { mines: [...mines], opened, origin: "imported" });
  const notes = [];
  if (isCleared) notes.push("That game was won, so here is its board from the start.");
  else if (isLaidAtRandom) {
    notes.push("It doesn’t say where the mines are, so they are laid at random to fit.");
  }
  if (opened.length === 0) {
    const [, row, column] = (START_IN_NAME.exec(name) ?? []).map((digits) => Number(digits) - 1);
    const named = safe.find((place) => `${squareOf(board, place)}` === `${row},${column}`);
    game.start = named ?? safe.find((place) => game.numberAt(place) === 0) ?? safe[0];
    if (named === undefined) notes.push("It gives no start, so a safe square has been starred.");
  }
  const flags = placesWhere(board, (place) => board.shown[place] === FLAG && place !== game.start);
  game.play("mark", flags, 0);
  return { game, notes };
}
