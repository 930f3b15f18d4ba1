"""Roughly how much memory a search holds, found by following its references."""

import gc
import sys
from collections import Counter
from enum import Enum
from types import CodeType, FunctionType, ModuleType
from typing import NamedTuple

import numpy as np

_LARGE_BYTES = 128 * 1024
_SAMPLE = 24  # of a long list's items, which stand for the rest
_LONG = 2 * _SAMPLE
_MOST_LOOKS = 5000
_PART_OF_THE_PROGRAM = (type, ModuleType, FunctionType, CodeType, Enum)


class Block(NamedTuple):
    """A large piece of memory. Searches may share it, as they do a word list."""

    identity: int
    size: int


class Weight(NamedTuple):
    """In bytes."""

    loose: int
    blocks: frozenset[Block] = frozenset()


def weigh(search: object) -> Weight:
    """Nothing may be running it meanwhile."""
    sizes: Counter[int] = Counter()  # by the array or long list that they are part of
    seen: set[int] = set()
    waiting: list[tuple[object, float, int]] = [(search, 1, 0)]
    while waiting and len(seen) < _MOST_LOOKS:
        thing, stands_for, part_of = waiting.pop()
        if id(thing) in seen or isinstance(thing, _PART_OF_THE_PROGRAM):
            continue
        seen.add(id(thing))
        is_array = isinstance(thing, np.ndarray)
        held = [thing.base] if isinstance(thing, np.ndarray) else gc.get_referents(thing)
        if is_array or len(held) > _LONG:
            part_of = part_of or id(thing)
        sizes[part_of] += int(sys.getsizeof(thing) * stands_for)
        if len(held) > _LONG:
            held, stands_for = held[-_SAMPLE:], stands_for * len(held) / _SAMPLE
        waiting += [(each, stands_for, part_of) for each in held]
    blocks = frozenset(Block(*each) for each in sizes.items() if each[0] and each[1] > _LARGE_BYTES)
    return Weight(sizes.total() - sum(block.size for block in blocks), blocks)
