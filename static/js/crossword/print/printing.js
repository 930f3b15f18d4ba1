/** Printing, with its dialog: a preview, the paper, and saving the grid as a picture. */

import { download } from "../../shell/bytes.js";
import { counted } from "../../shell/format.js";
import { crosswordPrinting } from "../../shell/store/collections.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { bindChoice, byId, make, onButton, setText } from "../../shell/ui/dom.js";
import { fileNameOf } from "../model/puzzle.js";
import { addPages } from "./pages.js";
import { pictureOf, pngOf, svgOf } from "./picture.js";
import { answerKeyOf, worksheetOf } from "./worksheet.js";

/**
 * @import { Page } from "../../shell/page.js"
 * @import { Subject } from "./worksheet.js"
 * @typedef {"worksheet" | "key"} Part
 * @typedef {{ title?: string, wordBank?: boolean }} Amendment what the dialog can change in a draft
 * @typedef {ReturnType<typeof bindPrinting>} Printing
 */

/** Many British browsers call themselves American, so the clock must agree. */
const usualPaper = () =>
  /-(US|CA|MX)$/.test(navigator.language) &&
  Intl.DateTimeFormat().resolvedOptions().timeZone.startsWith("America/")
    ? "letter"
    : "a4";

function chosenFormat() {
  const chosen = crosswordPrinting.get();
  return { ...chosen, paper: chosen.paper || usualPaper() };
}

/**
 * @param {HTMLElement} host
 * @param {Subject} subject
 * @param {Part} part
 */
function addPart(host, subject, part) {
  const format = chosenFormat();
  const { draft } = subject;
  const sheet = part === "key" && draft ? answerKeyOf(draft) : worksheetOf(subject, format);
  return addPages(host, sheet, format);
}

/**
 * @param {HTMLElement} root a page with the print_dialog of templates/crossword/parts.html
 * @param {Page} page
 * @param {() => Subject | null} subject what there is to print just now
 * @param {(amendment: Amendment) => void} [amend]
 */
export function bindPrinting(root, page, subject, amend = () => {}) {
  const dialog = byId(root, "print-dialog", HTMLDialogElement);
  const [title, bank, nameLine, large, unsplit] = [
    "heading",
    "bank",
    "name-line",
    "large",
    "unsplit",
  ].map((name) => byId(root, `print-${name}`, HTMLInputElement));
  const [sheets, preview] = [make("div", { id: "sheets" }), byId(root, "print-preview")];
  /** @type {Part} */
  let shown = "worksheet";
  /** @type {Part | null} null for the browser's own Print, which gives all that there is */
  let asked = null;
  let previewed = "";

  /** @param {Part} part */
  function printPart(part) {
    asked = part;
    print();
  }

  /** @param {string} extension */
  async function savePicture(extension) {
    const { puzzle } = /** @type {Subject} */ (subject());
    const picture = pictureOf(puzzle, { isSolved: shown === "key" });
    const name = `${fileNameOf(puzzle)}${shown === "key" ? " answers" : ""}.${extension}`;
    if (extension === "png") download(name, await pngOf(picture));
    else download(name, new XMLSerializer().serializeToString(svgOf(picture)));
  }

  /** @param {Subject} printed */
  function drawPreview(printed) {
    const content = JSON.stringify([
      printed.puzzle,
      printed.draft?.settings,
      printed.draft?.phrases,
      shown,
      chosenFormat(),
    ]);
    if (content === previewed) return;
    previewed = content;
    preview.replaceChildren();
    const { side, pages, isTooBig } = addPart(preview, printed, shown);
    byId(root, "print-unsplit-row").hidden = !isTooBig;
    const note = `${counted(pages, "page")}, with ${Math.round(side)} mm squares.`;
    setText(byId(root, "print-note"), note);
  }

  page.listen(window, "beforeprint", () => {
    const printed = subject();
    if (!printed) return;
    sheets.replaceChildren();
    document.body.append(sheets);
    addPart(sheets, printed, asked ?? "worksheet");
    if (!asked && printed.draft) addPart(sheets, printed, "key");
  });
  page.listen(window, "afterprint", () => sheets.remove());
  // Not at afterprint: a phone prints again whenever an option in its own dialog is changed.
  for (const type of ["pointerdown", "keydown"]) page.listen(document, type, () => (asked = null));

  /** @param {Partial<ReturnType<typeof chosenFormat>>} change */
  const choose = (change) => (crosswordPrinting.update(change), page.redraw());
  const markPaper = bindChoice(byId(root, "print-paper"), (paper) => choose({ paper }));
  const markPart = bindChoice(byId(root, "print-part"), (part) => {
    shown = /** @type {Part} */ (part);
    page.redraw();
  });
  large.addEventListener("change", () => choose({ isLarge: large.checked }));
  unsplit.addEventListener("change", () => choose({ isUnsplit: unsplit.checked }));
  nameLine.addEventListener("change", () => choose({ hasNameLine: nameLine.checked }));
  bank.addEventListener("change", () => amend({ wordBank: bank.checked }));
  title.addEventListener("input", () => amend({ title: title.value }));
  byId(root, "print-go").addEventListener("click", () => printPart(shown));
  onButton(byId(root, "print-pictures"), ({ value }) => savePicture(value));
  page.watch(crosswordPrinting);

  page.addViews(() => {
    const printed = dialog.open && subject();
    if (!printed) return;
    const [{ puzzle, draft }, format] = [printed, chosenFormat()];
    const clues = puzzle.hidden?.map(({ clue }) => clue) ?? puzzle.clues.map(({ text }) => text);
    const listsItsWords =
      !clues.some(Boolean) && (!!puzzle.hidden || !!draft?.settings.listsUnclued);
    dialog.classList.toggle("for-solver", !draft);
    dialog.dataset.part = shown;
    byId(root, "print-bank-row").hidden = listsItsWords;
    if (document.activeElement !== title) title.value = puzzle.title ?? "";
    bank.checked = !!draft?.settings.wordBank;
    [large.checked, nameLine.checked] = [format.isLarge, format.hasNameLine];
    unsplit.checked = format.isUnsplit;
    markPaper(format.paper);
    markPart(shown);
    setText(byId(root, "print-go"), shown === "key" ? "Print the answer key" : "Print");
    drawPreview(printed);
  });

  return {
    printWorksheet: () => printPart("worksheet"),
    openDialog() {
      shown = "worksheet";
      openDialog(root, "print");
      page.draw();
    },
  };
}
