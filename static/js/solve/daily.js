/** The way to the daily crosswords: today's card, and a calendar of the earlier ones. */

import { newAttempt } from "../crossword/solver/word-search/hunt.js";
import { everyProgress, keyOf, loadProgress, resultKeyOf } from "../crossword/solver/progress.js";
import { dayAfter, dayOf, noonOf, today } from "../shell/days.js";
import { clock } from "../shell/format.js";
import { results, solveProgress } from "../shell/store/collections.js";
import { byId, make, onClicks, redrawIfChanged, setText } from "../shell/ui/dom.js";

/** @import { Page } from "../shell/page.js" */

const DAY = new Intl.DateTimeFormat("en-GB", { weekday: "long", day: "numeric", month: "long" });
const MONTH = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric" });
const DAYS_KEPT = 14;
const WEEK = 7;

/** @param {string} text a day, "today" or nothing */
export function dailyOrigin(text) {
  const day = text.trim().toLowerCase();
  return { source: "daily", id: ["", "today"].includes(day) ? today() : day };
}

/** A grid a day would fill the browser's storage. Results stay, and so does unfinished work. */
export function forgetOldDailies() {
  for (const progress of everyProgress()) {
    if (progress.source !== "daily") continue;
    if (dayAfter(dayOf(new Date(progress.savedAt)), DAYS_KEPT) >= today()) continue;
    if (!Object.keys(progress.letters).length || newAttempt(progress).isFinished) {
      solveProgress.remove(keyOf(progress));
    }
  }
}

/** @param {string} day */
function standingOn(day) {
  const origin = dailyOrigin(day);
  const outcome = results.find(resultKeyOf("crossword", origin))?.outcome;
  if (outcome) return { state: "finished", time: clock(1000 * outcome.seconds) };
  return { state: Object.keys(loadProgress(origin)?.letters ?? {}).length ? "begun" : "" };
}

/**
 * @param {string} day
 * @param {number} count
 * @returns {string} the first day of the month that many later
 */
function monthAfter(day, count) {
  const date = noonOf(day);
  date.setMonth(date.getMonth() + count, 1);
  return dayOf(date);
}

/**
 * @param {string} day
 * @param {boolean} isOpen
 */
function dayCell(day, isOpen) {
  const date = noonOf(day);
  const number = String(date.getDate());
  const { state } = standingOn(day);
  const label = [DAY.format(date), state].filter(Boolean).join(", ");
  const link = { href: `/solve?daily=${day}`, class: state, "aria-label": label };
  const cell = isOpen ? make("a", link, number) : make("span", {}, number);
  cell.style.gridColumn = String(date.getDay() || WEEK);
  if (day === today()) cell.ariaCurrent = "date";
  return cell;
}

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {() => void} draws it
 */
export function bindDaily(root, page) {
  const dialog = byId(root, "earlier-dialog", HTMLDialogElement);
  const { firstDaily } = page.rules;
  let month = monthAfter(today(), 0);

  /** @param {number} count */
  function turn(count) {
    month = monthAfter(month, count);
    page.redraw();
  }
  onClicks(root, { "month-before": () => turn(-1), "month-after": () => turn(1) });
  page.watch(results);

  function drawCard() {
    const { state, time } = standingOn(today());
    setText(byId(root, "quick-date"), DAY.format(noonOf(today())));
    const label = time ? `✓ Done in ${time}` : state ? "Carry on" : "Solve today’s";
    setText(byId(root, "quick-today"), label);
  }

  function drawCalendar() {
    const next = monthAfter(month, 1);
    /** @type {string[]} */
    const days = [];
    for (let day = month; day < next; day = dayAfter(day)) days.push(day);
    setText(byId(root, "month"), MONTH.format(noonOf(month)));
    byId(root, "month-before", HTMLButtonElement).disabled = month <= firstDaily;
    byId(root, "month-after", HTMLButtonElement).disabled = next > today();
    redrawIfChanged(byId(root, "month-days"), [month, today(), days.map(standingOn)], () =>
      days.map((day) => dayCell(day, firstDaily <= day && day <= today())),
    );
  }

  return () => {
    if (root.dataset.screen === "shelf") drawCard();
    if (dialog.open) drawCalendar();
  };
}
