/** Wordplay for the answer in hand, by kind. */

import { capital } from "../../../shell/format.js";
import { byId, make, onButton, redrawIfChanged, setText } from "../../../shell/ui/dom.js";
import { holdOff } from "../../../shell/ui/safeguards.js";
import { LiveReply } from "../words/live-reply.js";

/**
 * @import { Suggestions, Wordplay } from "../../../shell/net/protocol.js"
 * @import { Page } from "../../../shell/page.js"
 * @import { Clue } from "../../model/puzzle.js"
 */

const FIRST_FEW = 3;
const SEPARATOR = "; ";
/** @type {Record<Wordplay["kind"], [title: string, signals: string]>} */
const KINDS = {
  anagram: ["Anagrams", "broken, wild, cooked, at sea"],
  charade: ["Charades", "with, by, before, meets"],
  container: ["Containers", "in, holding, around, swallowed by"],
  reversal: ["Reversals", "back, returned, rising (if down)"],
  deletion: ["Deletions", "losing, almost, headless, peeled"],
  hidden: ["Hidden", "some, in, part of, concealed by"],
  "hidden reversal": ["Hidden backwards", "back in, partly turned"],
  homophone: ["Homophones", "we hear, reportedly, on the radio"],
  compound: ["Two devices", ""],
};
const SAID_BY_THE_TITLE = /^(anagram of|hidden in|reversed in|sounds like) /;

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {(fields: Partial<Clue>) => void} write changes the clue in hand
 * @returns {(answer: string, clue: Clue) => void} draws it
 */
export function bindWordplayView(root, page, write) {
  const list = byId(root, "wordplay-list");
  let text = "";
  /** @type {string[]} the explanation's sentences */
  let explained = [];
  /** @type {string[]} kinds that are shown in full */
  let opened = [];
  /** @type {LiveReply<Suggestions>} */
  const search = new LiveReply(
    page,
    () => text,
    (signal) => page.connection.ask({ kind: "crossword.wordplay", text }, signal),
  );

  /** @param {Wordplay[]} found */
  const groups = (found) =>
    [...new Set(found.map(({ kind }) => kind))].map((kind) => {
      const [ways, [title, signals]] = [found.filter((way) => way.kind === kind), KINDS[kind]];
      const isOpen = opened.includes(kind);
      const shown = isOpen ? ways : ways.slice(0, FIRST_FEW);
      const more = { type: "button", class: "link", value: kind, "aria-expanded": `${isOpen}` };
      const label = isOpen ? "Fewer" : `${ways.length - FIRST_FEW} more`;
      const toggle = make("button", { ...more, "aria-label": `${label}: ${title}` }, label);
      return make(
        "section",
        {},
        make("header", {}, make("h3", {}, title), ways.length > FIRST_FEW ? toggle : ""),
        make("div", { class: "clue-chips" }, ...shown.map(wayButton)),
        signals && make("p", { class: "small" }, `Signalled by: ${signals}`),
      );
    });

  /** @param {Wordplay[] | undefined} found */
  function noteOn(found) {
    if (text.includes(".")) return "Fill the entry to see its wordplay.";
    if (!found) return search.trouble || "Looking…";
    return found.length ? "Choose one to put it in the explanation." : "No wordplay was found.";
  }

  onButton(list, ({ value, ariaExpanded }) => {
    if (!ariaExpanded) {
      const explanation = toggled(explained, value).join(SEPARATOR);
      return write({ explanation: explanation.slice(0, page.rules.longestClue) });
    }
    opened = toggled(opened, value);
    page.draw();
    list.querySelector(`.link[value="${value}"]`)?.closest("button")?.focus();
    holdOff(list);
  });

  return (answer, { explanation = "" }) => {
    if (answer !== text) [text, opened] = [answer, []];
    explained = explanation.split(SEPARATOR).filter(Boolean);
    if (!text.includes(".")) void search.refresh();
    const found = search.reply.answer?.wordplay;
    setText(byId(root, "wordplay-note"), noteOn(found));
    redrawIfChanged(list, [found, opened], () => groups(found ?? []));
    for (const button of list.querySelectorAll("button")) {
      if (!button.ariaExpanded) button.ariaPressed = `${explained.includes(button.value)}`;
    }
  };
}

/** @param {Wordplay} way */
const wayButton = ({ working, notes }) =>
  make(
    "button",
    { type: "button", value: capital(working) },
    make("b", {}, working.replace(SAID_BY_THE_TITLE, "")),
    ...notes.map((note) => make("span", { class: "small" }, note)),
  );

/**
 * @param {string[]} items
 * @param {string} item
 */
const toggled = (items, item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
