"""The values of a group's sums in rising order, which are listed when the sieve first wants them.

A value takes far less room than a sum, so these groups may have one tile more than a tabled one.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import inlined
from workings.numbers.kernels.joins import MOVE_COUNT, join, moves_in_split
from workings.numbers.kernels.workspace import Workspace

Values: TypeAlias = NDArray[np.float64]


@inlined
def list_values(space: Workspace, group: int) -> None:
    """Fill a group's stretch of `values`. Every part of the group must be tabled."""
    state = space.state[0]
    table = state.tables[group]
    table.first_value = state.value_count
    _add_values(space, group)
    table.end_value = state.value_count
    values = space.values[table.first_value : table.end_value]
    _sort(values, space.values[table.end_value :], state.digit_counts)
    state.work += len(values)


@inlined
def first_from(values: Values, low: float) -> int:
    """The place of the first value that is at least `low`, or else the end.

    Searching by thirds, unlike halves, compiles with no branch to mispredict.
    """
    first, count = 0, len(values) - 1
    while count > 0:
        third = max((count + 1) // 3, 1)
        is_past_one = values[np.uint64(first + third - 1)] < low
        is_past_two = values[np.uint64(first + 2 * third - 1)] < low
        first += third * (is_past_one + is_past_two)
        count -= 2 * third
    return int(first + 1 if first < len(values) and values[np.uint64(first)] < low else first)


@inlined
def _add_values(space: Workspace, group: int) -> None:
    state, scratch = space.state[0], len(space.sums) - 1
    for split in space.splits[space.groups[group].first_split : space.groups[group].end_split]:
        heavies, lights = state.tables[split.heavy], state.tables[split.light]
        for place in range(lights.first, lights.end):
            light = int(np.uint32(place))  # a frame's type, so that `join` is compiled only once
            for move in range(MOVE_COUNT):
                if (moves_in_split(space, split) & space.sums[light].moves) >> move & 1:
                    for heavy in range(heavies.first, heavies.end):
                        if join(space, int(heavy), move, light, scratch):
                            space.values[state.value_count] = space.sums[scratch].value
                            state.value_count += 1


@inlined
def _sort(values: Values, spare: Values, counts: NDArray[np.int64]) -> None:
    """A radix sort, a byte at a time. Floats above zero are in the same order as their bits."""
    source, target = values.view(np.int64), spare[: len(values)].view(np.int64)
    for shift in range(0, 64, 8):
        for digit in range(len(counts)):
            counts[digit] = 0
        for bits in source:
            counts[bits >> shift & 255] += 1
        start = 0
        for digit in range(len(counts)):
            counts[digit], start = start, start + counts[digit]
        for bits in source:
            target[np.uint64(counts[bits >> shift & 255])] = bits
            counts[bits >> shift & 255] += 1
        source, target = target, source
