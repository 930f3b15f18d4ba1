/** The two places where a collection's entries can be. Nothing else touches browser storage. */

import { PackedRow, packOf, rowsOf } from "./packs.js";

/**
 * @import { Entry, Merge } from "./merges.js"
 * @import { Digest, Row } from "./packs.js"
 */

const PREFIX = "workings.";
const DATABASE = "workings";
const STORE = "entries"; // by [collection, key], or [collection, number] for a pack
const LEDGER = "ledger.v1";
const MOST_LOOSE_ROWS = 500;

/** For small things. An entry is under `workings.<name>.<key>`, and is there as soon as it is set. */
export class LocalBackend {
  #name;
  #storage;
  #merge;
  /**
   * What storage has refused, with the `savedAt` of what it would have replaced.
   * @type {Map<string, { entry: Entry | undefined, over: number | undefined }>}
   */
  #unsaved = new Map();

  /**
   * @param {string} name
   * @param {(key: string | null) => void} onChange by another tab. null means any key
   * @param {{ merge: Merge, isPerTab?: boolean }} declaration
   */
  constructor(name, onChange, { merge, isPerTab }) {
    this.#name = PREFIX + name;
    this.#merge = merge;
    this.#storage = () => (isPerTab ? sessionStorage : localStorage); // even to name one can throw
    globalThis.addEventListener?.("storage", ({ key }) => {
      if (key === null) onChange(null);
      else if (this.#holds(key)) onChange(this.#keyOf(key));
    });
  }

  get isKept() {
    return this.#unsaved.size === 0;
  }

  async load() {
    return true;
  }

  /** Try again whatever was refused. */
  async flush() {
    for (const key of [...this.#unsaved.keys()]) this.#write(key, this.get(key));
  }

  keys() {
    [...this.#unsaved.keys()].forEach((key) => this.#catchUp(key));
    const stored = attempt(() => Object.keys(this.#storage())) ?? [];
    const ours = stored.filter((each) => this.#holds(each)).map((each) => this.#keyOf(each));
    return [...new Set([...ours, ...this.#unsaved.keys()])];
  }

  /** @param {string} key */
  get(key) {
    this.#catchUp(key);
    const unsaved = this.#unsaved.get(key);
    return unsaved ? structuredClone(unsaved.entry) : this.#stored(key);
  }

  /** @param {string} key */
  savedAt(key) {
    return this.get(key)?.savedAt;
  }

  /**
   * @param {string} key
   * @param {Entry | undefined} entry
   */
  put(key, entry) {
    this.#write(key, entry);
    if (!this.#unsaved.has(key)) void this.flush(); // there may be room now
  }

  /**
   * If another tab has saved what this one couldn't, the two are merged.
   * @param {string} key
   */
  #catchUp(key) {
    const unsaved = this.#unsaved.get(key);
    const theirs = unsaved && this.#stored(key);
    if (!unsaved || !theirs || theirs.savedAt === unsaved.over) return;
    this.#unsaved.delete(key);
    // Theirs came later, even if the clock hasn't moved.
    theirs.savedAt = Math.max(theirs.savedAt, (unsaved.entry?.savedAt ?? 0) + 1);
    const ours = new Map(unsaved.entry && [[key, unsaved.entry]]);
    for (const [place, entry] of this.#merge(ours, new Map([[key, theirs]]))) {
      this.#write(place, entry);
    }
  }

  /**
   * @param {string} key
   * @returns {Entry | undefined}
   */
  #stored(key) {
    const stored = readJson(this.#placeOf(key), this.#storage);
    return stored && { ...stored, savedAt: Number(stored.savedAt) || 0 };
  }

  /**
   * @param {string} key
   * @param {Entry | undefined} entry
   */
  #write(key, entry) {
    try {
      if (entry) this.#storage().setItem(this.#placeOf(key), JSON.stringify(entry));
      else this.#storage().removeItem(this.#placeOf(key));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, { entry: structuredClone(entry), over: this.#stored(key)?.savedAt });
    }
  }

  #placeOf = (/** @type {string} */ key) => (key ? `${this.#name}.${key}` : this.#name);
  #keyOf = (/** @type {string} */ place) => place.slice(this.#name.length + 1);
  #holds = (/** @type {string} */ place) => `${place}.`.startsWith(`${this.#name}.`);
}

/**
 * For what would overflow localStorage. It is read from a copy in memory, once that is loaded.
 *
 * A log's rows are gathered into packs as they build up. A later pack overrides an earlier one, and
 * a loose row overrides both.
 */
export class IndexedBackend {
  #name;
  #onChange;
  #digest;
  /** @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Map<string, Entry | undefined>} */
  #unwritten = new Map();
  #hasFailed = false;
  #writing = Promise.resolve();
  /** @type {BroadcastChannel | undefined} */
  #otherTabs;

  /**
   * @param {string} name
   * @param {(key: string | null) => void} onChange by another tab, or to `isKept`
   * @param {Digest} [digest] makes it a log
   */
  constructor(name, onChange, digest) {
    this.#name = name;
    this.#onChange = onChange;
    this.#digest = digest;
  }

  get isKept() {
    return !this.#hasFailed;
  }

  /** Resolves to whether it could be read. */
  async load() {
    try {
      const db = await database();
      this.#otherTabs ??= new BroadcastChannel(PREFIX + this.#name);
      this.#otherTabs.onmessage = ({ data: batch }) => {
        this.#takeIfLater(batch);
        this.#onChange(batch.length === 1 ? batch[0].key : null);
      };
      await this.#read(db);
      return true;
    } catch {
      return false;
    }
  }

  /** Resolves when all that has been put is on disk, or has failed. */
  flush() {
    return (this.#writing = this.#writing.then(() => this.#write()));
  }

  keys() {
    return [...this.#rows.keys()];
  }

  /** @param {(key: string, digest: any) => void} use */
  forEachDigest(use) {
    this.#rows.forEach((row) => {
      const digest = row instanceof PackedRow ? row.digest : row.entry && this.#digest?.(row.entry);
      if (digest) use(row.key, digest);
    });
  }

  /** @param {string} key */
  get(key) {
    return this.#rows.get(key)?.entry;
  }

  /** @param {string} key */
  savedAt(key) {
    const row = this.#rows.get(key);
    return row instanceof PackedRow ? (row.savedAt ?? undefined) : row?.entry?.savedAt;
  }

  /**
   * @param {string} key
   * @param {Entry | undefined} entry
   */
  put(key, entry) {
    this.#rows.set(key, { key, entry });
    this.#unwritten.set(key, entry);
    void this.flush();
  }

  /** @param {IDBDatabase} db */
  async #read(db) {
    /** @type {Map<string, Row>} */
    const rows = new Map();
    const take = (/** @type {Row} */ row) => rows.set(row.key, row);
    const loose = await inStore(db, STORE, "readonly", (store) => {
      // A request for each pack, so that one is opened while the next is on its way.
      const keys = store.getAllKeys(this.#packs);
      keys.onsuccess = () => {
        for (const pack of keys.result.map((key) => store.get(key))) {
          pack.onsuccess = () => rowsOf(pack.result).forEach(take);
        }
      };
      return store.getAll(this.#looseRows);
    });
    loose.forEach(take);
    const putMeanwhile = [...this.#rows.values()];
    this.#rows = rows;
    this.#takeIfLater(putMeanwhile);
  }

  get #packs() {
    return IDBKeyRange.bound([this.#name, 0], [this.#name, Infinity]);
  }

  get #looseRows() {
    return IDBKeyRange.bound([this.#name, ""], [this.#name, []]);
  }

  /** @param {Row[]} rows */
  #takeIfLater(rows) {
    for (const row of rows) {
      const held = this.get(row.key);
      if (!row.entry || row.entry.savedAt >= (held?.savedAt ?? 0)) this.#rows.set(row.key, row);
    }
  }

  async #write() {
    const [batch, hadFailed] = [[...this.#unwritten], this.#hasFailed];
    if (!batch.length) return;
    try {
      await inStore(await database(), STORE, "readwrite", (store) => {
        for (const [key, entry] of batch) {
          // In a log, an empty row hides whatever a pack has under its key.
          if (entry || this.#digest) store.put({ key, entry }, [this.#name, key]);
          else store.delete([this.#name, key]);
        }
        return this.#packIfDue(store);
      });
      for (const [key, entry] of batch) {
        if (this.#unwritten.get(key) === entry) this.#unwritten.delete(key);
      }
      this.#hasFailed = false;
      this.#otherTabs?.postMessage(batch.map(([key, entry]) => ({ key, entry })));
    } catch {
      this.#hasFailed = true; // the next write tries these again
    }
    if (this.#hasFailed !== hadFailed) this.#onChange(null);
  }

  /**
   * It is all in one transaction, so neither another tab nor a crash can lose a row.
   * @param {IDBObjectStore} store
   */
  #packIfDue(store) {
    const loose = this.#looseRows;
    const counting = store.count(loose);
    counting.onsuccess = () => {
      const digest = this.#digest;
      if (!digest || counting.result < MOST_LOOSE_ROWS) return;
      const packs = store.count(this.#packs);
      const rows = store.getAll(loose);
      rows.onsuccess = () => {
        store.add(packOf(rows.result, digest), [this.#name, packs.result]);
        store.delete(loose);
      };
    };
    return counting;
  }
}

/** Where syncing keeps its ledger. It reads the disk each time, since any tab may have written. */
export const ledgerRecords = {
  /** @param {string} name */
  read: async (name) =>
    inStore(await database(), STORE, "readonly", (store) => store.get([LEDGER, name])),
  /** @param {[string, unknown][]} records */
  write: async (records) =>
    inStore(
      await database(),
      STORE,
      "readwrite",
      (store) => records.map(([name, record]) => store.put(record, [LEDGER, name]))[0],
    ),
};

/**
 * Something that an earlier release stored, to be brought into a collection.
 * @typedef {{ stored: any, forget: () => unknown }} Released
 */

/**
 * @param {string} name
 * @returns {Released}
 */
export const releasedItem = (name) => ({
  stored: readJson(PREFIX + name),
  forget: () => attempt(() => localStorage.removeItem(PREFIX + name)),
});

/**
 * @param {string} game
 * @returns {Promise<Released>}
 */
export async function releasedWordLists(game) {
  const old = await openDatabase("workings.word-lists", (opening) =>
    opening.transaction?.abort(),
  ).catch(() => null);
  return {
    stored: old && (await inStore(old, "lists", "readonly", (store) => store.get(game))),
    forget: () => old && inStore(old, "lists", "readwrite", (store) => store.delete(game)),
  };
}

let hasAsked = false;

/** Ask the browser not to erase our storage when its disk runs short. Some ask the player. */
export function askToPersist() {
  if (!hasAsked) globalThis.navigator?.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

function database() {
  opened ??= openDatabase(DATABASE, ({ result }) => result.createObjectStore(STORE)).then((db) => {
    db.onclose = () => (opened = undefined); // as when the player clears the site's data
    return db;
  });
  opened.catch(() => (opened = undefined));
  return opened;
}

/**
 * @param {string} name
 * @param {(opening: IDBOpenDBRequest) => unknown} ifMissing
 * @returns {Promise<IDBDatabase>}
 */
const openDatabase = (name, ifMissing) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => ifMissing(opening);
    opening.onerror = (event) => {
      event.preventDefault();
      reject(opening.error);
    };
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });

/**
 * @template T
 * @param {IDBDatabase} db
 * @param {string} store
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T>}
 */
const inStore = (db, store, mode, act) =>
  new Promise((resolve, reject) => {
    const transaction = db.transaction(store, mode);
    const request = act(transaction.objectStore(store));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });

/** @param {string} place */
function readJson(place, storage = () => localStorage) {
  const stored = attempt(() => JSON.parse(storage().getItem(place) ?? "null"));
  return stored?.constructor === Object ? stored : undefined;
}

/**
 * Storage may be blocked, or hold anything.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
