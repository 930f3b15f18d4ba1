/** Word breaks. A draft keeps them by each answer's letters, so they go when the answer does. */

import { patternOf } from "../model/grid.js";

/**
 * @import { Draft } from "../model/drafts.js"
 * @import { Light } from "../model/grid.js"
 */

const MOST_CORRECTED = 2; // letters. With more changed, it is another answer

/** @param {string} text */
export const hasBreaks = (text) => /\S[ -]\S/.test(text);

/** Keeps a phrase's breaks while a slip in its letters is put right. */
export class Corrections {
  /** @type {Map<string, string>} by light, how it was spelt when it was last full */
  #spellings = new Map();
  /** @type {string[]} what this run of typing has been given breaks for */
  #carried = [];

  /**
   * Call this before a run of typing, and before a letter is erased.
   * @param {Draft} draft
   * @param {Light[]} lights
   */
  remember({ puzzle, phrases }, lights) {
    this.#carried = [];
    for (const light of lights) {
      const letters = patternOf(puzzle.cells, light);
      if (!letters.includes(".")) this.#spellings.set(`${light.id}`, phrases[letters] ?? letters);
    }
  }

  /**
   * @param {Draft} draft
   * @param {Light[]} lights
   */
  carry({ puzzle, phrases }, lights) {
    for (const passed of this.#carried.splice(0)) delete phrases[passed];
    for (const light of lights) {
      const letters = patternOf(puzzle.cells, light);
      const before = this.#spellings.get(`${light.id}`) ?? "";
      if (!hasBreaks(before) || letters.includes(".") || letters in phrases) continue;
      const left = [...letters];
      const after = [...before].map((old) => (" -'".includes(old) ? old : left.shift()));
      const changed = [...before].filter((old, at) => old !== after[at]).length;
      if (left.length || !after.at(-1) || changed > MOST_CORRECTED) continue;
      phrases[letters] = after.join("");
      this.#carried.push(letters);
    }
  }
}
