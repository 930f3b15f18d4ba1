/** Check my word. It gives no other word away. */

import { counted } from "../shell/format.js";
import { readLetters } from "../shell/solver/letters.js";
import { placesOf } from "../shell/solver/piles.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { byId, hasKeyboard, make, onButton } from "../shell/ui/dom.js";
import { drawVerdict, pendingVerdict } from "../shell/ui/verdict.js";

/**
 * @import { WordVerdict } from "../shell/net/protocol.js"
 * @import { Said } from "../shell/ui/verdict.js"
 * @import { Letters } from "./state.js"
 */

/**
 * @param {HTMLElement} root
 * @param {Letters} letters
 * @returns {() => void} opens the dialog
 */
export function bindCheck(root, letters) {
  const { page, round, verdict } = letters;
  const [field, tiles] = [byId(root, "check-word", HTMLInputElement), byId(root, "check-tiles")];
  const allow = make("button", { type: "button", class: "link" }, "Allow it anyway");
  let checkedRound = "";

  allow.addEventListener("click", () => letters.allow());
  field.addEventListener("input", () => letters.spell(field.value));
  onButton(tiles, (tile) => letters.spell(letters.word + tile.textContent));
  byId(root, "check-undo").addEventListener("click", () =>
    letters.spell(letters.word.slice(0, -1)),
  );
  byId(root, "check-form").addEventListener("submit", (event) => {
    event.preventDefault();
    letters.check();
  });

  page.addViews(() => {
    if (field.value !== letters.word) field.value = letters.word;
    const used = placesOf(round.boxes, [...readLetters(letters.word).letters]);
    tiles.querySelectorAll("button").forEach((tile, at) => (tile.disabled = used[at]));
    const { answer } = verdict;
    const said = answer ? describe(answer, letters.isAllowed) : pendingVerdict(verdict);
    const canAllow = answer && !answer.problem && !answer.listed && !letters.isAllowed;
    drawVerdict(byId(root, "check-verdict"), said, ...(canAllow ? [allow] : []));
  });

  return () => {
    if (checkedRound !== round.query) {
      checkedRound = round.query;
      const tile = (/** @type {string} */ letter) =>
        make("button", { type: "button", class: "tile" }, letter);
      tiles.replaceChildren(...round.boxes.map(tile));
      letters.spell("");
    }
    openDialog(root, "check");
    if (hasKeyboard()) field.select();
  };
}

/**
 * @param {WordVerdict} verdict
 * @param {boolean} isAllowed
 * @returns {Said}
 */
function describe({ word, problem, listed, safe, doubt, points, if_allowed }, isAllowed) {
  const [name, score] = [word.toUpperCase(), counted(listed ? points : if_allowed, "point")];
  /** @type {(tone: Said["tone"], headline: string, detail: string) => Said} */
  const said = (tone, headline, detail) => ({ tone, headline, detail });
  if (problem) return said("bad", "No points", `${name} won’t do. ${problem}`);
  if (safe) return said("good", score, `${name} can be made, and it’s in the list.`);
  if (listed) return said("doubt", `${score}, but risky`, `${name} can be made. ${doubt}`);
  if (isAllowed) return said("good", score, `You allowed ${name}.`);
  return said("bad", "Not in the list", `${name} can be made, but the list doesn’t have it.`);
}
