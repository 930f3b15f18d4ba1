/**
 * How two copies of a collection become one. Each merge is commutative and idempotent, so the same
 * one serves for two tabs, a backup, or another device.
 */

import { fingerprintOf } from "./fingerprint.js";

/**
 * An entry that has been removed stays as a tombstone, so that an older copy can't bring it back.
 * @typedef {{ savedAt: number, isRemoved?: true } & Record<string, unknown>} Entry
 * @typedef {Map<string, Entry>} Copy by key
 * @typedef {((one: Copy, other: Copy) => Copy) & { workOf?: (entry: Entry) => string }} Merge
 */

/**
 * Every key of both, each with its later edit. For one key that is a setting; for many, a union.
 * @type {Merge}
 */
export const laterWins = (one, other) => latestOf([...one, ...other]);

/**
 * Where two edits differ, the later keeps the key, and the earlier goes under a key of its own.
 * @param {(entry: any) => unknown} work the part of an entry that it would hurt to lose
 * @returns {Merge}
 */
export const keepBoth = (work) => {
  const workOf = (/** @type {Entry} */ entry) => canonical(work(entry));
  /**
   * @param {[string, Entry][]} edits
   * @returns {Copy}
   */
  function settle(edits) {
    const latest = latestOf(edits);
    const moved = edits.map(([key, entry]) => {
      const winner = latest.get(key) ?? entry;
      const isAmbiguous = winner !== entry && !winner.isRemoved && !entry.isRemoved;
      const wouldBeLost = isAmbiguous && workOf(winner) !== workOf(entry);
      return wouldBeLost ? `${key}~${fingerprintOf(workOf(entry))}` : key;
    });
    if (moved.every((key, at) => key === edits[at][0])) return latest;
    return settle(moved.map((key, at) => [key, edits[at][1]]));
  }
  /** @type {Merge} */
  const merge = (one, other) => settle([...one, ...other]);
  return Object.assign(merge, { workOf });
};

/**
 * For entries that hold a set, which only grows.
 * @param {string} field a list of strings
 * @returns {Merge}
 */
export const unionOf = (field) => (one, other) => {
  const merged = laterWins(one, other);
  for (const [key, entry] of merged) {
    const items = [one, other].flatMap((copy) => copy.get(key)?.[field] ?? []);
    merged.set(key, { ...entry, [field]: [...new Set(items)].sort() });
  }
  return merged;
};

/**
 * The key that `keepBoth` moved an entry from, or the key itself.
 * @param {string} key
 */
export const originalKey = (key) => key.replace(/~.*/, "");

/** @param {[string, Entry][]} edits */
function latestOf(edits) {
  /** @type {Copy} */
  const latest = new Map();
  for (const [key, entry] of edits) {
    const held = latest.get(key);
    if (!held || isLater(entry, held)) latest.set(key, entry);
  }
  return latest;
}

/**
 * A tie is broken by content, so that both sides choose the same.
 * @param {Entry} one
 * @param {Entry} other
 */
const isLater = (one, other) =>
  one.savedAt === other.savedAt ? canonical(one) > canonical(other) : one.savedAt > other.savedAt;

/**
 * JSON that doesn't depend on the order of fields.
 * @param {unknown} value
 */
export const canonical = (value) =>
  JSON.stringify(value ?? null, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
