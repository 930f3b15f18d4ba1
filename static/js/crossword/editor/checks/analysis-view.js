/** The grid analysis: its figures, two charts, and each entry that is unfairly checked. */

import { byId, make, redrawIfChanged, setText } from "../../../shell/ui/dom.js";
import { bindClueButtons } from "../../grid/clue-list.js";
import { nameOf } from "../../model/grid.js";
import { analyse } from "./analysis.js";

/** @import { Workspace } from "../workspace.js" */

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** @param {number} share */
const percentOf = (share) => `${Math.round(100 * share)}%`;

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @returns {() => void} draws it
 */
export function bindAnalysisView(root, { page, editor }) {
  const unfairList = byId(root, "unfair");
  bindClueButtons(unfairList, () => editor, page.redraw);

  return () => {
    const { cells, lights } = editor;
    const { blocks, blockShare, checked, isCrissCross, unfair, lengths, letters } = analyse(
      cells,
      lights,
    );
    const mean = lights.reduce((sum, { squares }) => sum + squares.length, 0) / lights.length;
    setText(byId(root, "mean-length"), lights.length ? mean.toFixed(1) : "–");
    setText(byId(root, "block-count"), `${blocks} (${percentOf(blockShare)})`);
    setText(byId(root, "checked-share"), percentOf(checked));
    drawChart(byId(root, "length-chart"), lengths);
    drawChart(
      byId(root, "letter-chart"),
      ALPHABET.map((each) => [each, letters.get(each) ?? 0]),
    );
    const unused = ALPHABET.filter((each) => !letters.has(each));
    const lack = unused.length
      ? `Not used: ${unused.join(" ")}`
      : "A pangram: every letter is used.";
    setText(byId(root, "letters-note"), letters.size ? lack : "There are no letters yet.");
    byId(root, "letter-chart").hidden = !letters.size;
    const fair = isCrissCross
      ? "A criss-cross needs only to join up."
      : "Every entry is fairly checked.";
    redrawIfChanged(unfairList, [unfair, fair], () =>
      unfair.length
        ? unfair.map(({ light, fault }) => {
            const button = { type: "button", class: "menu-item", value: `${light.id}` };
            return make("button", button, `${nameOf(light)} ${fault}.`);
          })
        : [make("p", { class: "small" }, fair)],
    );
  };
}

/**
 * @param {HTMLElement} chart
 * @param {[label: string | number, count: number][]} bars
 */
function drawChart(chart, bars) {
  const most = Math.max(1, ...bars.map(([, count]) => count));
  redrawIfChanged(chart, bars, () =>
    bars.map(([label, count]) => {
      const bar = make("div", {}, make("dt", {}, `${label}`), make("dd", {}, `${count}`));
      bar.style.setProperty("--share", `${count / most}`);
      return bar;
    }),
  );
}
