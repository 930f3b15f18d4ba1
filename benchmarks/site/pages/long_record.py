"""How soon the pages that read a long log of results are on the screen, in Chromium."""

import time
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.report import report, spread
from tests.browser.player import DEVICES, launch_chromium
from tests.support.results_log import add_results, made_up_log
from tests.support.site import Site

_PACK = 500  # results, as a browser gathers them
_RESULTS = 20_000 + _PACK - 1  # the slowest moment, just before another pack
_DAYS = 730
_VISITS = 9
_TARGET_MS = 200

# The time of the first frame after a page's script has drawn it.
_NOTE_DRAWN = """
window.drawn = () => new Promise((done) => new MutationObserver(() => {
  requestAnimationFrame(() => setTimeout(() => done(performance.now())));
}).observe(document, { subtree: true, attributeFilter: ["data-drawn"] }));
window.firstDrawn = drawn();
"""
_FOLLOW_LINK = """async () => {
  const [start, end] = [performance.now(), drawn()];
  document.querySelector("nav [href='/record']").click();
  return (await end) - start;
}"""


def run() -> bool:
    with Site() as site, sync_playwright() as playwright:
        context = launch_chromium(playwright).new_context(base_url=site.url, **DEVICES["desktop"])
        page = context.new_page()
        page.add_init_script(_NOTE_DRAWN)
        report("Record, loaded afresh, with no results", spread(_loads(page, "/record"), " ms"))
        log = made_up_log(_RESULTS, _DAYS, round(1000 * time.time()))
        for start in range(0, len(log), _PACK):
            add_results(page, log[start : start + _PACK])
        met = [
            report(name, spread(times, " ms"), f"{_TARGET_MS} ms", median(times) <= _TARGET_MS)
            for name, times in {
                f"Record of {_RESULTS:,}, loaded afresh": _loads(page, "/record"),
                "The same, by a link from Numbers": _links(page, "/numbers"),
                "The same, by a link from the home page": _links(page, "/"),
            }.items()
        ]
        for address in ("/", "/mines"):
            report(f"{address} with them, loaded afresh", spread(_loads(page, address), " ms"))
    return all(met)


def _load(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.goto(address)
    return float(page.evaluate("firstDrawn"))


def _loads(page: Page, address: str) -> list[float]:
    _load(page, address)  # so that its files are in the cache, as they are for a regular player
    return [_load(page, address) for _ in range(_VISITS)]


def _links(page: Page, address: str) -> list[float]:
    return [_load(page, address) and page.evaluate(_FOLLOW_LINK) for _ in range(_VISITS)]
