/**
 * Many rows of a log in one, since a database is slow by the row. Opening a pack reads only its keys,
 * digests and times. The entries themselves are parsed when one of them is wanted.
 */

/**
 * @import { Entry } from "./merges.js"
 * @typedef {{ key: string, entry?: Entry }} Row one with no entry hides any earlier one
 * @typedef {{ index: string, rows: string }} Pack both are JSON
 * @typedef {(entry: Entry) => unknown} Digest
 */

/**
 * @param {Row[]} rows
 * @param {Digest} digest
 * @returns {Pack}
 */
export const packOf = (rows, digest) => ({
  index: JSON.stringify([
    rows.map(({ key }) => key),
    rows.map(({ entry }) => entry && digest(entry)),
    rows.map(({ entry }) => entry?.savedAt),
  ]),
  rows: JSON.stringify(rows),
});

/**
 * @param {Pack} pack
 * @returns {PackedRow[]}
 */
export function rowsOf({ index, rows }) {
  const [keys, digests, times] = JSON.parse(index);
  /** @type {Row[] | undefined} */
  let parsed;
  const parse = () => (parsed ??= JSON.parse(rows));
  return keys.map(
    (/** @type {string} */ key, /** @type {number} */ at) =>
      new PackedRow(key, digests[at], times[at], parse, at),
  );
}

export class PackedRow {
  /**
   * @param {string} key
   * @param {unknown} digest
   * @param {number | null} savedAt
   * @param {() => Row[]} parse
   * @param {number} at
   */
  constructor(key, digest, savedAt, parse, at) {
    this.key = key;
    this.digest = digest;
    this.savedAt = savedAt;
    this.parse = parse;
    this.at = at;
  }

  get entry() {
    return this.parse()[this.at].entry;
  }
}
