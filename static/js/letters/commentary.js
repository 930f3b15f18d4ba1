/** What the page says, in words, about the round and the search. */

/**
 * @import { Letters } from "./state.js"
 * @import { WordsSoFar } from "../shell/net/protocol.js"
 */

/**
 * What to say where the words would be, or null if they speak for themselves.
 * @param {Letters} letters
 * @returns {[headline: string, detail: string] | null}
 */
export function promptFor({ round, solver: { search }, conundrum, page }) {
  const isStuck = conundrum.isPending || (search.isUnderWay && !search.progress);
  if (isStuck && page.delay) return [page.delay, page.delayDetail];
  const size = round.boxes.length;
  const longest = search.progress?.snapshot.words[0]?.[0].length ?? 0;
  if (round.isConundrum && longest && longest < size)
    return [`No word uses all ${size} letters`, ""];
  if (longest) return null;
  if (search.state === "done") return ["No words", "These letters make nothing in the list."];
  if (search.isUnderWay) return ["Nothing yet", "The longest words are tried first."];
  if (round.isFull) {
    return round.isConundrum
      ? [`Which word uses all ${size}?`, "Check your guess, or press Go to give in."]
      : ["What’s your longest word?", "Check yours, or press Go to see the best."];
  }
  return round.isConundrum
    ? [`${size} letters, one word`, "Enter a scramble to solve, or press Set me one."]
    : ["Your letters, please", "Enter them as they are called, or draw your own."];
}

/**
 * The solver's latest step.
 * @param {WordsSoFar | undefined} snapshot
 */
export function thoughtFor(snapshot) {
  if (!snapshot?.trying) return "";
  const { trying, words } = snapshot;
  const found = words
    .map(([text]) => text)
    .filter((text) => text.length === trying.length && [...text].sort().join("") === trying);
  const outcome = found.length ? `it spells ${found.join(", ").toUpperCase()}` : "no word";
  return `Looking up ${[...trying].join(" ").toUpperCase()}: ${outcome}.`;
}
