/** An episode on the television, as the viewer keeps its score. It knows no DOM. */

import { alongEpisode, results } from "../../shell/store/collections.js";
import { newToken } from "../../shell/store/identity.js";
import { answerOf, describeSelection, KINDS } from "../words.js";
import { logRound } from "./round-log.js";

/** @import { Kind, Result, Rules, Selection } from "../types.js" */

/**
 * @typedef {object} Sheet one round
 * @property {Kind} kind
 * @property {string[]} boxes its letters, or its tiles and then its target
 * @property {string} given the viewer's word or method, if any
 * @property {number} [number] the one that they dialled or declared
 * @property {Result | null} result
 * @property {(number | null)[]} rivals what the contestants scored
 */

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
  /** @type {string[] | null} the boxes during a correction, which counts only once it is whole */
  draft = null;
  /** @type {number | null} when the clock was started. The TV's doesn't wait, so nor does this */
  clockFrom = null;
  id = "";
  #rules;
  #held = alongEpisode.open("", NaN);

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
    this.catchUp();
  }

  /** Take up the episode as it is stored, if another tab has changed it. */
  catchUp() {
    if (!this.#held.isStale()) return;
    const saved = this.#held.read();
    if (saved?.sheets[saved.place] && saved.sheets.every((each) => each?.boxes && each.rivals)) {
      const { id, sheets, names, place, isOver } = saved;
      Object.assign(this, { id, sheets, names, place, isOver });
    } else this.#deal(this.#rules.orders.full);
    this.endCorrection();
  }

  get boxes() {
    return this.draft ?? this.sheet.boxes;
  }

  /** Whether the board has been corrected since the round was marked. */
  get isMarkStale() {
    const marked = this.sheet.result && describeSelection(this.sheet.result.selection);
    return Boolean(marked) && !this.draft && marked !== describeSelection(this.selection);
  }

  get sheet() {
    return this.sheets[this.place];
  }

  get isBegun() {
    return this.place > 0 || this.sheets.some((sheet) => sheet.result || sheet.boxes.some(Boolean));
  }

  /** @returns {Selection} */
  get selection() {
    const [{ kind }, { boxes }] = [this.sheet, this];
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
    const [{ kind }, { boxes }] = [this.sheet, this];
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

  /**
   * @param {number} rival
   * @param {string} name
   */
  rename(rival, name) {
    this.names[rival] = name;
    this.#save();
  }

  /** @param {Partial<Sheet>} change to the round in hand */
  update(change) {
    Object.assign(this.sheet, change);
    const [{ result }, round] = [this.sheet, `${this.id}.${this.place + 1}`];
    if (result) logRound("along", round, result, VIEWER);
    else if ("result" in change) results.remove(`along.${round}`);
    this.#save();
  }

  /** @param {string} [order] */
  restart(order = this.#rules.orders.full) {
    this.#deal(order);
    this.goTo(0);
  }

  /** @param {number} place past the last round is the end */
  goTo(place) {
    this.isOver = place >= this.sheets.length;
    this.place = Math.min(place, this.sheets.length - 1);
    this.clockFrom = null;
    this.endCorrection();
    this.#save();
  }

  /** @param {Kind} kind for an old episode, whose rounds run in another order */
  changeKind(kind) {
    this.update(this.#blank(kind));
    this.goTo(this.place);
  }

  addConundrum() {
    this.goTo(this.sheets.push(this.#blank("conundrum")) - 1);
  }

  /** @param {number} box */
  correct(box) {
    if (this.cursor === null) this.draft = [...this.sheet.boxes];
    this.cursor = box;
  }

  /** Drop any correction that is half made, and go back to the first gap. */
  endCorrection() {
    this.draft = null;
    this.cursor = this.gap < 0 || this.sheet.result ? null : this.gap;
  }

  /** @param {string} key a letter, a tile, or a figure of the target */
  enter(key) {
    const { boxes, cursor, isOnTarget } = this;
    if (cursor === null) return;
    const before = isOnTarget && boxes[cursor].length < TARGET_FIGURES ? boxes[cursor] : "";
    if (before + key === "0") return;
    boxes[cursor] = before + key;
    if (this.gap < 0) {
      this.sheet.boxes = boxes;
      this.endCorrection();
    } else if (!isOnTarget || boxes[cursor].length === TARGET_FIGURES) this.cursor = this.gap;
    this.#save();
  }

  erase() {
    if (this.cursor === null) this.correct(this.boxes.length - 1);
    const [{ boxes }, from] = [this, this.cursor ?? 0];
    this.cursor = boxes[from] ? from : Math.max(from - 1, 0);
    boxes[this.cursor] = this.isOnTarget ? boxes[this.cursor].slice(0, -1) : "";
    this.#save();
  }

  /**
   * A conundrum is often over before its letters can be tapped in.
   * @param {boolean} solved
   */
  claimConundrum(solved) {
    const maximum = this.#rules.conundrumPoints;
    const points = solved ? maximum : 0;
    const standing = solved ? "good" : "failed";
    /** @type {Result} */
    const result = {
      selection: { kind: "conundrum", letters: "", tiles: [], target: 0 },
      answers: [
        { player: VIEWER, word: "", number: 0, steps: [], standing, worth: points, points },
      ],
      best: { points: maximum, words: [], number: 0, steps: [], topic: null },
      maximum,
      hints: 0,
    };
    this.update({ result });
    this.endCorrection();
  }

  /** @param {string} order */
  #deal(order) {
    this.sheets = [...order].map((letter) => this.#blank(KINDS[letter]));
    [this.id, this.place, this.isOver] = [newToken(), 0, false];
  }

  #save() {
    const { id, sheets, names, place, isOver } = this;
    this.#held.save({ id, sheets, names, place, isOver });
  }

  /**
   * @param {Kind} kind
   * @returns {Sheet}
   */
  #blank(kind) {
    const length = kind === "numbers" ? this.#rules.tiles + 1 : this.#rules.letters;
    return {
      kind,
      boxes: Array(length).fill(""),
      given: "",
      number: 0,
      result: null,
      rivals: [null, null],
    };
  }
}
