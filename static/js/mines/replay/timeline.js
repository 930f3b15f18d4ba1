/** Any board and any timed moves, as a position that can be moved to and fro. */

import { Game } from "../rules/game.js";
import { COVERED } from "../rules/grid.js";

/**
 * @import { Deal, Level } from "../rules/game.js"
 * @import { Move } from "../rules/moves.js"
 */

/**
 * How things stand after some moves.
 * @typedef {object} Step
 * @property {number} ms
 * @property {number} solved how much of the 3BV
 * @property {number} clicks
 * @property {number} wastedClicks
 * @property {[place: number, before: number, after: number][]} changes made by the last of them
 */

export class Timeline {
  /** @type {Step[]} by the number of moves made */
  steps = [{ ms: 0, solved: 0, clicks: 0, wastedClicks: 0, changes: [] }];
  /** @type {number[]} for each of the game's digs, the number of moves before it */
  digsAt = [];

  /**
   * It starts at the end. It throws if the moves go on after the game is over.
   * @param {Level} level
   * @param {Deal} deal with its mines
   * @param {Move[]} moves
   */
  constructor(level, deal, moves) {
    this.moves = moves;
    const game = (this.game = new Game(level, deal));
    const needed = new Set(game.fewestClicks());
    this.threeBV = needed.size;
    const { width, height, total } = level;
    const { shown } = (this.board = { width, height, total, shown: game.shown.slice() });
    let solved = 0;
    moves.forEach(({ ms, kind, places }, number) => {
      if (game.isOver) throw new Error(`That replay is damaged: the game ends at move ${number}.`);
      const uncovered = game.play(kind, places, 1 + ms); // a clock that started at 0 hasn't started
      if (game.digs.length > this.digsAt.length) this.digsAt.push(number);
      /** @type {Step["changes"]} */
      const changes = [];
      for (const place of game.isOver
        ? shown.keys()
        : [...places, ...uncovered, ...game.minesHit]) {
        if (shown[place] === game.shown[place]) continue;
        changes.push([place, shown[place], game.shown[place]]);
        shown[place] = game.shown[place];
        if (shown[place] < COVERED && needed.has(place)) solved++;
      }
      const { clicks, wastedClicks } = game;
      this.steps.push({ ms, solved, clicks, wastedClicks, changes });
    });
    /** How many moves the board shows. */
    this.at = moves.length;
  }

  get step() {
    return this.steps[this.at];
  }

  get isAtEnd() {
    return this.at === this.moves.length;
  }

  /** @param {number} at from 0 to the number of moves */
  seek(at) {
    const { shown } = this.board;
    for (; this.at > at; this.at--) {
      for (const [place, before] of this.step.changes) shown[place] = before;
    }
    while (this.at < at) {
      for (const [place, , after] of this.steps[++this.at].changes) shown[place] = after;
    }
  }
}
