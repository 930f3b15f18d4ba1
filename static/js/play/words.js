/** How a game is put into words. */

import { counted } from "../shell/format.js";
import { isMaximum } from "../shell/store/results.js";
import { gradeOf, SQUARES } from "../shell/ui/today.js";

/** @import { Game, Kind, Player, Recap, Result, Selection, Setup } from "./types.js" */

/** @type {Record<string, Kind>} */
export const KINDS = { L: "letters", N: "numbers", C: "conundrum" };

/** @type {Record<string, string>} */
const GAMES = {
  full: "Fifteen rounds",
  short: "Nine rounds",
  quick: "Three rounds",
  letters: "Letters practice",
  numbers: "Numbers practice",
  conundrum: "Conundrum practice",
};
const NAMES = new Intl.ListFormat("en-GB");

/** @param {{ name: string }[]} people */
export const namesOf = (people) => NAMES.format(people.map(({ name }) => name));

/**
 * @param {Player[]} players
 * @param {number | null} id
 */
export const nameOf = (players, id) =>
  players.find((player) => player.id === id)?.name ?? "Someone";

/** @param {Setup} setup */
export const describeSetup = ({ rounds, seconds, everyone_scores }) =>
  [
    GAMES[rounds],
    seconds ? `${seconds} seconds` : "no clock",
    everyone_scores && "every answer scores",
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {Selection} selection */
export const describeSelection = ({ kind, letters, tiles, target }) =>
  kind === "numbers" ? `${tiles.join(" ")} → ${target}` : letters.toUpperCase();

/** @param {number} away */
export const distance = (away) => (away ? `${Math.abs(away)} away` : "exact");

/**
 * @param {Result} result
 * @param {number | null} player
 */
export const answerOf = (result, player) =>
  result.answers.find((answer) => answer.player === player);

/**
 * @param {Game} game
 * @param {number | null} you
 * @returns {Recap}
 */
export function recapOf({ players, winners, maximum, recap }, you) {
  const leaders = players.filter(({ id }) => winners.includes(id));
  const score = leaders[0]?.score ?? 0;
  const parts = { players: players.filter(({ state }) => state !== "left"), you, results: recap };
  if (players.length === 1) return { ...parts, ...againstMaximum(score, maximum, recap, you) };
  const strength = players.find((player) => player.strength)?.strength;
  const level = strength ? ` The computer played as a ${strength}.` : "";
  const headline =
    leaders.length !== 1
      ? "It’s a draw"
      : winners[0] === you
        ? "You win!"
        : `${leaders[0].name} wins`;
  return {
    ...parts,
    headline,
    detail: `${counted(score, "point")}, of a possible ${maximum}.${level}`,
  };
}

/**
 * @param {number} score
 * @param {number} maximum
 * @param {Result[]} results
 * @param {number | null} you
 */
export function againstMaximum(score, maximum, results, you) {
  const maxed = results.filter((result) =>
    isMaximum(answerOf(result, you)?.worth ?? 0, result.maximum),
  );
  const share = Math.round((100 * score) / (maximum || 1));
  return {
    headline: `${score} out of ${maximum}`,
    detail: `That’s ${share}%, with the maximum in ${maxed.length} of ${counted(results.length, "round")}.`,
  };
}

/**
 * A recap to paste into a chat. It names no word or number.
 * @param {string} title
 * @param {Recap} recap
 */
export function recapText(title, { players, you, results }) {
  const maximum = results.reduce((sum, result) => sum + result.maximum, 0);
  const ranked = [...players].sort((a, b) => b.score - a.score);
  const scores = ranked.map(({ name, score }) => `${name === "You" ? "Me" : name} ${score}`);
  const squares = results.map(
    (result) => SQUARES[gradeOf(answerOf(result, you)?.worth ?? 0, result.maximum)],
  );
  return [
    title,
    [...scores, `maximum ${maximum}`].join(" · "),
    you === null ? "" : squares.join(""),
  ]
    .filter(Boolean)
    .join("\n");
}
