"""A site that starts several times as fast, for tests in which the start itself doesn't matter."""

import multiprocessing
import os
import sys
from multiprocessing.context import ForkServerProcess

from tests.support.site import Site

multiprocessing.set_forkserver_preload(["tests.support.warmed_up"])


class ForkedSite(Site):
    """`workings serve`, forked from a process that has already loaded the code and the solvers."""

    def _launch(self):
        ours, theirs = multiprocessing.Pipe(duplex=False)
        with ours, theirs:
            arguments = (self._arguments, self.environment, theirs, self._errors.name)
            self.process = _Process(target=_serve, args=arguments, daemon=True)
            self.process.start()
            return os.fdopen(os.dup(ours.fileno()))


class _Process(ForkServerProcess):
    """Answers to Popen's names."""

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self.join(timeout)
        return self.exitcode


def _serve(arguments, environment, output, errors_path):
    from tests.support.seeded_site import run_seeded

    os.dup2(output.fileno(), sys.stdout.fileno())
    os.dup2(os.open(errors_path, os.O_WRONLY), sys.stderr.fileno())
    os.environ.clear()
    os.environ.update(environment)
    sys.exit(run_seeded(*arguments))
