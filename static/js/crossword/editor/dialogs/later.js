/** The editor's dialogs that a first look at the grid can do without, loaded together. */

import { bindWeightsDialog } from "../fill/weights-dialog.js";
import { bindPublishDialog } from "../publish/publish-dialog.js";
import { bindListsDialog } from "../words/lists-dialog.js";
import { bindMyWordsDialogs } from "../words/my-words-dialogs.js";
import { bindDraftsDialog, bindTemplatesDialog } from "./drafts-dialog.js";
import { bindFilesDialog } from "./files-dialog.js";

/** @import { Workspace } from "../workspace.js" */

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @param {() => void} showDrafts
 * @param {(tab: string) => Promise<void>} showTab
 */
export function bindLaterDialogs(root, workspace, showDrafts, showTab) {
  const { rescore, draw } = bindMyWordsDialogs(root, workspace);
  workspace.page.addViews(
    draw,
    bindTemplatesDialog(root, workspace),
    bindDraftsDialog(root, workspace),
    bindFilesDialog(root, workspace, showDrafts),
    bindListsDialog(root, workspace),
    bindWeightsDialog(root, workspace),
    bindPublishDialog(root, workspace, showTab),
  );
  return { rescore };
}
