/** Warnings about the words of the clues. */

import { everyAnswer, spellingOf } from "../../model/clues.js";
import { gridText, nameOf } from "../../model/grid.js";

/**
 * @import { Editor } from "../editor.js"
 * @import { Light } from "../../model/grid.js"
 * @import { Warning } from "./warnings.js"
 */

const LEAST_OVERUSED = 3;
const CLUES_A_USE = 16; // a puzzle of 78 clues may use a word four times
const MOST_NAMED = 4;
// No solver notices these again and again.
const PLAIN_WORDS = new Set(
  `THE AND FOR WITH FROM THAT THIS THESE THOSE ITS HIS HER THEIR YOUR OUR YOU SHE THEY THEM WHO WHAT
  WHEN WHERE WHICH HOW ARE WAS WERE BEEN HAS HAVE HAD DOES CAN MAY MIGHT WILL NOT BUT INTO THAN ONE
  ONES OFTEN ABBR SEE ACROSS DOWN`.split(/\s+/),
);

/** @param {string} text */
const wordsOf = (text) =>
  text
    .replace(/['’]s\b/gi, "")
    .split(/[^\p{L}\p{M}\p{N}'’]+/u)
    .map(gridText)
    .filter(Boolean);

/**
 * A word, and what it would be a regular form of: BAKED may be from BAKE, and CITIES from CITY.
 * @param {string} word
 */
function stemsOf(word) {
  const [, start, ending] = word.match(/^(.{2,}?)(ES|S|ED|ING)$/) ?? [];
  if (!start) return [word];
  const single = start.replace(/(.)\1$/, "$1");
  const stems = ending === "S" ? [start] : [`${start}E`, start.replace(/I$/, "Y"), single, start];
  const isShort = /^[^AEIOU]*[AEIOU][^AEIOUWXY]$/.test(start); // CARED isn't from CAR
  const likely = ending !== "S" && isShort ? stems.slice(0, 1) : stems;
  return [word, ...likely.filter((stem) => stem.length > 2)];
}

/**
 * @param {Editor} editor
 * @returns {Warning[]}
 */
export function wordingFaults({ draft, puzzle, lights }) {
  const clues = everyAnswer(puzzle, lights)
    .filter(({ clue }) => clue.text)
    .map((answer) => ({
      light: answer.lights[0],
      words: wordsOf(answer.clue.text ?? ""),
      answer: spellingOf(draft, answer),
    }));
  return [...clues.flatMap(giveaway), ...overused(clues)];
}

/**
 * An answer hidden across words, or inside one, is fair play.
 * @param {{ light: Light, words: string[], answer: string }} clue
 */
function giveaway({ light, words, answer }) {
  if (answer.includes(".")) return [];
  const [parts, whole] = [wordsOf(answer), gridText(answer)];
  const telling = parts.filter((part) => part.length > 2 && !PLAIN_WORDS.has(part));
  const stems = new Set([whole, ...telling].flatMap(stemsOf));
  const held = words.find((word) => stemsOf(word).some((stem) => stems.has(stem)));
  const holdsAll = words.includes(whole) || ` ${words.join(" ")} `.includes(` ${parts.join(" ")} `);
  const what = holdsAll ? `its own answer, ${answer}` : `${held}, which gives away ${answer}`;
  return holdsAll || held ? [{ ...light, text: `The clue for ${nameOf(light)} has ${what}.` }] : [];
}

/** @param {{ light: Light, words: string[] }[]} clues */
function overused(clues) {
  const all = new Set(clues.flatMap(({ words }) => words));
  /** @type {Map<string, Light[]>} */
  const users = new Map();
  for (const { light, words } of clues) {
    const telling = words.filter((word) => /\D{3}/.test(word) && !PLAIN_WORDS.has(word));
    const roots = telling.map((word) => stemsOf(word).find((s, n) => n && all.has(s)) ?? word);
    for (const root of new Set(roots)) users.set(root, [...(users.get(root) ?? []), light]);
  }
  const least = Math.max(LEAST_OVERUSED, Math.ceil(clues.length / CLUES_A_USE));
  return [...users]
    .filter(([, lights]) => lights.length >= least)
    .map(([word, lights]) => {
      const names = lights.slice(0, MOST_NAMED).map(nameOf).join(", ");
      const end = lights.length > MOST_NAMED ? "…" : ".";
      return { ...lights[0], text: `${word} is in ${lights.length} clues: ${names}${end}` };
    });
}
