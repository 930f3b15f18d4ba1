/** A method that the player is checking. Taps write steps into the same text that can be typed. */

import { figure } from "../shell/format.js";

/**
 * @import { MethodVerdict, Question } from "../shell/net/protocol.js"
 * @import { Reply } from "../shell/net/reply.js"
 * @import { Page } from "../shell/page.js"
 * @import { Puzzle } from "./puzzle.js"
 */

const LAST_PART = /(?:[\d,]*\d|\p{L}+|\S)\s*$/u;

export class Method {
  text = "";
  /** @type {string[]} the numbers that can be tapped */
  atHand = [];
  /** @type {{ first: number | null, sign: string }} the step being tapped in */
  step = { first: null, sign: "" };
  /** @type {MethodVerdict | null} of the text as it stands, if there is something to say */
  verdict = null;
  /** @type {Reply<MethodVerdict>} */
  reading;

  #page;
  #puzzle;
  #query = "";
  /** @type {string[]} the lines that taps have written */
  #tapped = [];
  /** Each tap waits for the one before, so that a quick thumb on a slow network loses none. */
  #taps = Promise.resolve();

  /**
   * @param {Page} page
   * @param {Puzzle} puzzle
   */
  constructor(page, puzzle) {
    this.#page = page;
    this.#puzzle = puzzle;
    this.reading = page.reply(() => [puzzle.query, this.text]);
  }

  /** What has been written for the puzzle that is on the board. */
  get textForPuzzle() {
    return this.#query === this.#puzzle.query ? this.text : "";
  }

  /** Start afresh if the puzzle is another. */
  begin() {
    if (this.#query === this.#puzzle.query) return;
    this.#query = this.#puzzle.query;
    this.#write("");
    this.atHand = this.#puzzle.selection.tiles.sort((a, b) => b - a).map(figure);
  }

  /** @param {string} text */
  type(text) {
    this.#write(text);
    return this.#read(text, ({ at_hand }) => (this.atHand = at_hand));
  }

  /** @param {number} place */
  tapNumber(place) {
    const number = this.atHand[place];
    // An earlier tap may yet use up some tiles, and move this one along.
    this.#inTurn(async () => {
      const now = this.atHand[place] === number ? place : this.atHand.indexOf(number);
      if (now >= 0) await this.#take(now);
    });
  }

  /** @param {string} sign */
  tapSign(sign) {
    this.#inTurn(() => void (this.step.sign = this.step.first === null ? "" : sign));
  }

  /** Take back a sign, a step that was tapped in, or the last part of what was typed. */
  undo() {
    this.#inTurn(() => {
      if (this.step.sign) return void (this.step.sign = "");
      const lines = this.text.trimEnd().split("\n");
      const wasTapped = this.#tapped.includes(lines[lines.length - 1]);
      const rest = wasTapped ? lines.slice(0, -1).join("\n") : this.text.replace(LAST_PART, "");
      return this.type(rest.trimEnd());
    });
  }

  check() {
    this.#inTurn(() => {
      const loneTile = this.step.first === null ? "" : this.atHand[this.step.first];
      this.verdict = null;
      return this.#read(this.text.trim() ? this.text : loneTile, (verdict) => {
        this.verdict = verdict;
        if (this.text.trim()) this.atHand = verdict.at_hand;
      });
    });
  }

  /** @param {number} place */
  async #take(place) {
    const { first, sign } = this.step;
    if (first === null || !sign || place === first) {
      this.step = { first: place, sign: "" };
      return;
    }
    const step = `${this.atHand[first]} ${sign} ${this.atHand[place]}`;
    await this.#read(`${this.text}\n${step}`, (verdict) => {
      if (verdict.problem && !verdict.unfinished) return void (this.verdict = verdict);
      this.#write(verdict.steps.join("\n"));
      [this.#tapped, this.atHand] = [verdict.steps, verdict.at_hand];
      this.step.first = this.atHand.length - 1; // most steps carry on from the last result
      if (verdict.value === this.#puzzle.target) this.verdict = verdict;
    });
  }

  /** @param {string} text */
  #write(text) {
    [this.text, this.verdict, this.step] = [text, null, { first: null, sign: "" }];
  }

  /**
   * @param {string} text
   * @param {(verdict: MethodVerdict) => void} use
   */
  #read(text, use) {
    const { selection, target } = this.#puzzle;
    const method = text.slice(0, this.#page.rules.longestMethod + 1); // enough to be refused
    /** @type {Question<"numbers.check">} */
    const question = { kind: "numbers.check", ...selection, target, method };
    return this.reading.ask((signal) => this.#page.connection.ask(question, signal), use);
  }

  /** @param {() => Promise<void> | void} act */
  #inTurn(act) {
    const query = this.#query;
    this.#taps = this.#taps
      .then(() => (query === this.#puzzle.query ? act() : undefined))
      .then(() => this.#page.draw());
  }
}
