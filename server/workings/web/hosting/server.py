"""Runs the site under gunicorn. Only the worker loads the solvers, so the master stays small."""

import gc
import os
import resource
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING, Any, Protocol

from gunicorn.app.base import BaseApplication

from workings.core.kernel_cache import forbid_compiling
from workings.store import sqlite_file
from workings.store.address import Address
from workings.web.hosting.capacity import IDLE_CONNECTIONS, files_needed
from workings.web.hosting.heap import keep_heap_small, settle
from workings.web.hosting.worker import Worker
from workings.web.settings import Settings

if TYPE_CHECKING:
    from workings.web.hosting.compiling import Compilation

_LOADING_SECONDS = 120  # the worker is silent while it loads
_GRACE_SECONDS = 2
_STOPPING_SWITCH_SECONDS = 0.5


class Announcer(Protocol):
    """Tells the operator how the start is going."""

    def compiling(self) -> None: ...

    def ready(self) -> None: ...

    def failed(self, problems: list[str]) -> None: ...


def serve(listener: socket.socket, settings: Settings, announcer: Announcer) -> None:
    """Serve on a bound socket until a signal says stop."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < (needed := files_needed(settings)):
        allowed = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    _Server(listener, settings, announcer).run()


class _Server(BaseApplication):
    def __init__(self, listener: socket.socket, settings: Settings, announcer: Announcer) -> None:
        self._address = f"fd://{listener.detach()}"
        self._settings = settings
        self._announcer = announcer
        super().__init__()

    def load_config(self) -> None:
        threads = self._settings.max_sockets + self._settings.page_threads
        options = {
            "bind": self._address,
            "workers": 1,
            "worker_class": Worker,
            "threads": threads,
            "worker_connections": threads + IDLE_CONNECTIONS,
            "timeout": _LOADING_SECONDS,
            "graceful_timeout": _GRACE_SECONDS,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",  # or gunicorn trusts any local client's headers
            "loglevel": "warning",
            "when_ready": lambda _: settle(),
            "post_worker_init": self._worker_ready,
            "worker_int": _close_sockets,
            "on_exit": self._stopped,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        gc.disable()  # loading makes little garbage, and looking for it takes a fifth of the start
        forbid_compiling()
        with _migrating_apart(self._settings.database):
            keep_heap_small()
            from workings.web.app import create_app
            from workings.web.logs import start_logging
        start_logging()
        return create_app(self._settings)

    def _worker_ready(self, worker: Any) -> None:
        from workings.web.hosting.compiling import SOLVERS, Compilation, load_solver

        def close_sockets_and_exit(number: int, frame: FrameType | None) -> None:
            _close_sockets(worker)  # or gunicorn would wait out its grace period for them
            worker.handle_exit(number, frame)

        worker.most_stuck = self._settings.page_threads // 4
        signal.signal(signal.SIGTERM, close_sockets_and_exit)
        missing = [name for name in SOLVERS if not load_solver(name)]
        settle()
        gc.enable()
        if missing:
            compilation = Compilation(missing, worker.wsgi.extensions["services"].solvers)
            self._announcer.compiling()
            threading.Thread(target=self._compile, args=[compilation], daemon=True).start()
        elif worker.age == 1:
            self._announcer.ready()

    def _compile(self, compilation: "Compilation") -> None:
        if problems := compilation.run(self._settings.compilers):
            self._announcer.failed(problems)
        else:
            gc.collect()  # or what players have left behind meanwhile would be frozen too
            settle()
            self._announcer.ready()

    def _stopped(self, _: object) -> None:
        """Clean up in the master, since the worker may have been killed for stopping slowly."""
        if isinstance(self._settings.database, Path):
            sqlite_file.fold_log(self._settings.database)


@contextmanager
def _migrating_apart(address: Address) -> Iterator[None]:
    """Bring the tables up to date in a fork, or Alembic's 12 MB would stay for good.

    If that fails, the worker tries for itself, and reports the cause.
    """
    from workings.store.database import Database

    if not (child := os.fork()):
        try:
            with closing(Database(address, log_outages=False)) as database:
                database.open()
        finally:
            os._exit(0)
    yield
    os.waitpid(child, 0)


def _close_sockets(worker: Any) -> None:
    if app := getattr(worker, "wsgi", None):  # it has none while it is still loading
        # Every thread wakes at once, and each would ask for the GIL 200 times a second.
        sys.setswitchinterval(_STOPPING_SWITCH_SECONDS)
        app.extensions["sockets"].close_all()
