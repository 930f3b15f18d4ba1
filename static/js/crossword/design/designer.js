/** A list of words, the choices made for it, and the puzzle designed from them. No DOM. */

import { figure } from "../../shell/format.js";
import { crosswordPasted } from "../../shell/store/collections.js";
import { after } from "../../shell/timers.js";
import { loadDraft, newId, saveDraft } from "../model/drafts.js";
import { MyWords } from "../model/my-words.js";
import { draftOfLayout, markPlaced, placedIn } from "./draft.js";

/**
 * @import { GivenWord, Layout, LeftOut, PastedWords, Search } from "../../shell/net/protocol.js"
 * @import { RemoteSearch } from "../../shell/net/remote-search.js"
 * @import { Reply } from "../../shell/net/reply.js"
 * @import { Page } from "../../shell/page.js"
 * @import { Draft } from "../model/drafts.js"
 * @import { Amendment } from "../print/printing.js"
 * @typedef {PastedWords["style"]} Style
 * @typedef {Omit<ReturnType<typeof crosswordPasted.get>, "savedAt">} Work
 */

/**
 * What a design is asked to be. It is out of date once the text or the choices differ.
 * @typedef {object} Brief
 * @property {string} text
 * @property {string} choices as JSON
 * @property {Style} style
 * @property {GivenWord[]} words
 * @property {LeftOut[]} unread what was in the text, but is no word for a puzzle
 * @property {string} heading the title that the text itself has, if any
 * @property {number} seed
 * @typedef {Brief & { layout: Layout, draftId: string, wordBank?: boolean }} Design
 */

/**
 * The editor's draft, while a grid is designed round what it has.
 * @typedef {object} Base
 * @property {Draft} draft
 * @property {() => Pick<Search<"crossword.design">, "lists" | "preferences">} rules for its words
 * @property {(refusal: unknown) => Promise<void>} mend sends a list that the server lacks
 */

const TYPING_MS = 200;
const WATCHING_PACE = 12; // steps a second
const TRIES_FOR_ANOTHER = 4; // a short list has few good layouts, and seeds often agree
const LENGTHS = /\(\d\d?(?:[,-]\d\d?)*\)$/; // they follow the clue if the word doesn't show them
const NO_OTHER = "These words keep settling into a grid that you have seen.";

export class Designer {
  /** @type {Work} */
  work;
  /** @type {Base | null} */
  base = null;
  /** @type {PastedWords | null} the latest reading, which stays while the next is awaited */
  read = null;
  /** @type {Reply<PastedWords>} */
  reading;
  /** @type {RemoteSearch<"crossword.design">} */
  search;
  isWanted = false; // a design is to start as soon as the words have been read
  failure = "";
  /** @type {Design[]} of the same words, which another design or style has replaced */
  earlier = [];

  #page;
  /** @type {Brief | null} what the search was asked */
  #brief = null;
  /** @type {{ design: Design, draft: Draft } | null} */
  #built = null;
  #triesLeft = 0;
  #stopTimer = () => {};

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.work = crosswordPasted.get();
    this.reading = page.reply(() => `${this.work.spaces} ${this.work.text}`);
    this.search = page.search({
      onChange: () => this.search?.state === "done" && this.stop(),
      mend: (refusal) => this.base?.mend(refusal) ?? Promise.reject(refusal),
    });
    page.watch(crosswordPasted, () => {
      this.work = crosswordPasted.get(this.#key);
      this.#readWords();
    });
  }

  /** @returns {Style[]} */
  get styles() {
    return this.base
      ? ["british", "american"]
      : ["criss-cross", "british", "american", "word-search"];
  }

  /** @returns {Style} */
  get suggested() {
    if (this.base) return this.base.draft.settings.enumerations ? "british" : "american";
    return this.read?.style ?? this.design?.style ?? "criss-cross";
  }

  get style() {
    return this.styles.find((style) => style === this.work.style) ?? this.suggested;
  }

  /** @returns {Design | null} */
  get design() {
    return this.work.design.layout ? this.work.design : null;
  }

  get isBusy() {
    return this.isWanted || this.search.isUnderWay;
  }

  get isUpToDate() {
    const { design } = this;
    return design?.text === this.work.text && design.choices === this.#choices();
  }

  /** Why the words can't be read. */
  get textProblem() {
    const most = this.#page.rules.mostPastedLength;
    if (this.work.text.length <= most) return this.reading.problem;
    return `That is too much text: the limit is ${figure(most)} characters.`;
  }

  /** The design as a draft. Once that has been saved, it has any changes made in the editor. */
  get draft() {
    const { design, work, base } = this;
    if (!design) return null;
    const saved = loadDraft(design.draftId);
    if (saved) return saved;
    if (this.#built?.design !== design) {
      const draft = { ...draftOfLayout(design.layout, work.givesClues), id: design.draftId };
      if (design.style === "american") draft.settings.spelling = "american";
      draft.settings.wordBank = !!design.wordBank;
      if (base) markPlaced(draft, placedIn(base.draft));
      this.#built = { design, draft };
    }
    this.#built.draft.puzzle.title = work.title;
    return this.#built.draft;
  }

  /** @param {Base | null} base null for the pasted words, which wait meanwhile */
  turnTo(base) {
    const isSame = base?.draft.id === this.base?.draft.id;
    this.base = base;
    if (isSame) return;
    this.cancel();
    [this.work, this.read, this.earlier] = [crosswordPasted.get(this.#key), null, []];
    this.#readWords();
  }

  /** @param {boolean} isUsed whether the draft has taken the design, and so has its words */
  leaveBase(isUsed) {
    this.change({ design: {} });
    if (isUsed || !this.work.text) crosswordPasted.discard(this.#key);
    this.turnTo(null);
  }

  /** The site may only have been busy. */
  readAgain() {
    this.reading.drop();
    this.#readWords();
  }

  /** @param {Partial<Work>} change */
  change(change) {
    this.cancel();
    this.#save(change);
    if (!("text" in change || "spaces" in change)) return;
    this.#stopTimer();
    this.#stopTimer = after(TYPING_MS, () => this.#readWords(), this.#page.signal);
  }

  /** @param {Amendment} amendment */
  amend({ title = this.work.title, wordBank }) {
    const [{ design }, saved] = [this, loadDraft(this.design?.draftId ?? "")];
    if (saved) {
      if (wordBank === undefined) saved.puzzle.title = title;
      else saved.settings.wordBank = wordBank;
      saveDraft(saved);
    }
    this.#save({
      title,
      ...(design && wordBank !== undefined && { design: { ...design, wordBank } }),
    });
  }

  /** Put the design in the drafts, so that its answers can be had after the words have changed. */
  keep() {
    const { draft } = this;
    if (draft && !draft.savedAt) saveDraft(draft);
    this.#save({}); // the words are still what was last worked on
  }

  /** Design a puzzle, unless the one in hand will do. */
  make() {
    if (this.isUpToDate || this.isBusy) return;
    [this.isWanted, this.failure] = [true, ""];
    this.#readWords();
  }

  another(tries = TRIES_FOR_ANOTHER) {
    if (this.design) this.#start({ ...this.design, seed: newSeed() });
    this.#triesLeft = tries;
  }

  /** See the design in hand being made, slowly. */
  watch() {
    if (this.design) this.#start(this.design, WATCHING_PACE);
  }

  /** @param {boolean} isSlow */
  setSlow(isSlow) {
    this.search.setPace(isSlow ? WATCHING_PACE : null);
    this.search.resume();
  }

  /** End the search, and take the best that it has. */
  stop() {
    const { design, isUpToDate } = this;
    const [brief, soFar] = [this.#brief, this.search.progress?.snapshot];
    const [isDone, triesLeft] = [this.search.state === "done", this.#triesLeft];
    this.cancel();
    if (!brief || !soFar?.best) {
      if (isDone) this.failure = soFar?.did ?? "";
      else if (!isUpToDate) this.failure = "It was stopped before it had a whole grid.";
      return;
    }
    const rows = `${soFar.best.rows}`;
    if (isUpToDate && [design, ...this.earlier].some((each) => `${each?.layout.rows}` === rows)) {
      if (isDone && triesLeft > 1) this.another(triesLeft - 1);
      else if (isDone && triesLeft) this.failure = NO_OTHER;
      return;
    }
    const hasSameWords = design?.text === brief.text && design.words.length === brief.words.length;
    this.earlier = hasSameWords ? [...this.earlier, design] : [];
    this.#save({ design: { ...brief, layout: soFar.best, draftId: newId() } });
  }

  goBack() {
    const design = this.earlier.pop();
    if (!design) return;
    const [style, sizes, directions, givesClues] = JSON.parse(design.choices);
    this.change({ design, style, sizes, directions, givesClues });
  }

  cancel() {
    [this.isWanted, this.failure, this.#brief] = [false, "", null];
    this.search.clear();
  }

  get #key() {
    return this.base?.draft.id ?? "";
  }

  #choices() {
    const { style, sizes, directions, givesClues, spaces } = this.work;
    const placed = this.base && placedIn(this.base.draft);
    return JSON.stringify([style, sizes, directions, givesClues, placed, spaces]);
  }

  /** @param {Partial<Work>} change */
  #save(change) {
    this.work = { ...this.work, ...change };
    crosswordPasted.set(this.work, this.#key);
    this.#page.redraw();
  }

  #readWords() {
    const { text } = this.work;
    const spaces = /** @type {PastedWords["spaces"]} */ (this.work.spaces || null);
    if (this.reading.answer || this.textProblem) return this.#startIfWanted();
    if (this.reading.isPending) return;
    if (!text.trim() && !this.isWanted) return void (this.read = null);
    void this.reading
      .ask(
        (signal) => this.#page.connection.ask({ kind: "crossword.words", text, spaces }, signal),
        (read) => (this.read = read),
      )
      .then(() => this.reading.isPending || this.#startIfWanted());
  }

  #startIfWanted() {
    const [read, { design, style, textProblem, work }] = [this.reading.answer, this];
    if (!this.isWanted || !(read || textProblem)) return;
    [this.isWanted, this.failure] = [false, textProblem];
    if (!read) return this.#page.redraw();
    const { words, left_out: unread, title: heading } = read;
    const brief = { text: work.text, choices: this.#choices(), style, words, unread, heading };
    const clues = new Map(words.map(({ text, clue }) => [text, clue]));
    const same = design?.words.filter(({ text }) => clues.has(text)) ?? [];
    // A title that was typed belongs to its list, and not to the next.
    if (!same.length || heading !== design?.heading) this.#save({ title: heading });
    const hasSameWords = same.length === words.length && same.length === design?.words.length;
    const hasSameLengths = same.every(
      ({ text, clue }) => lengthsAfter(clue) === lengthsAfter(clues.get(text)),
    );
    const isSame = hasSameWords && hasSameLengths;
    if (!isSame || design.choices !== brief.choices || design.style !== style) {
      return this.#start({ ...brief, seed: newSeed() });
    }
    // Only clues have changed, and a grid that was liked shouldn't go for that.
    const places = design.layout.places.map((place) => ({
      ...place,
      clue: (clues.get(place.text) ?? place.clue)
        .replace(LENGTHS, (lengths) => (lengths === `(${place.enumeration})` ? "" : lengths))
        .trim(),
    }));
    this.earlier = [];
    this.#save({
      design: {
        ...design,
        ...brief,
        layout: { ...design.layout, places },
        draftId: newId(),
      },
    });
  }

  /**
   * @param {Brief} brief
   * @param {number | null} pace
   */
  #start(brief, pace = null) {
    const { style, words, seed } = brief;
    const directions = /** @type {any} */ (this.work.directions);
    const { base } = this;
    const { banned, scores } = new MyWords(this.#page.rules.mostMyWords);
    const rest = base
      ? { keep: placedIn(base.draft), ...base.rules() }
      : {
          size: this.work.sizes[style] || null,
          lists: {
            spelling: style === "american" ? style : /** @type {const} */ ("british"),
            scores,
          },
          preferences: { banned, min_score: this.#page.rules.fairScore },
        };
    this.search.start({ kind: "crossword.design", style, words, directions, seed, ...rest }, pace);
    [this.#brief, this.failure, this.#triesLeft] = [brief, "", 0];
  }
}

const lengthsAfter = (clue = "") => clue.match(LENGTHS)?.[0];

const newSeed = () => Math.floor(Math.random() * 2 ** 31);
