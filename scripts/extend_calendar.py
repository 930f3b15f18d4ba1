"""Adds days to the calendar of Countdown's daily puzzles. It never changes one that is there.

python -m scripts.extend_calendar 2031-12-31
"""

from datetime import date, datetime, timedelta
from random import Random

import click

from workings.core.days import seed_of
from workings.countdown import drawing
from workings.countdown.daily import CALENDAR, FIRST_DAY, calendar
from workings.countdown.marking import find_best
from workings.countdown.match import Kind, Selection

_LONG_WORD = 8
_FEWEST_STEPS = 3


def draw_daily(day: date, kind: Kind) -> Selection:
    """The first of a day's draws that is worth setting."""
    random = Random(seed_of(day, kind))
    while not is_worth_setting(selection := _draw(kind, random)):
        pass
    return selection


def is_worth_setting(selection: Selection) -> bool:
    """Full marks must be there to be had, and not too easily."""
    best = find_best(selection)
    if selection.kind == "numbers":
        return best.number == selection.target and len(best.steps) >= _FEWEST_STEPS
    return any(safe and len(word) >= _LONG_WORD for word, safe in best.words[:1])


def _draw(kind: Kind, random: Random) -> Selection:
    if kind == "letters":
        return drawing.draw_letters("", "", random)
    if kind == "numbers":
        return drawing.draw_numbers(None, random)
    return drawing.draw_conundrum(random)


@click.command(help="Draw the daily puzzles up to a day.")
@click.argument("last", type=click.DateTime(["%Y-%m-%d"]))
def main(last: datetime) -> None:
    with CALENDAR.open("a", encoding="ascii", newline="\n") as file:
        for number in range(len(calendar()), (last.date() - FIRST_DAY).days + 1):
            day = FIRST_DAY + timedelta(number)
            letters, scramble = draw_daily(day, "letters"), draw_daily(day, "conundrum")
            numbers = draw_daily(day, "numbers")
            print(day, letters.letters, scramble.letters, numbers.target, *numbers.tiles, file=file)


if __name__ == "__main__":
    main()
