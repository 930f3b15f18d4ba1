/**
 * A crossword in a room. A letter shows at once, and waits in the browser's storage until the
 * room has saved it, so neither a lost connection nor a reload loses it. No DOM.
 */

import { RoomClient } from "../../rooms/client.js";
import {
  roomSeats,
  solveProgress,
  solveSettings,
  solveUnsent,
} from "../../shell/store/collections.js";
import { Attempt } from "../solver/attempt.js";
import { keyOf, logFinish } from "../solver/progress.js";
import {
  copyOf,
  editsBetween,
  numberOf,
  squareOf,
  withEdits,
  withGapsFilled,
  writingOf,
} from "./edits.js";
import { ownCopy } from "./own-copy.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { CrosswordMove, GridView, Source } from "../../shell/net/protocol.js"
 * @import { Progress } from "../solver/progress.js"
 * @import { Unsent } from "./edits.js"
 * @typedef {RoomClient<Source, GridView, null, CrosswordMove>} Client
 */

const TICK = 0.001; // between two of one solver's letters, at the least

export class SharedSolve {
  /** @type {Client | undefined} */
  client;
  /** Why the room would not take something, until the next thing that it does take. */
  refusal = "";

  #page;
  /** The grid as it was before the solver's latest act. */
  #before;
  #lastStamp = 0;
  #sentCursor = "";
  #stored = "";
  #flush = async () => {};

  /**
   * @param {Page} page
   * @param {Progress} progress whose `id` is the room's code
   * @param {boolean} isScreen
   */
  constructor(page, progress, isScreen) {
    this.#page = page;
    this.code = progress.id;
    this.isScreen = isScreen;
    this.attempt = new Attempt(
      progress,
      () => solveSettings.get(),
      (typedIn) => this.#noteChange(typedIn),
    );
    this.#before = copyOf(progress);
  }

  /** Until the room answers, the browser's memory of it will do. */
  get isSeated() {
    if (this.isScreen || this.client?.room === null) return false;
    return this.client?.room ? this.client.you !== null : roomSeats.get(this.code).seated;
  }

  get seconds() {
    const { client } = this;
    if (!client?.game) return this.attempt.progress.seconds;
    const { seconds, moved_at: movedAt } = client.game;
    if (movedAt === null || this.attempt.isFinished) return seconds;
    return seconds + Math.min(Math.max(client.now() - movedAt, 0), this.#page.rules.idleSeconds);
  }

  /** Everyone with a seat. */
  get solvers() {
    const { room, game, you } = this.client ?? {};
    return (game?.solvers ?? []).map(({ id, colour, square, direction }, place) => ({
      .../** @type {{ name: string, here: boolean }} */ (room?.seats.find((s) => s.id === id)),
      colour,
      direction,
      square: square === null ? null : squareOf(this.attempt.puzzle, square),
      written: game?.written[place] ?? 0,
      isYou: id === you,
      isHost: id === room?.host,
    }));
  }

  /** The solver's own go at this crossword, outside the room. */
  get own() {
    return ownCopy(this.attempt.puzzle, this.client?.room?.setup);
  }

  /** @returns {Unsent} every tab's, so whichever is open sends them */
  get unsent() {
    return solveUnsent.get(this.code).edits;
  }

  /** @param {AbortSignal} signal */
  follow(signal) {
    /** @type {Client} */
    const client = new RoomClient(this.#page, this.code, this.isScreen, signal);
    [this.client, this.#sentCursor] = [client, ""];
    client.aheadBy = solveUnsent.get(this.code).aheadBy;
    this.#flush = client.stream(
      () => this.#nextMove(client),
      (move, refusal) => this.#noteAnswer(move, refusal),
    );
    client.addEventListener("news", () => {
      this.#show();
      void this.#flush();
    });
    return client;
  }

  /** Fill the room's empty squares from the solver's own go. */
  bringIn() {
    const { progress } = this.attempt;
    Object.assign(progress, withGapsFilled(progress, this.own));
    this.#noteChange();
  }

  /** It shows only once the room has agreed, since the host may have changed. */
  async revealGrid() {
    const { progress, puzzle } = this.attempt;
    const revealed = new Attempt({ ...progress, ...copyOf(progress) });
    revealed.reveal("grid");
    const edits = editsBetween(puzzle, progress, revealed.progress, this.#stamp());
    await this.client?.send({ do: "reveal", edits: Object.values(edits) });
  }

  /** @param {number[]} [typedIn] a letter that is typed again counts as later */
  #noteChange(typedIn) {
    const { progress, puzzle } = this.attempt;
    if (typedIn) delete this.#before.letters[`${typedIn}`];
    const edits = editsBetween(puzzle, this.#before, progress, this.#stamp());
    this.#before = copyOf(progress);
    if (this.isSeated && Object.keys(edits).length) this.#keep(withEdits(this.unsent, edits));
    this.#save();
    void this.#flush();
  }

  #stamp() {
    this.#lastStamp = Math.max(this.client?.now() ?? 0, this.#lastStamp + TICK);
    return this.#lastStamp;
  }

  /** @param {Unsent} edits */
  #keep(edits) {
    solveUnsent.set({ edits, aheadBy: this.client?.aheadBy ?? 0 }, this.code);
  }

  /**
   * @param {Client} client
   * @returns {CrosswordMove | null}
   */
  #nextMove({ you }) {
    const { puzzle, cursor, direction } = this.attempt;
    const [edits, place] = [Object.values(this.unsent), `${you} ${cursor} ${direction}`];
    if (you === null || (!edits.length && place === this.#sentCursor)) return null;
    this.#sentCursor = place;
    return { do: "write", edits, square: numberOf(puzzle, cursor), direction };
  }

  /**
   * @param {CrosswordMove} move
   * @param {Error} [refusal]
   */
  #noteAnswer({ edits }, refusal) {
    const sent = new Set(edits.map((edit) => JSON.stringify(edit)));
    const left = Object.entries(this.unsent).filter(([, edit]) => !sent.has(JSON.stringify(edit)));
    this.#keep(Object.fromEntries(left));
    this.refusal = refusal?.message ?? "";
    this.#show();
  }

  #show() {
    const { client, attempt } = this;
    if (!client?.isCurrent || !client.game) return;
    const { progress, puzzle } = attempt;
    const unsent = this.isSeated && !client.game.is_solved ? this.unsent : {};
    this.#before = writingOf(puzzle, client.game, unsent);
    Object.assign(progress, copyOf(this.#before), { hasChecked: client.game.has_checked });
    this.#save();
    if (this.isSeated && attempt.isFinished && !Object.keys(unsent).length) {
      logFinish(attempt, undefined, { ...this.own, solvers: client.game.solvers.length });
    }
  }

  /** The room has the true copy, so two tabs' are never kept apart. */
  #save() {
    const { progress } = this.attempt;
    const work = JSON.stringify([progress.letters, progress.marks, progress.cursor]);
    progress.seconds = this.seconds;
    if (work !== this.#stored && !this.isScreen) solveProgress.set(progress, keyOf(progress));
    this.#stored = work;
    this.#page.redraw();
  }
}
