/**
 * What to practise, and when. It is all worked out from the log of results, so nothing else need be
 * kept or merged. docs/record.md gives the rules.
 */

import { dayAfter, dayOf, startOf } from "../days.js";
import { results } from "./collections.js";
import { isMaximum, linesOf } from "./results.js";

/**
 * @import { Line } from "./digests.js"
 * @typedef {object} Topic something that can be practised
 * @property {string} game
 * @property {string} technique for Mines, a pattern
 * @property {string} key the stem, ending or word, or "" for any of that technique
 * @typedef {object} History
 * @property {number} right
 * @property {number} wrong
 * @property {number} triedAt
 * @property {number} missedAt the latest time, or 0
 * @property {boolean} wasPractice whether that miss was in practice
 * @property {number[] | null} rightSince most cards never have any
 * @typedef {Topic & History} Card
 */

const GAPS_IN_DAYS = [1, 3, 7, 16, 35];
const MOST_A_DAY = 5; // of each game, or a keen player's misses would never end
const GAMES = ["numbers", "letters", "conundrum", "mines"];

const decks = results.derived(() => new Map(GAMES.map((game) => [game, deckOf(game)])));

/**
 * A card for every topic that has come up in a game.
 * @param {string} game
 */
export const cardsOf = (game) => decks().get(game) ?? [];

/** @param {string} game */
function deckOf(game) {
  /** @type {Map<string, Card>} */
  const cards = new Map();
  /** @type {(line: Line, name: string, right: number, wrong: number) => void} */
  function note({ endedAt, isPractice }, name, right, wrong) {
    let card = cards.get(name);
    if (!card) cards.set(name, (card = newCard(game, name.split("/"))));
    card.right += right;
    card.wrong += wrong;
    card.triedAt = endedAt;
    if (wrong) {
      card.missedAt = endedAt;
      card.wasPractice = isPractice;
      card.rightSince = null;
    } else if (right && card.missedAt) (card.rightSince ??= []).push(endedAt);
  }
  linesOf(game).forEach((line) => {
    const right = Number(isMaximum(line.score, line.maximum) && !line.isAided);
    if (line.topic) note(line, line.topic, right, 1 - right);
    line.patterns?.forEach((met) => note(line, met[0], met[1], met[2]));
  });
  return [...cards.values()];
}

/**
 * @param {string} game
 * @param {string[]} name its technique, and any key
 * @returns {Card}
 */
const newCard = (game, name) => ({
  game,
  technique: name[0],
  key: name[1] ?? "",
  right: 0,
  wrong: 0,
  triedAt: 0,
  missedAt: 0,
  wasPractice: false,
  rightSince: null,
});

/**
 * A miss in a game is due at once. Each right answer, once it is due, puts it off for longer.
 * @param {Card} card
 */
function scheduleOf(card) {
  const schedule = { card, step: 0, dueAt: card.missedAt, reviewedAt: 0 };
  if (card.wasPractice) putOff(schedule, card.missedAt);
  for (const at of card.rightSince ?? []) if (at >= schedule.dueAt) putOff(schedule, at);
  return schedule;
}

/**
 * @param {{ step: number, dueAt: number, reviewedAt: number }} schedule
 * @param {number} at
 */
function putOff(schedule, at) {
  const [gap, date] = [GAPS_IN_DAYS[schedule.step++], new Date(at)];
  schedule.dueAt = gap ? date.setHours(24 * gap, 0, 0, 0) : Infinity;
  schedule.reviewedAt = at;
}

/** For each game: those under way first, so that their gaps hold, and then the most missed. */
const schedules = results.derived(() =>
  GAMES.map((game) =>
    cardsOf(game)
      .filter(({ missedAt }) => missedAt)
      .map(scheduleOf)
      .sort(
        (one, other) =>
          other.step - one.step ||
          other.card.wrong - one.card.wrong ||
          other.card.missedAt - one.card.missedAt,
      ),
  ),
);

/**
 * What to try again, game by game, and the next day that will have more ("" if none will).
 * @param {string} day
 * @returns {{ due: Topic[], nextDay: string }}
 */
export function practiceOn(day) {
  const [start, end] = [startOf(day), startOf(dayAfter(day))];
  const due = schedules().flatMap((ours) => {
    const done = ours.filter(({ reviewedAt }) => reviewedAt >= start).length;
    const ready = ours.filter(({ dueAt }) => dueAt < end);
    return ready.slice(0, Math.max(MOST_A_DAY - done, 0)).map(({ card }) => card);
  });
  const next = schedules()
    .flat()
    .reduce((first, { dueAt }) => Math.min(first, dueAt), Infinity);
  return { due, nextDay: next < Infinity ? dayOf(new Date(Math.max(next, end))) : "" };
}

/**
 * What is due, or else the weakest that hasn't had its turn today. One not yet met counts as half
 * known, so a newcomer goes through them in order.
 * @param {string} game
 * @param {Omit<Topic, "game">[]} syllabus
 * @param {string} day
 * @returns {Topic | undefined}
 */
export function chooseTopic(game, syllabus, day) {
  const cards = new Map(cardsOf(game).map((card) => [`${card.technique}/${card.key}`, card]));
  const ranked = syllabus
    .map(({ technique, key }) => {
      const topic = cards.get(`${technique}/${key}`) ?? newCard(game, [technique, key]);
      const turn = topic.triedAt >= startOf(day) ? topic.triedAt : 0;
      return { topic, turn, strength: (topic.right + 1) / (topic.right + topic.wrong + 2) };
    })
    .sort((one, other) => one.turn - other.turn || one.strength - other.strength);
  return practiceOn(day).due.find((topic) => topic.game === game) ?? ranked[0]?.topic;
}
