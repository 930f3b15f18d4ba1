"""Running AutoFill against the clock, for the Python function and the command."""

import time
from typing import Literal, NamedTuple

from workings.core.amounts import check_number, read_whole
from workings.core.limits import MAX_FILL_SECONDS, MAX_FILL_THREADS, MAX_SEED
from workings.core.race import race
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.search import AutoFill
from workings.crossword.grid.puzzle import Square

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
    read_whole(threads, "The number of threads", 1, MAX_FILL_THREADS)
    search = AutoFill(problem, read_seed(seed), polish=polish)
    race(search, int(threads), seconds, _STEPS_A_TURN)
    best = search.best()
    entries, score = best.tally[0].item()
    status = "timeout" if search.outcome == "searching" else search.outcome
    mean = score / max(entries, 1)
    return Result(status, search.letters_of(best), mean, search.trouble(), search.related())
