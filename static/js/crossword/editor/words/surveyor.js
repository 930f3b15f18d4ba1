/** Keeps the server's view of the grid up to date: what fits where, and what is in the list. */

import { gridText, patternOf } from "../../model/grid.js";
import { LiveReply } from "./live-reply.js";

/**
 * @import { Page } from "../../../shell/page.js"
 * @import { Editor } from "../editor.js"
 * @import { Light } from "../../model/grid.js"
 * @import { WordLists } from "./word-lists.js"
 * @import { LightStanding, Survey } from "../../../shell/net/protocol.js"
 */

export class Surveyor {
  #editor;
  #lists;
  /** @type {LiveReply<Survey>} */
  #live;
  /** @type {{ survey: Survey, rules: string, letters: Map<string, string> } | null} */
  #latest = null;

  /**
   * @param {Page} page
   * @param {Editor} editor
   * @param {WordLists} lists
   */
  constructor(page, editor, lists) {
    this.#editor = editor;
    this.#lists = lists;
    const question = () => ({
      kind: /** @type {const} */ ("crossword.survey"),
      cells: editor.cells,
      light: editor.light?.id,
      ...lists.forGrid(editor),
    });
    this.#live = new LiveReply(page, question, (signal) =>
      lists.ask(editor.settings, structuredClone(question()), signal),
    );
  }

  /** So that the page doesn't flicker, it may be a keystroke behind, but never a list behind. */
  get survey() {
    return this.#latest?.survey;
  }

  get isCurrent() {
    return this.#live.reply.status === "done";
  }

  get trouble() {
    return this.#live.trouble;
  }

  /**
   * A verdict on a word is only ever of the word that is there now.
   * @param {Light} light
   */
  standingOf(light) {
    const isIt = (/** @type {LightStanding} */ each) =>
      each.light.every((part, at) => part === light.id[at]);
    const standing = this.survey?.lights.find(isIt);
    const letters = patternOf(this.#editor.cells, light);
    const isSame = this.#latest?.letters.get(`${light.id}`) === letters;
    return isSame || (standing?.state === "open" && letters.includes(".")) ? standing : undefined;
  }

  /** The pairs of full lights that share a root. */
  get related() {
    const { lights } = this.#editor;
    const pairs = (this.survey?.related ?? []).map((ids) =>
      ids.flatMap((id) => lights.filter((light) => `${light.id}` === `${id}`)),
    );
    const isFull = (/** @type {Light} */ light) =>
      this.standingOf(light) && !patternOf(this.#editor.cells, light).includes(".");
    return pairs.filter((pair) => pair.filter(isFull).length === 2);
  }

  /** Take up the answer if it has come, and ask again if anything has changed. */
  refresh() {
    const { cells, lights, draft } = this.#editor;
    const survey = this.#live.reply.answer;
    const rules = JSON.stringify([draft.id, this.#lists.rulesOf(draft.settings)]);
    if (survey) {
      const letters = new Map(lights.map((light) => [`${light.id}`, patternOf(cells, light)]));
      this.#latest = { survey, rules, letters };
    } else if (this.trouble || this.#latest?.rules !== rules) this.#latest = null;
    for (const { entry } of survey?.lights ?? []) {
      if (entry && /[ -]/.test(entry[0]))
        draft.phrases[gridText(entry[0])] ??= entry[0].toUpperCase();
    }
    void this.#live.refresh();
  }
}
