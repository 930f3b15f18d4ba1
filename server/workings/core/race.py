"""Racing several searches, outside the site. It is the solvers' only use of threads."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from workings.core.search import Search, Status


def race(searches: Sequence[Search], seconds: float, budget: int) -> None:
    """Run each search on a thread of its own, until one is done or time is up."""
    first, *others = searches
    deadline, is_over = time.monotonic() + seconds, False

    def run(search: Search) -> None:
        nonlocal is_over
        try:
            while search.advance(budget) is not Status.DONE:
                if is_over or time.monotonic() >= deadline:
                    break
        finally:
            is_over = True

    if not others:
        run(first)
        return
    with ThreadPoolExecutor(len(others)) as pool:
        results = pool.map(run, others)
        run(first)  # here, where Ctrl-C can reach it
        list(results)  # to raise any failure
