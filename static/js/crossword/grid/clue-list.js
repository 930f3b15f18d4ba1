/** A list of clues, each a button that goes to its light. */

import { make, onButton } from "../../shell/ui/dom.js";
import { definitionSpans } from "../model/definitions.js";

/**
 * @import { GridCursor } from "../model/cursor.js"
 * @import { Light } from "../model/grid.js"
 * @import { Clue } from "../model/puzzle.js"
 */

/**
 * @param {Light} light
 * @param {string} label
 * @param {...(Node | string)} words
 */
export const clueButton = (light, label, ...words) =>
  make(
    "button",
    { type: "button", value: `${light.id}` },
    make("b", {}, label),
    make("span", {}, ...words),
  );

/**
 * A clue as it is printed, with its definitions underlined.
 * @param {string} printed
 * @param {Clue | null} clue
 */
export function underlined(printed, clue) {
  const spans = clue ? definitionSpans({ ...clue, text: clue.text?.trim() }) : [];
  const cuts = [0, ...spans.flat()];
  return cuts.map((cut, n) => {
    const words = printed.slice(cut, cuts[n + 1]);
    return n % 2 ? make("u", { title: "Definition" }, words) : words;
  });
}

/**
 * @param {HTMLElement} list
 * @param {() => GridCursor} place
 * @param {() => void} onChosen
 */
export function bindClueButtons(list, place, onChosen) {
  onButton(list, ({ value }) => {
    const light = place().lightNamed(value);
    if (!light) return;
    place().moveTo(light.squares[0], light.direction);
    onChosen();
  });
}
