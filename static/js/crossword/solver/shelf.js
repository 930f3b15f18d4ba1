/** The solver's front page: opening a file, and the crosswords in hand. */

import { cellAt, setOf } from "../model/grid.js";
import { puzzleRow } from "../grid/puzzle-row.js";
import { loopsOf } from "../grid/view.js";
import { quote } from "../../shell/format.js";
import { solveProgress } from "../../shell/store/collections.js";
import { byId, onFile, redrawIfChanged, setText } from "../../shell/ui/dom.js";
import { holdOff, offerUndo } from "../../shell/ui/safeguards.js";
import { Hunt, newAttempt } from "./word-search/hunt.js";
import { everyProgress, keyOf } from "./progress.js";
import { bylineOf, resultOf, titleOf } from "./wording.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Attempt } from "./attempt.js"
 * @import { Progress } from "./progress.js"
 * @import { SolveSession } from "./session.js"
 */

/** @type {Record<string, string>} */
const SUFFIXES = { draft: " (your draft)", room: " (together)" };
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });

/**
 * How far a solver has got, in words and for its thumbnail.
 * @param {Attempt} attempt
 */
function workDone(attempt) {
  if (attempt instanceof Hunt) {
    const { found, words } = attempt;
    return { soFar: `${found.length} of ${words.length} found`, loops: loopsOf(found) };
  }
  const toFill = attempt.squares.filter((square) => !cellAt(attempt.cells, square).given);
  const filled = toFill.filter((square) => attempt.letterAt(square));
  const soFar = `${Math.floor((100 * filled.length) / toFill.length)}% filled`;
  return { soFar, marks: { selected: setOf(filled) } };
}

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {SolveSession} session
 * @returns {() => void} draws it
 */
export function bindShelf(root, page, session) {
  const [shelf, problem] = [byId(root, "shelf"), byId(root, "shelf-problem")];

  /** @param {Progress} progress */
  function rowOf(progress) {
    const attempt = newAttempt(progress);
    const { puzzle, cells } = attempt;
    const { soFar, ...look } = workDone(attempt);
    const standing = attempt.isFinished
      ? `✓ ${resultOf(attempt, progress.seconds).headline}`
      : soFar;
    const which = progress.copy ? " (another go)" : SUFFIXES[progress.source];
    const name = titleOf(puzzle) + (which || "");
    const about = `${standing} · ${DAY.format(progress.savedAt)}\n${bylineOf(puzzle)}`;
    const remove = {
      label: "Remove",
      act() {
        const putBack = solveProgress.remove(keyOf(progress));
        offerUndo(`Removed ${quote(name)}.`, () => (putBack(), page.redraw()), page.signal);
        holdOff(shelf);
        page.redraw();
        byId(root, "open-file").focus();
      },
    };
    return puzzleRow({ cells, name, about, ...look }, () => session.visit(progress), remove);
  }

  onFile(byId(root, "open-file"), problem, (file) => session.openFile(file));
  shelf.addEventListener("dragover", (event) => event.preventDefault());
  shelf.addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void session.openFile(file);
  });

  return () => {
    if (session.origin) return;
    const kept = everyProgress();
    const versions = kept.map((progress) => [keyOf(progress), progress.savedAt]);
    byId(root, "kept").hidden = !kept.length;
    redrawIfChanged(byId(root, "kept-list"), versions, () => kept.map(rowOf));
    setText(problem, session.reading.problem);
    setText(
      byId(root, "shelf-status"),
      session.reading.problem ? "" : session.reading.note("Opening…"),
    );
  };
}
