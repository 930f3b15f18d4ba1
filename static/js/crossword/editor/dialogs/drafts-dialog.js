/** The dialogs that start a puzzle and that list the drafts. */

import { quote } from "../../../shell/format.js";
import { crosswordDrafts } from "../../../shell/store/collections.js";
import { originalKey } from "../../../shell/store/merges.js";
import { byId, make, onButton, redrawIfChanged } from "../../../shell/ui/dom.js";
import { confirm, holdOff, offerUndo } from "../../../shell/ui/safeguards.js";
import { loadDrafts, newDraft } from "../../model/drafts.js";
import { cellsOfTemplate, findLights, patternOf, resized } from "../../model/grid.js";
import { draftOf } from "../workspace.js";
import { hasChanged, isLive } from "../publish/publication.js";
import { puzzleRow, thumbnail } from "../../grid/puzzle-row.js";
import { loopsOf } from "../../grid/view.js";

/**
 * @import { Draft } from "../../model/drafts.js"
 * @import { Cells } from "../../model/grid.js"
 * @import { Template, Workspace } from "../workspace.js"
 */

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

const DELETE_PUBLISHED = {
  title: "Delete it, and its edit link?",
  detail: "It stays published. Without the edit link, you can’t update or withdraw it.",
  action: "Delete it",
};

/** @param {Cells} cells */
const sizeOf = (cells) =>
  `${cells[0].length} × ${cells.length}, ${findLights(cells).length} entries`;

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @returns {() => void} draws it, the first time
 */
export function bindTemplatesDialog(root, workspace) {
  /** @type {Template[]} */
  const templates = workspace.page.rules.templates;
  const list = byId(root, "templates");
  onButton(list, ({ value }) => workspace.open(draftOf(templates[Number(value)])));
  byId(root, "blank").addEventListener("submit", (event) => {
    event.preventDefault();
    const [width, height] = ["blank-width", "blank-height"].map(
      (id) => byId(root, id, HTMLInputElement).valueAsNumber,
    );
    workspace.open(newDraft({ cells: resized([], width, height) }));
  });
  return () => {
    if (list.childElementCount || !list.closest("dialog")?.open) return;
    templates.forEach(({ style, name, rows }, n) => {
      const cells = cellsOfTemplate(rows);
      if (style !== templates[n - 1]?.style) list.append(make("h3", {}, style));
      const about = [make("b", {}, name), " ", make("span", { class: "small" }, sizeOf(cells))];
      list.append(make("button", { type: "button", value: `${n}` }, thumbnail(cells), ...about));
    });
  };
}

/**
 * Tells apart two drafts of one published puzzle.
 * @param {Draft} draft
 * @param {Draft[]} drafts
 */
function standingOf(draft, drafts) {
  const own = draft.publication;
  if (!own || !isLive(own)) return "";
  const isOlder = drafts.some(
    (other) =>
      other.publication?.id === own.id &&
      (other.publication.edition > own.edition ||
        (other.publication.edition === own.edition && hasChanged(draft) && !hasChanged(other))),
  );
  return isOlder ? "Not the published version. " : "Published. ";
}

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @returns {() => void} draws it
 */
export function bindDraftsDialog(root, workspace) {
  const { page, editor } = workspace;
  const dialog = byId(root, "drafts-dialog", HTMLDialogElement);

  /**
   * @param {Draft} draft
   * @param {string} name
   */
  async function remove(draft, name) {
    if (draft.publication?.id && !(await confirm(DELETE_PUBLISHED))) return;
    const putBack = crosswordDrafts.remove(draft.id);
    offerUndo(`Deleted ${quote(name)}.`, () => (putBack(), page.redraw()), page.signal);
    holdOff(dialog);
    page.redraw();
  }

  /**
   * @param {Draft} draft
   * @param {Draft[]} drafts
   */
  function rowOf(draft, drafts) {
    const { title, cells, hidden } = draft.puzzle;
    const words = findLights(cells).map((light) => patternOf(cells, light));
    const filled =
      hidden?.map(({ text }) => text.toUpperCase()) ?? words.filter((word) => !word.includes("."));
    const state = hidden ? "A word search" : `${filled.length} of ${words.length} filled`;
    const isOpen = draft === editor.draft;
    const when = isOpen ? "Open now" : WHEN.format(draft.savedAt);
    const version = originalKey(draft.id) === draft.id ? "" : "Another version. ";
    const about = `${version}${standingOf(draft, drafts)}${state}. ${when}`;
    const longest = filled.reduce((one, other) => (other.length > one.length ? other : one), "");
    const name = title || `${cells[0].length} × ${cells.length}${longest && `, with ${longest}`}`;
    const deleting = isOpen ? null : { label: "Delete", act: () => remove(draft, name) };
    return puzzleRow(
      { cells, name, about, loops: hidden && loopsOf(hidden) },
      () => workspace.open(draft),
      deleting,
    );
  }

  return () => {
    if (!dialog.open) return;
    const drafts = [editor.draft, ...loadDrafts().filter(({ id }) => id !== editor.draft.id)];
    const versions = drafts.map(({ id, savedAt }) => [id, savedAt]);
    redrawIfChanged(byId(root, "draft-list"), versions, () =>
      drafts.map((each) => rowOf(each, drafts)),
    );
  };
}
