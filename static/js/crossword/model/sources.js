/** Where a puzzle comes from: a file, the site's store, or a link that holds all of it. */

import { readFile, upload } from "../../shell/net/upload.js";
import { kindOf } from "./word-search.js";

/**
 * @import { Connection } from "../../shell/net/connection.js"
 * @import * as Wire from "../../shell/net/protocol.js"
 * @import { Puzzle } from "./puzzle.js"
 * @typedef {Wire.Edition & { puzzle: Puzzle }} Published
 * @typedef {Omit<Wire.Opened, "puzzle"> & { puzzle: Puzzle }} Opened
 */

/** @param {string} id */
export const shareAddress = (id) => `/solve?puzzle=${encodeURIComponent(id)}`;

/**
 * It is in the fragment, which has no limit on its length.
 * @param {string} packed
 */
export const packedAddress = (packed) => `/solve#packed=${encodeURIComponent(packed)}`;

/**
 * The HTML that shows a published puzzle in another site's page.
 * @param {string} id
 * @param {Puzzle} puzzle
 */
export function embedSnippet(id, puzzle) {
  const address = `${location.origin}/embed?puzzle=${encodeURIComponent(id)}`;
  const title = (puzzle.title || kindOf(puzzle)).replace(/[&"<>]/g, (c) => `&#${c.charCodeAt(0)};`);
  return `<iframe src="${address}" title="${title}" width="100%" height="620" style="border: 0"></iframe>`;
}

/**
 * @param {Connection} connection
 * @param {string} day
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
export async function fetchDaily(connection, day, signal) {
  return { clues: [], ...(await connection.ask({ kind: "puzzle.daily", day }, signal)).puzzle };
}

/**
 * What the site has now, or null if it has been withdrawn.
 * @param {Connection} connection
 * @param {{ id: string, token?: string }} link
 * @param {AbortSignal} signal
 * @returns {Promise<Published | null>}
 */
export async function fetchPublished(connection, { id, token }, signal) {
  const found = await connection.ask({ kind: "puzzle.fetch", id, token }, signal);
  return found.puzzle && { ...found, puzzle: { clues: [], ...found.puzzle } };
}

/**
 * @param {Connection} connection
 * @param {string} packed
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
export async function unpack(connection, packed, signal) {
  return { clues: [], ...(await connection.ask({ kind: "puzzle.unpack", packed }, signal)).puzzle };
}

/**
 * @param {Connection} connection
 * @param {File} file
 * @param {number} mostBytes
 * @param {AbortSignal} signal
 * @returns {Promise<Opened>}
 */
export async function readPuzzle(connection, file, mostBytes, signal) {
  const bytes = await readFile(file, "puzzle file", mostBytes);
  const read = await upload(connection, { kind: "crossword.open", name: file.name }, bytes, signal);
  return { puzzle: { clues: [], ...read.puzzle }, notes: read.notes };
}
