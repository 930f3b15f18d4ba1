/** "Your things": how the site's copy stands, other devices, and backups. */

import { counted, messageOf } from "../format.js";
import { forgetsAtRestart } from "../net/site.js";
import { readFile } from "../net/upload.js";
import { MOST_BACKUP_BYTES } from "../store/backup.js";
import { setAside } from "../store/collections.js";
import { every } from "../timers.js";
import { closeDialogs, openDialog } from "../ui/dialogs.js";
import { byId, make, onButton, onFile, redrawIfChanged, setText } from "../ui/dom.js";
import { drawQr, worksOnlyHere } from "../ui/qr.js";
import { confirm, holdOff, offerUndo } from "../ui/safeguards.js";
import { restoreAndAsk, saveBackup } from "./backups.js";
import { ask } from "./requests.js";
import { everySetAside } from "./set-aside.js";

/**
 * @import { Connection } from "../net/connection.js"
 * @import { CopyDetails, CopyDevice } from "../net/protocol.js"
 * @import { Syncer } from "./syncer.js"
 * @typedef {"main" | "code" | "join"} Screen
 */

const LOOKING_MS = 1500; // for the other device, while a code is on show
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const LINKED = "Linked. Both devices now have the same things.";

/** @type {ThingsDialog | undefined} */
let dialog;

/**
 * @param {Connection} connection
 * @param {Syncer} syncer
 * @param {string} code from another device's link, or ""
 */
export const openThings = (connection, syncer, code) =>
  (dialog ??= new ThingsDialog(connection, syncer)).open(code);

class ThingsDialog {
  #root = byId(document, "things-dialog", HTMLDialogElement);
  #field = byId(this.#root, "things-typed", HTMLInputElement);
  #connection;
  #syncer;
  /** @type {Screen} */
  #screen = "main";
  #screenLife = new AbortController();
  /** @type {CopyDetails | undefined} */
  #details;
  #isChecking = false;
  #isWorking = false;

  /**
   * @param {Connection} connection
   * @param {Syncer} syncer
   */
  constructor(connection, syncer) {
    this.#connection = connection;
    this.#syncer = syncer;
    /** @type {Record<string, (value: string) => Promise<string | void> | string | void>} */
    const acts = {
      back: () => void this.#show("main"),
      code: () => this.#showCode(),
      enter: () => (this.#show("join"), this.#field.focus()),
      resume: () => this.#refresh(true),
      unlink: (id) => this.#unlink(id),
      forget: () => this.#forget(),
      swap: (id) => this.#swap(id),
      drop: (id) => this.#drop(id),
      save: saveBackup,
    };
    this.#root.addEventListener(
      "click",
      (event) => event.detail > 1 && event.stopPropagation(),
      true,
    );
    onButton(this.#root, ({ dataset, value }) => {
      const act = acts[dataset.things ?? ""];
      if (act) void this.#perform(() => act(value));
    });
    byId(this.#root, "things-join").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#perform(() => this.#join());
    });
    onFile(byId(this.#root, "backup-restore"), byId(this.#root, "things-problem"), (file) =>
      this.#perform(async () => {
        const bytes = await readFile(file, "backup", MOST_BACKUP_BYTES);
        return (await restoreAndAsk(new TextDecoder().decode(bytes))).outcome;
      }),
    );
    this.#root.addEventListener("close", () => this.#root.open || this.#screenLife.abort());
    syncer.addEventListener("change", () => this.#draw());
  }

  /** @param {string} code */
  async open(code) {
    closeDialogs();
    this.#say("", "");
    this.#show(code ? "join" : "main");
    this.#field.value = spaced(code);
    openDialog(document, "things");
    await this.#refresh();
  }

  /**
   * One thing at a time, and then say what came of it.
   * @param {() => Promise<string | void> | string | void} act
   */
  async #perform(act) {
    if (this.#isWorking) return;
    this.#isWorking = true;
    this.#say("", "");
    try {
      this.#say((await act()) ?? "", "");
    } catch (error) {
      this.#say("", messageOf(error));
    }
    this.#isWorking = false;
    this.#draw();
  }

  async #refresh(isAskedFor = false) {
    this.#isChecking = true;
    this.#draw();
    await this.#syncer.sync(isAskedFor);
    const { devices, problem, isOff } = this.#syncer;
    // It is off before the site is asked to forget, and the page may have closed in between.
    const mayHaveCopy = devices > 0 || problem || isOff;
    this.#details = mayHaveCopy ? await ask("describe", {}).catch(() => undefined) : undefined;
    this.#isChecking = false;
    this.#draw();
  }

  async #showCode() {
    await this.#refresh(true);
    if (!this.#details) throw new Error(this.#syncer.problem || "Please try again.");
    const known = this.#details.devices.map(({ id }) => id);
    const { code, seconds } = await ask("code", {});
    if (!this.#root.open) return;
    const [signal, endsAt] = [this.#show("code"), Date.now() + 1000 * seconds];
    setText(byId(this.#root, "things-letters"), spaced(code));
    setText(byId(this.#root, "things-host"), location.host);
    byId(this.#root, "things-only-here").hidden = !worksOnlyHere();
    void drawQr(
      byId(this.#root, "things-qr", SVGSVGElement),
      this.#connection,
      `/#link=${code}`,
      signal,
    );
    const look = async () => {
      const details = await ask("describe", {}).catch(() => undefined);
      const isLinked = details?.devices.some(({ id }) => !known.includes(id));
      if (signal.aborted || !(isLinked || Date.now() > endsAt)) return;
      this.#show("main");
      await this.#refresh();
      this.#say(isLinked ? LINKED : "", isLinked ? "" : "That code has run out. Get a new one.");
    };
    every(LOOKING_MS, look, signal);
  }

  async #join() {
    await this.#syncer.join(this.#field.value);
    this.#field.value = "";
    this.#show("main");
    await this.#refresh();
    return this.#syncer.problem ? "Linked." : LINKED;
  }

  /** @param {string} id */
  async #unlink(id) {
    const device = this.#details?.devices.find((each) => each.id === id);
    const question = {
      title: `Unlink ${device?.is_this ? "this device" : device?.label}?`,
      detail: "It keeps what it has now, but neither gets nor sends any more changes.",
      action: "Unlink",
    };
    if (!device || !(await confirm(question))) return;
    const request = () => ask("unlink", { device: id });
    await this.#syncer.sync();
    await (device.is_this ? this.#syncer.stopBy(request) : request());
    await this.#refresh();
    return "Unlinked.";
  }

  async #forget() {
    const question = {
      title: "Delete the site’s copy?",
      detail:
        "Your things stay in this browser, and on any linked device. But they will no longer be shared, or come back if a browser erases them. Published crosswords and Mines times stay on the site.",
      action: "Forget me",
    };
    if (!(await confirm(question))) return;
    await this.#syncer.sync(); // the copy may have things that this browser lacks
    const warning = {
      title: "Delete it anyway?",
      detail: `The copy may have things that haven’t reached this browser, and they would be lost. ${this.#syncer.problem}`,
      action: "Delete anyway",
    };
    if (this.#syncer.isBehind && !(await confirm(warning))) return;
    await this.#syncer.stopBy(() => ask("forget", {}));
    await this.#refresh();
    return "The site’s copy has been deleted.";
  }

  /** @param {string} id */
  #swap(id) {
    everySetAside()
      .find((each) => each.id === id)
      ?.swap();
    return "Swapped. That one is now in hand.";
  }

  /** @param {string} id */
  #drop(id) {
    const putBack = setAside.remove(id);
    offerUndo("Deleted.", () => (putBack(), this.#draw()), this.#screenLife.signal);
  }

  /**
   * @param {Screen} screen
   * @returns {AbortSignal} which ends with it
   */
  #show(screen) {
    this.#screenLife.abort();
    [this.#screen, this.#screenLife] = [screen, new AbortController()];
    this.#draw();
    holdOff(byId(this.#root, `things-${screen}`));
    if (this.#root.open) byId(this.#root, `things-${screen}`).focus();
    return this.#screenLife.signal;
  }

  /**
   * @param {string} outcome
   * @param {string} problem
   */
  #say(outcome, problem) {
    setText(byId(this.#root, "things-outcome"), outcome);
    setText(byId(this.#root, "things-problem"), problem);
    if (outcome || problem) this.#root.scrollTop = 0;
  }

  #draw() {
    const root = this.#root;
    const { isOff } = this.#syncer;
    for (const screen of ["main", "code", "join"]) {
      byId(root, `things-${screen}`).hidden = screen !== this.#screen;
    }
    const [tone, headline, detail] = this.#standing();
    byId(root, "things-main").setAttribute("aria-busy", String(this.#isChecking));
    byId(root, "things-standing").dataset.tone = tone;
    setText(byId(root, "things-headline"), headline);
    setText(byId(root, "things-detail"), detail);
    byId(root, "things-resume").hidden = !isOff;
    byId(root, "things-forget").hidden = isOff && !this.#details;

    const devices = isOff ? [] : (this.#details?.devices ?? []);
    byId(root, "things-linked").hidden = devices.length < 2;
    redrawIfChanged(byId(root, "things-devices"), devices, () => devices.map(deviceRow));
    const aside = everySetAside();
    byId(root, "things-clashed").hidden = !aside.length;
    redrawIfChanged(byId(root, "things-aside"), aside, () =>
      aside.map(({ id, title, savedAt }) =>
        row(title, WHEN.format(savedAt), id, { swap: "Swap", drop: "Delete" }),
      ),
    );
    const { copy, size = 0 } = this.#details ?? {};
    const about = `Yours takes ${Math.ceil(size / 1024).toLocaleString("en-GB")} KB, and its reference is ${copy}.`;
    setText(byId(root, "things-size"), copy && !isOff ? about : "");
  }

  /** @returns {[tone: string, headline: string, detail: string]} */
  #standing() {
    const { isOff, problem, devices, leftOut } = this.#syncer;
    if (isOff && this.#details && !this.#isWorking && !this.#isChecking)
      return ["bad", "Stopped, but not deleted", "The site still has a copy for this device."];
    if (isOff) return ["", "Only in this browser", "The site keeps no copy for this device."];
    if (problem) return ["bad", "Not copied just now", `${problem} This browser will try again.`];
    if (!devices && this.#isChecking)
      return ["", "Checking…", "Your things are saved in this browser."];
    if (!devices)
      return ["", "Nothing to keep yet", "Once you play or make something, the site keeps a copy."];
    if (leftOut.length) {
      const only = `The site has no copy of ${counted(leftOut.length, "change")}, so make a backup.`;
      return ["bad", "Not all copied", [only, ...new Set(leftOut)].join(" ")];
    }
    const where =
      devices > 1
        ? `${counted(devices, "device")} share your games, drafts and results.`
        : "If this browser erases your games, drafts or results, they come back.";
    if (forgetsAtRestart())
      return [
        "",
        "Copied, but not for long",
        "This site loses its copies when it restarts, so make a backup.",
      ];
    return ["good", "Copied to the site", where];
  }
}

/** @param {string} code */
const spaced = (code) => code.replace(/^(.{5})(?=.)/, "$1 ");

/** @param {CopyDevice} device */
function deviceRow({ id, label, seen_at, is_this }) {
  const note = is_this ? "This device" : `Last used about ${DAY.format(1000 * seen_at)}`;
  return row(label, note, id, { unlink: "Unlink" });
}

/**
 * @param {string} title
 * @param {string} note
 * @param {string} value for its acts
 * @param {Record<string, string>} labels by act
 */
function row(title, note, value, labels) {
  const about = make("span", {}, make("b", {}, title), make("span", { class: "small" }, note));
  const buttons = Object.entries(labels).map(([act, label]) => {
    const attributes = { type: "button", class: "link", "data-things": act, value };
    return make("button", { ...attributes, "aria-label": `${label} ${title}, ${note}` }, label);
  });
  return make("li", { class: "setting" }, about, ...buttons);
}
