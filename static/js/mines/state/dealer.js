/** New games. The next board is fetched ahead; without one, an ordinary board is laid here. */

import { searchResult } from "../../shell/net/search-result.js";
import { outcomesOn } from "../../shell/store/results.js";
import { Game } from "../rules/game.js";
import { boardOf, placeOf } from "../rules/grid.js";
import { sizeOf, standardLevel } from "../rules/levels.js";
import { loadGame } from "./saved-games.js";

/**
 * @import { RankedDeal } from "../../shell/net/protocol.js"
 * @import { Reply } from "../../shell/net/reply.js"
 * @import { Level } from "../rules/game.js"
 * @import { Square } from "../rules/grid.js"
 * @import { Table } from "./table.js"
 */

export class Dealer {
  #table;
  /** @type {Reply<RankedDeal>} for the next game like the one in hand */
  #spare;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#spare = table.page.reply(() => [sizeOf(table.inHand), table.inHand.noGuess]);
    table.on("laying", (/** @type {number} */ first) => this.#layShuffle(first));
    table.on("dealt", () => this.#spare.status === "failed" && this.#spare.drop());
  }

  /** Fetch the next board, unless it is here or on its way. */
  fetchAhead() {
    const { game, rules } = this.#table;
    const isWanted = game.origin === "fresh" && (game.noGuess || standardLevel(game, rules));
    if (!isWanted || this.#spare.status !== "idle") return;
    void this.#spare.ask((signal) => this.#fetch(game, game.noGuess, signal));
  }

  /** @param {Level} level */
  deal(level = this.#table.inHand) {
    const table = this.#table;
    const { noGuess, opening } = table.settings;
    if (!noGuess) return table.play(new Game(level, { opening }));
    /** @param {RankedDeal} deal */
    const play = ({ order, start, ticket }) => {
      const game = new Game(level, { mines: order, start, noGuess });
      table.play(Object.assign(game, { ticket, whyNoTicket: ticket ? "" : "unsigned" }));
    };
    const fits = table.inHand.noGuess && sizeOf(table.inHand) === sizeOf(level);
    const spare = fits && this.#spare.answer;
    if (!spare) return this.#waitFor(level, (signal) => this.#fetch(level, true, signal), play);
    this.#spare.drop();
    play(spare);
  }

  /**
   * Its first try is the one that counts, so that is resumed and never dealt again.
   * @param {string} day
   */
  openDaily(day) {
    const table = this.#table;
    const { rules, page } = table;
    const begun = () => loadGame(day, rules);
    const game = begun();
    if (game) return table.play(game);
    this.#waitFor(
      rules.daily,
      (signal) => searchResult(page.connection, { kind: "mines.daily", day }, signal),
      ({ mines, start }) => {
        const origin = outcomesOn(day).mines ? "repeated" : "daily";
        // Another tab may have begun it meanwhile.
        table.play(begun() ?? new Game(rules.daily, { mines, start, noGuess: true, origin, day }));
      },
    );
  }

  /** The same board again. */
  repeat() {
    const { game } = this.#table;
    this.#table.play(new Game(game, { ...game.deal, origin: "repeated" }));
  }

  /**
   * Show a blank board until the server's comes.
   * @template Deal
   * @param {Level} level
   * @param {(signal: AbortSignal) => Promise<Deal>} request
   * @param {(deal: Deal) => void} play
   */
  #waitFor({ width, height, total }, request, play) {
    const table = this.#table;
    table.begin({
      board: { ...boardOf(Array(height).fill("?".repeat(width))), total },
      card() {
        const { status, problem } = table.reply;
        const label = problem ? "Back to my game" : "Cancel";
        const buttons = [{ label, act: () => table.begin(null), key: "Escape" }];
        if (problem) return { title: "No board", text: problem, tone: "bad", buttons };
        const text =
          status === "offline"
            ? "This board needs a connection. It will be dealt when that is back."
            : table.page.delay || "Finding a board that needs no guess…";
        return { title: "Dealing", text, buttons };
      },
    });
    table.ask(request, play);
  }

  /**
   * A shuffle is spent only by a first click, so pressing New wastes none.
   * @param {number} first
   */
  #layShuffle(first) {
    const { game } = this.#table;
    const { answer: deal, status } = this.#spare;
    if (!deal) return void (game.whyNoTicket = status === "offline" ? "offline" : "late");
    game.layMines(first, deal.order);
    [game.ticket, game.whyNoTicket] = [deal.ticket, deal.ticket ? "" : "unsigned"];
    this.#spare.drop();
  }

  /**
   * @param {Level} level
   * @param {boolean} noGuess
   * @param {AbortSignal} signal
   * @returns {Promise<RankedDeal>}
   */
  async #fetch(level, noGuess, signal) {
    const { rules, page } = this.#table;
    const name = standardLevel(level, rules)?.name;
    if (name) {
      const fields = { level: name, no_guess: noGuess };
      return searchResult(page.connection, { kind: "mines.ranked_deal", ...fields }, signal);
    }
    const { width, height, total } = level;
    const first = /** @type {Square} */ ([height, width].map(awayFromEdges));
    const fields = { width, height, total, first, no_guess: true };
    const squares = await searchResult(page.connection, { kind: "mines.deal", ...fields }, signal);
    const order = squares.map((square) => placeOf(level, square));
    return { order, start: placeOf(level, first), ticket: "" };
  }
}

/** @param {number} length */
function awayFromEdges(length) {
  const margin = Math.floor(length / 4);
  return margin + Math.floor(Math.random() * (length - 2 * margin));
}
