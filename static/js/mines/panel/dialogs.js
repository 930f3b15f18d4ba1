/** The dialogs that choose what to play, and how. Each `bind…Dialog` gives a function that opens it. */

import { clock, figure, messageOf } from "../../shell/format.js";
import { minesLessons, minesSettings } from "../../shell/store/collections.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { byId, make, onButton } from "../../shell/ui/dom.js";
import { holdOff } from "../../shell/ui/safeguards.js";
import { COVERED } from "../rules/grid.js";
import { customLevel, readLevel, standardLevel, titleOf } from "../rules/levels.js";
import { finishedGames, loadGame, unfinishedGames } from "../state/saved-games.js";
import { Lesson } from "../tutor/lessons.js";

/**
 * @import { Game, Level } from "../rules/game.js"
 * @import { Dealer } from "../state/dealer.js"
 * @import { Mines } from "../state/mines.js"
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
  return bindGameList(root, table, {
    name: "games",
    listId: "game-list",
    games: () => unfinishedGames().filter(([id]) => id !== table.game.id),
    describe: ({ shown, total }) =>
      `${figure(shown.filter((each) => each >= COVERED).length - total)} to dig`,
    choose: (game) => table.play(game),
  });
}

/**
 * @param {HTMLElement} root
 * @param {Mines} mines
 */
export function bindReplaysDialog(root, mines) {
  return bindGameList(root, mines.table, {
    name: "replays",
    listId: "replay-list",
    games: finishedGames,
    describe: (game) =>
      `${game.status === "won" ? "won in" : "lost at"} ${clock(game.elapsed(game.endedAt))}`,
    choose: (game) => mines.review(game),
  });
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {object} dialog
 * @param {string} dialog.name
 * @param {string} dialog.listId
 * @param {typeof finishedGames} dialog.games
 * @param {(game: Game) => string} dialog.describe
 * @param {(game: Game) => void} dialog.choose
 */
function bindGameList(root, table, { name, listId, games, describe, choose }) {
  const list = byId(root, listId);
  onButton(list, (button) => {
    const game = loadGame(button.value, table.rules);
    backToBoard(root);
    if (game) choose(game);
    else table.say({ title: "That game has gone", text: "Newer games have taken its place." });
  });
  return () => {
    const items = games().flatMap(([id, { savedAt }]) => {
      const game = loadGame(id, table.rules);
      if (!game) return [];
      const title = `${titleOf(game, table.rules)}, ${describe(game)}`;
      return [menuItem(id, title, make("span", { class: "small" }, WHEN.format(savedAt)))];
    });
    list.replaceChildren(...items);
    byId(root, `no-${name}`).hidden = items.length > 0;
    openDialog(root, name);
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
