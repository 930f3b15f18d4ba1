/** Starts the site: the socket, the router and the buttons that every page has. */

import { Connection } from "./net/connection.js";
import { watchForLostWork } from "./store/collection.js";
import { results } from "./store/collections.js";
import { startSyncing } from "./things/start.js";
import { closeOnBackdrop, openDialog } from "./ui/dialogs.js";
import { byId, setText } from "./ui/dom.js";
import { keepFocus } from "./ui/focus.js";
import { startKeepingPages } from "./net/offline.js";
import { followSolvers } from "./net/solvers.js";
import { Router } from "./router.js";
import { openShare } from "./ui/share.js";
import { drawSolverWait } from "./ui/solver-wait.js";
import { bindTheme } from "./ui/theme.js";

const UNNOTICED_GAP_MS = 800;

// A long log is slow to come, so it is sent for before the page's own scripts are run.
if (document.querySelector(".page[data-reads-results]")) void results.load();

const connection = new Connection(`${location.origin.replace(/^http/, "ws")}/ws`);
const help = byId(document, "help");
const note = byId(document, "connection");
const keepPage = startKeepingPages();
const router = new Router(connection, (page, path) => {
  help.hidden = !page.root.querySelector("#help-dialog");
  if (note.textContent) updateNote();
  drawSolverWait(page.life?.unready);
  keepPage(path);
});

let isLosingWork = false;
let isRestoring = false;

const reload = () => location.reload();

/**
 * The game's own scripts may have gone in an update. load-again.js is listening.
 * @param {unknown} failure
 */
function askToLoadAgain(failure) {
  dispatchEvent(new Event("unloadable"));
  throw failure;
}

function updateNote() {
  const needy = router.current?.root.dataset.needsConnection;
  const lack = needy ? `${needy} needs a connection. Reconnecting…` : "Offline";
  const unsaved = isLosingWork ? "Not saving: this browser’s storage is full or blocked" : "";
  const usual = connection.isOpen ? unsaved : connection.busy || lack;
  setText(note, isRestoring ? "Bringing back your things…" : usual);
}

// A lost socket is mentioned only if it isn't back before anyone would notice.
connection.addEventListener("lost", () => setTimeout(updateNote, UNNOTICED_GAP_MS));
connection.addEventListener("open", updateNote);
connection.addEventListener("solvers", () => drawSolverWait(router.current?.life?.unready));
followSolvers(connection);
watchForLostWork((isLosing) => {
  isLosingWork = isLosing;
  updateNote();
});
addEventListener("online", () => connection.revive());
document.addEventListener("visibilitychange", () => document.hidden || connection.revive());

help.addEventListener("click", () => openDialog(document, "help"));
byId(document, "share").addEventListener("click", () =>
  openShare(router.current?.game?.shareLinks() ?? []),
);
bindTheme(byId(document, "theme"));
closeOnBackdrop();
keepFocus();
const afterFirstPage = await startSyncing(connection, (isUnderWay) => {
  isRestoring = isUnderWay;
  if (isUnderWay || !connection.isOpen) setTimeout(updateNote, UNNOTICED_GAP_MS);
  else updateNote();
});
// The service worker's stand-in gives way to the real page when the connection comes back.
if (document.getElementById("stand-in"))
  connection.addEventListener("lost", () => connection.addEventListener("open", reload));
else await router.start().catch(askToLoadAgain);
afterFirstPage();
document.body.dataset.ready = "true";
