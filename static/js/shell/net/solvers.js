/** Follows which solvers the site is still compiling, as on its first start. */

/**
 * @import { Connection } from "./connection.js"
 * @import { Feed, Unready } from "./protocol.js"
 */

/**
 * Keep `connection.unready` up to date. It asks only if the site may be compiling: if the page
 * says so, or the socket has been lost, as in an update.
 * @param {Connection} connection
 */
export function followSolvers(connection) {
  let mayBeCompiling = "compiling" in document.documentElement.dataset;
  let job = 0;

  /** @param {Unready[]} unready */
  function hear(unready) {
    connection.unready = unready;
    if (!unready.length) {
      connection.send({ type: "cancel", job });
      connection.forget(job);
    }
    connection.dispatchEvent(new Event("solvers"));
  }

  connection.addEventListener("open", () => {
    if (!mayBeCompiling) return;
    /** @type {Feed<"solvers">} */
    const feed = { kind: "solvers" };
    job = connection.newJob((message) => message.type === "news" && hear(message.news.unready));
    connection.send({ type: "follow", job, feed });
  });
  connection.addEventListener("lost", () => {
    mayBeCompiling = true;
    hear([]);
  });
}
