/** All that the Mines page knows and can do, with no DOM. */

import { messageOf } from "../../shell/format.js";
import { results } from "../../shell/store/collections.js";
import { readDay } from "../rules/days.js";
import { gameOfLink, linkTo, linkToReplay } from "../rules/encoding.js";
import { readLevel, sizeOf, standardLevel } from "../rules/levels.js";
import { SiteTimes } from "../times/site-times.js";
import { askIfGuessNeeded, showHint } from "../tutor/hints.js";
import { Odds } from "../tutor/odds.js";
import { Dealer } from "./dealer.js";
import { whyUnranked } from "./results.js";
import { Table } from "./table.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Game } from "../rules/game.js"
 */

const loadReplay = () => import("../replay/open.js");
const loadSetup = () => import("../setup/setup-tools.js");
const loadAutoplay = () => import("../tutor/autoplay.js");

export class Mines {
  /** @param {Page} page */
  constructor(page) {
    const table = (this.table = new Table(page));
    const dealer = (this.dealer = new Dealer(table));
    const odds = (this.odds = new Odds(table));
    this.siteTimes = new SiteTimes(table);
    /** @param {(table: Table) => unknown} act */
    const inPlay = (act) => () => void (table.isInPlay && act(table));
    this.acts = {
      restart: () => dealer.deal(),
      repeat: () => dealer.repeat(),
      review: () => this.review(table.game),
      setup: () => table.load("Set up a position", loadSetup, ({ setUp }) => setUp(table)),
      tutor: inPlay(showHint),
      "must-guess": inPlay(askIfGuessNeeded),
      odds: inPlay(() => (odds.isOn = !odds.isOn)),
      watch: inPlay(() => table.load("Watch it play", loadAutoplay, (it) => it.watchItPlay(table))),
    };
    page.watch(results);
    // Whatever has changed the board, these follow it.
    page.addViews(
      () => dealer.fetchAhead(),
      () => odds.fetch(),
    );
  }

  /** @param {URLSearchParams} query */
  open(query) {
    const { table, dealer } = this;
    const { game, inHand, rules } = table;
    const isFirstVisit = game.id === undefined;
    table.play(inHand);
    try {
      if (query.has("daily")) dealer.openDaily(readDay(query.get("daily") ?? ""));
      else if (query.has("board")) table.play(gameOfLink(query, rules));
      else if (query.has("level")) dealer.deal(readLevel(query.get("level") ?? "", rules));
      else if (isFirstVisit) dealer.deal();
      if (query.has("setup")) this.acts.setup();
      if (query.has("replay")) table.load("Replay", loadReplay, (it) => it.openLink(table, query));
    } catch (error) {
      table.say({ title: "That address won’t open", text: messageOf(error), tone: "bad" });
    }
  }

  /** @param {Game} game that is over */
  review(game) {
    this.table.load("Review", loadReplay, ({ reviewGame }) => reviewGame(this.table, game));
  }

  shareLinks() {
    const { activity, game } = this.table;
    if (activity?.shareLinks) return activity.shareLinks();
    const replayed = activity?.replayed ?? game;
    if (!replayed.digs.length || (replayed === game && !game.isOver)) return this.#boardLinks();
    const note = "Every click, to watch again. It shows where the mines are.";
    const replay = { title: "This replay", note, address: `/mines${linkToReplay(replayed)}` };
    if (activity?.replayed) return [replay, ...(activity.name ? [] : this.#boardLinks())];
    return [...this.#boardLinks(), replay];
  }

  #boardLinks() {
    const { table } = this;
    const { game, rules } = table;
    if (game.day) {
      const note = "The same for everyone, and it gives nothing away.";
      return [{ title: "This daily board", note, address: `/mines?daily=${game.day}` }];
    }
    const level = standardLevel(game, rules)?.name ?? sizeOf(game);
    const cost = game.isOver || whyUnranked(game) ? "" : " Once shared, it sets no best time.";
    const address = () => `/mines${linkTo(table.disclose())}`;
    const board = {
      title: "This very board",
      note: `It opens with its start square marked.${cost}`,
      address: cost || !game.mines ? address : address(),
    };
    return [
      board,
      { title: "A new game", note: "At this level.", address: `/mines?level=${level}` },
    ];
  }
}
