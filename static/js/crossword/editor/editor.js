/** The draft in hand, the cursor, and every change to the grid. It knows no DOM. */

import { actOn } from "./actions.js";
import { noteAnswers } from "../model/clues.js";
import { GridCursor } from "../model/cursor.js";
import { loadDraft, saveDraft } from "../model/drafts.js";
import {
  barAt,
  blockKindOf,
  cellAt,
  findLights,
  gridText,
  imagesOf,
  isOpen,
  patternOf,
  resized,
  solutionsOf,
  STEPS,
} from "../model/grid.js";
import { Corrections, hasBreaks } from "./phrases.js";

/**
 * @import { Draft, Settings } from "../model/drafts.js"
 * @import { Puzzle } from "../model/puzzle.js"
 * @import { Cell, Direction, Square } from "../model/grid.js"
 */

const UNDOS_KEPT = 200;
/** @type {Cell} */
const ERASED = { text: "", given: false };

export class Editor extends GridCursor {
  /** @type {Set<string>} squares, as text, that AutoFill is to keep to */
  selection = new Set();

  #onChange;
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  #lastEdit = "";
  #corrections = new Corrections();
  #typed = ""; // since the cursor was last put somewhere, with its word breaks
  #isPastEnd = false; // the last square of the light has just been typed

  /**
   * @param {Draft} draft
   * @param {() => void} onChange
   */
  constructor(draft, onChange) {
    super();
    this.draft = draft;
    this.#onChange = onChange;
    this.#settle();
  }

  get puzzle() {
    return this.draft.puzzle;
  }

  get settings() {
    return this.draft.settings;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Draft} draft */
  open(draft) {
    [this.draft, this.#past, this.#future, this.#lastEdit] = [draft, [], [], ""];
    this.#corrections = new Corrections();
    this.#settle();
    this.moveTo(this.lights[0]?.squares[0] ?? [0, 0], this.lights[0]?.direction);
  }

  /** Take up what another tab has saved. Undo would throw that away, so it starts afresh. */
  catchUp() {
    const latest = loadDraft(this.draft.id);
    if (!latest || latest.savedAt === this.draft.savedAt) return;
    const isSame = JSON.stringify(latest.puzzle) === JSON.stringify(this.puzzle);
    if (!isSame) [this.#past, this.#future, this.#lastEdit, this.#typed] = [[], [], "", ""];
    Object.assign(this.draft, latest, { publication: latest.publication });
    this.#settle();
    this.#onChange();
  }

  /**
   * Change the puzzle, as one step to undo.
   * @param {(puzzle: Puzzle) => void} change
   * @param {string} field changes to the same field, one after another, are undone together
   */
  edit(change, field = "") {
    noteAnswers(this.puzzle, this.lights);
    const [before, phrases] = [this.puzzle, this.draft.phrases].map((each) => JSON.stringify(each));
    change(this.puzzle);
    if (JSON.stringify(this.puzzle) === before) {
      return JSON.stringify(this.draft.phrases) === phrases ? this.#onChange() : this.save();
    }
    if (!field || field !== this.#lastEdit) this.#past = [...this.#past.slice(-UNDOS_KEPT), before];
    [this.#future, this.#lastEdit] = [[], field];
    this.save();
  }

  /** @param {Partial<Settings>} settings */
  choose(settings) {
    Object.assign(this.settings, settings);
    this.save();
  }

  save() {
    this.#settle();
    saveDraft(this.draft);
    this.#onChange();
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {Square} square
   * @param {Direction} direction
   */
  moveTo(square, direction = this.direction) {
    super.moveTo(square, direction);
    [this.#typed, this.#isPastEnd] = ["", false];
    this.selection.clear();
    this.#settle();
    this.#onChange();
  }

  /**
   * Type along the light. A space or a hyphen takes no square, but is kept as a word break.
   * @param {string} text
   */
  type(text) {
    this.direction = this.light?.direction ?? this.direction;
    if (!this.#typed) this.#corrections.remember(this.draft, this.lights);
    this.edit(() => {
      for (const symbol of text) {
        if (" -".includes(symbol) && this.#typed) this.#typed += symbol;
        for (const letter of gridText(symbol)) {
          if (!isOpen(this.cell) || this.#isPastEnd) return;
          update(this.cell, { text: letter });
          this.#corrections.carry(this.draft, this.lights);
          this.#typed += letter;
          this.#isPastEnd = !this.#advance(1);
          if (this.#isPastEnd) this.#notePhrase(this.#typed);
        }
      }
    });
  }

  /** Empty this square or, if it is empty, the one before. */
  backspace() {
    if (!this.cell.text) this.#advance(-1);
    this.#typed = this.#typed.replace(/.[ -]*$/, "");
    this.erase();
  }

  /** Empty the selected squares, or else this one. */
  erase() {
    this.#corrections.remember(this.draft, this.lights);
    this.#isPastEnd = false;
    if (this.selection.size) this.actOnEverySquare("clear-letters");
    else this.setCell(ERASED);
  }

  /** Make or unmake a block and go on, so that a row can be typed with its blocks. */
  typeBlock() {
    const [down, across] = STEPS[this.direction];
    const next = () => /** @type {Square} */ ([this.cursor[0] + down, this.cursor[1] + across]);
    if (this.#isPastEnd && cellAt(this.cells, next())?.kind) this.moveTo(next());
    else this.toggleBlock();
    this.moveTo(next());
  }

  /**
   * Put a rebus, a symbol or a choice such as C/B in this square, or empty it with "".
   * @param {string} typed
   * @returns {boolean} false, with nothing changed, if none of it can go in a square
   */
  setText(typed) {
    const keep = (/** @type {string} */ part) => part.replace(/\P{S}+/gu, gridText);
    const text = typed.split("/").map(keep).filter(Boolean).join("/");
    if (!text && typed.trim()) return false;
    this.setCell({ text });
    return true;
  }

  /** @param {Cell} fields of the square at the cursor */
  setCell(fields) {
    if (isOpen(this.cell)) this.edit(() => update(this.cell, fields));
  }

  toggleBlock() {
    this.toggleKind(this.cell.kind === "void" ? "void" : blockKindOf(this.cells));
  }

  /** @param {"block" | "void"} kind */
  toggleKind(kind) {
    const wanted = this.cell.kind === kind ? "open" : kind;
    this.edit(({ cells }) => {
      for (const [row, column] of imagesOf(cells, this.settings.symmetry, this.cursor)) {
        const cell = cells[row][column];
        const under = isOpen(cell) ? cell : (cell.under ?? {});
        const kept = Object.keys(under).length ? { under } : {};
        cells[row][column] = wanted === "open" ? under : { kind: wanted, ...kept };
      }
    });
  }

  /** @param {Square} point half way between two squares */
  toggleBar(point) {
    const [height, width] = [this.cells.length, this.cells[0].length];
    if (Math.min(...point) < 0 || point[0] > height - 1 || point[1] > width - 1) return;
    const [cell, side] = barAt(this.cells, point);
    const isBarred = !cell[side];
    this.edit(({ cells }) => {
      for (const image of imagesOf(cells, this.settings.symmetry, point)) {
        const [cell, side] = barAt(cells, image);
        update(cell, { [side]: isBarred });
      }
    });
  }

  /**
   * Put a word in the current light, if it fits round any rebus there.
   * @param {string} text
   */
  place(text) {
    const { light } = this;
    const letters = gridText(text);
    const shape = light?.squares.map((square) => cellAt(this.cells, square).text ?? "") ?? [];
    const parts = shape.map((text) =>
      text.length > 1 ? `(?:${solutionsOf(text).map(gridText).join("|")})()` : "(.)",
    );
    const typed = letters.match(`^${parts.join("")}$`)?.slice(1); // "" for a rebus, which stays
    if (!light || !typed) return false;
    this.edit(({ cells }) => {
      light.squares.forEach((square, n) =>
        update(cellAt(cells, square), { text: typed[n] || shape[n] }),
      );
      this.#notePhrase(text);
    });
    return true;
  }

  /** Empty the current light, but for letters that finish another. */
  clearLight() {
    const { light, cells } = this;
    /** @param {Square} square */
    const isNeeded = (square) =>
      this.lightsAt(square).some((each) => each !== light && !patternOf(cells, each).includes("."));
    const spare = light?.squares.filter((square) => !isNeeded(square)) ?? [];
    const squares = spare.length ? spare : (light?.squares ?? []);
    this.edit(() => squares.forEach((square) => update(cellAt(cells, square), ERASED)));
  }

  /** @param {string} name one of ACTIONS */
  actOnEverySquare(name) {
    this.edit((puzzle) => {
      puzzle.cells = actOn(puzzle.cells, name, this.settings, this.selection);
    });
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.edit((puzzle) => (puzzle.cells = resized(puzzle.cells, width, height)));
  }

  /** @param {string} ending of the current light, as it was typed */
  #notePhrase(ending) {
    const letters = this.light ? patternOf(this.cells, this.light) : "";
    const start = letters.slice(0, -gridText(ending).length);
    if (hasBreaks(ending) && !start.includes(".")) {
      this.draft.phrases[letters] = start + ending.toUpperCase();
    } else if (!start) delete this.draft.phrases[letters];
    this.#typed = "";
  }

  /**
   * Move along the light, and say whether there was room.
   * @param {number} by
   */
  #advance(by) {
    const squares = this.light?.squares ?? [];
    const next = squares[squares.findIndex((square) => `${square}` === `${this.cursor}`) + by];
    this.direction = this.light?.direction ?? this.direction;
    this.cursor = next ?? this.cursor;
    return !!next;
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    const puzzle = from.pop();
    if (!puzzle) return;
    to.push(JSON.stringify(this.puzzle));
    [this.draft.puzzle, this.#lastEdit] = [JSON.parse(puzzle), ""];
    [this.#typed, this.#isPastEnd] = ["", false];
    this.save();
  }

  #settle() {
    const [row, column] = this.cursor.map((line) => Math.max(line, 0));
    this.cursor = [
      Math.min(row, this.cells.length - 1),
      Math.min(column, this.cells[0].length - 1),
    ];
    this.lights = findLights(this.cells);
  }
}

/**
 * Set some of a cell's fields, and drop those that are now false or empty.
 * @param {Cell} cell
 * @param {Cell} fields
 */
function update(cell, fields) {
  Object.assign(cell, fields);
  if ("text" in fields) delete cell.filled; // the letter is now the setter's, not AutoFill's
  for (const name of /** @type {(keyof Cell)[]} */ (Object.keys(fields))) {
    if (!cell[name]) delete cell[name];
  }
}
