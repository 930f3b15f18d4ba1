/** How often each technique or pattern is got right, in games and in practice. */

import { PATTERNS } from "../mines/rules/patterns.js";
import { cardsOf } from "../shell/store/practice.js";
import { topicTitle } from "../shell/ui/topics.js";

/**
 * @import { Topic } from "../shell/store/practice.js"
 * @import { Rules } from "./describe.js"
 * @typedef {Topic & { right: number, wrong: number }} Strength
 */

const MISSED_MOST = 5;

/**
 * In teaching order, with those that haven't come up yet too.
 * @param {string} game
 * @param {Rules} rules
 * @returns {Strength[]}
 */
export function strengthsOf(game, rules) {
  const techniques = game === "mines" ? Object.keys(PATTERNS) : (rules.techniques[game] ?? []);
  const strengths = new Map(
    techniques.map((technique) => [technique, { game, technique, key: "", right: 0, wrong: 0 }]),
  );
  for (const card of cardsOf(game)) {
    const strength = strengths.get(card.technique);
    if (!strength) continue;
    strength.right += card.right;
    strength.wrong += card.wrong;
  }
  return [...strengths.values()];
}

/**
 * The stems, endings and beginnings that have been missed most, and more than once.
 * @param {string} game
 * @returns {Strength[]}
 */
export const missedMost = (game) =>
  cardsOf(game)
    .filter((card) => card.wrong > 1)
    .filter((card) => topicTitle(card) !== topicTitle({ ...card, key: "" }))
    .sort((one, other) => other.wrong - one.wrong)
    .slice(0, MISSED_MOST);

/**
 * One number is nearly every move of a game, so only its slips are logged, and it has no share.
 * @param {Topic} topic
 */
export const hasOnlySlips = ({ game, technique }) => game === "mines" && technique === "one-number";
