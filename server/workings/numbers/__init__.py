"""Countdown numbers: make a target from tiles with + − × and ÷.

Tiles are numbers, or text such as "50, 8, 3". There may be 1 to 8 of them, each up to 10,000,
and the target may be up to a million. `use_all` asks for sums that use every tile, and
`open_arithmetic` allows negatives and fractions on the way to a whole answer.

`kernels` finds sums, `solver` runs them and puts each sum in its easiest order, and `method`
checks a player's, as `notation` reads it. `tutor` says how a person could have found one.
"""

from workings.core.limits import MAX_SOLUTIONS
from workings.core.search import run_to_answer, run_to_end
from workings.numbers.puzzle import GivenNumber, GivenTiles, read_puzzle, read_tiles
from workings.numbers.solver.reach import reach_search
from workings.numbers.solver.search import Solution, SumSearch
from workings.numbers.tutor.lesson import Lesson, teach

__all__ = ["Lesson", "Solution", "explain", "reachable", "solutions", "solve"]


def solve(
    tiles: GivenTiles, target: GivenNumber, use_all: bool = False, open_arithmetic: bool = False
) -> Solution:
    """An exact sum with the fewest tiles, or else the nearest one."""
    search = SumSearch(read_puzzle(tiles, target, use_all, open_arithmetic))
    run_to_answer(search)
    return search.solution()


def solutions(
    tiles: GivenTiles, target: GivenNumber, use_all: bool = False, open_arithmetic: bool = False
) -> list[Solution]:
    """Every distinct exact sum, easiest for a person first."""
    search = SumSearch(read_puzzle(tiles, target, use_all, open_arithmetic), MAX_SOLUTIONS)
    search.list_all()
    return search.solutions()


def explain(
    tiles: GivenTiles,
    target: GivenNumber,
    use_all: bool = False,
    open_arithmetic: bool = False,
    *,
    method: str = "",
) -> Lesson:
    """How a strong player might find it. It carries on from a `method` that came close."""
    return teach(read_puzzle(tiles, target, use_all, open_arithmetic), method)


def reachable(tiles: GivenTiles) -> set[int]:
    """The targets from 100 to 999 that can be made."""
    search = reach_search(read_tiles(tiles))
    run_to_end(search)
    return search.targets()
