/** Following a room and moving in it, through lost sockets and outages. It knows no game. */

import { Refusal } from "../shell/net/connection.js";
import { roomSeats } from "../shell/store/collections.js";
import { newToken } from "../shell/store/identity.js";
import { after } from "../shell/timers.js";
import { tokenFor } from "./seats.js";

/**
 * @import { Page } from "../shell/page.js"
 * @import { Feed, Question, ServerMessage } from "../shell/net/protocol.js"
 * @import { RoomMove, RoomNews, RoomView } from "../shell/net/protocol.js"
 */

const RETRY_MS = 1500;
const STREAM_GAP_MS = 200; // as often as the server lets a socket move
const MOVE_ID_LENGTH = 10;

/**
 * Fires "news" whenever the server has told of a change. Its page's rules must have a `room`.
 * @template Setup, View, Own
 * @template {object} Move
 */
export class RoomClient extends EventTarget {
  /** @type {RoomView<Setup, View> | null | undefined} null if there is none; undefined until known */
  room;
  /** @type {number | null} */
  you = null;
  /** @type {Own | null} what only this player may see */
  own = null;
  /** Why the room can't be reached just now. */
  trouble = "";
  /** Whether news has come since it last began to follow the room. */
  isCurrent = false;
  /** How far the server's clock is ahead of this one, in seconds. */
  aheadBy = 0;
  #page;
  #signal;
  #token;
  #job;
  /** @type {Promise<unknown>} moves go one at a time, so that a resend can't reorder them */
  #latest = Promise.resolve();

  /**
   * @param {Page} page
   * @param {string} code
   * @param {boolean} isScreen a big screen never has a seat, even in a player's browser
   * @param {AbortSignal} signal stops following, so the player is shown as away
   */
  constructor(page, code, isScreen, signal) {
    super();
    const { connection } = page;
    this.code = code;
    this.isScreen = isScreen;
    this.#page = page;
    this.#signal = signal;
    this.#token = isScreen ? null : tokenFor(code, page.rules.room.game);
    this.#job = connection.newJob((message) => this.#hear(message));
    connection.addEventListener("open", this.#follow, { signal });
    connection.addEventListener("lost", () => (this.isCurrent = false), { signal });
    document.addEventListener("visibilitychange", this.#follow, { signal }); // to reset the clock
    signal.addEventListener("abort", () => {
      this.isCurrent = false;
      connection.send({ type: "cancel", job: this.#job });
      connection.forget(this.#job);
    });
    this.#follow();
  }

  get game() {
    return this.room?.game ?? null;
  }

  get turn() {
    return this.room?.turn ?? "";
  }

  get isHost() {
    return this.you !== null && this.you === this.room?.host;
  }

  /** The server's time. Unlike `performance.now`, the date runs on while a phone sleeps. */
  now() {
    return Date.now() / 1000 + this.aheadBy;
  }

  /**
   * Make a move, through any outage. Its id stays the same, so it counts once.
   * @param {RoomMove | Move} move
   */
  send(move) {
    const { code, turn } = this;
    const id = newToken().slice(0, MOVE_ID_LENGTH);
    /** @type {Question<"room.move">} */
    const question = { kind: "room.move", code, token: this.#token ?? "", id, turn, move };
    const sent = this.#latest.then(() => this.#askUntilAnswered(question));
    this.#latest = sent.catch(() => {});
    return sent;
  }

  /**
   * For a game of many small acts. Those made while a move is on its way go together in the next.
   * @param {() => Move | null} next one move with all that is unsent
   * @param {(move: Move, refusal?: Error) => void} onAnswered
   * @returns {() => Promise<void>} to call whenever there may be something to send
   */
  stream(next, onAnswered) {
    let isSending = false;
    this.#signal.addEventListener("abort", () => {
      const last = next(); // or what was done just before leaving would wait for the next visit
      if (last) this.send(last).catch(() => {});
    });
    return async () => {
      if (isSending) return;
      isSending = true;
      for (let move; !this.#signal.aborted && (move = next());) {
        const gap = this.#wait(STREAM_GAP_MS);
        onAnswered(move, await this.#sendUntilJudged(move));
        await gap;
      }
      isSending = false;
    };
  }

  /**
   * A server that is too busy for a move, or has failed, has not refused it.
   * @param {Move} move
   * @returns {Promise<Error | undefined>}
   */
  async #sendUntilJudged(move) {
    const refusal = await this.send(move).then(
      () => undefined,
      (error) => error,
    );
    if (!["too_often", "server_fault"].includes(refusal?.code)) return refusal;
    this.#setTrouble(refusal.message);
    await this.#wait(RETRY_MS);
    return this.#sendUntilJudged(move);
  }

  /** @param {number} ms */
  #wait(ms) {
    return new Promise((resume) => after(ms, () => resume(null), this.#signal));
  }

  #follow = () => {
    /** @type {Feed<"room">} */
    const feed = { kind: "room", code: this.code, token: this.#token };
    this.isCurrent = false;
    this.#page.connection.send({ type: "follow", job: this.#job, feed });
  };

  /** @param {ServerMessage<RoomNews<Setup, View, Own>>} message */
  #hear(message) {
    if (message.type === "error") {
      if (message.code === "bad_input") this.room = null;
      else after(RETRY_MS, this.#follow, this.#signal);
      this.#setTrouble(message.message);
    }
    if (message.type !== "news") return;
    const { news } = message;
    if (news.room && news.room.page !== this.#page.rules.room.page) {
      return location.replace(
        `/${news.room.page}?room=${news.code}${this.isScreen ? "&screen" : ""}`,
      );
    }
    if (this.#token && (news.you ?? this.you) !== null) {
      roomSeats.update({ token: this.#token, seated: news.you !== null }, this.code);
    }
    [this.room, this.you, this.own] = [news.room, news.you, news.yours];
    // News can only be late, so whichever came quickest tells the time best.
    const aheadBy = news.now - Date.now() / 1000;
    this.aheadBy = this.isCurrent ? Math.max(this.aheadBy, aheadBy) : aheadBy;
    this.isCurrent = true;
    this.#setTrouble("");
    this.dispatchEvent(new Event("news"));
  }

  /**
   * A move that is on its way still goes if the page is left. Only the retries end.
   * @param {Question<"room.move">} question
   */
  async #askUntilAnswered(question) {
    try {
      for (;;) {
        const outage = await this.#page.connection.ask(question).then(() => null, outageOrThrow);
        if (!outage) return;
        this.#setTrouble(outage.message);
        await this.#wait(RETRY_MS);
      }
    } finally {
      this.#setTrouble("");
    }
  }

  /** @param {string} trouble */
  #setTrouble(trouble) {
    this.trouble = trouble;
    this.#page.redraw();
  }
}

/** @param {unknown} error */
function outageOrThrow(error) {
  if (error instanceof Refusal && error.code === "unavailable") return error;
  throw error;
}
