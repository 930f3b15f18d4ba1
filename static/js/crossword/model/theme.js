/** The entries that a draft was designed round. They go by their letters, as word breaks do. */

import { findLights, patternOf } from "./grid.js";

/** @import { Draft } from "./drafts.js" */

/**
 * None if every entry is one, as in a criss-cross: marking them would say nothing.
 * @param {Draft} draft
 */
export function themeLights({ puzzle: { cells }, settings: { theme } }) {
  const lights = theme.length ? findLights(cells) : [];
  const themed = lights.filter((light) => theme.includes(patternOf(cells, light)));
  return themed.length < lights.length ? themed : [];
}

/** @param {Draft} draft */
export const themeSquares = (draft) => themeLights(draft).flatMap((light) => light.squares);
