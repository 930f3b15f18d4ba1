"""The running site in Chromium, on loopback: from Go to the answer, and the server's memory."""

from contextlib import ExitStack
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from benchmarks.report import report
from benchmarks.site.memory import use_everything, weigh
from benchmarks.solvers.letters_solver import draw_selection
from tests.browser.player import DEVICES, launch_chromium
from tests.support.site import Site
from workings.countdown.stock import TARGETS_DRAWN, every_selection

_PRESSES = 40
_TARGET_MS = 50
_MOST_MEGABYTES = 300
_HUNGRIEST = "/numbers?tiles=100,75,50,25,9,8,7,3&target=500&open_arithmetic=1"

# The page writes an answer during a frame. A message posted then arrives after that frame's paint.
_TIME_GO = """(answer) => new Promise((done) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector(answer)) return;
    observer.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now() - start);
    port2.postMessage(null);
  }).observe(document.body, { childList: true, subtree: true });
  document.querySelector("#go").click();
})"""


def run() -> bool:
    """Weigh the site, press Go on fresh pages, then run the search that keeps the most."""
    random = Random(1)
    letters = [f"/letters?letters={draw_selection(random)}" for _ in range(_PRESSES)]
    numbers = [
        f"/numbers?tiles={','.join(map(str, tiles))}&target={random.choice(TARGETS_DRAWN)}"
        for tiles in random.sample(every_selection(), _PRESSES)
    ]
    with Site() as site, ExitStack() as stack:
        met = [weigh(site, "once started")]
        use_everything(site)
        met += [weigh(site, "once everything has been used")]
        playwright = stack.enter_context(sync_playwright())  # after which asyncio can't be run
        page = launch_chromium(playwright).new_page(base_url=site.url, **DEVICES["phone"])
        met += [
            _go_to_answer(page, "letters", letters, "#words .best"),
            _go_to_answer(page, "numbers", numbers, "#working b"),
        ]
        page.goto(_HUNGRIEST)
        page.get_by_role("button", name="Continue").click()
        page.get_by_text("memory limit").first.wait_for(timeout=120_000)
        return weigh(site, "after the search that keeps the most", _MOST_MEGABYTES) and all(met)


def _go_to_answer(page: Page, game: str, addresses: list[str], answer: str) -> bool:
    times = []
    for address in addresses:
        page.goto(f"{address}&challenge=1", wait_until="networkidle")
        times.append(page.evaluate(_TIME_GO, answer))
    slow = quantiles(times, n=20)[-1]
    figure = f"{median(times):.0f} ms, 95% within {slow:.0f}"
    return report(
        f"Go to answer on screen, {game}",
        figure,
        f"a median under {_TARGET_MS} ms",
        median(times) < _TARGET_MS,
    )
