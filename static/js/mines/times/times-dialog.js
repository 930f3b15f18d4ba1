/** The Best times dialog: the site's table, the player's own, and the way from one to the other. */

import { ordinal } from "../../shell/format.js";
import { openDialog } from "../../shell/ui/dialogs.js";
import { bindChoice, byId, redrawIfChanged, setText } from "../../shell/ui/dom.js";
import { offerUndo } from "../../shell/ui/safeguards.js";
import { lastName, rememberName } from "../../shell/store/identity.js";
import { bestTimes, secondsOf, signTime } from "./best-times.js";
import { describeSize, sizeOf } from "../rules/levels.js";
import { discardUnsent, placeFor, rankingOf, unsentFor } from "./site-times.js";
import { ownTables, SHOWN_AT_FIRST, siteTable } from "./times-tables.js";

/**
 * @import { Reply } from "../../shell/net/reply.js"
 * @import { Standings } from "../../shell/net/protocol.js"
 * @import { SiteTimes } from "./site-times.js"
 * @import { Table } from "../state/table.js"
 */

export class TimesDialog {
  #root;
  #table;
  #site;
  #level;
  #name;
  #showStyle;
  #noGuess = false;
  #showsAll = false;
  /** @type {Reply<void>} */
  #looking;
  /** @type {Reply<void>} */
  #sending;

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   * @param {SiteTimes} site
   */
  constructor(root, table, site) {
    this.#root = root;
    this.#table = table;
    this.#site = site;
    this.#level = byId(root, "times-level", HTMLSelectElement);
    this.#name = byId(root, "player-name", HTMLInputElement);
    const { page } = table;
    const input = () => [this.#ranking, this.#name.value];
    [this.#looking, this.#sending] = [page.reply(input), page.reply(input)];
    this.#showStyle = bindChoice(byId(root, "times-style"), (style) => {
      this.#noGuess = style === "no-guess";
      this.#lookUp();
    });
    this.#level.addEventListener("change", () => this.#lookUp());
    this.#name.addEventListener("input", () => {
      rememberName(this.#name.value.trim());
      signTime(table.game.endedAt, lastName());
      this.#lookUp();
    });
    // Enter only leads to Send, since a name may be meant for the player's own list alone.
    this.#name.addEventListener("keyup", ({ key }) => {
      if (key === "Enter") byId(root, "send-time").focus();
    });
    byId(root, "send-time").addEventListener("click", () => void this.#send());
    byId(root, "discard-time").addEventListener("click", () => {
      const restore = discardUnsent(this.#ranking);
      offerUndo("That time won’t be sent.", () => (restore(), page.redraw()), page.signal);
      this.#sending.drop();
      page.redraw();
      byId(root, "site-title").focus();
    });
    byId(root, "all-times").addEventListener("click", () => {
      this.#showsAll = !this.#showsAll;
      page.redraw();
    });
  }

  open() {
    const { inHand, rules } = this.#table;
    const titles = new Map(rules.levels.map((each) => [sizeOf(each), each.title]));
    for (const size of [sizeOf(inHand), ...bestTimes().map((time) => time.size)]) {
      if (!titles.has(size)) titles.set(size, describeSize(size));
    }
    this.#level.replaceChildren(...[...titles].map(([size, title]) => new Option(title, size)));
    [this.#level.value, this.#name.value] = [sizeOf(inHand), lastName()];
    [this.#noGuess, this.#showsAll] = [inHand.noGuess, false];
    this.#showStyle(this.#noGuess ? "no-guess" : "classic");
    this.#lookUp();
    openDialog(this.#root, "times");
    this.draw();
  }

  get #ranking() {
    const level = this.#table.rules.levels.find((each) => sizeOf(each) === this.#level.value);
    return rankingOf(level, this.#noGuess);
  }

  #lookUp() {
    const ranking = this.#ranking;
    if (ranking) void this.#looking.ask((signal) => this.#site.refresh(ranking, signal));
    this.#table.page.redraw();
  }

  async #send() {
    const [ranking, name] = [this.#ranking, this.#name.value];
    const unsent = unsentFor(ranking);
    if (!unsent || this.#sending.isPending) return;
    signTime(unsent.endedAt, lastName());
    await this.#sending.ask(
      (signal) => this.#site.send(ranking, name, signal),
      () => byId(this.#root, "site-title").focus(),
    );
    if (this.#sending.problem && !name.trim()) this.#name.focus();
  }

  draw() {
    if (!byId(this.#root, "times-dialog", HTMLDialogElement).open) return;
    const standings = this.#site.standings.get(this.#ranking);
    this.#drawOffer(standings);
    this.#drawSite(standings);
    const times = bestTimes().filter(
      (time) => time.size === this.#level.value && time.noGuess === this.#noGuess,
    );
    const latest = this.#table.game.endedAt;
    redrawIfChanged(byId(this.#root, "times"), [times, latest], () => ownTables(times, latest));
    byId(this.#root, "no-times").hidden = times.length > 0;
    setText(byId(this.#root, "times-problem"), this.#sending.note(""));
  }

  /** @param {Standings | undefined} standings */
  #drawOffer(standings) {
    const unsent = unsentFor(this.#ranking);
    const place = unsent && standings && placeFor(unsent.ms, standings, this.#table.rules);
    byId(this.#root, "offer").hidden = !unsent || place === 0;
    if (!unsent) return;
    const prospect = place ? `would be ${ordinal(place)}` : "can go in the site’s table";
    setText(byId(this.#root, "offer-title"), `Your ${secondsOf(unsent.ms)} s ${prospect}`);
    setText(byId(this.#root, "send-time"), this.#sending.isPending ? "Sending…" : "Send it in");
  }

  /** @param {Standings | undefined} standings */
  #drawSite(standings) {
    const count = standings?.times.length ?? 0;
    redrawIfChanged(byId(this.#root, "site-times"), [standings, this.#showsAll], () =>
      standings && count ? [siteTable(standings, this.#showsAll)] : [],
    );
    const place = standings?.place ? `You are ${ordinal(standings.place)} of ${count}` : "";
    setText(byId(this.#root, "site-place"), place);
    setText(byId(this.#root, "site-note"), this.#noteOn(standings));
    const all = byId(this.#root, "all-times");
    all.hidden = count <= SHOWN_AT_FIRST;
    setText(all, this.#showsAll ? `Show the top ${SHOWN_AT_FIRST}` : `Show all ${count}`);
  }

  /** @param {Standings | undefined} standings */
  #noteOn(standings) {
    if (!this.#ranking) return "The site keeps times only for its standard levels.";
    if (standings) return standings.times.length ? "" : "Nobody has sent in a time yet.";
    return this.#looking.note("Looking…");
  }
}
