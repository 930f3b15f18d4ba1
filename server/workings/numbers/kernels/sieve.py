"""Passing quickly over light sums that can give no whole answer, when fractions are allowed.

Tens of millions of fractions may lie nearer to the target than any whole answer does. But with
every move chosen, the answer is (a × h + b) ÷ (c × h + d), where h is the deepest heavy sum. So one
division tests each h, however many frames there are.

A third form, the *doubt*, takes the same moves with every term added. It bounds the rounding
error of the other two, so the sieve may let a fraction through but never loses a whole answer.
"""

from typing import NamedTuple

import numpy as np

from workings.core.kernels import Record, inlined
from workings.numbers.kernels.exact import ADD, DIVIDE, MULTIPLY, SUBTRACT
from workings.numbers.kernels.joins import MOVE_COUNT, SUBTRACT_FROM
from workings.numbers.kernels.sorted_values import Values, first_from, list_values
from workings.numbers.kernels.windows import SLACK, before
from workings.numbers.kernels.workspace import Workspace

_DOUBT = 8 * SLACK  # a term has at most five sums in it
_WORK_A_CALL = 5_000  # so that a step of the search stays short
_BATCH = 16


class Form(NamedTuple):
    """times × h + plus."""

    times: float
    plus: float


class Ending(NamedTuple):
    """The answer that a sum h ends in, as top ÷ bottom."""

    top: Form
    bottom: Form
    doubt: Form


@inlined
def first_promising(space: Workspace, frame: Record, split: Record, start: int, moves: int) -> int:
    """The first light sum from `start` on that is not sure to fail, or else the end of its table.

    The frame is the deepest, and the split's heavy part is small enough for `list_values`.
    """
    state = space.state[0]
    ending = Ending(Form(1.0, 0.0), Form(0.0, 1.0), Form(_DOUBT, _DOUBT * state.high))
    for level in range(state.depth - 1):
        above = state.frames[level]
        ending = _ending_before(ending, above.move, space.sums[above.light].value)
    table, end = state.tables[split.heavy], np.int64(state.tables[split.light].end)
    if table.end_value == 0:
        list_values(space, split.heavy)
    heavies = space.values[table.first_value : table.end_value]
    stop = state.work + _WORK_A_CALL
    for at in range(start, end):
        light = space.sums[at]
        if state.work >= stop:
            return at
        for move in range(MOVE_COUNT):
            if (moves & light.moves) >> move & 1:
                low, high = before(frame.low, frame.high, move, light.value, True)
                first = first_from(heavies, low)
                state.work += 1
                if first < len(heavies) and heavies[first] <= high:
                    its_ending = _ending_before(ending, move, light.value)
                    if _may_end_whole(state, heavies[first:], high, its_ending):
                        return at
    return int(end)


@inlined
def _may_end_whole(state: Record, heavies: Values, high: float, ending: Ending) -> bool:
    """Whether any of these may, as far as `high`."""
    for first in range(0, len(heavies), _BATCH):
        state.work += 1
        batch = heavies[first : first + _BATCH]
        # If a batch's two ends lie between the same whole numbers, so does the rest.
        if batch[-1] <= high and _gap(ending, batch[0]) == _gap(ending, batch[-1]):
            continue
        for heavy in batch:
            if heavy > high:
                return False
            if np.isnan(_gap(ending, heavy)):
                return True
    return False


@inlined
def _gap(ending: Ending, heavy: float) -> float:
    """Which gap between whole numbers a sum's answer lies in, or NaN if it may be whole.

    The gaps on either side of a bottom of zero are told apart.
    """
    top, bottom = _at(ending.top, heavy), _at(ending.bottom, heavy)
    answer = top / bottom
    is_clear = abs(top - np.rint(answer) * bottom) > _at(ending.doubt, heavy)
    return float(2 * np.floor(answer) + (bottom > 0)) if is_clear else np.nan


@inlined
def _at(form: Form, heavy: float) -> float:
    return form.times * heavy + form.plus


@inlined
def _ending_before(ending: Ending, move: int, light: float) -> Ending:
    """The ending of the heavy sum of a move, given that of the move's outcome."""
    unsigned = ADD if move in (SUBTRACT, SUBTRACT_FROM) else move
    return Ending(
        _form_before(ending.top, move, light),
        _form_before(ending.bottom, move, light),
        _form_before(ending.doubt, unsigned, light),
    )


@inlined
def _form_before(form: Form, move: int, light: float) -> Form:
    """A division is cleared by multiplying through, which top and bottom share."""
    times, plus = form
    if move == ADD:
        return Form(times, plus + times * light)
    if move == SUBTRACT:
        return Form(times, plus - times * light)
    if move == MULTIPLY:
        return Form(times * light, plus)
    if move == DIVIDE:
        return Form(times, plus * light)
    if move == SUBTRACT_FROM:
        return Form(-times, plus + times * light)
    return Form(plus, times * light)
