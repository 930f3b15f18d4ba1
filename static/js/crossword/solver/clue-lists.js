/** The across and down clues. On a phone they can take the grid's place, each with its letters. */

import { bindClueButtons, clueButton, underlined } from "../grid/clue-list.js";
import { DIRECTIONS } from "../model/grid.js";
import { byId, make, redrawIfChanged, setText } from "../../shell/ui/dom.js";
import { isAttended } from "../../shell/ui/focus.js";
import { clueOf } from "./wording.js";

/**
 * @import { Answer } from "../model/clues.js"
 * @import { Light } from "../model/grid.js"
 * @import { Attempt } from "./attempt.js"
 */

/**
 * @param {HTMLElement} root
 * @param {() => Attempt} inHand
 * @param {() => void} onChosen
 * @returns {() => void} draws them
 */
export function bindClueLists(root, inHand, onChosen) {
  const lists = byId(root, "clue-lists");
  /** @type {Map<Light, { button: HTMLElement, words: HTMLElement, boxes: HTMLElement[] }>} */
  let rows = new Map();
  let listed = {};
  let followed = "";

  /** @param {Attempt} attempt */
  function build({ answers }) {
    rows = new Map();
    for (const direction of DIRECTIONS) byId(root, `${direction}-clues`).replaceChildren();
    for (const [light, answer] of answers) {
      const [{ label }, words] = [clueOf(answer, light), make("span")];
      const boxes = light.squares.map(() => make("i"));
      const strip = make("span", { class: "letter-strip", "aria-hidden": "true" }, ...boxes);
      const button = clueButton(light, label, words, strip);
      byId(root, `${light.direction}-clues`).append(button);
      rows.set(light, { button, words, boxes });
    }
    listed = answers;
  }

  bindClueButtons(lists, inHand, onChosen);
  return () => {
    const attempt = inHand();
    if (attempt.answers !== listed) build(attempt);
    const { light: current, answer, cursor } = attempt;
    const crossing = attempt.lightsAt(cursor).find((light) => light !== current);
    for (const [light, { button, words, boxes }] of rows) {
      const own = /** @type {Answer} */ (attempt.answers.get(light));
      drawClue(words, attempt, own, light);
      button.ariaCurrent = answer?.lights.includes(light) ? "true" : null;
      button.classList.toggle("crossing", light === crossing);
      button.classList.toggle("filled", attempt.isFilled(own));
      light.squares.forEach((square, n) => {
        const isCursor = light === current && `${square}` === `${cursor}`;
        const look = `${attempt.markAt(square) ?? ""} ${isCursor ? "cursor" : ""}`.trim();
        if (boxes[n].className !== look) boxes[n].className = look;
        setText(boxes[n], attempt.letterAt(square));
      });
    }
    const place = `${current?.id} ${crossing?.id} ${lists.offsetHeight}`;
    if (place === followed) return;
    followed = place;
    const isOneList = lists.scrollHeight > lists.clientHeight;
    for (const light of isOneList ? [current] : [crossing, current]) {
      if (light && isAttended()) rows.get(light)?.button.scrollIntoView({ block: "nearest" });
    }
  };
}

/**
 * A clue's definition and explanation aren't put in the page until its answer is settled.
 * @param {HTMLElement} element
 * @param {Attempt} attempt
 * @param {Answer} answer
 * @param {Light} light
 */
export function drawClue(element, attempt, answer, light) {
  const [{ clue }, { text }] = [answer, clueOf(answer, light)];
  const hasNotes = light === answer.lights[0] && (clue.explanation || clue.definitions?.length);
  const explained = hasNotes && attempt.isSettled(answer) ? clue : null;
  redrawIfChanged(element, [text, explained], () => [
    make("span", {}, ...underlined(text, explained)),
    ...(explained?.explanation
      ? [make("span", { class: "explanation" }, ` ${clue.explanation}`)]
      : []),
  ]);
}
