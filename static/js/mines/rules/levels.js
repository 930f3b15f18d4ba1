/** Sizes of board: the standard ones, and the player's own. */

import { counted, figure, quote } from "../../shell/format.js";

/**
 * @import { Level } from "./game.js"
 * @typedef {object} Rules what the server says of the game
 * @property {(Level & { name: string, title: string })[]} levels
 * @property {{ title: string, idea: string, total: number, rows: string[] }[]} lessons
 * @property {Level} daily
 * @property {number} timesKept in each of the site's tables
 * @property {number} longestSide
 * @property {number} largestFile
 * @property {number} longestPosition that can be pasted, in characters
 * @property {number} mostMoves in a replay's link
 * @property {number} penaltySeconds for a mine in a race
 */

/**
 * Such as "30x16x99".
 * @param {Level} level
 */
export const sizeOf = ({ width, height, total }) => `${width}x${height}x${total}`;

/**
 * Such as "30 × 16, 99 mines".
 * @param {string} size
 */
export function describeSize(size) {
  const [width, height, total] = size.split("x").map(Number);
  return `${width} × ${height}, ${counted(total, "mine")}`;
}

/**
 * @param {Level} level
 * @param {Rules} rules
 */
export const standardLevel = (level, rules) =>
  rules.levels.find((each) => sizeOf(each) === sizeOf(level));

/**
 * @param {Level & { day?: string }} level
 * @param {Rules} rules
 */
export const titleOf = (level, rules) =>
  level.day ? "Daily" : (standardLevel(level, rules)?.title ?? `${level.width}×${level.height}`);

/**
 * A level from its name or its size. It throws if there can be no such board.
 * @param {string} text
 * @param {Rules} rules
 * @returns {Level}
 */
export function readLevel(text, rules) {
  const name = text.trim().toLowerCase();
  const standard = rules.levels.find((level) => level.name === name);
  if (standard) return standard;
  const [width, height, total, ...rest] = name.split(/\s*[x×/]\s*/);
  if (total === undefined || rest.length) {
    const names = rules.levels.map((level) => level.name).join(", ");
    throw new Error(`There is no level ${quote(text)}. Try ${names}, or a size such as 20x20x70.`);
  }
  return customLevel(width, height, total, rules);
}

/**
 * @param {string} width
 * @param {string} height
 * @param {string} total
 * @param {Rules} rules
 * @returns {Level}
 */
export function customLevel(width, height, total, rules) {
  const size = {
    width: readWhole(width, "The width", 1, rules.longestSide),
    height: readWhole(height, "The height", 1, rules.longestSide),
  };
  const most = size.width * size.height - 1;
  return { ...size, total: readWhole(total, "The number of mines", 0, most) };
}

/**
 * @param {string} text
 * @param {string} name
 * @param {number} least
 * @param {number} most
 */
export function readWhole(text, name, least, most) {
  const digits = text.normalize("NFKC").trim();
  const whole = /^\d+([, ]\d{3})*$/.test(digits) ? Number(digits.replace(/\D/g, "")) : NaN;
  if (whole >= least && whole <= most) return whole;
  const given = digits ? `, not ${quote(digits)}` : "";
  throw new Error(`${name} must be a whole number from ${least} to ${figure(most)}${given}.`);
}
