import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

import { dealOf, Run } from "../../../static/js/mines/race/run.js";
import { timelineOfLink } from "../../../static/js/mines/replay/open.js";
import { Timeline } from "../../../static/js/mines/replay/timeline.js";
import { linkToReplay } from "../../../static/js/mines/rules/encoding.js";
import { RACE_START } from "../../../static/js/mines/rules/game.js";
import { readMoves, writeMove } from "../../../static/js/mines/rules/moves.js";
import { minesRaces } from "../../../static/js/shell/store/collections.js";
import { emptyStorage } from "../storage.js";

// The server is held to the same sample.
const sample = JSON.parse(readFileSync(new URL("../../data/mines-race.json", import.meta.url)));
const level = { width: sample.width, height: sample.height, total: sample.mines.length };
const clicks = sample.steps.map(({ click }) => click);

const newRun = (startsAt = 5) =>
  new Run("BCDFGH", { start: sample.start, starts_at: startsAt }, level, sample.hidden);
const textOf = ({ shown }) => [...shown].map((each) => "012345678?F-*"[each]).join("");
const logOf = (some) =>
  some.map(([ms, kind, place]) => writeMove({ ms, kind, places: [place] })).join("");

function play(run, some) {
  for (const [ms, kind, place] of some) run.game.play(kind, [place], RACE_START + ms);
  run.keep();
  return run;
}

beforeEach(emptyStorage);

test("a race goes on after a mine, and so does its replay, even from a link", () => {
  const run = newRun();
  for (const { why, click, shown } of sample.steps) {
    assert.equal(textOf(play(run, [click]).game), shown, why);
  }
  assert.deepEqual([run.game.log, run.game.minesHit], [sample.log, [4]]);
  const deal = dealOf(level, sample.hidden, sample.start);
  const { game } = new Timeline(level, deal, readMoves(sample.log, sample.hidden.length));
  const fields = new URLSearchParams(linkToReplay(game).replace("#", "&"));
  const timeline = timelineOfLink(fields, { levels: [], longestSide: 200, mostMoves: 99 });
  sample.steps.forEach(({ click, shown }, n) => {
    timeline.seek(n + 1);
    assert.deepEqual([textOf(timeline.board), timeline.step.ms], [shown, click[0]]);
  });
});

test("a reload sends just what the server lacks, and a rematch starts afresh", () => {
  play(newRun(), clicks);
  const run = newRun();
  run.hear(logOf(clicks.slice(0, 3)));
  const move = run.unsaved();
  assert.deepEqual(move, { do: "clicks", after: 3, clicks: clicks.slice(3) });
  run.noteSaved(move);
  assert.deepEqual([run.unsaved(), newRun(6).game.clicks], [null, 0]);
});

test("the server's clicks win over a copy that differs, is damaged or has gone", () => {
  for (const log of [logOf([[1, "flag", 14]]), "not a log", ""]) {
    minesRaces.set({ startsAt: 5, log }, "BCDFGH");
    const run = newRun();
    run.hear(sample.log);
    assert.deepEqual([run.game.log, run.unsaved(), run.catchUp()], [sample.log, null, false]);
  }
});

test("two tabs play one game, even if the clock has stepped back", () => {
  const [one, other] = [newRun(), newRun()];
  play(one, [clicks[2], clicks[0]]);
  assert.deepEqual([other.catchUp(), other.catchUp(), one.catchUp()], [true, false, false]);
  assert.equal(textOf(other.game), textOf(one.game));
});
