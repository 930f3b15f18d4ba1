/** Puzzles as files. The server reads and writes them, as it does for the command. */

import { download, fromBase64 } from "../../../shell/bytes.js";
import { counted } from "../../../shell/format.js";
import { upload } from "../../../shell/net/upload.js";
import { isBackup, MOST_BACKUP_BYTES } from "../../../shell/store/backup.js";
import { restoreAndAsk } from "../../../shell/things/backups.js";
import { byId, make, onButton, onFile, redrawIfChanged, setText } from "../../../shell/ui/dom.js";
import { finishedPuzzle, strayClues } from "../../model/clues.js";
import { draftOfPuzzle } from "../../model/draft-of-puzzle.js";
import { fileNameOf } from "../../model/puzzle.js";
import { readPuzzle } from "../../model/sources.js";

/**
 * @import { Reply } from "../../../shell/net/reply.js"
 * @import { Workspace } from "../workspace.js"
 * @typedef {{ lines?: string[], finish?: () => void }} Outcome what to say, and what to do
 */

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @param {() => void} showDrafts
 * @returns {() => void} draws it
 */
export function bindFilesDialog(root, workspace, showDrafts) {
  const { page, editor } = workspace;
  const dialog = byId(root, "files-dialog", HTMLDialogElement);
  const [problem, notes] = [byId(root, "files-problem"), byId(root, "files-notes")];
  /** @type {Reply<Outcome>} closing the dialog gives it up */
  const job = page.reply(() => dialog.open);

  /** @param {(signal: AbortSignal) => Promise<Outcome>} request */
  const run = (request) => job.ask(request, ({ finish }) => finish?.());

  /**
   * @param {File} file
   * @param {AbortSignal} signal
   */
  async function openFile(file, signal) {
    const text = file.size <= MOST_BACKUP_BYTES ? await file.text() : "";
    if (isBackup(text)) {
      const { added, outcome } = await restoreAndAsk(text);
      return added ? { finish: () => (dialog.close(), showDrafts()) } : { lines: [outcome] };
    }
    const read = await readPuzzle(page.connection, file, page.rules.mostPuzzleBytes, signal);
    return { finish: () => workspace.open(draftOfPuzzle(read.puzzle), read.notes) };
  }

  /**
   * @param {string} format
   * @param {AbortSignal} signal
   */
  async function saveFile(format, signal) {
    const puzzle = finishedPuzzle(editor.draft);
    const json = await new Blob([JSON.stringify(puzzle)]).arrayBuffer();
    const written = await upload(page.connection, { kind: "crossword.save", format }, json, signal);
    const name = `${fileNameOf(puzzle)}.${format}`;
    const strays = strayClues(editor.puzzle, editor.lights).length;
    const lost = strays ? [`It leaves out ${counted(strays, "clue")} with no entry.`] : [];
    return {
      lines: [`Saved as ${name}.`, ...written.notes, ...lost],
      finish: () => download(name, fromBase64(written.data)),
    };
  }

  onFile(byId(root, "import-puzzle"), problem, (file) => run((signal) => openFile(file, signal)));
  onButton(byId(root, "formats"), ({ value }) => run((signal) => saveFile(value, signal)));
  return () => {
    const lines = job.isPending ? [job.note("Working…")] : (job.answer?.lines ?? []);
    setText(problem, job.problem);
    redrawIfChanged(notes, lines, () => lines.map((line) => make("p", {}, line)));
  };
}
