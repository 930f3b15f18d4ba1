/** The tab's one socket. It comes back by itself, and asks again whatever went unanswered. */

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 5000;
const SILENCE_MS = 4000; // while a job is open, before asking whether anyone is there
const PONG_MS = 10_000; // a phone's network can be that slow
const PONG_ON_WAKING_MS = 2500;
const TRY_AGAIN_LATER = 1013;

/**
 * @import { AnswerTo, ClientMessage, Question, Questions, ServerMessage, Unready } from "./protocol.js"
 */

/** The server's refusal of a request. */
export class Refusal extends Error {
  /** @param {ServerMessage<never> & { type: "error" }} error */
  constructor({ message, code, id = "" }) {
    super(message);
    this.code = code;
    /** Of the crossword, in a conflict. */
    this.id = id;
  }
}

/** Fires "open" and "lost" as the socket comes and goes, and "solvers" when `unready` changes. */
export class Connection extends EventTarget {
  /** Why the server has no room for this tab, until it has. */
  busy = "";
  /** @type {Unready[]} the solvers that are being compiled. The server holds requests for them */
  unready = [];

  #url;
  /** @type {WebSocket | null} */
  #socket = null;
  #lastJob = 0;
  /** @type {Map<number, (message: ServerMessage<any>) => void>} */
  #listeners = new Map();
  /** @type {Map<number, ClientMessage>} */
  #unanswered = new Map();
  #retryMs = FIRST_RETRY_MS;
  #retryTimer = 0;
  #watchdog = 0;

  /** @param {string} url */
  constructor(url) {
    super();
    this.#url = url;
    this.#connect();
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN && !this.busy;
  }

  /** Check at once that the socket works, as a phone should when its screen comes on. */
  revive() {
    if (this.isOpen) this.#probe(PONG_ON_WAKING_MS);
    else if (!this.#socket) this.#connect();
  }

  /**
   * Name a new job, and hear its messages until it is forgotten.
   * @template Body its snapshot, answer or news
   * @param {(message: ServerMessage<Body>) => void} listener
   */
  newJob(listener) {
    this.#listeners.set(++this.#lastJob, listener);
    return this.#lastJob;
  }

  /** @param {number} job */
  forget(job) {
    this.#listeners.delete(job);
    this.#unanswered.delete(job);
  }

  /**
   * Send a message if the socket is open. A job does not outlive its socket.
   * @param {ClientMessage} message
   */
  send(message) {
    if (!this.isOpen) return;
    this.#socket?.send(JSON.stringify(message));
    this.#expectNews();
  }

  /**
   * Put a question, and wait for its answer through any number of lost sockets.
   * @template {keyof Questions} Kind
   * @param {Question<Kind>} question
   * @param {AbortSignal} [signal] once it is aborted, the question is not sent or sent again
   * @returns {Promise<AnswerTo<Kind>>}
   */
  ask(question, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = () => {
        if (this.unready.length) this.send({ type: "cancel", job });
        this.forget(job);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", giveUp);
      const job = this.newJob((reply) => {
        this.forget(job);
        signal?.removeEventListener("abort", giveUp);
        if (reply.type === "error") reject(new Refusal(reply));
        if (reply.type === "answer") resolve(reply.answer);
      });
      /** @type {ClientMessage} */
      const message = { type: "ask", job, question };
      this.#unanswered.set(job, message);
      this.send(message);
    });
  }

  #connect() {
    clearTimeout(this.#retryTimer);
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#watchdog = setTimeout(() => this.#lose(), PONG_MS);
    socket.onopen = () => {
      // A busy server opens the socket just to say so. Only an answer shows that it has room.
      if (this.busy) socket.send(JSON.stringify({ type: "ping" }));
      else this.#begin();
    };
    socket.onmessage = ({ data }) => {
      if (this.busy) this.#begin();
      else this.#heard();
      const message = JSON.parse(data);
      this.#listeners.get(message.job)?.(message);
      if (this.#listeners.size) this.#expectNews();
    };
    socket.onclose = ({ code, reason }) => {
      if (code === TRY_AGAIN_LATER) this.busy = reason;
      this.#lose();
    };
  }

  #begin() {
    this.#heard();
    this.busy = "";
    this.#retryMs = FIRST_RETRY_MS;
    this.#unanswered.forEach((message) => this.send(message));
    this.dispatchEvent(new Event("open"));
  }

  #expectNews() {
    this.#watchdog ||= setTimeout(() => this.#probe(PONG_MS), SILENCE_MS);
  }

  #heard() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /** @param {number} patienceMs */
  #probe(patienceMs) {
    this.#heard();
    this.#watchdog = setTimeout(() => this.#lose(), patienceMs);
    this.send({ type: "ping" });
  }

  #lose() {
    this.#heard();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    // At random within the wait, so that a restarted server isn't met by everyone at once.
    this.#retryTimer = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(2 * this.#retryMs, SLOWEST_RETRY_MS);
    this.dispatchEvent(new Event("lost"));
  }
}
