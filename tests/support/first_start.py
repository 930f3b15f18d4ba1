"""A site on its first start, without the cost of compiling every solver."""

import os
from pathlib import Path

from tests.support.site import Site
from workings.core.kernel_cache import cache_root

_IN_EACH_COMPILER = """import sys
if "workings.core.child_process" in sys.orig_argv:
    {}
"""


def run_in_compilers(statement, folder):
    """A PYTHONPATH under which each child process begins with this statement."""
    (folder / "sitecustomize.py").write_text(_IN_EACH_COMPILER.format(statement))
    return os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))


class FirstStart(Site):
    """Its cache is the tests' own, but for one game. That isn't compiled until `let_compile`."""

    def __init__(self, missing: str, folder: Path):
        cache, self._gate = folder / "kernels", folder / "gate"
        cache.mkdir()
        for kept in cache_root().iterdir():
            if not kept.name.startswith(f"{missing}-"):
                (cache / kept.name).symlink_to(kept)
        os.mkfifo(self._gate)
        path = run_in_compilers(f"open({str(self._gate)!r}).close()", folder)
        super().__init__(NUMBA_CACHE_DIR=str(cache), PYTHONPATH=path)

    def start(self):
        return super().start(until="pages are open at")

    def let_compile(self):
        self._gate.write_text("")
