/** The screen on which a crossword is solved: its buttons, its pad, and how it is drawn. */

import { today } from "../../shell/days.js";
import { clock } from "../../shell/format.js";
import { solveProgress } from "../../shell/store/collections.js";
import { after, every } from "../../shell/timers.js";
import { isDialogOpen } from "../../shell/ui/dialogs.js";
import { bindActs, byId, hasKeyboard, make, setText } from "../../shell/ui/dom.js";
import { isAttended } from "../../shell/ui/focus.js";
import { withdrawUndo } from "../../shell/ui/safeguards.js";
import { openShare } from "../../shell/ui/share.js";
import { dailyShare } from "../../shell/ui/today.js";
import { bindNoticeBar } from "../grid/notice-bar.js";
import { bindPrinting } from "../print/printing.js";
import { helpingActs } from "./acts.js";
import { bindBoardView } from "./board-view.js";
import { bindClueLists } from "./clue-lists.js";
import { bindDialogs } from "./dialogs.js";
import { celebrate, drawResult, resultToShare } from "./finish-view.js";
import { bindHuntView } from "./word-search/hunt-view.js";
import { Hunt } from "./word-search/hunt.js";
import { bindKeys } from "./keys.js";
import { otherKeys } from "./letters.js";
import { bylineOf } from "./wording.js";
import { bindZoom } from "./zoom.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Attempt } from "./attempt.js"
 * @import { SolveSession } from "./session.js"
 */

const UNSAVED = "This browser isn’t saving your progress: its storage is full or blocked.";
const NEARLY = "The grid is full, but something in it is wrong.";
const NO_ROOMS = "Solving together needs a connection.";
const HUNTING_KEYS =
  "The grid. Arrows move. Press Enter on a word’s first letter, and again on its last.";
const TOAST_MS = 3500;
const TICK_MS = 250;

/** @param {SolveSession} session */
export const shareLinksOf = ({ publicAddress: address }) =>
  address ? [{ title: "This puzzle", note: "Opens with an empty grid.", address }] : [];

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {SolveSession} session
 * @returns {() => void} draws it
 */
export function bindSolving(root, page, session) {
  const inHand = () => /** @type {Attempt} */ (session.attempt);
  const [grid, toast] = [byId(root, "grid"), byId(root, "toast")];
  const typingKeys = grid.ariaLabel;
  const view = {
    isListing: false, // on a phone, the clues in place of the grid
    hasOtherKeys: false,
    keys: /** @type {string[]} */ ([]),
    isAmending: false, // a full grid that can't be checked
    wasFull: false,
    wasFinished: false,
  };
  /** @type {Attempt | null} */
  let shown = null;
  let stopToastTimer = () => {};

  const focusGrid = () => hasKeyboard() && isAttended() && grid.focus({ preventScroll: true });
  const zoom = bindZoom(root, page.redraw);
  const drawBoard = bindBoardView(root);
  const drawLists = bindClueLists(root, inHand, focusGrid);
  const noticeBar = bindNoticeBar(root, UNSAVED);
  const showDialog = bindDialogs(root, page, inHand);
  const drawHunt = bindHuntView(root, page, () => {
    const { attempt, isPaused } = session;
    return attempt instanceof Hunt && !attempt.isFinished && !isPaused ? attempt : null;
  });
  const printing = bindPrinting(root, page, () => session.attempt);
  const drawTime = () => setText(byId(root, "time"), clock(session.seconds * 1000));

  /** @param {string} text */
  function say(text) {
    toast.textContent = text;
    stopToastTimer();
    stopToastTimer = after(TOAST_MS, () => (toast.textContent = ""), page.signal);
  }

  /** @type {Record<string, (attempt: Attempt) => unknown>} */
  const acts = {
    ...helpingActs(root, page, session, say),
    shelf: () => session.visit(null),
    sample: () => session.visit({ source: "sample", id: "1" }),
    retry: () => session.refresh(),
    dismiss() {
      session.notice = "";
      noticeBar.dismiss();
    },
    pause: () => session.pause(!session.isPaused),
    previous: (attempt) => attempt.nextClue(-1),
    next: (attempt) => attempt.nextClue(1),
    turn: (attempt) => attempt.turn(),
    tapped: zoom.noteTap,
    zoom: zoom.toggle,
    list: () => (view.isListing = !view.isListing),
    "other-keys": () => (view.hasOtherKeys = !view.hasOtherKeys),
    pencil(attempt) {
      attempt.isPencilling = !attempt.isPencilling;
      say(attempt.isPencilling ? "Writing in pencil." : "Writing in ink.");
    },
    together: () =>
      session.together().then(
        ({ openDialog }) => openDialog(),
        () => say(NO_ROOMS),
      ),
    watch() {}, // its button only closes a dialog
    amend: () => (view.isAmending = true),
    print: printing.openDialog,
    "share-link": () => openShare(shareLinksOf(session)),
    "share-result"(attempt) {
      const [message, address] = [resultToShare(attempt, session.seconds), session.publicAddress];
      const time = { title: "Your time", note: "It gives no answer away.", message, address };
      openShare([time, ...(session.origin?.id === today() ? dailyShare(today()) : [])]);
    },
  };

  /** @param {string} name an act, or else a dialog */
  function perform(name) {
    if (name in acts) acts[name](inHand());
    else showDialog(name);
    page.draw();
    if (session.isPaused) byId(root, "resume").focus();
    else if (!isDialogOpen() && !["previous", "next"].includes(name)) focusGrid();
  }

  /** @param {Attempt} attempt */
  function greet(attempt) {
    const { keys, areUsual } = otherKeys(attempt.puzzle);
    const { isFull: wasFull, isFinished: wasFinished, progress } = attempt;
    Object.assign(view, { keys, hasOtherKeys: areUsual, isListing: false, wasFull, wasFinished });
    const buttons = keys.map((key) => make("button", { type: "button", "data-key": key }, key));
    byId(root, "other-letters").replaceChildren(...buttons);
    root.style.setProperty("--keys-in-row", `${Math.min(Math.ceil(keys.length / 3), 11)}`);
    setText(byId(root, "to-other-keys"), keys.slice(0, 3).join(""));
    grid.ariaLabel = attempt instanceof Hunt ? HUNTING_KEYS : typingKeys;
    zoom.reset();
    focusGrid();
    const areNotesUnseen = attempt.puzzle.notes && !byId(root, "preamble").offsetHeight;
    if (areNotesUnseen && progress.seconds < 1 && !session.room && isAttended())
      showDialog("about");
  }

  /** @param {Attempt} attempt */
  function markMilestones(attempt) {
    const { isFull, isFinished } = attempt;
    if (isFinished && !view.wasFinished) {
      toast.textContent = "";
      view.isListing = false;
      celebrate(grid, attempt);
    } else if (isFull && !view.wasFull) say(NEARLY);
    Object.assign(view, { wasFull: isFull, wasFinished: isFinished });
    view.isAmending &&= isFull;
  }

  /** @param {Attempt} attempt */
  function draw(attempt) {
    if (attempt instanceof Hunt) drawHunt(attempt);
    else drawBoard(attempt, !session.room?.isScreen);
    setText(byId(root, "preamble"), attempt.puzzle.notes ?? "");
    if (attempt !== shown) greet(attempt);
    markMilestones(attempt);
    const looks = {
      hunting: attempt instanceof Hunt,
      paused: session.isPaused,
      listing: view.isListing,
      "other-keys": view.hasOtherKeys,
      finished: attempt.isFinished && !view.isAmending,
      uncheckable: !attempt.hasSolution,
    };
    for (const [name, isOn] of Object.entries(looks)) root.classList.toggle(name, isOn);
    noticeBar.draw(session.notice, solveProgress.isKept);
    byId(root, "to-editor").hidden = session.origin?.source !== "draft";
    byId(root, "more-earlier").hidden = session.origin?.source !== "daily";
    byId(root, "more-share-link").hidden = !session.publicAddress;
    byId(root, "list").ariaPressed = String(view.isListing);
    byId(root, "pencil").ariaPressed = String(attempt.isPencilling);
    byId(root, "timer", HTMLButtonElement).disabled = attempt.isFinished || !!session.room;
    setText(byId(root, "byline"), bylineOf(attempt.puzzle));
    if (attempt.isFinished) drawResult(root, attempt, session.seconds);
    const outcome = attempt.isFinished ? resultToShare(attempt, session.seconds) : "";
    setText(byId(root, "spoken-result"), outcome);
    drawTime();
    if (!(attempt instanceof Hunt)) drawLists();
    zoom.draw(attempt);
  }

  bindActs(root, perform);
  bindKeys(root, page, {
    inHand,
    isLocked: () =>
      !session.attempt ||
      session.attempt instanceof Hunt ||
      session.isPaused ||
      session.room?.isSeated === false,
    padKeys: () => view.keys,
    perform,
  });
  page.onEnter((signal) => {
    toast.textContent = "";
    every(TICK_MS, () => session.isTiming && drawTime(), signal);
  });
  return () => {
    if (shown && session.attempt !== shown) withdrawUndo();
    if (session.attempt) draw(session.attempt);
    shown = session.attempt;
  };
}
