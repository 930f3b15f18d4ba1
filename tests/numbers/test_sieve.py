"""The sieve for fractions, which only a long search meets unless it is told to start at once."""

from random import Random
from unittest.mock import patch

import pytest

from tests.numbers.test_solve import assert_as_good_as_slow
from workings import numbers
from workings.core.search import Status, run_to_end
from workings.numbers.kernels import workspace
from workings.numbers.puzzle import read_puzzle
from workings.numbers.solver.search import SumSearch

KINDS_OF_TILE = {
    "small": (1, 2, 3, 7),
    "large": range(1, 10_001),
    "nearly equal": (9998, 9999, 10_000),
    "far apart": (1, 3, 9973, 10_000),
}


def sieving(after):
    return patch.object(workspace, "SIEVE_FROM", after)


def sums_found(puzzle, sieve_from):
    """The first thousand exact programs in their order, and the nearest."""
    with sieving(sieve_from):
        search = SumSearch(puzzle)
    found = []
    while not search._done and len(found) < 1000:
        found += search._find(1 << 22)
    return found[:1000], search.nearest()


@pytest.mark.parametrize("use_all", [False, True])
@pytest.mark.parametrize("kind", KINDS_OF_TILE)
def test_it_loses_nothing(kind, use_all):
    random = Random(kind)
    for count in (*[5, 6] * 10, 7, 7):
        tiles = random.choices(KINDS_OF_TILE[kind], k=count)
        puzzle = read_puzzle(tiles, random.randint(1, 10 ** random.randint(0, 6)), use_all, True)
        assert sums_found(puzzle, 0) == sums_found(puzzle, 1 << 62), puzzle


def test_it_is_as_near_as_the_slow_solver():
    with sieving(0):
        assert_as_good_as_slow([930, 797, 735, 672, 205], range(1, 25), True, open_arithmetic=True)
        assert numbers.solve([3, 3, 8, 8], 24, True, True).expression == "8 / (3 - 8 / 3)"


def test_it_can_be_stepped_and_watched():
    with sieving(0):
        whole, stepped = (
            SumSearch(read_puzzle("930 797 735 672 205", 3, True, True)) for _ in "12"
        )
    run_to_end(whole)
    while stepped.advance(1) is not Status.DONE:
        assert not stepped.snapshot().thought.text.startswith(".")
    assert (stepped.work, stepped.snapshot()) == (whole.work, whole.snapshot())
