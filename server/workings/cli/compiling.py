"""`workings compile`: build the solvers' machine code, which otherwise happens on first use."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser, Namespace
from itertools import count

from workings.cli.portable import compile_into_package, unpack_into
from workings.kernel_cache import cache_root, is_compiled, note_compiled

NAME = "compile"
HELP = "compile the solvers now, so that the next start is quick"

_MOST_PROCESSES = 2  # each takes about 300 MB, and Mines alone takes as long as the rest
_FUNCTIONS_A_DOT = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--portable",
        action="store_true",
        help="keep them inside the installation, for a host that builds on one machine and runs "
        "on another",
    )


def run(options: Namespace) -> None:
    from concurrent.futures import ProcessPoolExecutor

    if options.portable:
        compile_into_package()  # before numba is imported
    from workings.web.games import GAMES

    print("Compiling the solvers ", end="", flush=True)
    start = time.monotonic()
    with ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_PROCESSES)) as pool:
        list(pool.map(_compile_game, reversed(range(len(GAMES)))))  # the last take longest
    print(f" {time.monotonic() - start:.1f} s", flush=True)
    note_compiled()


def _compile_game(place: int) -> None:
    from workings.kernels import on_each_compiled
    from workings.web.games import GAMES

    compiled = count()

    def show_progress() -> None:
        print("." * (next(compiled) % _FUNCTIONS_A_DOT == 0), end="", flush=True)

    with on_each_compiled(show_progress):
        GAMES[place].warm_up()


def ensure_compiled() -> None:
    """Compile if need be. It is done in another process, which takes its memory away with it."""
    if cache_root() is None:
        folder = os.environ["NUMBA_CACHE_DIR"] = tempfile.mkdtemp(prefix="workings-kernels-")
        atexit.register(_remove_folder, folder, os.getpid())
    if root := cache_root():
        unpack_into(root)
    if not is_compiled():
        print("The solvers are compiled once, which takes about half a minute.", flush=True)
        subprocess.run([sys.executable, "-m", "workings", NAME], check=True)


def _remove_folder(folder: str, master: int) -> None:
    if os.getpid() == master:  # a worker inherits this hook, and may exit long before the server
        shutil.rmtree(folder)
