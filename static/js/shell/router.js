/** Moving between pages without a reload. A page that has been opened keeps its state. */

import { closeDialogs } from "./ui/dialogs.js";
import { Page } from "./page.js";

/**
 * @import { Connection } from "./net/connection.js"
 * @import { Game } from "./page.js"
 * @typedef {{ root: HTMLElement, title: string, life?: Page, game?: Game, query?: string }} Route
 */

export class Router {
  /** @type {Route | undefined} */
  current;

  #connection;
  #onShow;
  /** @type {Map<string, Promise<Route>>} */
  #routes = new Map();
  #latestVisit = 0;

  /**
   * @param {Connection} connection
   * @param {(route: Route, path: string) => void} onShow
   */
  constructor(connection, onShow) {
    this.#connection = connection;
    this.#onShow = onShow;
  }

  /** Take over the page that the server sent, and every link from now on. */
  async start() {
    this.#routes.set(pathOf(location), this.#prepare(document));
    addEventListener("popstate", () => this.#visit(new URL(location.href), false));
    document.addEventListener("click", (event) => this.#follow(event));
    const first = await this.#route(pathOf(location));
    if (this.#latestVisit === 0) await this.#show(first); // unless the player has already moved on
    // Fetched ahead, so that the menu answers at once.
    for (const link of menuLinks()) {
      link.addEventListener("pointerenter", () => this.#route(pathOf(link)).catch(() => {}));
    }
  }

  /** @param {MouseEvent} event */
  #follow(event) {
    const link = event.target instanceof Element && event.target.closest("a");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || elsewhere || link.target || link.origin !== location.origin) return;
    event.preventDefault();
    void this.#visit(new URL(link.href), true);
  }

  /**
   * @param {URL} url
   * @param {boolean} isNew false for Back and Forward
   */
  async #visit(url, isNew) {
    const visit = ++this.#latestVisit;
    const route = await this.#route(pathOf(url)).catch(() => null);
    if (visit !== this.#latestVisit) return;
    // A whole load brings the new release, or else says why the page can't be had.
    if (!route) return url.href === location.href ? location.reload() : location.assign(url);
    if (isNew) {
      // A bare link goes back to the puzzle in hand.
      if (!queryOf(url)) url = new URL(route.query || url, url);
      if (url.href !== location.href) history.pushState(null, "", url);
    }
    await this.#show(route);
  }

  /** @param {Route} route */
  async #show(route) {
    closeDialogs();
    const isAnother = route !== this.current;
    if (isAnother) this.current?.life?.leave();
    const leaving = document.querySelector("main > .page");
    if (leaving !== route.root) {
      leaving?.replaceWith(route.root);
      route.root.parentElement?.scrollTo(0, 0);
      route.root.querySelector("h1")?.focus({ preventScroll: true });
    }
    this.current = route;
    document.title = route.title;
    for (const link of menuLinks()) {
      link.ariaCurrent = pathOf(link) === pathOf(location) ? "page" : null;
    }
    if (isAnother) route.life?.enter();
    const isNewQuery = route.query !== queryOf(location);
    route.query = queryOf(location);
    const query = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
    const opening = isNewQuery && route.game?.open(query);
    route.life?.draw();
    route.root.dataset.drawn = "";
    this.#onShow(route, pathOf(location));
    await opening;
  }

  /** @param {string} path */
  #route(path) {
    const route = this.#routes.get(path) ?? this.#fetch(path);
    this.#routes.set(path, route);
    route.catch(() => this.#routes.delete(path));
    return route;
  }

  /** @param {string} path */
  async #fetch(path) {
    const html = await (await fetch(location.origin + path)).text();
    const source = new DOMParser().parseFromString(html, "text/html");
    if (releaseOf(source) !== releaseOf(document)) throw new Error("The site has been updated.");
    const asked = new Set(preloadsOf(document).map((link) => link.href));
    document.head.append(...preloadsOf(source).filter((link) => !asked.has(link.href)));
    return this.#prepare(source);
  }

  /** @param {Document} source */
  async #prepare(source) {
    const root = source.querySelector("main > .page");
    if (!(root instanceof HTMLElement)) throw new Error("That is not one of our pages.");
    /** @type {Route} */
    const route = {
      root: source === document ? root : document.adoptNode(root),
      title: source.title,
    };
    if (root.dataset.game) {
      const { mount } = await import(`../${root.dataset.game}/page.js`);
      /** @type {import("./page.js").Address} */
      const address = {
        setQuery: (query) => this.#setQuery(route, query.replace(/^(?=[^#])/, "?")),
        go: (address) => void this.#visit(new URL(address, location.href), true),
        forgetQuery: () => {
          route.query = "";
          if (route === this.current) history.replaceState(null, "", location.pathname);
        },
      };
      const rules = JSON.parse(root.dataset.rules ?? "{}");
      route.life = new Page(this.#connection, rules, address, root.dataset.game);
      route.game = await mount(root, route.life);
    }
    return route;
  }

  /**
   * Each puzzle gets an entry in the history. The blank one in between is overwritten by the next.
   * @param {Route} route
   * @param {string} query
   */
  #setQuery(route, query) {
    route.query = query;
    if (route !== this.current || query === queryOf(location)) return;
    const record = history.state?.blank ? "replaceState" : "pushState";
    history[record]({ blank: !query }, "", location.pathname + query);
  }
}

/** @param {{ pathname: string }} address */
const pathOf = ({ pathname }) => pathname.replace(/(.)\/$/, "$1");

/**
 * The part of an address that names a puzzle.
 * @param {{ search: string, hash: string }} address
 */
const queryOf = ({ search, hash }) => search + (hash.includes("=") ? hash : "");

/** @param {Document} source */
const releaseOf = (source) => source.documentElement.dataset.release;

/** @param {Document} source */
const preloadsOf = (source) =>
  [...source.querySelectorAll("link")].filter((link) => link.rel === "modulepreload");

const menuLinks = () =>
  [...document.querySelectorAll("nav")].flatMap((menu) => [...menu.querySelectorAll("a")]);
