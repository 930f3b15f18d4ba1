/** A reply that keeps up with its input. One question is out at a time, however fast the typing. */

/**
 * @import { Reply } from "../../../shell/net/reply.js"
 * @import { Page } from "../../../shell/page.js"
 */

/** @template Answer */
export class LiveReply {
  /** @type {Reply<Answer>} */
  reply;

  #page;
  #request;
  #isOut = false;

  /**
   * @param {Page} page
   * @param {() => unknown} input
   * @param {(signal: AbortSignal) => Promise<Answer>} request
   */
  constructor(page, input, request) {
    this.reply = page.reply(input);
    this.#page = page;
    this.#request = request;
  }

  /** Ask if the input has changed. An outdated question is left to end, as the server can't stop. */
  async refresh() {
    if (this.#isOut || this.reply.status !== "idle") return;
    this.#isOut = true;
    await this.reply.ask(() => this.#request(this.#page.signal));
    this.#isOut = false;
    this.#page.redraw();
  }

  /** Why there is no answer, unless it is only an ordinary wait. */
  get trouble() {
    if (this.reply.status === "done") return "";
    return this.#page.delay || this.reply.problem;
  }
}
