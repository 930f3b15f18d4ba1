"""Racing several searches, outside the site. It is the solvers' only use of threads."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from workings.core.search import Search, Status


def race(searches: Sequence[Search], seconds: float, budget: int) -> None:
    """Run each search on a thread of its own, until one is done or time is up.

    The clock starts after a first step, which may have had to compile its kernels.
    """
    first, *others = searches
    if first.advance(1) is Status.DONE:
        return
    deadline, is_over = time.monotonic() + seconds, threading.Event()

    def run(search: Search) -> None:
        try:
            while not is_over.is_set() and time.monotonic() < deadline:
                if search.advance(budget) is Status.DONE:
                    break
        finally:
            is_over.set()

    with ThreadPoolExecutor(len(searches)) as pool:
        results = pool.map(run, others)
        run(first)  # here, where Ctrl-C can reach it
        list(results)  # to raise any failure
