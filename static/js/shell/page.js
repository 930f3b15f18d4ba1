/**
 * The life of a page. Every game's page is a state that knows no DOM, actions that change it and
 * call `redraw`, and views that patch the DOM from it.
 */

import { RemoteSearch } from "./net/remote-search.js";
import { Reply } from "./net/reply.js";

/**
 * @import { Connection, Refusal } from "./net/connection.js"
 * @import { Searches } from "./net/protocol.js"
 * @import { Collection } from "./store/collection.js"
 * @import { ShareLink } from "./ui/share.js"
 */

/**
 * What a game's `mount(root, page)` gives back.
 * @typedef {object} Game
 * @property {(query: URLSearchParams) => unknown} open shows the puzzle of a query or a fragment.
 *   If it must load scripts first, it gives a promise
 * @property {() => ShareLink[]} shareLinks
 */

/**
 * @typedef {object} Address
 * @property {(query: string) => void} setQuery records a puzzle in the address; "" for none,
 *   and with "#" in front for the fragment
 * @property {(address: string) => void} go follows an address, as a link does
 * @property {() => void} forgetQuery takes the puzzle out of the address, and out of the history
 */

export class Page {
  /** It is aborted whenever the page isn't on show. Give it to every timer, listener and request. */
  signal = AbortSignal.abort();

  /** @type {AbortController | undefined} */
  #life;
  /** @type {((signal: AbortSignal) => void)[]} */
  #onEnter = [];
  /** @type {(() => void)[]} */
  #views = [];
  /** @type {Reply<any>[]} */
  #replies = [];
  #isDrawDue = false;
  #name;

  /**
   * @param {Connection} connection
   * @param {any} rules the game's `rules` from the server
   * @param {Address} address
   * @param {string} [name] its game's
   */
  constructor(connection, rules, { setQuery, go, forgetQuery }, name = "") {
    this.#name = name;
    this.connection = connection;
    this.rules = rules;
    this.setQuery = setQuery;
    this.go = go;
    this.forgetQuery = forgetQuery;
    for (const type of ["open", "lost", "solvers"]) connection.addEventListener(type, this.redraw);
  }

  /** The first of its game's solvers that the site has yet to compile. */
  get unready() {
    return this.connection.unready.find(({ pages }) => pages.includes(this.#name));
  }

  /** Why an answer can't come yet, or "" if there is only the ordinary wait. */
  get delay() {
    if (!this.connection.isOpen) return "Waiting for a connection…";
    return this.unready && !this.unready.problem ? "Waiting for the solver…" : "";
  }

  /** More about a wait for the solver, where there is room. */
  get delayDetail() {
    const once = "The site prepares it just once. Your answer will appear by itself.";
    return this.delay && this.unready ? once : "";
  }

  /** The router calls this, and `leave`. A page keeps its state in between. */
  enter() {
    this.#life = new AbortController();
    this.signal = this.#life.signal;
    for (const listener of this.#onEnter) listener(this.signal);
  }

  leave() {
    this.#life?.abort();
  }

  /** @param {(signal: AbortSignal) => void} listener starts whatever must end when it is left */
  onEnter(listener) {
    this.#onEnter.push(listener);
    if (!this.signal.aborted) listener(this.signal); // from a part that was loaded later
  }

  /** @param {...(() => void)} views each is called at every draw */
  addViews(...views) {
    this.#views.push(...views);
  }

  /** Draw at the next frame, however often it is called before then. */
  redraw = () => {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => this.#isDrawDue && this.draw());
  };

  /** Draw at once, for when the focus or the next key depends on it. */
  draw() {
    this.#isDrawDue = false;
    for (const reply of this.#replies) reply.dropIfStale();
    if (!this.signal.aborted) for (const view of this.#views) view();
  }

  /**
   * Hear of events outside the page's own elements, but only while it is on show.
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: any) => void} listener
   * @param {AddEventListenerOptions} [options]
   */
  listen(target, type, listener, options) {
    this.onEnter((signal) => target.addEventListener(type, listener, { ...options, signal }));
  }

  /**
   * Keep up with what other tabs do to a collection: while on show, and on coming back.
   * @param {Collection<any>} collection
   * @param {(key: string | null) => void} [catchUp] changes the state. null means any key
   */
  watch(collection, catchUp = () => {}) {
    const hear = (/** @type {string | null} */ key) => {
      catchUp(key);
      this.redraw();
    };
    this.onEnter((signal) => {
      collection.subscribe(hear, signal);
      hear(null);
    });
  }

  /**
   * A place for the answer to one sort of question.
   * @template Answer
   * @param {() => unknown} input all that the answer depends on, as something that JSON can hold
   * @returns {Reply<Answer>}
   */
  reply(input) {
    const reply = new Reply(this, input);
    this.#replies.push(reply);
    return reply;
  }

  /**
   * A search that redraws the page, and is paused while the page is away.
   * @template {keyof Searches} Kind
   * @param {{ onChange?: () => void, mend?: (refusal: Refusal) => Promise<void> }} [options]
   * @returns {RemoteSearch<Kind>}
   */
  search({ onChange, mend } = {}) {
    const changed = () => {
      onChange?.();
      this.redraw();
    };
    /** @type {RemoteSearch<Kind>} */
    const search = new RemoteSearch(this.connection, changed, mend);
    let wasRunning = false;
    this.onEnter((signal) => {
      if (wasRunning && search.isUnderWay) search.resume();
      signal.addEventListener("abort", () => {
        wasRunning = search.state === "running";
        if (wasRunning) search.pause();
      });
    });
    return search;
  }
}
