/** The editor's screen: joins its state to its views. */

import { crosswordLists } from "../../shell/store/collections.js";
import { takeGrid } from "../model/clues.js";
import { shareAddress } from "../model/sources.js";
import { isWordSearch } from "../model/word-search.js";
import { linkTo } from "./link.js";
import { isLive } from "./publish/publication.js";
import { bindEditor } from "./view.js";
import { Workspace } from "./workspace.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Base } from "../design/designer.js"
 * @import { Draft } from "../model/drafts.js"
 * @import { Screen, Screens } from "../page.js"
 */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {Screens} screens
 * @returns {Promise<Screen & Handover>}
 */
export async function mountEditor(root, page, screens) {
  await crosswordLists.load();
  const workspace = new Workspace(page);
  const { editor, fill, publisher } = workspace;
  const perform = bindEditor(root, workspace, screens);
  page.listen(window, "pagehide", () => fill.isOpen && fill.keep());
  page.listen(document, "visibilitychange", () => {
    editor.catchUp();
    if (!document.hidden) publisher.refresh();
    else if (fill.isOpen) fill.keep();
  });

  function shareLinks() {
    const { publication, puzzle } = editor.draft;
    const grid = {
      title: "This grid",
      note: "Opens in the editor, with its letters. For solvers, use Publish.",
      address: `/crossword${linkTo(editor.cells)}`,
    };
    const links = isWordSearch(puzzle) ? [] : [grid];
    if (!publication || !isLive(publication)) return links;
    const note = "The published puzzle, unsolved.";
    return [{ title: "Solve it", note, address: shareAddress(publication.id) }, ...links];
  }

  return {
    open: (query) => workspace.followLink(query),
    shareLinks,
    draft: () => editor.draft,
    amend({ title, wordBank }) {
      if (title !== undefined) editor.edit((puzzle) => (puzzle.title = title), "title");
      if (wordBank !== undefined) editor.choose({ wordBank });
    },
    setShown(isShown) {
      Object.assign(workspace, { isShown, hasKeys: false });
      if (isShown) editor.catchUp();
      else if (fill.isRunning) fill.stop();
    },
    perform,
    base: () => ({
      draft: editor.draft,
      rules: () => workspace.lists.rulesOf(editor.settings),
      mend: (refusal) => workspace.lists.mend(editor.settings, refusal),
    }),
    take: (draft, notes) => workspace.open(draft, notes),
    redesign({ puzzle, phrases, settings: { theme, symmetry } }) {
      // The setter's own word breaks and accents stand.
      editor.draft.phrases = { ...phrases, ...editor.draft.phrases };
      editor.edit((own) => takeGrid(own, puzzle));
      editor.choose({ theme: [...new Set([...editor.settings.theme, ...theme])], symmetry });
    },
  };
}

/**
 * What the other screen can have the editor do.
 * @typedef {object} Handover
 * @property {(name: string) => void} perform as the button with that `data-act` does
 * @property {(draft: Draft, notes?: string[]) => void} take makes it the draft in hand
 * @property {() => Base} base the draft in hand, to design round
 * @property {(design: Draft) => void} redesign gives the draft in hand this grid, as one step to undo
 */
