/** An episode on the television, as the viewer keeps its score. It knows no DOM. */

import { load, save } from "../shell/storage.js";
import { answerOf, KINDS } from "./words.js";

/** @import { Kind, Result, Rules, Selection } from "./types.js" */

/**
 * @typedef {object} Sheet one round
 * @property {Kind} kind
 * @property {string[]} boxes its letters, or its tiles and then its target
 * @property {string} given the viewer's word or method, if any
 * @property {Result | null} result
 * @property {(number | null)[]} rivals what the contestants scored
 */

export const EPISODE_KEY = "play.along.v1";
export const VIEWER = 1;

const TARGET_FIGURES = 3;
const UNNAMED = ["Champion", "Challenger"];

export class Episode {
  /** @type {Sheet[]} */
  sheets = [];
  names = ["", ""];
  place = 0;
  isOver = false;
  /** @type {number | null} the box that the next key goes in */
  cursor = 0;
  #rules;
  #kept = "";

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
    const { sheets, names, place, isOver } = this;
    Object.assign(this, load(EPISODE_KEY, { sheets, names, place, isOver }));
    const isSound = this.sheet && this.sheets.every((sheet) => sheet?.boxes && sheet.rivals);
    if (isSound) this.#findGap();
    else this.restart();
    this.keep();
  }

  get sheet() {
    return this.sheets[this.place];
  }

  get isBegun() {
    return this.place > 0 || this.sheets.some((sheet) => sheet.result || sheet.boxes.some(Boolean));
  }

  /** @returns {Selection} */
  get selection() {
    const { kind, boxes } = this.sheet;
    if (kind !== "numbers")
      return { kind, letters: boxes.map((box) => box || " ").join(""), tiles: [], target: 0 };
    return {
      kind,
      letters: "",
      tiles: boxes.slice(0, -1).map(Number),
      target: Number(boxes.at(-1)),
    };
  }

  get isOnTarget() {
    return this.sheet.kind === "numbers" && this.cursor === this.#rules.tiles;
  }

  /** The first box that isn't full, or -1. */
  get gap() {
    const { kind, boxes } = this.sheet;
    const isTarget = (/** @type {number} */ at) => kind === "numbers" && at === this.#rules.tiles;
    return boxes.findIndex((box, at) => box.length < (isTarget(at) ? TARGET_FIGURES : 1));
  }

  /** A tile that is on the board more often than the show has it, which must be a slip. */
  get surplus() {
    const { tiles } = this.selection;
    return tiles.find(
      (tile) => tiles.filter((each) => each === tile).length > this.#rules.stock[tile],
    );
  }

  get results() {
    return this.sheets.flatMap(({ result }) => (result ? [result] : []));
  }

  /** A skipped round counts for neither the viewer nor the maximum. */
  get maximum() {
    return this.results.reduce((sum, result) => sum + result.maximum, 0);
  }

  /** The viewer, and each contestant who has had a score entered. */
  get players() {
    const score = this.results.reduce(
      (sum, result) => sum + (answerOf(result, VIEWER)?.points ?? 0),
      0,
    );
    const rivals = UNNAMED.flatMap((_, at) => {
      const entered = this.sheets
        .map((sheet) => sheet.rivals[at])
        .filter((points) => points !== null);
      const total = entered.reduce((sum, points) => sum + points, 0);
      return entered.length ? [{ id: VIEWER + 1 + at, name: this.nameOf(at), score: total }] : [];
    });
    return [{ id: VIEWER, name: "You", score }, ...rivals];
  }

  /** @param {number} rival */
  nameOf(rival) {
    return this.names[rival]?.trim() || UNNAMED[rival];
  }

  /** Save it if it has changed, so that a tab that is only open overwrites nothing. */
  keep() {
    const { sheets, names, place, isOver } = this;
    const text = JSON.stringify([sheets, names, place, isOver]);
    if (this.#kept && text !== this.#kept) save(EPISODE_KEY, { sheets, names, place, isOver });
    this.#kept = text;
  }

  /** @param {string} [order] */
  restart(order = this.#rules.orders.full) {
    this.sheets = [...order].map((letter) => this.#blank(KINDS[letter]));
    this.goTo(0);
  }

  /** @param {number} place past the last round is the end */
  goTo(place) {
    this.isOver = place >= this.sheets.length;
    this.place = Math.min(place, this.sheets.length - 1);
    this.#findGap();
  }

  /** @param {Kind} kind for an old episode, whose rounds run in another order */
  changeKind(kind) {
    this.sheets[this.place] = this.#blank(kind);
    this.#findGap();
  }

  addConundrum() {
    this.goTo(this.sheets.push(this.#blank("conundrum")) - 1);
  }

  /** @param {number} box */
  correct(box) {
    this.cursor = box;
  }

  /** @param {string} key a letter, a tile, or a figure of the target */
  enter(key) {
    const { boxes } = this.sheet;
    if (this.cursor === null) return;
    const before =
      this.isOnTarget && boxes[this.cursor].length < TARGET_FIGURES ? boxes[this.cursor] : "";
    if (before + key === "0") return;
    this.#write(this.cursor, before + key);
    if (!this.isOnTarget || boxes[this.cursor].length === TARGET_FIGURES) this.#findGap();
  }

  erase() {
    const { boxes } = this.sheet;
    const from = this.cursor ?? boxes.length;
    this.cursor = boxes[from] ? from : Math.max(from - 1, 0);
    this.#write(this.cursor, this.isOnTarget ? boxes[this.cursor].slice(0, -1) : "");
  }

  /**
   * A conundrum is often over before its letters can be tapped in.
   * @param {boolean} solved
   */
  claimConundrum(solved) {
    const maximum = this.#rules.conundrumPoints;
    const points = solved ? maximum : 0;
    const standing = solved ? "good" : "failed";
    this.sheet.result = {
      selection: { kind: "conundrum", letters: "", tiles: [], target: 0 },
      answers: [
        { player: VIEWER, word: "", number: 0, steps: [], standing, worth: points, points },
      ],
      best: { points: maximum, words: [], number: 0, steps: [] },
      maximum,
      hints: 0,
    };
    this.cursor = null;
  }

  /**
   * @param {number} box
   * @param {string} text
   */
  #write(box, text) {
    if (this.sheet.boxes[box] !== text) this.sheet.result = null;
    this.sheet.boxes[box] = text;
  }

  #findGap() {
    this.cursor = this.gap < 0 || this.sheet.result ? null : this.gap;
  }

  /**
   * @param {Kind} kind
   * @returns {Sheet}
   */
  #blank(kind) {
    const length = kind === "numbers" ? this.#rules.tiles + 1 : this.#rules.letters;
    return { kind, boxes: Array(length).fill(""), given: "", result: null, rivals: [null, null] };
  }
}
