/** The puzzle as it takes shape and when it is made, with what can be done to it. */

import { counted } from "../../shell/format.js";
import { bindChoice, byId, onClicks, redrawIfChanged, setText } from "../../shell/ui/dom.js";
import { holdOff } from "../../shell/ui/safeguards.js";
import { drawGrid, loopsOf } from "../grid/view.js";
import { setOf } from "../model/grid.js";
import { themeSquares } from "../model/theme.js";
import { leftOutRows } from "./words-view.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Draft } from "../model/drafts.js"
 * @import { Cell } from "../model/grid.js"
 * @import { Design, Designer } from "./designer.js"
 * @typedef {{ tone: string, headline: string, text: string }} Talk
 */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {Designer} designer
 * @returns {() => void} draws it
 */
export function bindDesignView(root, page, designer) {
  const { search } = designer;
  const [view, grid] = [byId(root, "design-result"), byId(root, "design-grid")];
  const title = byId(root, "design-title", HTMLInputElement);

  const markStyle = bindChoice(byId(root, "design-restyle"), (style) => {
    designer.change({ style });
    designer.make();
  });
  title.addEventListener("input", () => designer.amend({ title: title.value }));
  onClicks(root, {
    "design-another": () => designer.another(),
    "design-back": () => designer.goBack(),
    "design-watch": () => designer.watch(),
    "design-again": () => (designer.isUpToDate ? designer.another() : designer.make()),
    "design-slow": () => designer.setSlow(search.pace === null),
    "design-pause": () => (search.state === "paused" ? search.resume() : search.pause()),
    "design-step": () => search.step(),
    "design-stop": () => designer.stop(),
  });

  /** @returns {Talk} */
  function drawSearch() {
    const soFar = search.progress?.snapshot;
    const { style } = designer;
    /** @type {(mark: string) => Cell} */
    const cellOf = (mark) =>
      mark === "#"
        ? { kind: style === "criss-cross" ? "void" : "block" }
        : { text: mark.replace(".", "") };
    const rows = soFar?.now ?? [];
    grid.hidden = !rows[0];
    if (rows[0]) {
      const cells = rows.map((row) => [...row].map(cellOf));
      drawGrid(grid, cells, { loops: style === "word-search" ? [] : undefined });
    }
    byId(root, "design-progress", HTMLProgressElement).value = soFar?.progress ?? 0;
    const isPaused = search.state === "paused";
    setText(byId(root, "design-pause"), isPaused ? "Continue" : "Pause");
    setText(byId(root, "design-stop"), soFar?.best ? "Stop at the best" : "Stop");
    byId(root, "design-slow").ariaPressed = String(search.pace !== null);
    for (const name of ["slow", "pause", "step"]) {
      byId(root, `design-${name}`, HTMLButtonElement).disabled = !search.isUnderWay;
    }
    const best = soFar?.best ? ` · best has ${counted(soFar.best.places.length, "word")}` : "";
    const text = page.delay || (soFar?.did ?? "");
    return { tone: "", headline: `${isPaused ? "Paused" : "Designing"}${best}`, text };
  }

  /**
   * @param {Design} design
   * @param {Draft} draft
   * @returns {Talk}
   */
  function drawDesign({ layout, unread, style }, draft) {
    const { cells, hidden } = draft.puzzle;
    const marks = { theme: setOf(themeSquares(draft)) };
    grid.hidden = false;
    drawGrid(grid, cells, { marks, loops: hidden && loopsOf(hidden) });
    const [count, lost] = [layout.places.length, layout.left_out.length];
    const isFilledOut = style === "british" || style === "american";
    const all = count === 1 ? "Your word is in" : `All ${count} words are in`;
    const headline =
      lost + unread.length ? `${count} in, and ${lost + unread.length} left out` : all;
    const advice = designer.base
      ? "What you placed is where it was."
      : isFilledOut
        ? "Yours are tinted. The rest go in a word bank, unless you Edit it and clue them."
        : draft.settings.listsUnclued
          ? "Words with no clue are listed in a word bank."
          : "Print it, or publish a link to solve on any phone.";
    const text = [`${cells[0].length} × ${cells.length}.`, advice, ...layout.notes].join(" ");
    return { tone: lost + unread.length ? "doubt" : "good", headline, text };
  }

  /** @returns {Talk} */
  function drawNothing() {
    const problem = designer.failure || search.problem;
    grid.hidden = true;
    if (problem) return { tone: "bad", headline: "That didn’t make a puzzle", text: problem };
    return { tone: "", headline: "", text: "" };
  }

  return () => {
    const { design, isBusy, isUpToDate, earlier, styles } = designer;
    const hasFailed = !!(designer.failure || search.problem);
    const draft = isUpToDate && !isBusy ? designer.draft : null;
    const phase = isBusy ? "busy" : draft ? "made" : hasFailed ? "failed" : "none";
    if (view.dataset.phase !== phase) holdOff(byId(root, "design-dock"));
    view.dataset.phase = phase;
    view.dataset.style = designer.style;
    const talk = isBusy
      ? drawSearch()
      : design && draft
        ? drawDesign(design, draft)
        : drawNothing();
    const retry =
      draft && hasFailed ? `No other was found. ${designer.failure || search.problem}` : "";
    const card = byId(root, "design-talk");
    card.dataset.tone = talk.tone;
    card.ariaLive = search.state === "running" ? "off" : "polite"; // or it would never stop talking
    setText(byId(root, "design-headline"), talk.headline);
    setText(byId(root, "design-text"), retry || talk.text);
    const leftOut = design && draft ? [...design.layout.left_out, ...design.unread] : [];
    redrawIfChanged(byId(root, "design-left-out"), leftOut, () => leftOutRows(leftOut));
    markStyle(designer.style);
    for (const radio of byId(root, "design-restyle").querySelectorAll("input")) {
      /** @type {HTMLElement} */ (radio.parentElement).hidden = !styles.some(
        (each) => each === radio.value,
      );
    }
    if (document.activeElement !== title) title.value = draft?.puzzle.title ?? designer.work.title;
    byId(root, "design-back").hidden = !draft || !earlier.length;
  };
}
