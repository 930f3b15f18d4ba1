import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { restoreBackup, writeBackup } from "../../../static/js/shell/store/backup.js";
import { Collection, watchForLostWork } from "../../../static/js/shell/store/collection.js";
import * as kept from "../../../static/js/shell/store/collections.js";
import { keepBoth, laterWins, unionOf } from "../../../static/js/shell/store/merges.js";
import { emptyStorage, newStorage } from "../storage.js";

const bothTexts = keepBoth((entry) => entry.text);
const notes = (options) =>
  new Collection({ name: "n", version: 1, blank: { text: "" }, ...options });
const textsOf = (collection) => collection.all().map(([, { text }]) => text);
const added = async (backup) => (await restoreBackup(backup)).added;

/** Storage refuses all writes until the result is called. */
function fillStorage() {
  const methods = Object.getPrototypeOf(localStorage);
  const { setItem } = methods;
  methods.setItem = () => assert.fail("It is full.");
  return () => (methods.setItem = setItem);
}

beforeEach(emptyStorage);

/** Few keys, times and texts, so that copies clash and tie. */
function randomCopies(seed, merge) {
  const below = (count) => (seed = (seed * 48271) % 0x7fffffff) % count;
  const entry = () =>
    below(5)
      ? { savedAt: below(4), text: "abc"[below(3)] }
      : { savedAt: below(4), isRemoved: true };
  const fresh = () => new Map(["", "x", "y"].filter(() => below(3)).map((key) => [key, entry()]));
  // Each has been merged before, and then edited, so the keys that a merge makes can clash too.
  const used = () =>
    new Map([...merge(fresh(), fresh())].map(([k, e]) => [k, below(3) ? e : entry()]));
  return [used(), used(), used()];
}

for (const [name, merge] of Object.entries({ laterWins, keepBoth: bothTexts })) {
  test(`${name} is commutative and idempotent, and loses no key`, () => {
    for (let seed = 1; seed <= 3000; seed++) {
      const [one, other] = randomCopies(seed, merge);
      const merged = merge(one, other);
      assert.deepEqual(merge(other, one), merged, `seed ${seed}`);
      assert.deepEqual(merge(one, one), one, `seed ${seed}`);
      assert.deepEqual(merge(merged, other), merged, `seed ${seed}`);
      for (const [key, { savedAt }] of [...one, ...other]) {
        assert.ok(merged.get(key).savedAt >= savedAt, `seed ${seed}`);
      }
    }
  });
}

test("laterWins gives the same in any order of three copies", () => {
  for (let seed = 1; seed <= 1000; seed++) {
    const [a, b, c] = randomCopies(seed, laterWins);
    assert.deepEqual(laterWins(laterWins(a, b), c), laterWins(a, laterWins(b, c)));
  }
});

test("keepBoth loses no text, unless something was removed", () => {
  const live = (copy) => new Map([...copy].filter(([, entry]) => !entry.isRemoved));
  const texts = (...copies) => new Set(copies.flatMap((copy) => [...copy].map(([, e]) => e.text)));
  for (let seed = 1; seed <= 3000; seed++) {
    const [one, other] = randomCopies(seed, bothTexts).map(live);
    assert.deepEqual(texts(bothTexts(one, other)), texts(one, other), `seed ${seed}`);
  }
});

test("an update starts from what another tab wrote", () => {
  const blank = { text: "", size: 1 };
  const [here, there] = [notes({ blank }), notes({ blank })];
  there.update({ text: "theirs" });
  here.update(({ size }) => ({ size: size + 1 }));
  assert.deepEqual([there.get().text, there.get().size], ["theirs", 2]);
});

test("a tab that missed a change keeps both versions, and one that didn't just saves", () => {
  const collection = notes({ merge: bothTexts });
  const [here, there] = [collection.open("a"), collection.open("a")];
  there.save({ text: "first" });
  there.save({ text: "theirs" });
  assert.deepEqual([here.isStale(), there.isStale()], [true, false]);
  here.save({ text: "ours" });
  assert.deepEqual(textsOf(collection), ["ours", "theirs"]);
  assert.equal(there.read().text, "ours");
  there.save({ text: "agreed" });
  assert.deepEqual(textsOf(collection), ["agreed", "theirs"]);
});

test("a removal can be undone, even after its key has been used again", () => {
  const collection = notes({ merge: bothTexts });
  collection.set({ text: "old" });
  const undo = collection.remove();
  assert.equal(collection.find(), undefined);
  collection.set({ text: "new" });
  undo();
  assert.deepEqual(textsOf(collection), ["old", "new"]);
});

test("a limit drops the longest unchanged", (context) => {
  const collection = notes({ most: 2 });
  let now = 1;
  context.mock.method(Date, "now", () => now++);
  for (const text of "abac") collection.set({ text }, text);
  assert.deepEqual(textsOf(collection), ["c", "a"]);
});

test("what is spoilt reads as blank, and what can't be stored lasts for the visit", () => {
  const collection = notes();
  for (const spoilt of ["{", "[]", "null", '{"text": 5}']) {
    localStorage["workings.n.v1"] = spoilt;
    assert.equal(collection.get().text, "");
  }
  fillStorage();
  collection.set({ text: "unsaved" });
  assert.deepEqual([collection.get().text, collection.isKept], ["unsaved", false]);
});

test("a refused save is announced, is made once there is room, and destroys no other tab's", (context) => {
  context.mock.method(Date, "now", () => 1000);
  const [here, there] = [1, 2].map(() => notes({ merge: bothTexts, isWork: true }));
  const [held, heard] = [here.open("a"), []];
  watchForLostWork((isLosing) => heard.push(isLosing));
  const makeRoom = fillStorage();
  held.save({ text: "refused" });
  here.set({ text: "also refused" }, "b");
  makeRoom();
  there.set({ text: "theirs" }, "a");
  held.save({ text: "ours" });
  for (const text of ["also refused", "ours", "theirs"]) assert.ok(textsOf(there).includes(text));
  assert.deepEqual(heard, [true, false]);
});

test("unionOf keeps every item, whichever way round and however often", () => {
  const merge = unionOf("items");
  const copy = (seed) =>
    new Map([["", { savedAt: seed % 3, items: [..."abcd"].filter((_, at) => (seed >> at) & 1) }]]);
  for (let seed = 0; seed < 256; seed++) {
    const [one, other] = [copy(seed % 16), copy(seed >> 4)];
    const merged = merge(one, other);
    assert.deepEqual([merge(other, one), merge(merged, one)], [merged, merged]);
    assert.deepEqual(merged.get("").items, copy((seed % 16) | (seed >> 4)).get("").items);
  }
});

test("a backup's game in hand replaces this browser's only when asked to", async () => {
  kept.alongEpisode.update({ id: "saved" });
  const { text } = await writeBackup();
  kept.alongEpisode.update({ id: "begun since" });
  const { clashes } = await restoreBackup(text);
  assert.deepEqual([clashes.length, kept.alongEpisode.get().id], [1, "begun since"]);
  clashes[0]();
  assert.equal(kept.alongEpisode.get().id, "saved");
});

test("a backup replaces nothing, brings back what was removed, and can be restored twice", async () => {
  const draft = (title) => ({ puzzle: { title }, settings: {}, phrases: {}, publication: {} });
  const titles = () => kept.crosswordDrafts.all().map(([, { puzzle }]) => puzzle.title);
  kept.player.set({ name: "Ann" });
  for (const key of ["changed", "removed", "same"]) kept.crosswordDrafts.set(draft(key), key);
  const { text: backup, isWhole } = await writeBackup();
  assert.equal(isWhole, false); // Node has no IndexedDB
  localStorage["workings.player.v1"] = '{"name": "Bob", "savedAt": 1}';
  kept.crosswordDrafts.set(draft("changed since"), "changed");
  kept.crosswordDrafts.remove("removed");
  assert.deepEqual([await added(backup), await added(backup)], [2, 0]);
  kept.crosswordDrafts.remove([...kept.crosswordDrafts.copy().keys()].find((key) => /~/.test(key)));
  assert.equal(await added(backup), 1);
  assert.deepEqual(titles().sort(), ["changed", "changed since", "removed", "same"]);
  assert.equal(kept.crosswordDrafts.get("changed").puzzle.title, "changed since");
  assert.equal(kept.player.get().name, "Bob");
});

test("a backup that can't be used says why, and adds nothing", async () => {
  const of = (collections, version = 1) =>
    JSON.stringify({ collections, version, format: "workings-backup" });
  const name = { "player.v1": { "": { name: "Ann", savedAt: 1 } } };
  for (const [text, cause] of [
    ["cat\ndog", /isn’t a backup/],
    [of(name).slice(0, -1), /cut short/],
    [of({ ...name, "theme.v1": { "": null } }), /damaged/],
    [of({ ...name, "theme.v1": [] }), /damaged/],
    [of({ ...name, "chess.v1": {} }), /newer/],
    [of(name, 2), /newer/],
  ]) {
    await assert.rejects(restoreBackup(text), cause);
  }
  assert.equal(kept.player.find(), undefined);
});

test("a backup whose values are of the wrong types can be merged and read", async () => {
  const small = kept.COLLECTIONS.filter(({ declared }) => !declared.isLarge);
  for (const wrong of [undefined, null, -1, "x", [], [null], {}]) {
    const damaged = ({ name, declared }) => {
      const fields = Object.keys(declared.blank).map((field) => [field, wrong]);
      return [name, { "": { ...Object.fromEntries(fields), savedAt: 1 } }];
    };
    const collections = Object.fromEntries(small.map(damaged));
    await restoreBackup(JSON.stringify({ format: "workings-backup", version: 1, collections }));
    for (const collection of small) assert.ok(collection.all().length, collection.name);
  }
});

test("a summary reads each new value once, and a discard leaves nothing behind", () => {
  const collection = notes();
  let reads = 0;
  const texts = collection.summary(
    () => new Set(),
    (all, { text }) => (reads++, all.add(text)),
  );
  for (const key of "abc") {
    collection.set({ text: key }, key);
    assert.ok(texts().has(key));
  }
  assert.deepEqual([texts().size, reads], [3, 3]);
  collection.set({ text: "z" }, "a");
  collection.discard("b");
  assert.deepEqual([[...texts()], Object.keys(localStorage).length], [["z", "c"], 2]);
});

test("what is a tab's own is not seen by another", () => {
  const collection = notes({ isPerTab: true });
  collection.set({ text: "a" });
  assert.equal(notes({ isPerTab: true }).get().text, "a");
  globalThis.sessionStorage = newStorage();
  assert.equal(collection.find(), undefined);
});
