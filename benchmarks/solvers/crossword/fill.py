"""`crossword.fill` on 24 grids beside Qxw and blacksquare, with every fill checked."""

import tempfile
import time
import tracemalloc
from random import Random
from statistics import geometric_mean, mean, median
from string import ascii_lowercase

from benchmarks.report import report
from benchmarks.solvers.crossword.grids import Grid, kept_grids
from benchmarks.solvers.crossword.peers import Blacksquare, Outcome, Qxw, Workings
from benchmarks.solvers.crossword.word_list import bench_scores
from workings import crossword
from workings.core.limits import MEGABYTE

_LIMIT = 5  # seconds a grid
_PEER_CAP = 1
_SEEDS = 3
_EASY, _EASY_CALLS = 0.02, 51  # seconds for blacksquare, and single calls on such a grid


def run() -> bool:
    """Our time on a grid is the median of three seeds, and it is decided only if all three are."""
    scores, grids = bench_scores(), kept_grids()
    filler, blacksquare = Workings(scores), Blacksquare(scores)
    peers = Qxw(scores), blacksquare
    ours, theirs = {}, {peer.name: dict[str, Outcome]() for peer in peers}
    for name, grid in grids.items():
        ours[name] = _time(filler, grid)
        for peer in peers:
            theirs[peer.name][name] = peer.fill(grid, _LIMIT)
        times = {"ours": ours[name]} | {peer: theirs[peer][name].seconds for peer in theirs}
        report(name, ", ".join(f"{who} {_shown(seconds)}" for who, seconds in times.items()))
    met = [
        _speed(ours, theirs),
        *(
            _is_ahead(name, grids[name], filler, blacksquare)
            for name, outcome in theirs[blacksquare.name].items()
            if (outcome.seconds or _LIMIT) < _EASY
        ),
        _quality(grids, filler, scores, theirs),
        _memory(grids, filler.words),
    ]
    return _million_lines() and all(met)


def _shown(seconds: float | None) -> str:
    return "–" if seconds is None else f"{1000 * seconds:.1f} ms"


def _time(filler: Workings, grid: Grid) -> float | None:
    times = []
    for seed in range(_SEEDS):
        if (seconds := filler.fill(grid, _LIMIT, seed).seconds) is None:
            return None
        times.append(seconds)
    return median(times)


def _speed(ours: dict[str, float | None], theirs: dict[str, dict[str, Outcome]]) -> bool:
    for name, outcomes in theirs.items():
        report(
            f"Decided by {name}", f"{sum(each.seconds is not None for each in outcomes.values())}"
        )
    decided = sum(seconds is not None for seconds in ours.values())
    is_strong = report("Decided by fill", f"{decided} of {len(ours)}", "23 or more", decided >= 23)
    ratios = [
        min(_PEER_CAP, *(each[grid].seconds or _PEER_CAP for each in theirs.values()))
        / (seconds or _LIMIT)
        for grid, seconds in ours.items()
    ]
    ratio = geometric_mean(ratios)
    figure = f"{ratio:.2g} ({min(ratios):.2g} to {max(ratios):.3g})"
    return (
        report("  times as fast as the better peer", figure, "2 or more", ratio >= 2) and is_strong
    )


def _is_ahead(name: str, grid: Grid, filler: Workings, peer: Blacksquare) -> bool:
    """One call on an easy grid is too short to judge by, so the two take turns at many."""
    calls = [
        (filler.fill(grid, _LIMIT, seed), peer.fill(grid, _LIMIT)) for seed in range(_EASY_CALLS)
    ]
    ours, theirs = (median(x.seconds or _LIMIT for x in side) for side in zip(*calls, strict=True))
    figure = f"{1000 * ours:.2f} ms, to its {1000 * theirs:.2f}"
    return report(f"  {name}, beside {peer.name}", figure, "ahead", ours < theirs)


def _quality(
    grids: dict[str, Grid],
    filler: Workings,
    scores: dict[str, int],
    theirs: dict[str, dict[str, Outcome]],
) -> bool:
    ours = {}
    for name, grid in grids.items():
        if words := filler.fill(grid, 1, polish=True).words:
            ours[name] = mean(scores[word] for word in words)
    score = mean(ours.values())
    met = [
        report("Filled and polished in 1 s", f"{len(ours)}", "20 or more", len(ours) >= 20),
        report("  mean score", f"{score:.1f}", "57 or more", score >= 57),
    ]
    for name, outcomes in theirs.items():
        filled = {grid: each.words for grid, each in outcomes.items() if each.words}
        peer = mean(mean(scores[word] for word in fill) for fill in filled.values())
        mine = mean(ours.get(grid, 0) for grid in filled)
        figure = f"{mine:.1f}, to its {peer:.1f}"
        met.append(
            report(f"  score on the {len(filled)} that {name} fills", figure, "higher", mine > peer)
        )
    return all(met)


def _memory(grids: dict[str, Grid], words: crossword.WordList) -> bool:
    """All that a search asks for, though most of its trail is never touched."""
    tracemalloc.start()
    for grid in grids.values():
        crossword.fill(grid.rows, words, seconds=0.2, polish=True)
    peak = tracemalloc.get_traced_memory()[1] / MEGABYTE
    tracemalloc.stop()
    return report("Memory of the largest search", f"{peak:.0f} MB", "under 100 MB", peak < 100)


def _million_lines() -> bool:
    random = Random(1)
    with tempfile.NamedTemporaryFile("w") as file:
        for _ in range(1_000_000):
            word = "".join(random.choices(ascii_lowercase, k=random.randint(5, 15)))
            print(f"{word};{random.randint(1, 99)}", file=file)
        file.flush()
        start = time.perf_counter()
        crossword.WordList.load(file.name)
        seconds = time.perf_counter() - start
    return report("Loading a million lines", f"{seconds:.1f} s", "under 10 s", seconds < 10)
