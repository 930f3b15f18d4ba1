/** Everything round the board: the scores, the card and its buttons. */

import { clock, figure } from "../../shell/format.js";
import { after } from "../../shell/timers.js";
import { bindChoice, byId, hasKeyboard, setText } from "../../shell/ui/dom.js";
import { holdOff } from "../../shell/ui/safeguards.js";
import { EXPLODED, FLAG } from "../rules/grid.js";
import { titleOf } from "../rules/levels.js";

/**
 * @import { Viewport } from "../board/viewport.js"
 * @import { Button, Card } from "../state/card.js"
 * @import { Mines } from "../state/mines.js"
 */

const ROWS_WITH_ROOM_FOR_TIPS = 16; // on a phone
const MINUTE_MS = 60_000;

/**
 * @param {HTMLElement} root
 * @param {Mines} mines
 * @param {Viewport} viewport
 * @returns {(card: Card) => void} draws it all
 */
export function bindPanel(root, { table, odds }, viewport) {
  const { page } = table;
  const [talk, linkButton] = [byId(root, "talk"), byId(root, "talk-link")];
  const toolBox = byId(root, "own-tools");
  const drawButtons = bindButtons(root, table);
  const drawScores = bindScores(root, table);
  const showTool = bindChoice(byId(root, "tool"), (tool) => (table.flagMode = tool === "flag"));
  /** @type {Button | undefined} */
  let link;

  root.addEventListener("change", page.redraw);
  linkButton.addEventListener("click", () => {
    link?.act();
    holdOff(root); // the board may now be where the link was
  });

  return (card) => {
    const { activity, notice, game, interrupted, isInLesson, isInPlay, flagMode } = table;
    const isNews = activity || notice || interrupted || game.isOver || card.isNews;
    viewport.fit(table.board);
    root.classList.toggle("quiet", !isNews && viewport.rows > ROWS_WITH_ROOM_FOR_TIPS);
    root.classList.toggle("talking", !!card.buttons);
    root.classList.toggle("marking", isInLesson);
    root.classList.toggle("flagging", flagMode);
    showTool(flagMode ? "flag" : "dig");
    talk.setAttribute("aria-live", card.isFleeting ? "off" : "polite");
    talk.dataset.tone = card.tone ?? "";
    setText(byId(root, "talk-title"), card.title);
    setText(byId(root, "talk-text"), card.text.trim());
    [link, linkButton.hidden] = [card.link, !card.link];
    setText(linkButton, link?.label ?? "");
    byId(root, "to-dailies").hidden = !card.leadsToDailies;
    for (const id of ["must-guess", "odds", "watch"]) {
      byId(root, id, HTMLButtonElement).disabled = !isInPlay;
    }
    byId(root, "odds").ariaPressed = String(odds.isOn);
    const tools = activity?.tools;
    if (toolBox.firstChild !== (tools?.element ?? null)) {
      toolBox.replaceChildren(...(tools ? [tools.element] : []));
    }
    tools?.draw();
    root.classList.toggle("tooled", !!tools);
    drawScores();
    drawButtons(card.buttons ?? []);
  };
}

/**
 * @param {HTMLElement} root
 * @param {Mines["table"]} table
 */
function bindScores(root, table) {
  const { page } = table;
  let stopTimer = () => {};
  page.listen(document, "visibilitychange", page.redraw); // timers sleep with the phone
  return () => {
    const { activity, board, game, played, rules } = table;
    const now = Date.now();
    const found = activity?.replayed?.isRace ? [FLAG, EXPLODED] : [FLAG];
    const flags =
      board === played ? played.flagCount : board.shown.filter((is) => found.includes(is)).length;
    setText(byId(root, "mines-left"), figure(board.total - flags).replace("-", "−"));
    setText(byId(root, "level-name"), activity?.name ?? titleOf(board, rules));
    setText(byId(root, "clock"), activity?.clock ?? clock(game.elapsed(now)));
    // With the clock at rest, each new minute may still be a new day.
    const isTicking = game.status === "playing" && !game.pausedAt;
    const wait = isTicking ? 1000 - (game.elapsed(now) % 1000) : MINUTE_MS - (now % MINUTE_MS);
    stopTimer();
    stopTimer = after(wait, page.redraw, page.signal);
  };
}

/**
 * The card's buttons keep their elements, so that focus stays where it is.
 * @param {HTMLElement} root
 * @param {Mines["table"]} table
 * @returns {(buttons: Button[]) => void}
 */
function bindButtons(root, table) {
  const [usual, row] = [byId(root, "usual-buttons"), byId(root, "card-buttons")];
  const slots = [...row.querySelectorAll("button")];
  const controls = [...root.querySelectorAll(".mines-dock, .helps, .side-menu")];
  /** @type {Button[]} */
  let buttons = [];
  let hadMain = false;
  let wasTapped = false;

  const meaningOf = (/** @type {Button[]} */ all) => `${all.map((each) => each.key ?? each.label)}`;
  slots.forEach((slot, n) => slot.addEventListener("click", () => buttons[n]?.act()));
  for (const each of controls) each.addEventListener("click", () => (wasTapped = true));

  return (latest) => {
    // The second half of a double tap is no wish to press what the first has put there.
    if (wasTapped && meaningOf(latest) !== meaningOf(buttons))
      controls.forEach((each) => holdOff(each));
    [buttons, wasTapped] = [latest, false];
    const focused = document.activeElement;
    slots.forEach((slot, n) => {
      slot.hidden = !buttons[n];
      slot.disabled = !!buttons[n]?.disabled;
      slot.classList.toggle("main", !!buttons[n]?.main);
      setText(slot, buttons[n]?.label ?? "");
    });
    [row.hidden, usual.hidden] = [buttons.length === 0, buttons.length > 0];
    const first = buttons.find((each) => each.isDefault) ?? buttons.find((each) => each.main);
    const main = table.activity && first ? slots[buttons.indexOf(first)] : undefined;
    const isLost =
      focused instanceof HTMLButtonElement && (focused.disabled || !focused.offsetParent);
    const isNew = main && !hadMain && !main.disabled;
    if (isNew || (isLost && root.contains(focused) && hasKeyboard())) {
      const fallback = main && !main.disabled ? main : byId(root, "minefield");
      fallback.focus({ preventScroll: true });
    }
    hadMain = !!main && !main.disabled;
  };
}
