/** What a word means, and the dialog that says so. */

import { openDialog } from "./dialogs.js";
import { byId, make, redrawIfChanged } from "./dom.js";

/**
 * @import { Definition, Meaning, Word } from "../net/protocol.js"
 * @import { Reply } from "../net/reply.js"
 * @import { Page } from "../page.js"
 */

/**
 * @param {HTMLElement} root a page with the meaning_dialog of templates/parts.html
 * @param {Page} page
 * @returns {(word: Word) => void} opens the dialog
 */
export function bindMeaning(root, page) {
  let [word, safe] = ["", true];
  /** @type {Reply<Definition>} */
  const definition = page.reply(() => word);

  function build() {
    const href = `https://en.wiktionary.org/wiki/${word}#English`;
    const link = make(
      "a",
      { href, target: "_blank", rel: "noreferrer" },
      "Look it up in Wiktionary",
    );
    const { answer } = definition;
    const doubt = answer?.doubt ?? "The show may not allow it.";
    const warning = safe ? [] : [make("p", { class: "risk" }, make("b", {}, "Risky. "), doubt)];
    const found = answer ? senses(word, answer.meanings) : [definition.note("Looking it up…")];
    return [...warning, make("div", { class: "stack" }, ...found), make("p", {}, link)];
  }
  page.addViews(
    () => word && redrawIfChanged(byId(root, "meaning"), [word, definition.status], build),
  );

  return (chosen) => {
    [word, safe] = chosen;
    byId(root, "meaning-title").textContent = word.toUpperCase();
    void definition.ask((signal) => page.connection.ask({ kind: "words.meaning", word }, signal));
    page.draw();
    openDialog(root, "meaning");
  };
}

/**
 * @param {string} word
 * @param {Meaning[]} meanings
 */
function senses(word, meanings) {
  if (!meanings.length) return ["We have no meaning for this word here."];
  const headings = meanings.map(({ root, part }) =>
    root === word ? part : `${part}, from ${root}`,
  );
  const groups = [...new Set(headings)].map((heading) => {
    const glosses = meanings.filter((_, at) => headings[at] === heading);
    const items = glosses.map(({ gloss }) => make("li", {}, gloss));
    return make("div", {}, make("h3", {}, heading), make("ol", { class: "meanings" }, ...items));
  });
  const credits = meanings.map(({ model_written }) =>
    model_written ? "Written by a language model." : "From Princeton’s WordNet.",
  );
  return [...groups, make("p", { class: "small" }, [...new Set(credits)].join(" "))];
}
