"""How every numba kernel is compiled.

Kernels release the GIL, never recurse, and don't check bounds, so their callers validate first.
They also allocate nothing: that lets them do without reference counts, which would otherwise
be updated for each array of a NamedTuple at each call. A constant that a kernel uses belongs
in a file that imports this one, or the cache will not notice when it changes.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import llvmlite.binding
import numba
from numba.core import caching
from numpy.typing import NDArray

from workings.core.cache_files import read_cached, write_cached
from workings.core.kernel_cache import NotCompiledError, cache_folder, may_compile

Function = TypeVar("Function", bound=Callable[..., Any])

# One row of a structured array. Inside a kernel its fields are read and written as attributes.
Record: TypeAlias = Any
Records: TypeAlias = NDArray[Any]

_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


class MovableLocator(caching.UserProvidedCacheLocator):  # type: ignore[misc]
    """Leaves the source's path out of the cache's, so that a moved copy needn't recompile."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return ""


class _CheckedFiles(caching.IndexDataCacheFile):  # type: ignore[misc]
    """Treats a damaged cache file as a miss. numba itself would crash on it, or run it."""

    def _load_index(self) -> Any:
        return super()._load_index() if read_cached(Path(self._index_path)) else {}

    def _load_data(self, name: str) -> Any:
        return super()._load_data(name) if read_cached(Path(self._data_path(name))) else None

    @contextmanager
    def _open_for_write(self, filepath: str) -> Iterator[BytesIO]:
        yield (content := BytesIO())
        write_cached(Path(filepath), content.getvalue())  # pickle ignores the checksum at its end


class _LightCache(caching.FunctionCache):  # type: ignore[misc]
    """In a process that never compiles, loads a kernel's machine code and nothing more.

    numba would also set up its whole compiler, and keep each kernel's LLVM module and typed source
    for use in other kernels. That takes 70 MB, and it has no setting for it.
    """

    def load_overload(self, signature: Any, context: Any) -> Any:
        if may_compile():
            return super().load_overload(signature, context)
        stored = self._cache_file.load(self._index_key(signature, context.codegen()))
        if stored is None:
            raise NotCompiledError(f"{self._py_func.__name__}{signature}")
        (name, kind, (machine_code, _)), description, *rest = stored
        # Of the module, numba reads only whether it defines the function that Python calls.
        stub = f'@"{description.llvm_cpython_wrapper_name}" = global i8 0'
        library = name, kind, (machine_code, llvmlite.binding.parse_assembly(stub).as_bitcode())
        loaded = self._impl.rebuild(context, (library, description, *rest))
        return loaded._replace(type_annotation=None)


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep the result on disk if there is room."""
    folder = cache_folder(Path(inspect.getfile(function)).resolve().parent)
    # numba reads these settings as it decorates. Put them back for any other user of numba.
    config = numba.config
    previous = config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES
    config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = str(folder or ""), f"{__name__}.MovableLocator"
    try:
        compiled = numba.njit(cache=folder is not None, **_OPTIONS)(function)
    finally:
        config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = previous
    if folder and not config.DISABLE_JIT:
        compiled._cache.__class__ = _LightCache  # numba has no setting for either
        compiled._cache._cache_file.__class__ = _CheckedFiles
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """Compile a function that only other kernels call, into the body of each caller."""
    compile_inline = numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)
    return cast(Function, compile_inline(function))
