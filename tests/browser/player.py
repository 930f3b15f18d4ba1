"""Someone at the site, who taps on a phone and types at a desk."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from random import Random

from playwright.sync_api import expect

_TOUCH = {"has_touch": True, "is_mobile": True}
DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, **_TOUCH},
    "phone on its side": {"viewport": {"width": 640, "height": 360}, **_TOUCH},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}

_AXE = Path(__file__).parents[1] / "js" / "node_modules" / "axe-core" / "axe.min.js"

_KEEP_SOCKETS = """
window.sockets = [];
window.isOffline = false;
window.heldMessages = null;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    if (isOffline) this.addEventListener("open", (event) => {
      event.stopImmediatePropagation();
      this.close();
    });
    this.addEventListener("message", (event) => {
      if (!heldMessages) return;
      event.stopImmediatePropagation();
      heldMessages.push(() => this.onmessage?.(event));
    });
  }
};
"""
# Each page that a tab loads draws differently, or two drafts could be given one id.
_SEED_RANDOM = """(seed) => {
  const loads = Number(window.name) + 1;
  window.name = loads;
  let state = (BigInt(seed) << 32n) + BigInt(loads) * 0x9e3779b97f4a7c15n;
  Math.random = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 11n) / 2 ** 53;
  };
}"""
_KEPT = """async (name) => {
  const release = document.documentElement.dataset.release;
  const collection = (await import(`/static/v/${release}/js/shell/store/collections.js`))[name];
  await collection.load();
  return collection.all().map(([key, value]) => ({ key, ...value }));
}"""
_SIDEWAYS = """
[document.documentElement, ...document.querySelectorAll("main, .stage, .results, dialog[open]")]
  .filter((each) => each.scrollWidth > each.clientWidth)
  .map((each) => `${each.tagName} ${each.className}`)
"""
_END_ANIMATIONS = """
document.getAnimations()
  .forEach((each) => each.effect.getComputedTiming().endTime < Infinity && each.finish())
"""
# Running the lesser rules, and sending back all that passes, would double the time.
_SERIOUS_FINDINGS = """async () => {
  const lesser = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map((x) => x.target)}`);
}"""
_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  document.activeElement.dispatchEvent(event);
}"""


def launch_chromium(playwright):
    # The headless shell opens a page several times as fast, having no window to furnish.
    usual = ("chromium-headless-shell", "chromium", "chromium-browser")
    names = (os.environ.get("WORKINGS_CHROMIUM") or usual[0], *usual)
    installed = next(filter(None, map(shutil.which, names)), None)  # None: Playwright's own
    return playwright.chromium.launch(executable_path=installed)


class Player:
    seeds = Random(0)  # one for each tab, and started afresh for each test

    def __init__(self, page, device):
        self.page, self.touch = page, device != "desktop"
        self.errors = []
        page.add_init_script(_KEEP_SOCKETS)
        page.add_init_script(f"({_SEED_RANDOM})({self.seeds.getrandbits(32)});")
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    def _note(self, line):
        # A sync may be on its way whenever a test cuts the network. It is tried again.
        is_cut_off = line.location["url"].endswith("/things") and "net::ERR_" in line.text
        if line.type == "error" and not is_cut_off:
            self.errors.append(line.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def visit(self, address):
        self.page.goto(address)
        self["body[data-ready]"].wait_for(state="attached")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def touch_or_click(self, locator):
        locator.tap() if self.touch else locator.click()

    def press(self, *names):
        for name in names:
            self.touch_or_click(self.button(name))

    def choose(self, name):
        self.touch_or_click(self.page.get_by_label(name, exact=True))

    def give_file(self, picker, file):
        """Once any dialog that the picker is in has opened: its script may come on demand."""
        self["dialog:not([open])"].locator(picker).wait_for(state="detached")
        self[picker].set_input_files(file)

    def go_to(self, game):
        self.touch_or_click(self["nav"].get_by_role("link", name=game))
        expect(self["h1"]).to_have_text(game)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def paste(self, text):
        self.page.evaluate(_PASTE, text)

    def enter_letters(self, letters):
        self.press(*letters.upper()) if self.touch else self.page.keyboard.type(letters)

    def enter_numbers(self, tiles, target):
        if self.touch:
            self.press(*tiles.split())
            if len(tiles.split()) == 6:  # the pad turns to digits once the tiles are in
                self.button("0").wait_for()
            self.press(*target)
        else:
            self.page.keyboard.type(f"{tiles} {target}".replace(" ", "\n"))

    def boxes(self):
        values = "(all) => all.map((box) => box.value || '_')"
        return " ".join(self["#rack input, #target"].evaluate_all(values))

    def address(self):
        return self.page.evaluate("location.pathname + location.search")

    def kept(self, collection):
        """The values in one of the browser's collections, the latest first."""
        return self.page.evaluate(_KEPT, collection)

    def second_tab(self, address):
        """Another tab of the same browser, whose errors count as this one's."""
        other = Player(self.page.context.new_page(), "phone" if self.touch else "desktop")
        other.errors = self.errors
        other.visit(address)
        return other

    def double_tap(self, locator):
        """Twice on one spot, whatever is there the second time."""
        locator.click(trial=True)
        box = locator.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for count in (1, 2):
            self.page.mouse.move(*spot)
            self.page.mouse.down(click_count=count)
            self.page.mouse.up(click_count=count)
            self.page.evaluate("new Promise((done) => requestAnimationFrame(done))")

    @contextmanager
    def slow_network(self):
        """The server's messages are held back until the end of the block."""
        self.page.evaluate("heldMessages = []")
        yield
        self.page.evaluate("heldMessages.forEach((deliver) => deliver()), heldMessages = null")
        self.settle()

    @contextmanager
    def offline(self):
        """No socket opens until the end of the block."""
        self.page.evaluate("isOffline = true, sockets.at(-1).close()")
        expect(self["#connection"]).not_to_be_empty()
        yield
        self.page.evaluate("isOffline = false, dispatchEvent(new Event('online'))")
        expect(self["#connection"]).to_be_empty()
        self.settle()

    def lose_socket(self):
        """Close the socket under the page, and wait until it has another."""
        count = self.page.evaluate("sockets.at(-1).close(), sockets.length")
        # Always a function: Playwright polls a bare expression by eval, which our policy forbids.
        self.page.wait_for_function(
            f"() => sockets.length > {count} && sockets.at(-1).readyState == 1"
        )

    def settle(self):
        """Wait until the server has answered all that was sent, and the page has been drawn."""
        self.page.evaluate("""() => new Promise((done) => {
          sockets.at(-1).addEventListener("message", ({ data }) => {
            if (JSON.parse(data).type == "pong") requestAnimationFrame(() => setTimeout(done));
          });
          sockets.at(-1).send('{"type": "ping"}');
        })""")

    def sideways_scrolling(self):
        return self.page.evaluate(_SIDEWAYS)

    def serious_findings(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.read_text("utf-8"))
        self.page.evaluate(_END_ANIMATIONS)  # half faded, text would seem too faint
        return self.page.evaluate(_SERIOUS_FINDINGS)
