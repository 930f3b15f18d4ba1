/** The games of Countdown that can be carried on. `roomSeats` must have been loaded. */

import { latestRoom } from "../rooms/seats.js";
import { alongEpisode, soloGame } from "../shell/store/collections.js";

/**
 * @param {import("./types.js").Rules["room"]} roomRules
 * @returns {import("../shell/ui/today.js").InHand[]}
 */
export function gamesInHand(roomRules) {
  const room = latestRoom(roomRules);
  const { game } = soloGame.get().reply;
  const { sheets, place, isOver } = alongEpisode.get();
  const isOnAir = !isOver && (place > 0 || sheets[0]?.result || sheets[0]?.boxes?.some(Boolean));
  return [
    room && [`room=${room}`, `Room ${room}`],
    game?.round && !game.over && ["game", `Your game, round ${game.round.number}`],
    isOnAir && ["along", `The TV, round ${place + 1}`],
  ]
    .filter(Boolean)
    .map(([query, label]) => ({ label, address: `/play?${query}` }));
}
