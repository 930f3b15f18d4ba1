/** A game's moves as text, for storage and for links. docs/mines.md describes it. */

/**
 * The first three are a player's clicks, on one square. "open" digs squares, and "mark" puts
 * their flags on or takes them off, with no click: the tutor's moves are those.
 * @typedef {"dig" | "flag" | "clear" | "open" | "mark"} MoveKind
 * @typedef {{ ms: number, kind: MoveKind, places: number[] }} Move `ms` is the game's clock
 */

/** @type {MoveKind[]} */
const KINDS = ["dig", "flag", "clear", "open", "mark"];
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE = 32; // a digit from the second half has another after it

/** @param {MoveKind} kind */
export const isClick = (kind) => KINDS.indexOf(kind) < 3;

/** @param {Move} move */
export function writeMove({ ms, kind, places }) {
  const count = isClick(kind) ? [] : [places.length];
  return [ms * KINDS.length + KINDS.indexOf(kind), ...count, ...places].map(writeWhole).join("");
}

/**
 * @param {number} whole
 * @returns {string}
 */
const writeWhole = (whole) =>
  whole < BASE
    ? DIGITS[whole]
    : DIGITS[BASE + (whole % BASE)] + writeWhole(Math.floor(whole / BASE));

/**
 * It throws if they are damaged. Their times never run backwards, though a device's clock may have.
 * @param {string} log
 * @param {number} squares on the board
 */
export function readMoves(log, squares) {
  /** @type {Move[]} */
  const moves = [];
  let at = 0;
  const damaged = (/** @type {string} */ why) =>
    new Error(`That replay is damaged: move ${moves.length + 1} ${why}.`);

  function readWhole() {
    for (let whole = 0, worth = 1; worth < 2 ** 48; worth *= BASE) {
      const digit = DIGITS.indexOf(log[at++]);
      if (digit < 0) break;
      whole += (digit % BASE) * worth;
      if (digit < BASE) return whole;
    }
    throw damaged(at > log.length ? "is cut short" : "can’t be read");
  }

  while (at < log.length) {
    const head = readWhole();
    const kind = KINDS[head % KINDS.length];
    const count = isClick(kind) ? 1 : readWhole();
    if (count < 1 || count > squares) throw damaged("has more squares than the board, or none");
    const places = Array.from({ length: count }, readWhole);
    if (places.some((place) => place >= squares)) throw damaged("is off the board");
    const ms = Math.max(Math.floor(head / KINDS.length), moves.at(-1)?.ms ?? 0);
    moves.push({ ms, kind, places: [...new Set(places)] });
  }
  return moves;
}
