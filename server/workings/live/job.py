"""One search under a player's control: when it runs, for how long, and what it reports."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Literal, Protocol, TypeAlias

from workings.core.search import Search, Status
from workings.live.budget import next_budget

Clock: TypeAlias = Callable[[], float]
State: TypeAlias = Literal["running", "paused", "done"]

SLICE_SECONDS = 0.02  # one turn on a thread
REPORT_SECONDS = 0.05  # the least time between two reports of a running search

_FIRST_BUDGET = 16  # a step of a hard fill can take most of a millisecond
_INSPECTION_GROWTH = 1.25
_MOST_WORK_OWED = 0.25  # seconds: the most that a delayed, paced search may catch up


@dataclass(frozen=True)
class Progress:
    """Where a job stands. Each one replaces the one before."""

    state: State
    work: int
    seconds: float  # spent searching, so neither pauses nor the waits of a slow pace count
    snapshot: object


class Listener(Protocol):
    """Hears from a job, on whichever thread ran it."""

    def on_progress(self, progress: Progress) -> None: ...

    def on_failure(self, failure: Exception) -> None: ...


@dataclass(frozen=True)
class _Controls:
    """A copy of the controls, taken as a slice begins."""

    paused: bool
    pace: float | None
    steps: int


class Job:
    """A search and its controls. Any thread may use the controls; one at a time runs slices.

    `pace` is work a second, or None for full speed. `from_work` is work that the player has
    already seen, on a socket since lost: it is replayed first, at full speed and with no reports.
    `inspect` is shown the search between slices, ever less often, and may end it by raising. A
    search at full speed is spared that for its first `trusted_seconds`.
    """

    def __init__(
        self,
        search: Search,
        listener: Listener,
        clock: Clock,
        *,
        pace: float | None = None,
        paused: bool = False,
        from_work: int = 0,
        inspect: Callable[[Search], None] = lambda _: None,
        trusted_seconds: float = 0,
    ) -> None:
        self._search = search
        self._listener = listener
        self._clock = clock
        self._from_work = from_work
        self._inspect, self._trusted_seconds = inspect, trusted_seconds

        self._lock = threading.Lock()  # for the controls
        self._paused = paused
        self._pace = pace
        self._steps = 0
        self._owes_report = True
        self._over = False

        self._budget = _FIRST_BUDGET
        self._seconds = 0.0
        self._next_report = self._next_inspection = -inf
        self._paced_until = -inf  # the time up to which a paced search has done its share

    def pause(self) -> None:
        with self._lock:
            self._paused = self._owes_report = True

    def resume(self) -> None:
        with self._lock:
            self._paused, self._owes_report = False, True
            self._paced_until = -inf

    def step(self) -> None:
        """Pause, and then take exactly one step."""
        with self._lock:
            self._paused = True
            self._steps += 1

    def set_pace(self, pace: float | None) -> None:
        with self._lock:
            self._pace = pace
            self._paced_until = min(self._paced_until, self._clock())

    def cancel(self) -> None:
        with self._lock:
            self._over = True

    @property
    def is_over(self) -> bool:
        """Whether it is done or cancelled."""
        return self._over

    def due(self) -> float:
        """When it next needs a thread, or infinity if it is waiting for the player."""
        with self._lock:
            if self._over:
                return inf
            if self._steps or self._owes_report or self._is_catching_up:
                return -inf
            if self._paused:
                return inf
            return -inf if self._pace is None else max(self._paced_until, self._next_report)

    def run_slice(self) -> None:
        """Search for one turn, and report if there is news and it is time."""
        try:
            self._run_slice()
        except Exception as failure:  # a broken search must not take a thread with it
            self.cancel()
            self._listener.on_failure(failure)

    def _run_slice(self) -> None:
        if self._is_catching_up:
            status = self._run_until(self._from_work, stop_when_found=False)
            if status is Status.DONE:
                self._conclude(status, must_report=True)
            else:
                self._inspect_if_due()
            return
        with self._lock:
            controls = _Controls(self._paused, self._pace, self._steps)
            must_report = self._owes_report or self._steps > 0
            self._steps, self._owes_report = 0, False
        status = self._obey(controls)
        if status is not Status.DONE:
            self._inspect_if_due()
        self._conclude(status, must_report)

    def _inspect_if_due(self) -> None:
        if self._seconds < self._trusted_seconds and not self._paused and self._pace is None:
            return
        if not self._over and self._seconds >= self._next_inspection:
            self._next_inspection = self._seconds * _INSPECTION_GROWTH + SLICE_SECONDS
            self._inspect(self._search)

    @property
    def _is_catching_up(self) -> bool:
        return self._search.work < self._from_work

    def _obey(self, controls: _Controls) -> Status:
        status = Status.SEARCHING
        for _ in range(controls.steps):
            status = self._run_until(self._search.work + 1)
        if controls.paused or controls.steps:
            return status
        if controls.pace is not None:
            return self._run_paced(controls.pace)
        return self._run_until(inf)

    def _run_paced(self, pace: float) -> Status:
        now, before = self._clock(), self._search.work
        since = now if self._paced_until == -inf else max(self._paced_until, now - _MOST_WORK_OWED)
        status = self._run_until(before + 1 + int((now - since) * pace))
        with self._lock:
            # A step can be many units of work. At a slow pace it still takes just one beat.
            beats = min(self._search.work - before, 1 + (now - since) * pace)
            self._paced_until = since + beats / pace
        return status

    def _run_until(self, work: float, stop_when_found: bool = True) -> Status:
        """Advance until the search has done this much work, or the slice is over."""
        start = now = self._clock()
        status = Status.SEARCHING
        while self._search.work < work and now - start < SLICE_SECONDS and not self._over:
            before, called = self._search.work, now
            status = self._search.advance(int(min(self._budget, work - before)))
            now = self._clock()
            self._budget = next_budget(self._budget, self._search.work - before, now - called)
            if status is Status.DONE or (status is Status.FOUND and stop_when_found):
                break
        self._seconds += now - start
        return status

    def _conclude(self, status: Status, must_report: bool) -> None:
        with self._lock:
            if self._over:
                return
            self._over = status is Status.DONE
            self._paused |= status is Status.FOUND
            state: State = "done" if self._over else "paused" if self._paused else "running"
        now = self._clock()
        if must_report or status is not Status.SEARCHING or now >= self._next_report:
            self._next_report = now + REPORT_SECONDS
            progress = Progress(state, self._search.work, self._seconds, self._search.snapshot())
            self._listener.on_progress(progress)
