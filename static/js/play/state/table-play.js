/** Playing the rounds at a table: what to show in each phase, and which moves the buttons make. */

import { capital, messageOf } from "../../shell/format.js";
import { declaration, isAnswering, moveInHand, withDial } from "./auto-submit.js";
import { scoreRows } from "./score-rows.js";
import { distance, nameOf, namesOf } from "../words.js";

/**
 * @import { Entry } from "./entry.js"
 * @import { Action, Game, Move, Rules, Scene, Table, Time } from "../types.js"
 * @typedef {Partial<Scene> & { actions: Action[] }} Part
 */

const COUNT_IN_SECONDS = 3; // before a conundrum

export class TablePlay {
  #table;
  #entry;
  #rules;
  #attempt;
  #redraw;
  #sending = "";
  /** What has been sent without being asked for, so that it goes only once. */
  #sentUnasked = new Set();

  /**
   * @param {Table} table
   * @param {{ entry: Entry, rules: Rules, attempt: (act: () => unknown) => void, page: { redraw: () => void } }} parts
   */
  constructor(table, { entry, rules, attempt, page }) {
    this.#table = table;
    this.#entry = entry;
    this.#rules = rules;
    this.#attempt = attempt;
    this.#redraw = page.redraw;
  }

  /**
   * @param {Game} game
   * @returns {Scene}
   */
  scene(game) {
    const { round, order } = game;
    const part = this.#partFor(game);
    const tieBreaks = "C".repeat(order ? Math.max(round.number - order.length, 0) : 0);
    return {
      key: `${this.#table.turn} ${round.phase} ${part.panels}`,
      title: round.tie_break ? "Tie-break" : `Round ${round.number}`,
      order: order + tieBreaks,
      place: round.number - 1,
      scores: scoreRows(game, this.#table.you),
      selection: round.selection,
      hints: round.hints,
      hasMoreHints: !round.out_of_hints,
      ...part,
    };
  }

  /**
   * The clock. It also hands in what the player would otherwise lose for want of one more tap.
   * @param {Game} game
   * @returns {Time | null}
   */
  tick(game) {
    const { deadline, phase, selection } = game.round;
    if (game.over) return null;
    const left = deadline === null ? Infinity : deadline - this.#table.now();
    if (phase === "marked") {
      if (left <= 0 && left > -1) this.#redraw(); // the host's time is up, so anyone may go on
      return null;
    }
    const { you, yours } = this.#table;
    const limits = { left, farthest: this.#rules.farthest };
    const move = isAnswering(game, you) && moveInHand(game.round, this.#entry, yours, limits);
    const name = JSON.stringify([this.#table.turn, selection, move]);
    if (move && !this.#sentUnasked.has(name)) {
      this.#sentUnasked.add(name);
      this.#attempt(async () => {
        await this.#table.send(move);
        if (move.do === "number" && move.number === selection.target)
          await this.#table.send({ do: "done" });
      });
    }
    if (deadline === null) return null;
    const isCountIn = phase === "picking" && selection.kind === "conundrum";
    const whole =
      phase === "thinking"
        ? game.setup.seconds
        : isCountIn
          ? COUNT_IN_SECONDS
          : this.#rules.seconds[phase];
    return { left, whole, isQuiet: phase === "picking" && !isCountIn };
  }

  /**
   * @param {Game} game
   * @returns {Part}
   */
  #partFor(game) {
    const { phase, selection } = game.round;
    if (phase === "marked") return this.#marked(game);
    if (phase === "picking") return this.#picking(game);
    if (!isAnswering(game, this.#table.you)) return this.#waiting(game);
    this.#entry.turnTo(selection);
    if (selection.kind === "letters") return this.#declaringWord();
    if (selection.kind === "conundrum")
      return phase === "buzzed" ? this.#guessing() : this.#buzzing();
    return phase === "method" ? this.#givingMethod() : this.#declaringNumber(selection.target);
  }

  /** @param {string} panel */
  #withHints(panel) {
    return this.#table.hasHints ? [panel, "hint"] : [panel];
  }

  /**
   * @param {string} label
   * @param {Move} move
   * @param {Partial<Action>} [more]
   * @returns {Action}
   */
  #button(label, move, more) {
    return { label, run: () => this.#table.send(move), ...more };
  }

  /**
   * @param {Game} game
   * @returns {Part}
   */
  #picking({ players, round: { picker, piles, selection, tie_break } }) {
    const { kind, letters } = selection;
    if (kind === "conundrum") {
      const tied = players.filter(({ state }) => state !== "watching" && state !== "left");
      const level = tied.length > 1 ? `${namesOf(tied)} are level. ` : "";
      const detail = tie_break ? `${level}This one decides it.` : "One word uses all nine letters.";
      return { headline: "Fingers on buzzers", detail, actions: [] };
    }
    if (picker !== this.#table.you) {
      return {
        headline: `${nameOf(players, picker)} is picking`,
        detail: `${capital(kind)} round.`,
        actions: [],
      };
    }
    if (kind === "numbers") {
      const actions = [0, 1, 2, 3, 4].map((large) =>
        this.#button(
          String(large),
          { do: "tiles", large },
          { name: `${large} large`, shortcut: String(large) },
        ),
      );
      return { headline: "How many large?", detail: "They are 25, 50, 75 and 100.", actions };
    }
    const call = (/** @type {"vowel" | "consonant"} */ pile) => ({
      label: capital(pile),
      shortcut: pile[0],
      main: true,
      disabled: !piles.includes(pile),
      // A quick thumb gets ahead of the board, and the board itself shows why a call was too many.
      run: () => this.#table.send({ do: "letter", pile }).catch(() => {}),
    });
    const only = piles.length === 1 ? `, and the next must be a ${piles[0]}` : "";
    return {
      headline: "Your pick",
      detail: `${this.#rules.letters - letters.length} to go${only}.`,
      actions: [this.#button("Pick for me", { do: "draw" }), call("vowel"), call("consonant")],
    };
  }

  /** @returns {Part} */
  #declaringWord() {
    const [{ word }, declared] = [this.#entry, this.#table.yours.word];
    const declare = async () => {
      await this.#declare({ do: "word", word }, word.toUpperCase());
      if (this.#entry.word === word) this.#entry.spell("");
      this.#entry.keep();
    };
    const isSettled = Boolean(declared) && !word;
    return {
      headline:
        this.#sending ||
        (declared ? `${declared.toUpperCase()} · ${declared.length}` : "Find a long word"),
      detail: declared ? "Declared. You can still change it." : "Declare it before the time is up.",
      panels: this.#withHints("word"),
      actions: [
        this.#button(
          declared ? "I’m done" : "Pass",
          { do: "done" },
          { main: isSettled, disabled: Boolean(word), givesUp: !declared },
        ),
        {
          label: word ? `Declare ${word.length}` : "Declare",
          run: declare,
          main: !isSettled,
          disabled: !word,
        },
      ],
    };
  }

  /**
   * @param {number} target
   * @returns {Part}
   */
  #declaringNumber(target) {
    const [entry, declared] = [this.#entry, this.#table.yours.number];
    const { farthest } = this.#rules;
    const number = entry.dialled ?? (entry.nearestInHand(declared, farthest) || target);
    const isSettled = number === declared;
    const declare = {
      label: `Declare ${number}`,
      run: () => this.#declare(declaration(entry, number), String(number)),
      main: !isSettled,
      disabled: isSettled,
    };
    const done = { main: isSettled, disabled: Boolean(declared) && !isSettled, givesUp: !declared };
    return {
      headline: this.#sending || (declared ? `Declared ${declared}` : "Get close"),
      detail: declared ? `${capital(distance(declared - target))}.` : "The method can wait.",
      panels: this.#withHints("sum"),
      actions: [
        this.#button(declared ? "I’m done" : "Pass", { do: "done" }, done),
        ...withDial(entry, declare, { number, target, farthest }),
      ],
    };
  }

  /**
   * Send a declaration, and say so until it has been taken.
   * @param {Move} move
   * @param {string} what
   */
  async #declare(move, what) {
    this.#sending = "Sending…";
    try {
      await this.#table.send(move);
    } catch (error) {
      throw new Error(`${what} wasn’t declared. ${messageOf(error)}`, { cause: error });
    } finally {
      this.#sending = "";
    }
  }

  /** @returns {Part} */
  #givingMethod() {
    return {
      headline: `Make ${this.#table.yours.number}`,
      detail: "Show your method.",
      panels: this.#withHints("sum"),
      actions: [this.#button("I’ve gone wrong", { do: "concede" }, { givesUp: true })],
    };
  }

  /** @returns {Part} */
  #buzzing() {
    return {
      headline: "Unscramble it",
      detail: "Buzz when you see it. You get one guess.",
      panels: this.#withHints("buzzer"),
      actions: [
        this.#button("Give up", { do: "done" }),
        this.#button("Buzz", { do: "buzz" }, { main: true }),
      ],
    };
  }

  /** @returns {Part} */
  #guessing() {
    const { word, keys } = this.#entry;
    const answer = this.#button(
      "Answer",
      { do: "word", word },
      { main: true, disabled: word.length < keys.length },
    );
    return {
      headline: "What is it?",
      detail: "Spell it out.",
      panels: this.#withHints("word"),
      actions: [this.#button("Give up", { do: "done" }, { givesUp: true }), answer],
    };
  }

  /**
   * @param {Game} game
   * @returns {Part}
   */
  #waiting({ players, round: { phase, buzzer, selection } }) {
    const { you, yours } = this.#table;
    if (phase === "buzzed") {
      return {
        headline: `${nameOf(players, buzzer)} buzzed!`,
        detail: "They have a few seconds to spell it.",
        actions: [],
      };
    }
    const busy = players.filter(({ state }) => state === "thinking" || state === "declared");
    const detail = `Waiting for ${busy.length > 3 ? `${busy.length} players` : namesOf(busy)}.`;
    if (phase === "method") return { headline: "Methods, please", detail, actions: [] };
    const state = players.find(({ id }) => id === you)?.state;
    if (state === "watching") return { headline: "You sit this one out", detail, actions: [] };
    if (state !== "done") {
      const headline = {
        letters: "Find a long word",
        numbers: "Get close",
        conundrum: "Unscramble it",
      };
      return { headline: headline[selection.kind], detail, actions: [] };
    }
    const declared = yours.word.toUpperCase() || yours.number;
    const out =
      selection.kind === "conundrum" && (declared ? `It isn’t ${declared}` : "You’re out");
    return {
      headline: out || (declared ? `Declared ${declared}` : "You passed"),
      detail,
      actions: [],
    };
  }

  /**
   * @param {Game} game
   * @returns {Part}
   */
  #marked({ players, round: { result, deadline }, then }) {
    const { you, isHost, isShared, mayOverrule } = this.#table;
    const mayGoOn = isHost || this.#table.now() >= (deadline ?? 0);
    const onAllow = (/** @type {number} */ player, /** @type {boolean} */ allowed) =>
      this.#attempt(() => this.#table.send({ do: "allow", player, allowed }));
    const label = then ? `Next: ${then.replace("_", "-")}` : "Final scores";
    return {
      marked: result
        ? { result, players, you, isShared, onAllow: isHost && mayOverrule ? onAllow : undefined }
        : undefined,
      actions: mayGoOn ? [this.#button(label, { do: "next" }, { main: true })] : [],
    };
  }
}
