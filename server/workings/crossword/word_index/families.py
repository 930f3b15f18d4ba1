"""A list's words, grouped by root. A word with several roots is in several *families*."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Records
from workings.words.for_crosswords import Entries

FAMILY = np.dtype([("start", "u4"), ("end", "u4")])  # of its part of `members`


class Families(NamedTuple):
    """Words are numbered through all the shelves."""

    members: NDArray[np.int32]  # each family's words in turn
    of_words: Records  # each word's families in turn
    at: NDArray[np.int64]  # [word]: where its part of `of_words` starts
    lengths: NDArray[np.uint8]  # [word]


NO_FAMILIES = Families(
    np.empty(0, np.int32), np.empty(0, FAMILY), np.empty(0, np.int64), np.empty(0, np.uint8)
)


def group_by_root(entries: Entries) -> Families:
    """A family of one is left out, as it bars nothing."""
    starts = np.flatnonzero(np.diff(entries.roots, prepend=-1))
    sizes = np.diff(starts, append=len(entries.roots))
    families = np.empty(len(starts), FAMILY)
    families["start"], families["end"] = starts, starts + sizes
    words = entries.members[np.repeat(sizes > 1, sizes)]
    of_words = np.repeat(families, np.where(sizes > 1, sizes, 0))[np.argsort(words, kind="stable")]
    at = np.bincount(words + 1, minlength=len(entries.scores) + 1).cumsum()
    lengths = np.repeat(np.arange(len(entries.counts), dtype=np.uint8), entries.counts)
    return Families(entries.members, of_words, at, lengths)
