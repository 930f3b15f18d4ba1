/**
 * What this browser and the site's copy last agreed on. It tells a change here from a
 * change there without comparing clocks.
 *
 * It is in IndexedDB, with its id and count of saves in localStorage. So if either store is erased
 * or loses a write, the two disagree, and syncing starts afresh. That can't lose anything.
 */

import { syncState } from "../store/collections.js";
import { newToken } from "../store/identity.js";

/**
 * @typedef {{ savedAt: number, work?: string, details?: object, isRemoved?: true }} Mark
 *   an entry as the site has it
 * @typedef {[collection: string, key: string, mark: Mark | undefined]} NewMark
 * @typedef {object} Records
 * @property {(name: string) => Promise<any>} read
 * @property {(records: [string, unknown][]) => Promise<unknown>} write all of them, or none
 */

/** Another tab is syncing, and has saved the ledger since this one read it. */
export class Overtaken extends Error {}

const newHead = () => ({
  id: newToken(),
  saves: 0,
  copy: "",
  since: 0,
  heard: 0,
  isRestored: false, // all that the copy had has come, at least once
  /** @type {string[]} the collections that `since` is true of */
  names: [],
  /** @type {{ batch: number, marks: NewMark[] }[]} sent, but with no word of what came of them */
  unheard: [],
});

export class Ledger {
  head = newHead();

  #records;
  #stamp = syncState.get();
  #savedHead = "";
  /** @type {Map<string, Map<string, Mark>>} */
  #marks = new Map();
  /** @type {Set<string>} */
  #changed = new Set();

  /** @param {Records} records */
  constructor(records) {
    this.#records = records;
  }

  /** @param {Records} records */
  static async open(records) {
    const head = await records.read("head");
    const ledger = new Ledger(records);
    if (head?.id === ledger.#stamp.ledger && head.saves <= ledger.#stamp.saves) ledger.head = head;
    ledger.#savedHead = JSON.stringify(ledger.head);
    return ledger;
  }

  /** @param {string} copy */
  startAfresh(copy) {
    this.head = { ...newHead(), copy, names: this.head.names };
    this.#marks.clear();
    this.#changed.clear();
  }

  /**
   * A collection's marks, by key.
   * @param {string} name
   */
  async marksOf(name) {
    let marks = this.#marks.get(name);
    if (!marks) {
      const stored = await this.#records.read(name);
      marks = stored?.id === this.head.id ? stored.marks : undefined;
      this.#marks.set(name, (marks ??= new Map()));
    }
    return marks;
  }

  /** @param {NewMark[]} newMarks */
  async mark(newMarks) {
    for (const [name, key, mark] of newMarks) {
      const marks = await this.marksOf(name);
      if (mark) marks.set(key, mark);
      else marks.delete(key);
      this.#changed.add(name);
    }
  }

  checkIsLatest() {
    const { ledger, saves } = syncState.get();
    if (ledger !== this.#stamp.ledger || saves !== this.#stamp.saves) throw new Overtaken();
  }

  /** Call it only once the collections are on disk. */
  async save() {
    if (!this.#changed.size && JSON.stringify(this.head) === this.#savedHead) return;
    this.checkIsLatest();
    const { id, isRestored } = this.head;
    this.head.saves = this.#stamp.saves + 1;
    syncState.update({ ledger: id, saves: this.head.saves, isRestored });
    if (!syncState.isKept) throw new Error("localStorage is full or blocked.");
    [this.#stamp, this.#savedHead] = [syncState.get(), JSON.stringify(this.head)];
    /** @type {[string, unknown][]} */
    const marks = [...this.#changed].map((name) => [name, { id, marks: this.#marks.get(name) }]);
    this.#changed.clear();
    await this.#records.write([["head", this.head], ...marks]);
  }
}
