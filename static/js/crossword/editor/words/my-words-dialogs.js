/** The dialog that scores or bans one word, and the one that lists all such words. */

import { download } from "../../../shell/bytes.js";
import { counted } from "../../../shell/format.js";
import { openDialog } from "../../../shell/ui/dialogs.js";
import {
  byId,
  hasKeyboard,
  make,
  onButton,
  redrawIfChanged,
  setText,
} from "../../../shell/ui/dom.js";
import { holdOff, offerUndo } from "../../../shell/ui/safeguards.js";
import { BANNED, wordsIn } from "../../model/my-words.js";

/** @import { Workspace } from "../workspace.js" */

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 */
export function bindMyWordsDialogs(root, { page, lists: { mine } }) {
  const scoring = byId(root, "score-dialog", HTMLDialogElement);
  const listing = byId(root, "my-words-dialog", HTMLDialogElement);
  const field = byId(root, "score-field", HTMLInputElement);
  const toBan = byId(root, "ban-field", HTMLTextAreaElement);
  const [list, problem] = [byId(root, "my-words"), byId(root, "ban-problem")];
  const noRoom = `My words holds up to ${counted(page.rules.mostMyWords, "word")}. Remove some first.`;
  let word = "";

  /**
   * @param {string[]} texts
   * @param {number | undefined} score
   */
  function change(texts, score) {
    const undo = mine.set(texts, score);
    const what = texts.length === 1 ? texts[0].toUpperCase() : counted(texts.length, "word");
    const scored = score === BANNED ? `Banned ${what}.` : `${what} now scores ${score}.`;
    const done = score === undefined ? `Took ${what} out of My words.` : scored;
    offerUndo(done, () => (undo(), page.redraw()), page.signal);
    holdOff(listing.open ? list : byId(root, "panel")); // another word takes its place
    page.redraw();
  }

  /** @param {number | undefined} score */
  function choose(score) {
    if (score !== undefined && !mine.hasRoomFor([word])) {
      return setText(byId(root, "score-problem"), noRoom);
    }
    scoring.close();
    change([word], score);
    // The button that opened the dialog is about to be replaced.
    if (hasKeyboard()) (listing.open ? toBan : byId(root, "grid")).focus({ preventScroll: true });
  }

  /**
   * @param {string} text
   * @param {number} [listed] its score, if a list has it
   */
  function rescore(text, listed) {
    const own = mine.scoreOf((word = text));
    const ofList = listed === undefined ? "It isn’t in your lists." : `It scores ${listed}.`;
    const ofMine = own === BANNED ? "You have banned it." : `You have scored it ${own}.`;
    setText(byId(root, "score-title"), text.toUpperCase());
    setText(byId(root, "score-now"), own === undefined ? ofList : ofMine);
    setText(byId(root, "score-problem"), "");
    byId(root, "score-forget").hidden = own === undefined;
    byId(root, "score-ban").hidden = own === BANNED;
    field.value = "";
    openDialog(root, "score");
  }

  /** @param {{ text: string, score: number }} entry */
  function rowOf({ text, score }) {
    const shown = make("span", {}, score === BANNED ? "Banned" : `${score}`);
    const name = make("b", {}, text.toUpperCase());
    return make("li", {}, make("button", { type: "button", value: text }, name, " ", shown));
  }

  onButton(byId(root, "score-choices"), ({ value }) => choose(Number(value)));
  byId(root, "score-ban").addEventListener("click", () => choose(BANNED));
  byId(root, "score-forget").addEventListener("click", () => choose(undefined));
  byId(root, "score-form").addEventListener("submit", (event) => {
    event.preventDefault();
    choose(field.valueAsNumber);
  });
  onButton(list, ({ value }) => rescore(value));
  byId(root, "ban-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const texts = wordsIn(toBan.value);
    const refusal = mine.hasRoomFor(texts) ? "" : noRoom;
    setText(problem, texts.length ? refusal : "A word needs two letters or more, from A to Z.");
    if (problem.textContent) return;
    toBan.value = "";
    change(texts, BANNED);
  });
  byId(root, "export-words").addEventListener("click", () =>
    download("My words.txt", new TextEncoder().encode(mine.fileText)),
  );

  function draw() {
    setText(byId(root, "my-words-count"), mine.count ? counted(mine.count, "word") : "None yet");
    if (!listing.open) return;
    const { all } = mine;
    redrawIfChanged(list, all, () => all.map(rowOf));
    byId(root, "no-words").hidden = all.length > 0;
    byId(root, "export-words").hidden = !all.length;
  }
  return { rescore, draw };
}
