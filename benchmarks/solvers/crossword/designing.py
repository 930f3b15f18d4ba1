"""The four designers, each result checked, with genxword as the criss-cross's peer."""

import random
import sys
import time
import tracemalloc
from collections.abc import Sequence
from importlib import import_module
from statistics import mean, median
from typing import NamedTuple
from unittest.mock import MagicMock, patch

from benchmarks.report import report
from tests.support.checkers import design as checker
from workings import crossword
from workings.core.limits import MEGABYTE
from workings.core.search import Status
from workings.crossword.designing.answers import GivenWord
from workings.crossword.designing.search import Brief, DesignSearch
from workings.crossword.designing.styles import SIZES, Style

_SEEDS = range(100, 103)  # past those that the designers were tuned on
_SCHOOL_WORDS = sorted({word for words in checker.THEMES["school"] for word in words})


class Outcome(NamedTuple):
    rows: list[str]
    placed: list[str]
    seconds: float


def run() -> bool:
    for style in SIZES:  # loads the kernels and the lists
        _design(["cat"], style, 0.01, 0)
    parts = _criss_cross, _hundred_words, _british, _american, _word_search, _memory
    return all([part() for part in parts])  # noqa: C419  (a miss must not skip the rest)


def _design(
    words: Sequence[str], style: Style, limit: float, seed: int, size: int | None = None
) -> Outcome:
    """As `crossword.design`, but by processor time, so that a busy machine gives the same."""
    began = time.process_time()
    search = DesignSearch(Brief(list(map(GivenWord, words)), style, size), seed)
    while time.process_time() - began < limit and search.advance(1) is not Status.DONE:
        pass
    best, seconds = search.best(), time.process_time() - began
    if best is None:
        return Outcome([], [], seconds)
    return Outcome(best.rows, [place.text for place in best.places], seconds)


def _genxword(words: Sequence[str], seed: int) -> tuple[int, int]:
    """The words that it places in its default grid and second, and the area that they span."""
    with patch.dict(sys.modules, dict.fromkeys(["gi", "gi.repository", "cairo"], MagicMock())):
        peer = import_module("genxword.calculate")  # which needs those only to draw
    side = 17 if len(words) <= 20 else 19 + 2 * round((len(words) - 20) / 8)
    longest_first = sorted(words, key=len, reverse=True)
    maker = peer.Crossword(side, side, "-", [[word, ""] for word in longest_first])
    random.seed(seed)
    maker.compute_crossword(1)
    rows, columns = zip(*checker.open_squares(_as_rows(maker.best_grid)), strict=True)
    area = (max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1)
    return len(maker.best_wordlist), area


def _as_rows(grid: list[list[str]]) -> list[str]:
    return ["".join(row).replace("-", "#") for row in grid]


def _criss_cross() -> bool:
    cases = [(words, seed) for words in checker.THEMES["school"] for seed in _SEEDS]
    ours = [_design(words, "criss-cross", 1, seed) for words, seed in cases]
    measures = [checker.check_criss_cross(each.rows, each.placed) for each in ours]
    area, crossings = map(mean, zip(*measures, strict=True))
    peer_placed, peer_area = zip(*(_genxword(*case) for case in cases), strict=True)
    given, placed = sum(len(words) for words, _ in cases), sum(len(each.placed) for each in ours)
    share = area / mean(peer_area)
    met = [
        report("Criss-cross in 1 s: words placed", f"{placed} of {given}", "all", placed == given),
        report("  area", f"{area:.0f}, {share:.0%} of genxword's", "82%", share <= 0.82),
        report("  crossings a word", f"{crossings:.2f}", "2.35", crossings >= 2.35),
    ]
    report("  genxword", f"{sum(peer_placed)} of {given}, area {mean(peer_area):.0f}")
    return all(met)


def _hundred_words() -> bool:
    rows, placed, seconds = _design(
        random.Random(0).sample(_SCHOOL_WORDS, 100), "criss-cross", 60, 0
    )
    checker.check_criss_cross(rows, placed)
    figure = f"{len(placed)} in {len(rows[0])} × {len(rows)}, {seconds:.1f} s"
    return report("Criss-cross of 100 words", figure, "10 s", len(placed) == 100 and seconds <= 10)


def _themed(style: Style, limit: float) -> list[tuple[list[str], Outcome]]:
    words = crossword.WordList.built_in("american" if style == "american" else "british")
    check = checker.check_american if style == "american" else checker.check_british
    results = [
        (theme, _design(theme, style, limit, seed))
        for seed in _SEEDS
        for theme in checker.THEMES[style]
    ]
    for _, (rows, placed, _) in results:
        if rows:
            check(
                rows, placed, lambda word: bool((entry := words.find(word)) and entry.score >= 40)
            )
    return results


def _british() -> bool:
    outcomes = [outcome for _, outcome in _themed("british", 5)]
    seated = [len(each.placed) for each in outcomes]
    figure = f"mean {mean(seated):.2f}, least {min(seated)}"
    is_met = mean(seated) >= 9.25 and min(seated) >= 8
    report("British in 5 s: seated of ten", figure, "9.25, and 8", is_met)
    report("  time", f"median {median(each.seconds for each in outcomes):.1f} s")
    return is_met


def _american() -> bool:
    results = _themed("american", 20)
    whole = [outcome for theme, outcome in results if len(outcome.placed) == len(theme)]
    for rows, placed, _ in whole:
        checker.check_mirrored(rows, placed)
    is_met = 8 * len(whole) >= 7 * len(results)
    report("American in 20 s: wholly seated", f"{len(whole)} of {len(results)}", "7 in 8", is_met)
    times = [outcome.seconds for _, outcome in results]
    report("  time, with polishing", f"median {median(times):.1f} s, most {max(times):.1f} s")
    return is_met


def _word_search() -> bool:
    """A word that two others hold can't appear just once, so no list has one."""
    usable = [a for a in _SCHOOL_WORDS if sum(a in b or a[::-1] in b for b in _SCHOOL_WORDS) <= 2]
    times, placed = [], 0
    for seed in range(50):
        began = time.process_time()
        found = crossword.word_search(random.Random(seed).sample(usable, 40), seed)
        times.append(1000 * (time.process_time() - began))
        checker.check_word_search(found.rows, found.places)
        placed += len(found.placed)
    figure = f"{placed} of 2000, {median(times):.0f} ms, most {max(times):.0f}"
    return report("Word search of 40", figure, "all, in 50 ms", placed == 2000 and max(times) <= 50)


def _memory() -> bool:
    """All that a design asks for, beside the word list that it shares with every fill."""
    cases: list[tuple[list[str], Style, int | None]] = [
        (_SCHOOL_WORDS, "criss-cross", None),
        (_SCHOOL_WORDS, "word-search", None),
        (_SCHOOL_WORDS, "british", None),
        (checker.THEMES["american"][0], "american", 21),
    ]
    tracemalloc.start()
    for words, style, size in cases:
        _design(words, style, 20 if style == "american" else 1, 0, size)
    peak = tracemalloc.get_traced_memory()[1] / MEGABYTE
    tracemalloc.stop()
    return report("The largest design's memory", f"{peak:.0f} MB", "100 MB", peak < 100)
