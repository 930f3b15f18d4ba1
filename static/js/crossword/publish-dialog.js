/** The Publish dialog: what is still to do, then the two links, updating and withdrawing. */

import { byId, make, onButton, setText } from "../shell/dom.js";
import { counted, messageOf } from "../shell/format.js";
import { linkField } from "../shell/share.js";
import { saveDraft } from "./drafts.js";
import { needConnection } from "./files.js";
import {
  draftToEdit,
  editAddress,
  fetchPublished,
  findLacks,
  hasChanged,
  publish,
  shareAddress,
} from "./publication.js";

/**
 * @import { Connection } from "../shell/connection.js"
 * @import { Draft } from "./drafts.js"
 * @import { Editor } from "./editor.js"
 * @import { Lack, Published } from "./publication.js"
 */

const WITHDRAWN = "Its links no longer work. You still have the draft, and can publish it anew.";

/**
 * @param {HTMLElement} root
 * @param {Editor} editor
 * @param {Connection} connection
 * @param {object} page
 * @param {(draft: Draft) => void} page.open
 * @param {(tab: string) => void} page.showTab
 * @param {() => number} page.countWarnings
 * @returns {() => void} brings it up to date as it opens
 */
export function bindPublishDialog(root, editor, connection, { open, showTab, countWarnings }) {
  const dialog = byId(root, "publish-dialog", HTMLDialogElement);
  /** @param {string} name */
  const part = (name) => byId(root, `publish-${name}`);
  const go = byId(root, "publish-go", HTMLButtonElement);
  const view = { busyWith: "", isAskingToWithdraw: false, wasWithdrawn: false, linked: "" };
  /** @type {Published | null} an edition that another device has published */
  let newer = null;
  /** @type {Lack[]} */
  let lacks = [];

  /** @param {Draft} draft which the setter may have left by the time that the site answers */
  const keep = (draft) => (draft === editor.draft ? editor.save() : saveDraft(draft));

  /** @param {Draft} draft */
  function forgetPublication(draft) {
    delete draft.publication;
    keep(draft);
    view.wasWithdrawn = draft === editor.draft;
  }

  /** @returns {[tone: string, headline: string, detail: string]} */
  function standing() {
    if (editor.draft.publication?.id) {
      if (newer) return ["doubt", "Changed elsewhere", "Updating would replace those changes."];
      return hasChanged(editor.draft)
        ? ["doubt", "Changed since you published", "Solvers won’t see that until you update it."]
        : ["good", "Published", "Anyone with the share link can solve it."];
    }
    if (view.wasWithdrawn) return ["doubt", "Withdrawn", WITHDRAWN];
    if (lacks.some((lack) => lack.isFatal)) return ["doubt", "Not ready yet", "It still has:"];
    if (lacks.length) return ["doubt", "Nearly ready", "It still has:"];
    const warnings = countWarnings();
    const doubts = warnings ? ` Checks has ${counted(warnings, "warning")}.` : "";
    return ["good", "Ready to publish", `Every square is filled and every entry clued.${doubts}`];
  }

  function drawLinks() {
    const { publication } = editor.draft;
    if (!publication?.id || publication.id === view.linked) return;
    view.linked = publication.id;
    part("share").replaceChildren(linkField("Share link", shareAddress(publication.id)));
    part("edit").replaceChildren(linkField("Edit link", editAddress(publication)));
  }

  /**
   * @param {Lack} lack
   * @param {number} n its place in the list
   */
  function lackRow({ text, which = "", place }, n) {
    const show = make("button", { type: "button", class: "link", value: `${n}` }, "Show me");
    return make(
      "li",
      {},
      make("span", {}, make("b", {}, text), " ", make("span", { class: "small" }, which)),
      ...(place ? [show] : []),
    );
  }

  function draw() {
    lacks = findLacks(editor.puzzle);
    const isPublished = !!editor.draft.publication?.id;
    const isCurrent = isPublished && !newer && !hasChanged(editor.draft);
    const [tone, headline, detail] = standing();
    part("standing").dataset.tone = tone;
    setText(part("headline"), headline);
    setText(part("detail"), detail);
    part("lacks").replaceChildren(...(isCurrent ? [] : lacks.map(lackRow)));
    part("details").hidden = part("terms").hidden = isPublished;
    part("links").hidden = !isPublished;
    part("newer").hidden = !newer;
    part("withdraw").hidden = !isPublished || view.isAskingToWithdraw;
    part("sure").hidden = !isPublished || !view.isAskingToWithdraw;
    go.hidden = isCurrent;
    go.disabled = lacks.some((lack) => lack.isFatal);
    const verb = isPublished ? "Update" : "Publish";
    setText(go, view.busyWith || (lacks.length && !go.disabled ? `${verb} anyway` : verb));
    drawLinks();
  }

  /**
   * @param {string} doing
   * @param {(draft: Draft) => Promise<void>} request
   */
  async function attempt(doing, request) {
    if (view.busyWith) return;
    part("problem").textContent = "";
    view.busyWith = doing;
    draw();
    try {
      needConnection(connection);
      await request(editor.draft);
      newer = null;
      if (dialog.open) part("standing").focus();
    } catch (error) {
      part("problem").textContent = messageOf(error);
    }
    Object.assign(view, { busyWith: "", isAskingToWithdraw: false });
    draw();
  }

  /** It may have been updated or withdrawn from another device. */
  async function lookAtSite() {
    const { draft } = editor;
    const { publication } = draft;
    if (!publication?.id || !connection.isOpen) return;
    const found = await fetchPublished(connection, publication);
    if (draft !== editor.draft || publication !== draft.publication) return;
    if (!found) forgetPublication(draft);
    else if (found.edition !== publication.edition) newer = found;
    draw();
  }

  /** @type {Record<string, () => unknown>} */
  const buttons = {
    "publish-go": () =>
      attempt("Sending…", (draft) => publish(connection, draft, () => keep(draft))),
    "publish-newer": () => newer && open(draftToEdit(newer, editor.draft.publication?.token ?? "")),
    "publish-withdraw"() {
      view.isAskingToWithdraw = true;
      draw();
      part("keep").focus();
    },
    "publish-keep"() {
      view.isAskingToWithdraw = false;
      draw();
      part("withdraw").focus();
    },
    "publish-delete": () =>
      attempt("Withdrawing…", async (draft) => {
        const { id, token } = draft.publication ?? {};
        await connection.ask({ kind: "puzzle.withdraw", id, token });
        forgetPublication(draft);
      }),
  };
  onButton(dialog, ({ id }) => buttons[id]?.());
  onButton(part("lacks"), ({ value }) => {
    const { place } = lacks[Number(value)];
    if (!place) return;
    dialog.close();
    editor.moveTo(place.square, place.direction);
    showTab(place.tab);
  });

  return () => {
    Object.assign(view, { isAskingToWithdraw: false, wasWithdrawn: false });
    newer = null;
    part("problem").textContent = "";
    draw();
    lookAtSite().catch((error) => (part("problem").textContent = messageOf(error)));
  };
}
