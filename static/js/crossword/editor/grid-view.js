/** The editor's grid or AutoFill's copy of it: how it is lit, and what a screen reader is told. */

import { byId, setText } from "../../shell/ui/dom.js";
import { drawGrid, featuresOf, loopsOf } from "../grid/view.js";
import { cellAt, isOpen, nameOf, patternOf, setOf, squaresOf } from "../model/grid.js";
import { themeSquares } from "../model/theme.js";
import { drawAutoFill } from "./fill/autofill-view.js";

/**
 * @import { Cells } from "../model/grid.js"
 * @import { Editor } from "./editor.js"
 * @import { Workspace } from "./workspace.js"
 * @typedef {Record<string, Set<string>>} Marks each name is a class in crossword/grid.css
 */

const FEW_LETTERS = 4;

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @returns {() => void} draws it
 */
export function bindGridView(root, workspace) {
  const { page, editor, fill } = workspace;
  const grid = byId(root, "grid");
  let followed = "";
  let nextUpdate = 0;
  for (const type of ["focus", "blur"]) grid.addEventListener(type, page.redraw);

  return () => {
    const { hidden } = editor.puzzle;
    if (hidden) return drawGrid(grid, editor.cells, { loops: loopsOf(hidden) });
    // A running fill is shown only as often as the setter has chosen.
    if (fill.isRunning && performance.now() < nextUpdate) return;
    nextUpdate =
      fill.isRunning && fill.news ? performance.now() + editor.settings.interval - 10 : 0;
    if (fill.isOpen) drawAutoFill(root, workspace);
    const hasFocus = document.activeElement === grid;
    const cells = fill.isOpen ? fill.filledCells() : editor.cells;
    const marks = fill.isOpen ? fillingMarks(workspace, hasFocus) : editingMarks(workspace);
    drawGrid(grid, cells, { marks });
    const hasMoved = followed !== `${editor.cursor}`;
    // A running fill would never stop talking.
    if (hasMoved || !fill.isRunning)
      setText(byId(root, "cursor-name"), spokenSquare(editor, cells, marks));
    if (hasMoved && (workspace.hasKeys || hasFocus)) {
      grid.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    followed = `${editor.cursor}`;
  };
}

/**
 * @param {Workspace} workspace
 * @returns {Marks}
 */
function editingMarks({ editor, surveyor: { survey }, warnings }) {
  const { cells, cursor, light, selection } = editor;
  /** @param {number} most */
  const withLettersUpTo = (most) =>
    squaresOf(cells).filter(
      ([row, column]) =>
        (survey?.options[row]?.[column] ?? Infinity) <= most && !cells[row][column].text,
    );
  return {
    theme: setOf(themeSquares(editor.draft)),
    few: setOf(withLettersUpTo(FEW_LETTERS)),
    forced: setOf(withLettersUpTo(1)),
    warned: setOf(warnings.flatMap((warning) => warning.squares)),
    selected: selection,
    lit: setOf(selection.size ? [] : light?.squares),
    cursor: setOf([cursor]),
  };
}

/**
 * @param {Workspace} workspace
 * @param {boolean} hasFocus
 * @returns {Marks}
 */
function fillingMarks({ editor, fill }, hasFocus) {
  const { region, news, search } = fill;
  const isAtWork = search.isUnderWay && news?.outcome === "searching";
  return {
    selected: setOf(region),
    trouble: setOf(fill.isOutdated ? [] : news?.trouble),
    lit: setOf(isAtWork ? news.at : []),
    cursor: setOf(hasFocus ? [editor.cursor] : []),
  };
}

/**
 * @param {Editor} editor
 * @param {Cells} cells as they are shown
 * @param {Marks} marks
 */
function spokenSquare({ cursor, light }, cells, { selected, trouble, theme }) {
  const cell = cellAt(cells, cursor);
  const word = light ? patternOf(cells, light) : "";
  return [
    isOpen(cell) ? cell.text || "empty" : cell.kind,
    cell.filled && "by AutoFill",
    theme?.has(`${cursor}`) && "theme",
    trouble?.has(`${cursor}`) && "in trouble",
    ...featuresOf(cell),
    selected.has(`${cursor}`) && "selected",
    `row ${cursor[0] + 1}, column ${cursor[1] + 1}`,
    light && nameOf(light),
    !word.includes(".") && word,
  ]
    .filter(Boolean)
    .join(", ");
}
