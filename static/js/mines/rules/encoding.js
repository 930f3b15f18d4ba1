/** A board or a replay as it travels in a link, and sets of squares as short text. */

import { toBase64 } from "../../shell/bytes.js";
import { fingerprintOf } from "../../shell/store/fingerprint.js";
import { Game } from "./game.js";
import { placesWhere } from "./grid.js";
import { readLevel, readWhole, sizeOf } from "./levels.js";

/**
 * @import { Size } from "./grid.js"
 * @import { Rules } from "./levels.js"
 */

/**
 * The end of a link to a game's board, whose mines must have been laid. Its size is in the query,
 * so that the server can describe the link.
 * @param {Game} game
 */
export function linkTo(game) {
  const { mines, opened = [], start, noGuess } = game.deal;
  const fields = new URLSearchParams();
  if (opened.length) fields.set("opened", pack(game, opened));
  else fields.set("start", String(start));
  if (noGuess) fields.set("no_guess", "1");
  fields.set("mines", pack(game, mines ?? []));
  return `?board=${sizeOf(game)}#${fields}`;
}

/**
 * The end of a link to a game's replay. It ends with a check, so that any damage shows.
 * @param {Game} game
 */
export function linkToReplay(game) {
  const board = linkTo(game).replace("?board=", "?replay=");
  const link = `${board}${game.isRace ? "&race=1" : ""}&moves=${game.log}`;
  return `${link}&check=${checkOf(new URLSearchParams(link.replace("#", "&")))}`;
}

/** @param {URLSearchParams} fields of a replay's link */
export const checkOf = (fields) =>
  fingerprintOf(
    `${["replay", "start", "opened", "mines", "moves"].map((each) => fields.get(each))}`,
  );

/**
 * The game of a link, before its first move. It throws if the link is damaged.
 * @param {URLSearchParams} fields
 * @param {Rules} rules
 */
export function gameOfLink(fields, rules) {
  const level = readLevel(fields.get("replay") ?? fields.get("board") ?? "", rules);
  const mines = unpack(level, fields.get("mines") ?? "");
  const opened = fields.has("opened") ? unpack(level, fields.get("opened") ?? "") : [];
  const last = level.width * level.height - 1;
  const start = opened.length ? null : readWhole(fields.get("start") ?? "", "The start", 0, last);
  const safe = new Set([start, ...opened]);
  if (mines.length !== level.total || mines.some((place) => safe.has(place))) {
    throw new Error("That link is damaged: its mines don’t fit its board.");
  }
  const noGuess = fields.has("no_guess");
  return new Game(level, { mines, opened, start, noGuess, origin: "shared" });
}

/**
 * A bit for each square, in base 64 as addresses write it.
 * @param {Size} size
 * @param {number[]} places
 */
export function pack({ width, height }, places) {
  const bytes = new Uint8Array(Math.ceil((width * height) / 8));
  for (const place of places) bytes[place >> 3] |= 1 << (place & 7);
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {Size} size
 * @param {string} text
 */
export function unpack(size, text) {
  if (text.length !== pack(size, []).length || /[^\w-]/.test(text)) {
    throw new Error("That link is cut short or damaged. Ask for it again.");
  }
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return placesWhere(size, (place) => bytes.charCodeAt(place >> 3) & (1 << (place & 7)));
}
