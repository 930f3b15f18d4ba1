/** One of today's letters, numbers and conundrum. */

import { today } from "../../shell/days.js";
import { capital } from "../../shell/format.js";
import { outcomesOn } from "../../shell/store/results.js";
import { menuNote } from "../../shell/ui/menu-items.js";
import { DAILIES, dailyShare } from "../../shell/ui/today.js";
import { TablePlay } from "../state/table-play.js";

/**
 * @import { Studio } from "../studio.js"
 * @import { Action, Kind, Mode, Surroundings } from "../types.js"
 */

const INSTRUCTIONS = {
  letters: "You have 30 seconds to declare the longest word you can.",
  numbers: "You have 30 seconds to declare a number, and then a minute to show your method.",
  conundrum: "You have 30 seconds to find the word that uses all nine letters, and one guess.",
};

/**
 * @param {Studio} studio
 * @param {Surroundings} around
 * @param {Kind} kind
 * @returns {Mode}
 */
export function dailyMode(studio, { page, share, goHome }, kind) {
  const day = today();
  const table = studio.dailies.table(`${day}.${kind}`);
  const play = new TablePlay(table, studio);
  const start = () =>
    studio.request.ask((signal) => table.begin({ kind: "play.daily", day, puzzle: kind }, signal));

  /** @returns {Action[]} */
  function onward() {
    const home = { label: "Today’s results", run: goHome };
    if (day !== today()) {
      return [home, { label: `New day: ${kind}`, run: () => studio.reopen(), main: true }];
    }
    const outcomes = outcomesOn(day);
    const next = DAILIES.find(({ game }) => !outcomes[game]);
    if (!next) return [home, { label: "Share", run: share, main: true }];
    return [home, { label: `Next: ${next.game}`, run: () => page.go(next.address), main: true }];
  }

  return {
    scene() {
      const { game } = table;
      const title = capital(kind);
      if (game) {
        const scene = { ...play.scene(game), title, scores: [] };
        return game.round.result ? { ...scene, actions: onward() } : scene;
      }
      const isPlayed = Boolean(outcomesOn(day)[kind]);
      const disabled = studio.request.isPending;
      return {
        key: "before",
        title,
        selection: { kind, letters: "", tiles: [], target: 0 },
        headline: `Today’s ${kind}`,
        detail: isPlayed
          ? "You have played this one."
          : (disabled && page.delay) || `${INSTRUCTIONS[kind]} Everyone gets the same.`,
        actions: isPlayed
          ? onward()
          : [{ label: "Start the clock", run: start, main: true, disabled }],
      };
    },
    tick() {
      if (!table.game && day !== today()) studio.reopen();
      return table.game && play.tick(table.game);
    },
    menu: () => [
      menuNote("One try, with no hints, and the clock doesn’t wait. New puzzles come at midnight."),
    ],
    shareLinks: () => dailyShare(day),
  };
}
