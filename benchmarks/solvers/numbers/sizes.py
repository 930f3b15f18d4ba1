"""How the time and memory of `numbers.solve` grow with the tiles, its worst cases at eight, and
how soon `numbers.solutions` refuses a list that is too long.
"""

import time
import tracemalloc
from collections.abc import Callable
from itertools import product
from random import Random
from statistics import median
from typing import TypeAlias

from benchmarks.report import report, spread
from tests.support.checkers.numbers import verify
from workings import InputError, numbers
from workings.core.limits import MAX_TARGET, MAX_TILE, MAX_TILES, MEGABYTE

Puzzles: TypeAlias = list[tuple[list[int], int]]

_EACH_KIND = 4
_TARGET_MS, _TARGET_MB = 1000, 500

_KINDS_OF_TILE: list[Callable[[Random], int]] = [
    lambda random: random.randint(1, 10),
    lambda random: random.randint(1, 100),
    lambda random: random.randint(1, MAX_TILE),
    lambda random: random.randint(MAX_TILE - 100, MAX_TILE),
    lambda random: 1 << random.randint(0, 13),
]
_LARGEST_TARGETS = (10, 1000, MAX_TARGET)

# Among the slowest that hill-climbing has found, under one set of rules or another.
_HARDEST: Puzzles = [
    ([9752, 9395, 8840, 8292, 8052, 6157, 5860, 1850], 1),
    ([9496, 9231, 8580, 7546, 6848, 4202, 2305, 2166], 2),
    ([9993, 9992, 9989, 9977, 9948, 9938, 9928, 9901], 132_856),
    ([9396, 7646, 7553, 6622, 5875, 3842, 2581, 2372], 1),
    ([9249, 6362, 6081, 5311, 4116, 2957, 2510, 2231], 4),
    ([8900, 8655, 8460, 5927, 3363, 2646, 2402, 379], 1),
    ([8481, 8074, 5826, 4578, 3715, 3276, 475, 458], 484),
]

# Each has too many solutions to list. The last has only an eighth too many.
_PAST_THE_LIMIT = [
    ([1, 2, 3, 4, 5, 6, 7, 8], 24, True, True),
    ([1, 2, 3, 4, 5, 6, 7, 8], 24, True, False),
    ([1, 2, 3, 4, 5, 6, 7, 8], 1, True, True),
    ([1, 2, 3, 4, 5, 6, 7, 8], 1, False, True),
    ([2, 3, 4, 5, 6, 7, 8, 9], 6, False, True),
    ([1, 2, 3, 4, 6, 8, 12, 24], 2, False, True),
]
_TARGET_REFUSAL_SECONDS = 5

_RULES = {
    "": (False, False),
    ", using all": (True, False),
    ", open arithmetic": (False, True),
    ", open, using all": (True, True),
}


def run() -> bool:
    """Six, seven and eight tiles of every kind. The target is for eight."""
    random = Random(1)
    for count in range(6, MAX_TILES):
        report(f"solve, any {count} tiles", _measure(_draw(count, random), False, False)[0])
    puzzles, met = _draw(MAX_TILES, random) + _HARDEST, []
    for rules, (use_all, open_arithmetic) in _RULES.items():
        name = f"solve, any {MAX_TILES} tiles{rules}"
        figure, is_within = _measure(puzzles, use_all, open_arithmetic)
        met.append(report(name, figure, f"{_TARGET_MS:,} ms and {_TARGET_MB} MB", is_within))
    return all([*met, _refusing()])


def _refusing() -> bool:
    using_all, others = (
        [_seconds_to_refuse(*puzzle) for puzzle in _PAST_THE_LIMIT if puzzle[2] is use_all]
        for use_all in (True, False)
    )
    report("solutions, refused", spread(others, " s"))
    is_met = max(using_all) < _TARGET_REFUSAL_SECONDS
    target = f"{_TARGET_REFUSAL_SECONDS} s"
    return report("solutions, refused, using all", spread(using_all, " s"), target, is_met)


def _seconds_to_refuse(tiles: list[int], target: int, use_all: bool, is_open: bool) -> float:
    start = time.process_time()
    try:
        numbers.solutions(tiles, target, use_all, is_open)
    except InputError:
        return time.process_time() - start
    raise AssertionError(f"the solutions of {tiles} and {target} were not refused")


def _draw(count: int, random: Random) -> Puzzles:
    return [
        ([tile(random) for _ in range(count)], random.randint(1, largest))
        for tile, largest, _ in product(_KINDS_OF_TILE, _LARGEST_TARGETS, range(_EACH_KIND))
    ]


def _measure(puzzles: Puzzles, use_all: bool, open_arithmetic: bool) -> tuple[str, bool]:
    """The figures to print, and whether the worst of them is within the target."""
    times, sizes = [], []
    for tiles, target in puzzles:
        start = time.process_time()
        solution = numbers.solve(tiles, target, use_all, open_arithmetic)
        times.append((time.process_time() - start) * 1000)
        verify(solution, tiles, use_all, open_arithmetic)
        tracemalloc.start()
        numbers.solve(tiles, target, use_all, open_arithmetic)
        sizes.append(tracemalloc.get_traced_memory()[1] / MEGABYTE)
        tracemalloc.stop()
    figure = f"{median(times):.3g} ms, at most {max(times):,.1f}; {max(sizes):.2g} MB"
    return figure, max(times) < _TARGET_MS and max(sizes) < _TARGET_MB
