"""Work that many threads bring, done a batch at a time by whichever of them is first in line.

A batch holds all that was waiting, in order of arrival. So the busier the site, the larger the
batches and the less each item costs, while an item that comes alone waits for nothing.
"""

import threading
import time
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass
class _Place(Generic[Item, Result]):
    item: Item
    called: threading.Lock = field(default_factory=threading.Lock)  # released to wake its thread
    outcome: Result | BaseException | None = None
    is_done: bool = False


class Batches(Generic[Key, Item, Result]):
    """A line for each key. `run` gives each item's result, or the exception to raise for it.

    After a batch of several, the next waits `gather_seconds` for more to join it.
    """

    def __init__(
        self,
        run: Callable[[Key, list[Item]], Sequence[Result | Exception]],
        gather_seconds: float = 0,
    ) -> None:
        self._run, self._gather_seconds = run, gather_seconds
        self._lock = threading.Lock()
        self._lines: dict[Key, list[_Place[Item, Result]]] = {}
        self._is_busy = False

    def submit(self, key: Key, make_item: Callable[[], Item]) -> Result:
        """Wait for an item's result. It is made as it joins the line, so it can note the time."""
        with self._lock:
            place: _Place[Item, Result] = _Place(make_item())
            line = self._lines.setdefault(key, [])
            line.append(place)
            if len(line) > 1:
                place.called.acquire()
        with place.called:
            if not place.is_done:
                self._lead(key, line)
        if isinstance(place.outcome, BaseException):
            raise place.outcome
        return place.outcome  # type: ignore[return-value]

    def _lead(self, key: Key, line: list[_Place[Item, Result]]) -> None:
        if self._is_busy and self._gather_seconds:
            time.sleep(self._gather_seconds)
        batch = line[:]
        outcomes: Sequence[Result | BaseException]
        try:
            outcomes = self._run(key, [place.item for place in batch])
        except BaseException as failure:
            outcomes = [failure] * len(batch)
        for place, outcome in zip(batch, outcomes, strict=True):
            place.outcome, place.is_done = outcome, True
        with self._lock:
            self._is_busy = len(line) > 1
            del line[: len(batch)]
            for place in batch[1:] + line[:1]:  # the first of those left leads the next batch
                place.called.release()
            if not line:
                del self._lines[key]
