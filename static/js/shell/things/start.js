/** All of "Your things" that every page loads. The rest comes when there is something to do. */

import { watchEdits } from "../store/collection.js";
import { COLLECTIONS, syncState } from "../store/collections.js";
import { onButton } from "../ui/dom.js";
import { confirm } from "../ui/safeguards.js";

/**
 * @import { Connection } from "../net/connection.js"
 * @import { Syncer } from "./syncer.js"
 */

const UNLOADABLE = {
  title: "Reload first?",
  detail: "“Your things” didn’t load. Either there is no connection, or the site has been updated.",
  action: "Reload",
};

/**
 * Call it before the first page opens. It waits for anything that was erased to come back.
 * @param {Connection} connection
 * @param {(isRestoring: boolean) => void} onRestoring
 * @returns {Promise<() => void>} to call when that page is on show
 */
export async function startSyncing(connection, onRestoring) {
  /** @type {Promise<Syncer> | undefined} */
  let loading;
  const syncer = () =>
    (loading ??= import("./syncer.js").then(({ Syncer }) => new Syncer(connection)));
  const open = async (code = "") =>
    (await import("./dialog.js")).openThings(connection, await syncer(), code);

  /** A code is taken out of the address at once, so that no history keeps it. */
  function takeCode() {
    const code = location.hash.match(/^#link=(\w+)/)?.[1];
    if (code) history.replaceState(null, "", location.pathname);
    return code;
  }

  const hasCopy = "hasCopy" in document.documentElement.dataset;
  function beginIfWanted() {
    if (loading || !connection.isOpen || syncState.get().isOff) return;
    const isWanted = hasCopy || COLLECTIONS.some((each) => each.hasWorkToSync);
    if (isWanted) syncer().catch(() => {}); // its scripts have gone in an update
  }

  const firstCode = takeCode();
  onButton(document.body, ({ dataset }) => {
    if ("opensThings" in dataset)
      open().catch(async () => (await confirm(UNLOADABLE)) && location.reload());
  });
  const { isRestored, isOff } = syncState.get();
  if (hasCopy && !isRestored && !isOff && navigator.onLine) {
    onRestoring(true);
    await syncer().then(
      (each) => each.sync(),
      () => {},
    );
    onRestoring(false);
  }
  return () => {
    watchEdits(({ declared }) => declared.isWork && beginIfWanted());
    connection.addEventListener("open", beginIfWanted);
    beginIfWanted();
    if (firstCode) void open(firstCode);
    addEventListener("hashchange", () => {
      const code = takeCode();
      if (code) void open(code);
    });
  };
}
