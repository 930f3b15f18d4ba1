"""Compiles the solvers in child processes, whose memory is all freed afterwards."""

import selectors
from collections.abc import Callable, Iterable
from contextlib import ExitStack

from msgspec.structs import replace

from workings.core.child_process import ChildCall, be_killed_first
from workings.core.kernel_cache import NotCompiledError, count_kernels
from workings.core.limits import MEGABYTE
from workings.web.api import GAMES
from workings.web.hosting.capacity import BYTES_A_COMPILER
from workings.web.solvers import Solvers, Unready

SOLVERS = {game.name: game for game in GAMES if game.warm_up}  # the quickest to compile first

_TRIES = 3  # the system may kill a compiler while the site is busy. What it has finished is kept
_PROGRESS_SECONDS = 0.5
_NO_MEMORY = f"it needs {BYTES_A_COMPILER // MEGABYTE} MB of free memory"
_NO_ROOM = "it couldn’t be saved, so the disk may be full"


def load_solver(name: str) -> bool:
    """False if some isn't in the cache after `forbid_compiling`. Before that, it is compiled."""
    try:
        for step in SOLVERS[name].warm_up:
            step()
    except NotCompiledError:
        return False
    return True


def choose_next(
    waiting: list[str], running: list[str], is_wanted: Callable[[str], bool]
) -> str | None:
    """One that a player is waiting for, or else the quickest.

    Beside a quicker one the slowest goes first, or it would be left to run alone at the end.
    """
    slowest = max([*waiting, *running], key=[*SOLVERS].index, default=None)
    order = reversed(waiting) if running and slowest in waiting else waiting
    return max(order, key=is_wanted, default=None)


class Compilation:
    """Compiles and loads some solvers, and keeps `solvers` told of how far each has got."""

    def __init__(self, names: Iterable[str], solvers: Solvers) -> None:
        self._solvers = solvers
        self._unready = {name: _unready(name) for name in names}
        self._running: dict[ChildCall[None], tuple[str, int, int]] = {}  # name, step and tries
        self._children = ExitStack()
        self._report()

    def run(self, at_once: int) -> list[str]:
        """Carry on to the end, and give the problem of each solver that failed."""
        with self._children:
            while True:
                while len(self._running) < at_once and (name := self._choose()):
                    self._unready[name] = replace(self._unready[name], has_begun=True)
                    self._start(name)
                self._report()
                if not self._running:
                    return [each.problem for each in self._unready.values()]
                for child in self._wait():
                    self._finish(child)

    def _wait(self) -> list[ChildCall[None]]:
        """Those that have ended. `select` would refuse the high descriptors of a busy site."""
        with selectors.PollSelector() as selector:
            for child in self._running:
                selector.register(child, selectors.EVENT_READ, child)
            return [key.data for key, _ in selector.select(_PROGRESS_SECONDS)]

    def _choose(self) -> str | None:
        waiting = [name for name, each in self._unready.items() if not each.has_begun]
        running = [name for name, _, _ in self._running.values()]
        return choose_next(waiting, running, self._solvers.is_wanted)

    def _start(self, name: str, step: int = 0, tries: int = 1) -> None:
        try:
            child = self._children.enter_context(ChildCall(_compile, name, step))
        except OSError as error:
            self._fail(name, f"its compiler couldn’t start ({error.strerror})")
        else:
            self._running[child] = name, step, tries

    def _finish(self, child: ChildCall[None]) -> None:
        """Go on from a step that has ended."""
        name, step, tries = self._running.pop(child)
        try:
            child.result()
        except (ChildProcessError, MemoryError) as failure:
            lacks_memory = isinstance(failure, MemoryError) or child.was_killed
            if lacks_memory and tries < _TRIES:
                self._start(name, step, tries + 1)
            else:
                self._fail(name, _NO_MEMORY if lacks_memory else f"{failure}, and the log says why")
            return
        finally:
            child.close()
        if step + 1 < len(SOLVERS[name].warm_up):
            self._start(name, step + 1)
        elif load_solver(name):
            del self._unready[name]
        else:
            self._fail(name, _NO_ROOM)

    def _fail(self, name: str, cause: str) -> None:
        problem = f"The {SOLVERS[name].title} solver couldn’t be compiled: {cause}."
        self._unready[name] = replace(self._unready[name], problem=problem)

    def _report(self) -> None:
        for name, each in self._unready.items():
            done, total = count_kernels(name)
            self._unready[name] = replace(each, done=done, total=total)
        self._solvers.update(self._unready.values())


def _unready(name: str) -> Unready:
    pages = tuple(game.name for game in GAMES if name in game.solvers)
    return Unready(name, SOLVERS[name].title, pages, *count_kernels(name))


def _compile(name: str, step: int) -> None:
    be_killed_first()
    SOLVERS[name].warm_up[step]()
