/** Asking the site about its copy. The browser adds the cookie, which no script can read. */

/** @import { ThingsRefusal, ThingsRequests } from "../net/protocol.js" */

const PATIENCE_MS = 20_000;
const BUSY_TRIES = 5;
const BUSY_WAIT_MS = 600;
const MOST_KEPT_ALIVE = 20_000; // characters. A browser allows 64 KB to outlive its page
const UNREACHABLE = "The site can’t be reached just now.";

export class ThingsError extends Error {
  /** @param {Omit<ThingsRefusal, "unfit"> & Partial<ThingsRefusal>} refusal */
  constructor({ problem, code, unfit = [] }) {
    super(problem);
    this.code = code;
    this.unfit = unfit;
  }
}

/**
 * @template {keyof ThingsRequests} Kind
 * @param {Kind} kind
 * @param {ThingsRequests[Kind]["request"]} fields
 * @returns {Promise<ThingsRequests[Kind]["reply"]>}
 */
export async function ask(kind, fields) {
  for (let tries = 1; ; tries++) {
    const reply = await post(JSON.stringify({ kind, ...fields }));
    if (!reply.problem) return reply;
    if (reply.code !== "busy" || tries === BUSY_TRIES) throw new ThingsError(reply);
    await new Promise((resolve) => setTimeout(resolve, tries * BUSY_WAIT_MS * Math.random()));
  }
}

/** @param {string} body */
async function post(body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch("/things", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      keepalive: body.length < MOST_KEPT_ALIVE,
      signal: giveUp.signal,
    });
    if (!response.ok) throw new Error(response.statusText);
    return await response.json();
  } catch {
    return { problem: UNREACHABLE, code: "unavailable" };
  } finally {
    clearTimeout(timer);
  }
}

// Where several fit, the first is right.
const BROWSERS = {
  Edg: "Edge",
  "Firefox|FxiOS": "Firefox",
  "Chrome|CriOS": "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  CrOS: "Chromebook",
  Mac: "Mac",
  Windows: "Windows",
  Linux: "Linux",
};

/** Enough to tell a player's devices apart, such as "Safari on iPhone". */
export function deviceLabel() {
  const [browser = "A browser", system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([sign]) => navigator.userAgent.match(sign))?.[1],
  );
  return system ? `${browser} on ${system}` : browser;
}
