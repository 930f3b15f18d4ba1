/** The editor's screen: its buttons, its tabs and its dialogs. */

import { crosswordDrafts } from "../../shell/store/collections.js";
import { closeDialogs, openDialog } from "../../shell/ui/dialogs.js";
import { bindActs, bindChoice, byId, hasKeyboard, setText } from "../../shell/ui/dom.js";
import { holdOff, withdrawUndo } from "../../shell/ui/safeguards.js";
import { bindNoticeBar } from "../grid/notice-bar.js";
import { ACTIONS } from "./actions.js";
import { bindChecksView } from "./checks/checks-view.js";
import { bindClueView } from "./clues/clue-view.js";
import { bindSettingsForm } from "./dialogs/settings-form.js";
import { bindSquareDialog } from "./dialogs/square-dialog.js";
import { bindAutoFill } from "./fill/autofill-view.js";
import { bindGridView } from "./grid-view.js";
import { bindTools } from "./tools.js";
import { bindWordsView } from "./words/words-view.js";

/**
 * @import { Screens } from "../page.js"
 * @import { Workspace } from "./workspace.js"
 */

const UNSAVED = "This browser isn’t saving your work: its storage is full or blocked. Export it.";
const UNLOADED = "Part of the editor couldn’t be loaded. Reload the page, and try again.";
const PLAIN_DIALOGS = ["menu", "details", "square", "actions", "help"]; // they need no more script
const TABS = ["words", "clues", "checks"];

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @param {Screens} screens
 * @returns {(name: string) => void} does what the button with that `data-act` does
 */
export function bindEditor(root, workspace, screens) {
  const { page, editor, fill, surveyor, publisher } = workspace;
  const focusGrid = () => hasKeyboard() && byId(root, "grid").focus({ preventScroll: true });
  const tryLinks = root.querySelectorAll("a[data-try]");
  const noticeBar = bindNoticeBar(root, UNSAVED);
  const autoFill = bindAutoFill(root, workspace);
  const drawSquare = bindSquareDialog(root, editor);
  /** @type {ReturnType<typeof fetchDialogs> | undefined} */
  let dialogs;
  const loadDialogs = () => (dialogs ??= fetchDialogs());

  async function fetchDialogs() {
    const later = await import("./dialogs/later.js").catch(() => null);
    return later?.bindLaterDialogs(root, workspace, () => perform("drafts"), showTab);
  }

  /** @param {(loaded: NonNullable<Awaited<typeof dialogs>>) => void} open */
  async function withDialogs(open) {
    const loaded = await loadDialogs();
    if (loaded) open(loaded);
    else workspace.notice = UNLOADED;
    page.draw();
  }

  /** @type {Record<string, () => unknown>} */
  const acts = {
    ...autoFill.acts,
    undo: () => editor.undo(),
    redo: () => editor.redo(),
    "hide-keys": () => (workspace.hasKeys = false),
    dismiss() {
      workspace.dismissNotice();
      noticeBar.dismiss();
    },
    print: screens.printing.openDialog,
    "paste-words": () => screens.visit("words"),
    "design-round"() {
      editor.save(); // even a blank grid, so that a reload finds it
      const hasLetters = editor.cells.flat().some(({ text, filled }) => text && !filled);
      return screens.visit(`round&${hasLetters ? "design" : "words"}`);
    },
    async "change-words"() {
      await screens.visit("words");
      (await screens.design()).takeWordsOf(editor.puzzle);
    },
  };

  /** @param {string} name an act, one of ACTIONS, or else a dialog */
  function perform(name) {
    const wasFilling = fill.isOpen;
    if (name in acts) acts[name]();
    else if (name in ACTIONS) {
      if (fill.isOpen) autoFill.actOnEverySquare(name);
      else editor.actOnEverySquare(name);
      holdOff(root); // a second tap would land on whatever was under the dialog
    } else {
      if (fill.isRunning) fill.stop();
      if (name === "publish") publisher.refresh();
      if (name === "square") drawSquare();
      if (PLAIN_DIALOGS.includes(name)) openDialog(root, name);
      else void withDialogs(() => openDialog(root, name));
    }
    page.draw();
    if (wasFilling && !fill.isOpen) focusGrid();
  }

  /** @param {string} tab */
  async function showTab(tab) {
    if (!workspace.isShown) await screens.visit("editor");
    Object.assign(workspace, { tab, hasKeys: tab === "words", isReading: tab === "clues" });
    page.draw();
    byId(root, tab === "clues" ? "clue-text" : "grid").focus();
  }

  function drawFrame() {
    root.classList.toggle("filling", fill.isOpen);
    root.classList.toggle("typing", workspace.hasKeys && workspace.tool === "type" && !fill.isOpen);
    root.classList.toggle("reading-panel", workspace.isReading && !fill.isOpen);
    root.classList.toggle("word-searching", !!editor.puzzle.hidden);
    const hidden = editor.puzzle.hidden?.map(({ text }) => text.toUpperCase()) ?? [];
    setText(byId(root, "hidden-words"), hidden.join(", "));
    root.dataset.tool = workspace.tool;
    const notice = workspace.linked.note("Fetching your crossword…") || workspace.notice;
    noticeBar.draw(notice, crosswordDrafts.isKept);
    setText(byId(root, "puzzle-title"), editor.puzzle.title || "Untitled");
    const tryAddress = `/solve?draft=${encodeURIComponent(editor.draft.id)}`;
    for (const link of tryLinks) link.setAttribute("href", tryAddress);
    markTab(workspace.tab);
    for (const tab of TABS) byId(root, `${tab}-tab`).hidden = tab !== workspace.tab;
    byId(root, "undo-edit", HTMLButtonElement).disabled = !editor.canUndo;
    byId(root, "redo", HTMLButtonElement).disabled = !editor.canRedo;
  }

  // At the first touch, so that work can still be exported if the network then goes.
  for (const type of ["pointerdown", "keydown"]) page.listen(document, type, loadDialogs);
  bindActs(root, perform);
  bindTools(root, workspace, perform);
  const markTab = bindChoice(byId(root, "tab"), (tab) => {
    workspace.tab = tab;
    page.draw();
  });
  byId(root, "panel").addEventListener("click", () => {
    [workspace.isReading, workspace.hasKeys] = [true, false];
    page.redraw();
  });
  for (const link of tryLinks) {
    link.addEventListener("click", () => editor.save()); // the solver's page reads it from there
  }
  workspace.onOpen = (isFromEditLink) => {
    closeDialogs();
    withdrawUndo();
    byId(root, "sheet-stage").scrollTo(0, 0);
    focusGrid();
    if (isFromEditLink) perform("publish");
  };
  page.addViews(
    () => fill.isOpen || !workspace.isEditing || surveyor.refresh(),
    drawFrame,
    bindGridView(root, workspace),
    bindChecksView(root, workspace),
    bindWordsView(root, workspace, (...word) => withDialogs(({ rescore }) => rescore(...word))),
    bindClueView(root, workspace),
    bindSettingsForm(root, workspace),
  );
  return perform;
}
