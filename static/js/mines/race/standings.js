/** Everyone's lane: how far they have got and, at the end, their time and replay. */

import { counted } from "../../shell/format.js";
import { make, setChildCount, setText } from "../../shell/ui/dom.js";
import { scoreOf } from "./commentary.js";

/**
 * @import { RacerView } from "../../shell/net/protocol.js"
 * @import { Race } from "./race.js"
 */

/**
 * Lanes are patched, as they change many times a second.
 * @param {HTMLElement} list
 * @param {Race} race
 */
export function drawStandings(list, race) {
  const { game, you } = race.client;
  list.hidden = !game;
  if (!game) return;
  setChildCount(list, game.racers.length, newLane);
  game.racers.forEach((racer, n) => {
    const lane = /** @type {HTMLElement} */ (list.children[n]);
    const [place, name, note, score, , replay] = /** @type {HTMLElement[]} */ ([...lane.children]);
    setText(place, `${racer.place}`);
    setText(name, racer.name);
    setText(note, noteOn(racer, race));
    setText(score, scoreOf(racer, game));
    lane.style.setProperty("--done", `${racer.dug / game.to_dig}`);
    lane.dataset.status = racer.status;
    lane.classList.toggle("winner", game.ends_at === null && racer.place === 1 && racer.dug > 0);
    lane.ariaCurrent = racer.id === you ? "true" : null;
    replay.hidden = !racer.log;
    replay.ariaLabel = `Replay: ${racer.name}`;
  });
}

/** @param {number} n */
const newLane = (n) =>
  make(
    "li",
    {},
    make("span", { class: "place" }),
    make("bdi"),
    make("span", { class: "note" }),
    make("b", { class: "score" }),
    make("span", { class: "lane" }),
    make("button", { type: "button", class: "link", value: `${n}` }, "Replay"),
  );

/**
 * @param {RacerView} racer
 * @param {Race} race
 */
function noteOn({ id, status, mines_hit: mines }, { client, phase, table }) {
  const isAway = client.room?.seats.some((seat) => seat.id === id && !seat.here);
  return [
    id === client.you && "you",
    mines && `${counted(mines, "mine")}, +${mines * table.rules.penaltySeconds} s`,
    status === "retired" && "gave up",
    isAway && phase !== "over" && status !== "finished" && "away",
  ]
    .filter(Boolean)
    .join(" · ");
}
