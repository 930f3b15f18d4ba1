/** A published puzzle alone, in another site's frame. It comes in the page, which asks for nothing. */

import { SolveSession } from "../crossword/solver/session.js";
import { bindSolving } from "../crossword/solver/solving-view.js";
import { Page } from "../shell/page.js";
import { results } from "../shell/store/collections.js";
import { closeOnBackdrop } from "../shell/ui/dialogs.js";
import { byId } from "../shell/ui/dom.js";
import { keepFocus } from "../shell/ui/focus.js";

const root = byId(document, "solve");
const published = JSON.parse(root.dataset.published ?? "");
// In place of a socket. The puzzle is all that the solver ever asks for.
/** @type {any} */
const connection = Object.assign(new EventTarget(), {
  isOpen: true,
  unready: [],
  ask: async () => published,
});
const stay = () => {};
const page = new Page(connection, JSON.parse(root.dataset.rules ?? ""), {
  setQuery: stay,
  go: stay,
  forgetQuery: stay,
});

await results.load();
const session = new SolveSession(page);
page.addViews(bindSolving(root, page, session));
// The clock mustn't run while the reader is elsewhere on the page round it.
const noteFocus = () => session.setInView(document.hasFocus() && !document.hidden);
for (const type of ["focus", "blur"]) page.listen(window, type, noteFocus);
page.listen(document, "visibilitychange", noteFocus);
page.listen(window, "pagehide", () => session.setInView(false));
closeOnBackdrop();
keepFocus();

page.enter();
noteFocus();
await session.open({ source: "puzzle", id: published.id });
page.draw();
// On the site, notes that have no room open in a dialog, which here would take the focus.
if (!byId(root, "preamble").offsetHeight) session.notice ||= published.puzzle.notes ?? "";
page.draw();
root.dataset.drawn = "";
document.body.dataset.ready = "true";
