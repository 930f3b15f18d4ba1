/** What the card says in a room, and its buttons. */

import { clock, counted, ordinal } from "../../shell/format.js";
import { readLevel, titleOf } from "../rules/levels.js";

/**
 * @import { RacerView, RaceView } from "../../shell/net/protocol.js"
 * @import { Action } from "../../rooms/controls.js"
 * @import { Rules } from "../rules/levels.js"
 * @import { Button, Card } from "../state/card.js"
 * @import { Race } from "./race.js"
 */

const MINE_SHOWN_SECONDS = 3;
const SETTLING_SECONDS = 1;
const WARNING_SECONDS = 30; // before a race ends for want of digging
const NAMES = new Intl.ListFormat("en-GB");

/**
 * To a tenth of a second.
 * @param {number} ms
 */
export const raceTime = (ms) => `${clock(ms)}.${Math.floor(ms / 100) % 10}`;

/**
 * A finisher's time, or else how far they have got.
 * @param {RacerView} racer
 * @param {RaceView} race
 */
export const scoreOf = ({ ms, dug }, { to_dig: toDig }) =>
  ms === null ? `${Math.floor((100 * dug) / toDig)}%` : raceTime(ms);

/**
 * @param {string} level
 * @param {Rules} rules
 */
export const levelTitle = (level, rules) => titleOf(readLevel(level, rules), rules);

/**
 * @param {RaceView} race
 * @param {Rules} rules
 */
export function resultText(race, rules) {
  const rows = race.racers.map((each) => {
    const mines = each.mines_hit ? `, ${counted(each.mines_hit, "mine")}` : "";
    return `${each.place}. ${each.name} ${scoreOf(each, race)}${mines}`;
  });
  return [`${levelTitle(race.level, rules)} Mines race on Workings`, ...rows].join("\n");
}

/**
 * @param {Race} race
 * @returns {Card}
 */
export function cardOf(race) {
  const { client, controls, phase } = race;
  /** @type {(action: Action) => Button} */
  const button = ({ label, run, ...rest }) => ({
    label: label === "Options" ? "Level" : label.replace(" the game", ""),
    act: () => race.attempt(run),
    ...rest,
  });
  if (phase === "missing") {
    const { headline, detail, actions } = controls.missing;
    const cancel = { label: "Cancel", act: () => race.table.play(race.table.inHand) };
    return {
      title: headline,
      text: detail,
      buttons: actions.length ? actions.map(button) : [cancel],
    };
  }
  const isBetween = phase === "lobby" || phase === "over";
  const offer = client.you === null ? controls.offerOfSeat : [];
  const actions = isBetween ? controls.betweenGames(race.chooseLevel) : offer;
  const buttons = [{ label: "Menu", act: race.openMenu }, ...actions.map(button)];
  // The main button takes the focus, so a key that was meant for the board would start a rematch.
  if (client.now() < race.clickedAt + SETTLING_SECONDS) {
    for (const each of buttons) each.disabled ||= each.main;
  }
  const problem = controls.warning || race.problem;
  if (problem) return { title: "Sorry", text: problem, tone: "bad", buttons };
  return { ...(client.game ? newsOf(race, client.game) : rulesOf(race)), buttons };
}

/**
 * @param {Race} race
 * @returns {Card}
 */
function rulesOf({ table: { rules } }) {
  const text = `Everyone gets the same board, and it needs no guess. A mine adds ${rules.penaltySeconds} seconds, and the least time wins.`;
  return { title: "A race", text };
}

/**
 * @param {Race} race
 * @param {RaceView} view
 * @returns {Card}
 */
function newsOf(race, view) {
  const { client, played, you, ms, table } = race;
  const { penaltySeconds } = table.rules;
  if (view.ends_at === null) return verdictOf(race, view);
  if (ms < 0) {
    const text = `A mine adds ${penaltySeconds} seconds.`;
    return { title: `Starting in ${Math.ceil(-ms / 1000)}`, text };
  }
  if (played?.isOver) {
    const text = client.isCurrent ? "Checking…" : "You finish when your connection is back.";
    return { title: "Cleared", text, tone: "good" };
  }
  if (played && client.now() < race.explodedAt + MINE_SHOWN_SECONDS) {
    return {
      title: "A mine!",
      text: `That adds ${penaltySeconds} seconds. Carry on.`,
      tone: "bad",
    };
  }
  if (played && !client.isCurrent) return { title: "Offline", text: "Dig on. Nothing is lost." };
  const left = view.ends_at - client.now();
  const warning = `It ends in ${clock(1000 * Math.max(left, 0))} unless someone digs.`;
  const isFleeting = left < WARNING_SECONDS;
  const text = isFleeting ? warning : leadOf(view, you);
  if (played && you)
    return { title: `${ordinal(you.place)} of ${view.racers.length}`, text, isFleeting };
  const waiting = view.racers.filter(({ status }) => status === "racing").length;
  if (you?.ms) {
    const rest = isFleeting ? warning : `Waiting for ${counted(waiting, "other")}.`;
    return { title: `Cleared in ${raceTime(you.ms)}`, text: rest, tone: "good", isFleeting };
  }
  return { title: `${levelTitle(view.level, table.rules)} · ${clock(ms)}`, text, isFleeting: true };
}

/**
 * @param {RaceView} view
 * @param {RacerView | undefined} you
 */
function leadOf({ racers: [first, second] }, you) {
  if (first?.ms) return `${first.name} has finished in ${raceTime(first.ms)}.`;
  if (!first?.dug) return "Go!";
  if (second?.place === 1) return "It’s neck and neck.";
  return first === you ? "You lead." : `${first.name} leads.`;
}

/**
 * @param {Race} race
 * @param {RaceView} view
 * @returns {Card}
 */
function verdictOf({ client, table, you }, view) {
  const winners = view.racers.filter(({ place, dug }) => place === 1 && dug);
  const names = NAMES.format(winners.map((each) => (each === you ? "You" : each.name)));
  const verb = winners.length > 1 ? "tie" : winners[0] === you ? "win" : "wins";
  const level = levelTitle(view.level, table.rules);
  const time = winners[0]?.ms;
  const how = time ? `${level}, in ${raceTime(time)}.` : "Nobody cleared the board.";
  const yours = you && you.place > 1 ? ` You came ${ordinal(you.place)}.` : "";
  const chosen = client.room?.setup.level ?? view.level;
  const next = chosen === view.level ? "" : ` The next is ${levelTitle(chosen, table.rules)}.`;
  if (!winners.length) return { title: "No winner", text: `Nobody dug a square.${next}` };
  return { title: `${names} ${verb}`, text: `${how}${yours}${next}`, tone: "good" };
}
