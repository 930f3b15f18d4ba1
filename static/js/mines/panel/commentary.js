/** What the card says when nothing else is going on. */

import { today } from "../../shell/days.js";
import { clock, ordinal, percent } from "../../shell/format.js";
import { results } from "../../shell/store/collections.js";
import { lastName } from "../../shell/store/identity.js";
import { outcomesOn } from "../../shell/store/results.js";
import { hasKeyboard } from "../../shell/ui/dom.js";
import { dateOf } from "../rules/days.js";
import { FLAG } from "../rules/grid.js";
import { isFirstTry, resultKey, whyUnranked } from "../state/results.js";
import { figuresOf, hasBestTimes, rankOf, styleOf } from "../times/best-times.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Button, Card } from "../state/card.js"
 * @import { Mines } from "../state/mines.js"
 * @typedef {Record<"restart" | "repeat" | "review" | "times" | "more" | "lessons", () => void>} Acts
 */

const HAS_SIDE_MENU = "(min-width: 900px) and (min-height: 620px)"; // as in mines/wide.css
const RANKS = ["", "best", "second best", "third best", "fourth best", "fifth best"];

/**
 * @param {Mines} mines
 * @param {Acts} acts
 * @returns {Card}
 */
export function cardOf(mines, acts) {
  const { activity, game, notice } = mines.table;
  if (activity) return activity.card();
  const usual = game.isOver ? endingOf(mines, acts) : (oddsCard(mines) ?? tipFor(mines, acts));
  const { buttons, leadsToDailies } = usual;
  const shown = notice ? { ...notice, buttons, leadsToDailies } : usual;
  return { ...shown, link: wayOn(mines, acts) ?? shown.link };
}

/**
 * @param {Mines} mines
 * @param {Acts} acts
 * @returns {Button | undefined}
 */
function wayOn({ table, dealer }, acts) {
  const { game, inHand, interrupted } = table;
  if (interrupted) return { label: "Back to my last game", act: () => table.play(interrupted) };
  if (!game.day || game.status === "playing") return undefined;
  if (game.day !== today()) return { label: "Today’s board", act: () => dealer.openDaily(today()) };
  if (inHand.status === "playing") {
    return { label: "Back to my other game", act: () => table.play(inHand) };
  }
  return game.isOver ? { label: "New game", act: acts.restart } : undefined;
}

/**
 * @param {Mines} mines
 * @param {Acts} acts
 * @returns {Card}
 */
function endingOf({ table: { game }, siteTimes: site }, { restart, repeat, review, times, more }) {
  const again = { label: "New game", act: restart, main: true };
  const menu = matchMedia(HAS_SIDE_MENU).matches ? [] : [{ label: "More", act: more }];
  const look = [...menu, { label: "Review", act: review, key: "r" }];
  if (game.day) {
    return { ...dailyEnding(game), buttons: [...look, { label: "Same board", act: repeat }] };
  }
  if (game.status === "lost") {
    const text = "That was a mine. Review replays the game, and shows whether it was bad luck.";
    const buttons = [...look, { label: "Same board", act: repeat }, again];
    return { title: "Game over", text, tone: "bad", buttons };
  }
  const result = results.find(resultKey(game.endedAt));
  if (!result) {
    const text = "There is nothing left to dig on this board.";
    return { title: "Already cleared", text, buttons: [...menu, again] };
  }
  const time = { ...result.outcome, endedAt: game.endedAt };
  const { seconds, speed, efficiency } = figuresOf(time);
  const rank = rankOf(time);
  const pace = time.ms ? `, at ${speed} a second` : "";
  const skill = game.helped || !time.clicks ? "" : `${pace}, with ${efficiency} efficiency`;
  const standing = rank ? `Your ${RANKS[rank]} time (${styleOf(time).toLowerCase()}).` : "";
  const { held, place, refusal } = site.verdictOn(game);
  const onSite = held
    ? `It is ${ordinal(held)} on the site.`
    : place
      ? `It would be ${ordinal(place)} on the site.`
      : refusal;
  const label = place ? "Send my time" : rank && !lastName() ? "Add my name" : "Best times";
  const sentences = [`3BV ${time.threeBV}${skill}.`, whyUnranked(game), standing];
  return {
    title: `Cleared in ${seconds} s`,
    text: [...sentences, onSite].filter(Boolean).join(" "),
    tone: "good",
    buttons: [...look, { label, act: times }, again],
  };
}

/**
 * @param {Mines} mines
 * @returns {Card | null}
 */
function oddsCard({ table: { cursor, showsCursor }, odds: { areWanted, reply } }) {
  if (!areWanted) return null;
  if (!reply.answer) {
    const isNews = reply.status === "offline" || reply.status === "failed";
    return { title: "Odds", text: reply.note("Counting…"), isNews, isFleeting: !isNews };
  }
  const risk = showsCursor ? reply.answer.risks[cursor] : null;
  const here = risk === null ? "" : ` At the cursor it is ${percent(risk)}.`;
  const title = reply.answer.exact ? "Exact odds" : "Estimated odds: too tangled to count";
  return { title, text: `Each square shows its risk of a mine, in per cent.${here}` };
}

/** @param {boolean} isByKeyboard */
function howToPlay(isByKeyboard) {
  if (isByKeyboard) return "F flags. Space on a number clears around it.";
  if (hasKeyboard()) return "Right-click to flag. Click a number to clear around it.";
  return "Hold to flag. Tap a number to clear around it.";
}

/**
 * @param {Mines} mines
 * @param {Acts} acts
 * @returns {Card}
 */
function tipFor({ table: { game, showsCursor } }, { lessons }) {
  const how = howToPlay(showsCursor);
  if (game.isUntouched && game.start !== null && game.shown[game.start] === FLAG) {
    const text = "This board begins on the square that you have flagged. Take that flag off first.";
    return { title: "Start here", text, isNews: true };
  }
  if (game.day) return dailyTip(game, how);
  const title = game.noGuess
    ? "A no-guess board"
    : `A ${game.opening ? "board with an opening" : "classic board"}`;
  if (game.isUntouched && game.start !== null) {
    return { title, text: `Start on the starred square. ${whyUnranked(game)}` };
  }
  if (game.isUntouched) {
    const link = hasBestTimes() ? undefined : { label: "Learn to play", act: lessons };
    return { title, text: "The first square is always safe.", link };
  }
  return { title, text: whyUnranked(game) || how };
}

/**
 * @param {Game} game
 * @param {string} how to play, for when there is nothing else to say
 * @returns {Card}
 */
function dailyTip(game, how) {
  const title = `Daily no-guess board · ${dateOf(game.day)}`;
  if (!isFirstTry(game)) return { title, text: whyForFun(game) };
  return { title, text: game.isUntouched ? "Start on the star. Your first try counts." : how };
}

/**
 * @param {Game} game
 * @returns {Card}
 */
function dailyEnding(game) {
  const isWon = game.status === "won";
  const title = isWon ? `Cleared in ${clock(game.elapsed(game.endedAt))}` : "Game over";
  const board = game.day === today() ? "today’s board" : `the board for ${dateOf(game.day)}`;
  const result = isWon
    ? `You cleared ${board} ${game.helped ? "with a little help" : "all by yourself"}.`
    : `A mine ended your try at ${board}. Review shows the way past it.`;
  const text = isFirstTry(game) ? result : whyForFun(game);
  return { title, text, tone: isWon ? "good" : "bad", leadsToDailies: true };
}

/** @param {Game} game */
function whyForFun({ day, origin }) {
  const first = outcomesOn(day).mines;
  if (!first) return `Just for fun: ${origin === "daily" ? "its day has passed" : "a second try"}.`;
  const result = first.won ? `cleared it in ${clock(1000 * first.seconds)}` : "hit a mine";
  return `Just for fun: your first try ${result}.`;
}
