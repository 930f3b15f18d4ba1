"""The real site, under real gunicorn, on a port of its own."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import IO, Self

import psutil

_SEEDED_WORKINGS = (sys.executable, "-P", Path(__file__).with_name("seeded_site.py"))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Site:
    """Runs `workings serve` from `start` to `stop`, or for a `with` block.

    Its random draws are seeded, unless it is given a `command` of its own.
    """

    def __init__(
        self,
        command: Sequence[str | Path] = (),
        cwd: Path | None = None,
        flags: Sequence[str] = (),
        **settings: str,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.socket_url = f"ws://127.0.0.1:{self.port}/ws"
        self.output = ""
        self.errors = ""
        self._seed = tempfile.NamedTemporaryFile(buffering=0)  # noqa: SIM115
        weakref.finalize(self, self._seed.close)
        self.reseed("")
        self._arguments = (self._seed.name, "serve", *flags)
        self._command = command or (*_SEEDED_WORKINGS, *self._arguments)
        self._cwd = cwd
        self._data = tempfile.mkdtemp(prefix="workings-data-")
        weakref.finalize(self, shutil.rmtree, self._data)
        own = {"PORT": str(self.port), "WORKINGS_DATA": self._data, "DATABASE_URL": ""}
        self.environment = {**os.environ, **own, **settings}

    def reseed(self, seed: str) -> None:
        os.pwrite(self._seed.fileno(), sha256(seed.encode()).digest(), 0)

    def start(self, until: str = "is ready at") -> Self:
        self._errors = tempfile.NamedTemporaryFile("w+")  # noqa: SIM115
        self._output = self._launch()
        return self.wait_for(until)

    def wait_for(self, words: str) -> Self:
        """Read what it prints, up to a line with these words."""
        for line in self._output:
            self.output += line
            if words in line:
                return self
            if "without every solver" in line:
                break
        self.stop()
        raise RuntimeError(f"The site didn't start:\n{self.output}{self.errors}")

    def _launch(self) -> IO[str]:
        """Make `process`, and give what it prints."""
        self.process = subprocess.Popen(
            self._command,
            cwd=self._cwd,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
        )
        return self.process.stdout

    def stop(self) -> None:
        self.process.terminate()
        with self._output, self._errors:
            self.output += self._output.read()
            self._errors.seek(0)
            self.errors += self._errors.read()
        self.process.wait()

    def errors_so_far(self) -> str:
        return os.pread(self._errors.fileno(), 1 << 20, 0).decode()

    def kill(self) -> None:
        """SIGKILL, as in a power cut. It can be started again, with the same port and data."""
        master = psutil.Process(self.process.pid)
        for process in (master, *master.children(recursive=True)):
            process.kill()
        self.stop()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
