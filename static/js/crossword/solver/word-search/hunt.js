/** A solver's go at a word search. Its progress has a key in `letters` for each word found. No DOM. */

import { cellAt } from "../../model/grid.js";
import { isWordSearch, lettersAlong, lineTowards } from "../../model/word-search.js";
import { Attempt } from "../attempt.js";

/**
 * @import { HiddenWord } from "../../../shell/net/protocol.js"
 * @import { Square } from "../../model/grid.js"
 * @import { Puzzle } from "../../model/puzzle.js"
 * @import { Line } from "../../model/word-search.js"
 * @import { Scope } from "../attempt.js"
 */

/**
 * In capitals, as a key such as "constructor" means something to an object.
 * @param {HiddenWord} word
 */
const keyOf = ({ text }) => text.toUpperCase();

/**
 * @param {Line} line
 * @param {Square} square
 */
const isEnd = ({ start, end }, square) => [`${start}`, `${end}`].includes(`${square}`);

/**
 * A go at whichever kind of puzzle it is.
 * @param {ConstructorParameters<typeof Attempt>} parts
 */
export const newAttempt = (...parts) =>
  isWordSearch(parts[0].puzzle) ? new Hunt(...parts) : new Attempt(...parts);

export class Hunt extends Attempt {
  /** @type {Square | null} the first letter of a word that is being marked. The cursor is its last */
  anchor = null;

  get words() {
    return this.puzzle.hidden ?? [];
  }

  get found() {
    return this.words.filter((word) => this.isFound(word));
  }

  /** What is being marked. */
  get line() {
    return this.anchor && lineTowards(this.cells, this.anchor, this.cursor);
  }

  get light() {
    return undefined;
  }

  get isFull() {
    return this.words.every((word) => this.isFound(word));
  }

  get isFinished() {
    return this.isFull;
  }

  get revealed() {
    const count = this.words.filter(
      (word) => this.progress.marks[keyOf(word)] === "revealed",
    ).length;
    return { count, thing: "word" };
  }

  /** @param {HiddenWord} word */
  isFound(word) {
    return Object.hasOwn(this.progress.letters, keyOf(word));
  }

  /** @param {Square} step */
  walk([down, across]) {
    const next = /** @type {Square} */ ([this.cursor[0] + down, this.cursor[1] + across]);
    if (cellAt(this.cells, next)) this.moveTo(next);
  }

  /**
   * End the line that is being marked. It may have been drawn from either end.
   * @param {Line} line
   * @returns {HiddenWord | undefined} the word that it spells
   */
  claim(line) {
    const letters = lettersAlong(this.cells, line);
    const either = [letters, [...letters].reverse().join("")];
    const spelt = this.words.filter((word) => either.includes(lettersAlong(this.cells, word)));
    // WAS and SAW may both be hidden, apart or on the same squares.
    const here = spelt.filter(({ start, end }) => isEnd(line, start) && isEnd(line, end));
    const meant = here.length ? here : spelt;
    const left = meant.filter((word) => !this.isFound(word));
    const word = left.find(({ start }) => `${start}` === `${line.start}`) ?? left[0] ?? meant.at(0);
    if (word) this.progress.letters[keyOf(word)] = "found";
    this.anchor = null;
    this.moveTo(line.end);
    return word;
  }

  /** @param {Scope} scope "grid" for every word, and otherwise the first that is still hidden */
  reveal(scope) {
    const left = this.words.filter((word) => !this.isFound(word));
    const shown = scope === "grid" ? left : left.slice(0, 1);
    for (const key of shown.map(keyOf)) {
      [this.progress.letters[key], this.progress.marks[key]] = ["found", "revealed"];
    }
    this.anchor = null;
    this.moveTo(shown.at(0)?.start ?? this.cursor);
    return { revealed: shown.length, thing: "word", unknown: 0 };
  }

  /** @param {Puzzle} puzzle a word that was found stays found */
  revise(puzzle) {
    this.anchor = null;
    this.adopt({ ...this.progress, puzzle });
    this.moveTo(this.cursor);
  }
}
