import assert from "node:assert/strict";
import { test } from "node:test";

import { Collection } from "../../../static/js/shell/store/collection.js";
import {
  COLLECTIONS,
  crosswordDrafts,
  dailyGames,
  minesSettings,
  setAside,
  soloGame,
  solveProgress,
} from "../../../static/js/shell/store/collections.js";
import { keepBoth, unionOf } from "../../../static/js/shell/store/merges.js";
import { Exchange } from "../../../static/js/shell/things/exchange.js";
import { Ledger } from "../../../static/js/shell/things/ledger.js";
import { ThingsError } from "../../../static/js/shell/things/requests.js";
import { everySetAside } from "../../../static/js/shell/things/set-aside.js";
import { newStorage } from "../storage.js";

const declare = (name, blank, options) => new Collection({ name, version: 1, blank, ...options });
const drafts = declare(
  "drafts",
  { text: "", cursor: 0 },
  { isWork: true, merge: keepBoth((draft) => draft.text) },
);
const settings = declare("settings", { text: "" });
const seats = declare("seats", { text: "" }, { isPerDevice: true });
const lessons = declare("lessons", { solved: [] }, { merge: unionOf("solved") });
const ALL = [drafts, settings, seats, lessons, soloGame, solveProgress, setAside];
ALL.push(crosswordDrafts, dailyGames, minesSettings);

const HOUR = 3600_000;
let [time, skew] = [1e12, 0];
Date.now = () => time + skew;

/** The server's rules, as tests/web/test_things.py holds it to them. */
class Site {
  state = { rows: new Map(), version: 0, batches: new Map() };
  requests = [];
  mostRows = Infinity;
  #lastVersion = 0;

  sync(device, { copy, since, heard, batch, changes }) {
    this.requests.push(changes ?? []);
    const { state } = this;
    const is_afresh =
      copy !== "copy" || since > state.version || heard > (state.batches.get(device) ?? 0);
    if (is_afresh) since = 0;
    else if (changes && since === state.version) {
      const isNew = ({ is_own, name }) => !state.rows.has(`${is_own && device} ${name}`);
      const kept = [...state.rows.values()].filter(({ change }) => !/isRemoved/.test(change.text));
      const unfit = changes
        .filter(isNew)
        .slice(this.mostRows - kept.length)
        .map(({ name }) => name);
      if (unfit.length) throw new ThingsError({ problem: "Full.", code: "refused", unfit });
      for (const change of changes) {
        const place = `${change.is_own && device} ${change.name}`;
        state.rows.delete(place);
        since = state.version = ++this.#lastVersion;
        if (change.text)
          state.rows.set(place, { change, device, version: since, at: time - change.age_ms });
      }
      state.batches.set(device, batch);
    }
    const due = [...state.rows.values()].filter(
      (row) => row.version > since && (!row.change.is_own || row.device === device),
    );
    const has_more = due.length > 3;
    return {
      ...{ copy: "copy", batch: state.batches.get(device) ?? 0, devices: 2, is_afresh, has_more },
      version: has_more ? due[2].version : state.version,
      changes: due.slice(0, 3).map(({ change, at }) => ({ ...change, age_ms: time - at })),
    };
  }
}

class Device {
  static count = 0;
  id = ++Device.count;
  storage = newStorage();
  records = new Map();
  unfit = new Map();

  constructor(site, skew = 0) {
    Object.assign(this, { site, skew });
  }

  /** Runs something on this device, a second after the last thing. */
  does(act) {
    [globalThis.localStorage, skew, time] = [this.storage, this.skew, time + 1000];
    return act();
  }

  write(text, key = "a") {
    this.does(() => drafts.update({ text }, key));
  }

  get texts() {
    return this.does(() => drafts.all().map(([, { text }]) => text)).sort();
  }

  /** `failure` loses the "request" or the "answer" of the first batch. */
  async sync({ failure = "", collections = ALL } = {}) {
    const records = {
      read: async (name) => structuredClone(this.records.get(name)),
      write: async (all) =>
        all.forEach(([name, each]) => this.records.set(name, structuredClone(each))),
    };
    const lost = new Error("lost");
    const sync = async (request) => {
      if (request.changes && failure === "request") throw lost;
      const reply = this.site.sync(this.id, request);
      if (request.changes && failure === "answer") throw lost;
      return reply;
    };
    const ledger = await this.does(() => Ledger.open(records));
    const exchange = new Exchange(
      { sync, mostBytes: 5000, mostChanges: 4, unfit: this.unfit },
      ledger,
      collections,
      collections,
    );
    await exchange.run().catch((error) => assert.equal(error, lost));
    return exchange;
  }
}

async function settle(...devices) {
  for (const device of [...devices, ...devices, ...devices]) await device.sync();
}

/** Two devices that share a draft. The second's clock is a day fast. */
async function pair() {
  const site = new Site();
  const [one, other] = [new Device(site), new Device(site, 24 * HOUR)];
  one.write("first");
  await settle(one, other);
  return [one, other, site];
}

test("an edit replaces what it was made from, whatever the clocks say", async () => {
  const [one, other, site] = await pair();
  for (const [device, text] of [
    [other, "second"],
    [one, "third"],
  ]) {
    device.write(text);
    await settle(one, other);
    assert.deepEqual([one.texts, other.texts], [[text], [text]]);
  }
  site.requests = [];
  await one.sync();
  one.write("more", "b");
  await one.sync();
  assert.deepEqual(
    site.requests.map((changes) => changes.length),
    [0, 1],
  );
});

test("of two edits made apart both survive, and the truly later keeps the place", async () => {
  const [one, other] = await pair();
  for (const [device, text] of [
    [other, "earlier"],
    [one, "later"],
  ]) {
    device.write(text);
    device.does(() => settings.set({ text }));
    device.does(() => seats.set({ text }));
    device.does(() => lessons.set({ solved: [text] }));
  }
  await settle(one, other);
  for (const device of [one, other]) {
    assert.deepEqual(device.texts, ["earlier", "later"]);
    assert.deepEqual([drafts.get("a").text, settings.get().text], ["later", "later"]);
    assert.deepEqual(lessons.get().solved, ["earlier", "later"]);
    assert.equal(seats.get().text, device === one ? "later" : "earlier");
  }
});

test("merely opening a draft neither doubles it nor brings it back, but an edit outlives a removal", async () => {
  const [one, other] = await pair();
  for (const [act, texts] of [
    [() => one.write("second"), ["second"]],
    [() => one.does(() => drafts.remove("a")), []],
  ]) {
    act();
    other.does(() => drafts.update(({ cursor }) => ({ cursor: cursor + 1 }), "a"));
    await settle(other, one);
    assert.deepEqual([one.texts, other.texts], [texts, texts]);
  }
  one.write("again", "b");
  await settle(one, other);
  one.write("edited", "b");
  other.does(() => drafts.remove("b"));
  await settle(one, other);
  assert.deepEqual([one.texts, other.texts], [["edited"], ["edited"]]);
});

test("settings and word breaks changed on one device join whatever the other changed", async () => {
  const agreed = {
    puzzle: { title: "A" },
    settings: { minScore: 40, pace: 0 },
    phrases: { ATE: "AT E" },
  };
  const tuned = { settings: { minScore: 50, pace: 0 }, phrases: { ICEAGE: "ICE AGE" } };
  for (const isTunedLast of [false, true]) {
    for (const edit of [
      { puzzle: { title: "B" } },
      { settings: { minScore: 40, pace: 9 } },
      null,
    ]) {
      const [one, other] = await pair();
      one.does(() => (crosswordDrafts.update(agreed, "a"), minesSettings.update({})));
      await settle(one, other);
      const acts = [
        () =>
          one.does(
            () => (crosswordDrafts.update(tuned, "a"), minesSettings.update({ sound: false })),
          ),
        () =>
          other.does(() => {
            if (edit) crosswordDrafts.update(edit, "a");
            else crosswordDrafts.remove("a");
            minesSettings.update({ noGuess: true });
          }),
      ];
      for (const act of isTunedLast ? acts.reverse() : acts) act();
      await settle(one, other);
      for (const device of [one, other]) {
        const [[, { puzzle, settings, phrases }], ...more] = device.does(() =>
          crosswordDrafts.all(),
        );
        assert.deepEqual(
          [puzzle, settings, phrases, more],
          [
            edit?.puzzle ?? agreed.puzzle,
            { minScore: 50, pace: edit?.settings?.pace ?? 0 },
            tuned.phrases,
            [],
          ],
        );
        assert.deepEqual([minesSettings.get().sound, minesSettings.get().noGuess], [false, true]);
      }
    }
  }
});

test("of a daily round played on two devices, the one that has got further stays", async () => {
  const stages = [
    ["thinking", 0],
    ["thinking", 512],
    ["method", 512],
    ["marked", 0],
    ["marked", 512],
  ].map(([phase, number]) => ({ game: { round: { phase } }, yours: { word: "", number } }));
  for (const [at, reply] of stages.slice(1).entries()) {
    const [one, other] = await pair();
    one.does(() => dailyGames.update({ reply }, "day"));
    other.does(() => dailyGames.update({ reply: stages[at] }, "day"));
    await settle(one, other);
    for (const device of [one, other])
      assert.deepEqual(
        device.does(() => dailyGames.get("day").reply),
        reply,
      );
  }
});

test("a full copy takes what fits, says what doesn't, and takes that once there is room", async () => {
  const [one, other, site] = await pair();
  site.mostRows = 2;
  for (const key of ["b", "c", "a"]) one.write(`new ${key}`, key);
  assert.deepEqual((await one.sync()).leftOut, ["Full."]);
  await other.sync();
  assert.deepEqual(other.texts, ["new a", "new b"]);
  site.requests = [];
  assert.deepEqual([(await one.sync()).leftOut, site.requests.flat()], [["Full."], []]);
  one.does(() => drafts.remove("a"));
  assert.deepEqual((await one.sync()).leftOut, []);
  await other.sync();
  assert.deepEqual(other.texts, ["new b", "new c"]);
});

test("a game with one place that was played on both is set aside, and can be swapped back", async () => {
  const [one, other] = await pair();
  one.does(() => soloGame.update({ id: "earlier" }));
  other.does(() => soloGame.update({ id: "later" }));
  await settle(one, other);
  const standing = () => [soloGame.get().id, ...setAside.all().map(([, { entry }]) => entry.id)];
  assert.deepEqual(one.does(standing), ["later", "earlier"]);
  one.does(() => everySetAside()[0].swap());
  await settle(one, other);
  assert.deepEqual(other.does(standing), ["earlier", "later"]);
});

test("two devices in one crossword's room keep one grid, though two goes alone are both kept", async () => {
  for (const [source, count] of [
    ["room", 1],
    ["puzzle", 2],
  ]) {
    const [one, other] = await pair();
    one.does(() => solveProgress.update({ source, letters: { "0,0": "A" } }, "grid"));
    other.does(() => solveProgress.update({ source, letters: { "0,0": "B" } }, "grid"));
    await settle(one, other);
    const standing = one.does(() => [
      solveProgress.all().length,
      solveProgress.get("grid").letters,
    ]);
    assert.deepEqual(standing, [count, { "0,0": "B" }]);
  }
});

test("a lost answer doesn't make a browser take its own edit for another's", async () => {
  const [one, other] = await pair();
  one.write("second");
  await one.sync({ failure: "answer" });
  one.write("third");
  await settle(one, other);
  assert.deepEqual([one.texts, other.texts], [["third"], ["third"]]);
});

test("an edit is merged even if its time is the same as another's, or has gone backwards", async () => {
  const [one, other, site] = await pair();
  other.write("second");
  await settle(other, one);
  one.does(() => drafts.discard("a"));
  one.write("by a slower clock");
  await settle(one, other);
  assert.deepEqual(other.texts, ["by a slower clock", "second"]);

  const row = site.state.rows.get('false ["drafts.v1","a"]');
  row.change.text = JSON.stringify({ ...JSON.parse(row.change.text), text: "at the same time" });
  row.version = ++site.state.version;
  await one.sync();
  assert.ok(one.texts.includes("at the same time"));
});

test("whichever part of a browser's storage is erased, it comes back", async () => {
  for (const erase of [
    (device) => (device.storage = newStorage()),
    (device) => device.records.clear(),
    (device) => device.storage.removeItem("workings.drafts.v1.a"),
  ]) {
    const [one] = await pair();
    one.does(() => seats.set({ text: "mine" }));
    await one.sync();
    erase(one);
    await one.sync();
    assert.deepEqual([one.texts, seats.get().text], [["first"], "mine"]);
  }
});

test("what full storage refuses is asked for again, and the older version is never sent", async () => {
  const [one, other] = await pair();
  other.write("second");
  await other.sync();
  const methods = Object.getPrototypeOf(one.storage);
  const { setItem } = methods;
  methods.setItem = () => assert.fail("It is full.");
  await assert.rejects(one.sync(), /can’t be stored/);
  methods.setItem = setItem;
  await settle(one, other);
  assert.deepEqual([one.texts, other.texts], [["second"], ["second"]]);
});

test("a discard frees the site's space and no device's, and what is too large is counted", async () => {
  const [one, other, site] = await pair();
  one.does(() => settings.set({ text: "old" }));
  await settle(one, other);
  one.does(() => settings.discard());
  one.write("x".repeat(5000), "huge");
  assert.deepEqual((await one.sync()).leftOut, ["Something is too large to copy."]);
  await settle(one, other);
  assert.deepEqual([site.state.rows.size, other.does(() => settings.get().text)], [1, "old"]);
});

test("a collection that an earlier release passed over comes after an update", async () => {
  const [one, , site] = await pair();
  const old = new Device(site);
  await old.sync({ collections: [settings] });
  await old.sync();
  assert.deepEqual(old.texts, one.texts);
});

test("three devices agree in the end, and every version that nobody replaced survives", async () => {
  for (let seed = 1; seed <= 60; seed++) {
    let state = seed * 7919;
    const below = (count) => (state = (state * 48271) % 0x7fffffff) % count;
    const site = new Site();
    const devices = [0, HOUR, -400 * 24 * HOUR].map((skew) => new Device(site, skew));
    const live = new Set();
    let backup = structuredClone(site.state);
    for (let step = 0; step < 50; step++) {
      const [device, choice] = [devices[below(3)], below(20)];
      const keys = ["a", "b", ...device.does(() => drafts.all().map(([key]) => key))];
      const key = keys[below(keys.length)];
      if (choice < 9) live.delete(drafts.find(key)?.text);
      if (choice < 8) {
        live.add(`text ${step}`);
        device.write(`text ${step}`, key);
      } else if (choice < 9) device.does(() => drafts.remove(key));
      else if (choice < 17) await device.sync({ failure: ["", "", "request", "answer"][below(4)] });
      else if (choice < 18) device.records.clear();
      else if (choice < 19) backup = structuredClone(site.state);
      else site.state = structuredClone(backup);
    }
    await settle(...devices);
    const [{ texts }] = devices;
    for (const device of devices) assert.deepEqual(device.texts, texts, `seed ${seed}`);
    assert.deepEqual(
      [...live].filter((text) => !texts.includes(text)),
      [],
      `seed ${seed}`,
    );
    site.requests = [];
    for (const device of devices) await device.sync();
    assert.deepEqual(site.requests, [[], [], []], `seed ${seed}`);
  }
});

test("whatever is synced can be written as JSON, and all work with one place has a title", () => {
  for (const { name, declared } of COLLECTIONS.filter((each) => !each.declared.staysLocal)) {
    assert.deepEqual(JSON.parse(JSON.stringify(declared.blank)), declared.blank, name);
    assert.ok(!declared.isWork || declared.merge.workOf || declared.title, name);
  }
});
