/** Questions to the tutor on the server. The board flashes each square that it examines. */

import { searchResult } from "../../shell/net/search-result.js";
import { after } from "../../shell/timers.js";
import { squareOf } from "../rules/grid.js";

/**
 * @import { JudgedMove, Search, SnapshotOf } from "../../shell/net/protocol.js"
 * @import { RemoteSearch } from "../../shell/net/remote-search.js"
 * @import { Game } from "../rules/game.js"
 * @import { Square } from "../rules/grid.js"
 * @import { Card, Hint } from "../state/card.js"
 * @import { Table } from "../state/table.js"
 */

// The real search is slowed so that it can be seen, but only for a moment.
const VISIBLE_PACE = 40;
const VISIBLE_MS = 500;

/**
 * What a card says in place of an answer that hasn't come.
 * @param {Table} table
 * @returns {Partial<Card>}
 */
export function whileUnanswered({ page, reply: { status, problem } }) {
  if (status === "failed") return { title: "The tutor is stuck", text: problem, tone: "bad" };
  if (status === "offline")
    return { text: "This needs a connection. Waiting for it to come back…" };
  return status === "waiting"
    ? { text: page.delay ? `${page.delay} ${page.delayDetail}` : "Looking…" }
    : {};
}

/**
 * @template {"mines.hint" | "mines.must_guess" | "mines.review"} Kind
 * @param {Table} table
 * @param {Search<Kind>} request
 * @param {(answer: NonNullable<SnapshotOf<Kind>["result"]>) => void} use
 */
export function askTutor(table, request, use, isVisible = false) {
  const pace = isVisible && !table.screen.isStill ? VISIBLE_PACE : null;
  table.ask(async (signal) => {
    /** @type {RemoteSearch<Kind> | undefined} */
    let running;
    if (pace) {
      const ripple = table.screen.settlesAt - performance.now();
      await new Promise((done) => after(ripple, () => done(null), signal));
      after(VISIBLE_MS, () => running?.setPace(null), signal);
    }
    /** @param {RemoteSearch<Kind>} search */
    function onChange(search) {
      running = search;
      if (!search.progress) return;
      if (search.pace) table.tell("examining", search.progress.snapshot.examining);
      if (table.board === table.game) table.noteHelp();
    }
    return searchResult(table.page.connection, request, signal, { pace, onChange });
  }, use);
}

/**
 * @param {Table} table
 * @param {Partial<Search<"mines.hint">>} fields of a search about the board on show
 * @param {(hint: Hint) => void} use
 */
export function askForHint(table, fields, use, isVisible = false) {
  const shown = { turned: table.screen.isTurned, ...table.position };
  askTutor(table, { kind: "mines.hint", ...shown, ...fields }, use, isVisible);
}

/**
 * @param {Table} table
 * @param {boolean} isVisible
 * @param {(hint: Hint) => void} use
 */
export function askForNextMove(table, isVisible, use) {
  const { game, settings, cursor } = table;
  if (game.isUntouched && game.start !== null) return use(startHint(squareOf(game, game.start)));
  const manner = { flagless: settings.flagless, opening: game.opening };
  askForHint(table, { ...manner, near: squareOf(game, cursor) }, use, isVisible);
}

/**
 * @param {Square} square
 * @returns {Hint}
 */
const startHint = (square) => ({
  kind: "start",
  title: "Where to start",
  pages: ["This board begins on the starred square, which is safe."],
  marks: [{ outlined: [square] }],
  uncover: [square],
  unflag: [square],
  flag: [],
});

/**
 * @param {Game} game
 * @returns {Search<"mines.review">}
 */
export function reviewRequest({ width, height, mines, opened, digs: moves, isRace }) {
  return { kind: "mines.review", width, height, mines: mines ?? [], opened, moves, race: isRace };
}

/** @param {JudgedMove} move */
export const isNeedless = ({ risk, least_risk: least }) => risk === 1 || (risk > 0 && least === 0);
