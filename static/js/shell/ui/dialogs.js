/** Dialogs. The browser's own gives the focus trap and Escape. */

import { byId, DOUBLE_TAP_MS } from "./dom.js";

let openedAt = 0;

const isJustOpened = () => performance.now() - openedAt < DOUBLE_TAP_MS;

/**
 * @param {ParentNode} root
 * @param {string} name as given to the dialog macro of templates/parts.html
 */
export function openDialog(root, name) {
  const dialog = byId(root, `${name}-dialog`, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  openedAt = performance.now();
  dialog.scrollTop = 0;
}

export const isDialogOpen = () => !!document.querySelector("dialog[open]");

export function closeDialogs() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}

/** Close a dialog on a tap outside it, but not on a drag that ends there, or a double tap. */
export function closeOnBackdrop() {
  /** @type {EventTarget | null} */
  let pressed = null;
  document.addEventListener("pointerdown", ({ target }) => (pressed = target));
  document.addEventListener("mousedown", (event) => {
    if (event.detail > 1 && isJustOpened()) event.preventDefault(); // or it selects a word
  });
  document.addEventListener("click", ({ target }) => {
    if (isJustOpened()) return;
    if (target === pressed && target instanceof HTMLDialogElement) target.close();
  });
}
