import assert from "node:assert/strict";
import { test } from "node:test";

import { after, every } from "../../../static/js/shell/timers.js";
import { newPage } from "../page.js";

/** A question about `state.word`, which the test answers by hand. */
function asked() {
  const page = newPage();
  const state = { word: "cat", used: [], page };
  state.reply = page.reply(() => state.word);
  state.done = state.reply.ask(
    (signal) => new Promise((resolve, reject) => Object.assign(state, { signal, resolve, reject })),
    (answer) => state.used.push(answer),
  );
  return state;
}

test("a reply is waiting, offline, and then done, until its input changes", async () => {
  const state = asked();
  assert.equal(state.reply.status, "waiting");
  state.page.connection.isOpen = false;
  assert.equal(state.reply.status, "offline");
  state.resolve(3);
  await state.done;
  assert.deepEqual([state.reply.status, state.reply.answer, state.used], ["done", 3, [3]]);
  state.word = "cot";
  assert.deepEqual([state.reply.status, state.reply.answer], ["idle", undefined]);
});

test("a refusal is a state too", async () => {
  const state = asked();
  state.reject(new Error("Not that."));
  await state.done;
  assert.deepEqual([state.reply.status, state.reply.note("…")], ["failed", "Not that."]);
});

for (const [why, change] of Object.entries({
  "the input has changed": (state) => (state.word = "cot"),
  "the page has been left": (state) => state.page.leave(),
  "it has been asked again": (state) => void state.reply.ask(() => new Promise(() => {})),
})) {
  test(`an answer is dropped, and its request ended, once ${why}`, async () => {
    const state = asked();
    change(state);
    state.resolve(3);
    await state.done;
    assert.deepEqual([state.reply.answer, state.used, state.signal.aborted], [undefined, [], true]);
  });
}

test("listeners, timers and views work only while the page is on show", (context) => {
  context.mock.timers.enable({ apis: ["setInterval", "setTimeout"] });
  const [page, target, heard] = [newPage(), new EventTarget(), []];
  page.leave();
  page.listen(target, "poke", () => heard.push("poke"));
  page.addViews(() => heard.push("draw"));
  page.onEnter((signal) => every(10, () => heard.push("tick"), signal));
  page.onEnter((signal) => after(5, () => heard.push("once"), signal));
  for (const [step, expected] of [
    [() => page.enter(), ["poke", "once", "tick", "draw"]],
    [() => {}, ["poke", "tick", "draw"]],
    [() => page.leave(), []],
    [() => page.enter(), ["poke", "once", "tick", "draw"]],
  ]) {
    step();
    target.dispatchEvent(new Event("poke"));
    context.mock.timers.tick(10);
    page.draw();
    assert.deepEqual(heard.splice(0), expected);
  }
  page.leave();
});
