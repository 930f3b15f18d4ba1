/** The state of the Mines page: the game on the table, and what is going on round it. */

import {
  minesDailies,
  minesGames,
  minesSettings,
  minesTab,
} from "../../shell/store/collections.js";
import { newToken } from "../../shell/store/identity.js";
import { Game } from "../rules/game.js";
import { COVERED, FLAG, placeOf, rowsOf } from "../rules/grid.js";
import { logGame, logJudgement } from "./results.js";
import { collectionOf, discardOldGames, loadGame, savedFormOf } from "./saved-games.js";

/**
 * @import { Reply } from "../../shell/net/reply.js"
 * @import { Page } from "../../shell/page.js"
 * @import { Square } from "../rules/grid.js"
 * @import { Rules } from "../rules/levels.js"
 * @import { MoveKind } from "../rules/moves.js"
 * @import { Action, Activity, Card, Hint, Room } from "./card.js"
 */

/**
 * Fires "dealt" when another game is put on it, "astray" for a start on the wrong square,
 * "flagged", "laying" with the first square if there are no mines yet, "dug" with the squares
 * uncovered, "exploded" with a mine or "cleared", and then "won" or "lost", which a race never
 * fires. The tutor fires "examining" with squares.
 */
export class Table extends EventTarget {
  /** @type {Activity | null} */
  activity = null;
  /** @type {Room | null} */
  room = null;
  /** @type {Card | null} until the next move */
  notice = null;
  cursor = 0;
  showsCursor = false;
  /** @type {number[]} */
  pressed = [];
  flagMode = false;
  /** What the tutor needs to know of how the board is drawn. */
  screen = { isTurned: false, isStill: true, settlesAt: 0 };

  #hold = minesGames.open();
  /** @type {Game | null} the one that a new game interrupted, in case that was a slip */
  #interrupted;
  /** @type {(() => void) | null} */
  #askAgain = null;

  /** @param {Page} page */
  constructor(page) {
    super();
    this.page = page;
    /** @type {Rules} */
    this.rules = page.rules;
    const tab = minesTab.find();
    const load = (/** @type {string | undefined} */ id) =>
      id === undefined ? null : loadGame(id, this.rules);
    const saved = load(tab?.game) ?? load(minesGames.all()[0]?.[0]);
    this.game = saved ?? new Game(this.rules.levels[0]);
    if (saved) this.#hold = minesGames.open(saved.id);
    /** The game on the table, or the one that waits while a daily board is there. */
    this.inHand = this.game;
    this.#interrupted = load(tab?.interrupted[0]);
    /** @type {Reply<any>} what the activity is waiting for */
    this.reply = page.reply(() => this.game.id);

    for (const games of [minesGames, minesDailies]) page.watch(games, () => this.#catchUp());
    page.watch(minesSettings);
    page.onEnter((signal) => {
      if (this.reply.status === "idle") this.#askAgain?.();
      signal.addEventListener("abort", () => this.activity?.onLeave?.());
    });
  }

  get settings() {
    return minesSettings.get();
  }

  get board() {
    return this.activity?.board ?? this.game;
  }

  /** The game that the player's clicks go to. */
  get played() {
    return this.activity?.played ?? this.game;
  }

  get isInLesson() {
    return !!this.activity?.isLesson;
  }

  /** Whether the board on show is a game that can still be played. */
  get isInPlay() {
    return this.board === this.game && !this.game.isOver;
  }

  /** Whether the board on show awaits its first move, which digs even if the switch is at Flag. */
  get isAtStart() {
    return this.board === this.game && this.game.isUntouched;
  }

  /** All that the tutor is ever told. */
  get position() {
    return { rows: rowsOf(this.board), total: this.board.total };
  }

  /** The game to offer a way back to, until the new one is begun. */
  get interrupted() {
    const { status, day } = this.game;
    return status === "ready" && !day && !this.activity ? this.#interrupted : null;
  }

  /**
   * @param {string} name
   * @param {unknown} [detail]
   */
  tell(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /**
   * @param {string} name
   * @param {(detail: any) => void} listener
   */
  on(name, listener) {
    this.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {Game} chosen a new one, or one to go back to */
  play(chosen) {
    this.room?.close();
    this.room = null;
    this.begin(null);
    this.#catchUp();
    const saved = chosen.id === undefined ? null : loadGame(chosen.id, this.rules);
    const game = saved ?? chosen;
    const id = (game.id ??= game.day || newToken());
    if (!game.day) this.#takeInHand(game);
    this.game = game;
    this.#hold = collectionOf(id).open(id);
    this.cursor = game.start ?? Math.min(this.cursor, game.shown.length - 1);
    if (!saved) discardOldGames();
    if (!saved || game.pausedAt) this.#change(() => game.resume(Date.now()));
    this.#log(); // in case the tab was closed before its result was written
    this.tell("dealt");
  }

  /** @param {Activity | null} activity */
  begin(activity) {
    const wasInLesson = this.isInLesson;
    this.activity?.stop?.();
    this.forgetQuestion();
    [this.activity, this.notice] = [activity ?? this.room, null];
    if (this.isInLesson !== wasInLesson && this.game.status === "playing") {
      this.#change((game) => (wasInLesson ? game.resume(Date.now()) : game.pause(Date.now())));
    }
    this.cursor = Math.min(this.cursor, this.board.shown.length - 1);
    this.page.redraw();
  }

  /**
   * Ask the server on the activity's behalf. If the player leaves, it is asked again on return.
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Answer>} request
   * @param {(answer: Answer) => void} use
   */
  ask(request, use) {
    this.#askAgain = () =>
      this.reply.ask(request, (answer) => {
        this.#askAgain = null;
        use(answer);
      });
    this.#askAgain();
  }

  /**
   * Fetch a part of the page that most visits never need.
   * @template Module
   * @param {string} title
   * @param {() => Promise<Module>} fetch
   * @param {(module: Module) => void} use
   * @param {Partial<Activity>} [meanwhile]
   */
  load(title, fetch, use, meanwhile) {
    const buttons = [{ label: "Cancel", act: () => this.begin(null), key: "Escape" }];
    const failed = "This part of the page didn’t arrive. Check your connection, and then reload.";
    this.begin({
      ...meanwhile,
      card: () =>
        this.reply.problem
          ? { title, text: failed, tone: "bad", buttons }
          : { title, text: "Opening…", buttons },
    });
    this.ask(fetch, use);
  }

  forgetQuestion() {
    this.#askAgain = null;
    this.reply.drop();
  }

  /** @param {Card} notice */
  say(notice) {
    this.begin(null);
    this.notice = notice;
  }

  /** From now on, this game can't set a best time. */
  noteHelp() {
    if (!this.game.helped && !this.game.isOver)
      this.#change((game) => (game.helped ||= !game.isOver));
  }

  /**
   * The game may have left the table by now.
   * @param {string} id
   * @param {string} ticket
   */
  keepTicket(id, ticket) {
    if (id === this.game.id) this.#change((game) => (game.ticket = ticket));
    else if (minesGames.find(id)) minesGames.update({ ticket }, id);
  }

  /** The game, for a link or a file that tells where its mines are. It can't then set a time. */
  disclose() {
    this.#change((game) => {
      if (!game.mines) {
        game.start = placeOf(game, [game.height >> 1, game.width >> 1]);
        game.layMines(game.start);
      }
      if (!game.isOver && game.origin === "fresh") game.origin = "shared";
    });
    if (this.game.day) this.noteHelp();
    return this.game;
  }

  /**
   * The player's own move. If another tab has moved since, it was aimed at a board that has gone.
   * @param {Action} action
   * @param {number} place
   */
  act(action, place) {
    const { game, activity } = this;
    this.cursor = place;
    if (activity?.onSquare?.(action, place) || activity?.board) return;
    if (this.#catchUp() || game.isOver) return;
    this.begin(null);
    if (action !== "flag" && game.isUntouched && game.start !== null && place !== game.start) {
      this.say({ title: "Start here", text: "This board begins on the starred square." });
      this.cursor = game.start;
      return this.tell("astray");
    }
    this.#move(action, [place]);
    this.#save();
  }

  /**
   * Make a move in the game that is being played, with its sights and sounds. It saves nothing.
   * @param {MoveKind} kind
   * @param {number[]} places
   * @param {number} now
   */
  showMove(kind, places, now) {
    const game = this.played;
    const [flags, hits] = [game.flagCount, game.minesHit.length];
    const uncovered = game.play(kind, places, now);
    if (uncovered.length) this.tell("dug", uncovered);
    if (game.minesHit.length > hits) this.tell("exploded", game.minesHit[hits]);
    else if (game.isOver) this.tell("cleared");
    else if (!uncovered.length && game.flagCount !== flags) this.tell("flagged");
  }

  /** @param {Hint} hint */
  follow({ unflag, flag, uncover }) {
    if (this.#catchUp()) return;
    const { game } = this;
    game.helped = true;
    const places = (/** @type {Square[]} */ squares) => squares.map((each) => placeOf(game, each));
    this.cursor = places([...uncover, ...flag, ...unflag])[0] ?? this.cursor;
    this.#move("mark", [
      ...places(unflag).filter((place) => game.shown[place] === FLAG),
      ...places(flag).filter((place) => game.shown[place] === COVERED),
    ]);
    this.#move("open", places(uncover));
    this.#save();
  }

  /**
   * @param {MoveKind} kind
   * @param {number[]} places
   */
  #move(kind, places) {
    const { game } = this;
    const digs = (kind === "dig" || kind === "open") && game.shown[places[0]] === COVERED;
    if (digs && !game.mines) this.tell("laying", places[0]);
    this.showMove(kind, places, Date.now());
    this.#log();
    if (game.isOver) this.tell(game.status);
  }

  #log() {
    logGame(this.game);
    void logJudgement(this.game, this.page);
  }

  /** @param {Game} game */
  #takeInHand(game) {
    const { id, status } = this.inHand;
    if (id !== game.id && status !== "ready") {
      this.#interrupted = status === "playing" ? this.inHand : null;
    }
    this.inHand = game;
    minesTab.set({
      game: game.id ?? "",
      interrupted: this.#interrupted ? [this.#interrupted.id] : [],
    });
  }

  /** @param {(game: Game) => unknown} change is made to the latest copy */
  #change(change) {
    this.#catchUp();
    change(this.game);
    this.#save();
  }

  #save() {
    this.#hold.save(savedFormOf(this.game));
    this.page.redraw();
  }

  /** Two tabs that show one game play one game. Says whether the other has changed it. */
  #catchUp() {
    if (this.game.id === undefined || !this.#hold.isStale()) return false;
    this.#hold.read();
    const latest = loadGame(this.game.id, this.rules);
    if (!latest) return false; // it has been discarded, and the next move saves it again
    if (this.inHand === this.game) this.inHand = latest;
    this.game = latest;
    if (!this.activity?.board) this.begin(null);
    this.page.redraw();
    return true;
  }
}
