/** A replay's slider, with a mark for each moment worth a look, and the figures so far. */

import { figure } from "../../shell/format.js";
import { make, redrawIfChanged, setText } from "../../shell/ui/dom.js";
import { isNeedless } from "../tutor/adviser.js";

/** @import { Replay } from "./replay.js" */

const FIGURES = ["3BV", "3BV a second", "Clicks", "Wasted"];

/** @param {Replay} replay */
export function scrubberFor(replay) {
  const { timeline } = replay;
  const last = timeline.moves.length;
  const slider = make("input", { type: "range", min: "0", max: `${last}`, "aria-label": "Move" });
  const marks = make("div", { class: "moments", "aria-hidden": "true" });
  const speed = make("button", { type: "button", class: "link" });
  const values = FIGURES.map(() => make("dd"));
  const figures = FIGURES.map((name, n) =>
    make("div", { class: "stat" }, make("dt", {}, name), values[n]),
  );
  const element = make(
    "div",
    { class: "scrubber" },
    make("dl", { class: "stats" }, ...figures),
    make("div", { class: "track" }, marks, slider),
    speed,
  );
  slider.addEventListener("input", () => replay.seek(slider.valueAsNumber));
  speed.addEventListener("click", () => replay.changeSpeed());

  function draw() {
    const { ms, solved, clicks, wastedClicks } = timeline.step;
    const pace = ms ? ((1000 * solved) / ms).toFixed(2) : "–";
    const shown = [`${figure(solved)}/${figure(timeline.threeBV)}`, pace];
    // The tutor's moves take no clicks.
    shown.push(
      ...[clicks, wastedClicks].map((count) => (timeline.game.clicks ? figure(count) : "–")),
    );
    shown.forEach((text, n) => setText(values[n], text));
    slider.valueAsNumber = timeline.at;
    slider.ariaValueText = `Move ${timeline.at} of ${last}, at ${replay.clock}`;
    setText(speed, `${replay.speed}×`);
    speed.ariaLabel = `Speed: ${replay.speed}×`;
    redrawIfChanged(marks, replay.moments.length, () =>
      replay.moments.map(({ at, guess }) => {
        const mark = make("span", isNeedless(guess) ? { class: "needless" } : {});
        mark.style.left = `${(100 * at) / last}%`;
        return mark;
      }),
    );
  }
  return { element, draw };
}
