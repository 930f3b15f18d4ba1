/** The letters page: joins its state to its views. */

import { lessonButton } from "../shell/lesson/open.js";
import { isWatching } from "../shell/solver/search-controls.js";
import { bindSolver, readOut } from "../shell/solver/solver-view.js";
import { lettersLists, lettersWatch } from "../shell/store/collections.js";
import { bindChoice, byId, onClicks, setNotice, setText } from "../shell/ui/dom.js";
import { bindMeaning } from "../shell/ui/meaning.js";
import { puzzleLinks } from "../shell/ui/share.js";
import { bindCheck } from "./check.js";
import { promptFor, thoughtFor } from "./commentary.js";
import { bindListOptions } from "./list-options.js";
import { bindRack } from "./rack.js";
import { Letters } from "./state.js";
import { bindWordsView } from "./words-view.js";

/**
 * @import { Game, Page } from "../shell/page.js"
 * @import { Mode } from "./round.js"
 */

const PACES = [1, 2, 5, 10, 20, 50, 100, 200];
const OWN_LIST_WARNING = "It uses the built-in list, not yours, so the answers may differ.";

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {Promise<Game>}
 */
export async function mount(root, page) {
  await lettersLists.load();
  const letters = new Letters(page);
  const { round, solver } = letters;
  const { search, edit } = solver;

  const rack = bindRack(root, round, { edit, submit: () => start(null) });
  const { open, start } = bindSolver(root, solver, {
    focus: rack.focus,
    openCheck: bindCheck(root, letters),
    keys: /^[a-z]$/i,
    speeds: { paces: PACES, saved: lettersWatch },
    thought: () => thoughtFor(search.progress?.snapshot),
  });
  const lesson = lessonButton(page, () => letters.lessonRequest);
  page.addViews(
    bindBoard(root, letters, rack.focus),
    () => rack.draw((isWatching(search) && search.progress?.snapshot.trying) || ""),
    bindWordsView(root, {
      round,
      rules: page.rules,
      search,
      lesson,
      onWord: bindMeaning(root, page),
    }),
    bindListOptions(root, letters),
  );

  function shareLinks() {
    const links = round.isFull ? puzzleLinks(`/letters?${round.query}`) : [];
    const warning = letters.list ? ` ${OWN_LIST_WARNING}` : "";
    return links.map((link) => ({ ...link, note: link.note + warning }));
  }
  return { open, shareLinks };
}

/**
 * The controls round the rack, and the prompt.
 * @param {HTMLElement} root
 * @param {Letters} letters
 * @param {() => void} focus
 */
function bindBoard(root, letters, focus) {
  const { round, solver, conundrum } = letters;
  const { search, edit } = solver;
  const size = byId(root, "size", HTMLSelectElement);
  const showMode = bindChoice(byId(root, "mode"), (mode) =>
    edit(() => round.setMode(/** @type {Mode} */ (mode))),
  );
  size.addEventListener("change", () => edit(() => round.resize(Number(size.value))));

  /** @param {"vowel" | "consonant"} pile */
  const drawing = (pile) => (/** @type {MouseEvent} */ event) => {
    solver.leaveSolvedPuzzle();
    edit(() => round.draw(pile, Math.random));
    readOut(root, round.boxes);
    if (event.detail) focus(); // after a click, Enter should start and not draw again
  };
  onClicks(root, {
    vowel: drawing("vowel"),
    consonant: drawing("consonant"),
    set: () => letters.setConundrum(() => readOut(root, round.boxes)),
  });

  let wasDone = false;
  return () => {
    root.classList.toggle("awaiting", search.state === "running" && !search.progress);
    showMode(round.mode);
    size.value = String(round.boxes.length);
    for (const id of ["vowel", "consonant", "size-row"]) byId(root, id).hidden = round.isConundrum;
    byId(root, "set").hidden = !round.isConundrum;
    setText(byId(root, "problem"), round.problem || search.problem || conundrum.problem);
    const prompt = promptFor(letters);
    byId(root, "prompt").hidden = !prompt;
    if (prompt) setNotice(byId(root, "prompt-text"), ...prompt);
    byId(root, "example").hidden = round.isConundrum || round.letters !== "";
    if (search.state === "done" && !wasDone) {
      for (const id of ["stage", "results"]) byId(root, id).scrollTo(0, 0);
    }
    wasDone = search.state === "done";
  };
}
