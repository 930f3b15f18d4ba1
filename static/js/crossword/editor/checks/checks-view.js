/** The Checks tab: the grid's figures, and each warning as a way to its place. */

import { byId, make, onButton, setText } from "../../../shell/ui/dom.js";
import { confirm } from "../../../shell/ui/safeguards.js";
import { counted } from "../../../shell/format.js";
import { answersOf, deleteClue } from "../../model/clues.js";
import { patternOf } from "../../model/grid.js";
import { bindFold } from "../fold.js";

/**
 * @import { Workspace } from "../workspace.js"
 * @import { Warning } from "./warnings.js"
 */

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @returns {() => void} draws it
 */
export function bindChecksView(root, workspace) {
  const { editor, surveyor, fill } = workspace;
  const list = byId(root, "warnings");
  const tab = /** @type {HTMLElement} */ (root.querySelector("#tab [value=checks] + span"));
  /** @type {Warning[]} */
  let shown = [];
  const drawAnalysis = bindFold(root, workspace.page, "analysis", async () =>
    (await import("./analysis-view.js")).bindAnalysisView(root, workspace),
  );

  onButton(list, async ({ value }) => {
    const { squares, direction, stray } = shown[Number(value)];
    if (squares.length) editor.moveTo(squares[0], direction);
    if (!stray) return;
    const detail = `If you keep “${stray.text}”, it comes back when its entry does.`;
    if (await confirm({ title: "Delete this clue?", detail, action: "Delete it" })) {
      editor.edit((puzzle) => deleteClue(puzzle, stray));
    }
  });

  return () => {
    if (fill.isOpen) return;
    if (workspace.tab === "checks") drawAnalysis();
    const { warnings } = workspace;
    const { cells, lights, puzzle } = editor;
    const scores = lights.flatMap((light) => surveyor.standingOf(light)?.entry?.[1] ?? []);
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    const filled = lights.filter((light) => !patternOf(cells, light).includes("."));
    const clued = [...answersOf(puzzle, lights).values()].filter(({ clue }) => clue.text);
    setText(byId(root, "filled-count"), `${filled.length} of ${lights.length}`);
    setText(byId(root, "clued-count"), `${clued.length} of ${lights.length}`);
    setText(byId(root, "mean-score"), scores.length ? mean.toFixed(1) : "–");
    setText(tab, warnings.length ? counted(warnings.length, "warning") : "Checks");
    tab.classList.toggle("warns", warnings.length > 0);
    byId(root, "all-well").hidden = warnings.length > 0 || !surveyor.survey;
    if (JSON.stringify(warnings) === JSON.stringify(shown)) return;
    shown = warnings;
    list.replaceChildren(
      ...warnings.map(({ text, stray }, n) => {
        const row = make("button", { type: "button", class: "menu-item", value: `${n}` }, text);
        if (stray) row.append(" ", make("b", {}, "Delete"));
        return row;
      }),
    );
  };
}
