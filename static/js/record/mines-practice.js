/** Practice at Mines: a position from a real game, and one tap to answer it. */

import { PATTERNS } from "../mines/rules/patterns.js";
import { mountPractice } from "../mines/tutor/practice.js";
import { today } from "../shell/days.js";
import { quote } from "../shell/format.js";
import { newToken } from "../shell/store/identity.js";
import { chooseTopic, practiceOn } from "../shell/store/practice.js";
import { logResult } from "../shell/store/results.js";
import { byId, setText } from "../shell/ui/dom.js";
import { holdOff } from "../shell/ui/safeguards.js";
import { practiceLink } from "../shell/ui/topics.js";

/** @import { Page } from "../shell/page.js" */

const NAMES = /** @type {(keyof PATTERNS)[]} */ (Object.keys(PATTERNS));
const SYLLABUS = NAMES.map((technique) => ({ technique, key: "" }));
const SEEDS = 2 ** 31;

export class MinesPractice {
  #root;
  #page;
  /** The pattern that the address names, or "" to have one chosen each time. */
  #asked = "";
  #isAnswered = false;
  #stop = () => {};

  /**
   * @param {HTMLElement} root
   * @param {Page} page
   */
  constructor(root, page) {
    this.#root = root;
    this.#page = page;
    page.addViews(() => this.#draw());
    page.onEnter(() => this.#isAnswered && this.start(this.#asked));
    byId(root, "another").addEventListener("click", () => this.start(this.#asked));
    byId(root, "next-due").addEventListener("click", () => {
      const [next] = practiceOn(today()).due;
      if (next?.game === "mines" && next.technique === this.#asked) this.start(this.#asked);
      else if (next) page.go(practiceLink(next));
    });
  }

  /** @param {string} asked */
  start(asked) {
    const [root, page] = [this.#root, this.#page];
    this.stop();
    [this.#asked, this.#isAnswered] = [asked, false];
    const wanted = asked || chooseTopic("mines", SYLLABUS, today())?.technique;
    const pattern = NAMES.find((name) => name === wanted);
    const problem = `There is no Mines pattern called ${quote(asked)}. Try ${NAMES.join(", ")}.`;
    setText(byId(root, "practice-problem"), pattern ? "" : problem);
    setText(byId(root, "pattern-title"), pattern ? PATTERNS[pattern] : "");
    page.redraw();
    if (!pattern) return;
    const seed = Math.floor(Math.random() * SEEDS);
    const onAnswer = (/** @type {boolean} */ won) => {
      const patterns = { [pattern]: { got: Number(won), missed: Number(!won) } };
      const outcome = { mode: "practice", won, patterns };
      logResult(`practice.${newToken()}`, { game: "mines", outcome });
      this.#isAnswered = true;
      holdOff(byId(root, "practice-actions"));
      page.redraw();
    };
    this.#stop = mountPractice(byId(root, "position"), page, { pattern, seed, onAnswer });
  }

  stop() {
    this.#stop();
    this.#stop = () => {};
    this.#isAnswered = false;
    byId(this.#root, "position").replaceChildren();
  }

  #draw() {
    byId(this.#root, "practice-actions").hidden = !this.#isAnswered;
    if (!this.#isAnswered) return;
    const { due } = practiceOn(today());
    byId(this.#root, "next-due").hidden = !due.length;
    setText(byId(this.#root, "next-due"), `Go on (${due.length} left)`);
    byId(this.#root, "another").classList.toggle("main", !due.length);
  }
}
