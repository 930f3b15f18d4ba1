/** A game of one's own. The browser keeps it and its clock, and the server applies each move. */

import { dailyGames, soloClock, soloGame } from "../../shell/store/collections.js";
import { newToken } from "../../shell/store/identity.js";
import { logRound } from "./round-log.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Question, SoloGame } from "../../shell/net/protocol.js"
 * @import { Move, Result, Table } from "../types.js"
 */

const LONG_WAIT_SECONDS = 1;

/** @implements {Table} */
export class SoloTable {
  you = 1;
  isHost = true;
  isShared = false;
  #page;
  #day;
  #held;
  #clockKey;
  #id = "";
  /** @type {SoloGame | undefined} */
  #reply;
  #savedAt = 0;
  #now = 0;
  #waitingFor = 0;
  /** @type {Promise<unknown>} each request carries the game that the one before it left */
  #latest = Promise.resolve();

  /**
   * @param {Page} page
   * @param {string} [dailyKey] "day.kind", for a daily puzzle
   * @param {typeof soloGame} [collection] where it is kept
   */
  constructor(page, dailyKey = "", collection = dailyKey ? dailyGames : soloGame) {
    this.#page = page;
    this.#day = dailyKey.split(".")[0];
    this.#held = collection.open(dailyKey);
    this.#clockKey = collection === soloGame ? "" : collection.name;
    this.hasHints = this.mayOverrule = !dailyKey;
    this.catchUp();
  }

  get game() {
    return this.#reply?.game ?? null;
  }

  get yours() {
    return this.#reply?.yours ?? { word: "", number: 0 };
  }

  get turn() {
    return `${this.#id}.${this.game?.round.number}`;
  }

  /** A game's clock waits for its player, but a daily puzzle's is the same for everyone. */
  now() {
    return this.#day ? Date.now() / 1000 : this.#now;
  }

  /** Take up the game as it is stored, whichever tab moved last. */
  catchUp() {
    const { reply, id = "", now = 0, savedAt = 0 } = this.#held.read() ?? {};
    const clock = soloClock.get(this.#clockKey);
    this.#reply = reply?.match && reply.game?.round ? reply : undefined;
    [this.#id, this.#savedAt] = [id, savedAt];
    this.#now = clock.gameSavedAt === savedAt ? Math.max(clock.now, now) : now;
  }

  /**
   * @param {Question<"play.new"> | Question<"play.daily">} question
   * @param {AbortSignal} signal
   */
  async begin(question, signal) {
    const ask = () => this.#page.connection.ask({ ...question, now: this.now() }, signal);
    const askedAt = this.now();
    let reply = await ask();
    // A daily puzzle's clock would have run while the site was away, or its solver unready.
    if (this.#day && this.now() > askedAt + LONG_WAIT_SECONDS) reply = await ask();
    this.catchUp();
    if (this.#day && this.game) return; // another tab has begun the one try
    this.#id = newToken();
    this.#save(reply);
  }

  /**
   * A move that has been made is never taken back, so it goes even if the page is left.
   * @param {Move | null} move null only brings the game up to the moment
   */
  send(move) {
    const now = this.now();
    this.#waitingFor++;
    const sent = this.#latest.then(async () => {
      const [match, savedAt] = [this.#reply?.match ?? {}, this.#savedAt];
      const reply = await this.#page.connection.ask({ kind: "play.move", match, move, now });
      if (this.#held.isStale()) this.catchUp();
      if (this.#savedAt === savedAt) this.#save(reply);
      else if (move) throw new Error("The game has moved on in another tab.");
    });
    this.#latest = sent.catch(() => {}).then(() => this.#waitingFor--);
    return sent;
  }

  /**
   * Let time pass. None does while the server is being waited for.
   * @param {number} seconds
   * @returns {Promise<unknown> | undefined} if something has fallen due
   */
  run(seconds) {
    const due = this.#reply?.due ?? null;
    if (this.#waitingFor || due === null) return;
    const before = this.#now;
    const now = (this.#now = this.#day ? this.now() : before + seconds);
    const isNewSecond = Math.floor(before) !== Math.floor(now);
    if (isNewSecond && !this.#day)
      soloClock.set({ now, gameSavedAt: this.#savedAt }, this.#clockKey);
    if (now >= due && (before < due || isNewSecond)) return this.send(null);
  }

  /** @param {Result} result */
  log(result) {
    if (this.#day) logRound("daily", this.#held.key, result, this.you, { day: this.#day });
    else logRound("solo", this.turn, result, this.you);
  }

  /** @param {SoloGame} reply */
  #save(reply) {
    this.#held.save({ id: this.#id, reply, now: this.#now });
    this.catchUp();
    const { result } = reply.game.round;
    if (result) this.log(result);
    this.#page.redraw();
  }
}
