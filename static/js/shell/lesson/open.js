/** The way into a letters or numbers lesson. Its view and styles are fetched when first wanted. */

import { capital } from "../format.js";
import { openDialog } from "../ui/dialogs.js";
import { byId, make, redrawIfChanged, setText } from "../ui/dom.js";

/**
 * @import { LessonPages, Question, Selection } from "../net/protocol.js"
 * @import { Reply } from "../net/reply.js"
 * @import { Page } from "../page.js"
 * @typedef {Question<"numbers.lesson"> | Question<"letters.lesson">} LessonQuestion
 * @typedef {LessonQuestion | ((signal: AbortSignal) => Promise<LessonPages>)} Asking
 */

const INVITATION = "How would I find that?";

/** @type {WeakMap<Page, Reply<{ title: string, view: HTMLElement }>>} */
const replies = new WeakMap();

/**
 * The lesson for a round of the show.
 * @param {Selection} selection
 * @param {{ word?: string, steps?: string[] }} [answer] the player's
 * @returns {LessonQuestion}
 */
export function lessonFor({ kind, letters, tiles, target }, { word = "", steps = [] } = {}) {
  return kind === "numbers"
    ? { kind: "numbers.lesson", tiles, target, method: steps.join("\n") }
    : { kind: "letters.lesson", letters, word, conundrum: kind === "conundrum" };
}

/**
 * @param {Page} page
 * @param {() => Asking} asking is called at each press
 */
export function lessonButton(page, asking) {
  const button = make("button", { type: "button", class: "link how guarded" }, INVITATION);
  button.addEventListener("click", () => openLesson(page, asking()));
  return button;
}

/**
 * @param {Page} page
 * @param {Asking} asking a question, or a function that asks one in its own way
 */
export function openLesson(page, asking) {
  const reply = replies.get(page) ?? bindLesson(page);
  void reply.ask(async (signal) => {
    const lesson = await (typeof asking === "function"
      ? asking(signal)
      : page.connection.ask(asking, signal));
    // Only now that the site has answered, since a browser may never retry an import that failed.
    const [{ lessonView }] = await Promise.all([import("./view.js"), loadStyles()]).catch(() => {
      throw new Error("The lesson couldn’t be loaded. Reload the page, and try again.");
    });
    return { title: capital(lesson.technique), view: lessonView(lesson, closeLesson) };
  });
  page.draw();
  openDialog(document, "lesson");
}

export function closeLesson() {
  byId(document, "lesson-dialog", HTMLDialogElement).close();
}

/** @param {Page} page */
function bindLesson(page) {
  /** @type {Reply<{ title: string, view: HTMLElement }>} */
  const reply = page.reply(() => null);
  replies.set(page, reply);
  page.addViews(() => {
    const [{ answer }, body] = [reply, byId(document, "lesson")];
    setText(byId(document, "lesson-title"), answer?.title ?? INVITATION);
    const note = reply.note("Thinking it through…");
    redrawIfChanged(body, note, () => [answer?.view ?? make("p", { role: "status" }, note)]);
    if (answer && !body.dataset.isShown) byId(body, "lesson-next").focus();
    body.dataset.isShown = answer ? "true" : "";
  });
  return reply;
}

function loadStyles() {
  const { href } = new URL("../../../css/lesson.css", import.meta.url);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return;
  return new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(make("link", { rel: "stylesheet", href }), { onload, onerror }),
    ),
  );
}
