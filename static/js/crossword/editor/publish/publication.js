/** A draft's life on the site: what it lacks, publishing, updating and withdrawing it. No DOM. */

import { counted } from "../../../shell/format.js";
import { newToken } from "../../../shell/store/identity.js";
import { upload } from "../../../shell/net/upload.js";
import { everyAnswer, finishedPuzzle } from "../../model/clues.js";
import { packedAddress } from "../../model/sources.js";
import { draftOfPuzzle } from "../../model/draft-of-puzzle.js";
import { loadDrafts } from "../../model/drafts.js";
import { fingerprintOf } from "../../../shell/store/fingerprint.js";
import { cellAt, findLights, isOpen, nameOf, squaresOf } from "../../model/grid.js";

/**
 * @import { Connection } from "../../../shell/net/connection.js"
 * @import { Draft, Publication } from "../../model/drafts.js"
 * @import { Puzzle } from "../../model/puzzle.js"
 * @import { Published } from "../../model/sources.js"
 * @import { Direction, Square } from "../../model/grid.js"
 * @typedef {object} Lack
 * @property {string} text
 * @property {string} [which]
 * @property {boolean} isFatal
 * @property {{ tab: string, square: Square, direction?: Direction }} [place] the first to mend
 */

const MOST_NAMED = 4;

/**
 * The token is in the fragment, which a browser sends to no server and puts in no log.
 * @param {Publication} publication
 */
export const editAddress = ({ id, token }) => `/crossword#puzzle=${id}&key=${token}`;

/**
 * @param {Puzzle} puzzle
 * @param {boolean} listsUnclued whether a word bank stands in for missing clues
 * @returns {Lack[]}
 */
export function findLacks(puzzle, listsUnclued = false) {
  if (puzzle.hidden) return [];
  const lights = findLights(puzzle.cells);
  if (!lights.length) return [{ text: "No entries", isFatal: true }];
  const empty = squaresOf(puzzle.cells).filter((square) => {
    const cell = cellAt(puzzle.cells, square);
    return isOpen(cell) && !cell.text;
  });
  const unclued = everyAnswer(puzzle, lights)
    .filter(({ clue }) => !clue.text?.trim())
    .map((answer) => answer.lights[0]);
  /** @type {Lack[]} */
  const lacks = [];
  if (empty.length) {
    const text = counted(empty.length, "empty square");
    lacks.push({ text, isFatal: true, place: { tab: "words", square: empty[0] } });
  }
  if (unclued.length && !listsUnclued) {
    const [{ squares, direction }] = unclued;
    const names = unclued.slice(0, MOST_NAMED).map(nameOf).join(", ");
    const more = unclued.length > MOST_NAMED ? "…" : "";
    const [text, which] = [counted(unclued.length, "missing clue"), names + more];
    lacks.push({
      text,
      which,
      isFatal: false,
      place: { tab: "clues", square: squares[0], direction },
    });
  }
  return lacks;
}

/** @param {Draft} draft */
export const fingerprintOfDraft = (draft) => fingerprintOf(JSON.stringify(finishedPuzzle(draft)));

/**
 * Whether a published draft has changed since.
 * @param {Draft} draft
 */
export const hasChanged = (draft) => draft.publication?.fingerprint !== fingerprintOfDraft(draft);

/**
 * Whether its links work, as far as this browser knows.
 * @param {Publication | undefined} publication
 */
export const isLive = (publication) => !!publication?.id && !publication.isMissing;

/**
 * Publish a draft, or update it. Its token is kept first, so that a second try after a lost answer
 * finds the same puzzle.
 * @param {Connection} connection
 * @param {Draft} draft
 * @param {() => void} keep saves the draft
 * @param {number} [madeFrom] the edition that it may replace, if not its own
 */
export async function publish(connection, draft, keep, madeFrom) {
  draft.publication ??= { token: newToken(), id: "", edition: 0, fingerprint: "" };
  keep();
  const { token, id } = draft.publication;
  const json = JSON.stringify(finishedPuzzle(draft));
  const edition = madeFrom ?? draft.publication.edition;
  const question = {
    kind: /** @type {const} */ ("puzzle.publish"),
    token,
    edition,
    ...(id && { id }),
  };
  const stored = await upload(connection, question, await new Blob([json]).arrayBuffer());
  draft.publication = { token, ...stored, fingerprint: fingerprintOf(json) };
  keep();
}

/**
 * A link that holds the whole puzzle, and needs nothing to be stored.
 * @param {Connection} connection
 * @param {Draft} draft
 */
export async function pack(connection, draft) {
  const json = await new Blob([JSON.stringify(finishedPuzzle(draft))]).arrayBuffer();
  return packedAddress((await upload(connection, { kind: "puzzle.pack" }, json)).packed);
}

/**
 * This browser's drafts of one published puzzle.
 * @param {string} token
 */
export const draftsWith = (token) =>
  loadDrafts().filter(({ publication }) => publication?.token === token);

/**
 * The draft in which to edit a published puzzle. One that this browser has is used if it is of the
 * same edition, and is replaced if it is out of date but has no changes of its own.
 * @param {Published} published
 * @param {string} token
 * @returns {Draft}
 */
export function draftToEdit({ id, edition, puzzle }, token) {
  const kept = draftsWith(token);
  const current = kept.find(({ publication }) => publication?.edition === edition);
  if (current) return current;
  const fresh = draftOfPuzzle(puzzle);
  const stale = kept.find((draft) => !hasChanged(draft));
  const draft = stale ? { ...stale, puzzle: fresh.puzzle, phrases: fresh.phrases } : fresh;
  draft.settings.enumerations = fresh.settings.enumerations;
  return { ...draft, publication: { id, token, edition, fingerprint: fingerprintOfDraft(draft) } };
}
