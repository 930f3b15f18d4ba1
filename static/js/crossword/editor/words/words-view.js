/** The Words tab: what could go in the current entry, and a search by pattern. */

import { byId, make, onButton, setText } from "../../../shell/ui/dom.js";
import { counted, figure } from "../../../shell/format.js";
import { holdOff, offerUndo } from "../../../shell/ui/safeguards.js";
import { gridText, nameOf, patternOf } from "../../model/grid.js";
import { LiveReply } from "./live-reply.js";
import { bannedIn, bannedLetters } from "./word-lists.js";

/**
 * @import { Workspace } from "../workspace.js"
 * @import { Entry, LightStanding, Matches } from "../../../shell/net/protocol.js"
 */

const FIRST_FEW = 60;
const SUGGESTED = 12;

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @returns {() => void} draws it
 */
export function bindWordsView(root, { page, editor, surveyor, lists, fill }) {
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

  /** @param {string[]} words */
  const setBanned = (words) => editor.choose({ banned: words.join("\n") });

  /** @param {string} text */
  function ban(text) {
    setBanned([...bannedIn(editor.settings), text]);
    const allow = () => setBanned(bannedIn(editor.settings).filter((word) => word !== text));
    offerUndo(`Banned ${text.toUpperCase()}.`, allow, page.signal);
    holdOff(list); // the next word takes its place
  }

  /** @returns {[entries: Entry[], note: string]} */
  function found() {
    void search.refresh();
    const { answer } = search.reply;
    if (!answer) return [[], search.trouble || "Searching…"];
    const banned = bannedLetters(editor.settings);
    const entries = answer.entries.filter(([text]) => !banned.has(gridText(text)));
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
      const word = [
        make("b", {}, text.toUpperCase()),
        make("span", { class: "small" }, `${score}`),
      ];
      const label = `Ban ${text.toUpperCase()}`;
      return make(
        "li",
        {},
        make("button", { type: "button", value: text }, ...word),
        make("button", {
          type: "button",
          value: text,
          class: "ban",
          "aria-label": label,
          title: label,
        }),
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
    byId(root, "ban-entry").hidden = standing?.state !== "listed";
    list.ariaBusy = String(!isSearching() && !surveyor.isCurrent);
    const content = JSON.stringify(entries.length ? entries : note.textContent);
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
  byId(root, "ban-entry").addEventListener("click", () => {
    if (editor.light) ban(patternOf(editor.cells, editor.light).toLowerCase());
  });
  onButton(suggestions, ({ value }) => surveyor.isCurrent && editor.place(value));
  onButton(list, ({ value, classList }) => {
    if (classList.contains("ban")) return ban(value);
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
