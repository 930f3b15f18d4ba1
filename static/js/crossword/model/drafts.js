/** A setter's puzzles as the browser keeps them, each with its own settings. */

import { crosswordDrafts } from "../../shell/store/collections.js";
import { findLights, isOpen, symmetryOf } from "./grid.js";
import { isPuzzle } from "./puzzle.js";

/**
 * @import { Spelling } from "../../shell/net/protocol.js"
 * @import { Cells, Symmetry } from "./grid.js"
 * @import { Puzzle } from "./puzzle.js"
 * @typedef {typeof SETTINGS} Settings
 * @typedef {object} Draft
 * @property {string} id its key in the collection
 * @property {number} savedAt of the stored version that it was read from
 * @property {Puzzle} puzzle
 * @property {Settings} settings
 * @property {Record<string, string>} phrases how each answer with word breaks is written
 * @property {Publication} [publication]
 */

/**
 * @typedef {object} Publication
 * @property {string} token the secret that lets it be updated or withdrawn
 * @property {string} id "" until the site has answered
 * @property {number} edition
 * @property {string} fingerprint of the draft as it was published
 * @property {boolean} [isMissing] the site lacked it when it was last asked
 */

const SETTINGS = {
  symmetry: /** @type {Symmetry} */ ("half"),
  enumerations: true,
  wordBank: false, // a worksheet lists every answer
  listsUnclued: false, // solvers are given the answers that have no clue
  theme: /** @type {string[]} the answers that it was designed round */ ([]),
  allowRepeats: false,
  allowRelated: false,
  spelling: /** @type {Spelling} */ ("british"),
  builtIn: true,
  lists: /** @type {string[]} */ ([]),
  minScore: 40,
  banned: "", // only in an older draft, until it is opened and these join the setter's own words
  method: "both",
  alternate: false,
  hasLongBias: true,
  longBias: 70,
  hasWeights: false,
  weights: /** @type {Record<string, number>} */ ({}),
  maxDepth: 5,
  bestAfter: 5,
  restartAfter: 30,
  seed: "",
  pace: 0,
  interval: 50,
};

/**
 * @param {Omit<Puzzle, "clues"> & Partial<Puzzle>} puzzle
 * @param {Partial<Settings>} settings
 * @returns {Draft}
 */
export const newDraft = (puzzle, settings = {}) => ({
  id: newId(),
  savedAt: 0,
  puzzle: { clues: [], ...puzzle },
  settings: {
    ...structuredClone(SETTINGS),
    symmetry: symmetryOf(puzzle.cells),
    spelling: looksAmerican(puzzle.cells) ? "american" : "british",
    ...settings,
  },
  phrases: {},
});

/**
 * It has blocks, and yet every square is in two entries.
 * @param {Cells} cells
 */
function looksAmerican(cells) {
  const open = cells.flat().filter(isOpen).length;
  const places = findLights(cells).flatMap((light) => light.squares).length;
  return open < cells.flat().length && places === 2 * open;
}

/**
 * If another tab has changed it meanwhile, that version becomes another draft.
 * @param {Draft} draft
 */
export function saveDraft(draft) {
  const { id, savedAt, puzzle, settings, phrases, publication = {} } = draft;
  crosswordDrafts.open(id, savedAt).save({ puzzle, settings, phrases, publication });
  draft.savedAt = crosswordDrafts.get(id).savedAt;
}

/** @param {string} id */
export const loadDraft = (id) => soundDraft(id, crosswordDrafts.get(id));

/** The newest first. */
export const loadDrafts = () =>
  crosswordDrafts.all().flatMap(([id, stored]) => soundDraft(id, stored) ?? []);

/**
 * A draft that can safely be opened, with a default for any setting that it lacks.
 * @param {string} id
 * @param {ReturnType<typeof crosswordDrafts.get>} stored
 * @returns {Draft | null}
 */
function soundDraft(id, { publication, ...stored }) {
  if (!isPuzzle(stored.puzzle)) return null;
  const settings = Object.entries(structuredClone(SETTINGS)).map(([name, usual]) => {
    const chosen = stored.settings[name];
    return [name, chosen?.constructor === usual.constructor ? chosen : usual];
  });
  return {
    ...stored,
    id,
    settings: Object.fromEntries(settings),
    ...(typeof publication.token === "string" && { publication }),
  };
}

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
