/** What presses and keys do in the editor, besides moving about. */

import { bindChoice, byId } from "../../shell/ui/dom.js";
import { ARROWS, bindGridInput, pointUnder, squareAround } from "../grid/input.js";
import { gridText, squaresOf } from "../model/grid.js";

/**
 * @import { Square } from "../model/grid.js"
 * @import { Workspace } from "./workspace.js"
 */

/**
 * While AutoFill has the grid, the cursor only moves, so that the fill can be read by square.
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @param {(name: string) => void} perform
 */
export function bindTools(root, workspace, perform) {
  const { page, editor, fill } = workspace;
  const grid = byId(root, "grid");
  /** @type {{ corner: Square, before: Set<string> } | null} a selection that is being stretched */
  let stretch = null;

  /** @param {MouseEvent} event */
  const squareOf = (event) => squareAround(pointUnder(grid, editor.cells, event));

  /** @param {Square} to */
  function select(to) {
    stretch ??= { corner: editor.cursor, before: new Set() };
    const { corner, before } = stretch;
    /** @param {Square} square */
    const isInside = (square) =>
      square.every((at, axis) => (at - corner[axis]) * (at - to[axis]) <= 0);
    const removes = before.has(`${corner}`);
    editor.moveTo(to);
    editor.selection = new Set(before);
    for (const square of squaresOf(editor.cells).filter(isInside)) {
      editor.selection[removes ? "delete" : "add"](`${square}`);
    }
  }

  /** @type {Record<string, (point: Square) => void>} */
  const tools = {
    block: () => editor.toggleBlock(),
    circle: () => editor.setCell({ circled: !editor.cell.circled }),
    bar(point) {
      const [row, column] = editor.cursor;
      const [down, across] = [point[0] - row, point[1] - column];
      const isSideways = Math.abs(across) > Math.abs(down);
      const lean = (isSideways ? across : down) < 0 ? -0.5 : 0.5;
      editor.toggleBar(isSideways ? [row, column + lean] : [row + lean, column]);
    },
  };

  /**
   * @param {Square} point
   * @param {boolean} isShifted
   */
  function press(point, isShifted) {
    const { tool } = workspace;
    if (fill.isOpen || (tool === "type" && !isShifted)) return false;
    if (tool === "select") return true; // which the drag has done
    if (isShifted) select(squareAround(point));
    else {
      editor.moveTo(squareAround(point));
      tools[tool](point);
    }
    return true;
  }

  grid.addEventListener("pointerdown", (event) => {
    stretch = null;
    if (fill.isOpen || workspace.tool !== "select" || !workspace.isEditing) return;
    stretch = { corner: squareOf(event), before: new Set(editor.selection) };
    grid.setPointerCapture(event.pointerId);
    select(stretch.corner);
  });
  grid.addEventListener("pointermove", (event) => {
    if (stretch && grid.hasPointerCapture(event.pointerId)) select(squareOf(event));
  });

  /** @type {Record<string, () => void>} */
  const keys = {
    Backspace: () => editor.backspace(),
    Delete: () => editor.erase(),
    Escape: () => editor.moveTo(editor.cursor),
    ".": () => editor.typeBlock(),
    "#": () => editor.typeBlock(),
    "|": () => editor.toggleBar([editor.cursor[0], editor.cursor[1] + 0.5]),
    _: () => editor.toggleBar([editor.cursor[0] + 0.5, editor.cursor[1]]),
    "*": () => editor.setCell({ circled: !editor.cell.circled }),
    "+": () => perform("square"),
    Insert: () => perform("square"),
  };

  /**
   * Act on a key, and say whether it was one of ours.
   * @param {string} key
   */
  function hit(key, isShifted = false) {
    if (fill.isOpen) return false;
    if (key in ARROWS && isShifted) {
      select(/** @type {Square} */ (editor.cursor.map((at, axis) => at + ARROWS[key][axis])));
      return true;
    }
    if (key !== "Shift") stretch = null;
    if (key in keys) keys[key]();
    else if ([...key].length === 1 && (gridText(key) || " -'".includes(key))) editor.type(key);
    else return false;
    return true;
  }

  bindChoice(byId(root, "grid-tool"), (tool) => {
    [workspace.tool, workspace.isReading] = [tool, false];
    editor.moveTo(editor.cursor);
  });
  bindGridInput(root, page, {
    place: () => (workspace.isEditing ? editor : null),
    hit,
    press,
    onPlaced: () => Object.assign(workspace, { hasKeys: !fill.isOpen, isReading: false }),
    command(key, isShifted) {
      const name = !fill.isOpen && { z: isShifted ? "redo" : "undo", y: "redo" }[key];
      if (name) perform(name);
      return !!name;
    },
    paste: (text) => fill.isOpen || editor.type(text),
  });
}
