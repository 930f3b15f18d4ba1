/** What stands in for an account: a name, and secret tokens that the browser makes itself. */

import { load, save } from "./storage.js";

const NAME_KEY = "player.v1";

/** 128 random bits. Over plain HTTP there is no `crypto.randomUUID`. */
export const newToken = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** The name that the player last gave, or "". */
export const lastName = () => load(NAME_KEY, { name: "" }).name;

/** @param {string} name */
export const rememberName = (name) => save(NAME_KEY, { name });
