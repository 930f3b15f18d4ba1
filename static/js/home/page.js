/** The home page: today's puzzles, whatever is in hand, and the way to the record. */

import { today } from "../shell/days.js";
import { results, roomSeats } from "../shell/store/collections.js";
import { practiceOn } from "../shell/store/practice.js";
import { every } from "../shell/timers.js";
import { bindActs, byId, setText } from "../shell/ui/dom.js";
import { openShare } from "../shell/ui/share.js";
import { dailyShare, drawCarryOn, drawToday } from "../shell/ui/today.js";
import { practiceLink } from "../shell/ui/topics.js";
import { everythingInHand, IN_HAND } from "./in-hand.js";

/** @import { Game, Page } from "../shell/page.js" */

const MIDNIGHT_CHECK_MS = 30_000;

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {Promise<Game>}
 */
export async function mount(root, page) {
  await Promise.all([results.load(), roomSeats.load()]);
  for (const collection of [results, ...IN_HAND]) page.watch(collection);
  page.listen(document, "visibilitychange", page.redraw);
  page.onEnter((signal) => every(MIDNIGHT_CHECK_MS, page.redraw, signal));
  page.addViews(
    () => drawToday(root, today()),
    () => drawCarryOn(root, everythingInHand(page.rules)),
    () => drawPractice(root),
  );
  bindActs(root, () => openShare(dailyShare(today())));
  return { open() {}, shareLinks: () => [] };
}

/** @param {HTMLElement} root */
function drawPractice(root) {
  const { due } = practiceOn(today());
  const link = byId(root, "home-practice", HTMLAnchorElement);
  link.href = due.length ? practiceLink(due[0]) : "/record?all";
  link.classList.toggle("due", due.length > 0);
  const note = due.length ? `${due.length} to try again` : "Learn a trick";
  setText(byId(root, "home-due"), note);
}
