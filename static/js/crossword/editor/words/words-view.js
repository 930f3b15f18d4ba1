/** The Words tab: what could go in the current entry, and a search by pattern. */

import { byId, make, onButton, setText } from "../../../shell/ui/dom.js";
import { counted, figure } from "../../../shell/format.js";
import { holdOff } from "../../../shell/ui/safeguards.js";
import { nameOf, patternOf } from "../../model/grid.js";
import { LiveReply } from "./live-reply.js";
import { BANNED, isListable } from "../../model/my-words.js";

/**
 * @import { Workspace } from "../workspace.js"
 * @import { Entry, LightStanding, Matches } from "../../../shell/net/protocol.js"
 */

const FIRST_FEW = 60;
const SUGGESTED = 12;

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @param {(text: string, score?: number) => void} rescore
 * @returns {() => void} draws it
 */
export function bindWordsView(root, { page, editor, surveyor, lists, fill }, rescore) {
  const [list, note, more] = ["candidates", "words-note", "more-words"].map((id) => byId(root, id));
  const suggestions = byId(root, "suggestions");
  const pattern = byId(root, "pattern", HTMLInputElement);
  /** @type {LiveReply<Matches>} */
  const search = new LiveReply(
    page,
    () => [pattern.value, lists.inRequest(editor.settings)],
    (signal) =>
      lists.ask(editor.settings, { kind: "crossword.find", pattern: pattern.value }, signal),
  );
  const isSearching = () => !!pattern.value.trim();
  /** @type {Entry[]} */
  let shown = [];
  let drawn = "";
  let misfitAt = ""; // the entry that a word has just failed to fit

  /** @returns {[entries: Entry[], note: string]} */
  function found() {
    void search.refresh();
    const { answer } = search.reply;
    if (!answer) return [[], search.trouble || "Searching…"];
    const entries = answer.entries.filter(([text]) => lists.mine.scoreOf(text) !== BANNED);
    const count = answer.count - answer.entries.length + entries.length;
    return [entries, `${counted(count, "word")} found.`];
  }

  /** @returns {[entries: Entry[], note: string]} */
  function fitting() {
    const entries = surveyor.survey?.candidates ?? [];
    const standing = editor.light && surveyor.standingOf(editor.light);
    const others = standing && standing.state !== "open" && entries.length;
    return [
      entries,
      surveyor.trouble || describe(standing) + (others ? " These would also fit." : ""),
    ];
  }

  /** @param {Entry[]} entries */
  function show(entries, most = FIRST_FEW) {
    const rows = entries.slice(0, most).map(([text, score]) => {
      const isMine = lists.mine.scoreOf(text) !== undefined;
      const label = `${isMine ? "Your score" : "Score"} ${score}: change it or ban ${text.toUpperCase()}`;
      const scoring = { class: isMine ? "score mine" : "score", "aria-label": label, title: label };
      return make(
        "li",
        {},
        make("button", { type: "button", value: text }, make("b", {}, text.toUpperCase())),
        make("button", { type: "button", value: text, ...scoring }, `${score}`),
      );
    });
    list.style.setProperty("--longest", `${Math.max(0, ...entries.map(([text]) => text.length))}`);
    list.replaceChildren(...rows);
    more.hidden = entries.length <= most;
  }

  /**
   * The best few, above a phone's letter pad.
   * @param {Entry[]} entries
   */
  function suggest(entries) {
    const buttons = entries
      .slice(0, SUGGESTED)
      .map(([text]) => make("button", { type: "button", value: text }, text.toUpperCase()));
    const otherwise = make("p", { class: "small" }, note.textContent);
    suggestions.replaceChildren(...(buttons.length ? buttons : [otherwise]));
    suggestions.scrollTo(0, 0);
  }

  function draw() {
    if (fill.isOpen) return;
    const { light, cells } = editor;
    const standing = light && surveyor.standingOf(light);
    const [entries, said] = isSearching() ? found() : fitting();
    const letters = light ? patternOf(cells, light) : "";
    setText(
      byId(root, "entry-name"),
      light ? `${nameOf(light)} (${letters.length})` : "No entry here",
    );
    setText(byId(root, "entry-letters"), letters.replaceAll(".", "·"));
    setText(note, misfitAt === `${light?.id}` ? "That doesn’t fit this entry." : said);
    byId(root, "clear-entry").hidden = !/[^.]/.test(letters);
    byId(root, "score-entry").hidden = !standing || letters.includes(".") || !isListable(letters);
    list.ariaBusy = String(!isSearching() && !surveyor.isCurrent);
    const content = JSON.stringify([entries.length ? entries : note.textContent, lists.mine.count]);
    if (content === drawn) return;
    [drawn, shown] = [content, entries];
    show(entries);
    suggest(entries);
  }

  pattern.addEventListener("input", () => {
    misfitAt = "";
    page.redraw();
  });
  more.addEventListener("click", () => show(shown, Infinity));
  byId(root, "clear-entry").addEventListener("click", () => {
    editor.clearLight();
    holdOff(byId(root, "words-tab")); // a second press would take the crossing letters too
  });
  byId(root, "score-entry").addEventListener("click", () => {
    if (!editor.light) return;
    const letters = patternOf(editor.cells, editor.light);
    const score = surveyor.standingOf(editor.light)?.entry?.[1];
    rescore(editor.draft.phrases[letters] ?? letters, score);
  });
  onButton(suggestions, ({ value }) => surveyor.isCurrent && editor.place(value));
  onButton(list, ({ value, classList, textContent }) => {
    if (classList.contains("score")) return rescore(value, Number(textContent));
    if (!isSearching() && !surveyor.isCurrent) return; // these are for another entry
    misfitAt = editor.place(value) ? "" : `${editor.light?.id}`;
    if (!misfitAt) pattern.value = "";
    page.redraw();
  });
  return draw;
}

/** @param {LightStanding | undefined} standing */
function describe(standing) {
  if (!standing) return "";
  const { state, count, entry } = standing;
  const fit = count === 1 ? "One word fits" : `${figure(count)} words fit`;
  return {
    open: `${fit}, crossings included.`,
    dead: "Nothing in the list fits here. You can still type your own.",
    related: "Every word that fits shares a root with another entry.",
    listed: `In the list, with a score of ${entry?.[1]}.`,
    unlisted: "Not in the list, but it stands.",
    banned: "You have banned this word.",
  }[state];
}
