/** What the page says beside the board, and what can take that over. */

import type { Hint as WholeHint, Marks as AllMarks } from "../../shell/net/protocol.js";
import type { ShareLink } from "../../shell/ui/share.js";
import type { Game } from "../rules/game.js";
import type { Board } from "../rules/grid.js";

/** "clear" is only ever round a number. */
export type Action = "dig" | "flag" | "clear";
export type Mark = keyof AllMarks;
export type Marks = Partial<AllMarks>;
/** As much of the server's hint as the page uses. */
export type Hint = Pick<WholeHint, "kind" | "title" | "pages" | "uncover" | "flag" | "unflag"> & {
  marks: Marks[];
};

export interface Button {
  label: string;
  act: () => void;
  disabled?: boolean;
  /** The way on. It takes the focus, unless another `isDefault`. */
  main?: boolean;
  isDefault?: boolean;
  /** The key that presses it. */
  key?: string;
}

export interface Card {
  title: string;
  text: string;
  tone?: "good" | "bad";
  marks?: Marks;
  /** It changes too fast to be read out. */
  isFleeting?: boolean;
  /** It is shown even where a tall board leaves no room for tips. */
  isNews?: boolean;
  /** At the end of its text. */
  link?: Button;
  /** In place of the usual ones. */
  buttons?: Button[];
  /** Its buttons end with the way to the day's other puzzles. */
  leadsToDailies?: boolean;
}

/** Something that takes over the card and the buttons, such as the tutor or a lesson. */
export interface Activity {
  card(): Card;
  /** Shown in place of the game. */
  board?: Board & { total: number };
  /** In place of the level's, if that board has nothing to do with the game. */
  name?: string;
  /** In place of the game's. */
  clock?: string;
  /** The address that opens it again, without its "?". */
  query?: string;
  /** A game of its own that is being played, which is also its board. */
  played?: Game;
  /** The game that it replays. */
  replayed?: Game;
  /** The game's clock stops meanwhile. */
  isLesson?: boolean;
  /** Controls of its own, which go above the buttons. */
  tools?: { element: HTMLElement; draw(): void };
  /** True if it has taken the move, which is otherwise made in the game. */
  onSquare?(action: Action, place: number): boolean | void;
  /** What a key does at the cursor, if it has a use for it. */
  typing?(key: string): (() => void) | undefined;
  shareLinks?(): ShareLink[];
  stop?(): void;
  /** The player has gone to another page. */
  onLeave?(): void;
}

/** An activity that others go back to when they end. It lasts until a game is put on the table. */
export interface Room extends Activity {
  openMenu(): void;
  close(): void;
}
