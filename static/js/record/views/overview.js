/** The record at a glance: streaks, what is due for practice, and a line for each game. */

import { dayAfter, noonOf } from "../../shell/days.js";
import { counted, figure } from "../../shell/format.js";
import { practiceOn } from "../../shell/store/practice.js";
import { linesByGame, linesOf, longestStreak, streakOn } from "../../shell/store/results.js";
import { byId, make, setText } from "../../shell/ui/dom.js";
import { faceOf } from "../../shell/ui/today.js";
import { practiceLink } from "../../shell/ui/topics.js";
import { titleOf } from "../describe.js";
import { figuresOf } from "../figures.js";
import { GAMES } from "../games.js";
import { calendar, sparkline } from "./charts.js";

/** @import { Rules } from "../describe.js" */

const NAMED = 3; // of the things that are due

/** @param {string} day */
const onDay = (day) =>
  `on ${noonOf(day).toLocaleDateString("en-GB", { day: "numeric", month: "long" })}`;

/**
 * @param {HTMLElement} root
 * @param {Rules} rules
 * @param {string} day
 */
export function drawOverview(root, rules, day) {
  const count = [...linesByGame().values()].reduce((sum, lines) => sum + lines.length, 0);
  byId(root, "welcome").hidden = count > 0;
  byId(root, "totals").hidden = byId(root, "export").hidden = !count;
  setText(byId(root, "total-streak"), figure(streakOn(day)));
  setText(byId(root, "total-longest"), figure(longestStreak()));
  setText(byId(root, "total-played"), figure(count));
  byId(root, "calendar").replaceChildren(calendar(day));
  drawPractice(root, day);
  const listed = GAMES.filter((each) => !each.isListedOncePlayed || linesOf(each.game).length);
  byId(root, "record-games").replaceChildren(...listed.map((each) => gameRow(each, rules)));
}

/**
 * @param {HTMLElement} root
 * @param {string} day
 */
function drawPractice(root, day) {
  const { due, nextDay } = practiceOn(day);
  const titles = [...new Set(due.map(titleOf))];
  const named = titles.slice(0, NAMED).join(" · ") + (titles.length > NAMED ? " · and more" : "");
  const when = nextDay === dayAfter(day) ? "tomorrow" : nextDay && onDay(nextDay);
  const idle = when
    ? `You’re up to date. More comes back ${when}. Or go on to something new:`
    : "What you miss will come back here. Until then, start with what comes up most:";
  setText(byId(root, "due-note"), due.length ? named : idle);
  const start = byId(root, "practise-due", HTMLAnchorElement);
  start.hidden = !due.length;
  if (!due.length) return;
  start.href = practiceLink(due[0]);
  setText(start, `Try ${counted(due.length, "thing")} again`);
}

/**
 * @param {import("../games.js").Listing} listing
 * @param {Rules} rules
 */
function gameRow(listing, rules) {
  const { headline, trends } = figuresOf(listing.game, rules);
  const points = trends[0]?.points ?? [];
  const link = make(
    "a",
    { href: `/record?game=${listing.game}`, "data-of": listing.game },
    faceOf(listing),
    make("span", {}, make("b", {}, listing.title), " ", make("span", { class: "small" }, headline)),
    ...(points.length ? [sparkline(points)] : []),
  );
  return make("li", {}, link);
}
