/** The Publish dialog: what is still to do, then the links, updating and withdrawing. */

import { byId, make, onButton, onClicks, redrawIfChanged, setText } from "../../../shell/ui/dom.js";
import { counted } from "../../../shell/format.js";
import { linkField } from "../../../shell/ui/share.js";
import { confirm, holdOff } from "../../../shell/ui/safeguards.js";
import { embedSnippet, shareAddress } from "../../model/sources.js";
import { draftToEdit, editAddress, findLacks, hasChanged } from "./publication.js";

/**
 * @import { Workspace } from "../workspace.js"
 * @import { Lack } from "./publication.js"
 * @import { Standing } from "./publisher.js"
 * @typedef {[tone: string, headline: string, detail: string]} Verdict
 */

const WITHDRAW = {
  title: "Withdraw it?",
  detail:
    "Both links will stop working for good. Anyone who has opened it already can still finish it.",
  action: "Withdraw for good",
};
const REPLACE = {
  title: "Replace the other version?",
  detail: "Solvers will get this draft, and the site won’t keep the other device’s changes.",
  action: "Replace those changes",
};

/** @type {Partial<Record<Standing, Verdict>>} */
const VERDICTS = {
  current: ["good", "Published", "Anyone with the share link can solve it."],
  packed: ["good", "Published as a link", "Anyone with the link can solve it."],
  changed: ["doubt", "Changed since you published", "Solvers won’t see that until you update it."],
  behind: [
    "doubt",
    "Changed elsewhere",
    "Solvers have a version from another device. This draft has no changes of its own, so opening that version brings it up to date.",
  ],
  overtaken: [
    "doubt",
    "Changed elsewhere",
    "Solvers have a version from another device, without your changes. If you open it, this one stays in your drafts.",
  ],
  missing: [
    "doubt",
    "No longer on the site",
    "It was withdrawn elsewhere, or the site has mislaid it. If it comes back, your links will work again. Publishing it anew gives you different ones.",
  ],
  withdrawn: [
    "doubt",
    "Withdrawn",
    "Its links no longer work. You still have the draft, and can publish it anew.",
  ],
};

/** @type {Partial<Record<Standing, string>>} the main button, where there is one */
const VERBS = {
  unpublished: "Publish",
  withdrawn: "Publish",
  missing: "Publish anew",
  changed: "Update",
};

/**
 * @param {HTMLElement} root
 * @param {Workspace} workspace
 * @param {(tab: string) => void} showTab
 * @returns {() => void} draws it
 */
export function bindPublishDialog(root, workspace, showTab) {
  const { page, editor, publisher } = workspace;
  const dialog = byId(root, "publish-dialog", HTMLDialogElement);
  /** @param {string} name */
  const part = (name) => byId(root, `publish-${name}`);
  const go = byId(root, "publish-go", HTMLButtonElement);
  /** @type {Lack[]} */
  let lacks = [];

  /** @returns {Verdict} */
  function readiness() {
    if (lacks.some((lack) => lack.isFatal)) return ["doubt", "Not ready yet", "It still has:"];
    if (lacks.length) return ["doubt", "Nearly ready", "It still has:"];
    if (editor.puzzle.hidden) return ["good", "Ready to publish", "Solvers drag along each word."];
    const unclued = findLacks(editor.puzzle).length;
    const clues = unclued
      ? ". An entry with no clue offers the word bank"
      : " and every entry clued";
    const warnings = workspace.warnings.length;
    const doubts = warnings ? ` Checks has ${counted(warnings, "warning")}.` : "";
    return ["good", "Ready to publish", `Every square is filled${clues}.${doubts}`];
  }

  /**
   * @param {string} name of its part
   * @param {string} title
   * @param {string} address "" hides it
   */
  function drawLink(name, title, address) {
    part(`${name}-row`).hidden = !address;
    redrawIfChanged(part(name), [address], () => (address ? [linkField(title, address)] : []));
  }

  function draw() {
    if (!dialog.open) return;
    lacks = findLacks(editor.puzzle, editor.settings.listsUnclued);
    const { standing, request } = publisher;
    const mustChoose = standing === "behind" || standing === "overtaken";
    const isOnSite = mustChoose || standing === "current" || standing === "changed";
    const [tone, headline, detail] = VERDICTS[standing] ?? readiness();
    const links = isOnSite ? editor.draft.publication : undefined;
    const verb = VERBS[standing];
    part("standing").dataset.tone = tone;
    setText(part("headline"), headline);
    setText(part("detail"), detail);
    setText(part("problem"), publisher.problem);
    redrawIfChanged(part("lacks"), verb && lacks, () => (verb ? lacks.map(lackRow) : []));
    part("details").hidden = part("terms").hidden = isOnSite || standing === "packed";
    const packed = standing === "packed" ? publisher.packedAddress : "";
    drawLink("share", "Share link", links ? shareAddress(links.id) : packed);
    drawLink("edit", "Edit link", links ? editAddress(links) : "");
    const snippet = links ? embedSnippet(links.id, editor.puzzle) : "";
    part("embed-row").hidden = !snippet;
    redrawIfChanged(part("embed"), [snippet], () => [linkField("HTML to embed", "", snippet)]);
    part("choice").hidden = !mustChoose;
    part("withdraw").hidden = !isOnSite;
    go.hidden = !verb;
    go.disabled = lacks.some((lack) => lack.isFatal);
    const isDespiteLacks = lacks.length && !go.disabled && standing !== "missing";
    const label = isDespiteLacks ? `${verb} anyway` : `${verb}`;
    setText(go, request.isPending ? request.note("Sending…") : label);
  }

  /** @param {Promise<void>} request */
  async function follow(request) {
    await request;
    if (publisher.request.isPending || !dialog.open) return;
    holdOff(dialog); // its buttons are about to move
    page.draw();
    if (!publisher.problem) part("standing").focus();
  }

  function openNewer() {
    const { draft } = editor;
    if (!publisher.newer || !draft.publication) return;
    const yours = hasChanged(draft) ? ["Yours is under Menu, in My drafts."] : [];
    const newer = draftToEdit(publisher.newer, draft.publication.token);
    workspace.open(newer, ["This is the version that solvers have.", ...yours]);
  }

  onClicks(root, {
    "publish-go": () => follow(publisher.send()),
    "publish-newer": openNewer,
    "publish-replace": async () => (await confirm(REPLACE)) && follow(publisher.replaceNewer()),
    "publish-withdraw": async () => (await confirm(WITHDRAW)) && follow(publisher.withdraw()),
  });
  onButton(part("lacks"), ({ value }) => {
    const { place } = lacks[Number(value)];
    if (!place) return;
    dialog.close();
    editor.moveTo(place.square, place.direction);
    showTab(place.tab);
  });
  return draw;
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
