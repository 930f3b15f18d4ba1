/** Playing along with the television. The solver's answers aren't asked for until one is declared. */

import { capital } from "../shell/format.js";
import { alongMenu, drawRivals } from "./along-menu.js";
import { Episode, EPISODE_KEY, VIEWER } from "./episode.js";
import { withDial } from "./handing-in.js";
import { againstMaximum, recapText } from "./words.js";

/**
 * @import { Studio } from "./studio.js"
 * @import { Action, Recap, Scene, Selection, Show } from "./types.js"
 */

const CLOCK_SECONDS = 30;

/** @implements {Show} */
export class AlongShow {
  #studio;
  #episode;
  /** @type {number | null} when the clock was started. The TV's doesn't wait, so nor does this */
  #clockFrom = null;
  /** The figures of a tile that is being typed, while it could yet be another. */
  #typed = "";
  /** @type {{ sheet: object, board: string } | undefined} what the entry was last used for */
  #entered;
  #isAskingToRestart = false;

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    this.#episode = new Episode(studio.rules);
    addEventListener("storage", this.#takeUpOtherTab);
  }

  /** @param {StorageEvent} event */
  #takeUpOtherTab = ({ key }) => {
    if (!key?.endsWith(EPISODE_KEY)) return;
    this.#episode = new Episode(this.#studio.rules);
    this.#studio.redraw();
  };

  /** @returns {Scene} */
  scene() {
    const episode = this.#episode;
    const { sheet, sheets, place, cursor, players, maximum, selection } = episode;
    episode.keep();
    if (episode.isOver) return this.#ending();
    const part =
      cursor !== null ? this.#calling() : sheet.result ? this.#marked() : this.#answering();
    const scores = players.map(({ id, name, score }) => ({ name, score, isYou: id === VIEWER }));
    return {
      key: `${place} ${cursor === null} ${Boolean(sheet.result)}`,
      title: `Round ${place + 1}`,
      order: sheets.map(({ kind }) => kind[0].toUpperCase()).join(""),
      place,
      scores: [...scores, { name: "Maximum", score: maximum, state: "maximum" }],
      selection,
      cursor,
      ...part,
    };
  }

  tick() {
    const { sheet, cursor, isOver } = this.#episode;
    if (sheet.result || isOver) this.#clockFrom = null;
    if (this.#clockFrom === null || cursor !== null) return null;
    return { left: CLOCK_SECONDS - (Date.now() - this.#clockFrom) / 1000, whole: CLOCK_SECONDS };
  }

  /** @param {string} key */
  onKey(key) {
    const episode = this.#episode;
    if (key === "clock") return Boolean((this.#clockFrom = Date.now()));
    // Before an answer is begun, Delete mends a slip in the last box.
    const isSlip = key === "delete" && !this.#studio.entry.isTouched && !episode.sheet.result;
    if ((episode.cursor === null && !isSlip) || episode.isOver) return false;
    if (key === "delete") {
      if (this.#typed) this.#typed = "";
      else episode.erase();
    } else if (episode.sheet.kind !== "numbers" || episode.isOnTarget) {
      if (!(episode.isOnTarget ? /^\d$/ : /^[a-z]$/).test(key)) return false;
      episode.enter(key);
    } else return this.#typeTile(key);
    return true;
  }

  /** @param {number} place */
  onBox(place) {
    this.#episode.correct(place);
  }

  menu() {
    const studio = this.#studio;
    const apply = (/** @type {() => void} */ change) =>
      studio.attempt(() => {
        this.#clockFrom = null;
        change();
      });
    return alongMenu(this.#episode, studio.rules, apply, () => studio.redraw());
  }

  shareLinks() {
    if (!this.#episode.results.length) return [];
    const message = recapText("Countdown, along with the TV", this.#recap());
    return [{ title: "Your score", note: "It gives no answer away.", message, address: "/play" }];
  }

  close() {
    removeEventListener("storage", this.#takeUpOtherTab);
  }

  /**
   * A pad's key is a whole tile. A typed 1 may be the start of 10, so it waits for a space or Enter.
   * @param {string} key
   */
  #typeTile(key) {
    const stock = Object.keys(this.#studio.rules.stock);
    const ends = [" ", ",", "enter"].includes(key);
    if (!ends && !/^(tile )?\d+$/.test(key)) return false;
    const typed = ends ? this.#typed : this.#typed + key;
    const fits = stock.filter((tile) => tile.startsWith(typed));
    this.#typed = "";
    if (key.startsWith("tile ")) this.#episode.enter(key.slice("tile ".length));
    else if (stock.includes(typed) && (ends || fits.length === 1)) this.#episode.enter(typed);
    else if (fits.length) this.#typed = typed;
    else if (stock.includes(typed.slice(0, -1))) {
      this.#episode.enter(typed.slice(0, -1));
      this.onKey(key);
    }
    return true;
  }

  /** @returns {Action} */
  #onward(label = "Skip round", main = false) {
    const run = () => {
      [this.#clockFrom, this.#typed] = [null, ""];
      this.#episode.goTo(this.#episode.place + 1);
    };
    return { label, run, main };
  }

  #calling() {
    const episode = this.#episode;
    const { kind } = episode.sheet;
    const pad = kind !== "numbers" ? "letter-pad" : episode.isOnTarget ? "figure-pad" : "tile-pad";
    const isCorrecting = episode.gap < 0;
    const claim = (/** @type {string} */ label, /** @type {boolean} */ solved) => ({
      label,
      run: () => episode.claimConundrum(solved),
    });
    const actions = isCorrecting
      ? [{ label: "Leave it as it is", run: () => episode.goTo(episode.place) }]
      : [
          this.#onward(),
          ...(kind === "conundrum" ? [claim("Missed it", false), claim("I got it", true)] : []),
        ];
    const detail = this.#typed
      ? `${this.#typed}… then Space`
      : `Enter the ${kind === "numbers" ? "tiles" : "letters"} as they come.`;
    return {
      headline: isCorrecting ? "Change it to…" : capital(kind),
      detail: isCorrecting ? "" : episode.isOnTarget ? "Now the target." : detail,
      panels: [pad],
      actions,
    };
  }

  #answering() {
    const [{ selection, sheet, surplus }, { entry, rules }] = [this.#episode, this.#studio];
    this.#bringEntryTo(selection);
    const { target } = selection;
    const number = target && (entry.numberInHand(0, rules.farthest) || target);
    const given = number ? entry.working.methodFor(number) : entry.word;
    const declare = {
      label: `Declare ${number || given.length || ""}`.trim(),
      run: () => this.#mark(given, { number }),
      main: true,
      disabled: !number && !given,
    };
    const advice = number ? "Working is optional." : "No answers until you declare.";
    return {
      headline: surplus ? `Too many ${surplus}s?` : `Your ${number ? "number" : "word"}`,
      detail: surplus ? "Tap a tile to change it." : advice,
      panels: [
        sheet.kind === "numbers" ? "sum" : "word",
        ...(this.#clockFrom === null ? ["clock"] : []),
      ],
      actions: [
        { label: "Nothing", run: () => this.#mark("") },
        ...(number
          ? withDial(entry, declare, { number, target, farthest: rules.farthest })
          : [declare]),
      ],
    };
  }

  /**
   * Correcting a tile, or coming back to a round, keeps as much of the answer as still fits.
   * @param {Selection} selection
   */
  #bringEntryTo(selection) {
    const [{ sheet }, { entry }] = [this.#episode, this.#studio];
    const [board, isSameSheet] = [JSON.stringify(selection), this.#entered?.sheet === sheet];
    if (isSameSheet && this.#entered?.board === board) return;
    const carried = (isSameSheet && entry.text) || sheet.given;
    this.#entered = { sheet, board };
    entry.turnTo(selection);
    if (carried) entry.resume(carried);
  }

  /**
   * @param {string} given
   * @param {{ number?: number, allowed?: boolean }} [more]
   */
  async #mark(given, more) {
    const { sheet, selection } = this.#episode;
    const board = sheet.boxes.join();
    const result = await this.#studio.connection.ask({
      kind: "play.mark",
      selection,
      given,
      ...more,
    });
    if (sheet.boxes.join() === board) Object.assign(sheet, { given, result });
  }

  #marked() {
    const episode = this.#episode;
    const { sheet, sheets, place, players } = episode;
    const onAllow = (/** @type {number} */ _, /** @type {boolean} */ allowed) =>
      this.#studio.attempt(() => this.#mark(sheet.given, { allowed }));
    const redo = () => {
      sheet.result = null;
      episode.goTo(place);
    };
    drawRivals(this.#studio.root, episode, this.#studio.redraw);
    const next = sheets[place + 1];
    return {
      marked: sheet.result ? { result: sheet.result, players, onAllow } : undefined,
      panels: ["rivals"],
      actions: [
        { label: "Correct it", run: redo },
        this.#onward(next ? `Next: ${next.kind}` : "Recap", true),
      ],
    };
  }

  /** @returns {Recap} */
  #recap() {
    const { players, maximum, results } = this.#episode;
    return {
      players,
      you: VIEWER,
      results,
      ...againstMaximum(players[0].score, maximum, results, VIEWER),
    };
  }

  /** @returns {Scene} */
  #ending() {
    const episode = this.#episode;
    const ask = (/** @type {boolean} */ isAsking) => () => (this.#isAskingToRestart = isAsking);
    const restart = () => {
      this.#isAskingToRestart = false;
      episode.restart();
    };
    const actions = this.#isAskingToRestart
      ? [
          { label: "Keep this one", run: ask(false) },
          { label: "Wipe it and start again", run: restart },
        ]
      : [
          { label: "Go back", run: () => episode.goTo(episode.place) },
          { label: "New episode", run: ask(true) },
          { label: "Share", run: this.#studio.share, main: true },
        ];
    return {
      key: `over ${this.#isAskingToRestart}`,
      title: "Recap",
      recap: this.#recap(),
      actions,
    };
  }
}
