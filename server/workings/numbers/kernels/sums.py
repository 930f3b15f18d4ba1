"""The complete search for sums: forwards from the tiles, then backwards from the target.

Groups of tiles are taken in order of size, so the first exact answer uses the fewest tiles.

A small group is *tabled*: all its sums are written down, each made from a sum of the heavy part
of a split and a sum of the light part. They are shelved by value, on a logarithmic scale.

A larger group is never written down. Its sum has a last step, and the light side of that step
is tabled. So the search tries each light sum with each move, undoes the move to learn what the
heavy part must make, and repeats until the heavy part is tabled too and can be looked up. The
levels of this walk are the `frames`. Memory is therefore fixed before the search starts.

What must be made is a *window* of values: everything nearer to the target than the best so far,
which shrinks to the target itself. Windows only choose candidates; each candidate is then worked
forwards in exact arithmetic. A long search among fractions goes through a `sieve` first.
"""

import numpy as np

from workings.core.kernels import Record, Records, inlined, kernel
from workings.numbers.kernels.exact import whole_number
from workings.numbers.kernels.frames import may_end_whole, next_move, push_frame, undo, undo_all
from workings.numbers.kernels.joins import (
    NO_OPERATION,
    is_exactly,
    join,
    moves_as_light,
    store_number,
)
from workings.numbers.kernels.shelves import make_room, shelve, shelved_near
from workings.numbers.kernels.workspace import (
    EXACT_BATCH,
    FIRST_TILE_CODE,
    NO_DISTANCE,
    NO_TARGET,
    Memory,
    Workspace,
    workspace,
)

_FIRST_MAPPED, _LAST_MAPPED = 100, 999
_CROWD = 2  # looking up one answer costs about as much as trying this many sums

_workspace = inlined(workspace)


@kernel
def advance(
    memory: Memory, groups: Records, splits: Records, budget: int
) -> tuple[int, int, int, bool]:
    """Search until the budget is spent, there is news for the caller, or nothing is left.

    Return the state's `work`, `nearest`, `exact_count` and `finished`.
    """
    space = _workspace(memory, groups, splits)
    state = space.state[0]
    stop = state.work + budget
    state.halted = state.exact_count = 0
    if state.work == 0:
        _start(space)
    while state.work < stop and not state.halted and not state.finished:
        if state.depth == 0:
            _open_next_group(space)
        elif not next_move(space, state.frames[state.depth - 1]):
            state.depth -= 1
        elif state.forwards:
            _work_forwards(space)
        else:
            _work_backwards(space)
    return state.work, state.nearest, state.exact_count, state.finished != 0


@inlined
def _start(space: Workspace) -> None:
    state = space.state[0]
    state.finished = state.forwards = state.depth = 0
    state.sum_count = state.value_count = state.nearest = state.mapped_count = 0
    state.fewest_tiles = space.groups[-1].size if state.use_all else 1
    state.group = -1
    if state.target == NO_TARGET:
        state.low, state.high = _FIRST_MAPPED, _LAST_MAPPED
    else:
        _set_distance(state, NO_DISTANCE)


@inlined
def _open_next_group(space: Workspace) -> None:
    state = space.state[0]
    if state.group + 1 == len(space.groups):
        state.finished = 1
        return
    if state.forwards:
        shelve(space, state.tables[state.group])
    state.group += 1
    group, table = space.groups[state.group], state.tables[state.group]
    state.forwards = _is_tabled(space, state.group)
    table.first = table.end = state.newest_sum = state.sum_count
    table.least, table.most, table.end_value = np.inf, 0.0, 0
    if group.size == 1:
        _table_tile(space)
        return
    split = space.splits[group.first_split]
    table.ceiling = state.tables[split.heavy].ceiling * state.tables[split.light].ceiling
    if not state.forwards:
        table.most = table.ceiling if state.fractions else _most_in_whole_numbers(space, group)
    if state.forwards or group.size >= state.fewest_tiles:
        push_frame(space, state.group, state.low, state.high)


@inlined
def _most_in_whole_numbers(space: Workspace, group: Record) -> float:
    """A limit on a group's sums. Without fractions, no division makes a number larger."""
    tables, most = space.state[0].tables, 0.0
    for place in range(group.first_split, group.end_split):
        split = space.splits[place]
        heavy, light = tables[split.heavy].most, tables[split.light].most
        most = max(most, heavy * light, heavy + light)
    return most


@inlined
def _is_tabled(space: Workspace, group: int) -> bool:
    return bool(space.groups[group].size <= space.state[0].tabled_size)


@inlined
def _table_tile(space: Workspace) -> None:
    state = space.state[0]
    tile = space.sums[state.sum_count]
    store_number(state, tile, whole_number(state.kinds[state.group]))
    tile.program, tile.size = FIRST_TILE_CODE + state.group, 1
    tile.operation, tile.last_term = NO_OPERATION, 0
    state.tables[state.group].ceiling = tile.value + 1
    _table_newest(space)


@inlined
def _work_forwards(space: Workspace) -> None:
    """Table what the frame's move makes of each sum of the heavy part."""
    state = space.state[0]
    frame = state.frames[0]
    heavy_table = state.tables[space.splits[frame.split].heavy]
    state.newest_sum = state.sum_count
    for heavy in range(heavy_table.first, heavy_table.end):
        if join(space, int(heavy), frame.move, frame.light, state.sum_count):
            _table_newest(space)


@inlined
def _table_newest(space: Workspace) -> None:
    state = space.state[0]
    made = space.sums[state.sum_count]
    made.moves = moves_as_light(made)
    state.sum_count += 1
    make_room(space, state.tables[state.group], made.value)
    state.work += 1
    _offer(space, made)


@inlined
def _work_backwards(space: Workspace) -> None:
    """Undo the deepest frame's move, and ask the heavy part for what is left."""
    state = space.state[0]
    frame = state.frames[state.depth - 1]
    heavy = space.splits[frame.split].heavy
    low, high = undo(space, frame, frame.low, frame.high)
    if low > high:
        return
    state.work += 1
    if _is_tabled(space, heavy):
        _look_up(space, state.tables[heavy], low, high)
    else:
        push_frame(space, heavy, low, high)


@inlined
def _look_up(space: Workspace, table: Record, low: float, high: float) -> None:
    """Try each of a table's sums that is in a window.

    Most sums in a wide window end between two whole answers. So if there are far more sums than
    wanted answers, the answers are taken one at a time, each with a narrow window of its own.
    """
    state = space.state[0]
    first, end = shelved_near(space, table, low, high)
    least, most = state.low, state.high  # the answers in hand
    is_crowded = end - first > _CROWD * (most - least + 1)
    while least <= state.high:
        if is_crowded:
            state.work += 1
            most = least
            low, high = undo_all(space, least)
            first, end = shelved_near(space, table, low, high)
        for place in range(first, end):
            candidate = space.shelved[np.uint64(place)]
            if (low <= candidate.value) & (candidate.value <= high):
                state.work += 1
                if may_end_whole(space, candidate.value):
                    _climb(space, candidate.sum, least, most)
        least = max(most + 1, state.low)


@inlined
def _climb(space: Workspace, heavy: int, least: float, most: float) -> None:
    """Work a candidate forwards through every frame's move, and offer it if it ends as asked."""
    state = space.state[0]
    for level in range(state.depth - 1, -1, -1):
        frame, scratch = state.frames[level], len(space.sums) - 1 - level
        if not join(space, heavy, frame.move, frame.light, scratch):
            return
        heavy = scratch
    # The windows of two answers can overlap, and a sum must not be offered twice.
    if least - 0.5 < space.sums[heavy].value < most + 0.5:
        _offer(space, space.sums[heavy])


@inlined
def _set_distance(state: Record, distance: int) -> None:
    """Want only what is nearer to the target than this, or else the target itself."""
    reach = max(distance - 1, 0)
    state.distance = distance
    state.low, state.high = max(state.target - reach, 1), state.target + reach


@inlined
def _offer(space: Workspace, made: Record) -> None:
    """Note a finished sum if it is a wanted whole number."""
    state = space.state[0]
    is_near = (state.low - 0.5 < made.value) & (made.value < state.high + 0.5)
    if not is_near or made.size < state.fewest_tiles:
        return
    value = int(made.value + 0.5)
    if not is_exactly(made, value):
        return
    if state.target == NO_TARGET:
        _note_mapped(state, value, made.size)
    else:
        _note_near(space, abs(value - state.target), made.program)


@inlined
def _note_mapped(state: Record, value: int, size: int) -> None:
    if state.tiles_needed[value] == 0:
        state.tiles_needed[value] = size
        state.mapped_count += 1
        state.finished = state.mapped_count > _LAST_MAPPED - _FIRST_MAPPED


@inlined
def _note_near(space: Workspace, distance: int, program: int) -> None:
    state = space.state[0]
    if distance == 0:
        state.exact[state.exact_count] = program
        state.exact_count += 1
        state.halted |= state.distance > 0 or state.exact_count >= EXACT_BATCH
    if distance < state.distance:
        state.nearest = program
        _set_distance(state, distance)
        low, high = state.low, state.high
        for level in range(state.depth):
            frame = state.frames[level]
            frame.low, frame.high = low, high
            low, high = undo(space, frame, low, high)
