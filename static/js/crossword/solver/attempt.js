/** A solver's go at a crossword: the cursor, the letters, checking and revealing. No DOM. */

import { answersOf } from "../model/clues.js";
import { GridCursor } from "../model/cursor.js";
import { cellAt, findLights, isOpen, squaresOf } from "../model/grid.js";
import { capitals, isRight } from "./letters.js";

/**
 * @import { Answer } from "../model/clues.js"
 * @import { Puzzle } from "../model/puzzle.js"
 * @import { Direction, Light, Square } from "../model/grid.js"
 * @import { Mark, Progress, Settings } from "./progress.js"
 * @typedef {"letter" | "word" | "grid"} Scope
 */

export class Attempt extends GridCursor {
  /** @type {Map<Light, Answer>} */
  answers = new Map();
  /** @type {Square[]} those that take a letter */
  squares = [];
  isPencilling = false;

  #settings;
  #onChange;

  /**
   * @param {Progress} progress
   * @param {() => Partial<Settings>} settings
   * @param {(typedIn?: Square) => void} onChange
   */
  constructor(progress, settings = () => ({}), onChange = () => {}) {
    super();
    this.progress = progress;
    this.#settings = settings;
    this.#onChange = onChange;
    this.#settle();
  }

  get puzzle() {
    return this.progress.puzzle;
  }

  get answer() {
    const { light } = this;
    return light && this.answers.get(light);
  }

  /** Whether there is anything to check or reveal. */
  get hasSolution() {
    const known = this.squares.filter((square) => this.#isKnown(square));
    return !this.unknown.length || known.some((square) => !cellAt(this.cells, square).given);
  }

  /** The squares whose solution the puzzle lacks. They take any letter, and get no verdict. */
  get unknown() {
    return this.squares.filter((square) => !this.#isKnown(square));
  }

  get isFull() {
    return this.squares.every((square) => this.letterAt(square));
  }

  get isSolved() {
    return this.isFinished && !this.unknown.length;
  }

  /** Where the solution is unknown, a letter is as far as anyone can get. */
  get isFinished() {
    return this.isFull && !this.squares.some((square) => this.#isWrong(square));
  }

  get revealed() {
    return { count: this.marked("revealed").length, thing: "square" };
  }

  /** @param {Square} square */
  letterAt(square) {
    const cell = cellAt(this.cells, square);
    return (cell.given && cell.text) || this.progress.letters[`${square}`] || "";
  }

  /** @param {Square} square */
  markAt(square) {
    return /** @type {Mark | undefined} */ (this.progress.marks[`${square}`]);
  }

  /** @param {Mark} mark */
  marked(mark) {
    return this.squares.filter((square) => this.markAt(square) === mark);
  }

  /** @param {Answer | undefined} answer */
  squaresIn(answer) {
    return answer?.lights.flatMap((light) => light.squares) ?? [];
  }

  /** @param {Answer | undefined} answer */
  isFilled(answer) {
    return this.squaresIn(answer).every((square) => this.letterAt(square));
  }

  /**
   * Whether the solver knows an answer to be right, so that its explanation gives nothing away.
   * @param {Answer} answer
   */
  isSettled(answer) {
    return this.squaresIn(answer).every((square) => this.#isFixed(square)) || this.isFinished;
  }

  /**
   * @param {Square} square nothing happens if it is a block
   * @param {Direction} direction
   */
  moveTo(square, direction = this.direction) {
    if (!isOpen(cellAt(this.cells, square))) return;
    super.moveTo(square, direction);
    this.direction = this.light?.direction ?? direction;
    Object.assign(this.progress, { cursor: this.cursor, direction: this.direction });
    this.#onChange();
  }

  /**
   * Turn to face that way if there is a light to turn to, and otherwise go on, over any blocks.
   * @param {Square} step
   */
  walk([down, across]) {
    const direction = down ? "down" : "across";
    const canTurn = this.lightsAt(this.cursor).some((light) => light.direction === direction);
    if (direction !== this.direction && canTurn) return this.turn();
    let square = this.cursor;
    do square = [square[0] + down, square[1] + across];
    while (cellAt(this.cells, square) && !isOpen(cellAt(this.cells, square)));
    this.moveTo(square, direction);
  }

  /** @param {1 | -1} by */
  nextClue(by) {
    const listed = this.lightsAsListed.filter((each) => this.answers.get(each)?.lights[0] === each);
    const place = Math.max(listed.indexOf(this.answer?.lights[0] ?? listed[0]), 0);
    const ahead = listed.map(
      (_, n) => listed[(place + by * (n + 1) + listed.length) % listed.length],
    );
    const { skipsFilled } = this.#settings();
    const unfilled = ahead.find((light) => !this.isFilled(this.answers.get(light)));
    const next = (skipsFilled && unfilled) || ahead[0];
    if (!next) return;
    const gap = skipsFilled && next.squares.find((square) => !this.letterAt(square));
    this.moveTo(gap || next.squares[0], next.direction);
  }

  /**
   * Write in the square at the cursor, and go on through the answer.
   * @param {string} text a letter, or several for a rebus
   */
  type(text) {
    if (this.isSolved) return;
    const wasEmpty = !this.letterAt(this.cursor);
    this.#write(this.cursor, capitals(text), this.isPencilling ? "pencilled" : undefined);
    this.#onChange(this.cursor);
    if (this.#settings().checksAsTyped && !this.isPencilling) this.check("letter");
    const ahead = this.#placesAround().ahead;
    const skips = this.#settings().skipsFilled && wasEmpty;
    const next = ahead.find(({ square }) => !skips || !this.letterAt(square));
    if (next) this.moveTo(next.square, next.direction);
    else if (this.#settings().movesOn && !this.isFull) this.nextClue(1);
  }

  /** Empty this square or, if there is nothing here to take away, the one before. */
  backspace() {
    const before = this.#placesAround().behind.at(-1);
    const isSpent = !this.letterAt(this.cursor) || this.#isFixed(this.cursor);
    if (isSpent && before) this.moveTo(before.square, before.direction);
    this.erase([this.cursor]);
  }

  /**
   * @param {Square[]} squares
   * @returns {() => void} puts back what was in those that are still empty
   */
  erase(squares) {
    const [letters, marks] = [{ ...this.progress.letters }, { ...this.progress.marks }];
    for (const square of this.isSolved ? [] : squares) this.#write(square, "");
    this.#onChange();
    return () => {
      for (const square of squares.filter((each) => !this.letterAt(each))) {
        this.#write(square, letters[`${square}`] ?? "", marks[`${square}`]);
      }
      this.#onChange();
    };
  }

  /**
   * Mark each letter as right or wrong, and count them.
   * @param {Scope} scope
   */
  check(scope) {
    const asked = this.#within(scope);
    const squares = asked.filter((square) => this.#isKnown(square));
    const entered = squares.filter((square) => this.letterAt(square));
    const wrong = entered.filter((square) => this.#isWrong(square));
    const inDoubt = this.isSolved ? [] : entered.filter((square) => !this.#isFixed(square));
    for (const square of inDoubt) {
      this.progress.marks[`${square}`] = wrong.includes(square) ? "wrong" : "right";
      this.progress.hasChecked = true;
    }
    this.#onChange();
    return {
      entered: entered.length,
      wrong: wrong.length,
      empty: squares.length - entered.length,
      unknown: asked.length - squares.length,
    };
  }

  /**
   * Put in the solution, and count the squares that needed it. The rest are the solver's own.
   * @param {Scope} scope
   */
  reveal(scope) {
    const needed = this.#within(scope).filter((each) => this.#isWrong(each));
    for (const square of needed) {
      this.#write(square, cellAt(this.cells, square).text ?? "", "revealed");
    }
    return { revealed: needed.length, thing: "square", unknown: this.check(scope).unknown };
  }

  startAgain() {
    this.adopt({ ...this.progress, letters: {}, marks: {}, hasChecked: false, cursor: [-1, -1] });
    this.#onChange();
  }

  /** @param {Progress} progress */
  adopt(progress) {
    this.progress = progress;
    this.#settle();
  }

  /**
   * Take the setter's new edition. Letters stay, but not a verdict that is out of date.
   * @param {Puzzle} puzzle
   */
  revise(puzzle) {
    const { letters, marks } = this.progress;
    for (const square of this.squares) {
      const cell = cellAt(puzzle.cells, square);
      if (!isOpen(cell) || cell.given) delete letters[`${square}`];
      const isSame = letters[`${square}`] && cell.text === cellAt(this.cells, square).text;
      if (!isSame) delete marks[`${square}`];
    }
    this.adopt({ ...this.progress, puzzle });
    this.#onChange();
  }

  /** @param {Scope} scope */
  #within(scope) {
    if (scope === "grid") return this.squares;
    const word = scope === "word" ? this.squaresIn(this.answer) : [];
    const wanted = new Set([this.cursor, ...word].map(String));
    return this.squares.filter((square) => wanted.has(`${square}`));
  }

  /** The answer's places before and after the cursor. A linked answer may change direction. */
  #placesAround() {
    const places = (this.answer?.lights ?? []).flatMap(({ squares, direction }) =>
      squares.map((square) => ({ square, direction })),
    );
    const here = places.findIndex(
      ({ square, direction }) => direction === this.direction && `${square}` === `${this.cursor}`,
    );
    return { behind: places.slice(0, here), ahead: places.slice(here + 1) };
  }

  /** @param {Square} square */
  #isKnown(square) {
    return !!cellAt(this.cells, square).text;
  }

  /** @param {Square} square */
  #isWrong(square) {
    const { text } = cellAt(this.cells, square);
    return !!text && !isRight(this.letterAt(square), text);
  }

  /**
   * A letter that is known to be right can't be typed over by mistake.
   * @param {Square} square
   */
  #isFixed(square) {
    const { given, text } = cellAt(this.cells, square);
    return (given && !!text) || ["right", "revealed"].includes(this.markAt(square) ?? "");
  }

  /**
   * @param {Square} square
   * @param {string} text
   * @param {Mark} [mark]
   */
  #write(square, text, mark) {
    if (this.#isFixed(square)) return;
    const { letters, marks } = this.progress;
    delete letters[`${square}`];
    delete marks[`${square}`];
    if (text) letters[`${square}`] = text;
    if (text && mark) marks[`${square}`] = mark;
  }

  #settle() {
    const { cells, progress } = this;
    this.lights = findLights(cells);
    this.answers = answersOf(this.puzzle, this.lights);
    this.squares = squaresOf(cells).filter((square) => isOpen(cellAt(cells, square)));
    const [first] = this.lightsAsListed;
    if (isOpen(cellAt(cells, progress.cursor))) super.moveTo(progress.cursor, progress.direction);
    else if (first) super.moveTo(first.squares[0], first.direction);
    this.direction = this.light?.direction ?? "across";
  }
}
