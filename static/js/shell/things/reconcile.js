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
 * @param {Collection<any>} collection
 * @param {Entry} entry
 */
const detailsOf = ({ declared: { details } }, entry) =>
  details && !entry.isRemoved
    ? Object.fromEntries(details.map((field) => [field, entry[field]]))
    : undefined;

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
  ...(collection.declared.details && { details: detailsOf(collection, entry) }),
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
  if (isSame(markOf(collection, theirs), agreed)) return { entries: new Map() };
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

  if (isSame(ours, theirs)) return { entries: new Map() };
  const isOnlyTheirs = ours.savedAt === agreed?.savedAt || contentOf(ours) === contentOf(theirs);
  if (isOnlyTheirs) return { entries: new Map([place(theirs)]) };

  const [ourWay, theirWay] = [collection.howFar(ours), collection.howFar(theirs)];
  const isOursAhead =
    ourWay === theirWay ? Date.now() - ours.savedAt < theirAgeMs : ourWay > theirWay;
  const [ahead, behind] = isOursAhead ? [ours, theirs] : [theirs, ours];
  const [first, second] = [ahead, behind].map((entry) => detailsOf(collection, entry));
  const details = first && second && blend(agreed?.details, first, second);
  const plain = plainChoice(collection, ahead, behind, agreed);
  if (plain) return { entries: new Map([place({ ...plain, ...details })]) };

  const { merge, isWork } = collection.declared;
  const merged = merge(new Map([[key, { ...ahead, savedAt }]]), new Map([[key, behind]]));
  const shared = merged.size === 1 && details; // two versions each keep their own
  const entries = new Map(
    [...merged].map(([at, entry]) =>
      at === key ? place({ ...entry, ...shared }) : beside(collection, at, entry),
    ),
  );
  return { entries, ...(isWork && merge === laterWins && { displaced: behind }) };
}

/**
 * The one to keep, unless both have work that the other lacks.
 * @param {Collection<any>} collection
 * @param {Entry} one
 * @param {Entry} other
 * @param {Mark | undefined} agreed
 */
function plainChoice(collection, one, other, agreed) {
  const hasNewWork = (/** @type {Entry} */ entry) => workOf(collection, entry) !== agreed?.work;
  /** @type {((entry: Entry) => boolean)[]} */
  const tests = [
    // Merely opening something can save it.
    (entry) => hasNewWork(entry) || !isSame(detailsOf(collection, entry), agreed?.details),
    (entry) => !entry.isRemoved, // an edit outlives a removal that didn't know of it
    hasNewWork,
    (entry) => collection.isBegun(entry),
  ];
  const decides = tests.find((test) => test(one) !== test(other));
  return decides && (decides(one) ? one : other);
}

/**
 * Every change that either has made to what was agreed. Where both made one, the first's stands.
 * @type {(agreed: any, first: any, second: any) => any}
 */
function blend(agreed, first, second) {
  if (isSame(first, agreed)) return second;
  if (first?.constructor !== Object || second?.constructor !== Object) return first;
  const parts = Object.keys({ ...first, ...second }).map((name) => [
    name,
    blend(agreed?.[name], first[name], second[name]),
  ]);
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => canonical(one) === canonical(other);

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
  const isHeld = workOf(collection, held) === workOf(collection, entry);
  return isHeld ? [key, held] : beside(collection, `${key}~`, entry);
}
