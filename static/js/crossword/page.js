/** The crossword page. It has two screens, each loaded when it is first wanted. */

import { crosswordDrafts, crosswordInHand, crosswordPasted } from "../shell/store/collections.js";
import { bindPrinting } from "./print/printing.js";

/**
 * @import { Game, Page } from "../shell/page.js"
 * @import { Draft } from "./model/drafts.js"
 * @import { Amendment, Printing } from "./print/printing.js"
 */

/**
 * @typedef {object} ScreenParts
 * @property {() => Draft | null} draft what it would print
 * @property {(amendment: Amendment) => void} amend
 * @property {(isShown: boolean) => void} setShown
 * @typedef {Game & ScreenParts} Screen
 */

/**
 * What each screen may ask of the page.
 * @typedef {object} Screens
 * @property {Printing} printing
 * @property {() => Promise<ReturnType<typeof import("./design/screen.js").mountDesign>>} design
 * @property {() => ReturnType<typeof import("./editor/screen.js").mountEditor>} editor
 * @property {(query: string) => Promise<void>} visit goes to an address of this page
 */

const DESIGN_FIELDS = ["words", "design", "round"];
const EDITOR_FIELDS = ["editor", "grid", "puzzle"];

/**
 * An address that names neither screen opens the one that was last worked in.
 * @param {URLSearchParams} query
 */
function wantsEditor(query) {
  if (DESIGN_FIELDS.some((name) => query.has(name))) return false;
  if (EDITOR_FIELDS.some((name) => query.has(name)) || crosswordInHand.get().id) return true;
  const wordsSavedAt = crosswordPasted.get().savedAt;
  return crosswordDrafts.all().some(([, { savedAt }]) => savedAt > wordsSavedAt);
}

/**
 * If a screen's scripts have gone in an update, a whole load brings the new ones.
 * @template Loaded
 * @param {() => Promise<Loaded>} load
 */
function once(load) {
  /** @type {Promise<Loaded> | undefined} */
  let loading;
  /** @param {unknown} failure */
  function loadAgain(failure) {
    if (document.body.dataset.ready) location.reload();
    return Promise.reject(failure);
  }
  return () => (loading ??= load().catch(loadAgain));
}

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {Game}
 */
export function mount(root, page) {
  /** @type {Screen | undefined} */
  let shown;
  let latestVisit = 0;

  function subject() {
    const draft = shown?.draft();
    return draft ? { puzzle: draft.puzzle, draft } : null;
  }

  /** @type {Screens} */
  const screens = {
    printing: bindPrinting(root, page, subject, (amendment) => shown?.amend(amendment)),
    design: once(async () => (await import("./design/screen.js")).mountDesign(root, page, screens)),
    editor: once(async () => (await import("./editor/screen.js")).mountEditor(root, page, screens)),
    visit(query) {
      page.setQuery(query);
      return open(new URLSearchParams(query));
    },
  };

  /** @param {URLSearchParams} query */
  async function open(query) {
    const [visit, name] = [++latestVisit, wantsEditor(query) ? "editor" : "design"];
    const screen = await (name === "editor" ? screens.editor() : screens.design());
    if (visit !== latestVisit) return;
    if (shown !== screen) shown?.setShown(false);
    [shown, root.dataset.screen] = [screen, name];
    screen.setShown(true);
    await screen.open(query);
    page.draw();
  }

  return { open, shareLinks: () => shown?.shareLinks() ?? [] };
}
