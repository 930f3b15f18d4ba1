/** Setting up any position, to ask the tutor about it. The browser keeps it between visits. */

import { counted } from "../../shell/format.js";
import { minesPosition } from "../../shell/store/collections.js";
import { boardOf, COVERED, FLAG, rowsOf, writeRows } from "../rules/grid.js";
import { askForHint, whileUnanswered } from "../tutor/adviser.js";
import { Explanation } from "../tutor/explanation.js";

/**
 * @import { PastedPosition } from "../../shell/net/protocol.js"
 * @import { Level } from "../rules/game.js"
 * @import { Square } from "../rules/grid.js"
 * @import { Action, Activity, Button, Card, Marks } from "../state/card.js"
 * @import { Table } from "../state/table.js"
 */

const USUAL_DENSITY = 0.2;
const SQUARE_NAMED = /row (\d+), column (\d+)/g;
/** @type {Record<string, number>} besides the digits */
const KEYS = { f: FLAG, "?": COVERED, h: COVERED, Delete: COVERED };

/** @implements {Activity} */
export class Setup {
  name = "Position";
  clock = "–";
  query = "setup=1";
  /** What a tap puts on a square. */
  brush = 1;
  /** @type {Button[]} the view's, which go between Leave and Tutor */
  buttons = [];
  /** It is aborted when the setting up ends. */
  life = new AbortController();

  #table;
  /** @type {Explanation | null} */
  #explanation = null;
  #remark = "";
  /** @type {{ problem: string, marks?: Marks }} kept between draws, as new marks are scrolled to */
  #fault = { problem: "" };

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.board = savedBoard(table.rules.levels[0]);
    minesPosition.subscribe(() => {
      this.board = savedBoard(table.rules.levels[0]);
      this.#edited();
    }, this.life.signal);
  }

  /** @returns {Card} */
  card() {
    const table = this.#table;
    const edit = { label: "Edit", act: () => this.#edited(), main: true, key: "Escape" };
    if (this.#explanation) return this.#explanation.card([edit]);
    const buttons = [
      { label: "Leave", act: () => table.begin(null), key: "Escape" },
      ...this.buttons,
      { label: "Tutor", act: () => this.#ask(), main: true, key: "t" },
    ];
    if (table.reply.problem) return { ...this.#refusal(table.reply.problem), buttons };
    const { width, height, total } = this.board;
    const title = `Your position · ${width} × ${height}, ${counted(total, "mine")}`;
    const how =
      "Choose a number or flag below and tap the board, or type or paste the rows. Then ask the tutor.";
    return { title, text: this.#remark || how, ...whileUnanswered(table), buttons };
  }

  /**
   * @param {Action} action
   * @param {number} place
   */
  onSquare(action, place) {
    if (this.#explanation) return void this.#explanation.onSquare(action, place);
    const other = this.board.shown[place] === FLAG ? COVERED : FLAG;
    this.#put(place, action === "flag" ? other : this.brush);
  }

  /**
   * A symbol goes in at the cursor, which moves on, so that rows can be typed straight off.
   * @param {string} key
   */
  typing(key) {
    const [table, shown] = [this.#table, /^[0-8]$/.test(key) ? Number(key) : KEYS[key]];
    if (shown === undefined) return undefined;
    return () => {
      this.#put(table.cursor, shown);
      table.cursor = (table.cursor + 1) % this.board.shown.length;
    };
  }

  /** @param {number} brush */
  choose(brush) {
    this.brush = brush;
    this.#edited();
  }

  /**
   * What still fits stays where it is.
   * @param {Level} level
   */
  resize(level) {
    const rows = rowsOf(this.board);
    const symbolAt = (/** @type {number} */ place) =>
      rows[Math.floor(place / level.width)]?.[place % level.width] ?? "?";
    this.replace(writeRows(level, symbolAt), level.total);
  }

  /** @param {PastedPosition} pasted */
  paste({ rows, total }) {
    const { width, height, shown } = boardOf(rows);
    const sameSize = [this.board, ...this.#table.rules.levels].find(
      (each) => each.width === width && each.height === height,
    );
    const [flags, covered] = [FLAG, COVERED].map(
      (is) => shown.filter((each) => each === is).length,
    );
    const count = total ?? sameSize?.total ?? flags + Math.ceil(USUAL_DENSITY * covered);
    this.replace(rows, count);
    if (total !== null) return;
    this.#remark = `That doesn’t say how many mines there are, so it has ${count}, flagged or not. “Size or paste” changes that.`;
  }

  /**
   * @param {string[]} rows
   * @param {number} total
   */
  replace(rows, total) {
    this.board = { ...boardOf(rows), total };
    minesPosition.set({ rows, total });
    this.#edited();
  }

  stop() {
    this.life.abort();
  }

  /**
   * @param {number} place
   * @param {number} shown
   */
  #put(place, shown) {
    this.board.shown[place] = shown;
    this.replace(rowsOf(this.board), this.board.total);
  }

  #edited() {
    const table = this.#table;
    [this.#explanation, this.#remark] = [null, ""];
    table.cursor = Math.min(table.cursor, this.board.shown.length - 1);
    table.forgetQuestion();
    table.page.redraw();
  }

  #ask() {
    const table = this.#table;
    askForHint(table, { flagless: table.settings.flagless }, (hint) => {
      this.#explanation = new Explanation(table, hint);
    });
  }

  /**
   * The squares that a refusal names are ringed, and are named as the player sees them.
   * @param {string} problem
   * @returns {Card}
   */
  #refusal(problem) {
    /** @type {Square[]} */
    const ringed = [...problem.matchAll(SQUARE_NAMED)].map(([, row, column]) => [
      +row - 1,
      +column - 1,
    ]);
    if (problem !== this.#fault.problem) this.#fault = { problem, marks: { ringed } };
    const turned = problem.replace(SQUARE_NAMED, "row $2, column $1");
    const text = this.#table.screen.isTurned ? turned : problem;
    const isImpossible = ringed.length > 0 || problem.includes("of mines");
    const title = isImpossible ? "That position is impossible" : "The tutor is stuck";
    return { title, text, tone: "bad", marks: this.#fault.marks };
  }
}

/** @param {Level} blank for a first visit */
function savedBoard(blank) {
  const { rows, total } = minesPosition.get();
  const isSound = rows[0]?.length && rows.every((row) => row?.length === rows[0].length);
  return isSound
    ? { ...boardOf(rows), total }
    : { ...boardOf(writeRows(blank, () => "?")), total: blank.total };
}
