/** A collection: values of one shape, each under a key. One that holds a single value uses "". */

import { askToPersist, IndexedBackend, LocalBackend } from "./backends.js";
import { canonical, laterWins } from "./merges.js";

/**
 * @import { Released } from "./backends.js"
 * @import { Copy, Entry, Merge } from "./merges.js"
 */

/**
 * @template Value
 * @typedef {object} Declaration
 * @property {string} name
 * @property {number} version
 * @property {Value} blank the shape. A field that is missing or of another type takes its value
 * @property {Merge} [merge] `laterWins` unless given
 * @property {number} [most] past this many, the longest unchanged is dropped
 * @property {boolean} [isLarge] it goes in IndexedDB, and must be loaded before it is read
 * @property {(value: Value) => unknown} [digest] makes a large one a log, of many small values that
 *   JSON can hold. It gives the part of each that can be read quickly
 * @property {boolean} [isPerTab] each tab has its own, which outlasts a reload and is not backed up
 * @property {boolean} [isPerDevice] the site's copy gives it back, but to no other device
 * @property {boolean} [staysLocal] the site's copy leaves it out. Whatever JSON can't hold must
 * @property {boolean} [isWork] a player would mind losing it, so the browser is asked to persist,
 *   and the site to keep a copy
 * @property {(value: Value) => unknown} [isBegun] for work that is saved as soon as it is opened
 * @property {(value: Value) => number} [howFar] if two devices have changed one, the further stays
 * @property {string[]} [details] fields that two devices can each change a part of, and lose neither
 * @property {string} [title] what a player calls one, if it is work that has only one place
 * @property {Upgrade[]} [upgrades] these also wait for `load`
 */

/**
 * @typedef {object} Upgrade from the format of an earlier release
 * @property {() => Released | Promise<Released>} from
 * @property {(stored: any) => [string, Entry][]} entries the same each time, as it may be repeated
 */

/**
 * @typedef {object} Restored
 * @property {number} added how many values
 * @property {(() => void)[]} clashes for work that there is room for only one of, such as a game in
 *   hand: each puts the backup's in place of the one that is here
 */

/** @template Value @typedef {Value & { savedAt: number }} Saved */

const TOMBSTONE_MS = 90 * 24 * 3600 * 1000;

const losingWork = new Set();
/** @type {(isLosing: boolean) => void} */
let onLosingWork = () => {};

/**
 * Hear when storage begins to refuse a player's work, and when it takes it again.
 * @param {typeof onLosingWork} listener
 */
export const watchForLostWork = (listener) => void (onLosingWork = listener);

/** @type {((collection: Collection<any>) => unknown)[]} */
const editListeners = [];

/**
 * Hear of every change that this tab makes, to any collection.
 * @param {(typeof editListeners)[number]} listener
 */
export const watchEdits = (listener) => void editListeners.push(listener);

/** @template {Record<string, unknown>} Value */
export class Collection {
  #backend;
  /** @type {Set<(key: string | null) => void>} */
  #listeners = new Set();
  /** @type {Promise<boolean> | undefined} */
  #loading;
  /** @type {Entry[]} under new keys, since the last change of any other sort */
  #added = [];

  /** @param {Declaration<Value>} declaration */
  constructor(declaration) {
    this.declared = { merge: laterWins, most: Infinity, upgrades: [], ...declaration };
    this.name = `${declaration.name}.v${declaration.version}`;
    const tell = (/** @type {string | null} */ key) => this.#tell(key);
    const { digest } = declaration;
    const ofEntry =
      digest && ((/** @type {Entry} */ each) => !each.isRemoved && digest(this.#shaped(each)));
    this.#backend = declaration.isLarge
      ? new IndexedBackend(this.name, tell, ofEntry)
      : new LocalBackend(this.name, tell, this.declared);
  }

  /** False if storage is blocked or full. What was set can still be read, until a reload. */
  get isKept() {
    return this.#backend.isKept;
  }

  /** Whether it has anything that is worth beginning a copy on the site for. */
  get hasWorkToSync() {
    if (!this.declared.isWork || this.declared.staysLocal) return false;
    return this.#backend.keys().some((key) => {
      const entry = this.#backend.get(key);
      return entry && !entry.isRemoved && this.isBegun(entry);
    });
  }

  /** @param {Entry} entry */
  isBegun(entry) {
    return !this.declared.isBegun || !!this.declared.isBegun(this.#shaped(entry));
  }

  /** @param {Entry} entry */
  howFar(entry) {
    return this.declared.howFar?.(this.#shaped(entry)) ?? 0;
  }

  /** Resolves when all that has been set is on disk, or has been refused. */
  flush() {
    return this.#backend.flush();
  }

  /** Resolves to false if the browser wouldn't give what it has. The next call tries again. */
  load() {
    return (this.#loading ??= this.#load());
  }

  /**
   * The value under a key, if there is one.
   * @returns {Saved<Value> | undefined}
   */
  find(key = "") {
    const entry = this.#backend.get(key);
    return entry && !entry.isRemoved ? this.#shaped(entry) : undefined;
  }

  /** The value under a key, or else a blank one. */
  get(key = "") {
    return this.find(key) ?? this.#shaped({ savedAt: 0 });
  }

  /**
   * The latest changed first.
   * @returns {[key: string, value: Saved<Value>][]}
   */
  all() {
    return [...this.copy()]
      .filter(([, entry]) => !entry.isRemoved)
      .sort(([, one], [, other]) => other.savedAt - one.savedAt)
      .map(([key, entry]) => [key, this.#shaped(entry)]);
  }

  /**
   * Something that is built up from all the values, in any order. A new value is just added to it,
   * so a long log costs nothing more at each game. Any other change builds it again.
   * @template Summary
   * @param {() => Summary} start
   * @param {(summary: Summary, value: Saved<Value>) => void} add
   * @returns {() => Summary}
   */
  summary(start, add) {
    /** @type {{ added: Entry[], count: number, summary: Summary } | undefined} */
    let built;
    return () => {
      const isCurrent = built?.added === this.#added;
      const news = isCurrent ? this.#added.slice(built?.count) : this.copy().values();
      const summary = built && isCurrent ? built.summary : start();
      for (const entry of news) if (!entry.isRemoved) add(summary, this.#shaped(entry));
      built = { added: this.#added, count: this.#added.length, summary };
      return summary;
    };
  }

  /**
   * Something that is worked out when it is first wanted, and again after any change.
   * @template Derived
   * @param {() => Derived} derive
   * @returns {() => Derived}
   */
  derived(derive) {
    /** @type {{ added: Entry[], count: number, value: Derived } | undefined} */
    let built;
    return () => {
      const [added, count] = [this.#added, this.#added.length];
      if (built?.added !== added || built.count !== count)
        built = { added, count, value: derive() };
      return built.value;
    };
  }

  /** @param {(key: string, digest: any) => void} use is called for each value of a log */
  forEachDigest(use) {
    if (this.#backend instanceof IndexedBackend) this.#backend.forEachDigest(use);
  }

  /**
   * Replace a value, whatever it was. For one that a page holds while it works, use `open`.
   * @param {Value} value
   */
  set(value, key = "") {
    const isNew = !this.find(key);
    this.#put(key, this.#stamped(value, key));
    if (this.declared.isWork) askToPersist();
    if (isNew && this.declared.most < Infinity) this.#trim();
  }

  /**
   * Change some fields of the latest value, whichever tab wrote it.
   * @param {Partial<Value> | ((latest: Value) => Partial<Value>)} change
   */
  update(change, key = "") {
    const latest = this.get(key);
    this.set({ ...latest, ...(typeof change === "function" ? change(latest) : change) }, key);
  }

  /** @returns {() => void} puts it back */
  remove(key = "") {
    const removed = this.find(key);
    if (removed) this.#put(key, this.#stamped({ isRemoved: true }, key));
    this.#trim();
    return () => removed && this.open(key, NaN).save(removed);
  }

  /** Drop a value that has no more use. It leaves no tombstone, so a backup may bring it back. */
  discard(key = "") {
    this.#put(key, undefined);
  }

  /**
   * A hold on a value that a page works on, and that another tab may change meanwhile.
   * @param {number} [seenAt] the `savedAt` of the value that the page has
   */
  open(key = "", seenAt = this.#savedAt(key)) {
    const isStale = () => this.#savedAt(key) !== seenAt;
    return {
      key,
      /** Whether another tab has changed or removed it since it was read or saved here. */
      isStale,
      read: () => {
        seenAt = this.#savedAt(key);
        return this.find(key);
      },
      /**
       * If it is stale, the two versions are merged.
       * @param {Value} value
       */
      save: (value) => {
        if (isStale()) this.#merge(new Map([[key, this.#stamped(value, key)]]));
        else this.set(value, key);
        seenAt = this.#savedAt(key);
      },
    };
  }

  /**
   * Hear of changes that come from another tab, a backup or another device.
   * @param {(key: string | null) => void} listener null means that any key may have changed
   * @param {AbortSignal} [signal]
   */
  subscribe(listener, signal) {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /**
   * Every entry as it is stored, tombstones too.
   * @returns {Copy}
   */
  copy() {
    const entries = new Map();
    for (const key of this.#backend.keys()) {
      const entry = this.#backend.get(key);
      if (entry) entries.set(key, entry);
    }
    return entries;
  }

  /**
   * One entry as it is stored, even a tombstone.
   * @param {string} key
   */
  entry(key) {
    return this.#backend.get(key);
  }

  /** Each entry's `savedAt`, by key. It is quick even for a log. */
  times() {
    /** @type {Map<string, number>} */
    const times = new Map();
    for (const key of this.#backend.keys()) {
      const savedAt = this.#backend.savedAt(key);
      if (savedAt !== undefined) times.set(key, savedAt);
    }
    return times;
  }

  /**
   * Store entries just as they are, and then tell the pages.
   * @param {(put: (key: string, entry: Entry) => void) => void} change
   */
  changeFromOutside(change) {
    change((key, entry) => this.#put(key, entry));
    this.#tell(null);
  }

  /**
   * Add what a backup has. What is here stays as it is, and what was removed here comes back.
   * @param {Copy} backup
   * @returns {Promise<Restored>}
   */
  async restore(backup) {
    await this.load();
    const ours = new Map([...this.copy()].filter(([, entry]) => !entry.isRemoved));
    const earlier = new Map(backup);
    for (const [key, entry] of backup) {
      const savedAt = Math.min(entry.savedAt, (ours.get(key)?.savedAt ?? Infinity) - 1);
      earlier.set(key, { ...entry, savedAt });
    }
    const merged = this.declared.merge(ours, earlier);
    for (const [key, entry] of merged) {
      if (entry === ours.get(key)) continue;
      this.#put(key, this.#backend.get(key) ? this.#stamped(entry, key) : entry);
    }
    await this.#backend.flush();
    this.#tell(null);
    const clashes = [...backup]
      .filter(([key, entry]) => this.#wouldDrop(entry, ours.get(key)))
      .map(([key, entry]) => () => {
        this.#put(key, this.#stamped(entry, key));
        this.#tell(key);
      });
    return { added: merged.size - ours.size, clashes };
  }

  /**
   * @param {Entry} theirs
   * @param {Entry | undefined} ours
   */
  #wouldDrop(theirs, ours) {
    const { isWork, isLarge, merge } = this.declared;
    if (!ours || !isWork || isLarge || merge !== laterWins) return false;
    return canonical({ ...theirs, savedAt: 0 }) !== canonical({ ...ours, savedAt: 0 });
  }

  async #load() {
    const isLoaded = await this.#backend.load();
    if (!isLoaded) this.#loading = undefined;
    this.#added = [];
    for (const { from, entries } of this.declared.upgrades) {
      const { stored, forget } = await from();
      if (!stored) continue;
      this.#merge(new Map(entries(stored)));
      await this.#backend.flush();
      if (this.isKept) await forget();
    }
    return isLoaded;
  }

  /**
   * @param {string} key
   * @param {Entry | undefined} entry
   */
  #put(key, entry) {
    if (entry && !this.#backend.get(key)) this.#added.push(entry);
    else this.#added = [];
    this.#backend.put(key, entry);
    this.#noteIfKept();
    for (const listener of editListeners) listener(this);
  }

  #noteIfKept() {
    const wasLosing = losingWork.size > 0;
    if (this.declared.isWork && !this.isKept) losingWork.add(this);
    else losingWork.delete(this);
    if (wasLosing !== losingWork.size > 0) onLosingWork(!wasLosing);
  }

  /** @param {Copy} other */
  #merge(other) {
    const ours = this.copy();
    for (const [key, entry] of this.declared.merge(ours, other)) {
      if (entry !== ours.get(key)) this.#put(key, entry);
    }
  }

  #trim() {
    const expired = [...this.copy()].filter(
      ([, entry]) => entry.isRemoved && entry.savedAt < Date.now() - TOMBSTONE_MS,
    );
    const extra = this.all().slice(this.declared.most);
    for (const [key] of [...expired, ...extra]) this.#put(key, undefined);
  }

  /** @param {string} key */
  #savedAt(key) {
    return this.#backend.savedAt(key) ?? 0;
  }

  /**
   * An edit is always later than what it replaces, whatever the clock says.
   * @param {object} value
   * @param {string} key
   * @returns {Entry}
   */
  #stamped(value, key) {
    return { ...value, savedAt: Math.max(Date.now(), this.#savedAt(key) + 1) };
  }

  /**
   * @param {Entry} entry
   * @returns {Saved<Value>}
   */
  #shaped(entry) {
    /** @type {any} */
    const value = { savedAt: entry.savedAt };
    for (const [name, blank] of Object.entries(this.declared.blank)) {
      const fits = blank === undefined || entry[name]?.constructor === blank?.constructor;
      value[name] = fits ? entry[name] : structuredClone(blank);
    }
    return value;
  }

  /** @param {string | null} key */
  #tell(key) {
    this.#noteIfKept();
    this.#added = [];
    for (const listener of [...this.#listeners]) listener(key);
  }
}
