"""The days of the daily puzzles."""

from datetime import UTC, date, datetime, timedelta
from hashlib import sha256

from workings.core.errors import InputError, quote

_EARLIEST_ZONE = timedelta(hours=14)  # a day begins first in Kiribati
_CLOCK_ERROR = timedelta(hours=1)


def read_day(text: str, now: float) -> date:
    """A day such as 2026-12-25, if it has begun anywhere."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise InputError(f"A day is written like 2026-12-25, not {quote(text)}.") from None
    if day > latest_day(now):
        raise InputError("That day hasn’t begun yet. Is your device’s date right?")
    return day


def latest_day(now: float) -> date:
    """The last day that may have begun somewhere."""
    return (datetime.fromtimestamp(now, UTC) + _EARLIEST_ZONE + _CLOCK_ERROR).date()


def seed_of(day: date, puzzle: str) -> int:
    """A day's seed: the same in every process, and small enough for a JavaScript number."""
    return int.from_bytes(sha256(f"{puzzle} {day}".encode()).digest()[:6])
