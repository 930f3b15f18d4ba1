/** A puzzle in a list: its picture, its name, and a way to be rid of it. */

import { make } from "../../shell/ui/dom.js";
import { drawGrid } from "./view.js";

/**
 * @import { Cells } from "../model/grid.js"
 * @import { Loop } from "./view.js"
 * @typedef {{ marks?: Record<string, Set<string>>, loops?: Loop[] }} Look as for `drawGrid`
 */

/**
 * @param {Cells} cells
 * @param {Look} [look]
 */
export function thumbnail(cells, look) {
  const grid = make("div", { class: "grid thumbnail" });
  drawGrid(grid, cells, { showsText: () => !!look?.loops, ...look });
  return make("div", { class: "thumbnail-frame", "aria-hidden": "true" }, grid);
}

/**
 * @param {{ cells: Cells, name: string, about: string } & Look} puzzle
 * @param {() => void} open
 * @param {{ label: string, act: () => void } | null} remove
 */
export function puzzleRow({ cells, name, about, ...look }, open, remove) {
  const label = make("span", {}, make("b", {}, name), " ", make("span", { class: "small" }, about));
  const choose = make("button", { type: "button", class: "draft" }, thumbnail(cells, look), label);
  choose.addEventListener("click", open);
  const row = make("div", { class: "with-button puzzle-row" }, choose);
  if (remove) {
    const button = make("button", { type: "button", class: "link" }, remove.label);
    button.addEventListener("click", remove.act);
    row.append(button);
  }
  return row;
}
