/** The few things that every view does to the page. Text always goes in as text. */

import { messageOf } from "./format.js";

/** A tap this soon after the page changes was meant for what was there before. */
export const DOUBLE_TAP_MS = 350;

/**
 * The element with this id, which the page's template is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(root, id, type) {
  const found = root.querySelector(`#${id}`);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id}.`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Set text only if it has changed, so that a live region doesn't repeat itself.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Leave an element alone while what it shows is the same, so that it keeps its focus and scroll.
 * @param {Element} element
 * @param {unknown} shown
 * @param {() => Node[]} build
 */
export function redrawIfChanged(element, shown, build) {
  const text = JSON.stringify(shown ?? null);
  if (drawn.get(element) !== text) element.replaceChildren(...build());
  drawn.set(element, text);
}

/**
 * Fill a prompt or a verdict with a headline and what follows it.
 * @param {HTMLElement} element
 * @param {string} headline
 * @param {...(Node | string)} rest
 */
export function setNotice(element, headline, ...rest) {
  element.replaceChildren(make("strong", {}, headline), make("div", {}, ...rest));
}

/**
 * Hear clicks on any button in a container, however often its buttons are replaced.
 * @param {HTMLElement} container
 * @param {(button: HTMLButtonElement) => void} listener
 */
export function onButton(container, listener) {
  container.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) listener(button);
  });
}

/**
 * Buttons with a `data-act` do the act of that name, and close the dialog that they are in.
 * @param {HTMLElement} root
 * @param {(name: string) => void} perform
 */
export function bindActs(root, perform) {
  onButton(root, (button) => {
    if (!button.dataset.act) return;
    button.closest("dialog")?.close();
    perform(button.dataset.act);
  });
}

/**
 * Use each file that is chosen, and say why if that fails.
 * @param {HTMLInputElement} picker
 * @param {HTMLElement} problem
 * @param {(file: File) => Promise<unknown>} use
 */
export function onFile(picker, problem, use) {
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    problem.textContent = "";
    if (file) await use(file).catch((error) => (problem.textContent = messageOf(error)));
    picker.value = ""; // so that the same file can be chosen again, once it is mended
  });
}

/**
 * A row of radio buttons, as one control.
 * @param {HTMLElement} group
 * @param {(value: string) => void} onChoose
 * @returns {(value: string) => void} shows a value as chosen
 */
export function bindChoice(group, onChoose) {
  const radios = [...group.querySelectorAll("input")];
  for (const radio of radios) radio.addEventListener("change", () => onChoose(radio.value));
  return (value) => radios.forEach((radio) => (radio.checked = radio.value === value));
}

/**
 * A function that asks for a redraw. However often it is called, there is one a frame.
 * @param {() => void} draw
 */
export function oncePerFrame(draw) {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      draw();
    });
  };
}

/** Whether focusing a text field is harmless. On a phone it would throw up the keyboard. */
export const hasKeyboard = () => !matchMedia("(pointer: coarse)").matches;
