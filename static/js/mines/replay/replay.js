/** A replay: it plays, can be moved to any move, and stops to explain each needless guess. */

import { clock } from "../../shell/format.js";
import { after } from "../../shell/timers.js";
import { COVERED, FLAG, rowsOf } from "../rules/grid.js";
import {
  askForHint,
  askTutor,
  isNeedless,
  reviewRequest,
  whileUnanswered,
} from "../tutor/adviser.js";
import { Explanation } from "../tutor/explanation.js";
import { lastMoveOf, momentsOf, summaryOf } from "./moments.js";

/**
 * @import { JudgedMove } from "../../shell/net/protocol.js"
 * @import { Action, Activity, Button, Card } from "../state/card.js"
 * @import { Table } from "../state/table.js"
 * @import { Page } from "../tutor/pager.js"
 * @import { Moment } from "./moments.js"
 * @import { Timeline } from "./timeline.js"
 */

const SPEEDS = [1, 2, 4, 0.5];
const LONGEST_WAIT_MS = 3000; // a long think is cut short

/** @implements {Activity} */
export class Replay {
  /** @type {Moment[]} */
  moments = [];
  isPlaying = false;
  speed = SPEEDS[0];

  #table;
  #link;
  /** @type {Page | null} once the tutor has judged the game */
  #summary = null;
  /** @type {Page} kept between draws, as new marks are scrolled into view */
  #page = { title: "Review", text: "" };
  /** @type {Explanation | null} */
  #explanation = null;
  #stopTimer = () => {};

  /**
   * @param {Table} table
   * @param {Timeline} timeline
   * @param {Button} [link] offered at the end
   */
  constructor(table, timeline, link) {
    this.#table = table;
    this.#link = link;
    this.timeline = timeline;
    this.board = timeline.board;
    this.replayed = timeline.game;
  }

  get clock() {
    return clock(this.timeline.step.ms);
  }

  /** Call this once it is on the table. It can be watched while the answer is on its way. */
  judge() {
    const { timeline } = this;
    askTutor(this.#table, reviewRequest(timeline.game), (guesses) => {
      [this.moments, this.#summary] = [momentsOf(timeline, guesses), summaryOf(timeline, guesses)];
      this.#show(timeline.at);
    });
  }

  /** @returns {Card} */
  card() {
    const { timeline, isPlaying, moments } = this;
    const resume = {
      label: "Back to the replay",
      act: () => this.seek(timeline.at),
      main: true,
      key: "Escape",
    };
    if (this.#explanation) return this.#explanation.card([resume]);
    const missed = this.#moment && isNeedless(this.#moment.guess) ? this.#moment.guess : null;
    const why = missed && { label: "What was missed?", act: () => this.#explain(missed), key: "y" };
    const stops = [...moments.map(({ at }) => at), timeline.moves.length];
    const next = stops.find((at) => at > timeline.at) ?? stops[0];
    const back = stops.filter((at) => at < timeline.at).at(-1) ?? timeline.moves.length;
    const disabled = moments.length === 0;
    return {
      ...this.#page,
      ...(timeline.isAtEnd || this.#summary ? whileUnanswered(this.#table) : {}),
      isFleeting: isPlaying,
      link: timeline.isAtEnd ? this.#link : (!isPlaying && why) || undefined,
      buttons: [
        { label: "Done", act: () => this.#table.begin(null), key: "Escape" },
        { label: "Back", act: () => this.seek(back), disabled, key: "ArrowLeft" },
        { label: "Next", act: () => this.seek(next), disabled, key: "ArrowRight" },
        { label: isPlaying ? "Pause" : "Play", act: () => this.#toggle(), main: true, key: "p" },
      ],
    };
  }

  /**
   * Go to a move, and wait there.
   * @param {number} at
   */
  seek(at) {
    this.isPlaying = false;
    this.#show(at);
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#schedule();
    this.#table.page.redraw();
  }

  /**
   * @param {Action} action
   * @param {number} place
   */
  onSquare(action, place) {
    this.#explanation?.onSquare(action, place);
  }

  stop() {
    this.#stopTimer();
  }

  onLeave() {
    this.isPlaying = false;
  }

  get #moment() {
    return this.moments.find(({ at }) => at === this.timeline.at);
  }

  #toggle() {
    const { isAtEnd, at } = this.timeline;
    this.isPlaying = !this.isPlaying;
    this.#show(isAtEnd ? 0 : at);
  }

  /** @param {number} at */
  #show(at) {
    const { timeline } = this;
    timeline.seek(at);
    this.isPlaying &&= !timeline.isAtEnd;
    this.#explanation = null;
    if (this.#summary) this.#table.forgetQuestion();
    this.#page = timeline.isAtEnd
      ? (this.#summary ?? { title: "Review", text: "" })
      : (this.#moment ?? lastMoveOf(timeline));
    this.#schedule();
    this.#table.page.redraw();
  }

  #schedule() {
    const { at, steps } = this.timeline;
    this.#stopTimer();
    if (!this.isPlaying) return;
    const wait = Math.min(steps[at + 1].ms - steps[at].ms, LONGEST_WAIT_MS) / this.speed;
    this.#stopTimer = after(wait, () => this.#show(at + 1), this.#table.page.signal);
  }

  /** @param {JudgedMove} guess */
  #explain({ risk, square }) {
    const mines = new Set(this.replayed.mines);
    // Without the wrong flags, or the tutor would talk about those.
    const shown = this.board.shown.map((is, place) =>
      is === FLAG && !mines.has(place) ? COVERED : is,
    );
    const rows = rowsOf({ ...this.board, shown });
    const fields = { rows, flagless: true, near: square, about: risk === 1 ? square : null };
    askForHint(this.#table, fields, (hint) => {
      this.#explanation = new Explanation(this.#table, hint, rows);
    });
  }
}
