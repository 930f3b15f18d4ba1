"""The numbers solver on the show's puzzles, through its public functions, beside two peers."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Any, TypeAlias, TypeVar

from benchmarks.report import report, spread
from benchmarks.solvers.numbers import sizes
from benchmarks.solvers.numbers.peers import hknrx_search, panzi_list
from tests.support.checkers.numbers import verify
from workings import numbers
from workings.countdown.stock import TARGETS_DRAWN, every_selection

Output = TypeVar("Output")
Puzzles: TypeAlias = list[tuple[tuple[int, ...], int]]

_ROUNDS = 5
_LISTS_A_ROUND = 300
_PUBLISHED_PAIRS = 10_871_986


def run(hknrx: Path | None, panzi: Path | None) -> bool:
    """Every selection once a round, taking turns with each peer so that drift hits both."""
    selections, random = every_selection(), Random(1)
    rounds = [
        [(tiles, random.choice(TARGETS_DRAWN)) for tiles in selections] for _ in range(_ROUNDS)
    ]
    numbers.solve([2, 3], 6), numbers.reachable([2, 3])
    met = [
        _solving_and_reaching(rounds, hknrx),
        _listing([random.sample(puzzles, _LISTS_A_ROUND) for puzzles in rounds], panzi),
        sizes.run(),
    ]
    return all(met)


def _solving_and_reaching(rounds: list[Puzzles], hknrx: Path | None) -> bool:
    solving, reaching, peer = [], [], []
    for puzzles in rounds:
        solutions, each = _timed(numbers.solve, puzzles)
        solving.append(each)
        if hknrx:
            peer.append(hknrx_search(hknrx, len(puzzles)))
        counts, each = _timed(lambda tiles, _: len(numbers.reachable(tiles)), puzzles)
        reaching.append(each)
        assert sum(counts) == _PUBLISHED_PAIRS
        for solution, (tiles, target) in zip(solutions, puzzles, strict=True):
            verify(solution, tiles)
            away = abs(solution.value - target)
            assert numbers.reachable(tiles).isdisjoint(range(target - away + 1, target + away))
    report("hknrx/Numbers, exhaustive search", spread(peer, " ms") if peer else "not given")
    met = [
        _beside("solve, with its expression", solving, peer, 5),
        _beside("reachable", reaching, peer, 3),
    ]
    return all(met)


def _listing(rounds: list[Puzzles], panzi: Path | None) -> bool:
    listing, peer = [], []
    for puzzles in rounds:
        lists, each = _timed(numbers.solutions, puzzles)
        listing.append(each)
        for solutions, (tiles, target) in zip(lists, puzzles, strict=True):
            for solution in solutions:
                verify(solution, tiles)
                assert solution.value == target
        if panzi:
            their_lists, times = zip(*(panzi_list(panzi, *each) for each in puzzles), strict=True)
            # It has its own idea of which solutions are the same, so the counts can differ.
            assert list(map(bool, their_lists)) == list(map(bool, lists))
            peer.append(mean(times))
    report("panzi/numbers, all solutions", spread(peer, " ms") if peer else "not given")
    return _beside("solutions", listing, peer, 1)


def _timed(job: Callable[[Any, int], Output], puzzles: Puzzles) -> tuple[list[Output], float]:
    """The results, and the mean CPU time of each in milliseconds."""
    start = time.process_time()
    results = [job(tiles, target) for tiles, target in puzzles]
    return results, (time.process_time() - start) * 1000 / len(puzzles)


def _beside(name: str, ours: Sequence[float], peer: Sequence[float], target: int) -> bool:
    report(name, spread(ours, " ms"))
    if not peer:
        return True
    ratios = [theirs / mine for theirs, mine in zip(peer, ours, strict=True)]
    met = median(ratios) >= target
    return report("  times as fast as the peer", spread(ratios), f"{target} or more", met)
