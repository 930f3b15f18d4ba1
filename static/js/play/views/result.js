/** A marked round: who declared what, and the best that there was. */

import { make } from "../../shell/ui/dom.js";
import { counted } from "../../shell/format.js";
import { lessonButton, lessonFor } from "../../shell/lesson/open.js";
import { isMaximum } from "../../shell/store/results.js";
import { practiceLink, topicTitle } from "../../shell/ui/topics.js";
import { answerOf, distance } from "../words.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Answer, Result, Scene } from "../types.js"
 * @typedef {NonNullable<Scene["marked"]>} Marked
 */

/** @type {Record<string, string>} */
const WORD_NOTES = {
  risky: "risky",
  unlisted: "not in our list",
  allowed: "allowed",
};

/**
 * @param {Marked} marked
 * @param {Page} page
 */
export function resultCards({ result, players, you, isShared, isPractice, onAllow }, page) {
  const rows = players
    .flatMap((player) =>
      result.answers
        .filter((answer) => answer.player === player.id)
        .map((answer) => ({ player, answer })),
    )
    .sort((a, b) => b.answer.points - a.answer.points || b.answer.worth - a.answer.worth)
    .map(({ player, answer }) => answerRow(player.name, answer, result, onAllow));
  if (!rows.length) rows.push(make("li", {}, "Nobody answered."));
  const hasBest = result.selection.letters || result.selection.target;
  const hasLesson = result.best.number || result.best.words.length;
  const lesson = lessonButton(page, () => lessonFor(result.selection, answerOf(result, you)));
  return [
    make("ul", { class: "card answers", "aria-label": "Answers" }, ...rows),
    ...(hasBest ? [bestCard(result, hasLesson ? [lesson] : [], !isShared)] : []),
    ...(isShared || isPractice ? [] : practiceOffer(result, answerOf(result, you))),
  ];
}

/**
 * After a miss, the way to more rounds like it.
 * @param {Result} result
 * @param {Answer} [answer]
 */
function practiceOffer({ selection, best: { topic }, maximum }, answer) {
  if (!topic || isMaximum(answer?.worth ?? 0, maximum)) return [];
  const href = practiceLink({ ...topic, game: selection.kind });
  const label =
    selection.kind === "conundrum" ? "Practise more like it" : `Practise: ${topicTitle(topic)}`;
  return [make("a", { class: "button practise guarded", href }, label)];
}

/**
 * @param {Answer} answer
 * @param {Result} result
 */
export function describeAnswer({ word, number, standing, worth, points }, { selection }) {
  const beaten = worth && !points && "beaten";
  if (number) {
    const notes =
      standing === "failed" ? ["no method"] : [distance(number - selection.target), beaten];
    return { given: String(number), notes };
  }
  const blank = selection.kind === "conundrum" ? (points ? "Got it" : "Didn’t get it") : "Nothing";
  return { given: word.toUpperCase() || blank, notes: word ? [WORD_NOTES[standing], beaten] : [] };
}

/**
 * @param {string} name
 * @param {Answer} answer
 * @param {Result} result
 * @param {Marked["onAllow"]} onAllow
 */
function answerRow(name, answer, result, onAllow) {
  const { player, word, number, standing, steps, points } = answer;
  const { given, notes } = describeAnswer(answer, result);
  const hinted = result.hints && player === 1 ? counted(result.hints, "hint") : "";
  const note = make("span", { class: "small" }, [...notes, hinted].filter(Boolean).join(", "));
  const isStruck = Boolean(word || number) && ["unlisted", "failed"].includes(standing);
  const said = make(
    "p",
    {},
    make(isStruck ? "s" : word || number ? "strong" : "span", {}, given),
    " ",
    note,
  );
  if (standing === "risky") {
    const why = { type: "button", class: "link risky", "data-word": word };
    said.append(" ", make("button", why, "Why?"));
  }
  if (onAllow && ["unlisted", "allowed"].includes(standing)) {
    const allow = make(
      "button",
      { type: "button", class: "link" },
      standing === "allowed" ? "Disallow" : "Allow it",
    );
    allow.addEventListener("click", () => onAllow(player, standing !== "allowed"));
    said.append(" ", allow);
  }
  const method = steps.map((step) => make("span", {}, step));
  return make(
    "li",
    { class: points ? "scored" : "" },
    make("bdi", {}, name),
    said,
    make("b", { class: "points" }, points ? `+${points}` : "0"),
    ...(steps.length ? [make("p", { class: "method" }, ...method)] : []),
  );
}

/**
 * @param {Result} result
 * @param {Node[]} lesson its button, if it has one
 * @param {boolean} hasLink none leads away from a game that others are waiting in
 */
function bestCard({ selection, best }, lesson, hasLink) {
  const foot = (/** @type {string} */ href = "", /** @type {string} */ text = "") =>
    make(
      "div",
      { class: "card-head" },
      ...lesson,
      hasLink && href ? make("a", { href }, text) : "",
    );
  const { kind, letters, tiles, target } = selection;
  const card = (/** @type {string} */ title, /** @type {Node[]} */ ...parts) =>
    make("section", { class: "card best-answers" }, make("h2", {}, title), ...parts);
  if (kind === "numbers") {
    const lines = best.steps.length ? best.steps : [String(best.number)];
    const title =
      best.number === target
        ? "One way to make it"
        : `The nearest · ${distance(best.number - target)}`;
    const more = foot(`/numbers?tiles=${tiles}&target=${target}`, "Every way");
    return card(
      title,
      make("ol", { class: "steps" }, ...lines.map((line) => make("li", {}, line))),
      more,
    );
  }
  const chips = best.words.map(([word, safe]) => {
    const classes = ["word", word.length === best.words[0][0].length && "best", !safe && "risky"];
    return make(
      "button",
      { type: "button", class: classes.filter(Boolean).join(" "), "data-word": word },
      word,
    );
  });
  const found = chips.length
    ? make("div", { class: "words" }, ...chips)
    : make("p", {}, "Our list has no word here. Is a letter mistyped?");
  if (kind === "conundrum") return card("The answer", found, foot());
  const more = foot(`/letters?letters=${letters}`, "Every word");
  return card(`Our best · ${counted(best.points, "point")}`, found, more);
}
