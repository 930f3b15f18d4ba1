/** Where a clue's definitions are. A clue keeps their words, so they outlast edits to the rest. */

/**
 * @import { Clue } from "./puzzle.js"
 * @typedef {[start: number, end: number]} Span of a clue's text
 */

const LETTER = /[\p{L}\p{N}]/u;

/**
 * In order, and without those whose words have gone. A definition is usually at one end.
 * @param {Clue} clue
 */
export function definitionSpans({ text = "", definitions = [] }) {
  /** @type {Span[]} */
  const spans = [];
  for (const words of definitions.filter(Boolean)) {
    const free = occurrences(words, text).filter((span) => !spans.some(overlapping(span)));
    const isAtAnEnd = (/** @type {Span} */ [start, end]) =>
      !LETTER.test(text.slice(0, start)) || !LETTER.test(text.slice(end));
    if (free.length) spans.push(free.find(isAtAnEnd) ?? free[0]);
  }
  return spans.sort(([one], [other]) => one - other);
}

/** @param {Span} span */
export const overlapping =
  ([start, end]) =>
  (/** @type {Span} */ other) =>
    other[0] < end && start < other[1];

/**
 * As whole words.
 * @param {string} words
 * @param {string} text
 */
function occurrences(words, text) {
  /** @type {Span[]} */
  const found = [];
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
    const end = at + words.length;
    if (!LETTER.test(text.charAt(at - 1) + text.charAt(end))) found.push([at, end]);
  }
  return found;
}
