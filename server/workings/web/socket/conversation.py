"""What one socket's messages mean. It does no I/O: text comes in, and replies go to an outbox."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import cast

from msgspec import Struct

from workings.core import limits
from workings.core.decoding import MessageError
from workings.core.errors import InputError, UnavailableError, quote
from workings.core.footprint import Footprint
from workings.core.search import Search
from workings.live.job import Job, Progress
from workings.live.usage import Owner
from workings.store.puzzles import ConflictError
from workings.web.game import Feed, Question, Request, SearchRequest
from workings.web.lanes import Lane
from workings.web.quotas.rates import TooOftenError
from workings.web.quotas.uploads import SendAgainError
from workings.web.services import Visit
from workings.web.socket import messages, replies
from workings.web.socket.backlog import Backlog, Task
from workings.web.socket.held import HeldRequests
from workings.web.socket.messages import JobName
from workings.web.socket.outbox import Outbox
from workings.web.solvers import NotReadyError

_LONG_WAIT_SECONDS = 1  # after which a ping goes first, or the browser would give up on us

_log = logging.getLogger(__name__)


class _NoSuchJobError(InputError):
    """Often harmless: a browser may send Pause before it hears that the search has ended."""


_CODES: dict[type[Exception], replies.ErrorCode] = {
    ConflictError: "conflict",
    MessageError: "bad_message",
    NotReadyError: "unavailable",
    SendAgainError: "send_again",
    TooOftenError: "too_often",
    UnavailableError: "unavailable",
    _NoSuchJobError: "no_such_job",
}


@dataclass(eq=False)
class _Reporter:
    """Turns a job's news into messages, until the player no longer wants them."""

    name: JobName
    outbox: Outbox
    silenced: bool = False

    def on_progress(self, progress: Progress) -> None:
        if not self.silenced:
            self.outbox.post(replies.Progress(self.name, **vars(progress)), topic=self)

    def on_news(self, news: Struct) -> None:
        if not self.silenced:
            self.outbox.post(replies.News(self.name, news), topic=self)

    def on_failure(self, failure: Exception) -> None:
        self.outbox.post(_error_message(failure, self.name), topic=self)

    def silence(self) -> None:
        self.silenced = True
        self.outbox.withdraw(self)


class Conversation:
    """One socket's jobs. Its own thread calls it, and is never kept waiting by a request.

    That thread answers only `Lane.TIMED`. All else goes through the backlog, so just one thread
    at a time touches the jobs and feeds.
    """

    def __init__(self, visit: Visit, outbox: Outbox) -> None:
        self._memories = visit.client.search_memory, visit.services.search_memory
        self._visit = visit
        self._pool = visit.services.pool
        self._outbox = outbox
        owner = Owner(visit.client.lane_usage)
        self._backlog = Backlog(visit.services.lanes, owner, outbox.wake_writer)
        self._held = HeldRequests(visit.services.solvers, self._backlog, outbox.wake_writer)
        self._busy_since = 0.0
        self._has_ended = False
        self._jobs: dict[JobName, tuple[Job, _Reporter]] = {}
        self._feeds: dict[JobName, tuple[Callable[[], None], _Reporter]] = {}

    @property
    def is_behind(self) -> bool:
        """Whether so many messages are waiting that no more should be read for now."""
        return self._backlog.is_full

    def receive(self, text: str | bytes) -> None:
        """Act on a message, now or in its turn. Whatever goes wrong, say so and carry on."""
        try:
            message = messages.read_message(text)
            request = messages.read_request(message)
        except MessageError as failure:
            self._outbox.post(_error_message(failure, messages.job_named_in(text)))
            return
        if self._backlog.is_empty:
            self._busy_since = self._pool.clock()
        task = self._task(message, request, len(text))
        if self._goes_first(message, request):
            task.run()
        else:
            self._backlog.add(task)

    def catch_up(self) -> None:
        """Free the memory of searches that are over, and take up what has waited for a solver."""
        if self._backlog.is_empty:
            self._drop_finished_jobs()
        self._held.release()

    def end(self) -> None:
        """Cancel the socket's jobs and feeds, once no lane is working on one of its requests."""
        self._has_ended = True
        if self._backlog.is_empty:
            self._leave()
        else:
            self._backlog.add(Task(self._leave, _quick))

    def _goes_first(self, message: messages.Message, request: Request | None) -> bool:
        if request:
            return request.lane is Lane.TIMED
        is_slow = self._pool.clock() > self._busy_since + _LONG_WAIT_SECONDS
        return self._backlog.is_empty or (isinstance(message, messages.Ping) and is_slow)

    def _leave(self) -> None:
        for name in [*self._jobs, *self._feeds, *self._held.jobs]:
            self._cancel(name)
        self._visit.leave()

    def _task(self, message: messages.Message, request: Request | None, size: int) -> Task:
        lane = partial(request.choose_lane, self._visit) if request else _quick
        return Task(partial(self._attempt, message, request, size), lane, size)

    def _attempt(self, message: messages.Message, request: Request | None, size: int) -> None:
        try:
            if not self._has_ended:
                self._act_or_hold(message, request, size)
        except Exception as failure:
            self._outbox.post(_error_message(failure, getattr(message, "job", None)))

    def _act_or_hold(self, message: messages.Message, request: Request | None, size: int) -> None:
        if isinstance(message, messages.Start | messages.Follow | messages.Cancel):
            self._cancel(message.job)
        elif isinstance(message, messages.Control) and message.job in self._held.jobs:
            self._held.add_order(message.job, self._task(message, None, size))
            return
        try:
            if request:
                self._visit.services.solvers.require(messages.solvers_for(request))
            self._act_on(message, request)
        except NotReadyError as wait:
            if isinstance(message, messages.Ping) or (request and request.lane is Lane.TIMED):
                raise  # a move is timed from its arrival, so its browser sends it again
            self._held.hold(message.job, self._task(message, request, size), wait.names)

    def _act_on(self, message: messages.Message, request: Request | None) -> None:
        match message:
            case messages.Ping():
                self._outbox.post(replies.Pong())
            case messages.Ask():
                answer = cast(Question, request).answer(self._visit)
                self._outbox.post(replies.Answer(message.job, answer))
            case messages.Start():
                self._start(message, cast(SearchRequest, request))
            case messages.Follow():
                self._follow(message, cast(Feed, request))
            case messages.Pause() | messages.Resume() | messages.Step() | messages.SetPace():
                self._control(message)

    def _drop_finished_jobs(self) -> None:
        for name in [name for name, (job, _) in self._jobs.items() if job.is_over]:
            self._release(self._jobs.pop(name)[1])

    def _start(self, message: messages.Start, request: SearchRequest) -> None:
        self._drop_finished_jobs()
        if len(self._jobs) >= limits.MAX_JOBS_A_SOCKET:
            raise InputError(f"Only {limits.MAX_JOBS_A_SOCKET} searches can be open at once.")
        search = request.begin(self._visit)
        reporter = _Reporter(message.job, self._outbox)
        self._hold(reporter, Footprint(0))  # most searches end before they are worth measuring
        job = Job(
            search,
            reporter,
            self._pool.clock,
            pace=message.pace,
            paused=message.paused,
            from_work=message.from_work,
            inspect=partial(self._measure, reporter),
            trusted_seconds=request.trusted_seconds,
        )
        self._jobs[message.job] = job, reporter
        self._pool.wake(job, self._visit.owner)

    def _measure(self, reporter: _Reporter, search: Search) -> None:
        """Count a search's memory against the caps. A solver thread calls this between slices."""
        self._hold(reporter, search.footprint())
        if reporter.silenced:  # it was cancelled meanwhile
            self._release(reporter)

    def _hold(self, reporter: _Reporter, footprint: Footprint) -> None:
        try:
            for memory in self._memories:
                memory.hold(reporter, footprint)
        except TooOftenError:
            self._release(reporter)
            raise

    def _release(self, reporter: _Reporter) -> None:
        for memory in self._memories:
            memory.release(reporter)

    def _follow(self, message: messages.Follow, feed: Feed) -> None:
        if len(self._feeds) >= limits.MAX_FEEDS_A_SOCKET:
            raise InputError(f"Only {limits.MAX_FEEDS_A_SOCKET} rooms can be followed at once.")
        reporter = _Reporter(message.job, self._outbox)
        self._feeds[message.job] = feed.follow(self._visit, reporter.on_news), reporter

    def _cancel(self, name: JobName) -> None:
        self._held.drop(name)
        if name in self._feeds:
            stop, reporter = self._feeds.pop(name)
            reporter.silence()
            stop()
        if name in self._jobs:
            job, reporter = self._jobs.pop(name)
            job.cancel()
            reporter.silence()
            self._release(reporter)
            self._pool.wake(job, self._visit.owner)

    def _control(self, message: messages.Control) -> None:
        if message.job not in self._jobs:
            raise _NoSuchJobError(f"There is no search called {quote(message.job)} under way.")
        job, _ = self._jobs[message.job]
        match message:
            case messages.Pause():
                job.pause()
            case messages.Resume():
                job.resume()
            case messages.Step():
                job.step()
            case messages.SetPace():
                job.set_pace(message.pace)
        self._pool.wake(job, self._visit.owner)


def _quick() -> Lane:
    return Lane.QUICK


def _error_message(failure: Exception, job: JobName | None) -> replies.Error:
    if isinstance(failure, InputError | UnavailableError):
        code, text = _CODES.get(type(failure), "bad_input"), str(failure)
    else:
        _log.error("A socket request failed", exc_info=failure)
        code, text = "server_fault", "Something went wrong on the server. Please try again."
    puzzle_id = failure.puzzle_id if isinstance(failure, ConflictError) else ""
    return replies.Error(job, code, text, puzzle_id)
