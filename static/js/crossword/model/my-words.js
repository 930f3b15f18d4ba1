/** The words that a setter has scored or banned, for all of their puzzles. No DOM. */

import { crosswordWords } from "../../shell/store/collections.js";
import { gridText } from "./grid.js";

export const BANNED = 0;

/**
 * Only these can be in a list.
 * @param {string} text
 */
export const isListable = (text) => /^[A-Z]{2,}$/.test(gridText(text));

/** @param {string} typed */
export const wordsIn = (typed) =>
  typed
    .split(/[\n,;]/)
    .map((word) => word.trim())
    .filter(isListable);

export class MyWords {
  #most;
  /** @type {() => Map<string, { text: string, score: number }>} by its letters */
  #all = crosswordWords.summary(
    () => new Map(),
    (all, { text, score }) => isListable(text) && all.set(gridText(text), { text, score }),
  );

  /** @param {number} most */
  constructor(most) {
    this.#most = most;
  }

  get count() {
    return this.#all().size;
  }

  /** From A to Z. */
  get all() {
    return [...this.#all()].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, it]) => it);
  }

  get banned() {
    return this.all.filter(({ score }) => score === BANNED).map(({ text }) => text);
  }

  get scores() {
    const scored = this.all.filter(({ score }) => score !== BANNED);
    return Object.fromEntries(scored.map(({ text, score }) => [text, score]));
  }

  /** As a word list, which this site and other programs can read. */
  get fileText() {
    return this.all.map(({ text, score }) => `${text};${score}\n`).join("");
  }

  /** @param {string} text */
  scoreOf(text) {
    return this.#all().get(gridText(text))?.score;
  }

  /** @param {string[]} texts */
  hasRoomFor(texts) {
    return new Set([...this.#all().keys(), ...texts.map(gridText)]).size <= this.#most;
  }

  /**
   * @param {string[]} texts
   * @param {number | undefined} score with none, they go back to their lists' scores
   * @returns {() => void} undoes it
   */
  set(texts, score) {
    const before = texts.map((text) => ({ text, ...this.#all().get(gridText(text)) }));
    for (const text of texts) put({ text: tidied(text), score });
    return () => before.forEach(put);
  }

  /**
   * Take over the bans that a draft used to keep for itself, and say how many were new.
   * @param {{ banned: string }} settings
   */
  adopt(settings) {
    const texts = wordsIn(settings.banned).filter((text) => this.scoreOf(text) === undefined);
    if (!this.hasRoomFor(texts)) return 0;
    this.set(texts, BANNED);
    if (crosswordWords.isKept) settings.banned = "";
    return texts.length;
  }
}

/** @param {{ text: string, score?: number }} word */
function put({ text, score }) {
  if (score === undefined) crosswordWords.remove(gridText(text));
  else crosswordWords.set({ text, score }, gridText(text));
}

/** @param {string} text as a list would write it, with only its letters and breaks */
const tidied = (text) => text.replace(/[^ -]+/g, gridText).toLowerCase();
