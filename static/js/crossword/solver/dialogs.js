/** The solver's dialogs. */

import { openDialog } from "../../shell/ui/dialogs.js";
import { solveSettings } from "../../shell/store/collections.js";
import { byId, setText } from "../../shell/ui/dom.js";
import { bylineOf, solutionNoticeOf, titleOf } from "./wording.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Attempt } from "./attempt.js"
 * @import { Settings } from "./progress.js"
 */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {() => Attempt} inHand
 * @returns {(name: string) => void} opens one
 */
export function bindDialogs(root, page, inHand) {
  const rebus = byId(root, "rebus-letters", HTMLInputElement);
  // Not in the template, where a browser complains of it in another site's frame.
  rebus.autofocus = byId(root, "to-grid").autofocus = true;

  /** @type {Record<string, () => void>} what brings each up to date */
  const draws = {
    about() {
      const { puzzle } = inHand();
      setText(byId(root, "about-title"), titleOf(puzzle));
      setText(byId(root, "about-byline"), bylineOf(puzzle));
      setText(byId(root, "about-notes"), puzzle.notes ?? "");
      const smallPrint = [puzzle.copyright, solutionNoticeOf(inHand())];
      setText(byId(root, "about-small-print"), smallPrint.filter(Boolean).join("\n"));
    },
    rebus() {
      rebus.value = inHand().letterAt(inHand().cursor);
      rebus.select();
    },
    check: () => (byId(root, "clear-wrong").hidden = !inHand().marked("wrong").length),
  };

  byId(root, "rebus-form").addEventListener("submit", () => {
    const text = rebus.value.replace(/\s/g, "");
    if (text) inHand().type(text);
    else inHand().erase([inHand().cursor]);
  });
  for (const box of byId(root, "settings-dialog").querySelectorAll("input")) {
    const name = /** @type {keyof Settings} */ (box.dataset.setting);
    box.addEventListener("change", () => solveSettings.update({ [name]: box.checked }));
    page.watch(solveSettings, () => (box.checked = !!solveSettings.get()[name]));
  }

  return (name) => {
    draws[name]?.();
    openDialog(root, name);
  };
}
