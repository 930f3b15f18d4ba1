"""Where compiled kernels are kept between runs. Importing this does not import numba.

numba's own cache misses an edit to a callee in another file. So each game's kernels go in a
folder named after all of that game's kernel source, and any edit starts a new folder.
"""

import hashlib
import os
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from workings.core.paths import PACKAGE

_DECORATORS = PACKAGE / "core" / "kernels.py"
_KERNEL_IMPORT = b"\nfrom workings.core.kernels import"

_may_compile = True


class NotCompiledError(Exception):
    """A kernel or a word list's arrays are not in the cache, and this process may not make them."""


def forbid_compiling() -> None:
    """From now on this process only loads from the cache. Compiling would swell it for good."""
    global _may_compile
    _may_compile = False


def may_compile() -> bool:
    return _may_compile


def cache_root() -> Path | None:
    """The folder for compiled kernels, or None if there is nowhere that can be written."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    try:
        root = Path(chosen) if chosen else user_cache_path("workings") / "kernels"
        root.mkdir(parents=True, exist_ok=True)
    except (OSError, RuntimeError):  # RuntimeError: the user has no home folder
        return None
    return root if os.access(root, os.W_OK) else None


def cache_folder(source_folder: Path, package: Path = PACKAGE) -> Path | None:
    """The folder for the kernels that are written in `source_folder`, anywhere in a game's tree.

    It mirrors that tree, because numba names a cache file by its source file's stem alone.
    """
    root = cache_root()
    game, *subfolders = source_folder.relative_to(package).parts
    return root and root.joinpath(f"{game}-{_fingerprint(package / game)}", *subfolders)


def count_kernels(game: str) -> tuple[int, int]:
    """How many of a game's kernels are in the cache, and how many it has."""
    folder = cache_folder(PACKAGE / game)
    total = sum(file.read_bytes().count(b"\n@kernel\n") for file in _kernel_files(PACKAGE / game))
    return min(len(list(folder.rglob("*.nbi"))), total) if folder else 0, total


@cache
def _kernel_files(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*.py")) if _KERNEL_IMPORT in path.read_bytes()]


@cache
def _fingerprint(folder: Path) -> str:
    sources = b"".join(path.read_bytes() for path in [_DECORATORS, *_kernel_files(folder)])
    return _digest(sources + os.environ.get("NUMBA_BOUNDSCHECK", "").encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
