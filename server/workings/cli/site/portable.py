"""Compiled kernels kept inside the installation, for hosts that build and run apart."""

import os
import platform
import shutil
from pathlib import Path

from workings.core.cache_files import read_cached, write_cached
from workings.core.errors import InputError
from workings.core.paths import PACKAGE

# numba otherwise compiles for the very processor that it is on. v2 has popcnt, which we need.
ANY_PROCESSOR = "x86-64-v2" if platform.machine() == "x86_64" else "generic"

_PACKED = PACKAGE / "compiled"


def compile_into_package() -> None:
    """Send whatever this process and its children compile into the installation."""
    try:
        if _PACKED.exists():
            shutil.rmtree(_PACKED)
        _PACKED.mkdir()
    except OSError as error:
        raise InputError(f"Can’t write to {_PACKED}: {error.strerror}.") from None
    os.environ["NUMBA_CACHE_DIR"] = str(_PACKED)
    _aim_at_any_processor()


def unpack_into(cache: Path) -> None:
    """Use the installation's kernels, if it has any. They are copied, as it may be read-only."""
    if not _PACKED.is_dir():
        return
    _aim_at_any_processor()
    for packed in _PACKED.rglob("*"):
        copy = cache / packed.relative_to(_PACKED)
        if not read_cached(copy) and (data := read_cached(packed)):
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_cached(copy, data)


def _aim_at_any_processor() -> None:
    os.environ.update(NUMBA_CPU_NAME=ANY_PROCESSOR, NUMBA_CPU_FEATURES="")
