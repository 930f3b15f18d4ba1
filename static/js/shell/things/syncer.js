/** When to sync, and how the site's copy stands. */

import { ledgerRecords } from "../store/backends.js";
import { watchEdits } from "../store/collection.js";
import { COLLECTIONS, syncState } from "../store/collections.js";
import { byId } from "../ui/dom.js";
import { Exchange } from "./exchange.js";
import { Ledger, Overtaken } from "./ledger.js";
import { ask, deviceLabel, ThingsError } from "./requests.js";

/** @import { Connection } from "../net/connection.js" */

const AFTER_EDIT_MS = 800;
const LEAST_GAP_MS = 3000;
const LISTENING_MS = 20_000; // while another device shares the copy
const SLOWEST_RETRY_MS = 300_000;
const NO_COOKIES = "This browser refuses the site’s cookie.";
const NO_STORAGE = "This browser’s storage is full or blocked.";

const SYNCED = COLLECTIONS.filter(({ declared }) => !declared.staysLocal);

/** Fires "change" after each sync. */
export class Syncer extends EventTarget {
  /** How many share the copy: 0 if there is none, or until the site has answered. */
  devices = 0;
  /** @type {string[]} for each thing that the copy can't take, why not */
  leftOut = [];
  /** Why the last sync failed, if it did. */
  problem = "";
  /** Whether the copy may have things that haven't come. */
  isBehind = false;

  #connection;
  #rules = JSON.parse(byId(document, "things").dataset.rules ?? "");
  #touched = new Set(SYNCED);
  /** @type {Map<string, string>} */
  #unfit = new Map();
  #latest = Promise.resolve();
  #timer = 0;
  #dueAt = Infinity;
  #notBefore = 0;
  #failures = 0;
  #refusesCookies = false;

  /** @param {Connection} connection */
  constructor(connection) {
    super();
    this.#connection = connection;
    watchEdits((collection) => {
      if (!SYNCED.includes(collection)) return;
      this.#touched.add(collection);
      this.#syncIn(AFTER_EDIT_MS);
    });
    const catchUp = () => {
      this.#touched = new Set(SYNCED); // another tab may have closed with changes unsent
      this.#unfit.clear(); // and another device may have made room
      this.#notBefore = 0;
      this.#syncIn(0);
    };
    connection.addEventListener("open", catchUp);
    addEventListener("focus", () => this.devices > 1 && this.#syncIn(0));
    document.addEventListener("visibilitychange", () => document.hidden || catchUp());
    // A phone may never wake a hidden page. Games save at the document, so this comes after them.
    addEventListener("visibilitychange", () => {
      if (document.hidden && this.#touched.size && connection.isOpen) void this.sync();
    });
    this.#syncIn(0);
  }

  get isOff() {
    return syncState.get().isOff;
  }

  /**
   * Sync now, after any that is under way. It never rejects: see `problem`.
   * @param {boolean} [isAskedFor] begin a copy even if it was turned off, or there is no work yet
   */
  sync(isAskedFor = false) {
    return (this.#latest = this.#latest.then(() => this.#sync(isAskedFor)));
  }

  /**
   * Share another device's copy. What is here joins it.
   * @param {string} code
   */
  async join(code) {
    await this.sync(); // the copy that it leaves may have things that this browser lacks
    if (this.isBehind) throw new Error(this.problem || "Another tab is busy. Please try again.");
    await ask("join", { code, label: deviceLabel() });
    await this.sync(true);
  }

  /**
   * Stop, once the site has done as it is asked.
   * @param {() => Promise<unknown>} request
   */
  async stopBy(request) {
    const { isOff } = this;
    syncState.update({ isOff: true }); // first, or another tab might begin a new copy
    try {
      await request();
    } catch (error) {
      syncState.update({ isOff });
      throw error;
    }
    await this.sync();
  }

  /** @param {number} ms */
  #syncIn(ms) {
    const dueAt = Math.max(performance.now() + ms, this.#notBefore);
    if (dueAt >= this.#dueAt) return;
    clearTimeout(this.#timer);
    this.#dueAt = dueAt;
    this.#timer = setTimeout(() => {
      this.#dueAt = Infinity;
      if (this.#connection.isOpen) void this.sync();
    }, dueAt - performance.now());
  }

  /** @param {boolean} isAskedFor */
  async #sync(isAskedFor) {
    clearTimeout(this.#timer);
    [this.#dueAt, this.#notBefore] = [Infinity, performance.now() + LEAST_GAP_MS];
    if (isAskedFor) syncState.update({ isOff: false });
    try {
      await this.#exchangeOrBegin(isAskedFor);
      [this.problem, this.#failures, this.isBehind] = ["", 0, false];
      if (this.devices > 1 && !document.hidden) this.#syncIn(LISTENING_MS);
    } catch (error) {
      this.#noteFailure(error);
    }
    document.body.classList.toggle("not-all-copied", this.leftOut.length > 0);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {unknown} error */
  #noteFailure(error) {
    this.#touched = new Set(SYNCED);
    this.isBehind = codeOf(error) !== "refused";
    if (error instanceof Overtaken) return this.#syncIn(LEAST_GAP_MS * (1 + Math.random()));
    this.problem = error instanceof ThingsError ? error.message : NO_STORAGE;
    const wait = Math.min(LEAST_GAP_MS * 2 ** this.#failures++, SLOWEST_RETRY_MS);
    clearTimeout(this.#timer);
    [this.#dueAt, this.#notBefore] = [Infinity, performance.now() + wait];
    this.#syncIn(0);
  }

  /** @param {boolean} isAskedFor */
  async #exchangeOrBegin(isAskedFor) {
    const lack = this.isOff ? "off" : await this.#exchange();
    if (!lack) return;
    [this.devices, this.leftOut] = [0, []];
    if (lack === "unlinked" && !isAskedFor) syncState.update({ isOff: true });
    if (this.isOff || !(isAskedFor || SYNCED.some((each) => each.hasWorkToSync))) return;
    if (isAskedFor || !this.#refusesCookies) await ask("begin", { label: deviceLabel() });
    this.#refusesCookies = !!(await this.#exchange());
    if (this.#refusesCookies) throw new ThingsError({ problem: NO_COOKIES, code: "refused" });
  }

  /** Resolves to why there is no copy to sync with, if there isn't. */
  async #exchange() {
    const loaded = await Promise.all(SYNCED.map((each) => each.load()));
    if (!loaded.every(Boolean)) throw new Error(NO_STORAGE);
    const site = {
      ...this.#rules,
      unfit: this.#unfit,
      sync: (/** @type {object} */ fields) => ask("sync", fields),
    };
    const exchange = new Exchange(site, await Ledger.open(ledgerRecords), SYNCED, [
      ...this.#touched,
    ]);
    this.#touched.clear();
    try {
      await exchange.run();
    } catch (error) {
      if (["no_copy", "unlinked"].includes(codeOf(error))) return codeOf(error);
      throw error;
    }
    [this.devices, this.leftOut] = [exchange.devices, exchange.leftOut];
    if (this.leftOut.length) this.#touched = new Set(SYNCED); // so that they are counted next time too
    return "";
  }
}

/** @param {unknown} error */
const codeOf = (error) => (error instanceof ThingsError ? error.code : "");
