/** The state of the editor's page: the draft in hand, and all that works on it. No DOM. */

import { counted, messageOf } from "../../shell/format.js";
import {
  crosswordDrafts,
  crosswordInHand,
  crosswordLists,
  crosswordWords,
} from "../../shell/store/collections.js";
import { loadDraft, loadDrafts, newDraft } from "../model/drafts.js";
import { cellsOfTemplate } from "../model/grid.js";
import { fetchPublished } from "../model/sources.js";
import { Editor } from "./editor.js";
import { AutoFill } from "./fill/autofill.js";
import { cellsOfLink } from "./link.js";
import { draftToEdit } from "./publish/publication.js";
import { Publisher } from "./publish/publisher.js";
import { findWarnings } from "./checks/warnings.js";
import { Surveyor } from "./words/surveyor.js";
import { WordLists } from "./words/word-lists.js";

/**
 * @import { Reply } from "../../shell/net/reply.js"
 * @import { Page } from "../../shell/page.js"
 * @import { Draft } from "../model/drafts.js"
 * @import { Published } from "../model/sources.js"
 * @typedef {{ style: string, name: string, rows: string[] }} Template
 */

/** @param {Template} template */
export const draftOf = ({ style, rows }) =>
  newDraft(
    { cells: cellsOfTemplate(rows) },
    { enumerations: style !== "American", spelling: style === "American" ? "american" : "british" },
  );

export class Workspace {
  isShown = false; // the page has another screen, from which a draft can be published
  tool = "type";
  tab = "words";
  hasKeys = false;
  isReading = false; // on a phone, the grid shrinks to leave room for the panel
  notice = "";
  /** @type {(isFromEditLink: boolean) => void} is told that another draft has been opened */
  onOpen = () => {};
  /** @type {Reply<Published>} */
  linked;

  /** @type {{ id: string, token: string } | null} an edit link that hasn't been answered */
  #link = null;

  /** @param {Page} page */
  constructor(page) {
    const draft =
      loadDraft(crosswordInHand.get().id) ?? loadDrafts()[0] ?? draftOf(page.rules.templates[0]);
    this.page = page;
    this.lists = new WordLists(page);
    this.editor = new Editor(draft, () => {
      this.fill.follow();
      page.redraw();
    });
    this.surveyor = new Surveyor(page, this.editor, this.lists);
    this.fill = new AutoFill(page, this.editor, this.lists);
    this.publisher = new Publisher(page, this.editor);
    this.linked = page.reply(() => this.#link);
    this.editor.open(draft);
    crosswordInHand.set({ id: draft.id });
    this.#adoptBans();
    page.watch(crosswordDrafts, () => this.editor.catchUp());
    page.watch(crosswordLists);
    page.watch(crosswordWords);
    page.onEnter(() => {
      this.publisher.refresh();
      this.#fetchLink();
    });
  }

  /** Whether the grid is there to be worked on. A word search can only be looked at. */
  get isEditing() {
    return this.isShown && !this.editor.puzzle.hidden;
  }

  get warnings() {
    if (!this.isEditing) return [];
    const { editor, surveyor } = this;
    return findWarnings(editor, (light) => surveyor.standingOf(light), surveyor.related);
  }

  /**
   * @param {Draft} draft
   * @param {string[]} notes what its file had that it lacks
   */
  open(draft, notes = [], isFromEditLink = false) {
    if (!draft.savedAt) {
      const { builtIn, minScore } = this.editor.settings; // a setter's habits carry over
      const lists = this.lists.usedBy(this.editor.settings).map((list) => list.hash);
      Object.assign(draft.settings, { builtIn, lists, minScore });
    }
    this.editor.open(draft);
    crosswordInHand.set({ id: draft.id });
    this.editor.save();
    [this.notice, this.isReading, this.#link] = [notes.join(" "), false, null];
    this.#adoptBans();
    this.publisher.refresh();
    if (this.isShown) this.page.forgetQuery(); // or a reload would open the link again
    this.onOpen(isFromEditLink);
  }

  /** @param {URLSearchParams} query */
  followLink(query) {
    const id = query.get("puzzle");
    this.#link = id ? { id, token: query.get("key") ?? "" } : null;
    if (id) return this.#fetchLink(); // it stays in the address, so that a reload can try again
    try {
      if (query.has("grid")) this.open(newDraft({ cells: cellsOfLink(query, this.page.rules) }));
    } catch (error) {
      this.notice = messageOf(error);
    }
    this.page.forgetQuery();
  }

  dismissNotice() {
    [this.notice, this.#link] = ["", null];
  }

  #adoptBans() {
    if (!this.editor.settings.banned) return;
    const count = this.lists.mine.adopt(this.editor.settings);
    this.editor.save();
    if (count)
      this.notice = `My words, in Word lists, now has this puzzle’s ${counted(count, "banned word")}. It holds for all your puzzles.`;
  }

  #fetchLink() {
    const link = this.#link;
    if (!link) return;
    void this.linked.ask(
      async (signal) => {
        const published = await fetchPublished(this.page.connection, link, signal);
        if (!published) throw new Error("That crossword has been withdrawn, or its link is wrong.");
        return published;
      },
      (published) => this.open(draftToEdit(published, link.token), [], true),
    );
  }
}
