import assert from "node:assert/strict";
import { test } from "node:test";

import { SoloTable } from "../../../static/js/play/state/solo-table.js";
import { newPage } from "../page.js";

test("a daily puzzle's clock starts once the site can answer", async ({ mock }) => {
  let ms = 1_000_000;
  mock.method(Date, "now", () => ms);
  const waits = [20_000, 10];
  async function ask({ now }) {
    ms += waits.shift();
    return { match: {}, game: { round: { deadline: now + 30 } }, due: null };
  }
  const table = new SoloTable(newPage({}, { ask }), "2026-01-02.letters");
  await table.begin({ kind: "play.daily" });
  assert.equal(Math.round(table.game.round.deadline - table.now()), 30);
});
