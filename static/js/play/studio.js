/** The state of Play: the games in hand, and the way of playing that is open. It knows no DOM. */

import { today } from "../shell/days.js";
import { messageOf } from "../shell/format.js";
import { alongEpisode, playEntries, soloClock, soloGame } from "../shell/store/collections.js";
import { Dailies } from "./state/dailies.js";
import { Entry } from "./state/entry.js";
import { Episode } from "./state/episode.js";
import { SoloTable } from "./state/solo-table.js";

/**
 * @import { Page } from "../shell/page.js"
 * @import { Mode, Rules } from "./types.js"
 */

export class Studio {
  entry = new Entry();
  /** @type {Mode | null} null is the front page */
  mode = null;
  /** Why the last thing that the player tried wasn't done. */
  problem = "";
  day = today();
  /** @type {((signal: AbortSignal) => Mode) | null} */
  #makeMode = null;
  #modeLife = new AbortController();

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {Rules} */
    this.rules = page.rules;
    this.solo = new SoloTable(page);
    this.dailies = new Dailies(page);
    this.episode = new Episode(this.rules);
    /** What the open mode is waiting for. */
    this.request = page.reply(() => this.mode?.input?.());
    for (const part of [soloGame, soloClock]) page.watch(part, () => this.solo.catchUp());
    page.watch(alongEpisode, () => this.episode.catchUp());
    page.watch(playEntries, () => this.entry.catchUp());
    page.onEnter((signal) => {
      signal.addEventListener("abort", () => this.#modeLife.abort());
      this.reopen();
    });
  }

  /** @param {((signal: AbortSignal) => Mode) | null} makeMode is called again on each return */
  open(makeMode) {
    this.#makeMode = makeMode;
    this.reopen();
  }

  reopen() {
    this.#modeLife.abort();
    this.#modeLife = new AbortController();
    this.request.drop();
    this.problem = "";
    this.mode = null; // or a request that the new one makes would belong to the old one's input
    this.mode = this.#makeMode?.(this.#modeLife.signal) ?? null;
    this.page.redraw();
  }

  /**
   * @param {number} seconds that have passed with the game in view
   * @returns the clock, if there is one
   */
  tick(seconds) {
    if (this.day !== today()) this.page.redraw();
    this.day = today();
    this.dailies.runClocks();
    if (!this.mode) this.dailies.forgetBefore(this.day);
    return this.mode?.tick(seconds) ?? null;
  }

  /**
   * Do something for the player, and say why if it can't be done.
   * @param {() => unknown} act
   */
  attempt = (act) => {
    const { mode } = this;
    this.complain("");
    const run = async () => act();
    void run()
      .catch((problem) => this.mode === mode && this.complain(problem))
      .then(this.page.redraw);
  };

  /** @param {unknown} problem */
  complain = (problem) => {
    this.problem = messageOf(problem);
    this.page.redraw();
  };
}
