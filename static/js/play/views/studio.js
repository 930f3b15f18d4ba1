/** The screen that every way of playing shares. It draws a mode's scenes, and gives it the keys. */

import { closeLesson } from "../../shell/lesson/open.js";
import { every } from "../../shell/timers.js";
import { isDialogOpen, openDialog } from "../../shell/ui/dialogs.js";
import {
  byId,
  hasKeyboard,
  make,
  onButton,
  redrawIfChanged,
  setChildCount,
  setText,
} from "../../shell/ui/dom.js";
import { bindMeaning } from "../../shell/ui/meaning.js";
import { holdOff } from "../../shell/ui/safeguards.js";
import { bindAnnouncer } from "./announcer.js";
import { drawBoard, drawScores } from "./board.js";
import { bindClock } from "./clock.js";
import { bindEntry } from "./entry-keys.js";
import { recapCards } from "./recap.js";
import { resultCards } from "./result.js";

/**
 * @import { Studio } from "../studio.js"
 * @import { Action, Scene } from "../types.js"
 */

const TICK_MS = 100;
const LONGEST_TICK_SECONDS = 1; // any longer, and the device was asleep
const GIVING_UP_MS = 1500; // longer than the gap between one tap for a letter and the next

export class StudioView {
  #studio;
  #element;
  #dock;
  #clock;
  #showMeaning;
  #announce;
  #drawEntry;
  #key = "";
  #tickedAt = performance.now();

  /**
   * @param {HTMLElement} root
   * @param {Studio} studio
   */
  constructor(root, studio) {
    const { page } = studio;
    this.root = root;
    this.#studio = studio;
    this.#element = byId(root, "studio");
    this.#dock = byId(root, "play-dock");
    this.#showMeaning = bindMeaning(root, page);
    this.#clock = bindClock(root, studio);
    this.#announce = bindAnnouncer(root, studio.entry);
    this.#drawEntry = bindEntry(root, studio, {
      submit: () => this.#pressMain(),
      backUp: () => this.#sendKey("delete"),
    });
    onButton(this.#element, (button) => this.#press(button));
    page.listen(document, "keydown", (event) => this.#type(event));
    page.listen(document, "visibilitychange", () => this.#tick());
    page.onEnter((signal) => {
      this.#tickedAt = performance.now();
      every(TICK_MS, () => this.#tick(), signal);
    });
  }

  get #isInPlay() {
    return !document.hidden && !isDialogOpen();
  }

  #tick() {
    const now = performance.now();
    const seconds = Math.min((now - this.#tickedAt) / 1000, LONGEST_TICK_SECONDS);
    this.#tickedAt = now;
    this.#clock.draw(this.#studio.tick(this.#isInPlay ? seconds : 0));
  }

  /**
   * @param {string} key
   * @returns whether the mode used it
   */
  #sendKey(key) {
    this.#studio.page.redraw();
    return this.#studio.mode?.onKey?.(key);
  }

  /** @param {HTMLButtonElement} button */
  #press({ id, dataset: { action, key, box, word }, classList }) {
    const [{ mode, attempt }, { root }] = [this.#studio, this];
    if (!mode) return;
    if (action) this.#run(mode.scene().actions[Number(action)]);
    else if (key) this.#sendKey(key);
    else if (box) attempt(() => mode.onBox?.(Number(box)));
    else if (word) this.#showMeaning([word, !classList.contains("risky")]);
    else if (id === "game-menu") {
      byId(root, "menu-items").replaceChildren(...mode.menu());
      openDialog(root, "game");
    }
  }

  /** @param {Action | undefined} action */
  #run(action) {
    const scene = this.#studio.mode?.scene();
    if (action && !action.disabled && scene?.key === this.#key) this.#studio.attempt(action.run);
  }

  #pressMain() {
    if (!this.#dock.getAnimations().length)
      // it isn't being held off
      this.#run(this.#studio.mode?.scene().actions.find(({ main, disabled }) => main && !disabled));
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const { mode } = this.#studio;
    const { key, target } = event;
    const isForUs = !(
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      target instanceof HTMLInputElement
    );
    if (!mode || !this.#isInPlay || !isForUs) return;
    const isPress = key === "Enter" || key === " ";
    if (isPress && target instanceof Element && target.closest("button, a, summary")) return;
    const name = key === "Backspace" ? "delete" : key.toLowerCase();
    const { actions, panels } = mode.scene();
    const shortcut = actions.find((action) => action.shortcut === name);
    if (this.#sendKey(name)) return event.preventDefault();
    if (shortcut) this.#run(shortcut);
    else if (isPress) this.#pressMain();
    else return void (key.length === 1 && this.#fieldFor(panels)?.focus());
    event.preventDefault();
  }

  /** @param {string[]} [panels] */
  #fieldFor(panels = []) {
    const id = panels.includes("word") ? "word" : panels.includes("sum") ? "typed-sum" : "";
    return id ? byId(this.root, id, HTMLInputElement) : null;
  }

  draw() {
    const [{ mode, request, rules }, { root }] = [this.#studio, this];
    root.dataset.view = !mode ? "front" : mode.isScreen ? "screen" : "studio";
    this.#element.hidden = !mode;
    if (!mode) {
      this.#key = "";
      return setText(byId(root, "play-title"), "Play");
    }
    const scene = mode.scene();
    const { title, headline = "", detail = "", panels = [], marked, recap, selection } = scene;
    setText(byId(root, "play-title"), title);
    Object.assign(this.#element.dataset, {
      kind: selection?.kind ?? "",
      panels: [...panels, marked && "marked", recap && "recap"].filter(Boolean).join(" "),
    });
    for (const panel of this.#element.querySelectorAll("[data-panel]")) {
      if (panel instanceof HTMLElement) panel.hidden = !panels.includes(panel.dataset.panel ?? "");
    }
    setText(byId(root, "headline"), headline);
    setText(byId(root, "detail"), detail);
    drawScores(root, scene);
    drawBoard(root, scene, rules);
    mode.draw?.();
    const sumNote = this.#drawEntry(scene);
    redrawIfChanged(
      byId(root, "outcome"),
      [marked, recap, Boolean(marked?.onAllow), marked && scene.key],
      () => (marked ? resultCards(marked, this.#studio.page) : recap ? recapCards(recap) : []),
    );
    this.#drawActions(scene.actions);
    this.#announce(scene, scene.key !== this.#key);
    if (scene.key !== this.#key) this.#changeScene(scene);
    setText(byId(root, "play-problem"), this.#studio.problem || sumNote || request.note(""));
    setText(byId(root, "trouble"), mode.warning ?? "");
    this.#clock.draw(mode.tick(0));
  }

  /** @param {Action[]} actions */
  #drawActions(actions) {
    const row = byId(this.root, "play-actions");
    setChildCount(row, actions.length, (place) =>
      make("button", { type: "button", "data-action": String(place) }),
    );
    row.querySelectorAll("button").forEach((button, at) => {
      const { label, name, main, disabled } = actions[at];
      setText(button, label);
      button.className = ["button", main && "main", label.length === 1 && "sign"]
        .filter(Boolean)
        .join(" ");
      [button.ariaLabel, button.disabled] = [name ?? null, Boolean(disabled)];
    });
  }

  /** @param {Scene} scene */
  #changeScene({ key, panels, actions }) {
    const { root } = this;
    if (this.#key) this.#studio.problem = "";
    if (this.#key) closeLesson(); // in a room, the next round doesn't wait for it
    if (key.includes("buzzed")) this.#clock.sound("buzz");
    this.#key = key;
    byId(root, "middle").scrollTop = 0;
    holdOff(this.#dock);
    [...byId(root, "play-actions").children].forEach((button, at) => {
      for (const earlier of button.getAnimations()) earlier.cancel();
      if (actions[at].givesUp) holdOff(button, GIVING_UP_MS);
    });

    if (!this.#isInPlay || !hasKeyboard() || this.#studio.mode?.isScreen) return;
    const middle = byId(root, "middle");
    (this.#fieldFor(panels) ?? middle).focus({ preventScroll: true });
  }
}
