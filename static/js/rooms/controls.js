/** What anyone can do in any room: join, leave, invite, and as host start and remove. */

import { counted, messageOf } from "../shell/format.js";
import { forgetsAtRestart } from "../shell/net/site.js";
import { lastName, rememberName } from "../shell/store/identity.js";
import { closeDialogs, openDialog } from "../shell/ui/dialogs.js";
import { byId } from "../shell/ui/dom.js";
import { confirmedItem, menuItem } from "../shell/ui/menu-items.js";
import { drawInvitation } from "./lobby-view.js";

/**
 * @import { Page } from "../shell/page.js"
 * @import { RoomClient } from "./client.js"
 */

/**
 * @typedef {object} Action a button, which a page draws in its own way
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [main] Enter presses it
 * @property {boolean} [disabled]
 */

/**
 * What the controls need from a game's page.
 * @typedef {object} Owner
 * @property {HTMLElement} root with the lobby and dialogs of templates/rooms/
 * @property {Page} page
 * @property {(act: () => unknown) => void} attempt does it, and says why if it can't
 * @property {() => void} share
 * @property {() => void} goHome
 * @property {string} [loss] what giving up a seat costs, if it is not a score
 */

export class RoomControls {
  #client;
  #owner;
  #address;
  #hasOfferedSeat;
  #hadSeat = false;

  /**
   * @param {RoomClient<any, any, any, any>} client
   * @param {Owner} owner
   * @param {AbortSignal} signal
   */
  constructor(client, owner, signal) {
    const { root, page } = owner;
    this.#client = client;
    this.#owner = owner;
    this.#address = `/${root.dataset.game}?room=${encodeURIComponent(client.code)}`;
    this.#hasOfferedSeat = client.isScreen;
    client.addEventListener("news", () => {
      this.#hadSeat ||= client.you !== null;
      if (client.room && client.you === null && !this.#hasOfferedSeat) this.#askName();
      this.#hasOfferedSeat ||= Boolean(client.room);
    });
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.join(byId(root, "join-name", HTMLInputElement).value).then(
        closeDialogs,
        (error) => (byId(root, "join-problem").textContent = messageOf(error)),
      );
    };
    byId(root, "join-form").addEventListener("submit", submit, { signal });
    void drawInvitation(root, page.connection, client.code, this.#address, signal);
  }

  /** What is wrong, until it is mended. */
  get warning() {
    const { room, you, trouble } = this.#client;
    const isRemoved = this.#hadSeat && you === null;
    return room ? trouble || (isRemoved ? "The host has removed you." : "") : "";
  }

  /** What to show in place of a room that hasn't been found. */
  get missing() {
    const { room, code, trouble } = this.#client;
    const detail = trouble || this.#owner.page.delay;
    if (room === undefined) return { headline: "Finding the room…", detail, actions: [] };
    const restart = forgetsAtRestart() ? ", or when the site restarts" : "";
    const days = counted(this.#owner.page.rules.room.lastsDays, "day");
    const closing = `A room closes ${days} after its last use${restart}.`;
    return {
      headline: "No such room",
      detail: trouble || `There is no room ${code}. Check the link. ${closing}`,
      actions: [{ label: "Go back", run: this.#owner.goHome, main: true }],
    };
  }

  /** @returns {Action[]} */
  get offerOfSeat() {
    const join = { label: "Join in", run: () => this.#askName(), main: true };
    return this.#client.isScreen ? [] : [join];
  }

  /** @returns {Action} */
  get waitingForHost() {
    const { room } = this.#client;
    const name = room?.seats.find(({ id }) => id === room.host)?.name;
    return { label: `Waiting for ${name}`, run() {}, disabled: true };
  }

  /** @param {string} name */
  async join(name) {
    this.#hasOfferedSeat = true;
    await this.#client.send({ do: "join", name });
    rememberName(name.trim());
  }

  /**
   * @param {() => void} chooseSetup
   * @returns {Action[]}
   */
  betweenGames(chooseSetup) {
    const { room, game, you, isHost } = this.#client;
    if (!room || you === null) return this.offerOfSeat;
    const share = { label: game ? "Share" : "Invite", run: this.#owner.share };
    if (!isHost) return [share, this.waitingForHost];
    const isEnough = room.seats.length >= this.#owner.page.rules.room.fewestPlayers;
    const run = () => this.#client.send({ do: "start" });
    return [
      { ...share, main: !isEnough },
      { label: "Options", run: chooseSetup },
      { label: game ? "Rematch" : "Start the game", run, main: isEnough, disabled: !isEnough },
    ];
  }

  /** @param {...Node} gameItems the game's own rows */
  menu(...gameItems) {
    const { room, you, isHost, isScreen } = this.#client;
    const { attempt, share, loss } = this.#owner;
    const others = room && isHost ? room.seats.filter(({ id }) => id !== you) : [];
    const removals = others.map(({ id, name, here }) =>
      confirmedItem(
        `Remove ${name}${here ? "" : " (away)"}`,
        loss ?? "They lose their seat and score.",
        () => attempt(() => this.#client.send({ do: "remove", player: id })),
      ),
    );
    const leave = confirmedItem("Leave the room", loss ?? "You lose your seat and score.", () =>
      attempt(() => this.#leave()),
    );
    return [
      menuItem("Invite someone…", share),
      isScreen
        ? menuItem("Full screen", () => document.documentElement.requestFullscreen?.())
        : menuItem("Big screen", () => open(`${this.#address}&screen`), "in a new tab"),
      ...removals,
      ...gameItems,
      ...(you === null ? [] : [leave]),
    ];
  }

  shareLinks() {
    const [address, { code }] = [this.#address, this.#client];
    return [
      { title: "Join or watch", note: `Or enter ${code} under With friends.`, address },
      { title: "Big screen", note: "For a TV or laptop.", address: `${address}&screen` },
    ];
  }

  #askName() {
    const { root } = this.#owner;
    byId(root, "join-name", HTMLInputElement).value ||= lastName();
    byId(root, "join-problem").textContent = "";
    openDialog(root, "join");
  }

  async #leave() {
    await this.#client.send({ do: "leave" });
    this.#hadSeat = false;
    this.#owner.goHome();
  }
}
