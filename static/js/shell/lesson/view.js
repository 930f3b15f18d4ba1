/** A lesson, a page at a time, with the tiles that each page is about. */

import { make, setText } from "../ui/dom.js";
import { holdOff } from "../ui/safeguards.js";

/** @import { LessonPages, PageMarks } from "../net/protocol.js" */

const SUM_OR_WORD = /([\d()/]+ [+−×÷] [\d()/]+ = [\d/]+|\b[A-Z]{2,}(?:-[A-Z]+)?\b)/;

/**
 * @param {LessonPages} lesson
 * @param {() => void} onDone
 */
export function lessonView({ tiles, target, pages, marks }, onDone) {
  const board = boardOf(tiles, target);
  const working = target ? sumsOf(marks) : wordOf();
  // Every page is laid out at once, so that the buttons never move.
  const texts = pages.map((text) => make("p", {}, ...emphasised(text)));
  const telling = make("div", { class: "lesson-pages", "aria-hidden": "true" }, ...texts);
  const spoken = make("p", { class: "unseen", role: "status" });
  const dots = pages.map(() => make("i"));
  const back = make("button", { type: "button", class: "button" }, "Back");
  const next = make("button", { type: "button", class: "button main", id: "lesson-next" });
  const last = pages.length - 1;
  let place = 0;

  /** @param {number} wanted */
  function turnTo(wanted) {
    place = Math.min(Math.max(wanted, 0), last);
    board.draw(marks[place]);
    working.draw(marks[place].working);
    texts.forEach((text, at) => text.classList.toggle("current", at === place));
    dots.forEach((dot, at) => dot.classList.toggle("reached", at <= place));
    requestAnimationFrame(() => setText(spoken, `${place + 1} of ${last + 1}. ${pages[place]}`));
    setText(next, place === last ? "Done" : "Next");
    if (place === last) holdOff(next);
    if (!place) next.focus();
    back.disabled = !place;
  }

  back.addEventListener("click", () => turnTo(place - 1));
  next.addEventListener("click", () => (place === last ? onDone() : turnTo(place + 1)));
  const view = make(
    "div",
    { class: "lesson" },
    board.element,
    ...(target ? [telling, working.element] : [working.element, telling]),
    spoken,
    make("div", { class: "lesson-dots", "aria-hidden": "true" }, ...dots),
    make("div", { class: "actions guarded" }, back, next),
  );
  view.addEventListener("keydown", ({ key }) => {
    const step = Number(key === "ArrowRight") - Number(key === "ArrowLeft");
    if (step) turnTo(place + step);
  });
  turnTo(0);
  return view;
}

/** @param {string} text */
const emphasised = (text) =>
  text.split(SUM_OR_WORD).map((part, at) => (at % 2 ? make("b", {}, part) : part));

/**
 * @param {string[]} faces
 * @param {number} target
 */
function boardOf(faces, target) {
  const tiles = faces.map((face) => make("span", { class: "tile" }, face));
  const rack = make("div", { class: "rack", role: "img" }, ...tiles);
  rack.style.setProperty("--width", String(faces.length * Math.max(...faces.map(widthOf))));
  const goal = make("span", { class: "target" }, String(target));
  const need = make("span", { class: "need" });
  const aims = target ? [make("p", { class: "lesson-aims" }, goal, need)] : [];

  /** @param {PageMarks} marks */
  function draw({ lit, spent, aim }) {
    const states = faces.map(() => "");
    for (const [state, marked] of Object.entries({ spent, lit })) {
      for (const face of marked) {
        states[faces.findIndex((each, at) => each === face && !states[at])] = state;
      }
    }
    tiles.forEach((tile, at) => (tile.dataset.state = states[at]));
    rack.ariaLabel = `${faces.join(" ")}${lit.length ? `. Look at ${lit.join(" ")}` : ""}`;
    goal.dataset.state = aim === target ? "lit" : "";
    setText(need, aim && aim !== target ? `Need ${aim}` : "");
  }
  return { element: make("div", { class: "lesson-board" }, ...aims, rack), draw };
}

/** @param {string} face */
const widthOf = (face) => Math.max(face.length, 1.5);

/** @param {PageMarks[]} marks */
function sumsOf(marks) {
  const length = Math.max(...marks.map(({ working }) => working.length));
  const lines = Array.from({ length }, () => make("li"));
  const element = make("ol", { class: "lesson-sums", "aria-label": "The working" }, ...lines);
  element.hidden = !length;

  /** @param {string[]} working */
  const draw = (working) => lines.forEach((line, at) => setText(line, working[at] ?? ""));
  return { element, draw };
}

function wordOf() {
  const element = make("div", { class: "lesson-word", role: "img" });

  /** @param {string[]} working */
  function draw([spelt]) {
    element.replaceChildren(...[...spelt].map((each) => make("span", {}, each.replace("_", ""))));
    element.ariaLabel = `So far: ${[...spelt].join(" ").replaceAll("_", "blank")}`;
  }
  return { element, draw };
}
