"""The arrays that hold the whole state of a search for sums. sums.py explains the method."""

from functools import cache
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Records

# A sum's `program` lists its tiles and steps in reverse Polish, four bits each, last step lowest:
# kind + FIRST_TILE_CODE for a tile, operation + FIRST_OPERATION_CODE for a step.
FIRST_TILE_CODE = 1
FIRST_OPERATION_CODE = 9
_MOST_TILES = 8  # which take 60 bits

SUM = np.dtype(
    [
        ("top", "u8"),  # these four are an exact.Number
        ("bottom", "u8"),
        ("rough_top", "f8"),
        ("rough_bottom", "f8"),
        ("value", "f8"),
        ("program", "i8"),
        ("last_term", "u4"),  # the sum on the right of its last step
        ("operation", "i2"),  # that of its last step
        ("size", "i2"),  # how many tiles it uses
        ("is_idle_one", "?"),  # it is 1, and × 1 is not allowed
        ("moves", "i2"),  # a bit for each move in which it may be the light sum
    ],
    align=True,
)

# A tabled group's sums are sums[first:end]. Nothing that any group makes is above its ceiling,
# which is the product of each of its tiles plus one.
TABLE = np.dtype(
    [
        ("first", "u4"),
        ("end", "u4"),
        ("ceiling", "f8"),
        ("least", "f8"),  # its smallest sum above zero, where its shelves begin
        ("most", "f8"),  # its largest, where they end; if it is not tabled, a limit
        ("shift", "i8"),  # each shelf is 2^this wide
        ("first_value", "u4"),  # its stretch of `values`, which ends at 0 until it is listed
        ("end_value", "u4"),
    ],
    align=True,
)

SHELVED = np.dtype([("value", "f8"), ("sum", "i8")], align=True)
SHELVES_A_SUM = 2

# One level of the walk: `group` must make something from `low` to `high`, and is trying to do it
# with `move` on the sum `light` from the light part of `split`.
FRAME = np.dtype(
    [
        ("group", "u4"),
        ("split", "u4"),
        ("light", "u4"),
        ("untried", "u4"),  # a bit for each move that is left to try on that sum
        ("move", "i8"),  # -1 before the first
        ("low", "f8"),
        ("high", "f8"),
    ],
    align=True,
)

# How many sums one to five tiles can be written as, before any rule of arithmetic applies.
_MOST_SUMS = (0, 1, 6, 68, 1260, 32_632)
_MOST_TABLED = 4

EXACT_BATCH = 32  # the kernel hands over its exact answers once it has this many
SIEVE_FROM = 200_000  # a shorter search would not repay the listing, and may be watched
NO_TARGET = 0  # map every three-figure target instead
NO_DISTANCE = 1_000_000  # any one tile, and the total of them all, is nearer than this

# All that is the same size in every search. `new_memory` sets it as far as `kinds`.
STATE = np.dtype(
    [
        ("target", "i8"),
        ("use_all", "i8"),
        ("fractions", "i8"),
        ("tabled_size", "i8"),  # groups of up to this many tiles are tabled
        ("sum_room", "i8"),
        ("sieve_from", "i8"),  # the work after which fractions are sieved
        ("work", "i8"),  # combinations tried; while it is 0, the fields after `kinds` may be unset
        ("kinds", "u8", (_MOST_TILES,)),
        ("fewest_tiles", "i8"),  # an answer must use at least this many
        ("halted", "i8"),  # the kernel should return once this step is over
        ("finished", "i8"),
        ("group", "i8"),  # the group in hand
        ("forwards", "i8"),  # it is being tabled
        ("depth", "u4"),  # how many frames are in use
        ("sum_count", "i8"),
        ("value_count", "i8"),
        ("newest_sum", "i8"),  # the first sum that the latest step tabled
        ("distance", "i8"),  # from the target to the nearest sum
        ("nearest", "i8"),  # that sum's program, or 0
        ("low", "f8"),  # the window of answers that are worth reporting
        ("high", "f8"),
        ("exact_count", "i8"),  # how much of `exact` is filled
        ("mapped_count", "i8"),
        ("frames", FRAME, (_MOST_TILES,)),
        ("tables", TABLE, (2**_MOST_TILES - 1,)),  # [group]
        ("digit_counts", "i8", (256,)),  # for sorting values
        ("tiles_needed", "u1", (1000,)),  # [target]: the fewest tiles that make it, or 0
        ("exact", "i8", (EXACT_BATCH + _MOST_SUMS[_MOST_TABLED],)),  # programs that hit the target
    ],
    align=True,
)

# Most searches are so short that making each array, and passing it to the kernel, would show in
# their time. So a search owns one block of words, and the arrays are views of it.
Memory: TypeAlias = NDArray[np.int64]

_WORD = 8
_STATE_WORDS = STATE.itemsize // _WORD
_SUM_WORDS = SUM.itemsize // _WORD
_SHELVED_WORDS = SHELVED.itemsize // _WORD
_WORDS_A_SUM = _SUM_WORDS + _SHELVED_WORDS + SHELVES_A_SUM
_FIRST_EXACT = _STATE_WORDS - STATE["exact"].itemsize // _WORD


class Workspace(NamedTuple):
    """Everything that the kernel reads or writes."""

    groups: Records
    splits: Records
    state: Records  # one STATE
    sums: Records  # the tabled sums, then a scratch SUM for each frame
    shelved: Records  # a SHELVED for each tabled sum
    shelves: NDArray[np.int64]  # where in `shelved` each shelf starts
    values: NDArray[np.float64]  # each group's in order, for the sieve


def new_memory(
    kinds: list[int], tile_count: int, target: int, use_all: bool, fractions: bool
) -> Memory:
    """The memory of a search that has not started."""
    tabled_size, sum_room, words = _sizes(tile_count, fractions)
    memory = np.empty(words, np.int64)
    given = (target, use_all, fractions, tabled_size, sum_room, SIEVE_FROM, 0, *kinds)
    memory[: len(given)] = given
    if target == NO_TARGET:
        memory[len(given) : _STATE_WORDS] = 0
    return memory


def workspace(memory: Memory, groups: Records, splits: Records) -> Workspace:
    """Lay the arrays over a search's memory. The kernel compiles this too."""
    state = memory[:_STATE_WORDS].view(STATE)
    room = state[0]["sum_room"]
    sums_end = _STATE_WORDS + room * _SUM_WORDS
    shelved_end = sums_end + room * _SHELVED_WORDS
    shelves_end = shelved_end + room * SHELVES_A_SUM
    return Workspace(
        groups,
        splits,
        state,
        memory[_STATE_WORDS:sums_end].view(SUM),
        memory[sums_end:shelved_end].view(SHELVED),
        memory[shelved_end:shelves_end],
        memory[shelves_end:].view(np.float64),
    )


def exact_programs(memory: Memory, count: int) -> list[int]:
    """The first few of the state's `exact`."""
    programs: list[int] = memory[_FIRST_EXACT : _FIRST_EXACT + count].tolist()
    return programs


@cache
def _sizes(tile_count: int, fractions: bool) -> tuple[int, int, int]:
    """How many tiles a tabled group may have, the room for sums, and the words of memory."""
    tabled_size = 3 if tile_count <= 6 else _MOST_TABLED  # at least half, for every light part
    most_sums = [comb(tile_count, size) * _MOST_SUMS[size] for size in range(tabled_size + 2)]
    sum_room = sum(most_sums[:-1]) + tile_count
    value_room = sum(most_sums) + _MOST_SUMS[tabled_size + 1] if fractions else 0  # and to sort
    return tabled_size, sum_room, _STATE_WORDS + sum_room * _WORDS_A_SUM + value_room
