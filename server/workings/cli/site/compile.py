"""`workings compile`: build the solvers' machine code, which otherwise happens on first use."""

import atexit
import os
import shutil
import tempfile
import time
from functools import partial

import click

from workings.cli.site.portable import compile_into_package, unpack_into
from workings.core.errors import InputError
from workings.core.kernel_cache import cache_root, forbid_compiling


@click.command("compile")
@click.option(
    "--portable",
    is_flag=True,
    help="Keep them in the installation, for a host that builds and runs on different machines.",
)
def command(portable: bool) -> None:
    """Compile the solvers now, so that the next start is quick."""
    if portable:
        compile_into_package()
    _compile_all()


def _compile_all() -> None:
    from workings.web.hosting.capacity import count_compilers
    from workings.web.hosting.compiling import SOLVERS, Compilation, load_solver
    from workings.web.hosting.host import read_host
    from workings.web.solvers import Solvers

    began, solvers = time.monotonic(), Solvers()
    forbid_compiling()
    print("Compiling the solvers ", end="", flush=True)
    compilation = Compilation([name for name in SOLVERS if not load_solver(name)], solvers)
    solvers.watch(partial(print, ".", end="", flush=True))
    problems = compilation.run(count_compilers(read_host()))
    print(f" {time.monotonic() - began:.1f} s", flush=True)
    if problems:
        raise InputError(" ".join(problems))


def prepare_cache() -> None:
    """See that there is a cache, with any kernels that came with the installation."""
    if cache_root() is None:
        folder = os.environ["NUMBA_CACHE_DIR"] = tempfile.mkdtemp(prefix="workings-kernels-")
        atexit.register(_remove_folder, folder, os.getpid())
    if root := cache_root():
        unpack_into(root)


def _remove_folder(folder: str, master: int) -> None:
    if os.getpid() == master:  # a worker inherits this hook, and may exit long before the server
        shutil.rmtree(folder)
