/** What the page shows of a game, with its names for what the server tells of one. */

/** @import * as Wire from "../shell/net/protocol.js" */

/**
 * @typedef {Wire.Kind} Kind
 * @typedef {Wire.Setup} Setup
 * @typedef {Wire.Selection} Selection
 * @typedef {Wire.Strength} Strength
 * @typedef {Wire.Move} Move
 * @typedef {Wire.MarkedAnswer} Answer
 * @typedef {Wire.RoundResult} Result
 * @typedef {Wire.RoundView} Round
 * @typedef {Wire.GameView} Game
 * @typedef {Pick<Wire.PlayerView, "id" | "name" | "score"> & Partial<Wire.PlayerView>} Player
 */

/**
 * @typedef {object} Rules
 * @property {Record<string, string>} orders
 * @property {number} letters
 * @property {number} tiles
 * @property {Record<string, number>} stock how many there are of each tile
 * @property {number} farthest
 * @property {number} conundrumPoints
 * @property {{ game: string, lastsDays: number }} room
 * @property {number} longestMethod
 * @property {number} longestName
 * @property {Record<string, number>} seconds of the phases that the set-up doesn't time
 */

/**
 * A game as one person sits at it, whoever keeps it.
 * @typedef {object} Table
 * @property {Game | null} game
 * @property {string} turn names the round in hand
 * @property {number | null} you
 * @property {Wire.Declared} yours
 * @property {boolean} isHost
 * @property {boolean} isShared
 * @property {boolean} hasHints
 * @property {boolean} mayOverrule
 * @property {() => number} now on the clock that the deadlines are by
 * @property {(move: Move) => Promise<unknown>} send
 */

/**
 * @typedef {object} Action a button at the foot of the studio
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [main] Enter presses it
 * @property {boolean} [disabled]
 * @property {boolean} [givesUp] it throws the round away, so it takes no tap for a while
 * @property {string} [name] what a screen reader says in place of the label
 * @property {string} [shortcut] a key that presses it
 */

/**
 * @typedef {{ name: string, score: number | string, note?: string, state?: string, isYou?: boolean }} Score
 */

/**
 * The end of a game.
 * @typedef {object} Recap
 * @property {string} headline
 * @property {string} detail
 * @property {Player[]} players
 * @property {number | null} you
 * @property {Result[]} results
 */

/**
 * All that the studio shows at one moment.
 * @typedef {object} Scene
 * @property {string} key changes whenever the buttons change their meaning
 * @property {string} title
 * @property {Action[]} actions
 * @property {string} [order] a letter for each round
 * @property {number} [place] of the round in hand, from 0
 * @property {Score[]} [scores]
 * @property {Selection} [selection]
 * @property {number | null} [cursor] the box being filled. With it, even as null, boxes can be tapped
 * @property {string} [headline]
 * @property {string} [detail]
 * @property {string[]} [panels] the parts of the page with these `data-panel`s are shown
 * @property {string[]} [hints]
 * @property {boolean} [hasMoreHints]
 * @property {{ result: Result, players: Player[], you: number | null, isShared?: boolean, isPractice?: boolean, onAllow?: (player: number, allowed: boolean) => void }} [marked]
 * @property {Recap} [recap]
 */

/**
 * The clock, which is drawn far more often than the rest.
 * @typedef {{ left: number, whole: number, isQuiet?: boolean }} Time
 */

/**
 * One way of playing, while it has the studio.
 * @typedef {object} Mode
 * @property {() => Scene} scene
 * @property {(seconds: number) => Time | null} tick so many seconds have passed in view
 * @property {() => Node[]} menu
 * @property {() => import("../shell/ui/share.js").ShareLink[]} shareLinks
 * @property {() => void} [draw] the panels that only this mode has
 * @property {() => unknown} [input] all that the answer to `studio.request` depends on
 * @property {string} [warning] trouble that lasts until it is mended
 * @property {boolean} [isScreen]
 * @property {(key: string) => boolean} [onKey] a key of a pad or the keyboard; whether it was used
 * @property {(place: number) => void} [onBox]
 */

/**
 * What a mode needs from the rest of the page.
 * @typedef {import("../rooms/controls.js").Owner & {
 *   newGame: () => void,
 *   chooseSetup: (setup: Setup, use: (setup: Setup) => Promise<unknown>) => void,
 * }} Surroundings
 */

export {};
