/** Watch it play: the tutor shows each move, and then makes it. */

import { minesWatch } from "../../shell/store/collections.js";
import { after } from "../../shell/timers.js";
import { askForNextMove, whileUnanswered } from "./adviser.js";

/**
 * @import { Activity, Card, Hint } from "../state/card.js"
 * @import { Table } from "../state/table.js"
 */

const SPEEDS = [
  { name: "Slow", wait: 2600 },
  { name: "Steady", wait: 900 },
  { name: "Quick", wait: 200 },
  { name: "Flat out", wait: 0 },
];

/** @param {Table} table */
export function watchItPlay(table) {
  const { page } = table;
  let speed = SPEEDS[minesWatch.get().speed] ?? SPEEDS[1];
  let isPaused = false;
  let stopTimer = () => {};
  /** @type {Hint | null} the move that is shown but not yet made */
  let hint = null;
  /** @type {Card | null} */
  let shown = null;

  function think() {
    askForNextMove(table, speed === SPEEDS[0], (found) => {
      hint = found;
      const marks = {
        ...found.marks.at(-1),
        numbers: found.marks.flatMap((each) => each.numbers ?? []),
      };
      shown = { title: found.title, text: found.pages.at(-1) ?? "", marks };
      setPaused(isPaused);
    });
  }

  function move() {
    if (!hint) return;
    table.follow(hint);
    [hint, shown] = [null, shown && { ...shown, marks: undefined }];
    if (table.game.isOver) table.begin(null);
    else if (table.activity === activity) think();
  }

  /** @param {boolean} pauses */
  function setPaused(pauses) {
    isPaused = pauses;
    stopTimer();
    if (hint && !isPaused) stopTimer = after(speed.wait, move, page.signal);
    page.redraw();
  }

  function step() {
    setPaused(true);
    move();
  }

  function changeSpeed() {
    speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    minesWatch.set({ speed: SPEEDS.indexOf(speed) });
    setPaused(isPaused);
  }

  /** @returns {Card} */
  function story() {
    const title = "Watch it play";
    if (table.reply.problem || (table.reply.isPending && table.page.delay)) {
      return { title, text: "", ...whileUnanswered(table) };
    }
    if (!shown) return { title, text: "The tutor takes over. Pause to read a move." };
    return isPaused
      ? { ...shown, title: `Paused · ${shown.title}` }
      : { ...shown, isFleeting: true };
  }

  /** @type {Activity} */
  const activity = {
    stop: () => stopTimer(),
    onLeave: () => setPaused(true),
    card: () => ({
      ...story(),
      buttons: [
        { label: "Stop", act: () => table.begin(null), key: "Escape" },
        { label: `Speed: ${speed.name}`, act: changeSpeed, key: "s" },
        { label: "Step", act: step, key: "ArrowRight" },
        {
          label: isPaused ? "Continue" : "Pause",
          act: () => setPaused(!isPaused),
          main: true,
          key: "p",
        },
      ],
    }),
  };
  table.begin(activity);
  think();
}
