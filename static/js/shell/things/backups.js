/** Back up and restore, as a player does them. */

import { download } from "../bytes.js";
import { today } from "../days.js";
import { counted } from "../format.js";
import { restoreBackup, writeBackup } from "../store/backup.js";
import { confirm } from "../ui/safeguards.js";

const INCOMPLETE = "It lacks your results and word lists, which this browser wouldn’t open.";

/** Resolves to what came of it, or rejects if the file is saved but incomplete. */
export async function saveBackup() {
  const name = `workings-${today()}.json`;
  const { text, isWhole } = await writeBackup();
  download(name, text);
  if (!isWhole) throw new Error(`Saved as ${name}. ${INCOMPLETE}`);
  return `Saved as ${name}.`;
}

/**
 * @param {string} backup
 * @returns {Promise<{ added: number, outcome: string }>}
 */
export async function restoreAndAsk(backup) {
  const { added, clashes } = await restoreBackup(backup);
  const games = counted(clashes.length, "game");
  const question = {
    title: "Replace what is in hand?",
    detail: `The backup has ${games} in hand where this browser has another, and only one of each can be kept. Everything else has been restored.`,
    action: "Replace",
  };
  const restored = `Restored ${counted(added, "thing")}.`;
  if (clashes.length && (await confirm(question))) {
    clashes.forEach((replace) => replace());
    return { added, outcome: `${restored} Replaced ${games} in hand.` };
  }
  if (clashes.length)
    return { added, outcome: `${restored} Left out ${games} in hand, to keep yours.` };
  const outcome = added
    ? `${restored} What was already here is unchanged.`
    : "This browser already has everything in that backup.";
  return { added, outcome };
}
