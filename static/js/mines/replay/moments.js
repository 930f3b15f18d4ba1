/** What a replay says: of each move, of its needless guesses and last click, and of the whole. */

import { capital, counted, percent } from "../../shell/format.js";
import {
  around,
  COVERED,
  EXPLODED,
  FLAG,
  placesWhere,
  squareOf,
  WRONG_FLAG,
} from "../rules/grid.js";
import { isClick } from "../rules/moves.js";
import { isNeedless } from "../tutor/adviser.js";

/**
 * @import { JudgedMove } from "../../shell/net/protocol.js"
 * @import { Page } from "../tutor/pager.js"
 * @import { Timeline } from "./timeline.js"
 * @typedef {Page & { at: number, guess: JudgedMove }} Moment just before a move worth a look
 */

const MUCH_SAFER = 0.05;

/**
 * @param {Timeline} timeline
 * @param {JudgedMove[]} guesses
 * @returns {Moment[]}
 */
export function momentsOf(timeline, guesses) {
  return guesses
    .filter((guess) => guess.fatal || isNeedless(guess))
    .map((guess) => {
      const at = timeline.digsAt[guess.move];
      const page = (guess.fatal && trustedFlags(timeline)) || guessPage(guess);
      return { ...page, title: `Move ${at + 1} · ${page.title}`, at, guess };
    });
}

/**
 * @param {Timeline} timeline
 * @param {JudgedMove[]} guesses
 * @returns {Page}
 */
export function summaryOf(timeline, guesses) {
  const { game } = timeline;
  if (game.isRace && game.minesHit.length) return raceSummary(game.minesHit.length, guesses);
  const [title, trustedAFlag] = ["Review", !!trustedFlags(timeline)];
  const text = guesses.length
    ? describeGuesses(guesses, trustedAFlag)
    : "No guesses: every move was certain.";
  const wrong = wrongFlags(timeline).map((place) => squareOf(game, place));
  if (trustedAFlag || !wrong.length)
    return { title, text, tone: guesses.length ? undefined : "good" };
  const stood = wrong.length === 1 ? "stood on a safe square" : "stood on safe squares";
  const also = `Also, ${counted(wrong.length, "flag")} ${stood}.`;
  return { title, text: `${text} ${also}`, marks: { ringed: wrong } };
}

/**
 * The move that the board has just been brought to.
 * @param {Timeline} timeline
 * @returns {Page}
 */
export function lastMoveOf({ at, moves, step, board }) {
  if (at === 0) return { title: "The start", text: "Press Play, or drag the slider." };
  const [{ kind, places }, { changes }] = [moves[at - 1], step];
  const dug = changes.filter(([, , after]) => after < COVERED).length;
  let text;
  if (!changes.length) text = "A wasted click: it did nothing.";
  else if (changes.some(([, , after]) => after === EXPLODED)) text = "A mine goes off.";
  else if (dug) text = `${counted(dug, "square")} uncovered.`;
  else if (!isClick(kind)) text = `${counted(changes.length, "flag")} changed.`;
  else if (changes[0][2] === FLAG) text = "A flag goes on.";
  else text = "A flag comes off, so both of its clicks were wasted.";
  const marks = { ringed: places.map((place) => squareOf(board, place)) };
  return { title: `Move ${at} of ${moves.length}`, text, marks };
}

/**
 * @param {number} minesHit
 * @param {JudgedMove[]} guesses
 * @returns {Page}
 */
function raceSummary(minesHit, guesses) {
  const lucky = guesses.filter((guess) => !guess.fatal).length;
  const also = lucky ? `, and ${lucky} ${lucky === 1 ? "guess" : "guesses"} came off` : "";
  const text = `${counted(minesHit, "mine")} went off${also}. This board needed no guess.`;
  return { title: "Review", text };
}

/** @param {Timeline} timeline */
const wrongFlags = ({ game }) => placesWhere(game, (place) => game.shown[place] === WRONG_FLAG);

/**
 * If the game was lost by clearing around a number, which only a wrong flag allows.
 * @param {Timeline} timeline
 * @returns {Page | undefined}
 */
function trustedFlags(timeline) {
  const { game, moves } = timeline;
  const last = moves.at(-1);
  if (!last || !isClick(last.kind) || game.shown[last.places[0]] >= COVERED) return undefined;
  const near = around(game, last.places[0]);
  const wrong = wrongFlags(timeline).filter((place) => near.includes(place));
  if (!wrong.length) return undefined;
  const [numbers, safe] = [last.places, wrong].map((all) => all.map((at) => squareOf(game, at)));
  const flags = wrong.length === 1 ? "flag was on a safe square" : "flags were on safe squares";
  const text = `The crossed ${flags}, so clearing around the marked number dug a mine.`;
  return { title: "A wrong flag", text, marks: { numbers, safe }, tone: "bad" };
}

/**
 * @param {JudgedMove[]} all
 * @param {boolean} trustedAFlag
 */
function describeGuesses(all, trustedAFlag) {
  const fatal = all.find((guess) => guess.fatal);
  const isSlip = fatal && (fatal.risk === 1 || (trustedAFlag && isNeedless(fatal)));
  const guesses = all.filter((guess) => !(isSlip && guess === fatal));
  const verdict = trustedAFlag
    ? "trusted a wrong flag"
    : `was ${fatal && isNeedless(fatal) ? "avoidable" : "bad luck"}`;
  const end = fatal ? ` The last click ${verdict}.` : "";
  if (!guesses.length) return `No guesses, but one slip.${end}`;
  const [count, needless] = [guesses.length, guesses.filter(isNeedless).length];
  const each = needless ? "needless" : "forced";
  const slip = isSlip ? ", and one slip" : "";
  if (count === 1) return `One guess, which was ${each}${slip}.${end}`;
  const split =
    needless % count ? `${needless} of them needless` : `${count > 2 ? "all" : "both"} ${each}`;
  return `${count} guesses, ${split}${slip}.${end}`;
}

/**
 * @param {JudgedMove} guess
 * @returns {Page}
 */
function guessPage(guess) {
  const { risk, least_risk: least, exact, fatal } = guess;
  const had = `the outlined square had ${exact ? "a" : "an estimated"} risk of ${percent(risk)}`;
  const marks = { outlined: [guess.square] };
  if (!isNeedless(guess)) {
    const none = exact ? "Nothing was certainly safe" : "No safe square was in reach";
    const safest = least < risk - MUCH_SAFER ? ` The safest had only ${percent(least)}.` : "";
    return { title: "Bad luck", text: `${none}, and ${had}.${safest}`, marks };
  }
  const text =
    risk === 1
      ? "The outlined square was certainly a mine."
      : `${capital(had)}, while another was certainly safe.`;
  return fatal
    ? { title: "Avoidable", text, marks, tone: "bad" }
    : { title: "A needless guess", text, marks };
}
