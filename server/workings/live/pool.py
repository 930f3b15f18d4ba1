"""The threads that run jobs, a slice at a time, sharing them fairly between players."""

import threading
from math import inf

from workings.live.job import Clock, Job
from workings.live.usage import Owner


class Pool:
    """Gives the next slice to whichever group, and owner in it, has had least time lately.

    So a player who has just pressed Go is served ahead of every long search. A job that is paused
    or over is not in the pool at all: whoever works its controls calls `wake` afterwards.
    """

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._changed = threading.Condition()
        self._waiting: dict[Job, Owner] = {}  # in the order in which they came
        self._running: set[Job] = set()
        self._threads: list[threading.Thread] = []
        self._closed = False

    def start(self, thread_count: int) -> None:
        """Start the threads. Tests start none, and call `run_next` themselves."""
        for _ in range(thread_count):
            self._threads.append(threading.Thread(target=self._serve, name="solver", daemon=True))
            self._threads[-1].start()

    def close(self) -> None:
        """Stop the threads once their slices end."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def wake(self, job: Job, owner: Owner) -> None:
        """Schedule a new job, or one whose controls have changed."""
        with self._changed:
            if job in self._running:
                return  # it is looked at again when its slice ends
            if job.due() == inf:
                self._waiting.pop(job, None)
            else:
                self._waiting[job] = owner
                self._changed.notify()

    def run_next(self) -> bool:
        """Take one turn on this thread, if there is anything to do."""
        with self._changed:
            now = self.clock()
            ready = [job for job in self._waiting if job.due() <= now]
            if not ready:
                return False
            job = min(ready, key=lambda job: self._waiting[job].rank(now))
            owner = self._waiting.pop(job)
            self._running.add(job)
        began = self.clock()
        job.run_slice()
        with self._changed:
            owner.charge(self.clock() - began, self.clock())
            self._running.remove(job)
            self.wake(job, owner)
        return True

    def _serve(self) -> None:
        while not self._closed:
            if not self.run_next():
                self._wait_for_a_job()

    def _wait_for_a_job(self) -> None:
        with self._changed:
            wait = min((job.due() for job in self._waiting), default=inf) - self.clock()
            if wait > 0 and not self._closed:
                self._changed.wait(None if wait == inf else wait)
