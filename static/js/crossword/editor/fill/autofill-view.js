/** AutoFill's figures, its commentary and its buttons. */

import { byId, setText } from "../../../shell/ui/dom.js";
import { counted, duration } from "../../../shell/format.js";
import { offerUndo, withdrawUndo } from "../../../shell/ui/safeguards.js";
import { findLights, nameOf, setOf } from "../../model/grid.js";

/**
 * @import { Workspace } from "../workspace.js"
 * @import { AutoFill } from "./autofill.js"
 * @import { Settings } from "../../model/drafts.js"
 */

const MOST_NAMED = 4;

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 */
export function bindAutoFill(root, workspace) {
  const { page, fill } = workspace;

  /**
   * @param {string} done
   * @param {() => void} change which may throw away a fill that hasn't been copied
   */
  function undoably(done, change) {
    const undo = fill.checkpoint();
    change();
    if (undo) offerUndo(done, undo, page.signal);
  }

  const acts = {
    autofill() {
      fill.open();
      [workspace.hasKeys, workspace.isReading] = [false, false];
      page.draw();
      byId(root, "sheet-stage").scrollTo(0, 0);
      byId(root, "fill-start").focus({ preventScroll: true });
    },
    start() {
      if (fill.isRunning) fill.stop();
      else if (fill.isFilled) undoably("Set the last fill aside.", () => fill.start());
      else fill.start();
    },
    step: () => fill.step(),
    polish: () => fill.polish(),
    copy() {
      fill.copy();
      withdrawUndo();
    },
    reset: () => undoably("Reset the fill.", () => fill.reset()),
    close: () => undoably("Closed without copying.", () => fill.close()),
  };
  /** @param {string} name one of ACTIONS */
  const actOnEverySquare = (name) =>
    undoably("Changed the fill.", () => fill.actOnEverySquare(name));
  return { acts, actOnEverySquare };
}

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 */
export function drawAutoFill(root, { page, editor, fill }) {
  const { isRunning } = fill;
  const [news, picture] = fill.isOutdated ? [] : [fill.news, fill.picture];
  const [title, text, tone = ""] = commentary(fill, editor.settings, page);
  setText(byId(root, "fill-entries"), news ? `${picture?.entries} of ${news.to_fill}` : "–");
  setText(byId(root, "fill-score"), picture?.entries ? picture.score.toFixed(1) : "–");
  setText(byId(root, "fill-time"), news ? duration(fill.seconds) : "–");
  setText(byId(root, "fill-title"), title);
  setText(byId(root, "fill-text"), text);
  Object.assign(byId(root, "fill-talk"), { ariaBusy: String(isRunning) }).dataset.tone = tone;
  const share = news ? (picture?.entries ?? 0) / (news.to_fill || 1) : 0;
  byId(root, "fill-progress", HTMLProgressElement).value = share;
  const [start, copy] = ["fill-start", "fill-copy"].map((id) => byId(root, id, HTMLButtonElement));
  setText(start, isRunning ? "Stop" : "Start");
  copy.disabled = isRunning || !fill.hasChanges;
  copy.classList.toggle("main", fill.isFilled && !copy.disabled);
  start.classList.toggle("main", !copy.classList.contains("main"));
  byId(root, "fill-polish", HTMLButtonElement).disabled =
    isRunning || news?.outcome === "impossible";
}

/**
 * In words, for those who can't see the red.
 * @param {AutoFill} fill
 */
function placesOfTrouble({ base, news }) {
  const trouble = setOf(news?.trouble);
  const lights = findLights(base).filter(({ squares }) =>
    squares.every((each) => trouble.has(`${each}`)),
  );
  const squares = news?.trouble.map(([row, column]) => `row ${row + 1} column ${column + 1}`) ?? [];
  const names = lights.length ? lights.map(nameOf) : squares;
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return names.length ? `, at ${names.slice(0, MOST_NAMED).join(", ")}${more}` : "";
}

/**
 * @param {AutoFill} fill
 * @param {Settings} settings
 * @param {Workspace["page"]} page
 * @returns {[title: string, text: string, tone?: string]}
 */
function commentary(fill, settings, page) {
  const { news, search, region, isRunning } = fill;
  if (search.problem) return ["It can’t start", search.problem, "bad"];
  if (!page.connection.isOpen && (isRunning || !news || search.isUnderWay))
    return ["Waiting", "AutoFill needs a connection. Your grid is safe here."];
  if (page.delay && search.isUnderWay)
    return ["Waiting", "AutoFill will start by itself when its solver is ready."];
  if (!news) {
    const where = region ? `the ${counted(region.length, "selected square")}` : "the empty squares";
    return ["AutoFill", `Start fills ${where}. Your grid changes only if you copy to it.`];
  }
  if (fill.isOutdated && !isRunning) {
    return [
      "The words have changed",
      "This was filled from the old ones. Start brings it up to date.",
    ];
  }
  if (fill.isOutdated) return ["Filling", "The words have changed."];
  if (fill.isStepping && search.isUnderWay) return [`Step ${search.progress?.work ?? 1}`, news.did];
  if (news.related.length) {
    const text = `Every fill has entries that share a root, such as ${news.related[0].join(" and ")}. You can allow that in Options, under Word lists.`;
    return ["Only related words fit", text, "bad"];
  }
  if (news.outcome === "impossible") {
    const least = `with scores of ${settings.minScore} or more${settings.hasWeights ? " and these letter weights" : ""}`;
    const rest = isRunning ? " Meanwhile, it fills as much as it can." : "";
    const text = `No fill exists ${least}. The trouble is in red${placesOfTrouble(fill)}.${rest}`;
    return ["It can’t be filled", text, "bad"];
  }
  if (news.outcome === "searching") {
    return isRunning ? ["Filling", news.did] : ["Stopped", "This is the best attempt so far."];
  }
  if (news.to_fill === 0) return ["Nothing to fill", "Every entry here is full already."];
  if (isRunning) return ["Polishing", "Each better fill shows as it comes. Stop when you like."];
  if (fill.isPolishing && search.state === "done") {
    return ["Polished", "Every entry has the best score that it could.", "good"];
  }
  return ["Filled", "Copy it, Polish it, or Start for another.", "good"];
}
