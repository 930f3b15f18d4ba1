/** What becomes of one entry when the site's copy has a new version of it. */

import { fingerprintOf } from "../store/fingerprint.js";
import { canonical, laterWins } from "../store/merges.js";

/**
 * @import { Collection } from "../store/collection.js"
 * @import { Copy, Entry } from "../store/merges.js"
 * @import { Mark } from "./ledger.js"
 * @typedef {object} Outcome
 * @property {Copy} entries to store
 * @property {Entry} [displaced] work for which the collection has no second place
 */

/** @param {Entry} entry */
const contentOf = (entry) => canonical({ ...entry, savedAt: 0 });

/**
 * @param {Collection<any>} collection
 * @param {Entry} entry
 */
function workOf({ declared: { merge } }, entry) {
  return fingerprintOf(merge.workOf && !entry.isRemoved ? merge.workOf(entry) : contentOf(entry));
}

/**
 * A log is too long to fingerprint, and nothing saves its entries again unchanged.
 * @param {Collection<any>} collection
 * @param {Entry} entry
 * @returns {Mark}
 */
export const markOf = (collection, entry) => ({
  savedAt: entry.savedAt,
  ...(entry.isRemoved && { isRemoved: true }),
  ...(!collection.declared.digest && { work: workOf(collection, entry) }),
});

/**
 * @param {Collection<any>} collection
 * @param {string} key
 * @param {Entry} theirs
 * @param {number} theirAgeMs
 * @param {Mark | undefined} agreed
 * @returns {Outcome}
 */
export function reconcile(collection, key, theirs, theirAgeMs, agreed) {
  // Times alone won't do: two devices can each stamp an edit just after the same version.
  if (canonical(markOf(collection, theirs)) === canonical(agreed)) return { entries: new Map() };
  const ours = collection.entry(key);
  if (!ours) return { entries: new Map([[key, theirs]]) };

  const savedAt = Math.max(ours.savedAt, theirs.savedAt) + 1;
  /**
   * Whatever is chosen must count as later, in other tabs and on other devices.
   * @param {Entry} chosen
   * @returns {[string, Entry]}
   */
  function place(chosen) {
    const isTheirs =
      contentOf(chosen) === contentOf(theirs) && theirs.savedAt > (ours?.savedAt ?? 0);
    return [key, isTheirs ? theirs : { ...chosen, savedAt }];
  }

  if (canonical(ours) === canonical(theirs)) return { entries: new Map() };
  const plain = plainChoice(collection, ours, theirs, agreed);
  if (plain) return { entries: new Map([place(plain)]) };

  const isOursLater = Date.now() - ours.savedAt < theirAgeMs;
  const [later, earlier] = isOursLater ? [ours, theirs] : [theirs, ours];
  const { merge, isWork } = collection.declared;
  const merged = merge(new Map([[key, { ...later, savedAt }]]), new Map([[key, earlier]]));
  const entries = new Map(
    [...merged].map(([at, entry]) => (at === key ? place(entry) : beside(collection, at, entry))),
  );
  return { entries, ...(isWork && merge === laterWins && { displaced: earlier }) };
}

/**
 * The one to keep, unless both have work that the other lacks.
 * @param {Collection<any>} collection
 * @param {Entry} ours
 * @param {Entry} theirs
 * @param {Mark | undefined} agreed
 */
function plainChoice(collection, ours, theirs, agreed) {
  if (ours.savedAt === agreed?.savedAt || contentOf(ours) === contentOf(theirs)) return theirs;
  /** @type {((entry: Entry) => boolean)[]} */
  const tests = [
    (entry) => workOf(collection, entry) !== agreed?.work, // merely opening something can save it
    (entry) => !entry.isRemoved, // an edit outlives a removal that didn't know of it
    (entry) => collection.isBegun(entry),
  ];
  const decides = tests.find((test) => test(ours) !== test(theirs));
  return decides && (decides(ours) ? ours : theirs);
}

/**
 * A place for the earlier of two versions, where it replaces no other work.
 * @param {Collection<any>} collection
 * @param {string} key
 * @param {Entry} entry
 * @returns {[string, Entry]}
 */
function beside(collection, key, entry) {
  const held = collection.entry(key);
  if (!held) return [key, entry];
  if (held.isRemoved)
    return [key, { ...entry, savedAt: Math.max(entry.savedAt, held.savedAt + 1) }];
  const isSame = workOf(collection, held) === workOf(collection, entry);
  return isSame ? [key, held] : beside(collection, `${key}~`, entry);
}
