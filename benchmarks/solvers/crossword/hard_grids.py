"""`crossword.fill` beside its peers on generated hard cases, and with a list ten times the size."""

import time
import tracemalloc
from collections.abc import Mapping
from statistics import mean, median

from benchmarks.report import report
from benchmarks.solvers.crossword.grids import Grid, barred, blocked
from benchmarks.solvers.crossword.peers import Blacksquare, Qxw, Workings
from benchmarks.solvers.crossword.word_list import bench_scores, enlarged
from workings import crossword
from workings.core.limits import MEGABYTE

_LIMIT = 2  # seconds a grid
_EACH = 5  # grids of a kind
_LARGER = 10
_FIRST_SEED = 1000  # past those that the search was tuned on
_OPEN_SEEDS = range(_FIRST_SEED, _FIRST_SEED + 10)
_OPEN_TARGET = 9  # what the systematic search and Shuffle decide alone, in ten times as long


def run() -> bool:
    seeds = range(_FIRST_SEED, _FIRST_SEED + _EACH)
    open_grids = [blocked(seed, 66) for seed in seeds]
    cases = {
        "Barred 12 × 12": [barred(seed) for seed in seeds],
        "Two double stacks of 15": [blocked(seed, 72, stacked=[1, 2]) for seed in seeds],
        "Two triple stacks of 15": [blocked(seed, 70, stacked=[0, 1, 2]) for seed in seeds],
        "66 words": open_grids,
    }
    usual = bench_scores()
    large = enlarged(usual, _LARGER)
    met = [
        _open_grids(usual),
        _compare(cases, usual),
        _compare({f"66 words, {_LARGER} times the list": open_grids}, large),
    ]
    grids = [blocked(seed, 78) for seed in seeds]
    _growth(usual, {"15 × 15": grids, "30 × 30": [blocked(seed, 312, 30) for seed in seeds]})
    _growth(large, {"15 × 15": grids})
    return all(met)


def _open_grids(scores: dict[str, int]) -> bool:
    """Many of these have no fill, and few of those can be proved in the time."""
    ours = Workings(scores)
    outcomes = [
        ours.fill(blocked(seed, count), _LIMIT) for seed in _OPEN_SEEDS for count in (66, 68)
    ]
    seconds = [each.seconds for each in outcomes if each.seconds is not None]
    figure, is_met = _tally(seconds, len(outcomes)), len(seconds) >= _OPEN_TARGET
    report("66 and 68 words", figure, f"{_OPEN_TARGET} or more", is_met)
    report("  mean score", f"{mean(scores[word] for each in outcomes for word in each.words):.1f}")
    return is_met


def _compare(cases: Mapping[str, list[Grid]], scores: dict[str, int]) -> bool:
    ours, peers = Workings(scores), (Qxw(scores), Blacksquare(scores))
    met = []
    for name, grids in cases.items():
        able = [peer for peer in peers if peer.takes_bars or not grids[0].bars]
        outcomes = {
            each.name: [each.fill(grid, _LIMIT) for grid in grids] for each in (ours, *able)
        }
        for on_one_grid in zip(*outcomes.values(), strict=True):
            verdicts = {bool(each.words) for each in on_one_grid if each.seconds is not None}
            assert len(verdicts) < 2, f"The fillers disagree on a grid of: {name}"
        decided = {
            filler: [each.seconds for each in found if each.seconds is not None]
            for filler, found in outcomes.items()
        }
        is_level = len(decided[ours.name]) == max(map(len, decided.values()))
        figure = _tally(decided[ours.name])
        met.append(report(name, figure, "as many as either peer", is_level))
        for peer in peers:
            report(
                f"  {peer.name}", _tally(decided[peer.name]) if peer in able else "takes no bars"
            )
    return all(met)


def _tally(seconds: list[float], tried: int = _EACH) -> str:
    typical = f", median {1000 * median(seconds):.0f} ms" if seconds else ""
    return f"decided {len(seconds)} of {tried}{typical}"


def _growth(scores: dict[str, int], sizes: Mapping[str, list[Grid]]) -> None:
    """Memory is all that a search asks for, though most of its trail is never touched."""
    began = time.process_time()
    words = crossword.WordList(scores)
    figure = f"{time.process_time() - began:.1f} s, {words.nbytes / MEGABYTE:.0f} MB"
    report(f"Indexing {len(words):,} words", figure)
    for name, grids in sizes.items():
        seconds = []
        for grid in grids:
            began = time.process_time()
            crossword.fill(grid.rows, words, _LIMIT)
            seconds.append(time.process_time() - began)
        tracemalloc.start()
        crossword.fill(grids[0].rows, words, _LIMIT)
        peak = tracemalloc.get_traced_memory()[1] / MEGABYTE
        tracemalloc.stop()
        report(f"  filling a {name}", f"median {1000 * median(seconds):.0f} ms, {peak:.0f} MB")
