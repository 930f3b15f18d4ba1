"""Each day's letters, numbers and conundrum.

They are read from a calendar, so that no change to a word list or a solver can change a day's
puzzle under its players. scripts/extend_calendar.py writes it.
"""

from datetime import date
from functools import cache
from random import Random

from workings.core.days import seed_of
from workings.core.paths import WORDLISTS
from workings.countdown.match import Kind, Match, Player, Round, Selection, Setup
from workings.countdown.referee import Referee

FIRST_DAY = date(2026, 12, 25)
CALENDAR = WORDLISTS / "calendar.txt"


def daily_match(day: date, kind: Kind, player: Player, now: float) -> Match:
    """A game of one round, with its clock started."""
    selection = selection_for(day, kind)
    match = Match(Setup(kind), [player], [Round(selection)], daily=True)
    Referee(match, now, Random(seed_of(day, kind))).start_clock(selection)
    return match


def selection_for(day: date, kind: Kind) -> Selection:
    """After its last day, the calendar starts again."""
    line = calendar()[(day - FIRST_DAY).days % len(calendar())]
    _, letters, scramble, target, *tiles = line.split()
    if kind == "numbers":
        return Selection(kind, tiles=tuple(map(int, tiles)), target=int(target))
    return Selection(kind, letters if kind == "letters" else scramble)


@cache
def calendar() -> list[str]:
    """A line for each day: its date, letters, scramble, target and tiles."""
    return CALENDAR.read_text("ascii").splitlines()
