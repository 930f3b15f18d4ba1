"""Runs one function in a child process, which has its own GIL and frees its memory on exit.

multiprocessing would fork a server that has threads, or else keep a third process for good.
"""

import os
import pickle
import resource
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

import psutil

from workings.core.errors import InputError

Result = TypeVar("Result")

_NICENESS = 5  # about a quarter of a busy core. At 19 the solvers would starve it


class ChildCall(Generic[Result]):
    """Calls a function in a child, which is killed when the `with` block or this process ends.

    With `most_bytes` it is a background job: its memory is capped, and its priority is low.
    """

    def __init__(
        self, function: Callable[..., Result], *arguments: object, most_bytes: int | None = None
    ) -> None:
        self._call = function, arguments, most_bytes

    def __enter__(self) -> Self:
        ours, theirs = socket.socketpair()
        self._socket = ours
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                process_group=0,  # so that Ctrl-C is for its parent to act on
            )
        with suppress(ConnectionError):  # it has died already, as `result` will say
            _send(self._call, ours)
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._socket.close()

    @property
    def was_killed(self) -> bool:
        """As by the system, when memory runs out."""
        return self._process.returncode == -signal.SIGKILL

    def fileno(self) -> int:
        """For `select`: it becomes readable once there is a result."""
        return self._socket.fileno()

    def result(self) -> Result:
        """Wait for what the function returns, or raise its `InputError` or `MemoryError`."""
        try:
            outcome: Result = _receive(self._socket)
        except (EOFError, pickle.UnpicklingError, ConnectionError):
            raise ChildProcessError(f"it ended with status {self._process.wait()}") from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def _send(thing: object, other: socket.socket) -> None:
    with other.makefile("wb") as stream:
        pickle.dump(thing, stream, pickle.HIGHEST_PROTOCOL)


def _receive(other: socket.socket) -> Any:
    with other.makefile("rb") as stream:
        return pickle.load(stream)


def be_killed_first() -> None:
    """If memory runs out, the system should choose this process and not the site's."""
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def _limit_resources(most_bytes: int) -> None:
    os.nice(_NICENESS)
    be_killed_first()
    if sys.platform == "linux":
        memory = psutil.Process().memory_info()
        untouched = memory.data - (memory.rss - memory.shared)  # the limit counts these pages too
        ceiling = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if ceiling == resource.RLIM_INFINITY or most_bytes + untouched < ceiling:
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes + untouched, ceiling))


def _serve(parent: socket.socket) -> None:
    def end_with_parent() -> None:
        try:
            parent.recv(1)
        finally:
            os._exit(1)

    try:
        function, arguments, most_bytes = _receive(parent)
    except (EOFError, pickle.UnpicklingError, ConnectionError):  # the parent has gone already
        return
    threading.Thread(target=end_with_parent, daemon=True).start()
    if most_bytes:
        _limit_resources(most_bytes)
    try:
        outcome = function(*arguments)
    except (InputError, MemoryError) as failure:
        outcome = type(failure)(str(failure))  # a copy, as the traceback keeps its locals alive
    _send(outcome, parent)


if __name__ == "__main__":
    _serve(socket.socket(fileno=int(sys.argv[1])))
