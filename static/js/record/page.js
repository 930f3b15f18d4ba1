/** The record's page: an overview, one game in detail, or practice at Mines. */

import { download } from "../shell/bytes.js";
import { today } from "../shell/days.js";
import { results } from "../shell/store/collections.js";
import { linesOf } from "../shell/store/results.js";
import { after } from "../shell/timers.js";
import { bindActs, byId, setText } from "../shell/ui/dom.js";
import { topicIn } from "../shell/ui/topics.js";
import { csvOf } from "./csv.js";
import { GAMES } from "./games.js";
import { gameCards } from "./views/game.js";
import { drawOverview } from "./views/overview.js";

/**
 * @import { Game, Page } from "../shell/page.js"
 * @import { Listing } from "./games.js"
 * @import { MinesPractice } from "./mines-practice.js"
 */

const FIRST_DRAW_MS = 300; // which nothing else should hold up
const UNREADABLE = "This browser wouldn’t open your results. Reload to try again.";

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {Promise<Game>}
 */
export async function mount(root, page) {
  const isLoaded = await results.load();
  setText(byId(root, "record-problem"), isLoaded ? "" : UNREADABLE);
  /** @type {"overview" | "game" | "practice"} */
  let screen = "overview";
  /** @type {Listing | undefined} */
  let chosen;
  /** @type {Promise<MinesPractice> | undefined} */
  let practice;
  let hasOpened = false;
  // Each part is drawn again only when it would differ, so that it keeps the focus.
  let revisions = 0;
  const revision = results.derived(() => ++revisions);
  const drawn = { overview: "", game: "" };

  function draw() {
    const shown = chosen ?? lastPlayed();
    root.dataset.screen = screen;
    setText(byId(root, "screen-title"), screen === "practice" ? "Practice" : (chosen?.title ?? ""));
    if (screen === "practice") return;
    const now = { overview: `${revision()} ${today()}`, game: `${revision()} ${shown.game}` };
    if (drawn.overview !== now.overview) drawOverview(root, page.rules, today());
    if (drawn.game !== now.game)
      byId(root, "game-cards").replaceChildren(...gameCards(shown, page));
    Object.assign(drawn, now);
    setText(byId(root, "chosen-title"), shown.title);
    for (const link of byId(root, "record-games").querySelectorAll("a")) {
      link.ariaCurrent = String(link.dataset.of === shown.game);
    }
  }

  /** @param {URLSearchParams} query */
  function open(query) {
    const { game, technique } = topicIn(query);
    chosen = GAMES.find((each) => each.game === query.get("game"));
    screen = game === "mines" ? "practice" : chosen ? "game" : "overview";
    if (screen === "practice") {
      practice ??= import("./mines-practice.js").then((it) => new it.MinesPractice(root, page));
    }
    practice?.then(
      (it) => (screen === "practice" ? it.start(technique) : it.stop()),
      () => location.reload(), // its scripts have gone in an update
    );
    page.draw();
    // Unless the link is still in view, as it is on a desktop.
    if (document.activeElement?.closest("#record-games")?.clientHeight) return;
    root.parentElement?.scrollTo(0, 0);
    if (hasOpened) byId(root, "record-title").focus();
    hasOpened = true;
  }

  page.addViews(draw);
  page.watch(results);
  page.listen(document, "visibilitychange", page.redraw);
  bindActs(root, () => page.go("/record?all"));
  byId(root, "export").addEventListener("click", ({ detail: clicks }) => {
    if (clicks < 2) download(`workings-record-${today()}.csv`, csvOf(page.rules));
  });
  const logEarlier = () =>
    import("./earlier-games.js").then(
      ({ logEarlierGames }) => (logEarlierGames(), page.redraw()),
      () => {}, // a later visit does it
    );
  page.onEnter((signal) => after(FIRST_DRAW_MS, logEarlier, signal));
  return { open, shareLinks: () => [] };
}

/** The game that a desktop shows beside the overview, until one is chosen. */
function lastPlayed() {
  const endOf = (/** @type {Listing} */ { game }) => linesOf(game).at(-1)?.endedAt ?? -1;
  return GAMES.reduce((latest, each) => (endOf(each) > endOf(latest) ? each : latest));
}
