"""Carrying a window of values through one move, in either direction.

A window is the floats from `low` to `high`, and is empty if `low` is the greater. It is rounded
outwards, so it may hold a value that exact arithmetic would refuse, but it never loses one.
"""

from typing import TypeAlias

import numpy as np

from workings.core.kernels import inlined
from workings.numbers.kernels.exact import ADD, DIVIDE, MULTIPLY, SUBTRACT
from workings.numbers.kernels.joins import DIVIDE_INTO, SUBTRACT_FROM

Window: TypeAlias = tuple[float, float]

SLACK = 2.0**-48  # well above the rounding error of one step
_BOUNDLESS = 1e40


@inlined
def around(value: float) -> Window:
    """A window that holds whatever a sum's float stands for."""
    return value * (1 - SLACK), value * (1 + SLACK)


@inlined
def after(low: float, high: float, move: int, light: float, fractions: bool) -> Window:
    """Where a move can land, if the heavy sum is in this window."""
    if move == ADD:
        low, high = low + light, high + light
    elif move == SUBTRACT:
        low, high = low - light * (1 + SLACK), high - light * (1 - SLACK)
    elif move == MULTIPLY:
        low, high = low * light, high * light
    elif move == DIVIDE:
        low, high = low / light, high / light
    elif move == SUBTRACT_FROM:
        low, high = light * (1 - SLACK) - high, light * (1 + SLACK) - low
    else:
        low, high = light / high, light / low
    low, high = low * (1 - SLACK), high * (1 + SLACK)
    high = high if high < _BOUNDLESS else _BOUNDLESS
    if fractions:
        return low if low > 0 else 0.0, high
    return np.ceil(low if low > 1 else 1.0), np.floor(high)


@inlined
def before(low: float, high: float, move: int, light: float, fractions: bool) -> Window:
    """What the heavy sum must be, for a move to land in this window."""
    # + and − undo each other, as do × and ÷. The other two moves undo themselves.
    return after(low, high, move ^ 1 if move < SUBTRACT_FROM else move, light, fractions)


@inlined
def moves_into(low: float, high: float, most: float, light: float, fractions: bool) -> int:
    """The moves that might land in a window, if the heavy sum is no more than `most`.

    Few do, and unpredictably, so all six are tested at once without a branch.
    """
    low, high, most = low * (1 - SLACK), high * (1 + SLACK), most * (1 + SLACK)
    has_multiple = fractions | (np.floor(high / light) * light >= low)
    has_factor = fractions | (np.floor(light / low) * high >= light)
    return int(
        ((light <= high) & (low <= most + light)) << ADD
        | (low + light <= most) << SUBTRACT
        | (has_multiple & (low <= most * light)) << MULTIPLY
        | (low * light <= most) << DIVIDE
        | ((low <= light) & (light <= high + most)) << SUBTRACT_FROM
        | (has_factor & (light <= high * most)) << DIVIDE_INTO
    )
