/** A link as a QR code, for another device to scan. */

/** @import { Connection } from "../net/connection.js" */

const QUIET_ZONE = 3;

export const worksOnlyHere = () => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/**
 * @param {SVGSVGElement} picture which has one path
 * @param {Connection} connection
 * @param {string} address on this site
 * @param {AbortSignal} signal
 */
export async function drawQr(picture, connection, address, signal) {
  const path = picture.querySelector("path");
  path?.removeAttribute("d");
  const { rows } = await connection
    .ask({ kind: "link.qr", text: location.origin + address }, signal)
    .catch(() => ({ rows: [] })); // too long an address leads nowhere, as the page will say
  if (signal.aborted) return;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  picture.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  path?.setAttribute("d", runs.join(""));
}
