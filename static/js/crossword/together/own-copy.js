/** Carrying a solver's own work on a crossword into a new room, and a room's work back out. */

import { upload } from "../../shell/net/upload.js";
import { fingerprintOf } from "../../shell/store/fingerprint.js";
import { everyProgress, newProgress, saveProgress } from "../solver/progress.js";
import { editsBetween, withGapsFilled } from "./edits.js";

/**
 * @import { Connection } from "../../shell/net/connection.js"
 * @import { Puzzle } from "../model/puzzle.js"
 * @import { Origin, Progress } from "../solver/progress.js"
 */

const UNSHAREABLE = ["draft", "packed", "room"]; // their ids mean nothing elsewhere, or are huge

/** @param {Puzzle} puzzle */
const asFile = (puzzle) => ({ source: "file", id: fingerprintOf(JSON.stringify(puzzle)) });

/** @param {Puzzle} puzzle */
const identityOf = ({ cells, clues }) =>
  JSON.stringify([
    cells.map((row) => row.map(({ kind = "open", text = "" }) => `${kind} ${text}`)),
    // With no solution, only the clues tell two puzzles on one grid apart.
    cells.flat().some(({ text }) => text) || clues.map(({ text = "" }) => text).sort(),
  ]);

/**
 * @param {Connection} connection
 * @param {Progress} progress
 * @param {string} token
 * @param {AbortSignal} signal
 */
export function makeRoom(connection, progress, token, signal) {
  const { puzzle, source, id, seconds, hasChecked } = progress;
  const work = {
    token,
    origin: UNSHAREABLE.includes(source) ? asFile(puzzle) : { source, id },
    edits: Object.values(editsBetween(puzzle, { letters: {}, marks: {} }, progress, 0)),
    seconds,
    has_checked: hasChecked,
  };
  const { buffer } = new TextEncoder().encode(JSON.stringify(puzzle));
  return upload(connection, { kind: "crossword.together", ...work }, buffer, signal);
}

/**
 * This browser's own go at a room's crossword. If it has had none, an empty one that isn't saved.
 * @param {Puzzle} puzzle
 * @param {Partial<Origin>} [origin] where the room had it from
 */
export function ownCopy(puzzle, { source = "", id = "" } = {}) {
  const identity = identityOf(puzzle);
  const goes = everyProgress().filter(
    (each) => each.source !== "room" && !each.copy && identityOf(each.puzzle) === identity,
  );
  const own = goes.find((each) => each.source === source && each.id === id) ?? goes[0];
  return own ?? newProgress(source ? { source, id } : asFile(puzzle), puzzle);
}

/**
 * Put a room's letters in the solver's own copy. If any of theirs differ, both goes are kept.
 * @param {Progress} shared
 * @param {Progress} own
 */
export function carryOut(shared, own) {
  const clashes = Object.entries(own.letters).some(
    ([key, text]) => (shared.letters[key] ?? text) !== text,
  );
  saveProgress({
    ...own,
    ...withGapsFilled(shared, own),
    seconds: Math.max(own.seconds, shared.seconds),
    hasChecked: own.hasChecked || shared.hasChecked,
    savedAt: clashes ? 0 : own.savedAt,
  });
}
