/** The name and address of something to practise. */

import { capital } from "../format.js";

/** @import { Topic } from "../store/practice.js" */

const AFFIX = /^(ending|beginning)$/;

/**
 * For Countdown's topics. Where the key is the answer itself, it isn't told.
 * @param {Omit<Topic, "game">} topic
 */
export function topicTitle({ technique, key }) {
  const letters = String(key).toUpperCase();
  /** @type {Record<string, string>} */
  const named = {
    ending: `The ending -${letters}`,
    beginning: `The beginning ${letters}-`,
    "stem plus one": `${letters} plus one`,
  };
  return (key && named[technique]) || capital(String(technique).replace(AFFIX, "common $&s"));
}

/**
 * With no technique, one is chosen for the player.
 * @param {Partial<Topic> & { game: string }} topic
 */
export function practiceLink({ game, technique = "", key = "" }) {
  const fields = Object.entries({ practice: game, technique, key }).filter(([, value]) => value);
  return `${game === "mines" ? "/record" : "/play"}?${new URLSearchParams(fields)}`;
}

/**
 * @param {URLSearchParams} query
 * @returns {Topic}
 */
export function topicIn(query) {
  const read = (/** @type {string} */ name) => (query.get(name) ?? "").trim().toLowerCase();
  return { game: read("practice"), technique: read("technique"), key: read("key") };
}
