"""Adds days to the calendar of daily letters and conundrums. It never changes one that is there.

python -m scripts.extend_calendar 2031-12-31
"""

from datetime import datetime, timedelta

import click

from workings.core.paths import WORDLISTS
from workings.countdown.daily import FIRST_DAY, calendar, draw_daily


@click.command(help="Draw the daily letters and conundrums up to a day.")
@click.argument("last", type=click.DateTime(["%Y-%m-%d"]))
def main(last: datetime) -> None:
    with (WORDLISTS / "calendar.txt").open("a", encoding="ascii", newline="\n") as file:
        for number in range(len(calendar()), (last.date() - FIRST_DAY).days + 1):
            day = FIRST_DAY + timedelta(number)
            letters, conundrum = draw_daily(day, "letters"), draw_daily(day, "conundrum")
            print(day, letters.letters, conundrum.letters, file=file)


if __name__ == "__main__":
    main()
