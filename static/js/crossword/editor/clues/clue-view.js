/** The Clues tab: the current clue to write, with meanings as prompts, and all the others. */

import { byId, make, redrawIfChanged, setText } from "../../../shell/ui/dom.js";
import { bindClueButtons, clueButton, underlined } from "../../grid/clue-list.js";
import {
  answersOf,
  enumerationOf,
  link,
  printedClue,
  spellingOf,
  usualEnumeration,
  writeClue,
} from "../../model/clues.js";
import { DIRECTIONS, nameOf } from "../../model/grid.js";
import { themeLights } from "../../model/theme.js";
import { bindFold } from "../fold.js";

/**
 * @import { Reply } from "../../../shell/net/reply.js"
 * @import { Definition } from "../../../shell/net/protocol.js"
 * @import { Answer } from "../../model/clues.js"
 * @import { Clue } from "../../model/puzzle.js"
 * @import { Workspace } from "../workspace.js"
 */

const MEANINGS_SHOWN = 4;

/**
 * Only if it differs, or the caret would jump.
 * @param {HTMLTextAreaElement} field
 */
function setValue(field, value = "") {
  if (field.value !== value) field.value = value;
}

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @returns {() => void} draws it
 */
export function bindClueView(root, workspace) {
  const { page, editor } = workspace;
  const text = byId(root, "clue-text", HTMLTextAreaElement);
  const explanation = byId(root, "explanation", HTMLTextAreaElement);
  const enumeration = byId(root, "enumeration", HTMLInputElement);
  const linker = byId(root, "link-clue", HTMLSelectElement);
  const [list, meanings] = [byId(root, "clue-list"), byId(root, "clue-meanings")];
  let word = "";
  /** @type {Reply<Definition>} */
  const lookUp = page.reply(() => word);

  const answers = () => answersOf(editor.puzzle, editor.lights);
  const current = () => editor.light && answers().get(editor.light);

  /** @param {Partial<Clue>} fields */
  function write(fields) {
    const answer = current();
    const field = `${Object.keys(fields)} ${answer?.clue.lights}`;
    if (answer) editor.edit((puzzle) => writeClue(puzzle, answer.clue, fields), field);
  }

  const drawDefinition = bindFold(root, page, "annotation", async () =>
    (await import("./definition-view.js")).bindDefinitionView(root, write),
  );
  const drawWordplay = bindFold(root, page, "wordplay", async () =>
    (await import("./wordplay-view.js")).bindWordplayView(root, page, write),
  );

  function drawMeanings() {
    if (lookUp.status === "idle" && /^[A-Z -]+$/.test(word)) {
      void lookUp.ask((signal) => page.connection.ask({ kind: "words.meaning", word }, signal));
    }
    const found = lookUp.answer?.meanings.slice(0, MEANINGS_SHOWN) ?? [];
    redrawIfChanged(meanings, found, () =>
      found.map(({ root, part, gloss }) => {
        const label = root === word.toLowerCase() ? part : `${root}, ${part}`;
        return make("li", {}, make("i", {}, label), ` ${gloss}`);
      }),
    );
  }

  /** @param {Answer} answer */
  function drawCurrent(answer) {
    word = spellingOf(editor.draft, answer);
    setText(byId(root, "clue-name"), answer.lights.map(nameOf).join(", "));
    setText(byId(root, "clue-answer"), word.replaceAll(".", "·"));
    setValue(text, answer.clue.text);
    setValue(explanation, answer.clue.explanation);
    if (document.activeElement !== enumeration) enumeration.value = answer.clue.enumeration ?? "";
    enumeration.placeholder = `(${usualEnumeration(editor.draft, answer)})`;
    enumeration.hidden = !editor.settings.enumerations;
    byId(root, "unlink-clue").hidden = answer.lights.length < 2;
    drawMeanings();
    drawDefinition(answer.clue);
    drawWordplay(word, answer.clue);
  }

  function drawList() {
    const all = [...answers()];
    const rows = all.map(([light, answer]) => ({
      ...printedClue(answer, light, enumerationOf(editor.draft, answer)),
      light,
      clue: light === answer.lights[0] ? answer.clue : null,
      isBlank: !answer.clue.text,
      answer: spellingOf(editor.draft, answer).replaceAll(".", "·"),
    }));
    redrawIfChanged(list, rows, () =>
      DIRECTIONS.flatMap((direction) => [
        make("h3", {}, direction),
        ...rows
          .filter(({ light }) => light.direction === direction)
          .map(({ light, label, text, clue, isBlank, answer }) =>
            clueButton(
              light,
              label,
              ...(isBlank ? [make("i", {}, answer), " "] : []),
              ...underlined(text, clue),
            ),
          ),
      ]),
    );
    redrawIfChanged(linker, editor.lights, () => [
      make("option", { value: "" }, "Link to…"),
      ...editor.lights.map((light) => make("option", { value: `${light.id}` }, nameOf(light))),
    ]);
    const themed = themeLights(editor.draft).map(({ id }) => `${id}`);
    for (const button of list.querySelectorAll("button")) {
      button.classList.toggle("theme", themed.includes(button.value));
      button.ariaCurrent = button.value === `${editor.light?.id}` ? "true" : null;
    }
  }

  text.addEventListener("input", () => write({ text: text.value }));
  explanation.addEventListener("input", () => write({ explanation: explanation.value }));
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    editor.nextLight(event.shiftKey ? -1 : 1);
    page.draw(); // at once, or a quick typist's next letter would join the last clue
  });
  enumeration.addEventListener("input", () =>
    write({
      enumeration: enumeration.value
        .replace(/[()]/g, "")
        .trim()
        .replace(/(\d)[ ,]+(?=\d)/g, "$1,"),
    }),
  );
  linker.addEventListener("change", () => {
    const [all, light] = [answers(), editor.lightNamed(linker.value)];
    const [first, next] = [editor.light, light].map((each) => each && all.get(each));
    if (first && next && first !== next) editor.edit((puzzle) => link(puzzle, first, next));
    linker.value = "";
  });
  byId(root, "unlink-clue").addEventListener("click", () =>
    write({ lights: current()?.clue.lights.slice(0, 1), enumeration: "" }),
  );
  bindClueButtons(
    list,
    () => editor,
    () => {
      page.draw();
      text.focus();
    },
  );

  return () => {
    if (workspace.tab !== "clues") return;
    const answer = current();
    for (const id of ["clue-form", "clue-help"]) byId(root, id).hidden = !answer;
    if (answer) drawCurrent(answer);
    drawList();
  };
}
