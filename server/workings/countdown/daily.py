"""Each day's letters, numbers and conundrum.

The letters and the conundrum are read from a calendar, so that no change to the word list can
change a day's puzzle. scripts/extend_calendar.py writes it.
"""

from datetime import date
from functools import cache
from random import Random

from workings.core.days import seed_of
from workings.countdown import drawing
from workings.countdown.marking import find_best
from workings.countdown.match import Kind, Match, Player, Round, Selection, Setup
from workings.countdown.referee import Referee
from workings.words.shipped import read_shipped

FIRST_DAY = date(2026, 12, 25)

_LONG_WORD = 8
_FEWEST_STEPS = 3


def daily_match(day: date, kind: Kind, player: Player, now: float) -> Match:
    """A game of one round, with its clock started."""
    selection = draw_daily(day, kind) if kind == "numbers" else _from_calendar(day, kind)
    match = Match(Setup(kind), [player], [Round(selection)], daily=True)
    Referee(match, now, Random(seed_of(day, kind))).start_clock(selection)
    return match


def draw_daily(day: date, kind: Kind) -> Selection:
    """The first of a day's draws that is worth setting."""
    random = Random(seed_of(day, kind))
    while not _is_worth_setting(selection := _draw(kind, random)):
        pass
    return selection


@cache
def calendar() -> list[tuple[str, str]]:
    """Each day's letters and scramble, from the first day."""
    cells = read_shipped("calendar.txt")
    return list(zip(cells[1::3], cells[2::3], strict=True))


def _from_calendar(day: date, kind: Kind) -> Selection:
    letters, scramble = calendar()[(day - FIRST_DAY).days % len(calendar())]
    return Selection(kind, letters if kind == "letters" else scramble)


def _draw(kind: Kind, random: Random) -> Selection:
    if kind == "letters":
        return drawing.draw_letters("", "", random)
    return (
        drawing.draw_numbers(None, random) if kind == "numbers" else drawing.draw_conundrum(random)
    )


def _is_worth_setting(selection: Selection) -> bool:
    """Full marks must be there to be had, and not too easily."""
    best = find_best(selection)
    if selection.kind == "numbers":
        return best.number == selection.target and len(best.steps) >= _FEWEST_STEPS
    return any(safe and len(word) >= _LONG_WORD for word, safe in best.words[:1])
