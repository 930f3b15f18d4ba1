"""What the four designers have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from workings.core.footprint import Footprint
from workings.crossword.designing.layout import Layout


class Designer(ABC):
    """It reads no clock, so the same words and seed always take the same steps."""

    did = "Ready to start."
    advice = "Try a larger size, or fewer words."  # if it finds nothing
    progress = 0.0  # from 0 to 1, by the most steps that it could take

    @abstractmethod
    def steps(self) -> Iterator[None]:
        """Design, and yield after each millisecond or two of work."""

    @abstractmethod
    def now(self) -> list[str]:
        """The grid in hand, with a dot for an empty square."""

    @abstractmethod
    def best(self) -> Layout | None:
        """The best finished puzzle so far."""

    @abstractmethod
    def footprint(self) -> Footprint: ...


def new_rng(seed: int) -> NDArray[np.uint64]:
    """The state of a kernel's random numbers."""
    return np.random.default_rng([abs(seed), seed < 0]).integers(2**64, size=1, dtype=np.uint64)
