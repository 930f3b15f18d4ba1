/** The crossword in hand: finding it, keeping it up to date, timing it and saving it. No DOM. */

import { today } from "../../shell/days.js";
import { solveProgress, solveSettings } from "../../shell/store/collections.js";
import { fingerprintOf } from "../../shell/store/fingerprint.js";
import { finishedPuzzle } from "../model/clues.js";
import { loadDraft } from "../model/drafts.js";
import { findLights } from "../model/grid.js";
import {
  fetchDaily,
  fetchPublished,
  packedAddress,
  readPuzzle,
  shareAddress,
  unpack,
} from "../model/sources.js";
import { isWordSearch } from "../model/word-search.js";
import { newAttempt } from "./word-search/hunt.js";
import { loadProgress, logFinish, newProgress, queryOf, saveProgress } from "./progress.js";
import { SAMPLE } from "./sample.js";
import { Stopwatch } from "./stopwatch.js";
import { solutionNoticeOf } from "./wording.js";

/**
 * @import { Reply } from "../../shell/net/reply.js"
 * @import { Page } from "../../shell/page.js"
 * @import { Puzzle } from "../model/puzzle.js"
 * @import { Opened } from "../model/sources.js"
 * @import { Together } from "../together/room-view.js"
 * @import { SharedSolve } from "../together/shared-solve.js"
 * @import { Attempt } from "./attempt.js"
 * @import { Origin, Progress } from "./progress.js"
 */

/** @type {Record<string, string>} for each source, what to say when it has no such puzzle */
export const SOURCES = {
  daily: "That day hasn’t begun yet. Come back then for its crossword.",
  puzzle: "There’s no crossword at that link. It has been withdrawn, or the link is cut short.",
  packed: "That link is cut short or damaged. Ask for it again.",
  file: "That crossword came from a file, in another browser. Open the file here to solve it.",
  draft: "That draft isn’t in this browser. Its setter can publish it, and send you that link.",
  room: "There’s no room with that code. Check the link. A room closes 30 days after its last use.",
  sample: "",
};
const DAY = /^\d{4}-\d\d-\d\d$/;
const NO_ENTRIES = "That grid has no entries to solve.";
const WITHDRAWN = "This crossword has been withdrawn, but you can still finish your copy.";
const REVISED = "The setter has changed this crossword. Your letters are kept.";

/** @param {Progress} progress */
const lettersOf = ({ letters }) => JSON.stringify(letters);

export class SolveSession {
  /** @type {Attempt | null} */
  attempt = null;
  /** @type {Origin | null} what has been asked for, which may not have come */
  origin = null;
  /** @type {SharedSolve | null} in a room, this times and saves the attempt */
  room = null;
  /** @type {() => Promise<Together>} the page gives this, so that rooms load only when wanted */
  together = () => Promise.reject(new Error("This page has no rooms."));
  notice = "";
  isPaused = false;
  /** @type {Reply<Puzzle | undefined>} the puzzle as its source now has it */
  latest;
  /** @type {Reply<Opened>} */
  reading;

  #page;
  #stopwatch;
  #isInView = true;
  #lastStored = ""; // the letters, as JSON, when they were last read or saved here

  /** @param {Page} page */
  constructor(page, stopwatch = new Stopwatch()) {
    this.#page = page;
    this.#stopwatch = stopwatch;
    this.latest = page.reply(() => this.origin);
    this.reading = page.reply(() => this.origin);
    page.watch(solveProgress, () => this.catchUp());
  }

  get seconds() {
    return (this.room ?? this.#stopwatch).seconds;
  }

  get isTiming() {
    return !!this.room || this.#stopwatch.isRunning;
  }

  /** Where anyone else can solve it, or "". */
  get publicAddress() {
    const { source, id = "", isWithdrawn } = this.attempt?.progress ?? {};
    if (source === "packed") return packedAddress(id);
    if (source === "daily") return `/solve?${queryOf({ source, id })}`;
    return source === "puzzle" && !isWithdrawn ? shareAddress(id) : "";
  }

  /**
   * Open a crossword or, for null, the shelf, and put it in the address.
   * @param {Origin | null} origin
   */
  visit(origin) {
    this.#page.setQuery(origin ? queryOf(origin) : "");
    void this.open(origin && { source: origin.source, id: origin.id, copy: origin.copy });
  }

  /**
   * A copy that the browser has opens at once, and is then compared with its source.
   * @param {Origin | null} origin
   */
  async open(origin) {
    this.catchUp();
    if (this.isTiming) this.save();
    this.#stopwatch.run(false);
    Object.assign(this, { origin, attempt: null, room: null, notice: "", isPaused: false });
    const kept = origin && loadProgress(origin);
    if (kept && origin.source !== "room") this.#begin(kept);
    this.#page.redraw();
    await this.refresh();
  }

  /**
   * The same file opens at the same progress.
   * @param {File} file
   */
  openFile(file) {
    const { connection, rules } = this.#page;
    /** @param {AbortSignal} signal */
    async function read(signal) {
      const opened = await readPuzzle(connection, file, rules.mostPuzzleBytes, signal);
      if (!findLights(opened.puzzle.cells).length) throw new Error(NO_ENTRIES);
      return opened;
    }
    return this.reading.ask(read, ({ puzzle, notes }) => {
      const origin = { source: "file", id: fingerprintOf(JSON.stringify(puzzle)) };
      const titled = { ...puzzle, title: puzzle.title || file.name.replace(/\.\w+$/, "") };
      if (!loadProgress(origin)) saveProgress(newProgress(origin, titled));
      this.visit(origin);
      this.notice ||= notes.join(" ");
    });
  }

  /** Ask the puzzle's source for it as it now is. */
  async refresh() {
    const { origin } = this;
    if (!origin || this.room) return;
    if (origin.source === "room") return this.#enterRoom(origin);
    await this.latest.ask(
      async (signal) => {
        const puzzle = await this.#fetch(origin, signal);
        if (this.attempt) return puzzle;
        if (!puzzle) throw new Error(SOURCES[origin.source]);
        if (!findLights(puzzle.cells).length) throw new Error(NO_ENTRIES);
        return puzzle;
      },
      (puzzle) => this.#receive(origin, puzzle),
    );
  }

  /** @param {boolean} isInView */
  setInView(isInView) {
    this.catchUp();
    this.#isInView = isInView;
    if (this.isTiming) this.save();
    else this.#setStopwatch();
  }

  /** @param {boolean} isPaused */
  pause(isPaused) {
    this.isPaused = isPaused && !this.attempt?.isFinished && !this.room;
    this.save();
  }

  startAgain() {
    [this.#stopwatch.seconds, this.isPaused] = [0, false];
    this.attempt?.startAgain();
  }

  /** Take up what another tab has saved, without saving it back. */
  catchUp() {
    const kept = this.origin && !this.room && loadProgress(this.origin);
    if (!kept || !this.attempt || kept.savedAt === this.attempt.progress.savedAt) return;
    const { cursor, direction } = this.attempt;
    this.attempt.adopt({ ...kept, cursor, direction });
    [this.#stopwatch.seconds, this.#lastStored] = [kept.seconds, lettersOf(kept)];
    this.#setStopwatch();
  }

  /** If another tab has saved meanwhile, two versions are kept only if both have written. */
  save() {
    this.#setStopwatch();
    if (!this.attempt || this.room) return;
    const stored = loadProgress(this.attempt.progress);
    if (stored && lettersOf(stored) === this.#lastStored) {
      this.attempt.progress.savedAt = stored.savedAt;
    } else if (lettersOf(this.attempt.progress) === this.#lastStored) this.catchUp();
    const { progress } = this.attempt;
    [progress.seconds, this.#lastStored] = [this.seconds, lettersOf(progress)];
    saveProgress(progress);
    logFinish(this.attempt);
  }

  #setStopwatch() {
    const isSolving = !!this.attempt && !this.attempt.isFinished;
    this.#stopwatch.run(isSolving && this.#isInView && !this.isPaused);
    this.#page.redraw();
  }

  /** @param {Origin} origin */
  #enterRoom(origin) {
    /** @type {SharedSolve | undefined} */
    let room;
    return this.latest.ask(
      async (signal) => {
        room = await (await this.together()).find(origin, signal);
        if (!room) throw new Error(SOURCES.room);
        return room.attempt.puzzle;
      },
      () => Object.assign(this, { room, attempt: room?.attempt }),
    );
  }

  /** @param {Progress} progress */
  #begin(progress) {
    const settings = () => solveSettings.get();
    this.attempt = newAttempt(progress, settings, () => this.save());
    [this.#stopwatch.seconds, this.#lastStored] = [progress.seconds, lettersOf(progress)];
    if (progress.isWithdrawn) this.notice = WITHDRAWN;
    else if (!progress.seconds) this.notice = solutionNoticeOf(this.attempt);
    this.save();
  }

  /**
   * @param {Origin} origin
   * @param {AbortSignal} signal
   */
  async #fetch({ source, id }, signal) {
    const { connection } = this.#page;
    if (source === "puzzle") return (await fetchPublished(connection, { id }, signal))?.puzzle;
    if (source === "packed") return this.attempt?.puzzle ?? unpack(connection, id, signal);
    if (source === "daily") {
      const isToCome = DAY.test(id) && id > today();
      return this.attempt?.puzzle ?? (isToCome ? undefined : fetchDaily(connection, id, signal));
    }
    const draft = source === "draft" && loadDraft(id);
    return draft ? finishedPuzzle(draft) : source === "sample" ? SAMPLE : undefined;
  }

  /**
   * @param {Origin} origin
   * @param {Puzzle | undefined} puzzle
   */
  #receive(origin, puzzle) {
    const { attempt } = this;
    // Another tab may have begun it while this one waited.
    if (!attempt) return puzzle && this.#begin(loadProgress(origin) ?? newProgress(origin, puzzle));
    const isPublished = origin.source === "puzzle";
    if (isPublished && attempt.progress.isWithdrawn === !!puzzle) {
      [attempt.progress.isWithdrawn, this.notice] = [!puzzle, puzzle ? "" : WITHDRAWN];
      this.save();
    }
    if (puzzle && isWordSearch(puzzle) !== isWordSearch(attempt.puzzle)) {
      this.#begin({ ...newProgress(origin, puzzle), savedAt: attempt.progress.savedAt });
    } else if (puzzle && JSON.stringify(puzzle) !== JSON.stringify(attempt.puzzle)) {
      attempt.revise(puzzle);
      this.notice = isPublished ? REVISED : solutionNoticeOf(attempt);
    }
  }
}
