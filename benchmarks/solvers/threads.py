"""What a second core adds: to the site's pool, and to one fill.

Everything here is wall-clock time, so it needs two cores that nothing else is using.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from statistics import geometric_mean, median

from benchmarks.report import report, spread
from benchmarks.solvers.crossword.grids import Grid, blocked
from benchmarks.solvers.crossword.word_list import bench_list
from workings.crossword import WordList, fill
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.search import AutoFill
from workings.crossword.grid.rows import cells_of
from workings.live.job import Job, Progress
from workings.live.pool import Pool
from workings.live.usage import Owner
from workings.web.hosting.host import read_host

_ROUNDS = 15  # the speed of a shared core drifts by a third from one second to the next
_SECONDS = 1  # for each measure of work
_ENDLESS = Grid(["." * 7] * 7, {})  # no filler has decided it
_RACES = range(1000, 1016)  # seeds of grids that the search was not tuned on
_LIMIT = 2  # seconds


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
    return all([_sharing(endless), _newcomer(endless, words), _racing(words)])


@contextmanager
def _pool() -> Iterator[Pool]:
    pool = Pool(time.perf_counter)
    pool.start(2)
    try:
        yield pool
    finally:
        pool.close()


def _problem(grid: Grid, words: WordList) -> Problem:
    return Problem(cells_of(grid.rows, **grid.bars), words, Preferences(allow_related=True))


def _sharing(problem: Problem) -> bool:
    """Searches from one seed take the same steps, so their work can be compared."""
    gains = []
    for seed in range(_ROUNDS):
        with _pool() as pool:
            alone = _work_done(pool, AutoFill(problem, seed))
        with _pool() as pool:
            gains.append(_work_done(pool, AutoFill(problem, seed), AutoFill(problem, seed)) / alone)
    name = "Work of two searches, against one"
    return report(name, spread(gains), "1.8 or more", median(gains) >= 1.8)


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
    """How long a trivial search takes while hard fills have both cores."""
    trivial, waits = _problem(Grid(["..."], {}), words), []
    with _pool() as pool:
        for seed in range(2):
            _Player(pool, AutoFill(hard, seed))
        for seed in range(50):
            time.sleep(0.023)  # out of step with the slices
            search, began = AutoFill(trivial, seed), time.perf_counter()
            _Player(pool, search).wait(_LIMIT)
            waits.append(1000 * (time.perf_counter() - began))
    name = "  wait of a quick search for its answer"
    return report(name, spread(waits, " ms"), "a median under 10 ms", median(waits) < 10)


def _racing(words: WordList) -> bool:
    """A second thread is a second seed, and so luck: this is a figure and no target."""
    gains = []
    for seed in _RACES:
        rows, seconds = blocked(seed, 68).rows, []
        for threads in (1, 2):
            began = time.perf_counter()
            fill(rows, words, _LIMIT, threads=threads, allow_related=True)
            seconds.append(time.perf_counter() - began)
        if min(seconds) < _LIMIT:
            gains.append(seconds[0] / seconds[1])
    figure = f"{geometric_mean(gains):.2g} ({min(gains):.2g} to {max(gains):.2g})"
    return report(f"`fill` with two threads, on {len(gains)} hard grids", figure)
