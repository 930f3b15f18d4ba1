/**
 * All that a browser keeps. A change of shape needs a new version, or an upgrade from the old.
 * Each is copied to the site and to linked devices, unless its declaration says otherwise.
 */

import { releasedItem, releasedWordLists } from "./backends.js";
import { Collection } from "./collection.js";
import { digestOf } from "./digests.js";
import { keepBoth, unionOf } from "./merges.js";
import { bestTimes, dailyResults, ownLists, seats, setAsideGame } from "./upgrades.js";

/** @import { Declaration } from "./collection.js" */

/** @type {Collection<any>[]} those that a backup holds */
export const COLLECTIONS = [];

/**
 * @template {Record<string, unknown>} Value
 * @param {string} name
 * @param {Value} blank
 * @param {Partial<Declaration<Value>>} [options]
 */
function collection(name, blank, options) {
  const declared = new Collection({ name, version: 1, blank, ...options });
  if (!options?.isPerTab) COLLECTIONS.push(declared);
  return declared;
}

/**
 * @template {Record<string, unknown>} Value
 * @param {string} name
 * @param {Value} blank choices, each of which stands by itself
 */
const settings = (name, blank) => collection(name, blank, { details: Object.keys(blank) });

/** @returns {any} a blank whose type its game knows */
const object = () => ({});
/** @returns {any[]} */
const list = () => [];

// Everywhere

/** first-paint.js reads it too. */
export const theme = collection("theme", { theme: "" }, { isPerDevice: true });
export const player = collection("player", { name: "" });
export const browser = collection("browser", { token: "" }, { isPerDevice: true });

/** How this browser stands with the site's copy. No backup has it. See things/ledger.js. */
export const syncState = new Collection({
  name: "sync",
  version: 1,
  blank: { isOff: false, ledger: "", saves: 0, isRestored: false },
});
/** The earlier version of work that has one place, and was changed on two devices at once. */
export const setAside = collection(
  "set-aside",
  { collection: "", key: "", entry: object() },
  { most: 20 },
);

/** One entry for each finished round, board or crossword. See results.js. */
export const results = collection(
  "results",
  { game: "", day: "", endedAt: 0, outcome: object() },
  {
    isLarge: true,
    digest: digestOf,
    isWork: true,
    // Two devices can each have a try at one puzzle.
    merge: keepBoth(({ outcome }) => [
      outcome?.answer?.word,
      outcome?.answer?.number,
      outcome?.seconds,
    ]),
    upgrades: [
      { from: () => releasedItem("daily.v1"), entries: dailyResults },
      { from: () => releasedItem("mines.times.v1"), entries: bestTimes },
    ],
  },
);

/**
 * A game's own word lists, by the hash of each file.
 * @param {string} game
 */
const wordLists = (game) =>
  collection(
    `${game}.lists`,
    {
      fileName: "",
      bytes: new ArrayBuffer(0), // just as it was chosen
      addedAt: 0,
      column: "", // the one that the player chose, if they did
      name: "", // on the server
      count: 0,
      skipped: object(),
      preview: object(),
    },
    {
      isLarge: true,
      isWork: true,
      staysLocal: true,
      upgrades: [{ from: () => releasedWordLists(game), entries: ownLists }],
    },
  );

// Letters and numbers

export const lettersDraft = collection("letters.draft", {
  mode: "round",
  boxes: list(),
  spare: "",
});
export const lettersWatch = collection("letters.watch", { speed: 2 });
/** A backup can bring a second list, which must not take over. */
export const lettersChoice = collection("letters.choice", { hash: "" }, { staysLocal: true });
export const lettersLists = wordLists("letters");

export const numbersDraft = collection("numbers.draft", {
  free: false,
  useAll: false,
  openArithmetic: false,
  boxes: list(),
});
export const numbersWatch = collection("numbers.watch", { speed: 3 });
export const numbersForm = collection("numbers.form", { form: "steps" });

// Play

const table = { id: "", reply: object(), now: 0 };
export const soloGame = collection("play.game", table, {
  isWork: true,
  title: "A game of Countdown",
});
/** The round of practice in a tab, and the address and topic that it was dealt for. */
export const practiceGame = collection("play.practice", table, { isPerTab: true });
export const practiceAsked = collection(
  "play.practice-asked",
  { address: "", topic: object() },
  { isPerTab: true },
);
/** Apart from its game, so that the ticking of one tab can't overwrite a move made in another. */
export const soloClock = collection("play.clock", { now: 0, gameSavedAt: 0 }, { staysLocal: true });
const PHASES = ["picking", "thinking", "buzzed", "method", "marked"];
/** By "day.kind". */
export const dailyGames = collection("play.daily", table, {
  howFar: ({ reply: { game, yours } }) =>
    2 * PHASES.indexOf(game?.round?.phase) + Number(Boolean(yours?.word || yours?.number)),
});
export const alongEpisode = collection(
  "play.along",
  { id: "", sheets: list(), names: ["", ""], place: 0, isOver: false },
  { isWork: true, title: "Playing along with the show" },
);
/** The word or method in hand, for each of the last few boards. */
export const playEntries = collection(
  "play.entry",
  { board: "", word: "", steps: list(), dialled: 0 },
  { most: 5, staysLocal: true },
);
export const playSetup = settings("play.setup", {
  rounds: "short",
  seconds: "30",
  strength: "regular",
});
export const playSettings = settings("play.settings", { sound: true });

// Rooms

/** By each room's code. */
export const roomSeats = collection(
  "rooms.seats",
  { token: "", seated: false, game: "" },
  {
    most: 50,
    isPerDevice: true,
    upgrades: [{ from: () => releasedItem("play.seats.v1"), entries: seats }],
  },
);

// Mines

const MINES_GAME = {
  size: "",
  mines: "", // this and the next two have a bit for each square
  opened: "",
  flags: "",
  start: -1,
  digs: list(),
  log: "", // every move, with its time
  clearedAround: list(), // only in a game that was saved with no log
  opening: false,
  noGuess: false,
  origin: "fresh",
  day: "",
  clicks: 0,
  wastedClicks: 0,
  usedFlags: false,
  helped: false,
  startedAt: 0,
  endedAt: 0,
  pausedAt: 0,
  pausedMs: 0,
  ticket: "",
  whyNoTicket: "",
};
const MINES_WORK = {
  isWork: true,
  isBegun: (/** @type {typeof MINES_GAME} */ game) => game.digs.length,
  title: "A game of Mines",
};
/** By each game's id. mines/state/saved-games.js limits these, and the daily boards. */
export const minesGames = collection("mines.game", MINES_GAME, {
  ...MINES_WORK,
  upgrades: [{ from: () => releasedItem("mines.set-aside.v1"), entries: setAsideGame }],
});
/** By day. */
export const minesDailies = collection("mines.daily", MINES_GAME, {
  ...MINES_WORK,
  howFar: ({ endedAt, digs }) => (endedAt ? Infinity : digs.length),
});
/** The ids of a tab's game, and of any that it interrupted. */
export const minesTab = collection(
  "mines.tab",
  { game: "", interrupted: list() },
  { isPerTab: true },
);
/** By game. */
export const minesViews = collection(
  "mines.view",
  { flagMode: false, side: 0, across: 0, down: 0, cursor: 0 },
  { most: 40, staysLocal: true },
);
/** A racer's own clicks, by room, so that a reload loses none that were unsent. */
export const minesRaces = collection(
  "mines.race",
  { startsAt: 0, log: "" },
  { most: 5, staysLocal: true },
);
/** For each of the site's tables, the quickest checked time that hasn't been sent. */
export const minesUnsent = collection("mines.unsent", { best: object() });
export const minesLessons = collection(
  "mines.lessons",
  { solved: list() },
  { merge: unionOf("solved") },
);
/** The position that is being set up. */
export const minesPosition = collection("mines.position", { rows: list(), total: 0 });
export const minesWatch = collection("mines.watch", { speed: 1 });
export const minesSettings = settings("mines.settings", {
  noGuess: false,
  opening: false,
  flagless: false,
  sound: true,
  shake: true,
  colour: true,
});

// Crosswords

/** By each draft's id. */
export const crosswordDrafts = collection(
  "crossword.draft",
  { puzzle: object(), settings: object(), phrases: object(), publication: object() },
  {
    isWork: true,
    merge: keepBoth((draft) => [draft.puzzle, draft.settings?.banned, draft.publication?.token]),
    details: ["settings", "phrases", "publication"],
  },
);
export const crosswordInHand = collection("crossword.in-hand", { id: "" }, { isPerTab: true });
/** What was pasted, and its design. Under a draft's id are the words being added to its own. */
export const crosswordPasted = collection(
  "crossword.pasted",
  {
    text: "",
    spaces: "", // what they mean, if the player has said
    title: "",
    style: "", // as suggested
    sizes: object(),
    directions: "diagonal",
    givesClues: false,
    design: object(),
  },
  { isWork: true, isBegun: ({ text }) => text, title: "Words pasted for a puzzle" },
);
/** With no `paper`, it follows the browser's country. */
export const crosswordPrinting = settings("crossword.printing", {
  paper: "",
  isLarge: false,
  isUnsplit: false,
  hasNameLine: true,
});
export const crosswordLists = wordLists("crossword");
/** The setter's own scores, by each word's letters. A score of 0 is a ban. */
export const crosswordWords = collection(
  "crossword.words",
  { text: "", score: 0 },
  { isWork: true, title: "Your score for a word" },
);

/** What AutoFill has that isn't yet copied to the grid, by its draft's id. */
export const crosswordFills = collection(
  "crossword.fill",
  { fill: object() },
  { most: 5, staysLocal: true },
);

/** By `source.id`. Each has its own copy of the puzzle. */
export const solveProgress = collection(
  "solve.progress",
  {
    source: "",
    id: "",
    puzzle: object(),
    letters: object(),
    marks: object(),
    hasChecked: false,
    seconds: 0,
    cursor: list(),
    direction: "across",
    isWithdrawn: false,
  },
  {
    isWork: true,
    isBegun: ({ source, letters }) => source === "file" || Object.keys(letters).length,
    // A room has the true grid. Two devices that follow it would keep a copy at every sync.
    merge: keepBoth(({ source, letters }) => source === "room" || letters),
  },
);
/** By each room's code: what it has yet to save, and how far the server's clock is ahead. */
export const solveUnsent = collection(
  "solve.unsent",
  { edits: object(), aheadBy: 0 },
  { most: 50, isWork: true, staysLocal: true },
);
export const solveSettings = settings("solve.settings", {
  skipsFilled: false,
  movesOn: false,
  checksAsTyped: false,
});
