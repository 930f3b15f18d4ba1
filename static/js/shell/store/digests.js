/**
 * The few facts of a result that statistics need, in one shape for every game and release.
 * They are stored with the log, so a new one goes at the end, and needs a default in `lineOf`.
 */

/**
 * @typedef {ReturnType<typeof digestOf>} Digest
 * @typedef {ReturnType<typeof lineOf>} Line
 * @typedef {[pattern: string, got: number, missed: number]} Met
 */

/** @param {unknown} value */
const amount = (value) => Number(value) || 0;

/** @param {{ game: string, day: string, endedAt: number, outcome: any }} result */
export function digestOf({ game, day, endedAt, outcome }) {
  const { won, isSolved, worth, points, topic, noGuess, opening, flagFree } = outcome;
  const isRound = "maximum" in outcome;
  const maximum = isRound ? amount(outcome.maximum) : 1;
  // What an answer was worth, even if a rival's beat it. The first release kept only the points.
  const score = Math.min(amount(worth ?? points ?? won ?? isSolved), maximum);
  const isAided = Boolean(
    outcome.hints ||
    outcome.helped ||
    outcome.hasChecked ||
    outcome.revealed ||
    outcome.solvers > 1,
  );
  // There are too few conundrums to deal another with the same stem or ending.
  const key = (game !== "conundrum" && topic?.key) || "";
  const patterns = Object.entries(outcome.patterns ?? {}).map(
    ([name, met]) => /** @type {Met} */ ([name, amount(met?.got), amount(met?.missed)]),
  );
  const style = `${noGuess ? "n" : opening ? "o" : "c"}${flagFree ? "f" : ""}`;
  return /** @type {const} */ ([
    game,
    day,
    endedAt,
    Number(outcome.mode === "practice"),
    score,
    maximum,
    Number(isAided),
    Math.round(amount(outcome.ms ?? 1000 * outcome.seconds)),
    amount(outcome.threeBV ?? outcome.answer?.word?.length),
    game === "mines" && (day || outcome.origin === "daily") ? "daily" : String(outcome.size ?? ""),
    outcome.isRanked ? style : "",
    topic?.technique ? `${topic.technique}/${key}` : "",
    patterns.length ? patterns : null, // 20,000 empty lists would be slow to read
  ]);
}

/**
 * @param {string} key
 * @param {Digest} digest
 */
export const lineOf = (key, digest) => ({
  key,
  game: digest[0],
  /** "" unless it was the first try at that day's puzzle. */
  day: digest[1],
  endedAt: digest[2],
  isPractice: digest[3] === 1,
  /** A board or a crossword scores 1 or 0, out of 1. */
  score: digest[4],
  maximum: digest[5],
  isAided: digest[6] === 1,
  ms: digest[7],
  /** A board's 3BV, or the length of a word. */
  work: digest[8],
  /** Such as "9x9x10", or "daily". */
  board: digest[9],
  /** Which of that board's lists of best times it can go in, if any. */
  ranking: digest[10],
  /** What a round taught, as "technique/key". */
  topic: digest[11],
  patterns: digest[12],
});
