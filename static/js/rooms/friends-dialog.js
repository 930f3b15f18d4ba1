/** Making a room, or finding one by its code. */

import { openDialog } from "../shell/ui/dialogs.js";
import { byId, setText } from "../shell/ui/dom.js";
import { lastName, newToken } from "../shell/store/identity.js";

/** @import { Page } from "../shell/page.js" */

/**
 * A code as it was typed, or from a pasted link.
 * @param {string} text
 */
export const readCode = (text) =>
  (text.match(/room=(\w+)/)?.[1] ?? text)
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase()
    .slice(0, 30);

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {(code: string, options: { isScreen?: boolean, name?: string }) => void} enter
 * @param {(token: string, signal: AbortSignal) => Promise<{ code: string }>} [makeRoom] for a game
 *   whose room needs more than its name
 * @returns {() => void} opens the dialog
 */
export function bindFriends(root, page, enter, makeRoom) {
  const name = byId(root, "host-name", HTMLInputElement);
  const dialog = byId(root, "friends-dialog", HTMLDialogElement);
  const creation = page.reply(() => dialog.open);
  let problem = "";
  let token = newToken(); // kept until it has made a room, so that a double tap makes only one

  /** @param {string} text */
  function complain(text) {
    problem = text;
    creation.drop();
    page.redraw();
  }

  /** @param {{ isScreen?: boolean, name?: string }} options */
  function create(options) {
    const { game } = page.rules.room;
    complain("");
    void creation.ask(
      (signal) =>
        makeRoom?.(token, signal) ??
        page.connection.ask({ kind: "room.create", game, token }, signal),
      ({ code }) => {
        token = newToken();
        enter(code, options);
      },
    );
  }

  byId(root, "create-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (name.value.trim()) create({ name: name.value });
    else complain("Please give a name, so that your friends know who you are.");
  });
  byId(root, "create-screen").addEventListener("click", () => create({ isScreen: true }));
  byId(root, "code-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const code = readCode(byId(root, "code", HTMLInputElement).value);
    if (code) enter(code, {});
    else complain("Enter the six letters of the room’s code.");
  });
  page.addViews(() => setText(byId(root, "friends-problem"), problem || creation.note("")));

  return () => {
    name.value ||= lastName();
    complain("");
    openDialog(root, "friends");
  };
}
