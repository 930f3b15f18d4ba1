/** The games that have a record, in the order that it lists them. */

/**
 * @typedef {object} Listing
 * @property {string} game as it is logged
 * @property {string} title
 * @property {string} face of its tile
 * @property {string} address where to play it
 * @property {boolean} [isListedOncePlayed]
 */

/** @type {Listing[]} */
export const GAMES = [
  { game: "letters", title: "Letters", face: "A", address: "/play?daily" },
  { game: "numbers", title: "Numbers", face: "75", address: "/play?daily" },
  { game: "conundrum", title: "Conundrums", face: "?", address: "/play?daily" },
  { game: "mines", title: "Mines", face: "1", address: "/mines" },
  { game: "crossword", title: "Crosswords", face: "X", address: "/solve?all" },
  {
    game: "word-search",
    title: "Word searches",
    face: "W",
    address: "/crossword?words",
    isListedOncePlayed: true,
  },
];
