/** Playing by keyboard, with a cursor that a screen reader follows. */

import { isDialogOpen } from "../../shell/ui/dialogs.js";
import { byId } from "../../shell/ui/dom.js";
import { COVERED } from "../rules/grid.js";
import { nameOf, whereIs } from "../board/spoken.js";

/**
 * @import { BoardView } from "../board/board-view.js"
 * @import { Button } from "../state/card.js"
 * @import { Table } from "../state/table.js"
 */

const FAR = 1000;
const LEAP = 5;
/** @type {Record<string, [across: number, down: number]>} */
const MOVES = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -FAR],
  PageDown: [0, FAR],
};
/** @type {Record<string, string>} */
const SHORTCUTS = {
  n: "restart",
  F2: "restart",
  t: "tutor",
  g: "must-guess",
  o: "odds",
  w: "watch",
  l: "level",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
};

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {BoardView} view
 * @param {() => Button[]} buttons those of the card, whose keys come first
 * @param {(act: string) => void} perform
 */
export function bindKeyboard(root, table, view, buttons, perform) {
  const { viewport, scroller } = view;

  const uncovered = () => table.board.shown.filter((shown) => shown < COVERED).length;

  /** @param {() => void} change */
  function atCursor(change) {
    const before = uncovered();
    change();
    table.showsCursor = true;
    scroller.focus({ preventScroll: true });
    view.revealCursor();
    const opened = uncovered() - before;
    byId(root, "square-name").textContent = [
      nameOf(table.board.shown[table.cursor]),
      table.isAtStart && table.cursor === table.game.start && "starred",
      whereIs(viewport, table.cursor),
      opened > 1 && `${opened} squares opened`,
    ]
      .filter(Boolean)
      .join(", ");
    table.page.redraw();
  }

  /**
   * @param {[number, number]} direction
   * @param {number} squares
   */
  function move([across, down], squares) {
    const [column, row] = viewport.spotOf(table.cursor);
    table.cursor = viewport.placeAt(
      Math.min(Math.max(column + across * squares, 0), viewport.columns - 1),
      Math.min(Math.max(row + down * squares, 0), viewport.rows - 1),
    );
  }

  /** @param {KeyboardEvent} event */
  function actionFor({ key: pressed, shiftKey, repeat, target }) {
    const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
    const button = buttons().find((each) => each.key === key);
    if (button) return () => button.disabled || button.act();
    const typed = table.activity?.typing?.(key);
    if (typed) return () => atCursor(typed);
    if (key in MOVES) return () => atCursor(() => move(MOVES[key], shiftKey ? LEAP : 1));
    const isForBoard = !(target instanceof Element && target.closest("a, button"));
    const action = key === "f" ? "flag" : isForBoard && [" ", "Enter"].includes(key) && "dig";
    if (action) return () => repeat || atCursor(() => table.act(action, table.cursor));
    return SHORTCUTS[key] && (() => perform(SHORTCUTS[key]));
  }

  table.page.listen(document, "keydown", (event) => {
    const isTyping = event.target instanceof HTMLInputElement && event.key in MOVES;
    if (isTyping || isDialogOpen()) return;
    const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  scroller.addEventListener("keyup", ({ key }) => key === "Tab" && atCursor(() => {}));
}
