/** Playing along with the television. The solver's answers aren't asked for until one is declared. */

import { capital } from "../../shell/format.js";
import { confirm } from "../../shell/ui/safeguards.js";
import { withDial } from "../state/auto-submit.js";
import { VIEWER } from "../state/episode.js";
import { alongMenu, drawRivals, WIPE_WARNING } from "../views/along-menu.js";
import { againstMaximum, answerOf, recapText } from "../words.js";

/**
 * @import { Studio } from "../studio.js"
 * @import { Action, Mode, Recap, Result, Scene, Selection, Surroundings } from "../types.js"
 */

const CLOCK_SECONDS = 30;

/** @implements {Mode} */
export class AlongMode {
  #studio;
  #around;
  #episode;
  /** The figures of a tile that is being typed, while it could yet be another. */
  #typed = "";
  /** The round and board that the entry was last used for. */
  #entered = "";

  /**
   * @param {Studio} studio
   * @param {Surroundings} around
   */
  constructor(studio, around) {
    this.#studio = studio;
    this.#around = around;
    this.#episode = studio.episode;
  }

  input() {
    const [{ id, place, boxes }, { text, dialled }] = [this.#episode, this.#studio.entry];
    return [id, place, boxes, text, dialled];
  }

  draw() {
    drawRivals(this.#around.root, this.#episode, this.#studio.page.redraw);
  }

  /** @returns {Scene} */
  scene() {
    const episode = this.#episode;
    const { sheet, sheets, place, cursor, players, maximum, selection } = episode;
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
    const { sheet, cursor, isOver, isMarkStale, clockFrom } = this.#episode;
    const { request } = this.#studio;
    if (isMarkStale && !request.isPending && !request.problem) this.#markAgain();
    if (clockFrom === null || cursor !== null || sheet.result || isOver) return null;
    return { left: CLOCK_SECONDS - (Date.now() - clockFrom) / 1000, whole: CLOCK_SECONDS };
  }

  /** @param {string} key */
  onKey(key) {
    const episode = this.#episode;
    if (key === "clock") return Boolean((episode.clockFrom = Date.now()));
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
    const [episode, { entry }] = [this.#episode, this.#studio];
    const isAnswering = episode.cursor === null && !episode.sheet.result;
    if (isAnswering && (entry.text || entry.dialled || entry.isTouched)) {
      episode.update({ given: entry.text, number: entry.dialled ?? 0 });
    }
    episode.correct(place);
  }

  menu() {
    return alongMenu(this.#episode, this.#studio.rules, this.#studio.attempt);
  }

  shareLinks() {
    if (!this.#episode.results.length) return [];
    const message = recapText("Countdown, along with the TV", this.#recap());
    return [{ title: "Your score", note: "It gives no answer away.", message, address: "/play" }];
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
      this.#typed = "";
      this.#episode.goTo(this.#episode.place + 1);
    };
    return { label, run, main };
  }

  #calling() {
    const episode = this.#episode;
    const { kind } = episode.sheet;
    const pad = kind !== "numbers" ? "letter-pad" : episode.isOnTarget ? "figure-pad" : "tile-pad";
    const isCorrecting = episode.draft !== null;
    // The contestants score in a skipped round too, but their keys would be taken for tiles.
    const mayBeSkipped = !isCorrecting && (kind !== "numbers" || !episode.boxes.some(Boolean));
    const claim = (/** @type {string} */ label, /** @type {boolean} */ solved) => ({
      label,
      run: () => episode.claimConundrum(solved),
    });
    const actions = isCorrecting
      ? [{ label: "Leave it as it is", run: () => episode.endCorrection() }]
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
      panels: mayBeSkipped ? [pad, "rivals"] : [pad],
      actions,
    };
  }

  #answering() {
    const [{ selection, sheet, surplus }, { entry, rules }] = [this.#episode, this.#studio];
    this.#bringEntryTo(selection);
    const { target } = selection;
    const number = target && (entry.dialled ?? (entry.nearestInHand(0, rules.farthest) || target));
    const given = number ? entry.working.methodFor(number) : entry.word;
    const declare = {
      label: `Declare ${number || given.length || ""}`.trim(),
      run: () => this.#mark(given, number),
      main: true,
      disabled: !number && !given,
    };
    const isUnfit = !number && sheet.given && !given && !entry.isTouched;
    const wordAdvice = isUnfit
      ? `${sheet.given.toUpperCase()} can’t be made from these letters.`
      : "No answers until you declare.";
    const advice = number ? "Working is optional." : wordAdvice;
    return {
      headline: surplus ? `Too many ${surplus}s?` : `Your ${number ? "number" : "word"}`,
      detail: surplus ? "Tap a tile to change it." : advice,
      panels: [
        sheet.kind === "numbers" ? "sum" : "word",
        ...(this.#episode.clockFrom === null ? ["clock"] : []),
      ],
      actions: [
        { label: "Nothing", run: () => this.#mark("", 0), givesUp: true },
        ...(number
          ? withDial(entry, declare, { number, target, farthest: rules.farthest })
          : [declare]),
      ],
    };
  }

  /**
   * Correcting a tile, or coming back to a round, brings back its answer.
   * @param {Selection} selection
   */
  #bringEntryTo(selection) {
    const [{ id, place, sheet }, { entry }] = [this.#episode, this.#studio];
    const board = JSON.stringify([id, place, selection]);
    const isFirst = !this.#entered;
    entry.turnTo(selection);
    if (this.#entered === board) return;
    this.#entered = board;
    const isReloaded = isFirst && (entry.text || entry.dialled);
    if (!isReloaded && (sheet.given || sheet.number)) entry.resume(sheet.given, sheet.number ?? 0);
  }

  /**
   * @param {{ given?: string, number?: number, allowed?: boolean }} answer
   * @param {AbortSignal} signal
   * @returns {Promise<Result>}
   */
  #ask(answer, signal) {
    const { selection } = this.#episode;
    return this.#studio.page.connection.ask({ kind: "play.mark", selection, ...answer }, signal);
  }

  /**
   * @param {string} given
   * @param {number} number
   */
  #mark(given, number, allowed = false) {
    return this.#studio.request.ask(
      (signal) => this.#ask({ given, number, allowed }, signal),
      (result) => this.#episode.update({ given, number, result }),
    );
  }

  /** After a correction. An answer that no longer fits scores nothing, but is kept for the next. */
  #markAgain() {
    const { sheet } = this.#episode;
    const before = sheet.result && answerOf(sheet.result, VIEWER);
    const [{ given }, number] = [sheet, sheet.number ?? before?.number ?? 0];
    const allowed = before?.standing === "allowed";
    let refusal = "";
    void this.#studio.request.ask(
      (signal) =>
        this.#ask({ given, number, allowed }, signal).catch((error) => {
          if (error.code !== "bad_input") throw error;
          refusal = error.message;
          return this.#ask({}, signal);
        }),
      (result) => {
        this.#episode.update({ number, result });
        this.#studio.complain(refusal);
      },
    );
  }

  #marked() {
    const episode = this.#episode;
    const { sheet, sheets, place, players } = episode;
    const onAllow = (/** @type {number} */ _, /** @type {boolean} */ allowed) =>
      void this.#mark(sheet.given, 0, allowed);
    const redo = () => {
      this.#entered = "again";
      episode.update({ result: null });
      episode.goTo(place);
    };
    const next = sheets[place + 1];
    return {
      marked: sheet.result ? { result: sheet.result, players, you: VIEWER, onAllow } : undefined,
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
    const restart = async () => {
      const question = {
        title: "New episode?",
        detail: WIPE_WARNING,
        action: "Wipe it and start again",
      };
      if (await confirm(question)) episode.restart();
    };
    const actions = [
      { label: "Go back", run: () => episode.goTo(episode.place) },
      { label: "New episode", run: restart },
      { label: "Share", run: this.#around.share, main: true },
    ];
    return { key: "over", title: "Recap", recap: this.#recap(), actions };
  }
}
