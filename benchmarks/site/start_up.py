"""How long `workings serve` takes: to its first page and each solver, and once it has compiled."""

import json
import tempfile
import time
from http.client import HTTPConnection
from statistics import median

from benchmarks.report import report, spread
from benchmarks.site.clients.visitors import LOOPBACK
from benchmarks.site.memory import weigh
from tests.support.site import Site

_PAGE_SECONDS, _FIRST_SECONDS, _LATER_SECONDS = 5, 60, 3
_LATER_STARTS = 5
_POLL_SECONDS = 0.2


def run() -> bool:
    with tempfile.TemporaryDirectory() as cache:
        met = _first_start(cache)
        later = [_time_start(cache) for _ in range(_LATER_STARTS)]
    return _within("Start, once compiled", later, _LATER_SECONDS) and all(met)


def _first_start(cache: str) -> list[bool]:
    began = time.perf_counter()
    site = Site(NUMBA_CACHE_DIR=cache).start(until="pages are open at")
    try:
        assert _get(site, "/mines").rstrip().endswith(b"</html>")
        met = [_within("First start: a page", [time.perf_counter() - began], _PAGE_SECONDS)]
        waiting = _unready(site)
        while waiting:
            time.sleep(_POLL_SECONDS)
            before, waiting = waiting, _unready(site)
            for title in before - waiting:
                report(f"First start: {title}", f"{time.perf_counter() - began:.1f} s")
        site.wait_for("is ready at")
        met += [_within("First start: everything", [time.perf_counter() - began], _FIRST_SECONDS)]
        return [*met, weigh(site, "after a first start")]
    finally:
        site.stop()


def _unready(site: Site) -> set[str]:
    health = json.loads(_get(site, "/healthz"))
    assert health["status"] != "failed", health
    return {each["title"] for each in health.get("unready", [])}


def _get(site: Site, path: str) -> bytes:
    connection = HTTPConnection(LOOPBACK, site.port)
    try:
        connection.request("GET", path)
        return connection.getresponse().read()
    finally:
        connection.close()


def _time_start(cache: str) -> float:
    began = time.perf_counter()
    with Site(NUMBA_CACHE_DIR=cache):
        return time.perf_counter() - began


def _within(name: str, times: list[float], most: int) -> bool:
    figure = spread(times, " s") if len(times) > 1 else f"{times[0]:.1f} s"
    return report(name, figure, f"within {most} s", median(times) <= most)
