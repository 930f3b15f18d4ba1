/** Practice: rounds that need one technique, with no clock. */

import { today } from "../../shell/days.js";
import { quote } from "../../shell/format.js";
import { practiceOn } from "../../shell/store/practice.js";
import { menuItem, menuNote } from "../../shell/ui/menu-items.js";
import { practiceLink, topicTitle } from "../../shell/ui/topics.js";
import { PracticeTable } from "../state/practice-table.js";
import { TablePlay } from "../state/table-play.js";
import { KINDS } from "../words.js";

/**
 * @import { Topic } from "../../shell/store/practice.js"
 * @import { Studio } from "../studio.js"
 * @import { Action, Mode, Scene, Surroundings } from "../types.js"
 */

/**
 * @param {Studio} studio
 * @param {Surroundings} around
 * @param {Topic} topic
 * @returns {Mode}
 */
export function practiceMode(studio, { page }, topic) {
  const { request, attempt } = studio;
  const kind = Object.values(KINDS).find((each) => each === topic.game);
  const asked = kind && { ...topic, game: kind };
  const table = new PracticeTable(page);
  const play = new TablePlay(table, studio);
  const gameInHand = () => (asked && table.hasRoundFor(asked) ? table.game : null);
  const toRecord = () => page.go(kind ? `/record?game=${kind}` : "/record?all");

  function deal() {
    if (asked) void request.ask((signal) => table.deal(asked, signal));
  }
  if (!gameInHand() || table.game?.round.result) deal();

  /**
   * @param {Action} again deals for the same topic
   * @param {Topic[]} due
   * @returns {Action[]}
   */
  function onward(again, due) {
    if (!due.length)
      return [
        { label: "Your record", run: toRecord },
        { ...again, main: true },
      ];
    const next = practiceLink(due[0]);
    const run = next === practiceLink(topic) ? deal : () => page.go(next);
    return [again, { label: `Go on (${due.length} left)`, run, main: true }];
  }

  /** @returns {Scene} */
  function withNoRound() {
    const title = "Practice";
    if (request.isPending)
      return { key: "dealing", title, headline: request.note("Shuffling…"), actions: [] };
    const detail = kind ? "" : `There is no practice called ${quote(topic.game)}.`;
    const others = practiceOn(today()).due.filter(
      (each) => practiceLink(each) !== practiceLink(topic),
    );
    const actions = onward({ label: "Try again", run: deal, disabled: !kind }, others);
    return { key: "undealt", title, headline: "No round to play", detail, actions };
  }

  return {
    scene() {
      const game = gameInHand();
      if (!game) return withNoRound();
      const scene = { ...play.scene(game), title: "Practice", order: "", scores: [] };
      if (scene.marked) {
        const actions = onward({ label: "Another", run: deal }, practiceOn(today()).due);
        return { ...scene, marked: { ...scene.marked, isPractice: true }, actions };
      }
      const isFresh = game.round.phase === "thinking" && !table.yours.word && !table.yours.number;
      // A conundrum may be only the nearest that there was to its topic.
      if (!isFresh || !table.topic || kind === "conundrum") return scene;
      return { ...scene, headline: topicTitle(table.topic), detail: "Take your time." };
    },
    tick(seconds) {
      const game = gameInHand();
      if (game) table.run(seconds)?.catch(studio.complain);
      return game && play.tick(game);
    },
    menu: () => [
      menuNote("Full marks with no hint counts as right. What you miss comes back tomorrow."),
      menuItem("Your record", toRecord),
    ],
    shareLinks: () => [
      {
        title: "This practice",
        note: "Each visit deals a new round.",
        address: practiceLink(topic),
      },
    ],
    onKey: (key) => key === "hint" && (attempt(() => table.send({ do: "hint" })), true),
  };
}
