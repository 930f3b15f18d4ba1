/**
 * One sync: take what the site's copy has that is new, merge it, and send what the copy lacks.
 * The site takes changes only from a browser that has seen all the rest, so it never merges.
 */

import { setAside } from "../store/collections.js";
import { fingerprintOf } from "../store/fingerprint.js";
import { canonical, laterWins } from "../store/merges.js";
import { Overtaken } from "./ledger.js";
import { markOf, reconcile } from "./reconcile.js";
import { ThingsError } from "./requests.js";

/**
 * @import { EntryChange, Synced, ThingsRequests } from "../net/protocol.js"
 * @import { Collection } from "../store/collection.js"
 * @import { Entry } from "../store/merges.js"
 * @import { Ledger, Mark, NewMark } from "./ledger.js"
 * @typedef {{ changes: EntryChange[], marks: NewMark[], isAll: boolean }} Batch
 * @typedef {object} Site
 * @property {(request: ThingsRequests["sync"]["request"]) => Promise<Synced>} sync
 * @property {number} mostBytes in a request
 * @property {number} mostChanges
 * @property {Map<string, string>} unfit why the site had no room for each version of an entry, or
 *   for more of a log. It outlasts a sync, so that the same isn't sent every few seconds
 */

const BATCH_BYTES = 128 * 1024; // so that a slow phone can send one in time
const ENVELOPE_BYTES = 1024;
const MOST_OVERTAKINGS = 5;
const MOST_UNHEARD = 3;
const TOO_LARGE = "Something is too large to copy.";

/** @type {Batch} */
const NOTHING = { changes: [], marks: [], isAll: false };

export class Exchange {
  /** How many devices share the copy. */
  devices = 0;
  /** @type {string[]} for each entry that can't be copied, why not */
  leftOut = [];

  #site;
  #ledger;
  #collections;
  #touched;

  /**
   * @param {Site} site
   * @param {Ledger} ledger
   * @param {Collection<any>[]} collections all that are synced, each loaded
   * @param {Collection<any>[]} touched those that may have changed since they were last sent
   */
  constructor(site, ledger, collections, touched) {
    this.#site = site;
    this.#ledger = ledger;
    this.#collections = new Map(collections.map((each) => [each.name, each]));
    this.#touched = new Set(touched);
  }

  async run() {
    const { head } = this.#ledger;
    const names = [...this.#collections.keys()];
    // An earlier release will have passed over the entries of a collection that it didn't know.
    const hasMissed = names.some((name) => !head.names.includes(name));
    Object.assign(head, { names, since: hasMissed ? 0 : head.since });
    let mustListen = hasMissed || head.unheard.length > 0;
    for (let overtakings = 0; overtakings < MOST_OVERTAKINGS;) {
      const batch = mustListen ? NOTHING : await this.#gather();
      if (this.devices && batch.isAll && !batch.changes.length) return;
      const { reply, isSaved, mayHaveMore } = await this.#sendWhatFits(batch);
      if (isSaved && batch.isAll && !mayHaveMore && !reply.changes.length && !reply.has_more)
        return;
      if (batch.changes.length && !isSaved && !mayHaveMore) overtakings++;
      mustListen = reply.has_more;
    }
    throw new Overtaken();
  }

  /** The next changes to send. A log's go last, so that they never hold up a draft. */
  async #gather() {
    /** @type {Batch} */
    const batch = { changes: [], marks: [], isAll: false };
    let bytes = 0;
    this.leftOut = [];
    const isLog = (/** @type {Collection<any>} */ each) => Number(!!each.declared.digest);
    for (const collection of [...this.#touched].sort((one, other) => isLog(one) - isLog(other))) {
      const marks = await this.#ledger.marksOf(collection.name);
      await checkIsKept(collection);
      const { edited, discarded, lost } = compare(collection, marks);
      if (lost.length) {
        await this.#ledger.mark(lost.map((key) => [collection.name, key, undefined]));
        this.#ledger.head.since = 0;
        return NOTHING;
      }
      for (const key of [...discarded, ...edited]) {
        const noRoom = this.#site.unfit.get(versionOf(collection, key));
        if (noRoom) {
          this.leftOut.push(noRoom);
          continue;
        }
        const entry = collection.entry(key);
        const change = changeOf(collection, key, entry);
        const size = new TextEncoder().encode(JSON.stringify(change)).length + 1;
        if (size > this.#site.mostBytes - ENVELOPE_BYTES) {
          this.leftOut.push(TOO_LARGE);
          continue;
        }
        const isFull = bytes + size > BATCH_BYTES || batch.changes.length >= this.#site.mostChanges;
        if (bytes && isFull) return batch;
        bytes += size;
        batch.changes.push(change);
        batch.marks.push([collection.name, key, entry && markOf(collection, entry)]);
      }
    }
    return { ...batch, isAll: true };
  }

  /** @param {Batch} batch */
  async #sendWhatFits({ changes, marks }) {
    const { unfit } = this.#site;
    try {
      const sent = await this.#send(changes, marks);
      const hasMadeRoom = sent.isSaved && unfit.size > 0 && marks.some(isRemoval);
      if (hasMadeRoom) unfit.clear();
      return { ...sent, mayHaveMore: hasMadeRoom };
    } catch (error) {
      if (!(error instanceof ThingsError && error.unfit.length)) throw error;
      for (const [name, key] of error.unfit.map((each) => JSON.parse(each))) {
        const collection = this.#collections.get(name);
        if (collection) unfit.set(versionOf(collection, key), error.message);
      }
      /** @type {(_: unknown, at: number) => boolean} */
      const fits = (_, at) => !error.unfit.includes(changes[at].name);
      const sent = await this.#send(changes.filter(fits), marks.filter(fits));
      return { ...sent, mayHaveMore: true };
    }
  }

  /**
   * @param {EntryChange[]} changes
   * @param {NewMark[]} marks
   */
  async #send(changes, marks) {
    const ledger = this.#ledger;
    const { copy, since, heard, unheard } = ledger.head;
    // The random part keeps two tabs' numbers apart.
    const [step] = crypto.getRandomValues(new Uint16Array(1));
    const batch = Math.max(heard, ...unheard.map((each) => each.batch)) + 1 + step;
    if (changes.length) {
      // If the answer is lost, this browser must not take its own edits for another's.
      ledger.head.unheard = [...unheard, { batch, marks }].slice(-MOST_UNHEARD);
      await ledger.save();
    }
    const reply = await this.#site.sync({
      copy,
      since,
      heard,
      ...(changes.length && { batch, changes }),
    });
    if (reply.is_afresh) {
      ledger.startAfresh(reply.copy);
      this.#touched = new Set(this.#collections.values());
    }
    const { head } = ledger;
    await ledger.mark(head.unheard.find((each) => each.batch === reply.batch)?.marks ?? []);
    if (reply.version !== since) head.unheard = []; // the site can no longer take any of them
    await this.#take(reply.changes);
    [head.since, head.heard, this.devices] = [reply.version, reply.batch, reply.devices];
    head.isRestored ||= !reply.has_more;
    await ledger.save();
    return { reply, isSaved: reply.batch === batch };
  }

  /** @param {EntryChange[]} changes */
  async #take(changes) {
    const news = changes.map((change) => ({ ...change, place: JSON.parse(change.name) }));
    for (const [name, collection] of this.#collections) {
      const theirs = news.filter(({ place }) => place[0] === name);
      if (!theirs.length) continue;
      const agreed = await this.#ledger.marksOf(name);
      this.#ledger.checkIsLatest();
      /** @type {NewMark[]} */
      const marks = [];
      collection.changeFromOutside((put) => {
        for (const { place, text, age_ms } of theirs) {
          const [key, entry] = [place[1], JSON.parse(text)];
          const { entries, displaced } = reconcile(collection, key, entry, age_ms, agreed.get(key));
          if (displaced) this.#setAside(name, key, displaced);
          entries.forEach((each, at) => put(at, each));
          marks.push([name, key, markOf(collection, entry)]);
        }
      });
      await checkIsKept(collection);
      await checkIsKept(setAside);
      await this.#ledger.mark(marks);
      this.#touched.add(collection);
    }
  }

  /**
   * @param {string} collection
   * @param {string} key
   * @param {Entry} entry
   */
  #setAside(collection, key, entry) {
    const id = fingerprintOf(canonical([collection, key, entry]));
    setAside.set({ collection, key, entry }, id);
    if (this.#collections.has(setAside.name)) this.#touched.add(setAside);
  }
}

/**
 * The keys that differ from the site's. Where both versions are worth keeping, as with drafts and
 * results, nothing is ever discarded. So what is missing there has been lost, and is fetched again.
 * @param {Collection<any>} collection
 * @param {Map<string, Mark>} marks
 */
function compare(collection, marks) {
  const times = collection.times();
  const edited = [...times].filter(
    ([key, savedAt]) => savedAt > (marks.get(key)?.savedAt ?? -Infinity),
  );
  const missing = [...marks.keys()].filter((key) => !times.has(key));
  const { merge, most, isLarge } = collection.declared;
  // One older than the site's is fetched again too. A log's only awaits another tab's news.
  const older = isLarge
    ? []
    : [...times].filter(([key, savedAt]) => savedAt < Number(marks.get(key)?.savedAt));
  const mayDiscard = merge === laterWins || most < Infinity;
  return {
    edited: edited.map(([key]) => key),
    discarded: mayDiscard ? missing : [],
    lost: [
      ...older.map(([key]) => key),
      ...missing.filter((key) => !mayDiscard && !marks.get(key)?.isRemoved),
    ],
  };
}

/**
 * @param {Collection<any>} collection
 * @param {string} key
 * @param {Entry | undefined} entry
 * @returns {EntryChange}
 */
const changeOf = ({ name, declared }, key, entry) => ({
  name: JSON.stringify([name, key]),
  text: entry ? JSON.stringify(entry) : "",
  age_ms: Math.round(Math.max(0, Date.now() - Math.max(0, entry?.savedAt ?? 0))),
  is_own: !!declared.isPerDevice,
});

/**
 * A log's entries are all much alike, so once one doesn't fit the rest wait too.
 * @param {Collection<any>} collection
 * @param {string} key
 */
const versionOf = (collection, key) =>
  collection.declared.digest
    ? collection.name
    : `${collection.name} ${key} ${collection.entry(key)?.savedAt}`;

/** @param {NewMark} newMark */
const isRemoval = ([, , mark]) => !mark || mark.isRemoved;

/**
 * The ledger must never get ahead of the disk.
 * @param {Collection<any>} collection
 */
async function checkIsKept(collection) {
  await collection.flush();
  if (!collection.isKept) throw new Error(`${collection.name} can’t be stored.`);
}
