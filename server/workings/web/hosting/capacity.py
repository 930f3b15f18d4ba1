"""How much the site takes on, given what its host allows."""

from dataclasses import replace
from math import ceil

from workings.core.limits import MEGABYTE
from workings.web import lanes
from workings.web.hosting.host import Host
from workings.web.hosting.worker import MOST_ARRIVING
from workings.web.settings import MemoryCaps, Settings

IDLE_CONNECTIONS = MOST_ARRIVING + 200  # the rest are kept alive between page requests

BYTES_A_COMPILER = 220 * MEGABYTE  # besides the libraries that it shares with the site
_MOST_COMPILERS = 2  # the slowest solver takes as long as all the rest

_BYTES_AT_REST = 220 * MEGABYTE  # of both processes once everything has been used, and a tenth more
_LEAST_SPARE_BYTES = 100 * MEGABYTE
_BYTES_A_SOCKET = MEGABYTE // 4
_BYTES_A_SOLVER = 100 * MEGABYTE  # a search can grow for a slice before its memory is counted
_SPARE_FOR_SOCKETS = 0.12
_SPARE_FOR = {"searches": 0.25, "lists": 0.2, "uploads": 0.05, "reading": 0.38}

# Two main threads, four background ones, a child process's two, and an operator's command.
_OTHER_THREADS = sum(lanes.THREADS.values()) + 14
_THREADS_A_SOCKET = 2
_THREADS_A_SOLVER = 64  # on a small host, each solver thread displaces half a socket
_FEWEST_PAGE_THREADS = 8

_FILES_A_SOCKET = 2
_OTHER_FILES = 150 + IDLE_CONNECTIONS


def fit_to_host(settings: Settings, host: Host) -> Settings:
    """The settings, with each cap lowered to what the host can bear."""
    spare = max(host.memory - _BYTES_AT_REST, _LEAST_SPARE_BYTES)
    memory = {
        use: _whole(most / MEGABYTE, spare * _SPARE_FOR[use] / MEGABYTE) * MEGABYTE
        for use, most in settings.memory._asdict().items()
    }
    solvers = _whole(ceil(host.cores), spare / _BYTES_A_SOLVER, host.threads / _THREADS_A_SOLVER)
    pages = max(_whole(settings.page_threads, host.threads / 10), _FEWEST_PAGE_THREADS)
    fitted = replace(
        settings, memory=MemoryCaps(**memory), solver_threads=solvers, page_threads=pages
    )
    threads = host.threads - _OTHER_THREADS - solvers - pages - fitted.most_being_refused
    sockets = _whole(
        settings.max_sockets,
        threads / _THREADS_A_SOCKET,
        spare * _SPARE_FOR_SOCKETS / _BYTES_A_SOCKET,
        (host.open_files - _OTHER_FILES) / _FILES_A_SOCKET,
    )
    return replace(fitted, max_sockets=sockets, compilers=count_compilers(host))


def count_compilers(host: Host) -> int:
    return _whole(_MOST_COMPILERS, host.cores, (host.memory - _BYTES_AT_REST) / BYTES_A_COMPILER)


def files_needed(settings: Settings) -> int:
    return settings.max_sockets * _FILES_A_SOCKET + _OTHER_FILES


def _whole(*bounds: float) -> int:
    """The smallest limit as a whole number, and at least 1."""
    return max(1, int(min(bounds)))
