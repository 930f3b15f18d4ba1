"""Searches that are written as generators, which stop between one kernel call and the next."""

import weakref
from collections.abc import Generator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from workings.core.footprint import Footprint, array_bytes
from workings.core.search import Status
from workings.mines.rules.position import Grid, Square

Result = TypeVar("Result")
Arrays = TypeVar("Arrays", bound=tuple[object, ...])

_BYTES_A_SQUARE = 150  # boards, risks, and the tutor's lists of cells

# The large sets of arrays that the running search has made: the first of each, and their size.
_Tracked: TypeAlias = list[tuple[weakref.ref[object], int]]
_tracked: ContextVar[_Tracked | None] = ContextVar("tracked", default=None)


class Look(NamedTuple):
    """One step: the work that it took, and the cells that it examined."""

    work: int
    cells: Sequence[int] = ()


Steps: TypeAlias = Generator[Look, None, Result]


@dataclass(frozen=True)
class ThoughtSoFar(Generic[Result]):
    """The snapshot of a Mines search."""

    examining: list[Square]  # the squares in hand
    result: Result | None  # null until it is done


class GeneratorSearch(Generic[Result]):
    """A `Search` that runs a generator, one yielded step at a time."""

    result: Result  # once it is done

    def __init__(self, grid: Grid, steps: Steps[Result]) -> None:
        self.work = 0
        self._grid = grid
        self._steps = steps
        self._examining: Sequence[int] = ()
        self._done = False
        self._tracked: _Tracked = []

    def advance(self, budget: int) -> Status:
        outer = _tracked.set(self._tracked)
        try:
            self._take_steps(self.work + budget)
        finally:
            _tracked.reset(outer)
        return Status.DONE if self._done else Status.SEARCHING

    def snapshot(self) -> ThoughtSoFar[Result]:
        return ThoughtSoFar(
            self._grid.squares(self._examining), self.result if self._done else None
        )

    def footprint(self) -> Footprint:
        arrays = sum(size for first, size in self._tracked if first() is not None)
        return Footprint(arrays + _BYTES_A_SQUARE * self._grid.width * self._grid.height)

    def _take_steps(self, stop: int) -> None:
        while self.work < stop and not self._done:
            try:
                work, self._examining = next(self._steps)
                self.work += max(work, 1)
            except StopIteration as end:
                self.result, self._done, self._examining = end.value, True, ()


def tracked(arrays: Arrays) -> Arrays:
    """Count a kernel's arrays in the running search's footprint, until the first is freed.

    A search can't list them itself, as they are local to its generators.
    """
    if (held := _tracked.get()) is not None:
        held[:] = [each for each in held if each[0]() is not None]
        held.append((weakref.ref(arrays[0]), array_bytes(arrays)))
    return arrays


def run_steps(steps: Steps[Result]) -> Result:
    """Take every step, and return the result."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result
