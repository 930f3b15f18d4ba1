/** A hint, page by page, and what can be asked of it: why a flag is right, or about another square. */

import { COVERED, FLAG, placeOf, squareOf } from "../rules/grid.js";
import { askForHint, whileUnanswered } from "./adviser.js";
import { Pager, pagesOf } from "./pager.js";

/**
 * @import { Action, Button, Card, Hint, Marks } from "../state/card.js"
 * @import { Table } from "../state/table.js"
 */

export class Explanation {
  #table;
  #rows;
  #pager;
  /** @type {Pager | null} the answer to a question, in place of the hint */
  #aside = null;
  /** Whether a tap on a covered square asks about it. */
  #isPointing = false;
  /** @type {number[]} the flags that the questions have come to: the one on show, and then more */
  #flags = [];
  #flagsShown = 0;

  /**
   * @param {Table} table
   * @param {Hint} hint
   * @param {string[]} rows the position that it is about
   */
  constructor(table, hint, rows = table.position.rows) {
    this.hint = hint;
    this.#table = table;
    this.#rows = rows;
    this.#pager = new Pager(pagesOf(hint), table.page.redraw);
  }

  get isAtEnd() {
    return this.#pager.isAtEnd;
  }

  /**
   * @param {Button[]} buttons its owner's, which go after Back and Next
   * @returns {Card}
   */
  card(buttons) {
    const pager = this.#aside ?? this.#pager;
    const back = { label: "Back to the hint", act: () => this.#close(), main: true, key: "Escape" };
    const [previous, next] = pager.buttons;
    const others = this.#aside ? [back] : buttons;
    return {
      ...pager.page,
      ...whileUnanswered(this.#table),
      link: this.#table.reply.isPending ? undefined : this.#question(),
      buttons: [previous, { ...next, main: !others.some(({ main }) => main) }, ...others],
    };
  }

  /**
   * True if the tap was a question. Digging a flag does nothing in a game, so that always is.
   * @param {Action} action
   * @param {number} place
   */
  onSquare(action, place) {
    const { board } = this.#table;
    const isFlag = board.shown[place] === FLAG && action === "dig";
    // Only the game itself has moves to make.
    const isPointing = this.#isPointing || (board !== this.#table.game && !this.#table.isInLesson);
    if (!isFlag && !isPointing) return false;
    if (board.shown[place] >= COVERED) this.#follow([place]);
    return true;
  }

  /** @returns {Button | undefined} */
  #question() {
    /** @type {(label: string, act: () => void) => Button} */
    const link = (label, act) => ({ label, act, key: "y" });
    if (this.#aside) {
      const hasMore = this.#flagsShown < this.#flags.length && this.#aside.isAtEnd;
      return hasMore ? link("And the next flag?", () => this.#askAboutNext()) : undefined;
    }
    if (this.hint.kind === "guess") return link("What about another?", () => this.#point());
    const flags = this.#flagsIn([this.#pager.page.marks ?? {}]);
    return flags.length ? link("Why is that a mine?", () => this.#follow(flags)) : undefined;
  }

  #point() {
    this.#isPointing = true;
    const text =
      "Point at any covered square, to compare it with the outlined one. It won’t be dug.";
    this.#show([{ title: "Another square", text, marks: { outlined: this.hint.uncover } }]);
  }

  /** @param {number[]} places */
  #follow(places) {
    [this.#flags, this.#flagsShown] = [places, 0];
    this.#askAboutNext();
  }

  #askAboutNext() {
    const table = this.#table;
    const place = this.#flags[this.#flagsShown++];
    const about = squareOf(table.board, place);
    this.#show([{ title: "Tutor", text: "", marks: { ringed: [about] } }]);
    askForHint(table, { rows: this.#rows, about, weigh: true }, (hint) => {
      const proved = (hint.marks.at(-1)?.mines ?? []).map((each) => placeOf(table.board, each));
      const isMine = proved.includes(place);
      const [shown, waiting] = [this.#flags.splice(0, this.#flagsShown), this.#flags];
      const more = [...waiting, ...this.#flagsIn(hint.marks)].filter((at) => !proved.includes(at));
      this.#flags = [...new Set([...shown, ...more])];
      const title =
        hint.kind === "guess" ? hint.title : `Why that is ${isMine ? "a mine" : "safe"}`;
      this.#show(pagesOf(hint.kind === "start" ? hint : { ...hint, title }));
    });
  }

  /** @param {Marks[]} marks */
  #flagsIn(marks) {
    return marks.flatMap(({ flags = [] }) => flags.map((at) => placeOf(this.#table.board, at)));
  }

  /** @param {Pager["pages"]} pages */
  #show(pages) {
    this.#aside = new Pager(pages, this.#table.page.redraw);
    this.#table.page.redraw();
  }

  #close() {
    [this.#aside, this.#isPointing, this.#flags] = [null, false, []];
    this.#table.forgetQuestion();
    this.#table.page.redraw();
  }
}
