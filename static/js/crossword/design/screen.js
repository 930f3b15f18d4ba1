/** "Paste your words": its two steps, their addresses, and handing the puzzle on. */

import { crosswordDrafts, crosswordInHand } from "../../shell/store/collections.js";
import { byId, hasKeyboard, onClicks } from "../../shell/ui/dom.js";
import { offerUndo } from "../../shell/ui/safeguards.js";
import { draftOfPuzzle } from "../model/draft-of-puzzle.js";
import { readPuzzle, shareAddress } from "../model/sources.js";
import { bindDesignView } from "./design-view.js";
import { Designer } from "./designer.js";
import { bindWordsView } from "./words-view.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Draft } from "../model/drafts.js"
 * @import { Puzzle } from "../model/puzzle.js"
 * @import { Screen, Screens } from "../page.js"
 */

/**
 * A phone shows one step at a time, and a wide screen both.
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {Screens} screens
 * @returns {Screen & { takeWordsOf: (wordSearch: Puzzle) => void }}
 */
export function mountDesign(root, page, screens) {
  const designer = new Designer(page);
  const screen = byId(root, "design");
  let [isShown, step] = [false, "words"];

  /** @param {string} next */
  function goTo(next) {
    if (next !== step) page.setQuery(designer.base ? `round&${next}` : next);
    step = next;
    page.redraw();
  }

  function toDesign() {
    if (step === "design" && designer.isUpToDate) designer.another();
    else designer.make();
    goTo("design");
  }

  /** @param {string} [act] for the editor to perform */
  async function toEditor(act) {
    await screens.visit("editor");
    if (act) (await screens.editor()).perform(act);
  }

  async function handOver() {
    const editor = await screens.editor();
    const { draft } = designer;
    if (draft) editor.take(draft);
    return editor;
  }

  /** @param {Draft | null} design for the editor's draft to take */
  async function leaveBase(design) {
    designer.leaveBase(!!design);
    await toEditor();
    if (design) (await screens.editor()).redesign(design);
  }

  onClicks(root, {
    "design-words": () => (designer.cancel(), goTo("words")),
    "design-amend": () => goTo("words"),
    "design-by-hand": () => toEditor("templates"),
    "design-drafts": () => toEditor("drafts"),
    "design-print": () => (designer.keep(), screens.printing.printWorksheet()),
    "design-print-options": () => (designer.keep(), screens.printing.openDialog()),
    "design-edit": async () => (await handOver(), toEditor()),
    "design-publish": async () => (await handOver()).perform("publish"),
    "design-cancel": () => leaveBase(null),
    "design-leave": () => leaveBase(null),
    "design-use": () => leaveBase(designer.draft),
  });
  const views = [
    bindWordsView(root, page, designer, {
      isShown: () => isShown,
      toWords: () => goTo("words"),
      toDesign,
      onChosen: () => step === "design" && designer.make(),
      async openPuzzle(file, signal) {
        const read = await readPuzzle(page.connection, file, page.rules.mostPuzzleBytes, signal);
        await toEditor();
        (await screens.editor()).take(draftOfPuzzle(read.puzzle), read.notes);
      },
    }),
    bindDesignView(root, page, designer),
  ];
  page.watch(crosswordDrafts);
  page.addViews(() => {
    if (!isShown) return;
    screen.dataset.step = step;
    screen.classList.toggle("round", !!designer.base);
    for (const view of views) view();
  });

  return {
    async open(query) {
      designer.turnTo(query.has("round") ? (await screens.editor()).base() : null);
      const hasWords = designer.base || designer.work.text.trim();
      step = query.has("design") && hasWords ? "design" : "words";
      if (step === "design") return designer.make();
      designer.cancel();
      page.draw();
      if (hasKeyboard()) byId(root, "pasted-words").focus({ preventScroll: true });
    },
    shareLinks() {
      const { id = "", isMissing } = (designer.isUpToDate && designer.draft?.publication) || {};
      const note = "The published puzzle, unsolved.";
      return id && !isMissing ? [{ title: "Solve it", note, address: shareAddress(id) }] : [];
    },
    draft: () => (designer.isUpToDate ? designer.draft : null),
    amend: (amendment) => designer.amend(amendment),
    setShown(isNowShown) {
      isShown = isNowShown;
      if (!isShown) designer.cancel();
    },
    takeWordsOf({ hidden = [], title = "" }) {
      const before = designer.work;
      const lines = hidden.map(({ text, clue }) => (clue ? `${text}: ${clue}` : text));
      const text = [...(title ? [`Title: ${title}`] : []), ...lines].join("\n");
      if (designer.draft?.id === crosswordInHand.get().id && designer.isUpToDate) return;
      const givesClues = hidden.some(({ clue }) => clue);
      designer.change({ text, givesClues, style: "word-search" });
      if (!before.text.trim()) return;
      offerUndo("These have replaced your last list.", () => designer.change(before), page.signal);
    },
  };
}
