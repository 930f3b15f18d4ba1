/** The letters page's state and actions: the round, its search, and the word list in use. */

import { OwnLists } from "../shell/net/own-lists.js";
import { Solver } from "../shell/solver/solver.js";
import { lettersChoice, lettersDraft, lettersLists } from "../shell/store/collections.js";
import { Round } from "./round.js";

/**
 * @import { Question, Scramble, WordVerdict } from "../shell/net/protocol.js"
 * @import { Reply } from "../shell/net/reply.js"
 * @import { Page } from "../shell/page.js"
 */

const LONGEST_SENT = 1000;

export class Letters {
  /** The word that the player is checking. */
  word = "";
  /** Whether they have counted it, though the list lacks it. */
  isAllowed = false;
  /** @type {Solver<Round, "letters">} */
  solver;
  /** @type {Reply<WordVerdict>} */
  verdict;
  /** @type {Reply<Scramble>} */
  conundrum;
  /** @type {Reply<string | void>} */
  listReading;

  #lists;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.round = new Round(page.rules);
    this.#lists = new OwnLists(page, lettersLists, "words.upload");
    this.solver = new Solver(page, this.round, {
      draft: lettersDraft,
      fields: ["letters"],
      request: () => ({ kind: "letters", letters: this.round.letters, ...this.#listField }),
      mend: (refusal) => this.#lists.mend(refusal, this.#used),
    });
    this.verdict = page.reply(() => [this.round.query, this.word, this.#listField]);
    this.conundrum = page.reply(() => [this.round.saved, this.#listField]);
    this.listReading = page.reply(() => null);
    page.watch(lettersLists, () => this.solver.refresh());
  }

  /** The player's own list, if they are using one. */
  get list() {
    return this.#used.at(0);
  }

  get isListKept() {
    return this.#lists.areKept;
  }

  /** @param {string} word */
  spell(word) {
    this.word = word;
    this.page.draw();
  }

  check() {
    const { letters, isConundrum: conundrum } = this.round;
    const word = this.word.slice(0, LONGEST_SENT);
    this.isAllowed = false;
    void this.verdict.ask(this.#asking({ kind: "letters.check", letters, word, conundrum }));
  }

  /** The lesson starts from a word that has been checked against these letters. */
  get lessonRequest() {
    const { letters, isConundrum: conundrum } = this.round;
    const word = this.verdict.answer?.word ?? "";
    return this.#asking({ kind: "letters.lesson", letters, word, conundrum });
  }

  allow() {
    this.isAllowed = true;
    this.page.redraw();
  }

  /** @param {() => void} onSet */
  setConundrum(onSet) {
    const length = this.page.rules.drawn - Number(this.round.mode === "teaser");
    void this.conundrum.ask(this.#asking({ kind: "letters.conundrum", length }), ({ letters }) => {
      this.solver.challenge(() => this.round.enter(letters));
      onSet();
    });
  }

  /**
   * Use this file from now on. If it is refused, the list in use stays.
   * @param {File} file
   * @param {(undo: () => void) => void} onReplace
   */
  chooseList(file, onReplace) {
    return this.listReading.ask(
      (signal) => this.#lists.add(file, signal),
      (hash) => {
        lettersChoice.set({ hash: String(hash) });
        if (this.#lists.all.length > 1) onReplace(this.dropLists(hash));
        this.solver.refresh();
      },
    );
  }

  /** @param {string} column */
  async chooseColumn(column) {
    const { list } = this;
    if (list) await this.listReading.ask((signal) => this.#lists.read(list, column, signal));
    this.solver.refresh();
  }

  /**
   * @param {unknown} [spared] the hash of one to keep
   * @returns {() => void} puts things back as they were
   */
  dropLists(spared) {
    const dropped = this.#lists.all.filter(({ hash }) => hash !== spared);
    const undos = dropped.map(({ hash }) => this.#lists.remove(hash));
    this.listReading.drop();
    this.#showNewList();
    return () => {
      this.#lists.all.forEach(({ hash }) => this.#lists.remove(hash));
      undos.forEach((undo) => undo());
      this.#showNewList();
    };
  }

  #showNewList() {
    this.solver.refresh();
    this.page.redraw();
  }

  get #used() {
    const { all } = this.#lists;
    const chosen = all.filter(({ hash }) => hash === lettersChoice.get().hash);
    return chosen.length ? chosen : all.slice(0, 1);
  }

  get #listField() {
    return { word_list: this.list?.name ?? null };
  }

  /**
   * @template {"letters.check" | "letters.conundrum" | "letters.lesson"} Kind
   * @param {Question<Kind>} question
   */
  #asking(question) {
    return (/** @type {AbortSignal} */ signal) =>
      this.#lists.ask({ ...question, ...this.#listField }, this.#used, signal);
  }
}
