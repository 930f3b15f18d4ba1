/** Keeping the keyboard's place: past a long list, and when a pressed control goes away. */

const WATCH_MS = 2000; // what a press does may have to wait for the server

/** @param {Element} control */
const isGone = (control) => control.matches(":disabled") || !control.getClientRects().length;

/**
 * Give the focus to the first of these that will take it.
 * @param {string[]} selectors
 */
function focusFirst(selectors) {
  for (const selector of selectors) {
    const element = document.querySelector(selector);
    if (!(element instanceof HTMLElement) || isGone(element)) continue;
    element.focus({ preventScroll: true });
    if (element === document.activeElement) return;
  }
}

/**
 * If a press removes, hides or disables its own control, the focus goes to the id in the nearest
 * `data-then-focus`, or else to the top of the dialog or the page.
 * @param {Element} control
 */
function watch(control) {
  const heir = control.closest("[data-then-focus]")?.getAttribute("data-then-focus");
  const heirs = [...(heir ? [`#${heir}`] : []), "dialog[open] .close", "main h1"];
  const until = performance.now() + WATCH_MS;
  requestAnimationFrame(function look() {
    const focused = document.activeElement;
    if (focused !== control && focused !== document.body) return;
    if (isGone(control)) focusFirst(heirs);
    else if (performance.now() < until) requestAnimationFrame(look);
  });
}

export function keepFocus() {
  /** @param {Event} event */
  function onPress({ target }) {
    const control = target instanceof Element && target.closest("a, button");
    if (!control) return;
    const skipTo = control.getAttribute("data-skip-to");
    if (skipTo) document.getElementById(skipTo)?.focus();
    else if (control === document.activeElement) watch(control);
  }
  document.addEventListener("click", onPress, { capture: true });
}

/** In another site's frame, taking the focus or scrolling would move that page under its reader. */
export const isAttended = () => self === top || document.hasFocus();
