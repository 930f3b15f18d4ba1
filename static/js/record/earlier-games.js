/** The first release kept no log, so what it left finished in its games is logged from there. */

import { newAttempt } from "../crossword/solver/word-search/hunt.js";
import { everyProgress, logFinish } from "../crossword/solver/progress.js";
import { logRound } from "../play/state/round-log.js";
import { alongEpisode, results, soloGame } from "../shell/store/collections.js";

const YOU = 1;
const UNDATED = 0;

/** Each goes under the key that its own page would give it, so none counts twice. */
export function logEarlierGames() {
  const [episode, solo] = [alongEpisode.get(), soloGame.get()];
  /** @type {(mode: "solo" | "along", number: number, result: any) => void} */
  const log = (mode, number, result) => {
    if (!result?.answers || results.find(`${mode}..${number}`)) return;
    logRound(mode, `.${number}`, result, YOU, { endedAt: UNDATED });
  };
  // Its games had no id.
  if (!episode.id) episode.sheets.forEach((sheet, at) => log("along", at + 1, sheet?.result));
  if (!solo.id) {
    const { recap = [], round } = solo.reply.game ?? {};
    for (const [at, result] of recap.entries()) log("solo", at + 1, result);
    log("solo", round?.number, round?.result);
  }
  const alone = everyProgress().filter(({ source }) => source !== "room");
  for (const progress of alone) logFinish(newAttempt(progress), progress.savedAt);
}
