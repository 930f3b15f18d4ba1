/** The way into a race, and its part of the page. All of this folder comes by `import()`. */

import { bindFriends, readCode } from "../../rooms/friends-dialog.js";
import { drawLobby } from "../../rooms/lobby-view.js";
import { roomSeats } from "../../shell/store/collections.js";
import { after } from "../../shell/timers.js";
import { closeDialogs, openDialog } from "../../shell/ui/dialogs.js";
import { byId, onButton, setText } from "../../shell/ui/dom.js";
import { confirmedItem, menuItem, menuNote } from "../../shell/ui/menu-items.js";
import { holdOff } from "../../shell/ui/safeguards.js";
import { describeSize, sizeOf } from "../rules/levels.js";
import { levelTitle } from "./commentary.js";
import { Race } from "./race.js";
import { drawStandings } from "./standings.js";

/**
 * @import { BoardView } from "../board/board-view.js"
 * @import { Table } from "../state/table.js"
 */

export async function loadRaces() {
  await roomSeats.load();
  return Races;
}

export class Races {
  #root;
  #table;
  #view;
  #openFriends;
  /** The race and phase that were drawn last. */
  #drawn = "";
  #stopTimer = () => {};

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   * @param {BoardView} view
   */
  constructor(root, table, view) {
    this.#root = root;
    this.#table = table;
    this.#view = view;
    this.#openFriends = bindFriends(root, table.page, (code, { isScreen = false, name }) => {
      const race = this.enter(code, isScreen);
      if (name) void race.attempt(() => race.controls.join(name));
    });
    onButton(byId(root, "racers"), ({ value }) => {
      const racer = this.#race?.client.game?.racers[Number(value)];
      if (racer) this.#race?.replay(racer);
    });
    onButton(byId(root, "race-levels"), ({ value: level }) => {
      const race = this.#race;
      closeDialogs();
      holdOff(root); // or a double tap would start the race
      void race?.attempt(() => race.client.send({ do: "choose", setup: { level } }));
    });
    // A room is let go while the page is away.
    table.page.onEnter(() => {
      const client = this.#race?.client;
      if (client) this.enter(client.code, client.isScreen);
    });
  }

  invite() {
    this.#table.begin(null);
    this.#openFriends();
  }

  /**
   * @param {string} code
   * @param {boolean} isScreen
   */
  enter(code, isScreen) {
    const table = this.#table;
    const dialogs = { openMenu: () => this.#openMenu(), chooseLevel: () => this.#chooseLevel() };
    closeDialogs();
    table.room?.close();
    const race = (table.room = new Race(this.#root, table, dialogs, readCode(code), isScreen));
    table.begin(null);
    return race;
  }

  draw() {
    const [root, race, { page, activity }] = [this.#root, this.#race, this.#table];
    const phase = !race ? "" : activity === race ? race.phase : "replay";
    root.classList.toggle("in-room", !!race);
    root.classList.toggle("big-screen", !!race?.client.isScreen && phase !== "replay");
    root.dataset.race = phase;
    byId(root, "race").hidden = ["", "replay", "missing"].includes(phase);
    byId(root, "race-lobby").hidden = phase !== "lobby";
    const second = race && phase === "countdown" ? Math.ceil(-race.ms / 1000) : "";
    setText(byId(root, "countdown"), `${second}`);
    const drawn = `${race?.client.turn} ${phase}`;
    if (race && drawn !== this.#drawn) this.#turnTo(race, phase);
    this.#drawn = drawn;
    this.#stopTimer();
    if (!race) return;
    const { room, you } = race.client;
    if (room && phase === "lobby") drawLobby(root, room, you, page.rules.room, this.#levelOf(race));
    drawStandings(byId(root, "racers"), race);
    if (!race.client.game) return;
    this.#stopTimer = after(1000 - (((race.ms % 1000) + 1000) % 1000), page.redraw, page.signal);
  }

  get #race() {
    const { room } = this.#table;
    return room instanceof Race ? room : null;
  }

  /**
   * @param {Race} race
   * @param {string} phase
   */
  #turnTo({ played, board, client }, phase) {
    const { scroller, viewport } = this.#view;
    // The board has gone from under a racer's finger, or a replay from under a watcher's.
    if (phase === "watching" || phase === "over") holdOff(this.#root);
    if (phase !== "countdown" && phase !== "running") return;
    if (phase === "countdown") closeDialogs();
    scroller.focus({ preventScroll: true });
    if (played?.clicks || !client.game) return;
    const { start } = client.game;
    this.#table.cursor = start;
    viewport.fit(board);
    viewport.reveal([start, ...(played?.opened ?? [])], "instant");
  }

  /** @param {Race} race */
  #levelOf({ level, client }) {
    const name = client.game?.level ?? client.room?.setup.level ?? "";
    return `${levelTitle(name, this.#table.rules)} · ${describeSize(sizeOf(level))}`;
  }

  #chooseLevel() {
    const chosen = this.#race?.client.room?.setup.level;
    for (const button of byId(this.#root, "race-levels").querySelectorAll("button")) {
      button.ariaCurrent = String(button.value === chosen);
    }
    openDialog(this.#root, "race-level");
  }

  #openMenu() {
    const [root, table, race] = [this.#root, this.#table, this.#race];
    if (!race?.client.room) return;
    const { client, phase } = race;
    /** @type {(label: string, detail: string, move: "retire" | "endrace") => HTMLElement} */
    const ending = (label, detail, move) =>
      confirmedItem(label, detail, () => race.attempt(() => client.send({ do: move })));
    const endings = [
      phase === "running" && ending("Give up", "You keep your seat for the next race.", "retire"),
      client.isHost &&
        client.game?.ends_at &&
        ending("End the race here", "The places stand as they are.", "endrace"),
    ].filter((item) => item instanceof HTMLElement);
    const others = race.controls.menu(
      menuItem("Settings", () => openDialog(root, "settings")),
      menuItem("Back to my own game", () => table.play(table.inHand), "keeping your seat"),
    );
    const note = menuNote(`Room ${client.code} · ${this.#levelOf(race)}`);
    byId(root, "race-menu").replaceChildren(note, ...endings, ...others);
    openDialog(root, "race");
  }
}
