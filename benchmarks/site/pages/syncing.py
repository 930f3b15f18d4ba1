"""What syncing sends, from Chromium with a long log of results, and how soon they all come back."""

import time
from collections.abc import Callable

from playwright.sync_api import Page, Request, sync_playwright

from benchmarks.report import report
from tests.browser.player import DEVICES, launch_chromium
from tests.support.results_log import add_results, made_up_log
from tests.support.site import Site

_RESULTS = 20_000
_PACK = 500
_SMALL_BYTES, _ONE_CHANGE_BYTES = 300, 1500
_QUIET_MS = 5000  # longer than a page ever waits before it syncs
_COUNT = """async () => {
  const release = document.documentElement.dataset.release;
  const { results } = await import(`/static/v/${release}/js/shell/store/collections.js`);
  await results.load();
  return results.times().size;
}"""


def run() -> bool:
    log = made_up_log(_RESULTS + 1, 730, round(1000 * time.time()))
    with Site() as site, sync_playwright() as playwright:
        context = launch_chromium(playwright).new_context(base_url=site.url, **DEVICES["desktop"])
        page = context.new_page()

        def fill() -> None:
            _visit(page)
            for start in range(0, _RESULTS, _PACK):
                add_results(page, log[start : start + _PACK])

        _measure(page, f"The first copy of {_RESULTS:,} results", fill)
        met = [
            _measure(page, "A visit with nothing new", lambda: _visit(page), _SMALL_BYTES),
            _measure(
                page, "One more result", lambda: add_results(page, log[-1:]), _ONE_CHANGE_BYTES
            ),
        ]
        erased = {"origin": site.url, "storageTypes": "local_storage,indexeddb"}
        context.new_cdp_session(page).send("Storage.clearDataForOrigin", erased)
        _measure(page, "Bringing them back after erasure", lambda: _visit(page))
        _visit(page)
        count = page.evaluate(_COUNT)
        return report("Results then on disk", f"{count:,}", "all", count == len(log)) and all(met)


def _visit(page: Page) -> None:
    page.goto("/")
    page.wait_for_function("() => document.body.dataset.ready")


def _measure(page: Page, name: str, act: Callable[[], None], most_bytes: int = 0) -> bool:
    """Count the syncs that follow an act, and the bytes of their bodies before compression."""
    sizes: list[int] = []
    began = ended = time.perf_counter()

    def note(request: Request) -> None:
        nonlocal ended
        if request.url.endswith("/things") and (response := request.response()):
            ended = time.perf_counter()
            sizes.append(len(request.post_data_buffer or b"") + len(response.body()))

    page.on("requestfinished", note)
    act()
    count = -1
    while count != len(sizes):
        count = len(sizes)
        page.wait_for_timeout(_QUIET_MS)
    page.remove_listener("requestfinished", note)
    figure = f"{count} sent, {sum(sizes):,} B, {ended - began:.1f} s"
    if not most_bytes:
        return report(name, figure)
    return report(
        name, figure, f"one, under {most_bytes:,} B", count == 1 and sum(sizes) < most_bytes
    )
