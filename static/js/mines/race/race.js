/** A room on the Mines page, for a racer, a watcher or the big screen. */

import { RoomClient } from "../../rooms/client.js";
import { RoomControls } from "../../rooms/controls.js";
import { clock, messageOf } from "../../shell/format.js";
import { minesRaces, results } from "../../shell/store/collections.js";
import { openShare } from "../../shell/ui/share.js";
import { keepAwake } from "../../shell/ui/wake-lock.js";
import { showReplay } from "../replay/open.js";
import { Timeline } from "../replay/timeline.js";
import { linkToReplay } from "../rules/encoding.js";
import { RACE_START } from "../rules/game.js";
import { COVERED } from "../rules/grid.js";
import { readLevel, sizeOf } from "../rules/levels.js";
import { readMoves } from "../rules/moves.js";
import { cardOf, resultText } from "./commentary.js";
import { dealOf, Run } from "./run.js";

/**
 * @import { OwnRace, RaceMove, RacerView, RaceSetup, RaceView } from "../../shell/net/protocol.js"
 * @import { Action, Room } from "../state/card.js"
 * @import { Table } from "../state/table.js"
 * @typedef {"missing" | "lobby" | "countdown" | "running" | "watching" | "over"} Phase
 * @typedef {{ openMenu(): void, chooseLevel(): void }} Dialogs
 */

/** @implements {Room} */
export class Race {
  name = "Race";
  /** @type {Run | null} */
  run = null;
  /** Why the last thing that the player tried didn't work. */
  problem = "";
  /** When this player last clicked, and last hit a mine, by the server's clock. */
  clickedAt = 0;
  explodedAt = 0;

  #life = new AbortController();
  #flush;
  #turn = "";

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   * @param {Dialogs} dialogs
   * @param {string} code
   * @param {boolean} isScreen
   */
  constructor(root, table, dialogs, code, isScreen) {
    const [{ page }, { signal }] = [table, this.#life];
    page.signal.addEventListener("abort", () => this.close(), { signal });
    this.table = table;
    this.openMenu = dialogs.openMenu;
    this.chooseLevel = dialogs.chooseLevel;
    this.query = `room=${encodeURIComponent(code)}${isScreen ? "&screen" : ""}`;
    /** @type {RoomClient<RaceSetup, RaceView, OwnRace, RaceMove>} */
    this.client = new RoomClient(page, code, isScreen, signal);
    this.client.addEventListener("news", () => this.#hear());
    const [share, goHome] = [() => openShare(this.shareLinks()), () => table.play(table.inHand)];
    const owner = { root, page, attempt: this.attempt, share, goHome };
    this.controls = new RoomControls(this.client, owner, signal);
    this.#flush = this.#streamClicks();
    minesRaces.subscribe(() => this.run?.catchUp() && page.redraw(), signal);
    keepAwake(signal);
  }

  /** @returns {Phase} */
  get phase() {
    const { room, game } = this.client;
    if (!game) return room ? "lobby" : "missing";
    if (game.ends_at === null) return "over";
    if (!this.run || !["racing", "absent"].includes(this.you?.status ?? "")) return "watching";
    return this.ms < 0 ? "countdown" : "running";
  }

  /** Since the start, by the server's clock. */
  get ms() {
    return Math.floor(1000 * (this.client.now() - (this.client.game?.starts_at ?? 0)));
  }

  get you() {
    return this.client.game?.racers.find(({ id }) => id === this.client.you);
  }

  /** That of the race in hand, or else of the first. */
  get level() {
    const { game, room } = this.client;
    return readLevel(game?.level ?? room?.setup.level ?? "beginner", this.table.rules);
  }

  get played() {
    return this.phase === "running" ? this.run?.game : undefined;
  }

  get board() {
    if (this.played) return this.played;
    const { width, height, total } = this.level;
    return { width, height, total, shown: new Uint8Array(width * height).fill(COVERED) };
  }

  /** With the penalties so far. */
  get clock() {
    const { played, ms, table } = this;
    const penalties = 1000 * table.rules.penaltySeconds * (played?.minesHit.length ?? 0);
    return clock(played ? played.elapsed(RACE_START + ms) + penalties : 0);
  }

  card() {
    return cardOf(this);
  }

  /**
   * @param {Action} action
   * @param {number} place
   */
  onSquare(action, place) {
    const { run, table, played } = this;
    // If another tab has moved since, this was aimed at a board that has gone.
    if (!run || !played || played.isOver || run.catchUp()) return true;
    const hits = played.minesHit.length;
    table.showMove(action, [place], RACE_START + Math.max(this.ms, 0));
    this.clickedAt = this.client.now();
    if (played.minesHit.length > hits) this.explodedAt = this.clickedAt;
    this.problem = "";
    run.keep();
    void this.#flush();
    table.page.redraw();
    return true;
  }

  /** @param {() => unknown} act */
  attempt = async (act) => {
    this.problem = "";
    try {
      await act();
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.table.page.redraw();
  };

  /** @param {RacerView} racer of a race that is over */
  replay({ name, log }) {
    const [{ level, query, table }, { game }] = [this, this.client];
    if (!game) return;
    const deal = dealOf(level, game.hidden, game.start);
    const timeline = new Timeline(level, deal, readMoves(log, game.hidden.length));
    const address = `/mines${linkToReplay(timeline.game)}`;
    const act = () => openShare([{ title: "This replay", note: "It outlasts the room.", address }]);
    showReplay(table, timeline, { name, query, link: { label: "Share this replay", act } });
  }

  shareLinks() {
    const { game } = this.client;
    const message = game && this.phase === "over" ? resultText(game, this.table.rules) : "";
    const result = message ? [{ title: "The result", note: "", message, address: "/mines" }] : [];
    return [...result, ...this.controls.shareLinks()];
  }

  close() {
    this.#life.abort();
  }

  #streamClicks() {
    /** @type {Run | null} a rematch may have replaced it by the time of the answer */
    let sender = null;
    return this.client.stream(
      () => (sender = this.run)?.unsaved() ?? null,
      (move, refusal) => {
        if (sender !== this.run || move.do !== "clicks") return;
        if (!refusal) return this.run?.noteSaved(move);
        this.problem = refusal.message;
        this.run?.dropUnsaved();
        this.table.page.redraw();
      },
    );
  }

  #hear() {
    const { game, own, turn, code } = this.client;
    if (turn !== this.#turn) {
      [this.#turn, this.run, this.problem] = [turn, null, ""];
      this.table.begin(null); // a replay gives way to a rematch
    }
    if (!game || !own?.hidden) return void (this.run = null);
    this.run ??= new Run(code, game, this.level, own.hidden);
    this.run.hear(own.log);
    void this.#flush();
    this.#log(game, this.run);
  }

  /**
   * A finisher may not stay for the end, so it is logged at once, and again if their place changes.
   * @param {RaceView} race
   * @param {Run} run
   */
  #log({ racers, starts_at: startsAt }, run) {
    const [{ you, phase }, { game }] = [this, run];
    if (!you || !game.clicks || (phase !== "over" && phase !== "watching")) return;
    const standing = { place: you.place, racers: racers.length, minesHit: you.mines_hit };
    const logged = results.find(game.id)?.outcome;
    if (logged?.place === you.place && logged.racers === racers.length) return;
    const ms = you.ms ?? readMoves(game.log, game.shown.length).at(-1)?.ms ?? 0;
    const isCleared = you.ms !== null;
    // Any other game would have been lost with its first mine.
    const won = isCleared && !you.mines_hit;
    const board = { mode: "race", size: sizeOf(game), noGuess: true };
    const outcome = { ...board, ...standing, ...run.figures, isCleared, won, ms };
    results.set(
      { game: "mines", day: "", endedAt: Math.round(1000 * startsAt) + ms, outcome },
      game.id,
    );
  }
}
