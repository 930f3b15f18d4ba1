"""The levels of the kernel's walk: choosing their moves, and carrying windows through them."""

import numpy as np

from workings.core.kernels import Record, inlined
from workings.numbers.kernels.joins import EVERY_MOVE, MOVES_BEFORE, moves_in_split
from workings.numbers.kernels.sieve import first_promising
from workings.numbers.kernels.windows import Window, after, around, before, moves_into
from workings.numbers.kernels.workspace import Workspace

_LOWEST_MOVE = np.array([(moves & -moves).bit_length() - 1 for moves in range(EVERY_MOVE + 1)])


@inlined
def push_frame(space: Workspace, group: int, low: float, high: float) -> None:
    """Ask a group to make something in a window."""
    state = space.state[0]
    frame = state.frames[state.depth]
    state.depth += 1
    frame.group, frame.split, frame.move = group, space.groups[group].first_split, -1
    frame.low, frame.high, frame.untried = low, high, 0


@inlined
def next_move(space: Workspace, frame: Record) -> bool:
    """Turn a frame to its next move that is worth trying. False when it has tried them all."""
    if not frame.untried and not _next_light(space, frame):
        return False
    frame.move = _LOWEST_MOVE[frame.untried]
    frame.untried &= frame.untried - 1
    return True


@inlined
def undo(space: Workspace, frame: Record, low: float, high: float) -> Window:
    """The window that the heavy part must make, for the frame's move to land in this one."""
    if low > high:
        return low, high
    light = space.sums[frame.light].value
    return before(low, high, frame.move, light, space.state[0].fractions != 0)


@inlined
def undo_all(space: Workspace, answer: float) -> Window:
    """The window that the deepest heavy part must make, to end on this one answer."""
    state = space.state[0]
    low = high = answer
    for level in range(state.depth):
        low, high = undo(space, state.frames[level], low, high)
    return low, high


@inlined
def may_end_whole(space: Workspace, heavy: float) -> bool:
    """False if the deepest heavy part making this value is sure to give no whole answer."""
    state = space.state[0]
    low, high = around(heavy)
    for level in range(state.depth - 1, -1, -1):
        frame = state.frames[level]
        light = space.sums[frame.light].value
        low, high = after(low, high, frame.move, light, state.fractions != 0)
        if low > high:
            return False
    return bool(np.ceil(low) <= high)


@inlined
def _next_light(space: Workspace, frame: Record) -> bool:
    """Turn a frame to the next light sum that has any moves worth trying."""
    state = space.state[0]
    fractions = state.fractions != 0
    sieves = fractions and not state.forwards and state.work >= state.sieve_from
    # To keep the order of a run, only some moves may come before the one above this frame. That
    # same move may, but not with a light sum that comes earlier in `sums`.
    allowed, repeat, earliest = EVERY_MOVE, 0, 0
    if state.depth > 1:
        above = state.frames[state.depth - 2]
        allowed, repeat, earliest = MOVES_BEFORE[above.move], 1 << above.move, above.light
    first = frame.light + 1 if frame.move >= 0 else -1
    for place in range(frame.split, space.groups[frame.group].end_split):
        split = space.splits[place]
        lights, most = state.tables[split.light], state.tables[split.heavy].most
        in_split, start = allowed & moves_in_split(space, split), max(first, lights.first)
        if sieves and space.groups[split.heavy].size <= state.tabled_size + 1:
            start = first_promising(space, frame, split, start, in_split)
        for at in range(start, lights.end):
            light = space.sums[at]
            moves = in_split & light.moves & ~(repeat if at < earliest else 0)
            if not state.forwards:
                moves &= moves_into(frame.low, frame.high, most, light.value, fractions)
            if moves:
                frame.split, frame.light, frame.untried = place, at, moves
                return True
        first = -1
    return False
