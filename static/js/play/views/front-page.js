/** The front page of Play: today's puzzles, and the games that can be carried on. */

import { results, roomSeats } from "../../shell/store/collections.js";
import { drawCarryOn, drawToday } from "../../shell/ui/today.js";
import { gamesInHand } from "../in-hand.js";

/** @import { Studio } from "../studio.js" */

/**
 * @param {HTMLElement} root
 * @param {Studio} studio
 * @returns {() => void} the view
 */
export function bindFrontPage(root, studio) {
  const { page, rules } = studio;
  page.watch(results);
  page.watch(roomSeats);
  return () => {
    if (studio.mode) return;
    drawToday(root, studio.day);
    drawCarryOn(root, gamesInHand(rules.room));
  };
}
