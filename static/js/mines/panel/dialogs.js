/** The dialogs that choose what to play, and how. Each `bind…Dialog` gives a function that opens it. */

import { figure, messageOf } from "../../shell/format.js";
import { minesLessons, minesSettings } from "../../shell/store/collections.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { byId, make, onButton } from "../../shell/ui/dom.js";
import { holdOff } from "../../shell/ui/safeguards.js";
import { COVERED } from "../rules/grid.js";
import { customLevel, readLevel, standardLevel, titleOf } from "../rules/levels.js";
import { loadGame, unfinishedGames } from "../state/saved-games.js";
import { Lesson } from "../tutor/lessons.js";

/**
 * @import { Level } from "../rules/game.js"
 * @import { Dealer } from "../state/dealer.js"
 * @import { Table } from "../state/table.js"
 */

const FIELDS = /** @type {const} */ (["width", "height", "total"]);
const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Dealer} dealer
 */
export function bindLevelDialog(root, table, dealer) {
  const [levels, problem] = [byId(root, "levels"), byId(root, "custom-problem")];
  const fields = FIELDS.map((name) => byId(root, `custom-${name}`, HTMLInputElement));

  /** @param {Level} level */
  function start(level) {
    backToBoard(root);
    dealer.deal(level);
  }

  onButton(levels, (button) => start(readLevel(button.value, table.rules)));
  byId(root, "custom").addEventListener("submit", (event) => {
    event.preventDefault();
    const [width, height, total] = fields.map((field) => field.value);
    try {
      start(customLevel(width, height, total, table.rules));
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  });

  return () => {
    const current = standardLevel(table.inHand, table.rules)?.name;
    for (const button of levels.querySelectorAll("button")) {
      button.ariaCurrent = String(button.value === current);
    }
    FIELDS.forEach((name, n) => (fields[n].value = String(table.inHand[name])));
    problem.textContent = "";
    openDialog(root, "level");
  };
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 */
export function bindGamesDialog(root, table) {
  const list = byId(root, "game-list");
  onButton(list, (button) => {
    const game = loadGame(button.value, table.rules);
    backToBoard(root);
    if (game) table.play(game);
    else table.say({ title: "That game has gone", text: "Newer games have taken its place." });
  });
  return () => {
    const items = unfinishedGames().flatMap(([id, { savedAt }]) => {
      const game = id !== table.game.id && loadGame(id, table.rules);
      if (!game) return [];
      const left = game.shown.filter((shown) => shown >= COVERED).length - game.total;
      const name = `${titleOf(game, table.rules)}, ${figure(left)} to dig`;
      return [menuItem(id, name, make("span", { class: "small" }, WHEN.format(savedAt)))];
    });
    list.replaceChildren(...items);
    byId(root, "no-games").hidden = items.length > 0;
    openDialog(root, "games");
  };
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 */
export function bindLessonsDialog(root, table) {
  const list = byId(root, "lesson-list");
  onButton(list, (button) => {
    backToBoard(root);
    table.begin(new Lesson(table, Number(button.value)));
  });
  return () => {
    const { solved } = minesLessons.get();
    const items = table.rules.lessons.map(({ title }, n) => {
      const badge = solved.includes(title) ? make("span", { class: "badge" }, "Solved") : "";
      return menuItem(`${n}`, `${n + 1}. ${title}`, badge);
    });
    list.replaceChildren(...items);
    openDialog(root, "lessons");
  };
}

/**
 * @param {HTMLElement} root
 * @returns {() => void} their view
 */
export function bindSettings(root) {
  const boxes = [...root.querySelectorAll("input")].filter((box) => box.dataset.setting);
  const nameOf = (/** @type {HTMLElement} */ box) => /** @type {"sound"} */ (box.dataset.setting);
  for (const box of boxes) {
    box.addEventListener("change", () => minesSettings.update({ [nameOf(box)]: box.checked }));
  }
  return () => {
    const settings = minesSettings.get();
    for (const box of boxes) box.checked = settings[nameOf(box)];
    root.classList.toggle("monochrome", !settings.colour);
  };
}

/**
 * @param {string} value
 * @param {string} name
 * @param {Node | string} detail
 */
const menuItem = (value, name, detail) =>
  make("button", { type: "button", class: "menu-item", value }, make("span", {}, name), detail);

/** @param {HTMLElement} root */
export function backToBoard(root) {
  for (const dialog of root.querySelectorAll("dialog")) dialog.close();
  byId(root, "minefield").focus({ preventScroll: true }); // or Space would open the dialog again
  holdOff(root); // or a double tap would dig
}
