"""Checking a number that a program has passed in."""

import operator
from numbers import Real
from typing import cast

from workings.core.errors import InputError, quote


def read_whole(given: object, name: str, least: int, most: int) -> int:
    """A whole number from `least` to `most`."""
    try:
        number = operator.index(given)  # type: ignore[arg-type]
        if least <= number <= most and not isinstance(given, bool):
            return number
    except TypeError:
        pass
    raise InputError(
        f"{name} must be a whole number from {least:,} to {most:,}, not {quote(given)}."
    )


def check_number(given: object, name: str, least: float, most: float) -> None:
    """The same, where a fraction will do."""
    is_number = isinstance(given, (float, int, Real))  # Real alone is slow
    if not is_number or isinstance(given, bool) or not least <= cast(float, given) <= most:
        raise InputError(f"{name} must be a number from {least:,} to {most:,}, not {quote(given)}.")
