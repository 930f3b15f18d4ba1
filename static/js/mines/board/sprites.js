/** The picture of each kind of square, drawn once for each size and theme. */

import { make } from "../../shell/ui/dom.js";
import { COVERED, EXPLODED, FLAG, MINE, placeOf, WRONG_FLAG } from "../rules/grid.js";

/**
 * @import { Size } from "../rules/grid.js"
 * @import { Mark, Marks } from "../state/card.js"
 * @typedef {Mark | "start" | "pointed" | "pressed" | "risk" | "plain"} Dress how a square is shown
 */

// On a square of side 24.
const SHAPES = {
  pole: "M8.2 5h1.7v12.2H8.2zM6 16.6h8.5v1.9H6z",
  pennant: "M9.9 5l8.6 3.7-8.6 3.8z",
  mine: "M12 6.8a5.2 5.2 0 1 0 .01 0z",
  spikes: "M12 4.5v15M4.5 12h15M6.9 6.9l10.2 10.2M17.1 6.9L6.9 17.1",
  glint: "M10.2 8.9a1.3 1.3 0 1 0 .01 0z",
  ring: "M12 2.6a9.4 9.4 0 1 0 .01 0z",
  tick: "M7.5 12.4l3 3 6-6.8",
  cross: "M5.5 5.5l13 13M18.5 5.5l-13 13",
  star: "M12 4.2l2.2 4.8 5.2.6-3.9 3.5 1.1 5.2-4.6-2.6-4.6 2.6 1.1-5.2-3.9-3.5 5.2-.6z",
};

/** @type {Mark[]} in the order of drawing, and so the last matters most */
const MARKS = [
  "flags",
  "mines",
  "safe",
  "supposed_mines",
  "supposed_safe",
  "numbers",
  "outlined",
  "ringed",
];

/**
 * What to draw over a board's plain squares, in order.
 * @param {Size} size
 * @param {Marks} [marks]
 * @returns {[place: number, dress: Dress][]}
 */
export function dressesOf(size, marks = {}) {
  /** @type {(mark: Mark, dress?: Dress) => [number, Dress][]} */
  const all = (mark, dress = mark) => (marks[mark] ?? []).map((at) => [placeOf(size, at), dress]);
  return [...all("outlined", "pointed"), ...MARKS.flatMap((mark) => all(mark))];
}

export class Sprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  #drawn = new Map();
  #style;

  /**
   * @param {Element} themed an element with the colours of mines/colours.css
   * @param {number} pixels the side of a square
   */
  constructor(themed, pixels) {
    this.#style = getComputedStyle(themed);
    this.pixels = pixels;
  }

  /** @param {string} name */
  colour(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }

  /**
   * @param {Dress} dress
   * @param {number} value what the square shows or, for a risk, the percentage
   */
  get(dress, value) {
    const key = dress + value;
    let sprite = this.#drawn.get(key);
    if (!sprite) {
      sprite = make("canvas", { width: String(this.pixels), height: String(this.pixels) });
      const pen = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
      pen.scale(this.pixels / 24, this.pixels / 24);
      new Painter(pen, this).paint(dress, value);
      this.#drawn.set(key, sprite);
    }
    return sprite;
  }
}

class Painter {
  #pen;
  #colour;

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Sprites} sprites
   */
  constructor(pen, sprites) {
    this.#pen = pen;
    this.#colour = (/** @type {string} */ name) => sprites.colour(name);
    pen.lineCap = pen.lineJoin = "round";
    pen.textAlign = "center";
  }

  /**
   * @param {Dress} dress
   * @param {number} value
   */
  paint(dress, value) {
    if (dress === "plain") this.#plain(value);
    else if (dress === "risk") this.#risk(value);
    else if (dress === "pressed") this.#tile("uncovered");
    else if (dress === "outlined") this.#edge("ink", 2);
    else if (dress === "ringed") this.#stroke("ring", "cursor", 2.2);
    else if (dress === "flags") this.#verdict(true, false, true);
    else if (dress === "pointed") this.#pointed(value);
    else if (dress === "start") this.#start(value);
    else if (dress === "numbers") this.#evidence(value);
    else this.#verdict(dress.endsWith("mines"), dress.startsWith("supposed"), value === FLAG);
  }

  /** @param {number} value */
  #plain(value) {
    if (value < COVERED || value === MINE) this.#tile("uncovered");
    else if (value === EXPLODED) this.#tile("blast");
    else this.#cover();
    if (value > 0 && value < COVERED) this.#text(String(value), `n${value}`, 14.5);
    if (value === FLAG || value === WRONG_FLAG) this.#flag();
    if (value === WRONG_FLAG) this.#stroke("cross", "ink", 1.8);
    if (value === MINE) this.#mine("ink", "uncovered");
    if (value === EXPLODED) this.#mine("on-blast", "blast");
  }

  /** @param {number} percentage */
  #risk(percentage) {
    this.#tile("low-risk");
    this.#pen.globalAlpha = Math.min(percentage / 60, 1);
    this.#tile("high-risk");
    this.#pen.globalAlpha = 1;
    this.#text(String(percentage), "ink", 10.5, 500);
  }

  /** @param {number} value */
  #pointed(value) {
    this.#tile("pointed");
    if (value === FLAG) this.#flag();
  }

  /** @param {number} value */
  #start(value) {
    if (value === FLAG) return this.#edge("mark", 2.4); // round the flag, which is drawn already
    this.#tile("mark");
    this.#fill("star", "on-mark");
  }

  /** @param {number} value */
  #evidence(value) {
    this.#tile("mark");
    this.#text(String(value), "on-mark", 14.5);
    this.#edge("mark-edge", 1);
  }

  /**
   * @param {boolean} isMine
   * @param {boolean} isSupposed
   * @param {boolean} isFlagged
   */
  #verdict(isMine, isSupposed, isFlagged) {
    const ink = isSupposed ? "soft" : isMine ? "bad" : "good";
    const wash = isSupposed ? "card" : isMine ? "mine-wash" : "safe-wash";
    this.#tile(wash);
    if (isFlagged) this.#flag();
    else if (isMine) this.#mine(ink, wash);
    if (!isMine) this.#stroke(isFlagged ? "cross" : "tick", ink, 2);
    if (isSupposed) this.#pen.setLineDash([2, 2.5]);
    this.#edge(ink, 1);
  }

  #cover() {
    this.#tile("cover-edge");
    this.#tile("cover", 20.6);
  }

  #flag() {
    this.#fill("pole", "ink");
    this.#fill("pennant", "pennant");
  }

  /**
   * @param {string} ink
   * @param {string} ground
   */
  #mine(ink, ground) {
    this.#stroke("spikes", ink, 1.5);
    this.#fill("mine", ink);
    this.#fill("glint", ground);
  }

  /** @param {string} colour */
  #tile(colour, height = 22.4) {
    this.#pen.fillStyle = this.#colour(colour);
    this.#pen.beginPath();
    this.#pen.roundRect(0.8, 0.8, 22.4, height, 3);
    this.#pen.fill();
  }

  /**
   * @param {string} colour
   * @param {number} width
   */
  #edge(colour, width) {
    const inset = 0.4 + width / 2;
    Object.assign(this.#pen, { strokeStyle: this.#colour(colour), lineWidth: width });
    this.#pen.beginPath();
    this.#pen.roundRect(inset, inset, 24 - 2 * inset, 24 - 2 * inset, 2.8);
    this.#pen.stroke();
  }

  /**
   * @param {keyof SHAPES} shape
   * @param {string} colour
   */
  #fill(shape, colour) {
    this.#pen.fillStyle = this.#colour(colour);
    this.#pen.fill(new Path2D(SHAPES[shape]));
  }

  /**
   * @param {keyof SHAPES} shape
   * @param {string} colour
   * @param {number} lineWidth
   */
  #stroke(shape, colour, lineWidth) {
    Object.assign(this.#pen, { strokeStyle: this.#colour(colour), lineWidth });
    this.#pen.stroke(new Path2D(SHAPES[shape]));
  }

  /**
   * @param {string} text
   * @param {string} colour
   * @param {number} size
   */
  #text(text, colour, size, weight = 700) {
    this.#pen.font = `${weight} ${size}px ${this.#colour("sans")}`;
    this.#pen.fillStyle = this.#colour(colour);
    this.#pen.fillText(text, 12, 12 + 0.36 * size);
  }
}
