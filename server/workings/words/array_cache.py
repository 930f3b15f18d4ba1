"""Arrays that are slow to build from the shipped lists, kept on disk beside the kernels."""

import hashlib
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from workings.core.cache_files import read_cached, write_cached
from workings.core.kernel_cache import NotCompiledError, cache_root, may_compile

Arrays: TypeAlias = dict[str, Any]


def cached_arrays(name: str, sources: Iterable[Path], build: Callable[[], Arrays]) -> Arrays:
    """What `build` gives. It is called again only if a source changes, or the copy is damaged.

    The copy is mapped, so only the parts that are read take up memory.
    """
    root = cache_root()
    if root is None:
        return build()
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
    path = root / f"{name}-{digest}.npy"
    if read_cached(path):
        # Copy-on-write, since a kernel would need compiling again for a read-only array.
        record = np.load(path, mmap_mode="c").view(np.ndarray)
        return {field: record[field][0] for field in record.dtype.names}
    if not may_compile():
        raise NotCompiledError(name)
    arrays, file = build(), BytesIO()
    fields = [(field, array.dtype, array.shape) for field, array in arrays.items()]
    np.save(file, np.array([tuple(arrays.values())], np.dtype(fields, align=True)))
    write_cached(path, file.getvalue())
    return arrays
