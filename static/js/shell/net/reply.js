/** The answer to a request. It belongs to the input that asked for it, and goes when that changes. */

import { messageOf } from "../format.js";

/**
 * @import { Page } from "../page.js"
 * @typedef {"idle" | "waiting" | "offline" | "failed" | "done"} Status
 */

/** @template Answer */
export class Reply {
  #page;
  #input;
  /** @type {{ input: string, request: AbortController, answer?: Answer, problem?: string } | null} */
  #asked = null;

  /**
   * Made by `page.reply`.
   * @param {Page} page
   * @param {() => unknown} input
   */
  constructor(page, input) {
    this.#page = page;
    this.#input = () => JSON.stringify(input() ?? null);
  }

  /** @returns {Status} */
  get status() {
    this.dropIfStale();
    if (!this.#asked) return "idle";
    if ("answer" in this.#asked) return "done";
    if ("problem" in this.#asked) return "failed";
    return this.#page.connection.isOpen ? "waiting" : "offline";
  }

  get isPending() {
    return this.status === "waiting" || this.status === "offline";
  }

  get answer() {
    this.dropIfStale();
    return this.#asked?.answer;
  }

  get problem() {
    this.dropIfStale();
    return this.#asked?.problem ?? "";
  }

  /**
   * What to show in place of the answer, or "" if there is one or none is wanted.
   * @param {string} waiting such as "Checking…"
   */
  note(waiting) {
    if (this.status === "offline") return this.#page.delay;
    return this.status === "waiting" ? waiting && (this.#page.delay || waiting) : this.problem;
  }

  /**
   * Ask, in place of any earlier request. It ends if the input changes, or the page is left.
   * @param {(signal: AbortSignal) => Promise<Answer>} request
   * @param {(answer: Answer) => void} [use] is called only if the input is still the same
   */
  async ask(request, use) {
    this.drop();
    const asked = (this.#asked = { input: this.#input(), request: new AbortController() });
    const isWanted = () => (this.dropIfStale(), this.#asked === asked);
    const stop = () => isWanted() && this.drop();
    const life = this.#page.signal;
    life.addEventListener("abort", stop);
    this.#page.redraw();
    const outcome = await request(asked.request.signal).then(
      (answer) => ({ answer }),
      (error) => ({ problem: messageOf(error) }),
    );
    life.removeEventListener("abort", stop);
    if (!isWanted()) return;
    Object.assign(asked, outcome);
    if ("answer" in outcome) use?.(outcome.answer);
    this.#page.redraw();
  }

  drop() {
    this.#asked?.request.abort();
    this.#asked = null;
  }

  dropIfStale() {
    if (this.#asked && this.#asked.input !== this.#input()) this.drop();
  }
}
