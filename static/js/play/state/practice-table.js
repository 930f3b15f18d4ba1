/** A round of practice. It is kept apart from the game in hand, and each tab has its own. */

import { today } from "../../shell/days.js";
import { practiceAsked, practiceGame } from "../../shell/store/collections.js";
import { chooseTopic } from "../../shell/store/practice.js";
import { practiceLink } from "../../shell/ui/topics.js";
import { logRound } from "./round-log.js";
import { SoloTable } from "./solo-table.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Topic } from "../../shell/store/practice.js"
 * @import { Kind, Result } from "../types.js"
 * @typedef {Topic & { game: Kind }} Asked with no technique, one is chosen for the player
 */

export class PracticeTable extends SoloTable {
  #connection;

  /** @param {Page} page */
  constructor(page) {
    super(page, "", practiceGame);
    this.#connection = page.connection;
  }

  /** @returns {Omit<Topic, "game"> | null} what the round in hand was dealt to teach */
  get topic() {
    const { topic } = practiceAsked.get();
    return topic.technique ? topic : null;
  }

  /** @param {Asked} asked */
  hasRoundFor(asked) {
    return Boolean(this.game) && practiceAsked.get().address === practiceLink(asked);
  }

  /**
   * @param {Asked} asked
   * @param {AbortSignal} signal
   */
  async deal(asked, signal) {
    practiceAsked.discard();
    const { game: round } = asked;
    const chosen = asked.technique ? asked : await this.#choose(round, signal);
    const topic = chosen ? { technique: chosen.technique, key: chosen.key } : null;
    const selection = await this.#connection.ask({ kind: "play.deal", round, topic }, signal);
    const setup = { rounds: round, seconds: 0, everyone_scores: false };
    await this.begin({ kind: "play.new", setup, selection }, signal);
    practiceAsked.set({ address: practiceLink(asked), topic: topic ?? {} });
  }

  /**
   * A round counts for what it was dealt for, whatever its lesson leads with. If that was any stem,
   * ending or word, it counts for the one that came up.
   * @param {Result} result
   */
  log(result) {
    const isAny = result.selection.kind === "letters" && !this.topic?.key;
    const topic = (!isAny && this.topic) || result.best.topic;
    logRound("practice", this.turn, { ...result, best: { ...result.best, topic } }, this.you);
  }

  /**
   * @param {Kind} round
   * @param {AbortSignal} signal
   */
  async #choose(round, signal) {
    const topics = await this.#connection.ask({ kind: "play.topics" }, signal);
    return chooseTopic(round, round === "conundrum" ? [] : topics[round], today());
  }
}
