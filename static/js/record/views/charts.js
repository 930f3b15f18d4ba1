/** The record's small charts. Each says in words what it shows. */

import { dayAfter, noonOf } from "../../shell/days.js";
import { counted } from "../../shell/format.js";
import { make } from "../../shell/ui/dom.js";
import { dateOf } from "../describe.js";
import { gamesByDay } from "../figures.js";

/** @import { Trend } from "../trend.js" */

const WEEKS = 22;
const BUSY_DAYS = [1, 5, 15]; // how many games make each shade
const MONTHS = new Intl.DateTimeFormat("en-GB", { month: "short" });

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * A line from the least of some values to the greatest, which stretches to fill its box.
 * @param {number[]} points
 */
export function sparkline(points) {
  const [least, most] = [Math.min(...points), Math.max(...points)];
  const places = points.map((value, at) => {
    const height = most > least ? (value - least) / (most - least) : 0.5;
    return `${(100 * at) / (points.length - 1)},${100 - 100 * height}`;
  });
  return shape(
    "svg",
    {
      class: "sparkline",
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    shape("path", { class: "under", d: `M0,100 L${places.join(" ")} 100,100` }),
    shape("path", { d: `M${places.join(" ")}` }),
    shape("path", { class: "latest", d: `M${places.at(-1)} h0` }),
  );
}

/** @param {Trend} trend it must have points */
export function trendChart({ title, unit, format, points, span, first }) {
  const [then, now] = [points[0], points[points.length - 1]].map(format);
  const ends = new Set([Math.max(...points), Math.min(...points)].map(format));
  const latest = span === 1 ? `your last ${unit}` : `your last ${counted(span, unit)}`;
  const change = then === now ? "as at first" : `from ${then} at first`;
  const label = (/** @type {string} */ text) => make("span", {}, text);
  return make(
    "figure",
    { class: "trend" },
    make(
      "figcaption",
      {},
      make("h3", {}, title),
      make("p", { class: "small" }, make("b", {}, now), ` in ${latest}, ${change}`),
    ),
    make("div", { class: "range", "aria-hidden": "true" }, ...[...ends].map(label)),
    sparkline(points),
    make(
      "div",
      { class: "dates", "aria-hidden": "true" },
      label(first ? dateOf(first) : ""),
      label("Latest"),
    ),
  );
}

/**
 * A square for each day, with a column for each week.
 * @param {string} today
 */
export function calendar(today) {
  const days = 7 * (WEEKS - 1) + ((noonOf(today).getDay() + 6) % 7) + 1;
  const monday = dayAfter(today, 1 - days);
  const counts = gamesByDay(monday);
  const parts = [];
  let played = 0;
  for (let at = 0; at < days; at++) {
    const [day, x, y] = [dayAfter(monday, at), 14 * Math.floor(at / 7), 14 * (at % 7)];
    const count = counts.get(day) ?? 0;
    const shade = BUSY_DAYS.filter((least) => count >= least).length;
    const size = count ? 12 : 6; // so that it doesn't rest on colour
    const place = { x: x + 6 - size / 2, y: y + 20 - size / 2, width: size, height: size, rx: 3 };
    parts.push(shape("rect", { ...place, "data-shade": shade }));
    if (day.endsWith("-01") && at < days - 7) {
      parts.push(shape("text", { x, y: 9 }, MONTHS.format(noonOf(day))));
    }
    played += Math.min(count, 1);
  }
  const label = `You played on ${counted(played, "day")} in the last ${WEEKS} weeks`;
  const box = { viewBox: `0 0 ${14 * WEEKS - 2} 110`, role: "img", "aria-label": label };
  return shape("svg", { class: "calendar", ...box }, ...parts);
}
