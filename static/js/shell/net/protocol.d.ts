// The socket's types, from the server's Structs. Don't edit it: `make format` writes it.

/** The request of a kind. A file's is without its `FilePart`. */
export type Question<Kind extends keyof Questions> = { kind: Kind } & Questions[Kind]["request"];
export type Upload<Kind extends keyof Uploads> = { kind: Kind } & Uploads[Kind]["request"];
export type Search<Kind extends keyof Searches> = { kind: Kind } & Searches[Kind]["request"];
export type Feed<Kind extends keyof Feeds> = { kind: Kind } & Feeds[Kind]["request"];

/** What comes back for a kind. */
export type AnswerTo<Kind extends keyof Asked> = Asked[Kind]["reply"];
export type SnapshotOf<Kind extends keyof Searches> = Searches[Kind]["reply"];
export type NewsOf<Kind extends keyof Feeds> = Feeds[Kind]["reply"];

/** A message about a job, before the job is named. */
export type JobOrder<M = ClientMessage> = M extends { job: unknown } ? Omit<M, "job"> : never;

type Asked = Questions & Uploads;
type Optional<Whole, Key extends keyof Whole> = Omit<Whole, Key> & Partial<Pick<Whole, Key>>;

export interface Searches {
  /** Every word in the letters. Its work is sets of letters looked up. */
  "letters": {
    request: {
      letters: string;
      word_list?: string | null;
    };
    reply: WordsSoFar;
  };
  /** Every way to the target. It pauses itself at its first exact answer. Work is combinations. */
  "numbers": {
    request: {
      tiles: number[] | string;
      target: number | string;
      use_all?: boolean;
      open_arithmetic?: boolean;
    };
    reply: SumsSoFar;
  };
  /** Every target that the tiles make. Its work is combinations. */
  "numbers.map": {
    request: {
      tiles: number[] | string;
      use_all?: boolean;
      open_arithmetic?: boolean;
    };
    reply: TargetsSoFar;
  };
  /** The tutor's next hint. */
  "mines.hint": {
    request: {
      rows: string[];
      total: number;
      flagless?: boolean;
      /** to look round first */
      near?: Square | null;
      /** to explain, if it is certain */
      about?: Square | null;
      /** rows are shown as columns */
      turned?: boolean;
      opening?: boolean;
      /** if `about` is in doubt, weigh it as a guess */
      weigh?: boolean;
    };
    reply: ThoughtSoFar<Hint>;
  };
  /** The chance of a mine in each square. */
  "mines.odds": {
    request: {
      rows: string[];
      total: number;
    };
    reply: ThoughtSoFar<Risks>;
  };
  /** Whether no square is certainly safe. */
  "mines.must_guess": {
    request: {
      rows: string[];
      total: number;
    };
    reply: ThoughtSoFar<GuessNeeded>;
  };
  /** A new board's mined squares. */
  "mines.deal": {
    request: {
      width: number;
      height: number;
      total: number;
      first?: Square | null;
      seed?: number | null;
      no_guess?: boolean;
      opening?: boolean;
    };
    reply: ThoughtSoFar<Square[]>;
  };
  /** A board for the site's best times. It is new each time, so it can't be resumed. */
  "mines.ranked_deal": {
    request: {
      /** a standard one's name */
      level: string;
      no_guess?: boolean;
    };
    reply: ThoughtSoFar<RankedDeal>;
  };
  /** The day's board. */
  "mines.daily": {
    request: {
      day: string;
    };
    reply: ThoughtSoFar<WholeBoard>;
  };
  /** Each guess in a game. */
  "mines.review": {
    request: {
      width: number;
      height: number;
      /** places */
      mines: number[];
      /** the places of each */
      moves: number[][];
      /** places uncovered at the start */
      opened?: number[];
      /** also each certain move that took more than single numbers */
      deductions?: boolean;
      /** play goes on after a mine */
      race?: boolean;
    };
    reply: ThoughtSoFar<JudgedMove[]>;
  };
  /** A position from a real game, in which nothing easier than a pattern will do. */
  "mines.practice": {
    request: {
      pattern: Pattern;
      seed?: number | null;
    };
    reply: ThoughtSoFar<Practice>;
  };
  /** Reads a board's file. */
  "mines.file": {
    request: {
      /** in base 64 */
      data: string;
      name?: string;
    };
    reply: ThoughtSoFar<OpenedBoard>;
  };
  /** AutoFill. Its work is steps. */
  "crossword.fill": {
    request: {
      cells: Cell[][];
      lists?: Lists;
      preferences?: Preferences;
      region?: Square[] | null;
      seed?: number | null;
      polish?: boolean;
      resume?: string[];
    };
    reply: FillSoFar;
  };
  /** Designs a puzzle round some words, and ends by itself. Its work is steps. */
  "crossword.design": {
    request: {
      style: Style;
      words: Optional<GivenWord, "clue">[];
      /** squares a side */
      size?: number | null;
      /** for a word search */
      directions?: Directions;
      seed?: number | null;
      /** a grid whose letters are to stay, which also gives the size */
      keep?: Puzzle | null;
      /** by default ours, in the style's spelling */
      lists?: Lists | null;
      /** by default, only words of a fair score */
      preferences?: Preferences | null;
    };
    reply: DesignSoFar;
  };
}

export interface Questions {
  /** Starts a solo game. */
  "play.new": {
    request: {
      setup?: Partial<Setup>;
      /** the computer's */
      strength?: Strength | null;
      now?: number;
      /** for its first round, whose clock starts at once */
      selection?: Optional<Selection, "letters" | "tiles" | "target"> | null;
    };
    reply: SoloGame;
  };
  /** Starts one of the day's puzzles. */
  "play.daily": {
    request: {
      day: string;
      puzzle: Kind;
      now?: number;
    };
    reply: SoloGame;
  };
  /** Keeps a solo game's time, and makes any move. */
  "play.move": {
    request: {
      match: Match;
      /** in seconds, on the client's own clock */
      now: number;
      move?: Move | null;
    };
    reply: SoloGame;
  };
  /** Marks a round from the television. */
  "play.mark": {
    request: {
      selection: Optional<Selection, "letters" | "tiles" | "target">;
      /** a word or a method */
      given?: string;
      /** with no method, it is taken on trust */
      number?: number;
      allowed?: boolean;
    };
    reply: RoundResult;
  };
  /** What can be practised. */
  "play.topics": {
    request: {};
    reply: Topics;
  };
  /** Draws a round that teaches a topic. */
  "play.deal": {
    request: {
      round: Kind;
      /** with no key, any of its technique */
      topic?: Optional<Topic, "key"> | null;
    };
    reply: Selection;
  };
  /** A QR code. */
  "link.qr": {
    request: {
      text: string;
    };
    reply: QrCode;
  };
  /** Opens a room. The same token gets the same room. */
  "room.create": {
    request: {
      token: string;
      game?: string;
      /** as that game takes it */
      setup?: object;
    };
    reply: NewRoom;
  };
  /** Makes a move, and answers once it is saved. */
  "room.move": {
    request: {
      code: string;
      token: string;
      /** a repeat of one of a seat's last 32 does nothing */
      id: string;
      /** a `RoomMove`, or one of its game's */
      move: object;
      /** the room's, in a game */
      turn?: string;
    };
    reply: Nothing;
  };
  /** Marks a word. */
  "letters.check": {
    request: {
      letters: string;
      word: string;
      conundrum?: boolean;
      word_list?: string | null;
    };
    reply: WordVerdict;
  };
  /** How a player could have found the best word. */
  "letters.lesson": {
    request: {
      letters: string;
      /** the player's, to start from if it leads on */
      word?: string;
      conundrum?: boolean;
      word_list?: string | null;
    };
    reply: LessonPages;
  };
  /** Scrambles a word. */
  "letters.conundrum": {
    request: {
      length?: number;
      word_list?: string | null;
    };
    reply: Scramble;
  };
  /** Looks a word up. */
  "words.meaning": {
    request: {
      word: string;
    };
    reply: Definition;
  };
  /** Marks a method. */
  "numbers.check": {
    request: {
      tiles: number[] | string;
      target: number | string;
      method: string;
      use_all?: boolean;
      open_arithmetic?: boolean;
    };
    reply: MethodVerdict;
  };
  /** How a player could have found it. */
  "numbers.lesson": {
    request: {
      tiles: number[];
      target: number;
      /** the player's, to start from if it came close */
      method?: string;
      use_all?: boolean;
      open_arithmetic?: boolean;
    };
    reply: LessonPages;
  };
  /** Puts the server's time in a ticket. */
  "mines.begin": {
    request: {
      ticket: string;
    };
    reply: Begun;
  };
  /** Checks a win, and signs it. */
  "mines.finish": {
    request: {
      /** from `mines.begin` */
      ticket: string;
      /** places of each */
      moves: number[][];
      ms: number;
      opening?: boolean;
    };
    reply: SignedWin;
  };
  /** Enters a win. It replaces only its owner's slower row of that name. */
  "mines.enter": {
    request: {
      win: string;
      name: string;
      /** the row's owner, or else this socket is */
      token?: string | null;
    };
    reply: Standings;
  };
  /** A table of best times. */
  "mines.times": {
    request: {
      /** such as `expert` or `expert-no-guess` */
      table: string;
      name?: string;
      token?: string | null;
    };
    reply: Standings;
  };
  /** Reads a position that was typed or pasted. It needn't be a possible one. */
  "mines.position": {
    request: {
      text: string;
    };
    reply: PastedPosition;
  };
  /** What could go where, and what is wrong. */
  "crossword.survey": {
    request: {
      cells: Cell[][];
      lists?: Lists;
      preferences?: Preferences;
      light?: LightId | null;
    };
    reply: Survey;
  };
  /** The entries that match a pattern. */
  "crossword.find": {
    request: {
      pattern: string;
      lists?: Lists;
    };
    reply: Matches;
  };
  /** The ways to clue an answer. */
  "crossword.wordplay": {
    request: {
      /** the answer, with its word breaks */
      text: string;
    };
    reply: Suggestions;
  };
  /** Reads pasted words and their clues, and suggests a style. */
  "crossword.words": {
    request: {
      text: string;
      /** what a line with only spaces is, if the player has said */
      spaces?: Spaces | null;
    };
    reply: PastedWords;
  };
  /** Gets a published crossword. */
  "puzzle.fetch": {
    request: {
      id: string;
      /** if it is given, it must be the puzzle's own */
      token?: string | null;
    };
    reply: Fetched | NotFound;
  };
  /** Removes one. It is no error if it has gone already. */
  "puzzle.withdraw": {
    request: {
      id: string;
      token: string;
    };
    reply: Nothing;
  };
  /** Reads a packed crossword. */
  "puzzle.unpack": {
    request: {
      packed: string;
    };
    reply: Unpacked;
  };
  /** Gets a day's quick crossword. */
  "puzzle.daily": {
    request: {
      day: string;
    };
    reply: DailyCrossword;
  };
  /** Gets a room's crossword, which never changes. */
  "room.puzzle": {
    request: {
      code: string;
    };
    reply: RoomPuzzle;
  };
}

export interface Uploads {
  /** A word list for the letters game. */
  "words.upload": {
    request: {
      column?: string | null;
    };
    reply: ListRead;
  };
  /** A word list for crosswords. */
  "crossword.list": {
    request: {
      column?: string | null;
    };
    reply: ListRead;
  };
  /** Counts each letter in a file of text. */
  "crossword.frequencies": {
    request: {};
    reply: Record<string, number>;
  };
  /** Reads a puzzle file. */
  "crossword.open": {
    request: {
      name?: string;
    };
    reply: Opened;
  };
  /** Turns a `Puzzle`, sent as JSON, into a puzzle file in base 64. */
  "crossword.save": {
    request: {
      format?: string;
    };
    reply: Written;
  };
  /** The text of a file of words, however it was saved. */
  "crossword.words_file": {
    request: {};
    reply: FileText;
  };
  /** Keeps a `Puzzle`, sent as JSON. A token has one puzzle, so a resend changes nothing. */
  "puzzle.publish": {
    request: {
      token: string;
      /** to update only, which is refused if it has been withdrawn */
      id?: string | null;
      /** the one that it was made from */
      edition?: number | null;
    };
    reply: Edition;
  };
  /** Packs a `Puzzle`, sent as JSON, for `/solve#packed=`. Nothing is stored. */
  "puzzle.pack": {
    request: {};
    reply: Packed;
  };
  /** Opens a room for a `Puzzle`, sent as JSON. The same token and puzzle get the same room. */
  "crossword.together": {
    request: {
      token: string;
      origin?: Source;
      /** this and the next two are the work so far */
      edits?: Edit[];
      seconds?: number;
      has_checked?: boolean;
    };
    reply: NewRoom;
  };
}

export interface Feeds {
  /** A room, as one seat sees it. */
  "room": {
    request: {
      code: string;
      /** leave it out to watch */
      token?: string | null;
    };
    reply: RoomNews<object, object, object>;
  };
  /** The solvers that are not yet compiled, as on the site's first start. */
  "solvers": {
    request: {};
    reply: SolverNews;
  };
}

export interface ThingsRequests {
  /** Makes a copy and sets the cookie, unless the browser has one. */
  "begin": {
    request: {
      /** such as "Safari on iPhone" */
      label: string;
    };
    reply: Nothing;
  };
  /** Gives the changes since a version or, if there are none, saves the device's own. */
  "sync": {
    request: {
      copy?: string;
      since?: number;
      /** the `batch` of the last reply */
      heard?: number;
      /** names these changes, and is more than `heard` */
      batch?: number;
      changes?: EntryChange[];
    };
    reply: Synced;
  };
  /** The copy's size and devices. */
  "describe": {
    request: {};
    reply: CopyDetails;
  };
  /** A code for another device to join by. */
  "code": {
    request: {};
    reply: LinkCode;
  };
  /** Leaves this device's copy, if it has one, for the code's. */
  "join": {
    request: {
      code: string;
      label: string;
    };
    reply: Nothing;
  };
  /** Shuts a device out of the copy. */
  "unlink": {
    request: {
      device: string;
    };
    reply: Nothing;
  };
  /** Deletes the copy, for every device, and removes the cookie. */
  "forget": {
    request: {};
    reply: Nothing;
  };
}

export type ClientMessage =
  | {
    /** Gets a `pong`. */
    type: "ping";
  }
  | {
    /** Starts a search, in place of any with that name. */
    type: "start";
    job: number | string;
    search: object;
    pace?: number | null;
    paused?: boolean;
    from_work?: number;
  }
  | {
    /** Gets one `answer`. */
    type: "ask";
    job: number | string;
    question: object;
  }
  | {
    /** Gets `news` now and at each change, until it is cancelled. */
    type: "follow";
    job: number | string;
    feed: object;
  }
  | {
    /** Stops a search. */
    type: "pause";
    job: number | string;
  }
  | {
    /** Restarts it. */
    type: "resume";
    job: number | string;
  }
  | {
    /** Pauses it, and takes one step. */
    type: "step";
    job: number | string;
  }
  | {
    /** Sets its speed. */
    type: "pace";
    job: number | string;
    /** work a second, from 0.1; null is full speed */
    pace: number | null;
  }
  | {
    /** Drops a job, with no reply. */
    type: "cancel";
    job: number | string;
  };

export type ServerMessage<Body> =
  | {
    /** Where a search stands. */
    type: "progress";
    job: number | string;
    state: State;
    work: number;
    /** spent searching */
    seconds: number;
    snapshot: Body;
  }
  | {
    /** The one answer to a question. */
    type: "answer";
    job: number | string;
    answer: Body;
  }
  | {
    /** How a feed stands. */
    type: "news";
    job: number | string;
    news: Body;
  }
  | {
    /** A refusal. The socket stays open. */
    type: "error";
    job: number | string | null;
    code: ErrorCode;
    /** to show the player */
    message: string;
    /** the crossword's, in a conflict */
    id?: string;
  }
  | {
    /** The reply to a `ping`. */
    type: "pong";
  };

/** A question about a file, which comes in as many parts as it needs. */
export type FilePart = {
  /** in base 64 */
  data: string;
  /** in bytes */
  offset?: number;
  last?: boolean;
};

export type Begun = {
  ticket: string;
};

/** The solver's. */
export type BestAnswers = {
  points: number;
  /** and whether each is safe */
  words: [string, boolean][];
  number: number;
  steps: string[];
  /** of the lesson, which teaches these steps or the first word */
  topic: Topic | null;
};

export type BestTime = {
  name: string;
  seconds: number;
  when: string;
};

/** One square. A void is outside the puzzle, where a block is drawn black. */
export type Cell = {
  kind?: "open" | "block" | "void";
  /** its solution in capitals: "" if unknown, "STAR" in a rebus, "C/B" for either */
  text?: string;
  circled?: boolean;
  /** such as "#dcdcdc" */
  shade?: string;
  bar_right?: boolean;
  bar_below?: boolean;
  /** its solution is printed in the solver's grid */
  given?: boolean;
};

export type ClickKind = "dig" | "flag" | "clear";

/** A clue is listed under its first light. A linked clue has more than one. */
export type Clue = {
  lights: LightId[];
  text?: string;
  /** such as "3,5" or "4-4", without brackets */
  enumeration?: string;
  /** the words of `text` that define the answer; two if it is double */
  definitions?: string[];
  /** like the definitions, solvers see it only once they have the answer */
  explanation?: string;
};

/** Somewhere that the words can be read from. */
export type Column = {
  /** to pass as `column` */
  key: string;
  /** such as "the first column" */
  name: string;
  /** the first few */
  values: string[];
};

export type CopyDetails = {
  copy: string;
  /** in bytes */
  size: number;
  devices: CopyDevice[];
};

export type CopyDevice = {
  id: string;
  label: string;
  /** in seconds since 1970, to within a day */
  seen_at: number;
  is_this: boolean;
};

export type CrosswordMove =
  | {
    /** Type, erase, check or reveal, and say where your cursor is. */
    do: "write";
    edits: Edit[];
    square?: number | null;
    direction?: Direction;
  }
  | {
    /** The host gives up for everyone. */
    do: "reveal";
    edits: Edit[];
  };

export type DailyCrossword = {
  puzzle: Puzzle;
};

/** What a player has declared, but not yet whether the list has it. */
export type Declared = {
  word: string;
  number: number;
};

export type Definition = {
  word: string;
  meanings: Meaning[];
  /** why our letters list counts it as risky */
  doubt: string | null;
};

/** What a design has to show. */
export type DesignSoFar = {
  /** the grid in hand: # is a block or an unused square, and . an empty one */
  now: string[];
  /** its latest step */
  did: string;
  /** from 0 to 1. It may end sooner */
  progress: number;
  /** always a finished puzzle */
  best: Layout | null;
};

export type Direction = "across" | "down";

export type Directions = "straight" | "diagonal" | "all";

/** What someone has put in a square. Making it twice is the same as making it once. */
export type Edit = {
  /** from 0, along the rows */
  square: number;
  /** "" empties it */
  text: string;
  /** when it was typed, by the server's clock; null only marks that text, if it is still there */
  at: number | null;
  mark?: Mark | null;
  is_right?: boolean;
};

export type Edition = {
  id: string;
  /** from 1, and one more for each change */
  edition: number;
};

/** A word or phrase in lower case, with its spaces and hyphens. */
export type Entry = [text: string, score: number];

/** One entry of a browser's collection. Its age stands in for a time, as clocks disagree. */
export type EntryChange = {
  name: string;
  /** or "" to drop it */
  text: string;
  age_ms: number;
  /** no other device is given it */
  is_own: boolean;
};

export type ErrorCode = "bad_message" | "bad_input" | "conflict" | "no_such_job" | "send_again" | "too_often" | "unavailable" | "server_fault";

/** A published crossword. */
export type Fetched = {
  id: string;
  /** from 1, and one more for each change */
  edition: number;
  puzzle: Puzzle;
};

export type FileText = {
  text: string;
};

/** What an `AutoFill` has to show. */
export type FillSoFar = {
  outcome: Outcome;
  /** the entries in all */
  to_fill: number;
  now: Picture;
  best: Picture;
  /** its latest step */
  did: string;
  /** that step's squares */
  at: Square[];
  /** where an impossible grid fails */
  trouble: Square[];
  /** pairs in a fill that only the rule against them forbids */
  related: [string, string][];
};

/** What everyone sees. It has no answer from a round that isn't marked. */
export type GameView = {
  setup: Setup;
  order: string;
  players: PlayerView[];
  maximum: number;
  round: RoundView;
  /** what follows a marked round */
  then: Kind | "tie_break" | null;
  over: boolean;
  winners: number[];
  /** every result, once it is over */
  recap: RoundResult[];
};

/** A word or phrase as it was written, with its clue if it has one. */
export type GivenWord = {
  text: string;
  clue: string;
};

/** A shared crossword. */
export type GridView = {
  /** for each square */
  letters: string[];
  marks: Record<string, Mark>;
  solvers: Solver[];
  /** how many of the letters are each solver's */
  written: number[];
  has_checked: boolean;
  /** after which nothing changes it */
  is_solved: boolean;
  seconds: number;
  /** the clock has run on since then, for up to five minutes */
  moved_at: number | null;
};

export type GuessNeeded = {
  must_guess: boolean;
  exact: boolean;
};

/** A word in a word search. It runs in a straight line, from its first square to its last. */
export type HiddenWord = {
  /** as it is written, such as "black hole" */
  text: string;
  start: Square;
  end: Square;
  /** solvers get this in place of the word */
  clue?: string;
};

/** One piece of advice. */
export type Hint = {
  kind: HintKind;
  title: string;
  pages: string[];
  marks: Marks[];
  evidence: Square[];
  uncover: Square[];
  flag: Square[];
  unflag: Square[];
  certain: boolean;
  uses_total: boolean;
  exact: boolean;
  risk: number;
  pattern: Pattern | null;
};

export type HintKind = "wrong_flag" | "all_mines" | "clear" | "pair" | "chain" | "count" | "guess" | "start" | "finished";

/** A move that single numbers didn't show to be safe. It was a guess, unless its risk is 0. */
export type JudgedMove = {
  /** from 0 */
  move: number;
  square: Square;
  risk: number;
  /** of any square, so 0 means that a guess was needless */
  least_risk: number;
  exact: boolean;
  fatal: boolean;
  /** that a deduction took, or that a needless guess missed */
  pattern: Pattern | null;
};

export type Kind = "letters" | "numbers" | "conundrum";

/** A finished design. */
export type Layout = {
  /** in capitals, with # for a block or an unused square */
  rows: string[];
  places: Place[];
  left_out: LeftOut[];
  notes: string[];
  puzzle: Puzzle | null;
};

/** A word that isn't in the puzzle. */
export type LeftOut = {
  text: string;
  /** a sentence that names the word */
  reason: string;
  /** what would get it in */
  help: string;
};

/** A lesson as a page of the site shows it. */
export type LessonPages = {
  technique: string;
  tiles: string[];
  /** 0 for letters */
  target: number;
  pages: string[];
  /** for each page */
  marks: PageMarks[];
};

export type LightId = [number, number, Direction];

/** How one light stands. `count` is of the words that could go in an unfinished one. */
export type LightStanding = {
  light: LightId;
  state: "open" | "dead" | "related" | "listed" | "unlisted" | "banned";
  count: number;
  entry: Entry | null;
};

export type LinkCode = {
  code: string;
  /** for which it is good */
  seconds: number;
};

/** How a word list was read. */
export type ListRead = {
  /** the name to use in requests */
  word_list: string;
  count: number;
  /** how many were left out, by reason */
  skipped: Record<string, number>;
  preview: Preview;
};

/** Which word lists to use. A later one's scores stand over an earlier one's. */
export type Lists = {
  built_in?: boolean;
  /** uploaded lists */
  own?: string[];
  /** of our list */
  spelling?: Spelling;
  /** the setter's own, which stand over every list's */
  scores?: Record<string, number>;
};

export type Mark = "pencilled" | "wrong" | "right" | "revealed";

/** What one player declared. */
export type MarkedAnswer = {
  player: number;
  word: string;
  number: number;
  steps: string[];
  standing: Standing;
  /** if it is unbeaten */
  worth: number;
  points: number;
};

/** What to draw on the board for one page. */
export type Marks = {
  numbers: Square[];
  outlined: Square[];
  mines: Square[];
  safe: Square[];
  supposed_mines: Square[];
  supposed_safe: Square[];
  /** proved right, and taken as mines */
  flags: Square[];
  /** a guess to compare with the outlined one */
  ringed: Square[];
};

/** To keep, and send back unchanged. */
export type Match = object;

export type Matches = {
  /** the best 300 */
  entries: Entry[];
  /** in all */
  count: number;
};

/** One sense of a word. */
export type Meaning = {
  root: string;
  /** "noun", "verb", "adjective" and so on */
  part: string;
  gloss: string;
  /** from our glossary, and not from WordNet */
  model_written: boolean;
};

export type Method = "both" | "systematic" | "shuffle";

export type MethodVerdict = {
  /** null if there is a problem */
  value: number | null;
  problem: string | null;
  /** more steps could mend it */
  unfinished: boolean;
  /** the sound ones */
  steps: string[];
  /** the numbers that they leave */
  at_hand: string[];
  /** if brackets would bring it to the target or nearer */
  hint: string | null;
  points: number;
};

export type Move =
  | {
    /** The picker calls for a vowel or a consonant. */
    do: "letter";
    pile: Pile;
  }
  | {
    /** The picker calls for so many large numbers. */
    do: "tiles";
    large: number;
  }
  | {
    /** The picker leaves the rest to chance. */
    do: "draw";
  }
  | {
    /** Declare a word, in place of any before. After a buzz, it is the one guess. */
    do: "word";
    word: string;
  }
  | {
    /** Finish with the word in hand. It may be half spelled, so it replaces none that is better. */
    do: "last";
    word: string;
  }
  | {
    /** Declare a number, with its method if that is ready. */
    do: "number";
    number: number;
    method?: string;
  }
  | {
    /** Show how the declared number is made. */
    do: "method";
    method: string;
  }
  | {
    /** Have no method after all. */
    do: "concede";
  }
  | {
    /** Stop the conundrum's clock. */
    do: "buzz";
  }
  | {
    /** Want no more time. When nobody does, the game moves on. */
    do: "done";
  }
  | {
    /** Ask for the next page of the round's lesson. */
    do: "hint";
  }
  | {
    /** Count a word that the list lacks, or take that back. */
    do: "allow";
    player: number;
    allowed?: boolean;
  }
  | {
    /** Go on from a marked round. */
    do: "next";
  }
  | {
    /** End the game as it stands. */
    do: "finish";
  };

export type NewRoom = {
  code: string;
};

/** There is no such crossword. */
export type NotFound = {
  puzzle: null;
};

/** An empty object, for a question that is asked for its effect. */
export type Nothing = {};

export type Opened = {
  puzzle: Puzzle;
  /** what the file had that the puzzle doesn't */
  notes: string[];
};

export type OpenedBoard = {
  rows: string[];
  mines: Square[];
  /** as the file didn't say where they are */
  laid_at_random: boolean;
};

export type Outcome = "searching" | "filled" | "impossible";

/** What a racer's page needs, to show a tap at once. For a watcher both are empty. */
export type OwnRace = {
  hidden: string;
  /** the clicks that have been saved, as a replay's link has them */
  log: string;
};

export type Packed = {
  /** the JSON of `version` 1 and the `puzzle`, through zlib and then unpadded URL-safe base 64 */
  packed: string;
};

/** What to show beside one page of a lesson. Tiles are given by their faces. */
export type PageMarks = {
  /** the tiles that the page is about */
  lit: string[];
  /** others that are already used */
  spent: string[];
  /** the steps so far, or the word so far with _ for each gap */
  working: string[];
  /** the number that is being looked for, if any */
  aim: number;
};

export type PastedPosition = {
  rows: string[];
  /** null if the text doesn't say */
  total: number | null;
};

/** How a pasted list was read. */
export type PastedWords = {
  words: GivenWord[];
  left_out: LeftOut[];
  /** its heading, if it has one */
  title: string;
  /** how lines with only spaces were read, if that is in doubt */
  spaces: Spaces | null;
  /** the one that suits it */
  style: Style;
  why: string;
};

export type Pattern = "one-number" | "1-1" | "1-2" | "1-2-1" | "1-2-2-1" | "pair" | "chain" | "count";

export type Phase = "picking" | "thinking" | "method" | "buzzed" | "marked";

/** An attempt, as a page shows it. Its rows have a dot wherever it has put no letter. */
export type Picture = {
  rows: string[];
  entries: number;
  /** the mean */
  score: number;
};

export type Pile = "vowel" | "consonant";

/** Where a given word is. */
export type Place = {
  text: string;
  clue: string;
  enumeration: string;
  /** in reading order */
  squares: Square[];
};

export type PlayerState = "left" | "watching" | "absent" | "thinking" | "declared" | "done";

/** Someone in the game. The computer has a `strength`. */
export type PlayerView = {
  id: number;
  name: string;
  strength: Strength | null;
  score: number;
  state: PlayerState;
};

/** A position in which to point at a certain square. Its flags are all right. */
export type Practice = {
  rows: string[];
  total: number;
  /** or else a safe square */
  wants_mine: boolean;
  /** the first takes the pattern, and none takes less */
  answers: PracticeAnswer[];
  /** certain the other way */
  opposites: Square[];
};

export type PracticeAnswer = {
  square: Square;
  /** its proof */
  hint: Hint;
};

/** How to fill a grid. */
export type Preferences = {
  method?: Method;
  min_score?: number | null;
  banned?: string[];
  allow_repeats?: boolean;
  allow_related?: boolean;
  phrases?: string[];
  alternate?: boolean;
  long_bias?: number | null;
  letter_weights?: Record<string, number> | null;
  max_depth?: number;
  best_after?: number;
  restart_after?: number;
};

/** Where a list's words came from, and where else they could. */
export type Preview = {
  /** the one read, if the list is in columns */
  column: Column | null;
  /** none if there is nothing else to choose */
  choices: Column[];
  /** the first few */
  words: string[];
};

/** A crossword. Its numbers follow from the cells. A light may have no clue. */
export type Puzzle = {
  cells: Cell[][];
  clues?: Clue[];
  title?: string;
  author?: string;
  copyright?: string;
  notes?: string;
  /** any make it a word search */
  hidden?: HiddenWord[];
};

export type QrCode = {
  /** of 0 and 1 */
  rows: string[];
};

export type RaceMove =
  | {
    /** A run of clicks. Those that have been saved already are skipped. */
    do: "clicks";
    /** how many came before them */
    after: number;
    /** milliseconds from the start, kind and place */
    clicks: [number, ClickKind, number][];
  }
  | {
    /** Give up this race. */
    do: "retire";
  }
  | {
    /** The host stops it, and the places stand. */
    do: "endrace";
  };

export type RaceSetup = {
  level?: string;
};

/** What everyone sees. It has nobody's squares until the race is over. */
export type RaceView = {
  level: string;
  /** the place that is dug for everyone */
  start: number;
  /** the safe squares that this leaves */
  to_dig: number;
  starts_at: number;
  /** unless someone digs first; null once it is over */
  ends_at: number | null;
  /** the leader first */
  racers: RacerView[];
  /** once it is over, each place's number, or * for a mine */
  hidden: string;
};

export type RacerStatus = "racing" | "absent" | "finished" | "retired";

/** How far someone has got. */
export type RacerView = {
  id: number;
  name: string;
  status: RacerStatus;
  /** from 1; a tie shares one */
  place: number;
  dug: number;
  mines_hit: number;
  /** a finisher's time, with penalties */
  ms: number | null;
  /** their clicks, once the race is over */
  log: string;
};

export type RankedDeal = {
  /** shuffled places. The mines are the first that the opening click allows */
  order: number[];
  /** the place on which a no-guess board begins */
  start: number | null;
  /** empty if the database is away */
  ticket: string;
};

/** The chances of a mine. */
export type Risks = {
  /** by row and column, to four places; null if uncovered */
  risks: (number | null)[][];
  exact: boolean;
};

export type RoomMove =
  | {
    /** Take a seat. */
    do: "join";
    name: string;
  }
  | {
    /** Give up a seat. */
    do: "leave";
  }
  | {
    /** The host takes away someone's seat. */
    do: "remove";
    player: number;
  }
  | {
    /** The host sets up the next game. */
    do: "choose";
    /** as the room's game takes it */
    setup: object;
  }
  | {
    /** The host starts a game, or a rematch. */
    do: "start";
  };

/** Its three types are those of the room's game. */
export type RoomNews<Setup, View, Own> = {
  code: string;
  /** null if there is none */
  room: RoomView<Setup, View> | null;
  /** your seat's id */
  you: number | null;
  yours: Own | null;
  /** the server's time */
  now: number;
};

export type RoomPuzzle = {
  /** null if there is no such room, or it is another game's */
  puzzle: Puzzle | null;
  /** that game's page */
  elsewhere: string;
};

/** What everyone in a room sees. */
export type RoomView<Setup, View> = {
  seats: SeatView[];
  host: number | null;
  setup: Setup;
  turn: string;
  game: View | null;
  /** where its game is played */
  page: string;
};

/** A marked round. */
export type RoundResult = {
  selection: Selection;
  answers: MarkedAnswer[];
  best: BestAnswers;
  maximum: number;
  hints: number;
};

/** The round in hand. */
export type RoundView = {
  number: number;
  selection: Selection;
  phase: Phase;
  tie_break: boolean;
  picker: number | null;
  /** those that are open */
  piles: Pile[];
  buzzer: number | null;
  deadline: number | null;
  hints: string[];
  out_of_hints: boolean;
  /** once it is marked */
  result: RoundResult | null;
};

export type Scramble = {
  letters: string;
};

export type SeatView = {
  id: number;
  name: string;
  here: boolean;
};

/** What is on the board. */
export type Selection = {
  kind: Kind;
  letters: string;
  tiles: number[];
  target: number;
};

/** What is chosen before a game. A kind of round, as its `rounds`, means practice at that. */
export type Setup = {
  rounds: "full" | "short" | "quick" | Kind;
  /** 0 is no clock */
  seconds: number;
  everyone_scores: boolean;
};

export type SignedWin = {
  win: string;
  /** in which to enter it */
  seconds_left: number;
};

/** A game that its client keeps. */
export type SoloGame = {
  match: Match;
  game: GameView;
  yours: Declared;
  /** when to send it back with no move */
  due: number | null;
};

/** Someone with a seat, and their cursor. */
export type Solver = {
  id: number;
  /** from 0, and nobody else's */
  colour: number;
  square: number | null;
  direction: Direction;
};

export type SolverNews = {
  /** empty once they are all ready */
  unready: Unready[];
};

/** Where a room's crossword came from, as in `/solve?SOURCE=ID`. */
export type Source = {
  source?: string;
  id?: string;
};

export type Spaces = "phrase" | "words" | "clue";

export type Spelling = "british" | "american";

export type Square = [number, number];

export type Standing = "good" | "risky" | "allowed" | "unlisted" | "failed";

export type Standings = {
  /** quickest first */
  times: BestTime[];
  /** from 1, of that name's best row, or with a `token` of its own row */
  place: number | null;
};

export type State = "running" | "paused" | "done";

export type Strength = "novice" | "regular" | "champion" | "legend";

export type Style = "criss-cross" | "british" | "american" | "word-search";

export type Suggestions = {
  /** the best first, and up to 12 of each kind */
  wordplay: Wordplay[];
};

/** What a `SumSearch` has to show. */
export type SumsSoFar = {
  /** the easiest exact one, or else the nearest */
  answer: WorkedSolution | null;
  /** of exact solutions */
  count: number;
  /** the easiest 20 until it is done, and then all */
  solutions: string[];
  out_of_room: boolean;
  thought: Thought | null;
};

/** How a whole grid stands. */
export type Survey = {
  lights: LightStanding[];
  /** how many letters each empty square could take */
  options: (number | null)[][];
  /** the best 300 for the current light */
  candidates: Entry[];
  /** full lights that share a root */
  related: [LightId, LightId][];
};

export type Synced = {
  copy: string;
  /** to give as `since` next time */
  version: number;
  /** this device's last that was saved */
  batch: number;
  devices: number;
  /** the copy isn't as the device remembers it, so `changes` start from nothing */
  is_afresh: boolean;
  has_more: boolean;
  changes: EntryChange[];
};

/** What a `ReachSearch` has to show. */
export type TargetsSoFar = {
  /** the fewest for each target from 100 to 999, or 0 */
  tiles_needed: number[];
};

/** The reply to any request about a copy, if it is refused. */
export type ThingsRefusal = {
  problem: string;
  code: "no_copy" | "unlinked" | "busy" | "unavailable" | "refused";
  /** the changes that there is no room for. The rest can be sent again */
  unfit: string[];
};

/** One step of the search in words, and the tiles that it is looking at. */
export type Thought = {
  text: string;
  tiles: number[];
};

/** The snapshot of a Mines search. */
export type ThoughtSoFar<Result> = {
  /** the squares in hand */
  examining: Square[];
  /** null until it is done */
  result: Result | null;
};

/** What a lesson teaches. */
export type Topic = {
  technique: string;
  /** the ending, beginning, stem or word */
  key: string;
};

export type Topics = {
  numbers: Topic[];
  /** those that come up most often */
  letters: Topic[];
};

export type Unpacked = {
  puzzle: Puzzle;
};

/** A solver that is not yet compiled. */
export type Unready = {
  /** its game's */
  name: string;
  title: string;
  /** the games that use it */
  pages: string[];
  /** how many of its kernels are compiled */
  done: number;
  total: number;
  has_begun: boolean;
  /** why it can't be compiled */
  problem: string;
};

/** A board and its start. Its squares are places, which count from 0, row by row. */
export type WholeBoard = {
  width: number;
  height: number;
  mines: number[];
  start: number;
};

/** A word in lower case. If it isn't `safe`, the show may not allow it. */
export type Word = [text: string, safe: boolean];

export type WordVerdict = {
  word: string;
  /** why it can't be made */
  problem: string | null;
  listed: boolean;
  safe: boolean;
  /** why it is listed but not safe */
  doubt: string | null;
  points: number;
  /** its points if the list is overruled */
  if_allowed: number;
};

/** A way to clue an answer. */
export type Wordplay = {
  kind: WordplayKind;
  /** the words and abbreviations that it uses, in lower case */
  parts: string[];
  /** such as "R in CAT" */
  working: string;
  /** what its abbreviations stand for, or a caution */
  notes: string[];
};

export type WordplayKind = "anagram" | "charade" | "container" | "reversal" | "deletion" | "hidden" | "hidden reversal" | "homophone" | "compound";

/** What a `WordSearch` has to show. */
export type WordsSoFar = {
  /** longest first, then A to Z */
  words: Word[];
  /** the letters that it looked up last, sorted */
  trying: string;
  /** the work that it will have done by the end */
  to_check: number;
};

/** A solution, written both ways. */
export type WorkedSolution = {
  value: number;
  expression: string;
  steps: string[];
};

export type Written = {
  data: string;
  /** what the puzzle has that the file doesn't */
  notes: string[];
};
