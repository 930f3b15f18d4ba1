"""Which solvers are still being compiled. The site serves meanwhile, on its first start."""

import threading
import time
from collections.abc import Callable, Collection, Iterable
from math import inf

from msgspec import Struct

from workings.core.errors import UnavailableError


class Unready(Struct, frozen=True):
    """A solver that is not yet compiled."""

    name: str  # its game's
    title: str
    pages: tuple[str, ...]  # the games that use it
    done: int  # how many of its kernels are compiled
    total: int
    has_begun: bool = False
    problem: str = ""  # why it can't be compiled


class NotReadyError(UnavailableError):
    """The same request will work once these solvers are compiled."""

    def __init__(self, message: str, names: Collection[str]) -> None:
        super().__init__(message)
        self.names = names


class Solvers:
    """Any thread may use it. Until `update` says otherwise, every solver is ready."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self.unready: tuple[Unready, ...] = ()
        self._clock = clock
        self._ready_at: dict[str, float] = {}
        self._lock = threading.Lock()
        self._watchers: dict[object, tuple[Callable[[], None], Collection[str]]] = {}

    def require(self, names: Collection[str]) -> float:
        """Raise unless these are ready, and say since when they have been."""
        missing = [each for each in self.unready if each.name in names]
        if problem := next((each.problem for each in missing if each.problem), ""):
            raise UnavailableError(problem)
        if missing:
            raise NotReadyError(f"The {missing[0].title} solver is getting ready.", names)
        return max((self._ready_at.get(name, -inf) for name in names), default=-inf)

    def are_coming(self, names: Collection[str]) -> bool:
        """Whether there is still any of these to wait for."""
        return any(each.name in names and not each.problem for each in self.unready)

    def is_wanted(self, name: str) -> bool:
        """Whether a request is waiting for it."""
        with self._lock:
            return any(name in wanted for _, wanted in self._watchers.values())

    def watch(self, notify: Callable[[], None], wanted: Collection[str] = ()) -> Callable[[], None]:
        """Call `notify` now and at each change, until the result is called. It must be quick."""
        key = object()
        with self._lock:
            self._watchers[key] = notify, wanted
            notify()

        def stop() -> None:
            with self._lock:
                self._watchers.pop(key, None)

        return stop

    def update(self, unready: Iterable[Unready]) -> None:
        before, now = self.unready, tuple(unready)
        for name in {each.name for each in before} - {each.name for each in now}:
            self._ready_at[name] = self._clock()
        with self._lock:
            self.unready = now
            if now != before:
                for notify, _ in self._watchers.values():
                    notify()
