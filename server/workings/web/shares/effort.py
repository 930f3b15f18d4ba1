"""One address's share of the time that is spent outside the pool, on sockets' own threads.

That work is Python, so it takes the interpreter from everyone. A kind of request that has proved
costly has an allowance apart: while one pupil's word list is read, the rest of the class plays on.
"""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import ceil, inf
from typing import NamedTuple

from workings import limits
from workings.errors import counted
from workings.web.shares.allowance import Allowance
from workings.web.shares.rates import TooOftenError

_COSTLY_SECONDS = 0.05  # for one request
_COSTLY_FOR_SECONDS = 60
_PATIENCE_SECONDS = 4  # for a place, and again for the allowance: a browser waits 14 in all
_LIGHT_AT_ONCE = 4  # of each kind


class Timers(NamedTuple):
    """Tests bring their own."""

    now: Callable[[], float] = time.monotonic
    thread_time: Callable[[], float] = time.thread_time
    sleep: Callable[[float], None] = time.sleep


class Effort:
    """What all the sockets of one address have had."""

    def __init__(self) -> None:
        self.light = Allowance(limits.SHARE_OF_A_CORE, limits.LIGHT_SECONDS_AT_ONCE)
        self.costly = Allowance(limits.SHARE_OF_A_CORE, limits.COSTLY_SECONDS_AT_ONCE)
        self.costly_until: dict[Hashable, float] = {}  # by kind of request
        self._costly_place = threading.Semaphore(1)
        self._light_places: dict[Hashable, threading.Semaphore] = {}

    def places_for(self, kind: Hashable, is_costly: bool) -> threading.Semaphore:
        if is_costly:
            return self._costly_place
        return self._light_places.setdefault(kind, threading.Semaphore(_LIGHT_AT_ONCE))


class Meter:
    """Counts the work of one thread, which alone may call it."""

    def __init__(self, effort: Effort, timers: Timers = Timers()) -> None:  # noqa: B008
        self._effort, self._timers = effort, timers
        self._counted: float | None = None

    def settle(self) -> None:
        """Count the work since the last call, and wait if the address is ahead of its share."""
        before, self._counted = self._counted, self._timers.thread_time()
        seconds = 0 if before is None else self._counted - before
        if wait := self._effort.light.spend(seconds, self._timers.now()):
            self._timers.sleep(wait)

    @contextmanager
    def turn(self, kind: Hashable) -> Iterator[None]:
        """Wait to handle a request, or refuse it."""
        effort, timers = self._effort, self._timers
        is_costly = timers.now() < effort.costly_until.get(kind, -inf)
        places = effort.places_for(kind, is_costly)
        if not places.acquire(timeout=_PATIENCE_SECONDS):
            raise _refusal("a moment")
        began = timers.thread_time()
        try:
            if is_costly:
                self._wait_for_costly_allowance()
            yield
        finally:
            if (seconds := timers.thread_time() - began) > _COSTLY_SECONDS:
                effort.costly_until[kind] = timers.now() + _COSTLY_FOR_SECONDS
                effort.costly.spend(seconds, timers.now())
                self._counted = timers.thread_time()
            places.release()

    def _wait_for_costly_allowance(self) -> None:
        wait = self._effort.costly.spend(0, self._timers.now())
        if wait > _PATIENCE_SECONDS:
            raise _refusal(counted(ceil(wait), "second"))
        self._timers.sleep(wait)


def _refusal(wait: str) -> TooOftenError:
    return TooOftenError(f"Your network has had its share of the site’s time. Try again in {wait}.")
