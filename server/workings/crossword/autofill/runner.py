"""Running AutoFill against the clock, for the Python function and the command."""

import time
from functools import cache
from typing import Literal, NamedTuple

from workings.core.amounts import check_number, read_whole
from workings.core.limits import MAX_FILL_SECONDS, MAX_FILL_THREADS, MAX_SEED
from workings.core.race import race
from workings.crossword.autofill.beam.search import advance_beam, new_beam
from workings.crossword.autofill.preferences import Method, Preferences
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.search import AutoFill
from workings.crossword.grid.puzzle import Cell, Square
from workings.crossword.word_index.word_list import WordList

_STEPS_A_TURN = 64


class Result(NamedTuple):
    """How a fill ended, and the letters that it adds."""

    status: Literal["filled", "impossible", "timeout"]
    letters: dict[Square, str]
    score: float
    trouble: list[Square]
    related: list[tuple[str, str]]


def read_seed(seed: int | None) -> int:
    """A seed of None is a new one each time."""
    return time.time_ns() if seed is None else read_whole(seed, "The seed", -MAX_SEED, MAX_SEED)


def run_fill(
    problem: Problem, seconds: float, seed: int | None, polish: bool, threads: int = 1
) -> Result:
    """Each thread searches from its own seed, until one is done or the time is up."""
    check_number(seconds, "The seconds", 0, MAX_FILL_SECONDS)
    count = read_whole(threads, "The number of threads", 1, MAX_FILL_THREADS)
    first = read_seed(seed)
    _warm_up()
    searches = [AutoFill(problem, first + n * MAX_SEED, polish=polish) for n in range(count)]
    race(searches, seconds, _STEPS_A_TURN)
    search = max(searches, key=_standing) if count > 1 else searches[0]
    best = search.best()
    entries, score = best.tally[0].item()
    status = "timeout" if search.outcome == "searching" else search.outcome
    mean = score / max(entries, 1)
    return Result(status, search.letters_of(best), mean, search.trouble(), search.related())


@cache
def warm_up_beam() -> None:
    problem = _smallest_problem()
    advance_beam(problem.model, new_beam(problem.model, problem.start, 0), 0)


@cache
def _warm_up() -> None:
    """Compile every method, so that no fill spends its seconds on that."""
    warm_up_beam()
    for method in ("systematic", "shuffle"):
        AutoFill(_smallest_problem(method), 0).advance(1)


def _smallest_problem(method: Method = "both") -> Problem:
    return Problem([[Cell(), Cell()]], WordList(["at"]), Preferences(method, allow_related=True))


def _standing(search: AutoFill) -> tuple[bool, bool, tuple[int, int]]:
    return search.outcome != "searching", bool(search.related()), search.best().tally[0].item()
