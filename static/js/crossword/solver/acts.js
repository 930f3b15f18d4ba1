/** The solver's buttons that check, reveal or clear. */

import { messageOf } from "../../shell/format.js";
import { confirm, holdOff, offerUndo } from "../../shell/ui/safeguards.js";
import { revealedOf, verdictOf } from "./wording.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Square } from "../model/grid.js"
 * @import { Attempt, Scope } from "./attempt.js"
 * @import { SolveSession } from "./session.js"
 */

const GIVE_UP = {
  title: "Reveal the grid?",
  detail: "This shows every answer, and stops the clock.",
  action: "Reveal it all",
};
const START_AGAIN = {
  title: "Start again?",
  detail: "This empties the grid, and puts the clock back to nothing.",
  action: "Empty the grid",
};

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {SolveSession} session
 * @param {(text: string) => void} say
 * @returns {Record<string, (attempt: Attempt) => unknown>} by each button's `data-act`
 */
export function helpingActs(root, page, session, say) {
  /** @type {(attempt: Attempt, scope: Scope) => unknown} */
  const check = (attempt, scope) => attempt.hasSolution && say(verdictOf(attempt.check(scope)));

  /** @type {(attempt: Attempt, scope: Scope) => void} */
  function reveal(attempt, scope) {
    say(revealedOf(attempt.reveal(scope)));
    holdOff(root); // the pad is under the dialog that has just gone
  }

  /** @type {(attempt: Attempt, squares: Square[]) => void} */
  function clear(attempt, squares) {
    offerUndo("Cleared.", attempt.erase(squares), page.signal);
    holdOff(root);
  }

  return {
    "check-letter": (attempt) => check(attempt, "letter"),
    "check-word": (attempt) => check(attempt, "word"),
    "check-grid": (attempt) => check(attempt, "grid"),
    "reveal-letter": (attempt) => reveal(attempt, "letter"),
    "reveal-word": (attempt) => reveal(attempt, "word"),
    "reveal-grid": async (attempt) => {
      if (!(await confirm(GIVE_UP))) return;
      if (session.room) await session.room.revealGrid().catch((error) => say(messageOf(error)));
      else reveal(attempt, "grid");
    },
    "clear-word": (attempt) => clear(attempt, attempt.squaresIn(attempt.answer)),
    "clear-wrong": (attempt) => clear(attempt, attempt.marked("wrong")),
    async "start-again"() {
      if (!(await confirm(START_AGAIN))) return;
      session.startAgain();
      holdOff(root);
    },
  };
}
