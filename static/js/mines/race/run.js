/** One racer's own game. It is played here at once, and kept until the server has every click. */

import { minesRaces } from "../../shell/store/collections.js";
import { Game, RACE_START } from "../rules/game.js";
import { COVERED, placesWhere } from "../rules/grid.js";
import { readMoves } from "../rules/moves.js";

/**
 * @import { ClickKind, RaceMove, RaceView } from "../../shell/net/protocol.js"
 * @import { Deal, Level } from "../rules/game.js"
 * @typedef {Extract<RaceMove, { do: "clicks" }>} Clicks
 */

/**
 * A race's board, with its start dug.
 * @param {Level} level
 * @param {string} hidden
 * @param {number} start
 * @returns {Deal}
 */
export function dealOf(level, hidden, start) {
  const mines = placesWhere(level, (place) => hidden[place] === "*");
  return { mines, opened: new Game(level, { mines }).dig([start], 0), noGuess: true, isRace: true };
}

export class Run {
  #code;
  #startsAt;
  /** The browser's copy, when it was last read or written here. */
  #keptLog = "";
  /** The server's log, as of its latest news. */
  #savedLog = "";
  #savedCount = 0;

  /**
   * @param {string} code
   * @param {RaceView} race
   * @param {Level} level
   * @param {string} hidden
   */
  constructor(code, { start, starts_at: startsAt }, level, hidden) {
    this.#code = code;
    this.#startsAt = startsAt;
    this.game = new Game(level, dealOf(level, hidden, start));
    this.game.id = `race.${code}.${startsAt}`;
    this.catchUp();
  }

  /** Follow another tab, or an earlier visit. Says whether that changed the board. */
  catchUp() {
    const { startsAt, log } = minesRaces.get(this.#code);
    const isBehind = startsAt === this.#startsAt && log !== this.#keptLog;
    if (isBehind) this.#playOver((this.#keptLog = log));
    return isBehind;
  }

  /** Call this after each click. */
  keep() {
    this.#keptLog = this.game.log;
    minesRaces.set({ startsAt: this.#startsAt, log: this.#keptLog }, this.#code);
  }

  /** @param {string} log the server's, which wins if this seat has been played elsewhere */
  hear(log) {
    if (log === this.#savedLog) return;
    this.#savedLog = log;
    this.catchUp();
    const [saved, ours] = [this.#read(log), this.#read(this.game.log)];
    this.#savedCount = saved.length;
    const agrees = saved.every(
      ({ kind, places }, n) => kind === ours[n]?.kind && places[0] === ours[n].places[0],
    );
    if (!agrees) this.dropUnsaved();
  }

  /** @returns {Clicks | null} */
  unsaved() {
    const after = this.#savedCount;
    if (this.game.clicks <= after) return null;
    /** @type {Clicks["clicks"]} */
    const clicks = this.#read(this.game.log)
      .slice(after)
      .map(({ ms, kind, places }) => [ms, /** @type {ClickKind} */ (kind), places[0]]);
    return { do: "clicks", after, clicks };
  }

  /** @param {Clicks} move */
  noteSaved({ after, clicks }) {
    this.#savedCount = Math.max(
      this.#savedCount,
      Math.min(after + clicks.length, this.game.clicks),
    );
  }

  dropUnsaved() {
    this.#playOver(this.#savedLog);
    this.#savedCount = this.game.clicks;
    this.keep();
  }

  /** What the record keeps of it, besides its place and time. */
  get figures() {
    const { game } = this;
    const needed = game.fewestClicks();
    const solvedBV = needed.filter((place) => game.shown[place] < COVERED).length;
    const { clicks, wastedClicks, usedFlags } = game;
    return { threeBV: needed.length, solvedBV, clicks, wastedClicks, flagFree: !usedFlags };
  }

  /** @param {string} log */
  #playOver(log) {
    const { id, deal } = this.game;
    const game = (this.game = Object.assign(new Game(this.game, deal), { id }));
    for (const { ms, kind, places } of this.#read(log)) game.play(kind, places, RACE_START + ms);
  }

  /** @param {string} log */
  #read(log) {
    try {
      return readMoves(log, this.game.shown.length);
    } catch {
      return []; // the browser's copy is damaged, so the server's will replace it
    }
  }
}
