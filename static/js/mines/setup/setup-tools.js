/** The controls for setting up a position: its palette, its dialog, and pasting. */

import { figure, messageOf } from "../../shell/format.js";
import { isDialogOpen, openDialog } from "../../shell/ui/dialogs.js";
import { byId, make, onButton, setText } from "../../shell/ui/dom.js";
import { offerUndo, withdrawUndo } from "../../shell/ui/safeguards.js";
import { nameOf } from "../board/spoken.js";
import { Sprites } from "../board/sprites.js";
import { backToBoard } from "../panel/dialogs.js";
import { COVERED, FLAG, rowsOf, writeRows } from "../rules/grid.js";
import { customLevel, sizeOf } from "../rules/levels.js";
import { Setup } from "./setup.js";

/** @import { Table } from "../state/table.js" */

const BRUSHES = [COVERED, FLAG, 0, 1, 2, 3, 4, 5, 6, 7, 8];
const FIELDS = /** @type {const} */ (["width", "height", "total"]);
const PIXELS = 96;

/** @param {Table} table */
export function setUp(table) {
  const setup = new Setup(table);
  const palette = paletteFor(setup);
  const editing = bindEditing(table, setup);
  const draw = () => [palette, editing].forEach((each) => each.draw());
  table.begin(Object.assign(setup, { tools: { element: palette.element, draw } }));
  table.flagMode = false; // the game's own switch comes back with the game
}

/** @param {Setup} setup */
function paletteFor(setup) {
  const buttons = BRUSHES.map((shown) =>
    make("button", { type: "button", value: `${shown}`, "aria-label": nameOf(shown) }),
  );
  const attributes = { class: "palette", role: "group", "aria-label": "A tap will put" };
  const element = make("div", attributes, ...buttons);
  onButton(element, (button) => setup.choose(Number(button.value)));
  /** @type {string | undefined | null} */
  let theme = null;

  function draw() {
    buttons.forEach((button, n) => (button.ariaPressed = String(BRUSHES[n] === setup.brush)));
    if (theme === document.documentElement.dataset.theme) return;
    theme = document.documentElement.dataset.theme;
    const sprites = new Sprites(element, PIXELS);
    buttons.forEach((button, n) => button.replaceChildren(sprites.get("plain", BRUSHES[n])));
  }
  return { element, draw };
}

/**
 * Clear, the dialog and pasting, each of which replaces the whole position and can be undone.
 * @param {Table} table
 * @param {Setup} setup
 */
function bindEditing(table, setup) {
  const { page, rules } = table;
  const { signal } = setup.life;
  const dialog = byId(document, "position-dialog", HTMLDialogElement);
  const root = /** @type {HTMLElement} */ (dialog.closest(".mines"));
  const fields = FIELDS.map((name) => byId(dialog, `position-${name}`, HTMLInputElement));
  const text = byId(dialog, "position-text", HTMLTextAreaElement);
  const reading = page.reply(() => dialog.open);
  let problem = "";
  /** @type {Setup["board"] | null} the one that Undo would replace */
  let undoable = null;

  /**
   * @param {string} done
   * @param {() => void} change
   */
  function replace(done, change) {
    const [rows, { total }] = [rowsOf(setup.board), setup.board];
    change();
    if (dialog.open) backToBoard(root);
    if (!/[^?]/.test(rows.join(""))) return;
    undoable = setup.board;
    offerUndo(done, () => setup.replace(rows, total), signal);
  }

  function open() {
    FIELDS.forEach((name, n) => (fields[n].value = String(setup.board[name])));
    text.value = [sizeOf(setup.board), ...rowsOf(setup.board)].join("\n");
    problem = "";
    reading.drop();
    openDialog(root, "position");
  }

  function readText() {
    const isTooLong = text.value.length > rules.longestPosition;
    problem = isTooLong
      ? `A position can have at most ${figure(rules.longestPosition)} characters.`
      : "";
    if (isTooLong) return;
    void reading.ask(
      (ended) => page.connection.ask({ kind: "mines.position", text: text.value }, ended),
      (pasted) => replace("The position was replaced.", () => setup.paste(pasted)),
    );
  }

  function readSize() {
    const [width, height, total] = fields.map((field) => field.value);
    try {
      const level = customLevel(width, height, total, rules);
      replace("The position was changed.", () => setup.resize(level));
    } catch (error) {
      problem = messageOf(error);
    }
  }

  for (const [id, read] of Object.entries({ size: readSize, paste: readText })) {
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      read();
      page.redraw();
    };
    byId(dialog, `position-${id}`).addEventListener("submit", submit, { signal });
  }
  // What is pasted takes the place of the rows on show. The dialog keeps it if it is refused.
  text.addEventListener("focus", () => text.select(), { signal });
  /** @param {ClipboardEvent} event */
  function paste(event) {
    if (isDialogOpen() || page.signal.aborted) return;
    event.preventDefault();
    open();
    text.value = event.clipboardData?.getData("text/plain") ?? "";
    readText();
    page.redraw();
  }
  document.addEventListener("paste", paste, { signal });

  const blank = () =>
    setup.replace(
      writeRows(setup.board, () => "?"),
      setup.board.total,
    );
  setup.buttons = [
    { label: "Clear", act: () => replace("The position was cleared.", blank) },
    { label: "Size or paste", act: open, key: "s" },
  ];
  return {
    draw() {
      setText(byId(dialog, "position-problem"), problem || reading.note(""));
      if (!undoable || undoable === setup.board) return;
      undoable = null;
      withdrawUndo();
    },
  };
}
