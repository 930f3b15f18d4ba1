/** A fold whose script is fetched when it is first opened, and which is drawn only while open. */

import { byId, make } from "../../shell/ui/dom.js";

/** @import { Page } from "../../shell/page.js" */

const UNLOADED = "This couldn’t be loaded. Reload the page, and try again.";

/**
 * @template {unknown[]} Shown
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {string} id
 * @param {() => Promise<(...shown: Shown) => void>} bind loads its view, and gives what draws it
 * @returns {(...shown: Shown) => void} draws it
 */
export function bindFold(root, page, id, bind) {
  const fold = byId(root, id, HTMLDetailsElement);
  /** @type {(...shown: Shown) => void} */
  let draw = () => {};
  async function load() {
    try {
      draw = await bind();
      page.redraw();
    } catch {
      fold.firstElementChild?.after(make("p", { class: "problem", role: "alert" }, UNLOADED));
    }
  }
  fold.addEventListener("toggle", load, { once: true });
  fold.addEventListener("toggle", page.redraw);
  return (...shown) => fold.open && draw(...shown);
}
