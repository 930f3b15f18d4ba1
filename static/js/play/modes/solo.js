/** A game alone or against the computer. */

import { confirmedItem, menuItem, menuNote } from "../../shell/ui/menu-items.js";
import { TablePlay } from "../state/table-play.js";
import { describeSetup, recapOf, recapText } from "../words.js";

/**
 * @import { Studio } from "../studio.js"
 * @import { Mode, Setup, Strength, Surroundings } from "../types.js"
 */

/**
 * Start a game in place of any in hand.
 * @param {Studio} studio
 * @param {Setup} setup
 * @param {Strength | null} strength
 */
export function beginSolo({ request, solo }, setup, strength) {
  void request.ask((signal) => solo.begin({ kind: "play.new", setup, strength }, signal));
}

/**
 * @param {Studio} studio
 * @param {Surroundings} around
 * @returns {Mode}
 */
export function soloMode(studio, { share, newGame }) {
  const { solo: table, request, attempt } = studio;
  const play = new TablePlay(table, studio);

  return {
    scene() {
      const { game } = table;
      if (!game || request.isPending) {
        const actions = request.isPending ? [] : [{ label: "New game", run: newGame, main: true }];
        const headline = request.isPending ? request.note("Shuffling…") : "No game in hand";
        return { key: headline, title: "Countdown", headline, actions };
      }
      if (!game.over) return play.scene(game);
      const again = () => beginSolo(studio, game.setup, game.players[1]?.strength ?? null);
      const actions = [
        { label: "Share", run: share },
        { label: "Play again", run: again, main: true },
      ];
      return { key: "over", title: "Final scores", recap: recapOf(game, table.you), actions };
    },
    tick(seconds) {
      if (!table.game || request.isPending) return null;
      table.run(seconds)?.catch(studio.complain);
      return play.tick(table.game);
    },
    menu() {
      const { game } = table;
      if (!game) return [];
      const finish = confirmedItem("End the game here", "The scores stand as they are.", () =>
        attempt(() => table.send({ do: "finish" })),
      );
      return [
        menuNote(`${describeSetup(game.setup)}. The clock waits while this is open.`),
        ...(game.over ? [] : [finish]),
        menuItem("New game…", newGame),
      ];
    },
    shareLinks() {
      if (!table.game?.over) return [];
      const message = recapText("Countdown on Workings", recapOf(table.game, table.you));
      return [{ title: "Your game", note: "", message, address: "/play" }];
    },
    onKey: (key) => key === "hint" && (attempt(() => table.send({ do: "hint" })), true),
  };
}
