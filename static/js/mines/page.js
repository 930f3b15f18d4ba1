/** The Mines page: joins its state to its views and its inputs. */

import { minesGames, results } from "../shell/store/collections.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { bindActs, byId } from "../shell/ui/dom.js";
import { BoardView } from "./board/board-view.js";
import { bindSound } from "./board/sound.js";
import { bindKeyboard } from "./input/keyboard.js";
import { bindMouse } from "./input/mouse.js";
import { bindTouch } from "./input/touch.js";
import { bindZooming, ZOOM_STEP } from "./input/zooming.js";
import { cardOf } from "./panel/commentary.js";
import { bindFiles } from "./panel/files-dialog.js";
import {
  backToBoard,
  bindGamesDialog,
  bindLessonsDialog,
  bindLevelDialog,
  bindReplaysDialog,
  bindSettings,
} from "./panel/dialogs.js";
import { bindPanel } from "./panel/panel.js";
import { Mines } from "./state/mines.js";
import { TimesDialog } from "./times/times-dialog.js";

/**
 * @import { Game, Page } from "../shell/page.js"
 * @import { Races } from "./race/races.js"
 */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {Promise<Game>}
 */
export async function mount(root, page) {
  await Promise.all([results.load(), minesGames.load()]);
  const mines = new Mines(page);
  const { table, dealer, odds } = mines;
  const view = new BoardView(root, table);
  const timesDialog = new TimesDialog(root, table, mines.siteTimes);

  /** @type {Races | undefined} */
  let races;
  /**
   * @param {(races: Races) => void} use
   * @param {string} [query] stays in the address meanwhile
   */
  function withRaces(use, query) {
    const load = async () => (await import("./race/races.js")).loadRaces();
    const meanwhile = { query, onSquare: () => true };
    table.load("Race", load, (Races) => use((races ??= new Races(root, table, view))), meanwhile);
  }

  const acts = {
    ...mines.acts,
    restart() {
      mines.acts.restart();
      view.scroller.focus({ preventScroll: true }); // or Space would press the button again
    },
    "zoom-in": () => view.viewport.zoom(ZOOM_STEP),
    "zoom-out": () => view.viewport.zoom(1 / ZOOM_STEP),
    level: bindLevelDialog(root, table, dealer),
    games: bindGamesDialog(root, table),
    replays: bindReplaysDialog(root, mines),
    lessons: bindLessonsDialog(root, table),
    setup() {
      mines.acts.setup();
      backToBoard(root);
    },
    race: () => withRaces((races) => races.invite()),
    times: () => timesDialog.open(),
    more: () => openDialog(root, "more"),
    settings: () => openDialog(root, "settings"),
    files: () => openDialog(root, "files"),
  };

  /** @param {string} name */
  function perform(name) {
    // In a room, no stray key may start a game of one's own.
    if (!table.room || name.startsWith("zoom")) acts[/** @type {keyof acts} */ (name)]();
    else if (name === "level") table.room.openMenu();
    page.redraw();
  }

  const card = () => cardOf(mines, acts);
  const drawPanel = bindPanel(root, mines, view.viewport);
  function draw() {
    const shown = card();
    drawPanel(shown); // first, as the board has only the room that the card leaves
    view.draw(shown.marks, odds.risks);
  }
  page.addViews(() => races?.draw()); // first, as it decides how much room the board has
  page.addViews(bindSettings(root), draw, bindFiles(root, table), () => timesDialog.draw());

  const surface = byId(root, "squares");
  bindActs(root, perform);
  bindMouse(surface, table, view);
  bindTouch(surface, table, view);
  bindZooming(page, view);
  const pressable = ({ buttons = [], link } = card()) => (link ? [...buttons, link] : buttons);
  bindKeyboard(root, table, view, pressable, perform);
  bindSound(table);

  // A daily board, replay, position or race stays in the address, for a reload to resume.
  /** @type {string | undefined} */
  let activityQuery;
  function keepAddress() {
    activityQuery = table.activity?.query;
    const query = activityQuery ?? (table.game.day && `daily=${table.game.day}`);
    if (query && !page.signal.aborted) history.replaceState(null, "", `?${query}`);
    page.setQuery(query);
  }
  table.on("dealt", keepAddress);
  page.addViews(() => table.activity?.query !== activityQuery && keepAddress());

  return {
    open(query) {
      page.forgetQuery(); // or a reload would begin the game again
      mines.open(query);
      const code = query.get("room");
      if (code) withRaces((races) => races.enter(code, query.has("screen")), `${query}`);
    },
    shareLinks: () => mines.shareLinks(),
  };
}
