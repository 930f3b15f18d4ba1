/** The ways into a replay: a finished game, a link, or any board and its moves. */

import { figure, messageOf } from "../../shell/format.js";
import { openShare } from "../../shell/ui/share.js";
import { checkOf, gameOfLink, linkToReplay } from "../rules/encoding.js";
import { readMoves } from "../rules/moves.js";
import { Replay } from "./replay.js";
import { scrubberFor } from "./scrubber.js";
import { Timeline } from "./timeline.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Rules } from "../rules/levels.js"
 * @import { Activity, Button } from "../state/card.js"
 * @import { Table } from "../state/table.js"
 */

const LONGEST_MOVE = 10; // characters, on average

/**
 * Show any game. The one on the table waits underneath.
 * @param {Table} table
 * @param {Timeline} timeline
 * @param {Pick<Activity, "name" | "query"> & { link?: Button }} [options]
 */
export function showReplay(table, timeline, { link, ...options } = {}) {
  const replay = new Replay(table, timeline, link);
  table.begin(Object.assign(replay, options, { tools: scrubberFor(replay) }));
  replay.judge();
}

/**
 * @param {Table} table
 * @param {Game} game that is over
 */
export function reviewGame(table, game) {
  const name = game.id === table.game.id ? undefined : "Replay";
  const note = "It shows where the mines are.";
  const share = () =>
    openShare([{ title: "This replay", note, address: `/mines${linkToReplay(game)}` }]);
  try {
    const timeline = new Timeline(game, game.deal, readMoves(game.log, game.shown.length));
    showReplay(table, timeline, { name, link: { label: "Share this replay", act: share } });
  } catch (error) {
    table.say({ title: "No replay", text: messageOf(error), tone: "bad" });
  }
}

/**
 * @param {Table} table
 * @param {URLSearchParams} fields
 */
export function openLink(table, fields) {
  try {
    const timeline = timelineOfLink(fields, table.rules);
    const link = {
      label: "Play this board",
      act: () => table.play(gameOfLink(fields, table.rules)),
    };
    showReplay(table, timeline, {
      name: "Replay",
      query: linkToReplay(timeline.game).slice(1),
      link,
    });
  } catch (error) {
    table.say({ title: "That replay won’t open", text: messageOf(error), tone: "bad" });
  }
}

/**
 * It throws if the link is damaged.
 * @param {URLSearchParams} fields
 * @param {Rules} rules
 */
export function timelineOfLink(fields, rules) {
  const log = fields.get("moves") ?? "";
  const tooLong = new Error(`A replay’s link can have at most ${figure(rules.mostMoves)} moves.`);
  if (log.length > LONGEST_MOVE * rules.mostMoves) throw tooLong;
  // A link at the end of a sentence often takes the full stop with it.
  const [given, check] = [/^\w*/.exec(fields.get("check") ?? "")?.[0] ?? "", checkOf(fields)];
  if (given !== check) {
    const why = check.startsWith(given)
      ? "is cut short: its end is missing"
      : "has been changed on its way: its board and moves don’t match its check";
    throw new Error(`That link ${why}. Ask for it again.`);
  }
  const game = gameOfLink(fields, rules);
  const moves = readMoves(log, game.shown.length);
  if (moves.length > rules.mostMoves) throw tooLong;
  if (moves.length === 0) throw new Error("That replay has no moves.");
  return new Timeline(game, { ...game.deal, isRace: fields.has("race") }, moves);
}
