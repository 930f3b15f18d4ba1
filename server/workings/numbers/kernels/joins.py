"""Joining two sums by one step, so that each distinct sum is made just once.

Two sums are the same if they differ only in the order or grouping of a run of + and −, or of ×
and ÷. So the kernel writes every run in one way: from left to right with no brackets, first
what is added (or multiplied) and then what is taken away (or divided), each lot in falling
order of its place in `sums`. If any order keeps to positive whole numbers, this one does.
"""

import numpy as np

from workings.core.kernels import Record, inlined
from workings.numbers.kernels.exact import ADD, DIVIDE, MULTIPLY, SUBTRACT, Number, combine, equals
from workings.numbers.kernels.workspace import FIRST_OPERATION_CODE, Workspace

NO_OPERATION = 4  # the last step of a lone tile

# A move joins a heavy sum and a light one. The first four put the heavy one on the left.
SUBTRACT_FROM, DIVIDE_INTO = 4, 5
MOVE_COUNT = 6

# Sets of moves, a bit each.
_ADDING = 1 << ADD | 1 << SUBTRACT | 1 << SUBTRACT_FROM
_MULTIPLYING = 1 << MULTIPLY | 1 << DIVIDE | 1 << DIVIDE_INTO
EVERY_MOVE = _ADDING | _MULTIPLYING
_HEAVY_ON_THE_LEFT = (1 << SUBTRACT_FROM) - 1

# [move]: the moves that may have made its heavy sum.
MOVES_BEFORE = np.array(
    [
        _MULTIPLYING | 1 << ADD,
        EVERY_MOVE,
        _ADDING | 1 << MULTIPLY,
        EVERY_MOVE,
        _MULTIPLYING,
        _ADDING,
    ]
)


@inlined
def operation_of(move: int) -> int:
    """The operation that a move uses."""
    if move < SUBTRACT_FROM:
        return move
    return SUBTRACT if move == SUBTRACT_FROM else DIVIDE


@inlined
def _same_run(first: int, second: int) -> bool:
    """Whether two operations are both + or −, or both × or ÷."""
    return first >> 1 == second >> 1


@inlined
def _keeps_order(left: Record, left_place: int, operation: int, right_place: int) -> bool:
    """Whether a sum may come next in the run that the sum `left` starts or extends."""
    takes = (operation == SUBTRACT) | (operation == DIVIDE)
    starts = (right_place <= left_place) & (not _same_run(left.operation, operation))
    extends = right_place <= left.last_term
    return bool(extends if left.operation == operation else takes | starts)


@inlined
def _may_follow(operation: int, right: Record) -> bool:
    """Whether a sum may stand on the right of an operation, whatever is on the left."""
    is_idle = (operation >= MULTIPLY) & right.is_idle_one
    is_needless_zero = (operation != ADD) & (right.rough_top == 0)
    return not (_same_run(operation, right.operation) | is_idle | is_needless_zero)


@inlined
def moves_as_light(light: Record) -> int:
    """The moves in which a sum may be the light one, whatever the heavy one is."""
    moves = 0
    for move in range(MOVE_COUNT):
        if move < SUBTRACT_FROM:
            moves |= _may_follow(move, light) << move
        else:
            moves |= ((light.operation != operation_of(move)) & (light.rough_top != 0)) << move
    return moves


@inlined
def moves_in_split(space: Workspace, split: Record) -> int:
    """An even split is also listed the other way round, which covers the last two moves."""
    is_even = space.groups[split.heavy].size == space.groups[split.light].size
    return _HEAVY_ON_THE_LEFT if is_even else EVERY_MOVE


@inlined
def join(space: Workspace, heavy: int, move: int, light: int, result: int) -> bool:
    """Write a move's outcome to sums[result], unless it is forbidden or made another way."""
    state, operation = space.state[0], operation_of(move)
    left_place, right_place = (heavy, light) if move < SUBTRACT_FROM else (light, heavy)
    left, right = space.sums[left_place], space.sums[right_place]
    if not (
        _keeps_order(left, left_place, operation, right_place)
        & _may_follow(operation, right)
        & _may_lead(left, operation, right)
    ):
        return False
    number = combine(_number(left), operation, _number(right), state.fractions != 0)
    # Zero can only help by using tiles up, and the show forbids it.
    if number.rough_top < 0 or (number.rough_top == 0 and not (state.use_all and state.fractions)):
        return False
    made = space.sums[result]
    store_number(state, made, number)
    operands = left.program << (4 * (2 * right.size - 1)) | right.program
    made.program = operands << 4 | (FIRST_OPERATION_CODE + operation)
    made.operation, made.last_term, made.size = operation, right_place, left.size + right.size
    return True


@inlined
def store_number(state: Record, made: Record, number: Number) -> None:
    """Set the value of a sum."""
    made.top, made.bottom, made.rough_top, made.rough_bottom = number
    made.value = number.rough_top / number.rough_bottom
    made.is_idle_one = equals(number, 1) & (state.use_all == 0)


@inlined
def is_exactly(made: Record, whole: int) -> bool:
    """Whether a sum comes to this whole number."""
    return equals(_number(made), whole)


@inlined
def _may_lead(left: Record, operation: int, right: Record) -> bool:
    if left.rough_top == 0 and operation >= MULTIPLY:
        # Zero swallows tiles however they are joined, so take them singly.
        return bool(operation == MULTIPLY and right.size == 1)
    # The 1 of 1 ÷ x does something; that of 1 × x does not.
    return not ((operation == MULTIPLY) & left.is_idle_one)


@inlined
def _number(made: Record) -> Number:
    return Number(made.top, made.bottom, made.rough_top, made.rough_bottom)
