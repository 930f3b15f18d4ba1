/** The keys that spell a word, and those that work a sum. */

import { byId, make, onButton, setText } from "../../shell/ui/dom.js";

/**
 * @import { AnswerTo } from "../../shell/net/protocol.js"
 * @import { Reply } from "../../shell/net/reply.js"
 * @import { Studio } from "../studio.js"
 * @import { Scene, Selection } from "../types.js"
 */

/**
 * @param {HTMLElement} root
 * @param {Studio} studio
 * @param {object} parts
 * @param {() => void} parts.submit presses the main button
 * @param {() => void} parts.backUp Delete, when there is nothing here to delete
 * @returns {(scene: Scene) => string} draws them, and says what a typed sum is held up by
 */
export function bindEntry(root, { entry, page, rules, attempt, complain }, { submit, backUp }) {
  const word = byId(root, "word", HTMLInputElement);
  const typed = byId(root, "typed-sum", HTMLInputElement);
  const letterKeys = [...byId(root, "letter-keys").querySelectorAll("button")].slice(0, -1);
  const numberKeys = [...byId(root, "number-keys").querySelectorAll("button")];
  const signKeys = byId(root, "sign-keys");
  /** @type {Scene["selection"]} */
  let selection;

  /** @type {Reply<AnswerTo<"numbers.check">>} */
  const sum = page.reply(() => [selection, typed.value, entry.working.lines]);

  /** @param {() => unknown} change */
  const edit = (change) =>
    attempt(() => {
      try {
        change();
      } finally {
        entry.keep();
      }
    });

  /**
   * A typed sum carries on from the working, or else starts afresh.
   * @param {string} text
   * @param {Selection} selection
   * @param {AbortSignal} signal
   */
  async function checkSum(text, { tiles, target }, signal) {
    const check = (/** @type {string[]} */ lines) =>
      page.connection.ask(
        { kind: "numbers.check", tiles, target, method: lines.join("\n") },
        signal,
      );
    const carriedOn = await check([...entry.working.lines, text]);
    const verdict = carriedOn.problem ? await check([text]) : carriedOn;
    if (verdict.problem) throw new Error(carriedOn.problem ?? "");
    return verdict;
  }

  /** Typing adds steps to the same working that tapping does. A number alone is a declaration. */
  function addTypedSum() {
    // Enough is kept to be told that it is too long.
    const [text, board] = [typed.value.trim().slice(0, rules.longestMethod + 1), selection];
    if (!text || !board) return submit();
    if (/^\d+$/.test(text)) {
      [entry.dialled, typed.value] = [Number(text), ""];
      return submit();
    }
    void sum.ask(
      (signal) => checkSum(text, board, signal),
      ({ steps, value, hint }) => {
        entry.working.adopt(steps);
        [entry.dialled, typed.value] = [null, ""];
        entry.keep();
        complain(hint ? `That makes ${value}. ${hint}` : "");
      },
    );
  }

  typed.addEventListener("input", page.redraw);
  word.addEventListener("input", () =>
    edit(() => {
      const problem = entry.spell(word.value);
      if (word.value.toLowerCase() !== entry.word) word.value = entry.word;
      if (problem) throw new Error(problem);
    }),
  );
  word.addEventListener("keydown", ({ key }) => key === "Enter" && submit());
  for (const field of [word, typed]) {
    field.addEventListener("keydown", ({ key }) => key === "Backspace" && !field.value && backUp());
  }
  typed.addEventListener("keydown", ({ key }) => key === "Enter" && edit(addTypedSum));
  byId(root, "shuffle").addEventListener("click", () => edit(() => entry.shuffle()));
  byId(root, "clear-word").addEventListener("click", () => edit(() => entry.spell("")));
  onButton(byId(root, "letter-keys"), (key) => {
    const place = letterKeys.indexOf(key);
    if (place < 0 && !entry.word) return; // the studio passes it on
    edit(() => {
      if (place < 0) entry.spelled.pop();
      else if (entry.spelled.includes(place)) entry.spelled.splice(entry.spelled.indexOf(place), 1);
      else entry.spelled.push(place);
    });
  });
  // The board's own tiles look as if they could be tapped, so they can.
  byId(root, "board-rack").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLSpanElement) || word.closest("[hidden]")) return;
    edit(() => entry.spell(entry.word + target.textContent));
  });
  onButton(byId(root, "number-keys"), (key) =>
    edit(() => {
      entry.working.tapNumber(numberKeys.indexOf(key));
      entry.dialled = null;
    }),
  );
  onButton(signKeys, ({ dataset: { sign } }) =>
    edit(() => (sign ? entry.working.tapSign(sign) : entry.working.undo())),
  );

  function drawWord() {
    if (word.value.toLowerCase() !== entry.word) word.value = entry.word;
    letterKeys.forEach((key, place) => {
      setText(key, entry.keys[place]?.toUpperCase() ?? "");
      key.ariaPressed = String(entry.spelled.includes(place));
    });
  }

  function drawSum() {
    const { working } = entry;
    numberKeys.forEach((key, place) => {
      const number = String(working.places[place] ?? "");
      setText(key, number);
      key.disabled = !number;
      key.ariaLabel = number ? null : "Used";
      key.ariaPressed = String(place === working.chosen);
      key.style.setProperty("--figures", String(Math.max(number.length, 3)));
    });
    for (const key of signKeys.querySelectorAll("button")) {
      if (key.dataset.sign) key.ariaPressed = String(key.dataset.sign === working.sign);
    }
    drawLines(byId(root, "steps"), [...working.lines, working.pending].filter(Boolean));
  }

  return (scene) => {
    if (scene.selection?.target !== selection?.target) typed.value = "";
    selection = scene.selection;
    if (scene.panels?.includes("word")) drawWord();
    if (scene.panels?.includes("sum")) drawSum();
    drawLines(byId(root, "hints"), scene.hints ?? []);
    byId(root, "hint", HTMLButtonElement).disabled = !scene.hasMoreHints;
    return sum.note("");
  };
}

/**
 * @param {HTMLElement} list
 * @param {string[]} lines
 */
function drawLines(list, lines) {
  if (list.textContent === lines.join("")) return;
  list.replaceChildren(...lines.map((line) => make("li", {}, line)));
  list.lastElementChild?.scrollIntoView({ block: "nearest" });
}
