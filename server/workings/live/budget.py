"""How much work to ask of a search, so that it hands control back in good time."""

from math import inf

CALL_SECONDS = 0.005

_FASTEST_GROWTH = 4
_MOST = 1 << 40


def next_budget(budget: int, work: int, seconds: float) -> int:
    """The budget for the next call, given what the last one did and how long it took."""
    affordable = work * CALL_SECONDS / seconds if seconds > 0 else inf
    return max(1, int(min(affordable, _FASTEST_GROWTH * budget, _MOST)))
