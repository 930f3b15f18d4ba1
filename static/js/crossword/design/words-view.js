/** The box for words, what has been read from it, and the choice of style. */

import { counted, quote } from "../../shell/format.js";
import { readFile, upload } from "../../shell/net/upload.js";
import { crosswordDrafts } from "../../shell/store/collections.js";
import { isDialogOpen } from "../../shell/ui/dialogs.js";
import {
  bindChoice,
  byId,
  make,
  onClicks,
  onFile,
  redrawIfChanged,
  setText,
} from "../../shell/ui/dom.js";
import { offerUndo, withdrawUndo } from "../../shell/ui/safeguards.js";
import { EXAMPLE } from "./example.js";

/**
 * @import { LeftOut } from "../../shell/net/protocol.js"
 * @import { Page } from "../../shell/page.js"
 * @import { Designer, Style, Work } from "./designer.js"
 * @typedef {object} Steps what the screen does next
 * @property {() => boolean} isShown
 * @property {() => void} toWords
 * @property {() => void} toDesign
 * @property {() => void} onChosen after a change of style or size
 * @property {(file: File, signal: AbortSignal) => Promise<void>} openPuzzle
 */

const PUZZLE_FILE = /\.(puz|ipuz|jpz|xd|cfp)$/i;
/** @type {Record<Style, string>} */
const ABOUT = {
  "criss-cross": "Only your words, in one tight piece.",
  british: "A symmetric lattice round your words, filled out with others.",
  american: "A few long theme answers, in a grid where every letter is in two words.",
  "word-search": "Your words, hidden in a square of letters.",
};

/** @param {LeftOut[]} words */
export const leftOutRows = (words) =>
  words.map(({ reason, help }) =>
    make("li", {}, reason, " ", make("span", { class: "small" }, help)),
  );

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {Designer} designer
 * @param {Steps} steps
 * @returns {() => void} draws it
 */
export function bindWordsView(root, page, designer, steps) {
  const box = byId(root, "pasted-words", HTMLTextAreaElement);
  const [size, directions] = ["size", "directions"].map((name) =>
    byId(root, `design-${name}`, HTMLSelectElement),
  );
  const givesClues = byId(root, "design-gives-clues", HTMLInputElement);
  const problem = byId(root, "pasted-problem");
  const opening = page.reply(() => designer.work.text);
  let complaint = "";

  /** @param {Partial<Work>} change */
  function rewrite(change) {
    complaint = "";
    withdrawUndo(); // it would take these words away
    designer.change(change);
    steps.toWords();
  }

  /**
   * @param {Partial<Work>} list
   * @param {string} done
   */
  function replace(list, done) {
    const before = designer.work;
    rewrite({ ...list, spaces: "" });
    if (before.text.trim()) offerUndo(done, () => rewrite(before), page.signal);
  }

  /** @param {Partial<Work>} change */
  function choose(change) {
    designer.change(change);
    steps.onChosen();
  }

  /** @param {File} file */
  const openFile = (file) =>
    opening.ask(async (signal) => {
      complaint = "";
      if (PUZZLE_FILE.test(file.name)) return steps.openPuzzle(file, signal);
      const bytes = await readFile(file, "file of words", page.rules.mostWordsFileBytes);
      const { text } = await upload(
        page.connection,
        { kind: "crossword.words_file" },
        bytes,
        signal,
      );
      if (!signal.aborted) replace({ text }, `${quote(file.name)} has replaced your words.`);
    });

  function submit() {
    const { work, base, reading, textProblem } = designer;
    if (!work.text.trim() && !base) complaint = "Type or paste some words first, one on each line.";
    else if (reading.answer?.words.length === 0 && !base)
      complaint = "None of those can go in a puzzle.";
    else if (!textProblem) return steps.toDesign();
    else designer.readAgain();
    box.focus();
    page.redraw();
  }

  box.addEventListener("input", () =>
    rewrite({ text: box.value, ...(!box.value && { spaces: "" }) }),
  );
  box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) submit();
  });
  box.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(file);
  });
  page.listen(document, "paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const isInField = event.target instanceof Element && event.target.closest("input, textarea");
    if (!text || isInField || isDialogOpen() || !steps.isShown()) return;
    rewrite({ text: designer.work.text.replace(/([^\n])$/, "$1\n") + text });
  });
  onFile(byId(root, "pasted-choose"), problem, openFile);
  onClicks(root, {
    "pasted-example": () => replace({ text: EXAMPLE }, "The example has replaced your words."),
    "pasted-clear": () => replace({ text: "", style: "", sizes: {} }, "Cleared your words."),
    "design-make": submit,
  });
  const markSpaces = bindChoice(byId(root, "pasted-spaces"), (spaces) => rewrite({ spaces }));
  const markStyle = bindChoice(byId(root, "design-style"), (style) => choose({ style }));
  size.addEventListener("change", () =>
    choose({ sizes: { ...designer.work.sizes, [designer.style]: Number(size.value) } }),
  );
  directions.addEventListener("change", () => choose({ directions: directions.value }));
  givesClues.addEventListener("change", () => choose({ givesClues: givesClues.checked }));

  function drawReading() {
    const { read, reading, work, textProblem } = designer;
    if (box.value !== work.text) box.value = work.text;
    const shown = work.text.trim() && !textProblem ? read : null;
    const clues = shown?.words.filter(({ clue }) => clue).length;
    const tally = shown
      ? `${counted(shown.words.length, "word")}, ${clues ? counted(clues, "clue") : "no clues"}`
      : "";
    const isAway = [reading, opening].some(({ status }) => status === "offline");
    setText(
      byId(root, "pasted-tally"),
      isAway ? "Offline" : opening.isPending ? "Opening…" : tally,
    );
    setText(problem, opening.problem || textProblem || complaint);
    byId(root, "pasted-doubt").hidden = !shown?.spaces;
    markSpaces(work.spaces || shown?.spaces || "");
    const unread = shown?.left_out ?? [];
    redrawIfChanged(byId(root, "pasted-unread"), unread, () => leftOutRows(unread));
    byId(root, "pasted-example").hidden = !!work.text;
    byId(root, "pasted-clear").hidden = !work.text;
    byId(root, "design-gives-clues-row").hidden = designer.style !== "word-search" || !clues;
  }

  function drawChoices() {
    const { style, styles, suggested, read, work, base } = designer;
    const hasSuggestion =
      !base && !designer.textProblem && !!work.text.trim() && !!read?.words.length;
    markStyle(style);
    for (const radio of byId(root, "design-style").querySelectorAll("input")) {
      const label = /** @type {HTMLElement} */ (radio.parentElement);
      label.hidden = !styles.some((each) => each === radio.value);
      label.classList.toggle("suggested", hasSuggestion && radio.value === suggested);
    }
    setText(
      byId(root, "design-why"),
      hasSuggestion && style === suggested ? read.why : ABOUT[style],
    );
    const [least, most] = page.rules.designSizes[style];
    redrawIfChanged(size, style, () => [
      make("option", { value: "0" }, "Any size"),
      ...Array.from({ length: most - least + 1 }, (_, n) => least + n).map((side) =>
        make(
          "option",
          { value: `${side}` },
          `${style === "criss-cross" ? "Up to " : ""}${side} × ${side}`,
        ),
      ),
    ]);
    size.value = `${work.sizes[style] ?? 0}`;
    [directions.value, givesClues.checked] = [work.directions, work.givesClues];
    directions.hidden = style !== "word-search";
  }

  return () => {
    drawReading();
    drawChoices();
    byId(root, "design-drafts").hidden = !crosswordDrafts.all().length;
  };
}
