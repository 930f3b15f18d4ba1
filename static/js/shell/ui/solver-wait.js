/** Says how far a page's solver has got, while the site is compiling it. */

import { byId, setText } from "./dom.js";

/** @param {import("../net/protocol.js").Unready | undefined} solver */
export function drawSolverWait(solver) {
  const notice = byId(document, "solver-wait");
  const { title = "", done = 0, total = 1, has_begun: hasBegun, problem = "" } = solver ?? {};
  const count = hasBegun ? ` · ${done} of ${total}` : " · queued";
  setText(byId(notice, "solver-wait-title"), problem || (title && `Preparing the ${title} solver`));
  setText(byId(notice, "solver-wait-count"), title && !problem ? count : "");
  notice.style.setProperty("--done", `${(100 * done) / total}%`);
  notice.classList.toggle("shown", Boolean(solver));
}
