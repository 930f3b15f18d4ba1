/** The numbers page: joins the puzzle and its two searches to their views. */

import { figure } from "../shell/format.js";
import { lessonButton } from "../shell/lesson/open.js";
import { isWatching } from "../shell/solver/search-controls.js";
import { bindSolver, readOut } from "../shell/solver/solver-view.js";
import { Solver } from "../shell/solver/solver.js";
import { numbersDraft, numbersWatch } from "../shell/store/collections.js";
import { bindChoice, byId, onClicks, setNotice, setText } from "../shell/ui/dom.js";
import { puzzleLinks } from "../shell/ui/share.js";
import { bindAnswerView, printed } from "./answer-view.js";
import { bindBoard } from "./board.js";
import { bindCheck } from "./check.js";
import { bindMapView } from "./map-view.js";
import { Method } from "./method.js";
import { Puzzle } from "./puzzle.js";

/**
 * @import { RemoteSearch } from "../shell/net/remote-search.js"
 * @import { Game, Page } from "../shell/page.js"
 * @typedef {Solver<Puzzle, "numbers">} NumbersSolver
 */

const PACES = [1, 2, 5, 20, 100, 500, 2000, 20_000];

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {Game}
 */
export function mount(root, page) {
  const puzzle = new Puzzle(page.rules);
  /** @type {RemoteSearch<"numbers.map">} */
  const mapping = page.search();
  /** @type {NumbersSolver} */
  const solver = new Solver(page, puzzle, {
    draft: numbersDraft,
    fields: ["tiles", "target"],
    request: () => ({ kind: "numbers", ...puzzle.selection, target: puzzle.target }),
    onAbandon: () => mapping.clear(),
  });
  const { search, edit } = solver;
  const thought = () => search.progress?.snapshot.thought;

  const method = new Method(page, puzzle);
  byId(root, "how").append(
    lessonButton(page, () => ({
      kind: "numbers.lesson",
      ...puzzle.selection,
      target: puzzle.target,
      method: method.textForPuzzle.slice(0, page.rules.longestMethod),
    })),
  );

  const board = bindBoard(root, puzzle, { rules: page.rules, edit, submit: () => start(null) });
  const { open, start } = bindSolver(root, solver, {
    focus: board.focus,
    openCheck: bindCheck(root, page, puzzle, method),
    keys: /^[0-9]$/,
    speeds: { paces: PACES, saved: numbersWatch },
    thought: () => thought()?.text ?? "",
  });
  page.addViews(
    bindOptions(root, solver, board.focus),
    () => board.draw((isWatching(search) && thought()?.tiles) || []),
    bindResults(root, solver, mapping),
  );
  return {
    open,
    shareLinks: () => (puzzle.isValid ? puzzleLinks(`/numbers?${puzzle.query}`) : []),
  };
}

/**
 * The controls round the boxes.
 * @param {HTMLElement} root
 * @param {NumbersSolver} solver
 * @param {() => void} focus
 */
function bindOptions(root, solver, focus) {
  const { puzzle, edit } = solver;
  const useAll = byId(root, "use-all", HTMLInputElement);
  const openArithmetic = byId(root, "open-arithmetic", HTMLInputElement);
  const showMode = bindChoice(byId(root, "mode"), (mode) =>
    edit(() => puzzle.setFree(mode === "free")),
  );

  /** @param {"small" | "large"} pile */
  const drawing = (pile) => (/** @type {MouseEvent} */ event) => {
    solver.leaveSolvedPuzzle();
    // Tab passes through every box on its way here, which is no request for a target.
    const gap = puzzle.boxes.indexOf("");
    if (!event.detail && gap >= 0 && puzzle.current === puzzle.targetBox) puzzle.moveTo(gap);
    edit(() => puzzle.draw(pile, Math.random));
    readOut(root, puzzle.boxes);
    if (event.detail) focus(); // after a click, Enter should start and not draw again
  };
  onClicks(root, {
    small: drawing("small"),
    large: drawing("large"),
    "use-all": () => edit(() => (puzzle.useAll = useAll.checked)),
    "open-arithmetic": () => edit(() => (puzzle.openArithmetic = openArithmetic.checked)),
    "to-map": () => byId(root, "map-card").scrollIntoView({ block: "start" }),
  });

  return () => {
    root.classList.toggle("free", puzzle.free);
    showMode(puzzle.free ? "free" : "show");
    byId(root, "free-rules").hidden = !puzzle.free;
    [useAll.checked, openArithmetic.checked] = [puzzle.useAll, puzzle.openArithmetic];
  };
}

/**
 * The answer and the map, or the prompt in their place.
 * @param {HTMLElement} root
 * @param {NumbersSolver} solver
 * @param {RemoteSearch<"numbers.map">} mapping
 */
function bindResults(root, solver, mapping) {
  const { page, puzzle, search } = solver;
  let welcomed = search.request;
  const drawAnswer = bindAnswerView(root, page, puzzle, search);
  const drawMap = bindMapView(root, { mapping, range: page.rules.targetsAllowed, onChoose });

  /** @param {number} target */
  function onChoose(target) {
    search.clear();
    puzzle.moveTo(puzzle.targetBox);
    puzzle.write(String(target));
    solver.start(null);
    welcomed = search.request; // the map is here already, and should stay in view
  }

  /** The map is asked for only now, so that its 900 squares don't hold up the answer. */
  function welcomeAnswer() {
    welcomed = search.request;
    if (mapping.state === "idle") mapping.start({ kind: "numbers.map", ...puzzle.selection });
    if (isWatching(search)) return;
    const stage = byId(root, "stage");
    byId(root, "answer").scrollIntoView({ block: "nearest" });
    // If the tabs have to give way, they go altogether.
    if (stage.scrollTop) stage.scrollTop = Math.max(stage.scrollTop, byId(root, "boxes").offsetTop);
  }

  return () => {
    const answer = search.progress?.snapshot.answer;
    setText(byId(root, "problem"), puzzle.problem || search.problem || mapping.problem);
    // Between a tap on the map and its answer the old one keeps its room, so the map doesn't jump.
    const isBetween = !search.progress && !!mapping.progress;
    root.classList.toggle("between-answers", isBetween);
    if (!isBetween) drawAnswer();
    byId(root, "prompt").hidden = !!answer || !!mapping.progress;
    drawMap(puzzle.target, answer?.value === puzzle.target ? printed(answer.expression) : "");
    setNotice(byId(root, "prompt-text"), ...promptFor(solver));
    byId(root, "example").hidden = puzzle.boxes.some(Boolean);
    if (answer && welcomed !== search.request) welcomeAnswer();
  };
}

/**
 * @param {NumbersSolver} solver
 * @returns {[headline: string, detail: string]}
 */
function promptFor({ puzzle, search, page }) {
  if (search.state !== "idle") return [page.delay || "Searching…", page.delayDetail];
  if (puzzle.isValid) {
    return [`Can you make ${figure(puzzle.target)}?`, "Check your method, or press Go to see how."];
  }
  if (puzzle.free) return ["Your own puzzle", "Up to eight tiles, and any target to a million."];
  return ["Six tiles and a target", "Enter them as they are called, or draw your own."];
}
