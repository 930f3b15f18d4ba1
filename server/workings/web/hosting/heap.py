"""Gives the system back the memory that is not in use. Most of this works only with glibc."""

import ctypes
import gc
import mmap
import platform
import threading
import time
from itertools import pairwise

import psutil

_M_ARENA_MAX = -8
_ARENAS = 2  # glibc's default is eight a core, and each stays at its peak size
_TRIM_SECONDS = 10

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def keep_heap_small() -> None:
    """Call it before there are other threads."""

    def keep_trimming(glibc: ctypes.CDLL) -> None:
        while True:
            time.sleep(_TRIM_SECONDS)
            glibc.malloc_trim(ctypes.c_size_t(0))

    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, _ARENAS)
        threading.Thread(target=keep_trimming, args=[_GLIBC], name="heap", daemon=True).start()


def settle() -> None:
    """Call it once something has been loaded for good."""
    gc.freeze()  # or each full collection stops every thread while it looks through numba
    if _GLIBC:
        _GLIBC.malloc_trim(ctypes.c_size_t(0))
        _unmap_read_pages(_GLIBC)


def _unmap_read_pages(glibc: ctypes.CDLL) -> None:
    """Let go of the libraries' code. Whatever is needed again comes back when it is next run.

    Loading runs 40 MB of LLVM, which is never needed again.
    """
    for part, following in pairwise(psutil.Process().memory_maps(grouped=False)):
        # The part before a writable one was written by the loader, and only then made read-only.
        is_changed = "w" in part.perms + following.perms or part.anonymous or part.swap
        if ".so" in part.path and not is_changed:
            start = ctypes.c_void_p(int(part.addr.partition("-")[0], 16))
            glibc.madvise(start, ctypes.c_size_t(part.size), mmap.MADV_DONTNEED)
