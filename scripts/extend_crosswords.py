"""Adds days to the calendar of quick crosswords. It never changes one that may have been served.

python -m scripts.extend_crosswords 2030-12-31
"""

import re
import time
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import cache
from random import Random

import click

from workings import crossword
from workings.core.days import latest_day, seed_of
from workings.crossword import daily
from workings.crossword.daily import Quick
from workings.crossword.designing.answers import enumeration_of
from workings.crossword.grid.lights import find_lights
from workings.crossword.grid.rows import cells_of
from workings.words.roots import roots_of

BANK = daily.CALENDAR.with_name("bank.txt")
_SIZE = 13
_ANSWER_COUNTS = range(22, 27)
_REFILL_SECONDS = 0.2
_DAYS_APART = 28  # between two uses of an answer


@cache
def bank() -> dict[str, tuple[str, str]]:
    """Each answer's letters, with the answer as it is written and its clue."""
    lines = (line for line in BANK.read_text("utf-8").splitlines() if not line.startswith("#"))
    pairs = (line.split("\t") for line in lines)
    return {re.sub("[^A-Z]", "", answer): (answer, clue) for answer, clue in pairs}


def answers_in(rows: list[str]) -> list[str]:
    """In the order of their clues."""
    lights = find_lights(cells_of(rows))
    return ["".join(rows[row][column] for row, column in light.squares) for light in lights]


@cache
def _word_list() -> crossword.WordList:
    return crossword.WordList(answer for answer, _ in bank().values())


def build(day: date, nearby: list[Quick]) -> Quick:
    """A day's crossword, which shares no answer with `nearby`."""
    banned = [answer for quick in nearby for answer in answers_in(quick.rows)]
    random = Random(seed_of(day, "crossword"))
    while True:
        rows = crossword.design(
            [], seed=random.getrandbits(32), size=_SIZE, word_list=_word_list(), banned=banned
        ).rows
        if len(answers_in(rows)) in _ANSWER_COUNTS and (quick := _clue(rows, banned, random)):
            return quick


def _clue(rows: list[str], banned: list[str], random: Random) -> Quick | None:
    """Clue a grid, filling it again while a clue gives an answer away. None if that fails."""
    pattern = [re.sub("[A-Z]", ".", row) for row in rows]
    while True:
        entries = [bank()[answer] for answer in answers_in(rows)]
        if not (spoilt := _given_away(entries)):
            return Quick(rows, [(clue, enumeration_of(answer)) for answer, clue in entries])
        banned = banned + spoilt
        seed = random.getrandbits(32)
        fill = crossword.fill(pattern, _word_list(), _REFILL_SECONDS, seed, banned=banned)
        if fill.status != "filled":
            return None
        rows = fill.rows


def _given_away(entries: list[tuple[str, str]]) -> list[str]:
    """The answers that have a relative in some clue, or the same clue as another."""
    clues = [clue for _, clue in entries]
    in_clues = {root for clue in clues for root in roots_of(clue)}
    return [
        answer for answer, clue in entries if roots_of(answer) & in_clues or clues.count(clue) > 1
    ]


def later_days(served: list[Quick], last: date, today: date) -> Iterator[tuple[date, Quick]]:
    """The days after a calendar's end. Those that have begun keep the repeats that they had."""
    quicks = list(served)
    length = (last - daily.FIRST_DAY).days + 1
    for number in range(len(served), length):
        day = daily.FIRST_DAY + timedelta(number)
        if served and day <= today:
            quicks.append(served[number % len(served)])
        else:
            after_the_end = quicks[: max(number + _DAYS_APART - length, 0)]
            quicks.append(build(day, quicks[-_DAYS_APART:] + after_the_end))
        yield day, quicks[-1]


@click.command(help="Build the daily crosswords up to a day.")
@click.argument("last", type=click.DateTime(["%Y-%m-%d"]))
def main(last: datetime) -> None:
    served = [*map(Quick.read, daily.calendar())]
    with daily.CALENDAR.open("a", encoding="utf-8", newline="\n") as file:
        for day, quick in later_days(served, last.date(), latest_day(time.time())):
            print(quick.line(day), file=file)


if __name__ == "__main__":
    main()
