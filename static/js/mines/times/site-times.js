/** The site's best times. The server times a game that it dealt; only the player sends it in. */

import { messageOf } from "../../shell/format.js";
import { browserToken, lastName } from "../../shell/store/identity.js";
import { minesUnsent } from "../../shell/store/collections.js";
import { whyUnranked } from "../state/results.js";
import { standardLevel } from "../rules/levels.js";

/**
 * @import { Standings } from "../../shell/net/protocol.js"
 * @import { Game } from "../rules/game.js"
 * @import { Rules } from "../rules/levels.js"
 * @import { Table } from "../state/table.js"
 * @typedef {{ win: string, ms: number, endedAt: number, until: number }} Unsent a checked time
 */

const BARRED = "It can’t go in the site’s table, as";
/** @type {Record<string, string>} by a game's `whyNoTicket` */
const NOT_DEALT = {
  offline: "this board was dealt offline",
  late: "you began before the site’s board had come",
  unsigned: "the site wasn’t keeping times when it dealt this board",
};

/**
 * The name of the site's table for a way of playing, or "" if it has none.
 * @param {{ name: string } | undefined} level
 * @param {boolean} noGuess
 */
export const rankingOf = (level, noGuess) =>
  level ? `${level.name}${noGuess ? "-no-guess" : ""}` : "";

/**
 * Where a time would stand, or 0 if the player has a quicker one there or the table has no room.
 * @param {number} ms
 * @param {Standings} standings
 * @param {Rules} rules
 */
export function placeFor(ms, { times, place: held }, { timesKept }) {
  const place = times.filter((time) => time.seconds <= ms / 1000).length + 1;
  return place <= (held ?? timesKept) ? place : 0;
}

/**
 * The player's quickest time that could still be sent to a table.
 * @param {string} ranking
 */
export function unsentFor(ranking) {
  /** @type {Unsent} */
  const unsent = minesUnsent.get().best[ranking];
  return unsent?.until > Date.now() ? unsent : null;
}

/**
 * @param {string} ranking
 * @param {Unsent | undefined} unsent
 */
const keepUnsent = (ranking, unsent) =>
  minesUnsent.update(({ best }) => ({ best: { ...best, [ranking]: unsent } }));

/**
 * Keep a time, unless a quicker one is waiting.
 * @param {string} ranking
 * @param {Unsent} unsent
 */
function offerUnsent(ranking, unsent) {
  if (unsent.ms < (unsentFor(ranking)?.ms ?? Infinity)) keepUnsent(ranking, unsent);
}

/**
 * @param {string} ranking
 * @returns {() => void} takes that back
 */
export function discardUnsent(ranking) {
  const unsent = unsentFor(ranking);
  keepUnsent(ranking, undefined);
  return () => unsent && offerUnsent(ranking, unsent);
}

export class SiteTimes {
  /** @type {Map<string, Standings>} each table, as it was last heard of */
  standings = new Map();

  #table;
  #connection;
  /** @type {Map<string | undefined, Promise<void>>} by game */
  #beginnings = new Map();
  /** @type {Map<string | undefined, string>} by game */
  #refusals = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#connection = table.page.connection;
    table.page.watch(minesUnsent);
    table.on("dug", () => !table.room && table.game.digs.length === 1 && this.#begin(table.game));
    table.on("won", () => void this.#finish(table.game));
  }

  /**
   * The table that a game is played for, or "".
   * @param {Game} game
   */
  rankingOf(game) {
    return whyUnranked(game) ? "" : rankingOf(standardLevel(game, this.#table.rules), game.noGuess);
  }

  /**
   * What has come of a won game: the place that it holds, or would if it were sent, or why it can't.
   * @param {Game} game
   * @returns {{ held?: number, place?: number, refusal?: string }}
   */
  verdictOn(game) {
    const ranking = this.rankingOf(game);
    if (!ranking || game.status !== "won") return {};
    const [unsent, standings] = [unsentFor(ranking), this.standings.get(ranking)];
    if (unsent?.endedAt === game.endedAt && standings) {
      return { place: placeFor(unsent.ms, standings, this.#table.rules) };
    }
    const held = standings?.place;
    if (held && standings.times[held - 1].seconds === game.elapsed(game.endedAt) / 1000) {
      return { held };
    }
    const notDealt = NOT_DEALT[game.whyNoTicket] ?? "the site didn’t deal this board";
    if (!game.ticket) return { refusal: `${BARRED} ${notDealt}.` };
    if (game.pausedMs) return { refusal: `${BARRED} the site’s clock doesn’t stop for a lesson.` };
    return { refusal: this.#refusals.get(game.id) };
  }

  /**
   * @param {string} ranking
   * @param {AbortSignal} [signal]
   */
  async refresh(ranking, signal) {
    const fields = { table: ranking, name: lastName(), token: browserToken() };
    const standings = await this.#connection.ask({ kind: "mines.times", ...fields }, signal);
    this.standings.set(ranking, standings);
  }

  /**
   * Publish the unsent time. If that is refused it throws, and the time can be sent again.
   * @param {string} ranking
   * @param {string} name
   * @param {AbortSignal} [signal]
   */
  async send(ranking, name, signal) {
    const win = unsentFor(ranking)?.win;
    if (!win) return;
    const fields = { win, name, token: browserToken() };
    const standings = await this.#connection.ask({ kind: "mines.enter", ...fields }, signal);
    this.standings.set(ranking, standings);
    if (unsentFor(ranking)?.win === win) discardUnsent(ranking);
  }

  /** @param {Game} game */
  #begin(game) {
    if (!game.ticket || !this.rankingOf(game)) return;
    const beginning = this.#connection.ask({ kind: "mines.begin", ticket: game.ticket }).then(
      ({ ticket }) => {
        game.ticket = ticket;
        this.#table.keepTicket(game.id ?? "", ticket);
      },
      (error) => void this.#refusals.set(game.id, messageOf(error)),
    );
    this.#beginnings.set(game.id, beginning);
  }

  /**
   * The server stops its clock now, so the player can take as long as they like over a name.
   * Like the beginning, it has no signal: a time is checked even if the player leaves the page.
   * @param {Game} game
   */
  async #finish(game) {
    const ranking = this.rankingOf(game);
    if (!game.ticket || !ranking || game.pausedMs) return;
    await this.#beginnings.get(game.id);
    const { ticket, digs: moves, opening, endedAt } = game;
    const ms = game.elapsed(endedAt);
    try {
      const question = /** @type {const} */ ({ kind: "mines.finish", ticket, moves, opening, ms });
      const { win, seconds_left: secondsLeft } = await this.#connection.ask(question);
      offerUnsent(ranking, { win, ms, endedAt, until: Date.now() + 1000 * secondsLeft });
      await this.refresh(ranking);
    } catch (error) {
      if (!this.#refusals.has(game.id)) this.#refusals.set(game.id, messageOf(error));
    }
    this.#table.page.redraw();
  }
}
