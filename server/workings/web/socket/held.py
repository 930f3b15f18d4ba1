"""One socket's requests that are waiting for a solver. Its other requests go on meanwhile."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial

from workings.core import limits
from workings.core.errors import UnavailableError
from workings.web.socket.backlog import Backlog, Task
from workings.web.socket.messages import JobName
from workings.web.solvers import Solvers

_TOO_MANY = "The solvers are still getting ready, and too much is waiting. Try again in a moment."


@dataclass(eq=False)
class _Held:
    job: JobName
    needs: Collection[str]
    stop_watching: Callable[[], None] = lambda: None
    tasks: list[Task] = field(default_factory=list)  # the request, and then any orders about it
    is_queued: bool = False


class HeldRequests:
    """`wake` must make the socket's own thread call `release`, as only it adds to the backlog."""

    def __init__(self, solvers: Solvers, backlog: Backlog, wake: Callable[[], None]) -> None:
        self._solvers, self._backlog, self._wake = solvers, backlog, wake
        self._held: list[_Held] = []

    @property
    def jobs(self) -> list[JobName]:
        return [held.job for held in self._held]

    def hold(self, job: JobName, task: Task, needs: Collection[str]) -> None:
        self._check_room(task)
        held = _Held(job, needs, tasks=[task])
        self._held.append(held)
        held.stop_watching = self._solvers.watch(self._wake, needs)

    def add_order(self, job: JobName, task: Task) -> None:
        """Keep an order, such as Pause, for when its search has started."""
        self._check_room(task)
        self._held[self.jobs.index(job)].tasks.append(task)

    def drop(self, job: JobName) -> None:
        for held in [each for each in self._held if each.job == job]:
            self._remove(held)

    def release(self) -> None:
        """Queue those that have nothing more to wait for. Until its turn, one can be dropped."""
        for held in self._held.copy():
            if not (held.is_queued or self._solvers.are_coming(held.needs)):
                held.is_queued = True
                self._backlog.add(Task(partial(self._run, held), held.tasks[0].lane))

    def _run(self, held: _Held) -> None:
        if held in self._held:
            self._remove(held)
            for task in held.tasks:
                task.run()

    def _remove(self, held: _Held) -> None:
        self._held.remove(held)
        held.stop_watching()

    def _check_room(self, task: Task) -> None:
        sizes = [task.size, *(each.size for held in self._held for each in held.tasks)]
        if len(sizes) > limits.MAX_HELD_MESSAGES or sum(sizes) > limits.MAX_HELD_BYTES:
            raise UnavailableError(_TOO_MANY)
