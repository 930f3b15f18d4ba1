/** The dialog that checks a player's method. */

import { counted, figure } from "../shell/format.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { byId, hasKeyboard, make, onButton, setChildCount, setText } from "../shell/ui/dom.js";
import { drawVerdict, pendingVerdict } from "../shell/ui/verdict.js";

/**
 * @import { Page } from "../shell/page.js"
 * @import { Said } from "../shell/ui/verdict.js"
 * @import { MethodVerdict } from "../shell/net/protocol.js"
 * @import { Method } from "./method.js"
 * @import { Puzzle } from "./puzzle.js"
 */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {Puzzle} puzzle
 * @param {Method} method
 * @returns {() => void} opens the dialog
 */
export function bindCheck(root, page, puzzle, method) {
  const field = byId(root, "check-method", HTMLTextAreaElement);
  const [tiles, signs] = [byId(root, "check-tiles"), byId(root, "check-signs")];

  onButton(tiles, (tile) => method.tapNumber([...tiles.children].indexOf(tile)));
  onButton(signs, ({ dataset: { sign } }) => (sign ? method.tapSign(sign) : method.undo()));
  field.addEventListener("input", () => method.type(field.value));
  byId(root, "check-form").addEventListener("submit", (event) => {
    event.preventDefault();
    method.check();
  });

  page.addViews(() => {
    const { text, atHand, step, verdict, reading } = method;
    if (field.value !== text) {
      field.value = text;
      field.scrollTop = field.scrollHeight;
    }
    setChildCount(tiles, atHand.length, () => make("button", { type: "button", class: "tile" }));
    tiles.querySelectorAll("button").forEach((tile, at) => {
      setText(tile, atHand[at]);
      tile.ariaPressed = String(at === step.first);
    });
    for (const button of signs.querySelectorAll("[data-sign]")) {
      button.ariaPressed = String(button.textContent === step.sign);
    }
    const begun = step.first !== null && step.sign ? `${atHand[step.first]} ${step.sign} …` : "";
    setText(byId(root, "check-pending"), begun);
    const said = verdict ? describe(verdict, puzzle) : pendingVerdict(reading);
    drawVerdict(byId(root, "check-verdict"), said);
  });

  return () => {
    method.begin();
    setText(byId(root, "check-target"), figure(puzzle.target));
    page.draw();
    openDialog(root, "check");
    if (hasKeyboard()) field.focus();
  };
}

/**
 * @param {MethodVerdict} verdict
 * @param {Puzzle} puzzle
 * @returns {Said}
 */
function describe({ value, problem, points, at_hand, hint }, { target, selection }) {
  if (value === null) return { tone: "bad", headline: "That won’t do", detail: problem ?? "" };
  const away = Math.abs(value - target);
  const made = `That makes ${figure(value)}${away ? `, ${figure(away)} away.` : " exactly."}`;
  const nearer = at_hand.find((text) => Math.abs(Number(text.replaceAll(",", "")) - target) < away);
  const advice = hint ?? (nearer && !selection.use_all ? `To declare ${nearer}, end with it.` : "");
  const headline = points ? counted(points, "point") : "No points";
  return { tone: away ? "doubt" : "good", headline, detail: `${made} ${advice}`.trim() };
}
