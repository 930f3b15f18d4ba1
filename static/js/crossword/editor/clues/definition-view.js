/** Marking a clue's definition, a word at a time. */

import { byId, make, onButton, redrawIfChanged } from "../../../shell/ui/dom.js";
import { definitionSpans, overlapping } from "../../model/definitions.js";

/**
 * @import { Span } from "../../model/definitions.js"
 * @import { Clue } from "../../model/puzzle.js"
 */

/**
 * Each run of marked words, without the punctuation that ends it.
 * @param {string} text
 * @param {boolean[]} marks one for each word
 */
export function markedRuns(text, marks) {
  const words = wordSpans(text);
  return words
    .flatMap(([start], n) => {
      if (!marks[n] || marks[n - 1]) return [];
      const last = [...marks, false].indexOf(false, n) - 1;
      return text.slice(start, words[last][1]).replace(/[,;:.!?]+$/, "");
    })
    .filter(Boolean);
}

/**
 * @param {string} text
 * @returns {Span[]}
 */
const wordSpans = (text) =>
  [...text.matchAll(/\S+/g)].map(({ index, 0: word }) => [index, index + word.length]);

/**
 * @param {HTMLElement} root
 * @param {(fields: Partial<Clue>) => void} write changes the clue in hand
 * @returns {(clue: Clue) => void} draws it
 */
export function bindDefinitionView(root, write) {
  const words = byId(root, "definition");
  let text = "";
  /** @type {boolean[]} */
  let marks = [];
  let markedFor = ""; // while this holds, a word that the clue has twice keeps its own mark

  onButton(words, ({ value }) => {
    marks[Number(value)] = !marks[Number(value)];
    const definitions = markedRuns(text, marks);
    markedFor = JSON.stringify([text, definitions]);
    write({ definitions });
  });

  return (clue) => {
    text = clue.text ?? "";
    const spans = wordSpans(text);
    if (markedFor !== JSON.stringify([text, clue.definitions])) {
      const defined = definitionSpans(clue);
      [marks, markedFor] = [spans.map((span) => defined.some(overlapping(span))), ""];
    }
    redrawIfChanged(words, text, () =>
      spans.length
        ? spans.map((span, n) =>
            make("button", { type: "button", value: `${n}` }, text.slice(...span)),
          )
        : [make("p", { class: "small" }, "Write the clue first.")],
    );
    words.querySelectorAll("button").forEach((button, n) => (button.ariaPressed = `${marks[n]}`));
  };
}
