"""The one idea that every solver shares: a search that can be resumed."""

from enum import Enum, auto
from typing import Protocol

from workings.core.footprint import Footprint

_BUDGET = 1 << 22  # long enough to cost nothing, short enough for Ctrl-C to be heard


class Status(Enum):
    """Where a search stands when it hands control back."""

    SEARCHING = auto()
    FOUND = auto()  # it has just found what was asked for, and can go on to find more
    DONE = auto()


class Search(Protocol):
    """A solver that holds its whole state and moves only when it is asked to.

    However its work is split into calls, a search passes through the same states in the same order.
    So a browser that lost its socket can ask for it to be replayed to the same point.
    """

    @property
    def work(self) -> int:
        """How much it has done so far, in its own unit."""

    def advance(self, budget: int) -> Status:
        """Take whole steps until about `budget` more work is done. It may stop sooner."""

    def snapshot(self) -> object:
        """Everything it has to show so far, in a form that can be written as JSON."""

    def footprint(self) -> Footprint:
        """The memory that it holds now. It is not running when it is asked."""


def run_to_answer(search: Search) -> None:
    """Advance a search to its first answer, or to its end if it has none."""
    while search.advance(_BUDGET) is Status.SEARCHING:
        pass


def run_to_end(search: Search) -> None:
    """Advance a search until there is nothing left to try."""
    while search.advance(_BUDGET) is not Status.DONE:
        pass
