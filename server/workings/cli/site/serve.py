"""`workings serve`: run the site."""

import errno
import os
import socket
import sys
from dataclasses import dataclass
from pathlib import Path

import click

from workings.cli.site.compile import prepare_cache
from workings.cli.site.lan import announce_on_lan
from workings.core.errors import InputError, quote
from workings.core.limits import MEGABYTE
from workings.store import sqlite_file
from workings.web.settings import read_count, read_settings

_THIS_MACHINE, _EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
_DEFAULT_PORT, _HIGHEST_PORT = "8000", 65_535
_WONT_LAST = (
    "workings: DATABASE_URL is not set, so shared links won’t last: rooms and best times go when "
    "this host wipes its disk, and a crossword is published only as a long link that holds it. "
    "Add a PostgreSQL database to keep them."
)


@click.command("serve")
@click.option("--host", help=f"The address to listen on (default: {_THIS_MACHINE}).")
@click.option(
    "--port", "given_port", metavar="N", help=f"The port (default: PORT, or {_DEFAULT_PORT})."
)
@click.option("--lan", is_flag=True, help="Let phones on your home network in, by a QR code.")
@click.option(
    "--temporary-disk",
    is_flag=True,
    help="The disk is wiped at a restart, so without DATABASE_URL promise to keep nothing.",
)
@click.option(
    "--behind-router",
    is_flag=True,
    help="Believe one proxy about visitors’ addresses, unless WORKINGS_PROXIES is set.",
)
def command(
    host: str | None, given_port: str | None, lan: bool, temporary_disk: bool, behind_router: bool
) -> None:
    """Run the site."""
    from workings.web.hosting.capacity import fit_to_host
    from workings.web.hosting.host import read_host
    from workings.web.hosting.server import serve
    from workings.words.meanings.wordnet import WordNet

    settings = read_settings(os.environ, temporary_disk, behind_router)
    WordNet(settings.wordnet_folder)
    host = host or (_EVERY_ADDRESS if lan else _THIS_MACHINE)
    given_port = given_port or os.environ.get("PORT") or _DEFAULT_PORT
    port = read_count(given_port, "The port", _HIGHEST_PORT)
    if isinstance(settings.database, Path):
        sqlite_file.check(settings.database)
    if settings.forgets_at_restart:
        print(_WONT_LAST, file=sys.stderr, flush=True)
    listener = _listen(host, port)
    prepare_cache()
    fitted = fit_to_host(settings, read_host())
    if (fitted.max_sockets, fitted.memory) != (settings.max_sockets, settings.memory):
        print(
            f"This host has room for {fitted.max_sockets:,} open tabs, and "
            f"{sum(fitted.memory) // MEGABYTE:,} MB of searches and word lists.",
            flush=True,
        )
    serve(listener, fitted, _Announcer(listener.getsockname()[0], port, lan))


def _listen(host: str, port: int) -> socket.socket:
    """Bind here and not in gunicorn, which answers a busy port with five seconds of retries."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is already in use. Choose another with --port."
            ) from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise InputError(f"Can’t listen on {quote(host)}, port {port}: {cause}.") from None


@dataclass
class _Announcer:
    host: str
    port: int
    lan: bool

    def compiling(self) -> None:
        print(
            f"Compiling the solvers, which happens once and takes about a minute.\n"
            f"Meanwhile the pages are open at {self._url}, and each game starts when it can.",
            flush=True,
        )

    def ready(self) -> None:
        print(f"Workings is ready at {self._url}  (Ctrl-C stops it)", flush=True)
        if self.lan:
            announce_on_lan(None if self.host == _EVERY_ADDRESS else self._local, self.port)

    def failed(self, problems: list[str]) -> None:
        print(*(f"workings: {each}" for each in problems), sep="\n", file=sys.stderr, flush=True)
        print("Workings is running without every solver. Restart it to try again.", flush=True)

    @property
    def _local(self) -> str:
        host = self.host
        return _THIS_MACHINE if host == _EVERY_ADDRESS else f"[{host}]" if ":" in host else host

    @property
    def _url(self) -> str:
        return f"http://{self._local}:{self.port}/"
