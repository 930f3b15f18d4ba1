"""The search for one target: its nearest sum, its first exact one, and then all the others."""

import heapq
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import TypeAlias

from workings.core.errors import InputError
from workings.core.footprint import Footprint
from workings.core.limits import MAX_SOLUTIONS
from workings.core.search import Status
from workings.numbers.expression import Expression, one_sum, steps
from workings.numbers.kernels import sums
from workings.numbers.kernels.workspace import exact_programs, new_memory
from workings.numbers.puzzle import Puzzle
from workings.numbers.solver.arrange import arrange
from workings.numbers.solver.latest_step import Thought, latest_thought
from workings.numbers.solver.plan import kinds_and_plan
from workings.numbers.solver.tally import has_more_than

_LISTED_WHILE_SEARCHING = 20
_BYTES_A_SOLUTION = 180  # its effort and its text, as Python objects
_LISTING_BUDGET = 1 << 22  # short enough for Ctrl-C to be heard

_Written: TypeAlias = tuple[float, str, Expression]  # a sum after its effort and its text


@dataclass(frozen=True, slots=True)
class Solution:
    """A sum and what it comes to. It uses digits, + - * / and brackets, with usual precedence."""

    value: int
    expression: str


@dataclass(frozen=True)
class WorkedSolution:
    """A solution, written both ways."""

    value: int
    expression: str
    steps: list[str]


@dataclass(frozen=True)
class SumsSoFar:
    """What a `SumSearch` has to show."""

    answer: WorkedSolution | None  # the easiest exact one, or else the nearest
    count: int  # of exact solutions
    solutions: list[str]  # the easiest 20 until it is done, and then all
    out_of_room: bool
    thought: Thought | None


class SumSearch:
    """A `Search` whose work is counted in combinations. It is FOUND at the first exact answer."""

    def __init__(self, puzzle: Puzzle, most_solutions: int = MAX_SOLUTIONS) -> None:
        self.puzzle = puzzle
        self.work = 0
        self.out_of_room = False
        self._most_solutions = most_solutions
        tiles, target, use_all, open_arithmetic = puzzle
        self._kinds, self._plan = kinds_and_plan(tiles)
        self._memory = new_memory(self._kinds, len(tiles), target, use_all, open_arithmetic)
        self._done = False
        self._nearest = 0  # a program
        self._exact: list[tuple[float, str]] = []  # effort, expression
        self._easiest: _Written | None = None

    def advance(self, budget: int) -> Status:
        if self._done:
            return Status.DONE
        had_answer = bool(self._exact)
        for program in self._find(budget):
            self._keep(program)
        if self._done:
            return Status.DONE
        return Status.FOUND if self._exact and not had_answer else Status.SEARCHING

    def list_all(self) -> None:
        """Search to the end, or refuse if there are too many solutions. It counts them first."""
        programs = array("q")
        while not self._done:
            programs.extend(self._find(_LISTING_BUDGET))
        room = self._most_solutions - len(self._exact)
        if has_more_than(room, programs, self._kinds, self.puzzle):
            raise InputError(
                f"There are more than {self._most_solutions:,} solutions, which is past the "
                "memory limit. Try fewer tiles."
            )
        for program in programs:
            self._keep(program)

    def each_sum(self, work_after_first: int) -> Iterator[Expression]:
        """Search on, giving each exact sum as it is found and keeping none. Fewest tiles first."""
        last_work = inf
        while not self._done and self.work < last_work:
            for program in self._find(work_after_first):
                if arranged := arrange(program, self._kinds, self.puzzle):
                    last_work = min(last_work, self.work + work_after_first)
                    yield arranged[2]

    def nearest(self) -> Expression:
        """The nearest sum so far."""
        return self._nearest_sum()[2]

    def snapshot(self) -> SumsSoFar:
        listed = len(self._exact) if self._done else _LISTED_WHILE_SEARCHING
        thought = latest_thought(self._memory, self._kinds, self._plan)
        return SumsSoFar(
            answer=self.answer() if self._nearest else None,
            count=len(self._exact),
            solutions=[expression for _, expression in heapq.nsmallest(listed, self._exact)],
            out_of_room=self.out_of_room,
            thought=None if self._done else thought,
        )

    def footprint(self) -> Footprint:
        return Footprint(self._memory.nbytes + _BYTES_A_SOLUTION * len(self._exact))

    def answer(self) -> WorkedSolution:
        """The easiest exact sum so far, or else the nearest."""
        _, written, best = self._easiest or self._nearest_sum()
        return WorkedSolution(int(best.value), written, steps(best))

    def solution(self) -> Solution:
        """The answer, without the cost of writing out its steps."""
        _, written, best = self._easiest or self._nearest_sum()
        return Solution(int(best.value), written)

    def solutions(self) -> list[Solution]:
        """Every distinct exact sum so far, easiest first."""
        return [Solution(self.puzzle.target, expression) for _, expression in sorted(self._exact)]

    def _find(self, budget: int) -> list[int]:
        """Advance the kernel, and return its new exact programs."""
        news = sums.advance(self._memory, self._plan.groups, self._plan.splits, budget)
        self.work, self._nearest, exact_count, self._done = news
        return exact_programs(self._memory, exact_count)

    def _nearest_sum(self) -> _Written:
        arranged = arrange(self._nearest, self._kinds, self.puzzle)
        assert arranged, "without its idle step, it would have been found sooner"
        _, effort, expression = arranged
        return effort, one_sum(expression), expression

    def _keep(self, program: int) -> None:
        arranged = arrange(program, self._kinds, self.puzzle)
        if not arranged:
            return
        if len(self._exact) == self._most_solutions:
            self.out_of_room = self._done = True
            return
        _, effort, expression = arranged
        written = one_sum(expression)
        self._exact.append((effort, written))
        if self._easiest is None or (effort, written) < self._easiest[:2]:
            self._easiest = effort, written, expression
