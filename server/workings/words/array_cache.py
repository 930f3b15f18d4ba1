"""Arrays that are slow to build from the shipped lists, kept on disk beside the kernels."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias
from zipfile import BadZipFile

import numpy as np

from workings.kernel_cache import cache_root

Arrays: TypeAlias = dict[str, Any]


def cached_arrays(name: str, sources: Iterable[Path], build: Callable[[], Arrays]) -> Arrays:
    """What `build` gives. It is called again only if a source changes, or the copy is damaged."""
    root = cache_root()
    if root is None:
        return build()
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
    path = root / f"{name}-{digest}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile), path.open("rb") as file:
        return dict(np.load(file))
    arrays = build()
    # Moved into place whole, since another process may be starting too.
    with suppress(OSError), tempfile.TemporaryDirectory(dir=root) as folder:
        np.savez(draft := Path(folder, path.name), **arrays)
        draft.replace(path)
    return arrays
