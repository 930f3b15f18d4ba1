/** Solving together, on the solver's page: the way into a room, and all that a room adds. */

import { RoomControls } from "../../rooms/controls.js";
import { bindFriends } from "../../rooms/friends-dialog.js";
import { counted, messageOf } from "../../shell/format.js";
import { roomSeats } from "../../shell/store/collections.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { byId, redrawIfChanged, setText } from "../../shell/ui/dom.js";
import { menuItem } from "../../shell/ui/menu-items.js";
import { linkField, openShare } from "../../shell/ui/share.js";
import { loadProgress, newProgress } from "../solver/progress.js";
import { carryOut, makeRoom, ownCopy } from "./own-copy.js";
import { SharedSolve } from "./shared-solve.js";
import { drawCursors, drawSolvers } from "./solvers-view.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Attempt } from "../solver/attempt.js"
 * @import { Origin } from "../solver/progress.js"
 * @import { SolveSession } from "../solver/session.js"
 * @typedef {Awaited<ReturnType<typeof bindTogether>>} Together
 */

const CLOSED = "This room has closed. You can carry on alone, from More and then This room.";

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {SolveSession} session
 */
export async function bindTogether(root, page, session) {
  await roomSeats.load();
  /** @type {{ room: SharedSolve, controls: RoomControls, life: AbortController } | null} */
  let followed = null;
  /** @type {{ code: string, name: string } | null} who has just made a room, and must sit down */
  let maker = null;
  let warning = "";

  /** @param {() => unknown} act */
  async function attempt(act) {
    try {
      await act();
    } catch (error) {
      session.notice = messageOf(error);
      page.redraw();
    }
  }

  const openFriends = bindFriends(
    root,
    page,
    (code, { name, isScreen }) => {
      maker = name ? { code, name } : null;
      page.go(`/solve?room=${encodeURIComponent(code)}${isScreen ? "&screen" : ""}`);
    },
    (token, signal) => {
      const { progress } = /** @type {Attempt} */ (session.attempt);
      return makeRoom(page.connection, { ...progress, seconds: session.seconds }, token, signal);
    },
  );

  /** @param {SharedSolve} room */
  function follow(room) {
    const life = new AbortController();
    page.signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
    const owner = {
      root,
      page,
      attempt,
      share: () => openShare(controls.shareLinks()),
      goHome: () => session.visit(null),
      loss: "Letters stay in the grid, and the link still lets anyone join.",
    };
    const controls = new RoomControls(room.follow(life.signal), owner, life.signal);
    const link = linkField("This room’s link", `/solve?room=${room.code}`);
    byId(root, "room-link").replaceChildren(link);
    byId(root, room.isScreen ? "screen-side" : "room-top").append(byId(root, "room-panel"));
    if (maker?.code === room.code) {
      const { name } = maker;
      void attempt(() => controls.join(name));
      openDialog(root, "room");
    }
    maker = null;
    return { room, controls, life };
  }

  /**
   * @param {SharedSolve} room
   * @param {RoomControls} controls
   */
  function menuOf(room, controls) {
    const { own, attempt: shared } = room;
    const spare = Object.keys(own.letters).filter((key) => !shared.progress.letters[key]).length;
    const bringIn = menuItem(
      `Bring in my ${counted(spare, "letter")}`,
      () => room.bringIn(),
      "to empty squares",
    );
    const goAlone = menuItem(
      "Carry on alone",
      () => {
        carryOut({ ...shared.progress, seconds: room.seconds }, room.own);
        session.visit(room.own);
      },
      "with a copy of these letters",
    );
    const items = [...(spare && room.isSeated && !shared.isSolved ? [bringIn] : []), goAlone];
    return room.client?.room ? [...items, ...controls.menu()] : items;
  }

  function draw() {
    const { room } = session;
    if (followed && (followed.room !== room || followed.life.signal.aborted)) {
      followed.life.abort();
      [followed, warning] = [null, ""];
    }
    root.classList.toggle("together", !!room);
    root.classList.toggle("watching", !!room && !room.isSeated);
    root.classList.toggle("guest", !!room && !room.client?.isHost);
    root.classList.toggle("big-screen", !!room?.isScreen);
    if (!room) return;
    const { controls } = (followed ??= follow(room));
    const isClosed = room.client?.room === null;
    const latest = isClosed ? CLOSED : controls.warning || room.refusal;
    if (latest !== warning) {
      if (latest || session.notice === warning) session.notice = latest;
      warning = latest;
      page.redraw();
    }
    byId(root, "take-seat").hidden = room.isSeated || room.isScreen || !room.client?.room;
    byId(root, "room-top").hidden = isClosed;
    const waiting = room.client?.isCurrent ? 0 : Object.keys(room.unsent).length;
    setText(byId(root, "unsent"), waiting ? `${counted(waiting, "square")} to send` : "");
    drawSolvers(root, room);
    drawCursors(byId(root, "grid"), room);
    const { seats, host } = room.client?.room ?? {};
    if (!byId(root, "room-dialog", HTMLDialogElement).open) return;
    const shown = [room.code, seats, host, room.isSeated, room.attempt.progress.letters];
    redrawIfChanged(byId(root, "room-menu"), shown, () => menuOf(room, controls));
  }

  page.addViews(draw);
  byId(root, "take-seat").addEventListener("click", () => followed?.controls.offerOfSeat[0].run());

  return {
    /** The room in hand, or else the way to one. */
    openDialog() {
      if (session.room) openDialog(root, "room");
      else openFriends();
      page.redraw();
    },

    /**
     * A room that this browser has been in opens with no connection.
     * @param {Origin} origin
     * @param {AbortSignal} signal
     */
    async find(origin, signal) {
      const { id: code, isScreen = false } = origin;
      const kept = loadProgress(origin);
      if (kept) return new SharedSolve(page, kept, isScreen);
      const { puzzle, elsewhere } = await page.connection.ask(
        { kind: "room.puzzle", code },
        signal,
      );
      if (elsewhere) location.replace(`/${elsewhere}${location.search}`);
      if (!puzzle) return undefined;
      const progress = newProgress(origin, { clues: [], ...puzzle });
      const { cursor, direction } = ownCopy(progress.puzzle);
      return new SharedSolve(page, { ...progress, cursor, direction }, isScreen);
    },

    shareLinks: () => followed?.controls.shareLinks() ?? [],
  };
}
