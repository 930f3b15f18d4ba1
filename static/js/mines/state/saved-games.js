/** The games that the browser keeps. Each has a key of its own, so that none replaces another. */

import { minesDailies, minesGames } from "../../shell/store/collections.js";
import { pack, unpack } from "../rules/encoding.js";
import { Game } from "../rules/game.js";
import { FLAG, placesWhere, WRONG_FLAG } from "../rules/grid.js";
import { readLevel, sizeOf } from "../rules/levels.js";
import { writeMove } from "../rules/moves.js";

/**
 * @import { Rules } from "../rules/levels.js"
 * @import { Move } from "../rules/moves.js"
 * @typedef {Omit<ReturnType<typeof minesGames.get>, "savedAt">} SavedGame
 */

const NO_START = -1;
const KEPT = { unfinished: 20, others: 8, days: 8 };

/**
 * A daily board's key is its day.
 * @param {string} id
 */
export const collectionOf = (id) => (/^\d{4}-/.test(id) ? minesDailies : minesGames);

/**
 * @param {Game} game
 * @returns {SavedGame}
 */
export function savedFormOf(game) {
  const { digs, opening, noGuess, origin, day, clicks, usedFlags, helped, log } = game;
  const { startedAt, endedAt, pausedAt, pausedMs, ticket, whyNoTicket, wastedClicks } = game;
  const flags = placesWhere(game, (place) => [FLAG, WRONG_FLAG].includes(game.shown[place]));
  return {
    size: sizeOf(game),
    mines: game.mines ? pack(game, game.mines) : "",
    opened: game.opened.length ? pack(game, game.opened) : "",
    flags: pack(game, flags),
    start: game.start ?? NO_START,
    ...{ digs, opening, noGuess, origin, day, clicks, usedFlags, helped, log },
    ...{ startedAt, endedAt, pausedAt, pausedMs, ticket, whyNoTicket, wastedClicks },
    clearedAround: [],
  };
}

/**
 * A game, played again up to where it stood. null if it has gone, or is damaged.
 * @param {string} id
 * @param {Rules} rules
 */
export function loadGame(id, rules) {
  const { size, mines, opened, flags, start, digs, clearedAround, ...rest } =
    collectionOf(id).get(id);
  try {
    const level = readLevel(size, rules);
    const game = new Game(level, {
      mines: mines ? unpack(level, mines) : null,
      opened: opened ? unpack(level, opened) : [],
      start: start === NO_START ? null : start,
    });
    for (const place of unpack(level, flags)) game.setFlag(place, true);
    for (const places of digs) game.dig(places, 0);
    Object.assign(game, rest, { id });
    game.log ||= likelyLog(game, unpack(level, flags), clearedAround);
    return game;
  } catch {
    return null;
  }
}

/**
 * For a game that was saved with no log: its digs at an even pace, and its flags before the last.
 * @param {Game} game
 * @param {number[]} flags
 * @param {number[]} clearedAround the number that the last dig cleared around, if it did
 */
function likelyLog(game, flags, clearedAround) {
  const pace = game.elapsed(game.endedAt) / Math.max(game.digs.length - 1, 1);
  /** @type {Move[]} */
  const moves = game.digs.map((places, n) => ({ ms: Math.round(n * pace), kind: "open", places }));
  const ms = moves.at(-1)?.ms ?? 0;
  if (game.status === "lost" && clearedAround.length) {
    moves.splice(-1, 1, { ms, kind: "clear", places: clearedAround });
  }
  if (flags.length) moves.splice(-1, 0, { ms, kind: "mark", places: flags });
  return moves.map(writeMove).join("");
}

/** @param {[string, SavedGame]} entry */
const isUnfinished = ([, { digs, endedAt }]) => digs.length > 0 && !endedAt;

/** The latest played first. */
const allGames = () =>
  [...minesGames.all(), ...minesDailies.all()].sort(
    ([, one], [, other]) => other.savedAt - one.savedAt,
  );

export const unfinishedGames = () => allGames().filter(isUnfinished);

export const finishedGames = () => allGames().filter(([, { endedAt }]) => endedAt);

/** Finished games are counted apart, so that no run of quick ones pushes out a long one. */
export function discardOldGames() {
  const games = minesGames.all();
  const old = [
    ...games.filter(isUnfinished).slice(KEPT.unfinished),
    ...games.filter((entry) => !isUnfinished(entry)).slice(KEPT.others),
    ...minesDailies.all().slice(KEPT.days),
  ];
  for (const [id] of old) collectionOf(id).discard(id);
}
