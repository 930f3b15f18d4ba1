/** The course. A lesson is a position in which every certain square is to be marked. */

import { minesLessons } from "../../shell/store/collections.js";
import { boardOf, COVERED, FLAG, placesWhere, squareOf } from "../rules/grid.js";
import { askForHint, whileUnanswered } from "./adviser.js";
import { Explanation } from "./explanation.js";

/**
 * @import { Action, Activity, Button, Card } from "../state/card.js"
 * @import { Table } from "../state/table.js"
 */

/** @implements {Activity} */
export class Lesson {
  name = "Lesson";
  clock = "–";
  isLesson = true;

  #table;
  #number;
  #lesson;
  #answers;
  /** @type {Set<number>} */
  #left;
  #remark = "";
  /** @type {Explanation | null} */
  #explanation = null;
  /** @type {Card["marks"]} */
  #ticks = {};

  /**
   * @param {Table} table
   * @param {number} number from 0
   */
  constructor(table, number) {
    this.#table = table;
    this.#number = number;
    this.#lesson = table.rules.lessons[number];
    this.#answers = this.#lesson.rows.join("");
    const board = boardOf(this.#lesson.rows);
    this.board = { ...board, total: this.#lesson.total };
    this.#left = new Set(placesWhere(board, (place) => "SM".includes(this.#answers[place])));
  }

  /** @returns {Card} */
  card() {
    const [table, { title, idea }] = [this.#table, this.#lesson];
    if (this.#explanation) {
      const resume = { label: "My turn", act: () => this.#remarkThat(""), key: "Escape" };
      return this.#explanation.card([resume]);
    }
    const leave = { label: "Leave", act: () => table.begin(null), key: "Escape" };
    const card = { title: `Lesson ${this.#number + 1} · ${title}`, marks: this.#ticks };
    if (this.#left.size === 0) return { ...card, ...this.#praise(leave), tone: "good" };
    const text = `${this.#remark || idea} Dig or flag what is certain: ${this.#left.size} to go.`;
    const show = { label: "Show me", act: () => this.#explain(), key: "t" };
    const tone = this.#remark ? "bad" : undefined;
    return { ...card, text, tone, ...whileUnanswered(table), buttons: [leave, show] };
  }

  /**
   * @param {Action} action
   * @param {number} place
   */
  onSquare(action, place) {
    if (this.#explanation?.onSquare(action, place)) return;
    const answer = this.#answers[place];
    const isOpen = this.#left.has(place) || answer === "?";
    if (action === "clear" || !isOpen || this.#left.size === 0) return;
    if (answer === "?") return this.#remarkThat("Nothing settles that square: it could be either.");
    if ((action === "flag") !== (answer === "M")) {
      return this.#remarkThat(`Look again: that square is ${answer === "M" ? "a mine" : "safe"}.`);
    }
    this.#left.delete(place);
    this.board.shown[place] = answer === "M" ? FLAG : COVERED;
    const ticked = (/** @type {number} */ each) =>
      this.#answers[each] === "S" && !this.#left.has(each);
    this.#ticks = {
      safe: placesWhere(this.board, ticked).map((each) => squareOf(this.board, each)),
    };
    if (this.#left.size === 0) {
      minesLessons.update(({ solved }) => ({
        solved: [...new Set([...solved, this.#lesson.title])],
      }));
    }
    this.#remarkThat("");
  }

  /** @param {Button} leave */
  #praise(leave) {
    const [table, next] = [this.#table, this.#number + 1];
    if (next === table.rules.lessons.length) {
      const text = "Solved, and that is the whole course. Now try a no-guess Expert board.";
      return { text, buttons: [{ ...leave, main: true }] };
    }
    const act = () => table.begin(new Lesson(table, next));
    const text = "Solved. That is everything that this position makes certain.";
    return { text, buttons: [leave, { label: "Next lesson", act, main: true }] };
  }

  /** @param {string} remark */
  #remarkThat(remark) {
    [this.#remark, this.#explanation] = [remark, null];
    this.#table.forgetQuestion();
    this.#table.page.redraw();
  }

  /** The tutor can't see ticks, so once there is one it is asked about a square that is left. */
  #explain() {
    const about = this.#ticks?.safe?.length ? squareOf(this.board, [...this.#left][0]) : null;
    askForHint(this.#table, { about }, (hint) => {
      this.#explanation = new Explanation(this.#table, hint);
    });
  }
}
