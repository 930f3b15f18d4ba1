/** What a player has left unfinished, in any game: the latest of each sort. */

import { newAttempt } from "../crossword/solver/word-search/hunt.js";
import { everyProgress, queryOf } from "../crossword/solver/progress.js";
import { gamesInHand } from "../play/in-hand.js";
import { latestRoom } from "../rooms/seats.js";
import { today } from "../shell/days.js";
import { quote } from "../shell/format.js";
import {
  alongEpisode,
  crosswordDrafts,
  minesDailies,
  minesGames,
  minesTab,
  roomSeats,
  soloGame,
  solveProgress,
} from "../shell/store/collections.js";

/** @import { InHand } from "../shell/ui/today.js" */

/** The collections that it is read from. */
export const IN_HAND = [
  ...[roomSeats, soloGame, alongEpisode],
  ...[minesGames, minesDailies, solveProgress, crosswordDrafts],
];

const FORGOTTEN_MS = 14 * 24 * 3600 * 1000; // a draft is never finished, so it has to lapse

/** @param {{ savedAt: number }} work */
const isRecent = ({ savedAt }) => savedAt > Date.now() - FORGOTTEN_MS;

/**
 * @param {Record<"room" | "race", Parameters<typeof gamesInHand>[0]>} rules
 * @returns {InHand[]}
 */
export const everythingInHand = (rules) => [
  ...gamesInHand(rules.room),
  ...raceIn(latestRoom(rules.race)),
  ...boards(),
  ...crosswordBeingSolved(),
  ...crosswordBeingSet(),
];

/** @param {string | undefined} code */
const raceIn = (code) =>
  code ? [{ label: `Mines race ${code}`, address: `/mines?room=${code}` }] : [];

function boards() {
  // The one that Mines will open.
  const tab = minesTab.find();
  const game = (tab && minesGames.find(tab.game)) ?? minesGames.all()[0]?.[1];
  const daily = minesDailies.find(today());
  return [
    { board: game, label: "Your Mines game", address: "/mines" },
    { board: daily, label: "Today’s Mines", address: "/mines?daily=today" },
  ]
    .filter(({ board }) => board?.digs.length && !board.endedAt)
    .map(({ label, address }) => ({ label, address }));
}

function crosswordBeingSolved() {
  const progress = everyProgress()
    .filter((each) => isRecent(each) && Object.keys(each.letters).length)
    .find((each) => !newAttempt(each).isFinished);
  if (!progress) return [];
  const { title } = progress.puzzle;
  const address = `/solve?${queryOf(progress)}`.replace("?#", "#");
  return [{ label: title ? `Solving ${quote(title)}` : "Your puzzle", address }];
}

function crosswordBeingSet() {
  const draft = crosswordDrafts.all()[0]?.[1];
  const hasLetters = draft?.puzzle.cells?.flat().some((/** @type {any} */ cell) => cell?.text);
  if (!hasLetters || !isRecent(draft) || draft.publication.id) return [];
  const { title } = draft.puzzle;
  const label = title ? `Setting ${quote(title)}` : "Setting a crossword";
  return [{ label, address: "/crossword?editor" }];
}
