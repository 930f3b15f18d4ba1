/** The Play page: joins its state to its views, and opens the way of playing that an address names. */

import { bindFriends, readCode } from "../rooms/friends-dialog.js";
import { results, roomSeats } from "../shell/store/collections.js";
import { closeDialogs } from "../shell/ui/dialogs.js";
import { bindActs } from "../shell/ui/dom.js";
import { openShare } from "../shell/ui/share.js";
import { dailyShare } from "../shell/ui/today.js";
import { topicIn } from "../shell/ui/topics.js";
import { keepAwake } from "../shell/ui/wake-lock.js";
import { AlongMode } from "./modes/along.js";
import { dailyMode } from "./modes/daily.js";
import { practiceMode } from "./modes/practice.js";
import { RoomMode } from "./modes/room.js";
import { beginSolo, soloMode } from "./modes/solo.js";
import { Studio } from "./studio.js";
import { bindFrontPage } from "./views/front-page.js";
import { bindSetup } from "./views/setup-dialog.js";
import { StudioView } from "./views/studio.js";
import { KINDS } from "./words.js";

/**
 * @import { Game, Page } from "../shell/page.js"
 * @import { Mode, Surroundings } from "./types.js"
 */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {Promise<Game>}
 */
export async function mount(root, page) {
  await Promise.all([results.load(), roomSeats.load()]);
  const studio = new Studio(page);
  const view = new StudioView(root, studio);
  page.addViews(() => view.draw(), bindFrontPage(root, studio));
  const setup = bindSetup(root);
  const shareLinks = () => studio.mode?.shareLinks() ?? dailyShare(studio.day);

  /** @type {Surroundings} */
  const around = {
    root,
    page,
    attempt: studio.attempt,
    share: () => openShare(shareLinks()),
    goHome: () => enter(""),
    chooseSetup: setup.forRoom,
    newGame: () =>
      setup.forSolo((chosen, strength) => {
        enter("game", true);
        beginSolo(studio, chosen, strength);
      }, studio.solo.game?.over === false),
  };

  /**
   * @param {URLSearchParams} query
   * @returns {((signal: AbortSignal) => Mode) | null}
   */
  function modeFor(query, isNewGame = false) {
    const code = readCode(query.get("room") ?? "");
    const daily = Object.values(KINDS).find((kind) => kind === query.get("daily"));
    if (code) return (signal) => new RoomMode(studio, around, code, query.has("screen"), signal);
    if (daily) return () => dailyMode(studio, around, daily);
    if (query.has("practice")) return () => practiceMode(studio, around, topicIn(query));
    if (query.has("along")) return () => new AlongMode(studio, around);
    const hasGame = query.has("game") && (isNewGame || studio.solo.game);
    return hasGame ? () => soloMode(studio, around) : null;
  }

  /** @param {URLSearchParams} query */
  function open(query, isNewGame = false) {
    const makeMode = modeFor(query, isNewGame);
    studio.open(makeMode && ((signal) => (keepAwake(signal), makeMode(signal))));
    if (!isNewGame) page.draw(); // the game that it replaces must not be seen
  }

  /** @param {string} query */
  function enter(query, isNewGame = false) {
    closeDialogs();
    page.setQuery(query);
    open(new URLSearchParams(query), isNewGame);
  }

  const friends = bindFriends(root, page, (code, { isScreen, name }) => {
    enter(`room=${code}${isScreen ? "&screen" : ""}`);
    const { mode } = studio;
    if (name && mode instanceof RoomMode) studio.attempt(() => mode.controls.join(name));
  });
  /** @type {Record<string, () => void>} */
  const acts = { front: around.goHome, game: around.newGame, friends, share: around.share };
  bindActs(root, (name) => acts[name]?.()); // some only close their dialog
  return { open, shareLinks };
}
