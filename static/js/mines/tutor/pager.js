/** Pages of an explanation, with the buttons that turn them. */

/**
 * @import { Button, Card, Hint } from "../state/card.js"
 * @typedef {Pick<Card, "title" | "text" | "marks" | "tone">} Page
 */

/**
 * @param {Pick<Hint, "title" | "pages" | "marks">} hint
 * @returns {Page[]}
 */
export const pagesOf = ({ title, pages, marks }) =>
  pages.map((text, n) => ({
    title: pages.length > 1 ? `${title} · ${n + 1} of ${pages.length}` : title,
    text,
    marks: marks[n],
  }));

export class Pager {
  index = 0;

  #onTurn;

  /**
   * @param {Page[]} pages
   * @param {() => void} onTurn
   */
  constructor(pages, onTurn) {
    this.pages = pages;
    this.#onTurn = onTurn;
  }

  get page() {
    return this.pages[this.index];
  }

  get isAtEnd() {
    return this.index === this.pages.length - 1;
  }

  /** @returns {Button[]} */
  get buttons() {
    /** @param {number} by */
    const turn = (by) => () => {
      this.index += by;
      this.#onTurn();
    };
    return [
      { label: "Back", act: turn(-1), disabled: this.index === 0, key: "ArrowLeft" },
      { label: "Next", act: turn(1), disabled: this.isAtEnd, key: "ArrowRight" },
    ];
  }
}
