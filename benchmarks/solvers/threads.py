"""The site's pool on two threads: what a second core adds, and whether rivals give it back.

Everything here is wall-clock time, so it needs two cores that nothing else is using.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from statistics import geometric_mean, median

from benchmarks.report import report, spread
from benchmarks.solvers.fill_grids import Grid, blocked
from benchmarks.solvers.fill_list import bench_list
from workings.crossword import WordList, fill
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.search import AutoFill
from workings.crossword.grid.rows import cells_of
from workings.live.job import ALONE_SECONDS, Job, Progress
from workings.live.pool import Pool
from workings.live.usage import Owner
from workings.web.hosting.host import read_host

_ROUNDS = 25  # the speed of a shared core drifts by a third from one second to the next
_SECONDS = 1  # for each measure of work
_ENDLESS = Grid(["." * 7] * 7, {})  # no filler has decided it
_RACES = 12
_RACE_LIMIT = 3


class _Player:
    """Starts a search, and hears how it goes."""

    def __init__(self, pool: Pool, search: AutoFill) -> None:
        self.search, self.ended = search, SimpleQueue[Exception | None]()
        self.job = Job(search, self, pool.clock)
        pool.wake(self.job, Owner())

    def on_progress(self, progress: Progress) -> None:
        if progress.state == "done":
            self.ended.put(None)

    def on_failure(self, failure: Exception) -> None:
        self.ended.put(failure)

    def wait(self, seconds: float) -> None:
        with suppress(Empty):
            if failure := self.ended.get(timeout=seconds):
                raise failure
        self.job.cancel()


def run() -> bool:
    if read_host().cores < 2:
        return report("Threads", "not measured, as there is only one core")
    words = WordList.load(bench_list())
    fill(["..."], words)
    endless = _problem(_ENDLESS, words)
    return all([*_sharing(endless), _newcomer(endless, words), _racing(words)])


@contextmanager
def _pool(threads: int = 2) -> Iterator[Pool]:
    pool = Pool(time.perf_counter)
    pool.start(threads)
    try:
        yield pool
    finally:
        pool.close()


def _problem(grid: Grid, words: WordList) -> Problem:
    return Problem(cells_of(grid.rows, **grid.bars), words, Preferences(allow_related=True))


def _sharing(problem: Problem) -> list[bool]:
    """Searches from one seed take the same steps, so their work can be compared."""
    pairs, cores, kept = [], [], []
    for seed in range(_ROUNDS):
        with _pool() as pool:
            alone = _work_done(pool, AutoFill(problem, seed, repeatable=True))
        with _pool() as pool:
            twins = [AutoFill(problem, seed, repeatable=True) for _ in range(2)]
            pairs.append(_work_done(pool, *twins) / alone)
        with _pool() as pool:
            _Player(pool, AutoFill(problem, seed))
            time.sleep(2 * ALONE_SECONDS)
            used, began = time.process_time(), time.perf_counter()
            time.sleep(_SECONDS)
            cores.append((time.process_time() - used) / (time.perf_counter() - began))
            kept.append(_work_done(pool, AutoFill(problem, seed, repeatable=True)) / alone)
    rows = [
        ("Work of two searches, against one", pairs, 1.8),
        ("Cores that a hard fill uses when idle", cores, 1.8),
        ("Speed of a search beside it, against alone", kept, 0.9),
    ]
    return [
        report(name, spread(figures), f"{least} or more", median(figures) >= least)
        for name, figures, least in rows
    ]


def _work_done(pool: Pool, *searches: AutoFill) -> float:
    """A second, by them all."""
    began = time.perf_counter()
    players = [_Player(pool, search) for search in searches]
    time.sleep(_SECONDS)
    work = sum(search.work for search in searches) / (time.perf_counter() - began)
    for player in players:
        player.wait(0)
    return work


def _newcomer(hard: Problem, words: WordList) -> bool:
    """How long a trivial search takes while a hard fill has both cores."""
    trivial, waits = _problem(Grid(["..."], {}), words), []
    with _pool() as pool:
        _Player(pool, AutoFill(hard, 0))
        time.sleep(2 * ALONE_SECONDS)
        for seed in range(50):
            time.sleep(0.023)  # out of step with the slices
            search, began = AutoFill(trivial, seed), time.perf_counter()
            _Player(pool, search).wait(_RACE_LIMIT)
            waits.append(1000 * (time.perf_counter() - began))
    name = "  wait of a quick search for its answer"
    return report(name, spread(waits, " ms"), "a median under 10 ms", median(waits) < 10)


def _racing(words: WordList) -> bool:
    """A rival is luck, so this is a figure and no target."""
    gains = []
    for seed in range(_RACES):
        problem, seconds = _problem(blocked(seed, 70), words), []
        for threads in (1, 2):
            with _pool(threads) as pool:
                began = time.perf_counter()
                _Player(pool, AutoFill(problem, seed)).wait(_RACE_LIMIT)
                seconds.append(time.perf_counter() - began)
        gains.append(seconds[0] / seconds[1])
    figure = f"{geometric_mean(gains):.2g} ({min(gains):.2g} to {max(gains):.2g})"
    return report("  times as fast as on one core, on 70 words", figure)
