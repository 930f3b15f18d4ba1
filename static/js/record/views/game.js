/** One game's record: its figures, trends, strengths, bests and latest results. */

import { counted, figure } from "../../shell/format.js";
import { lessonFor, openLesson } from "../../shell/lesson/open.js";
import { results } from "../../shell/store/collections.js";
import { linesOf } from "../../shell/store/results.js";
import { make } from "../../shell/ui/dom.js";
import { practiceLink } from "../../shell/ui/topics.js";
import { dateOf, describe, titleOf } from "../describe.js";
import { figuresOf, wholePercent } from "../figures.js";
import { hasOnlySlips, missedMost, strengthsOf } from "../strengths.js";
import { trendChart } from "./charts.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Line } from "../../shell/store/digests.js"
 * @import { Figure } from "../figures.js"
 * @import { Listing } from "../games.js"
 * @import { Strength } from "../strengths.js"
 */

const LATEST = 8;

/**
 * @param {Listing} listing
 * @param {Page} page
 */
export function gameCards({ game, address }, page) {
  const { stats, trends, bests } = figuresOf(game, page.rules);
  const charts = trends.filter(({ points }) => points.length).map(trendChart);
  const latest = linesOf(game).slice(-LATEST).reverse();
  const top = stats.length
    ? [make("dl", { class: "stats" }, ...stats.map(statOf)), ...charts]
    : [
        make("p", {}, "Finish a game, and your figures and trends begin here."),
        make("a", { class: "button", href: address }, "Play"),
      ];
  return [
    make("section", { class: "card form" }, ...top),
    ...listCard(
      game === "mines" ? "Strength by pattern" : "Strength by technique",
      strengthsOf(game, page.rules).map(strengthRow),
      "Choose one to practise it.",
    ),
    ...listCard("Missed most", missedMost(game).map(strengthRow)),
    ...listCard("Bests", bests().map(bestRow)),
    ...listCard(
      "Latest",
      latest.map((line) => resultRow(line, page)),
    ),
  ];
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 * @returns nothing if there are no rows
 */
function listCard(title, rows, note = "") {
  const head = [make("h3", {}, title), ...(note ? [make("p", { class: "small" }, note)] : [])];
  const list = make("ul", { class: "rows" }, ...rows);
  return rows.length ? [make("section", { class: "card" }, ...head, list)] : [];
}

/** @param {Figure} stat */
const statOf = ({ label, value }) =>
  make("div", { class: "stat" }, make("dt", {}, label), make("dd", {}, value));

/**
 * @param {string} name
 * @param {string} note
 */
const labelOf = (name, note) =>
  make("span", {}, make("bdi", {}, name), " ", make("span", { class: "small" }, note));

/** @param {Figure} best */
const bestRow = ({ label, value, note = "" }) =>
  make("li", {}, labelOf(label, note), " ", make("b", {}, value));

/** @param {Strength} strength */
function strengthRow(strength) {
  const { right, wrong } = strength;
  const tries = right + wrong;
  const link = make("a", { class: "strength", href: practiceLink(strength) });
  if (hasOnlySlips(strength)) {
    link.append(labelOf(titleOf(strength), wrong ? counted(wrong, "slip") : "No slips"));
  } else if (!tries) {
    link.append(labelOf(titleOf(strength), "Not met yet"));
  } else {
    const bar = make("span", { class: "bar" });
    bar.style.setProperty("--share", `${(100 * right) / tries}%`);
    const label = labelOf(titleOf(strength), `${figure(right)} of ${figure(tries)}`);
    link.append(label, bar, " ", make("b", {}, wholePercent(right / tries)));
  }
  return make("li", {}, link);
}

/**
 * @param {Line} line
 * @param {Page} page
 */
function resultRow(line, page) {
  const { puzzle, answer, verdict, grade } = describe(line, page.rules);
  const { selection, answer: given, topic } = results.get(line.key).outcome;
  const note = [answer, line.isPractice && "Practice", dateOf(line)].filter(Boolean);
  const end = make("span", { class: "went" }, make("span", { "data-went": grade }, verdict));
  if (topic && selection && grade !== "best") {
    const about = { type: "button", class: "link", "aria-label": `Lesson for ${puzzle}` };
    const lesson = end.appendChild(make("button", about, "Lesson"));
    lesson.addEventListener("click", () => openLesson(page, lessonFor(selection, given)));
  }
  return make("li", {}, labelOf(puzzle, note.join(" · ")), " ", end);
}
