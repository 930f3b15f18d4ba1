/** A room before its game: the way in, and who has come. */

import { byId, make, redrawIfChanged, setText } from "../shell/ui/dom.js";
import { drawQr, worksOnlyHere } from "../shell/ui/qr.js";

/**
 * @import { Connection } from "../shell/net/connection.js"
 * @import { RoomView } from "../shell/net/protocol.js"
 */

/**
 * @param {HTMLElement} root
 * @param {RoomView<unknown, unknown>} room
 * @param {number | null} you
 * @param {{ fewestPlayers: number, mostPlayers: number }} rules
 * @param {string} setup in the game's own words
 */
export function drawLobby(root, { seats, host }, you, rules, setup) {
  setText(byId(root, "room-setup"), setup);
  setText(byId(root, "seat-count"), `Players · ${seats.length} of ${rules.mostPlayers}`);
  const rows = seats.map(({ id, name, here }) => {
    const notes = [id === you && "you", id === host && "host", !here && "away"].filter(Boolean);
    return make(
      "li",
      {},
      make("bdi", {}, name),
      " ",
      make("span", { class: "small" }, notes.join(", ")),
    );
  });
  if (seats.length < rules.fewestPlayers)
    rows.push(make("li", { class: "vacant" }, "Waiting for a friend…"));
  redrawIfChanged(byId(root, "seats"), [seats, host, you], () => rows);
}

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @param {string} code
 * @param {string} address
 * @param {AbortSignal} signal
 */
export async function drawInvitation(root, connection, code, address, signal) {
  const home = `${location.host}/play`; // any room's code works there, and With friends is in sight
  setText(byId(root, "room-code"), code);
  setText(byId(root, "room-address"), home);
  setText(byId(root, "way-in"), `Join at ${home} · ${code}`);
  byId(root, "only-here").hidden = !worksOnlyHere();
  await drawQr(byId(root, "qr", SVGSVGElement), connection, address, signal);
}
