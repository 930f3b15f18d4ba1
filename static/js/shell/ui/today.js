/** Today's puzzles and the games in hand, as the home page and Play both show them. */

import { noonOf } from "../days.js";
import { capital, clock, counted } from "../format.js";
import { isMaximum, outcomesOn, streakOn } from "../store/results.js";
import { byId, make, redrawIfChanged, setText } from "./dom.js";

/**
 * @import { ShareLink } from "./share.js"
 * @typedef {{ text: string, grade: keyof typeof SQUARES }} Verdict
 * @typedef {{ label: string, address: string }} InHand
 */

const DATES = new Intl.DateTimeFormat("en-GB", { weekday: "long", day: "numeric", month: "long" });

export const SQUARES = { best: "🟩", fair: "🟨", none: "⬜" };

/**
 * @param {number} worth
 * @param {number} maximum
 */
export const gradeOf = (worth, maximum) =>
  isMaximum(worth, maximum) ? "best" : worth ? "fair" : "none";

/** @type {(outcome: any) => Verdict} */
const byPoints = ({ points, maximum }) => ({
  text: `${points} of ${maximum}`,
  grade: gradeOf(points, maximum),
});

/** @type {(seconds: number, isHelped: boolean) => Verdict} */
const byTime = (seconds, isHelped) => ({
  text: `${clock(1000 * seconds)}${isHelped ? ", helped" : ""}`,
  grade: isHelped ? "fair" : "best",
});

/**
 * The one list of daily puzzles. `game` is the name that each is logged under.
 * @type {{ game: string, face: string, address: string, verdict: (outcome: any) => Verdict }[]}
 */
export const DAILIES = [
  { game: "letters", face: "A", address: "/play?daily=letters", verdict: byPoints },
  { game: "numbers", face: "75", address: "/play?daily=numbers", verdict: byPoints },
  {
    game: "conundrum",
    face: "?",
    address: "/play?daily=conundrum",
    verdict: (outcome) => ({ ...byPoints(outcome), text: outcome.points ? "Solved" : "Missed" }),
  },
  {
    game: "mines",
    face: "1",
    address: "/mines?daily=today",
    verdict: ({ won, seconds, helped }) =>
      won ? byTime(seconds, helped) : { text: "Boom", grade: "none" },
  },
  {
    game: "crossword",
    face: "X",
    address: "/solve?daily=today",
    verdict: ({ seconds, hasChecked, revealed, solvers }) =>
      byTime(seconds, hasChecked || revealed || solvers > 1),
  },
];

/** @param {string} day */
function puzzlesOn(day) {
  const outcomes = outcomesOn(day);
  return DAILIES.map((puzzle) => {
    const outcome = outcomes[puzzle.game];
    return { ...puzzle, went: outcome ? puzzle.verdict(outcome) : null };
  });
}

/**
 * @param {string} day
 * @returns {ShareLink[]}
 */
export function dailyShare(day) {
  const lines = puzzlesOn(day).flatMap(({ game, went }) =>
    went ? [`${SQUARES[went.grade]} ${capital(game)}: ${went.text.toLowerCase()}`] : [],
  );
  if (!lines.length) return [];
  const streak = streakOn(day) > 1 ? [`🔥 ${streakOn(day)} days running`] : [];
  const message = [`Workings, ${DATES.format(noonOf(day))}`, ...lines, ...streak].join("\n");
  return [
    { title: "Today’s result", note: "It gives no answer away.", message, address: "/play?daily" },
  ];
}

/**
 * The tile that stands for a game.
 * @param {{ game: string, face: string }} puzzle
 */
export const faceOf = ({ game, face }) =>
  make("i", { class: "tile", "data-face": game, "aria-hidden": "true" }, face);

/**
 * @param {HTMLElement} root
 * @param {string} day
 */
export function drawToday(root, day) {
  const [puzzles, streak] = [puzzlesOn(day), streakOn(day)];
  setText(byId(root, "daily-date"), DATES.format(noonOf(day)));
  setText(byId(root, "streak"), streak ? `${counted(streak, "day")} running` : "");
  byId(root, "share-daily").hidden = !puzzles.some(({ went }) => went);
  redrawIfChanged(byId(root, "dailies"), puzzles, () =>
    puzzles.map((puzzle) => {
      const { game, address, went } = puzzle;
      const about = { id: `daily-${game}`, "data-went": went?.grade ?? "" };
      const parts = [make("b", {}, capital(game)), " ", make("span", about, went?.text ?? "Play")];
      return make("li", {}, make("a", { href: address }, faceOf(puzzle), ...parts));
    }),
  );
}

/**
 * @param {HTMLElement} root
 * @param {InHand[]} games
 */
export function drawCarryOn(root, games) {
  byId(root, "carry-on").hidden = !games.length;
  redrawIfChanged(byId(root, "in-hand"), games, () =>
    games.map(({ label, address }) =>
      make("a", { class: "button", href: address }, make("bdi", {}, label)),
    ),
  );
}
