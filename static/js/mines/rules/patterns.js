/** What a deduction can take. */

/** @type {Record<import("../../shell/net/protocol.js").Pattern, string>} easiest first */
export const PATTERNS = {
  "one-number": "One number",
  "1-1": "The 1-1 pattern",
  "1-2": "The 1-2 pattern",
  "1-2-1": "The 1-2-1 pattern",
  "1-2-2-1": "The 1-2-2-1 pattern",
  pair: "Other pairs",
  chain: "Chains of numbers",
  count: "Counting the mines",
};
