import { Page } from "../../static/js/shell/page.js";

globalThis.requestAnimationFrame ??= () => 0;
globalThis.addEventListener ??= () => {};

/** A page that is on show, with no screen, whose connection is whatever the test gives. */
export function newPage(rules = {}, connection = {}) {
  const socket = Object.assign(new EventTarget(), { isOpen: true, unready: [] }, connection);
  const page = new Page(socket, rules, { setQuery() {}, go() {}, forgetQuery() {} });
  page.enter();
  return page;
}
