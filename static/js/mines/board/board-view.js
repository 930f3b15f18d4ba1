/** Draws the part of the board that is on screen, so a huge board costs no more than a small one. */

import { minesViews } from "../../shell/store/collections.js";
import { byId, prefersStillness, setText } from "../../shell/ui/dom.js";
import { Effects } from "./effects.js";
import { COVERED, placeOf } from "../rules/grid.js";
import { spokenMarks } from "./spoken.js";
import { dressesOf, Sprites } from "./sprites.js";
import { Viewport } from "./viewport.js";

/**
 * @import { Square } from "../rules/grid.js"
 * @import { Dress } from "./sprites.js"
 * @import { Marks } from "../state/card.js"
 * @import { Table } from "../state/table.js"
 */

const SHAKE = [0, -9, 8, -6, 5, -3, 2, 0].map((x, step) => ({
  translate: `${x}px ${step % 2 ? x / 3 : -x / 3}px`,
}));

export class BoardView {
  effects = new Effects();

  #root;
  #table;
  #frame;
  #canvas;
  #pen;
  /** @type {Sprites | null} */
  #sprites = null;
  #look = "";
  /** @type {Marks | undefined} */
  #revealed;
  /** @type {number[]} to scroll to, once the card has taken its room */
  #toReveal = [];
  /** @type {{ id?: string, view: string } | null} the game whose view is being kept, and as what */
  #kept = null;

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.#root = root;
    this.#table = table;
    this.scroller = byId(root, "minefield");
    this.#frame = byId(root, "field-frame");
    this.#canvas = byId(root, "squares", HTMLCanvasElement);
    this.#pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    this.viewport = new Viewport(this.scroller, byId(root, "extent"));

    const { page } = table;
    this.scroller.addEventListener("scroll", page.redraw);
    page.onEnter((signal) => {
      const [size, theme] = [new ResizeObserver(page.redraw), new MutationObserver(page.redraw)];
      size.observe(this.scroller);
      theme.observe(document.documentElement, { attributes: true });
      signal.addEventListener("abort", () => [size, theme].forEach((each) => each.disconnect()));
      this.#kept = null; // a page that has been away has lost its scroll
    });
    table.on("dealt", () => {
      const { isUntouched, start } = table.game;
      this.effects.clear();
      this.#toReveal = isUntouched && start !== null ? [start] : [];
    });
    table.on("astray", () => (this.#toReveal = [table.cursor]));
    table.on("dug", (/** @type {number[]} */ places) => {
      this.effects.open(places.slice(table.played.digs.at(-1)?.length));
      table.screen.settlesAt = this.effects.settlesAt;
    });
    table.on("examining", (/** @type {Square[]} */ squares) => {
      this.effects.glance(squares.map((square) => placeOf(table.board, square)));
      page.redraw();
    });
    table.on("exploded", (/** @type {number} */ place) => {
      this.#toReveal = [place];
      this.effects.explode(place);
      if (table.settings.shake && !prefersStillness()) this.scroller.animate(SHAKE, 420);
    });
  }

  revealCursor() {
    this.viewport.fit(this.#table.board);
    this.viewport.reveal([this.#table.cursor], "instant");
  }

  /**
   * @param {Marks | undefined} marks new ones are scrolled into view
   * @param {(number | null)[] | null} risks by place
   */
  draw(marks, risks) {
    const { viewport } = this;
    const { board, screen } = this.#table;
    viewport.fit(board);
    this.#keepView();
    viewport.reveal(this.#toReveal.splice(0), "instant");
    Object.assign(screen, { isTurned: viewport.turned, isStill: prefersStillness() });
    this.#paint(marks, risks);
    setText(byId(this.#root, "talk-squares"), spokenMarks(viewport, board, marks));
    byId(this.#root, "zoom-in", HTMLButtonElement).disabled = !viewport.canZoomIn;
    byId(this.#root, "zoom-out", HTMLButtonElement).disabled = !viewport.canZoomOut;
  }

  /** A game has its own zoom, place and Flag switch, which are put back whenever it is. */
  #keepView() {
    const table = this.#table;
    const { played: game, board } = table;
    if (board !== game && (table.activity?.name || board.shown.length !== game.shown.length))
      return void (this.#kept = null);
    const saved = this.#kept?.id !== game.id && minesViews.find(game.id);
    if (saved) {
      this.viewport.view = saved;
      [table.flagMode, table.cursor] = [saved.flagMode, saved.cursor % game.shown.length];
      table.page.redraw();
    }
    const view = { ...this.viewport.view, flagMode: table.flagMode, cursor: table.cursor };
    const kept = { id: game.id, view: JSON.stringify([game.id, view]) };
    if (kept.view !== this.#kept?.view) minesViews.set(view, game.id);
    this.#kept = kept;
  }

  /**
   * @param {Marks | undefined} marks
   * @param {(number | null)[] | null} risks
   */
  #paint(marks, risks) {
    const { board, played: game, pressed, cursor, showsCursor } = this.#table;
    if (board !== game) this.effects.clear();
    const { x, y, width, height } = this.viewport.window;
    if (width < 1 || height < 1) return;
    const sprites = this.#prepare(width, height);
    /** @param {number} place */
    const cornerOf = (place) => {
      const [column, row] = this.viewport.spotOf(place);
      return [
        column * sprites.pixels - Math.round(x * devicePixelRatio),
        row * sprites.pixels - Math.round(y * devicePixelRatio),
      ];
    };
    /** @type {(place: number, dress: Dress, value?: number) => void} */
    const put = (place, dress, value = board.shown[place]) => {
      const [left, top] = cornerOf(place);
      this.#pen.drawImage(sprites.get(dress, value), left, top);
    };

    for (const place of this.#placesOnScreen()) {
      const risk = board.shown[place] === COVERED ? (risks?.[place] ?? null) : null;
      if (risk === null) put(place, "plain");
      else if (risk === 0 || risk === 1) put(place, risk ? "mines" : "safe");
      else put(place, "risk", Math.min(Math.max(Math.round(100 * risk), 1), 99));
    }
    if (this.#table.isAtStart && game.start !== null) put(game.start, "start");
    for (const place of pressed) put(place, "pressed");
    for (const [place, dress] of dressesOf(board, marks)) put(place, dress);
    this.effects.draw(this.#pen, sprites, cornerOf);
    if (showsCursor) this.#drawCursor(sprites, cornerOf(cursor));
    this.#frame.dataset.more = this.viewport.hiddenSides.join(" ");
    this.#reveal(marks);
    if (this.effects.isMoving) this.#table.page.redraw();
  }

  /**
   * Size and clear the canvas.
   * @param {number} width
   * @param {number} height
   */
  #prepare(width, height) {
    const canvas = this.#canvas;
    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down) {
      [canvas.width, canvas.height] = [across, down];
    }
    canvas.style.width = `${across / devicePixelRatio}px`;
    this.#pen.clearRect(0, 0, across, down);
    const pixels = Math.round(this.viewport.side * devicePixelRatio);
    const look = `${pixels} ${document.documentElement.dataset.theme} ${this.#table.settings.colour}`;
    if (!this.#sprites || look !== this.#look) this.#sprites = new Sprites(canvas, pixels);
    this.#look = look;
    return this.#sprites;
  }

  *#placesOnScreen() {
    const { side, rows, columns, window: shown } = this.viewport;
    const lastRow = Math.min(Math.ceil((shown.y + shown.height) / side), rows);
    const lastColumn = Math.min(Math.ceil((shown.x + shown.width) / side), columns);
    for (let row = Math.max(Math.floor(shown.y / side), 0); row < lastRow; row++) {
      for (let column = Math.max(Math.floor(shown.x / side), 0); column < lastColumn; column++) {
        yield this.viewport.placeAt(column, row);
      }
    }
  }

  /**
   * @param {Sprites} sprites
   * @param {number[]} corner
   */
  #drawCursor(sprites, [x, y]) {
    const lineWidth = Math.max(sprites.pixels / 10, 2);
    const side = sprites.pixels - lineWidth;
    Object.assign(this.#pen, { strokeStyle: sprites.colour("cursor"), lineWidth });
    this.#pen.strokeRect(x + lineWidth / 2, y + lineWidth / 2, side, side);
  }

  /** @param {Marks | undefined} marks */
  #reveal(marks) {
    if (marks === this.#revealed) return;
    this.#revealed = marks;
    const places = dressesOf(this.#table.board, marks).map(([place]) => place);
    this.viewport.reveal(places.reverse(), prefersStillness() ? "instant" : "smooth");
  }
}
