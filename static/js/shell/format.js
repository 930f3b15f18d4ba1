/** Figures and text, as a British reader expects them. */

const FIGURES = new Intl.NumberFormat("en-GB");
const LONGEST_QUOTE = 24;
const ORDINALS = new Intl.PluralRules("en-GB", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} count */
export const figure = (count) => FIGURES.format(count);

/** @param {number} place */
export const ordinal = (place) => `${place}${ENDINGS[ORDINALS.select(place)]}`;

/**
 * "1 way" or "2,000 ways".
 * @param {number} count
 * @param {string} thing
 */
export const counted = (count, thing) => `${figure(count)} ${thing}${count === 1 ? "" : "s"}`;

/**
 * A chance to a tenth of a per cent, which never looks certain unless it is.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  return `${Math.min(Math.max(Number((100 * chance).toFixed(1)), 0.1), 99.9)}%`;
}

/** @param {number} seconds */
export function duration(seconds) {
  const milliseconds = seconds * 1000;
  if (milliseconds >= 999.5) return `${seconds.toFixed(1)} s`;
  return `${milliseconds.toFixed(milliseconds < 1 ? 2 : milliseconds < 10 ? 1 : 0)} ms`;
}

/**
 * "4:07", or "1:04:07".
 * @param {number} ms
 */
export function clock(ms) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ count) => String(Math.floor(count) % 60).padStart(2, "0");
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * What a player gave, cut short enough for a message.
 * @param {string} text
 */
export const quote = (text) =>
  `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
