/** The end of a game: the standings, and every round beside the best that there was. */

import { make } from "../../shell/ui/dom.js";
import { describeAnswer } from "./result.js";
import { isMaximum } from "../../shell/store/results.js";
import { answerOf, describeSelection } from "../words.js";

/** @import { Recap, Result } from "../types.js" */

/** @param {Recap} recap */
export function recapCards({ headline, detail, players, you, results }) {
  const ranked = [...players].sort((a, b) => b.score - a.score);
  const maximum = results.reduce((sum, result) => sum + result.maximum, 0);
  const standings = ranked.map(({ id, name, score }) => {
    const bar = make("i");
    bar.style.width = `${Math.min((100 * score) / (maximum || 1), 100)}%`;
    const classes = [id === you && "you", score === ranked[0].score && "top"].filter(Boolean);
    return make(
      "li",
      { class: classes.join(" ") },
      make("bdi", {}, name),
      make("span", {}, bar),
      make("b", {}, String(score)),
    );
  });
  const summary = make(
    "section",
    { class: "card final" },
    make("h2", {}, headline),
    make("p", {}, detail),
    make("ol", { class: "standings", "aria-label": "Standings" }, ...standings),
  );
  const heads = ["Round", you === null ? "Won with" : "You", "Best", "Points"];
  const rounds = make(
    "table",
    { class: "card rounds" },
    make("thead", {}, make("tr", {}, ...heads.map((head) => make("th", { scope: "col" }, head)))),
    make("tbody", {}, ...results.map((result) => roundRow(result, you))),
  );
  return results.length ? [summary, rounds] : [summary];
}

/**
 * @param {Result} result
 * @param {number | null} you
 */
function roundRow(result, you) {
  const { selection, best, maximum } = result;
  const answer = you === null ? result.answers.find(({ points }) => points) : answerOf(result, you);
  const hasAnswer = answer && (answer.word || answer.number || answer.points);
  const given = hasAnswer
    ? make(answer.worth ? "span" : "s", {}, describeAnswer(answer, result).given)
    : "–";
  const top = best.words[0]?.[0].toUpperCase() ?? String(best.number || "–");
  return make(
    "tr",
    { class: isMaximum(answer?.worth ?? 0, maximum) ? "maxed" : "" },
    make("th", { scope: "row" }, describeSelection(selection) || "Conundrum"),
    make("td", {}, given),
    make("td", {}, top),
    make("td", {}, make("b", {}, String(answer?.points ?? 0)), `/${maximum}`),
  );
}
