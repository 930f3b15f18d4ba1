/** The tutor's hint, page by page, and its answer to "Must I guess?". */

import { askForNextMove, askTutor, whileUnanswered } from "./adviser.js";
import { Explanation } from "./explanation.js";
import { Pager } from "./pager.js";

/**
 * @import { GuessNeeded } from "../../shell/net/protocol.js"
 * @import { Card } from "../state/card.js"
 * @import { Table } from "../state/table.js"
 */

/** @param {Table} table */
export function showHint(table) {
  /** @type {Explanation | null} */
  let explanation = null;
  const waiting = new Pager([{ title: "Tutor", text: "" }], table.page.redraw);
  const close = () => table.begin(null);

  function doIt() {
    close();
    if (explanation) table.follow(explanation.hint);
  }

  table.begin({
    card() {
      const isRead = !!explanation?.isAtEnd;
      const buttons = [
        { label: "Do it", act: doIt, disabled: !isRead, main: isRead, key: "d" },
        // Enter and Space dig, so a stray one must not play the tutor's move.
        { label: "Don’t", act: close, isDefault: true, key: "Escape" },
      ];
      if (explanation) return explanation.card(buttons);
      const story = { ...waiting.page, ...whileUnanswered(table) };
      return { ...story, buttons: [...waiting.buttons, ...buttons] };
    },
    onSquare: (action, place) => explanation?.onSquare(action, place),
  });
  askForNextMove(table, true, (hint) => (explanation = new Explanation(table, hint)));
}

/** @param {Table} table */
export function askIfGuessNeeded(table) {
  const title = "Must I guess?";
  if (table.game.isUntouched) return table.say({ title, text: "No. The first square is safe." });
  table.begin({ card: () => ({ title, text: "", ...whileUnanswered(table) }) });
  askTutor(table, { kind: "mines.must_guess", ...table.position }, (answer) =>
    table.say({ title, ...verdictOf(answer) }),
  );
}

/**
 * @param {GuessNeeded} answer
 * @returns {Omit<Card, "title">}
 */
function verdictOf({ must_guess: mustGuess, exact }) {
  if (!mustGuess) return { text: "No. At least one square is certainly safe.", tone: "good" };
  if (exact) return { text: "Yes. No square is certainly safe.", tone: "bad" };
  return { text: "Probably. Nothing in reach is safe, but this is too tangled to be sure." };
}
