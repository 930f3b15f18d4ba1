"""How time and memory grow from Expert to a board of ten times the area, as densely mined."""

import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import mean

from benchmarks.report import report
from benchmarks.solvers.mines.game import Game
from benchmarks.solvers.mines.odds import turns
from workings import mines

_EXPERT, _TENFOLD = (30, 16, 99), (96, 50, 990)
_FIRST = 3, 3
_SEEDS = range(20)

_Job = Callable[[], object]


def run() -> None:
    usual, tenfold = _jobs(*_EXPERT), _jobs(*_TENFOLD)
    for name in usual:
        before, after = _mean_ms(usual[name]), _mean_ms(tenfold[name])
        figure = f"{before:.3g} to {after:.3g} ms, × {after / before:.2g}"
        report(f"{name}, from 30×16 to 96×50", figure)
        before, after = _peak_mb(usual[name]), _peak_mb(tenfold[name])
        report("  most memory asked for", f"{before:.2g} to {after:.2g} MB")


def _jobs(width: int, height: int, total: int) -> dict[str, list[_Job]]:
    """Work from whole games, in which a guess that would lose is put right."""
    positions: list[list[str]] = []
    guesses: list[list[str]] = []
    for seed in _SEEDS:
        game = Game(width, height, mines.deal(width, height, total, _FIRST, seed, opening=True))
        game.uncover([_FIRST])
        for rows, is_guess in turns(game):
            positions.append(rows)
            if is_guess:
                guesses.append(rows)
    deal = partial(mines.deal, width, height, total, _FIRST, no_guess=True)
    return {
        "Exact odds": [partial(mines.probabilities, rows, total) for rows in positions],
        "A guess": [partial(mines.best_moves, rows, total) for rows in guesses],
        "A no-guess board": [partial(deal, seed) for seed in _SEEDS],
    }


def _mean_ms(jobs: list[_Job]) -> float:
    times = []
    for job in jobs:
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return 1000 * mean(times)


def _peak_mb(jobs: list[_Job]) -> float:
    tracemalloc.start()
    for job in jobs:
        job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
