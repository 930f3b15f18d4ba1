/** The setter's own word lists, and getting them to the server whenever the server lacks them. */

import { OwnLists } from "../../../shell/net/own-lists.js";
import { crosswordLists } from "../../../shell/store/collections.js";
import { patternOf } from "../../model/grid.js";
import { MyWords } from "../../model/my-words.js";

/**
 * @import { Question } from "../../../shell/net/protocol.js"
 * @import { Page } from "../../../shell/page.js"
 * @import { Editor } from "../editor.js"
 * @import { Settings } from "../../model/drafts.js"
 */

export class WordLists {
  /** @param {Page} page */
  constructor(page) {
    this.own = new OwnLists(page, crosswordLists, "crossword.list");
    this.mine = new MyWords(page.rules.mostMyWords);
  }

  /** @param {Settings} settings */
  usedBy(settings) {
    return this.own.all.filter((list) => settings.lists.includes(list.hash));
  }

  /**
   * How many of a puzzle's lists have been removed, or never were in this browser.
   * @param {Settings} settings
   */
  countMissing(settings) {
    return settings.lists.length - this.usedBy(settings).length;
  }

  /**
   * All that decides whether a word will do.
   * @param {Settings} settings
   */
  rulesOf(settings) {
    const preferences = {
      min_score: settings.minScore,
      banned: this.mine.banned,
      allow_repeats: settings.allowRepeats,
      allow_related: settings.allowRelated,
    };
    return { lists: this.inRequest(settings), preferences };
  }

  /**
   * The same, with the word breaks of the grid's own entries, which decide what they relate to.
   * @param {Editor} editor
   */
  forGrid({ cells, lights, draft }) {
    const { lists, preferences } = this.rulesOf(draft.settings);
    const phrases = lights.flatMap((light) => draft.phrases[patternOf(cells, light)] ?? []);
    return { lists, preferences: { ...preferences, phrases } };
  }

  /** @param {Settings} settings */
  inRequest(settings) {
    const own = this.usedBy(settings).map((list) => list.name);
    return {
      built_in: settings.builtIn,
      own,
      spelling: settings.spelling,
      scores: this.mine.scores,
    };
  }

  /**
   * Put a question about a puzzle's lists.
   * @template {"crossword.find" | "crossword.survey"} Kind
   * @param {Settings} settings
   * @param {Question<Kind>} question
   * @param {AbortSignal} [signal]
   */
  ask(settings, question, signal) {
    const lists = this.inRequest(settings);
    return this.own.ask({ ...question, lists }, this.usedBy(settings), signal);
  }

  /**
   * @param {Settings} settings
   * @param {unknown} error
   */
  mend(settings, error) {
    return this.own.mend(error, this.usedBy(settings));
  }
}
