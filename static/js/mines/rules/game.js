/** The rules of Mines. It knows no DOM, and no clock but the times that it is given. */

import { around, COVERED, EXPLODED, FLAG, MINE, placesWhere, WRONG_FLAG } from "./grid.js";
import { isClick, writeMove } from "./moves.js";

/**
 * @import { Size } from "./grid.js"
 * @import { MoveKind } from "./moves.js"
 * @typedef {Size & { total: number }} Level
 * @typedef {"fresh" | "repeated" | "shared" | "imported" | "daily"} Origin
 */

/**
 * How a game begins.
 * @typedef {object} Deal
 * @property {number[] | null} [mines] without them, they are laid at the first click
 * @property {number | null} [start] the only square on which it may begin
 * @property {number[]} [opened] squares that are uncovered already
 * @property {boolean} [opening]
 * @property {boolean} [noGuess]
 * @property {boolean} [isRace] a mine doesn't end it, but stays on show and serves as a flag
 * @property {Origin} [origin]
 * @property {string} [day] whose daily board it is
 */

/** A race's clock runs from this time, and not from the first dig. At 0 it wouldn't have started. */
export const RACE_START = 1;

export class Game {
  /** @type {string | undefined} its key in storage, once it has been on the table */
  id;
  /** @type {"ready" | "playing" | "won" | "lost"} */
  status = "ready";
  /** @type {number[][]} the squares that each move uncovered, without the areas that they opened */
  digs = [];
  /** Every move, as moves.js writes them. */
  log = "";
  clicks = 0;
  /** Those that did nothing, and both of those for a flag that came off again. */
  wastedClicks = 0;
  usedFlags = false;
  helped = false;
  startedAt = 0;
  endedAt = 0;
  pausedAt = 0;
  pausedMs = 0;
  flagCount = 0;
  /** @type {number[]} */
  minesHit = [];
  /** The server's signed word that it dealt this board, and when the game began. */
  ticket = "";
  /** "offline", "late" or "unsigned". */
  whyNoTicket = "";

  /** @type {Set<number> | null} */
  #mines = null;
  #safeLeft;

  /**
   * @param {Level} level
   * @param {Deal} deal
   */
  constructor({ width, height, total }, deal = {}) {
    this.width = width;
    this.height = height;
    this.total = total;
    this.start = deal.start ?? null;
    this.opened = deal.opened ?? [];
    this.opening = deal.opening ?? false;
    this.noGuess = deal.noGuess ?? false;
    this.isRace = deal.isRace ?? false;
    this.origin = deal.origin ?? "fresh";
    this.day = deal.day ?? "";
    this.shown = new Uint8Array(width * height).fill(COVERED);
    this.#safeLeft = width * height - total;
    if (this.isRace) [this.status, this.startedAt] = ["playing", RACE_START];
    if (deal.mines) this.#mines = new Set(deal.mines);
    for (const place of this.opened) this.#show(place);
    if (this.#safeLeft === 0) this.#end("won", 0);
  }

  get mines() {
    return this.#mines && [...this.#mines];
  }

  get isOver() {
    return this.status === "won" || this.status === "lost";
  }

  get isUntouched() {
    return this.status === "ready" && this.opened.length === 0;
  }

  /**
   * What would begin this very board again.
   * @returns {Deal}
   */
  get deal() {
    const { mines, opened, opening, noGuess, isRace, origin, day } = this;
    const start = this.start ?? (opened.length ? null : this.digs[0]?.[0]);
    return { mines, start, opened, opening, noGuess, isRace, origin, day };
  }

  /** @param {number} now */
  elapsed(now) {
    const until = this.endedAt || this.pausedAt || now;
    return this.startedAt && Math.max(until - this.startedAt - this.pausedMs, 0);
  }

  /** @param {number} now */
  pause(now) {
    if (this.status === "playing") this.pausedAt ||= now;
  }

  /** @param {number} now */
  resume(now) {
    if (this.pausedAt) this.pausedMs += Math.max(now - this.pausedAt, 0);
    this.pausedAt = 0;
  }

  /** @param {number} place */
  numberAt(place) {
    return around(this, place).filter((near) => this.#mines?.has(near)).length;
  }

  /**
   * Lay the mines in order, but not on the first square, or round it if there is to be an opening.
   * @param {number} first
   * @param {number[]} order
   */
  layMines(first, order = shuffledPlaces(this)) {
    const area = [first, ...around(this, first)];
    const hasRoom = this.total <= this.shown.length - area.length;
    const spared = this.opening && hasRoom ? area : [first];
    this.#mines = new Set(order.filter((place) => !spared.includes(place)).slice(0, this.total));
  }

  /**
   * The squares that a click uncovers: itself, or those round a number whose flags match.
   * @param {number} place
   */
  targetsOf(place) {
    if (this.shown[place] === COVERED) return [place];
    const near = around(this, place);
    const flags = near.filter((each) => [FLAG, EXPLODED].includes(this.shown[each])).length;
    return flags === this.shown[place] ? near.filter((each) => this.shown[each] === COVERED) : [];
  }

  /**
   * Make a move, count it and log it. Return the squares that it uncovers.
   * @param {MoveKind} kind
   * @param {number[]} places
   * @param {number} now
   */
  play(kind, places, now) {
    if (this.isOver || places.length === 0) return [];
    const [[place], digs, flags] = [places, this.digs.length, this.flagCount];
    if (kind === "flag" || kind === "mark") {
      for (const each of places) this.setFlag(each, this.shown[each] !== FLAG);
    }
    const digsHere = kind === "dig" || (kind === "clear" && this.shown[place] < COVERED);
    const targets = digsHere ? this.targetsOf(place) : kind === "open" ? places : [];
    const uncovered = this.dig(targets, now);
    if (isClick(kind)) {
      const wasted = this.digs.length > digs ? 0 : 1 + flags - this.flagCount;
      this.wastedClicks = Math.min(this.wastedClicks + wasted, ++this.clicks);
    }
    this.log += writeMove({ ms: this.elapsed(now), kind, places });
    return uncovered;
  }

  /**
   * Dig some squares at once. Return every square that it uncovers, in the order of their opening.
   * @param {number[]} places
   * @param {number} now
   */
  dig(places, now) {
    const targets = places.filter((place) => this.shown[place] === COVERED);
    if (this.isOver || targets.length === 0) return [];
    if (!this.#mines) this.layMines(targets[0]);
    if (this.status === "ready") [this.status, this.startedAt] = ["playing", now];
    this.resume(now);
    this.digs.push(targets);
    const hit = targets.filter((place) => this.#mines?.has(place));
    const uncovered = targets.filter((place) => !hit.includes(place));
    for (const place of uncovered) this.#show(place);
    for (const place of uncovered) {
      if (this.shown[place] > 0) continue;
      // A flag that an opening runs over is plainly wrong, so it goes.
      for (const near of around(this, place).filter((each) => this.shown[each] >= COVERED)) {
        this.#show(near);
        uncovered.push(near);
      }
    }
    for (const place of hit) this.shown[place] = EXPLODED;
    this.minesHit.push(...hit);
    if (this.isRace) this.flagCount += hit.length;
    if (hit.length && !this.isRace) this.#end("lost", now);
    else if (this.#safeLeft === 0) this.#end("won", now);
    return uncovered;
  }

  /**
   * @param {number} place
   * @param {boolean} isFlagged
   */
  setFlag(place, isFlagged) {
    if (this.isOver || this.shown[place] !== (isFlagged ? COVERED : FLAG)) return;
    this.shown[place] = isFlagged ? FLAG : COVERED;
    this.flagCount += isFlagged ? 1 : -1;
    this.usedFlags = true;
  }

  /** 3BV: the fewest clicks that clear the board without flags. These are their squares. */
  fewestClicks() {
    const { mines, opened } = this;
    const fresh = new Game(this, { mines, opened });
    const safe = placesWhere(this, (place) => !this.#mines?.has(place));
    for (const place of safe) if (this.numberAt(place) === 0) fresh.dig([place], 0);
    return [...fresh.digs.flat(), ...safe.filter((place) => fresh.shown[place] === COVERED)];
  }

  /** @param {number} place */
  #show(place) {
    if (this.shown[place] === FLAG) this.flagCount--;
    this.shown[place] = this.numberAt(place);
    this.#safeLeft--;
  }

  /**
   * @param {"won" | "lost"} status
   * @param {number} now
   */
  #end(status, now) {
    [this.status, this.endedAt] = [status, now];
    this.shown.forEach((shown, place) => {
      const isMine = this.#mines?.has(place);
      if (shown === COVERED && isMine) this.shown[place] = status === "won" ? FLAG : MINE;
      if (shown === FLAG && !isMine) this.shown[place] = WRONG_FLAG;
    });
    if (status === "won") this.flagCount = this.total;
  }
}

/** @param {Size} size */
function shuffledPlaces(size) {
  const places = placesWhere(size, () => true);
  for (let last = places.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [places[last], places[other]] = [places[other], places[last]];
  }
  return places;
}
