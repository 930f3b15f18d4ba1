/** The solver's page: joins the crossword in hand to its views. */

import { bindShelf } from "../crossword/solver/shelf.js";
import { SolveSession, SOURCES } from "../crossword/solver/session.js";
import { bindSolving, shareLinksOf } from "../crossword/solver/solving-view.js";
import { titleOf } from "../crossword/solver/wording.js";
import { today } from "../shell/days.js";
import { results } from "../shell/store/collections.js";
import { byId, setText } from "../shell/ui/dom.js";
import { bindDaily, dailyOrigin, forgetOldDailies } from "./daily.js";

/**
 * @import { Together } from "../crossword/together/room-view.js"
 * @import { Game, Page } from "../shell/page.js"
 */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {Promise<Game>}
 */
export async function mount(root, page) {
  await results.load();
  forgetOldDailies();
  const session = new SolveSession(page);
  /** @type {Promise<Together> | undefined} */
  let loading;
  /** @type {Together | undefined} */
  let together;
  session.together = async () => {
    const { bindTogether } = await import("../crossword/together/room-view.js");
    return (together = await (loading ??= bindTogether(root, page, session)));
  };
  page.addViews(
    () => drawScreen(root, session),
    bindDaily(root, page),
    bindShelf(root, page, session),
    bindSolving(root, page, session),
  );

  function noteVisibility() {
    session.setInView(!document.hidden);
    if (!document.hidden) void session.refresh();
  }
  page.onEnter((signal) => {
    // The link to today's is the same every day, so the router sees no change in it.
    const { source, id } = session.origin ?? {};
    const isStale = source === "daily" && id !== today() && location.search === "?daily=today";
    if (isStale) void session.open(dailyOrigin("today"));
    noteVisibility();
    signal.addEventListener("abort", () => session.setInView(false));
  });
  page.listen(document, "visibilitychange", noteVisibility);
  page.listen(window, "pagehide", () => session.setInView(false));

  return {
    open(query) {
      const source = Object.keys(SOURCES).find((name) => query.has(name));
      const [id, copy] = [query.get(source ?? "") ?? "", query.get("copy") ?? ""];
      if (source === "daily") return void session.open({ ...dailyOrigin(id), copy });
      const room = { source: "room", id: id.trim().toUpperCase(), isScreen: query.has("screen") };
      void session.open(source === "room" ? room : source ? { source, id, copy } : null);
    },
    shareLinks: () => (session.room && together?.shareLinks()) || shareLinksOf(session),
  };
}

/**
 * Which screen is on show, and the one that waits for a crossword.
 * @param {HTMLElement} root
 * @param {SolveSession} session
 */
function drawScreen(root, { attempt, origin, latest }) {
  const problem = attempt ? "" : latest.problem;
  root.dataset.screen = attempt ? "solving" : origin ? "waiting" : "shelf";
  setText(byId(root, "solve-title"), attempt ? titleOf(attempt.puzzle) : "Solve");
  document.title = `${attempt ? titleOf(attempt.puzzle) : "Solve a crossword"} · Workings`;
  setText(byId(root, "waiting-problem"), problem);
  setText(byId(root, "fetching"), latest.isPending ? latest.note("Fetching the crossword…") : "");
  byId(root, "fetching").hidden = !!problem;
  byId(root, "retry").hidden = !problem || Object.values(SOURCES).includes(problem);
}
