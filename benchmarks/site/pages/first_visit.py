"""A first visit to each page in Chromium: the bytes that it takes, and how far anything moves."""

import json
from base64 import b64encode

from playwright.sync_api import Browser, sync_playwright

from benchmarks.report import report
from tests.browser.player import DEVICES, launch_chromium
from tests.support.remote import Remote
from tests.support.site import Site

_MOST_KB = 150
_MOST_SHIFT = 0.01  # a score of 0.1 is usually called good
_LATENCY_MS = 60  # so that each stage of loading is painted
_SETTLING_MS = 1000
_ADDRESSES = (
    "/",
    "/about",
    "/play",
    "/play?along",
    "/play?daily=letters",
    "/letters",
    "/letters?letters=regesnate",
    "/numbers",
    "/numbers?tiles=100,75,50,25,6,3&target=952",
    "/mines",
    "/mines?daily=today",
    "/crossword",
    "/crossword?editor",
    "/record",
    "/solve",
    "/solve?sample=1",
)

_WATCH_SHIFTS = """
window.shifts = [];
new PerformanceObserver((list) => shifts.push(...list.getEntries()))
  .observe({ type: "layout-shift", buffered: true });
"""
_SHIFT = "shifts.reduce((sum, shift) => sum + shift.value, 0)"


def run() -> bool:
    met = []
    with Site() as site, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for address in (*_ADDRESSES, *_shared_links(site)):
            visits = [_visit(browser, site.url + address, each) for each in ("phone", "desktop")]
            sizes, shifts = zip(*visits, strict=True)
            met.append(
                report(
                    f"First visit, {address[:30]}",
                    f"{max(sizes):.0f} KB, shift {shifts[0]:.3f} and {shifts[1]:.3f}",
                    f"under {_MOST_KB} KB and {_MOST_SHIFT}",
                    max(sizes) < _MOST_KB and max(shifts) < _MOST_SHIFT,
                )
            )
    return all(met)


def _shared_links(site: Site) -> list[str]:
    cells = [[{"text": letter} for letter in row] for row in ("BAT", "ARE", "TEN")]
    puzzle = b64encode(json.dumps({"cells": cells, "title": "A square"}).encode()).decode()
    with Remote(site.socket_url) as setter:
        room = setter.ask("room.create", token=setter.token)["code"]
        published = setter.ask("puzzle.publish", token=setter.token, data=puzzle)["id"]
    return [f"/play?room={room}", f"/solve?puzzle={published}"]


def _visit(browser: Browser, url: str, device: str) -> tuple[float, float]:
    """The page's kilobytes on the wire, headers and all, and the sum of its layout shifts."""
    # What a service worker fetches for the page would count as nothing.
    with browser.new_context(service_workers="block", **DEVICES[device]) as context:
        page, sizes = context.new_page(), []
        page.add_init_script(_WATCH_SHIFTS)
        tools = context.new_cdp_session(page)
        tools.on("Network.loadingFinished", lambda file: sizes.append(file["encodedDataLength"]))
        tools.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        tools.send("Network.emulateNetworkConditions", {"latency": _LATENCY_MS, **unlimited})
        page.goto(url)
        page.wait_for_function("() => document.body.dataset.ready")
        page.wait_for_timeout(_SETTLING_MS)
        return sum(sizes) / 1000, page.evaluate(_SHIFT)
