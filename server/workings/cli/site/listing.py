"""`workings list`: what people have stored on the site."""

import time
from datetime import date

import click

from workings.cli.site.database import site_database
from workings.core.errors import counted


@click.command("list")
@click.argument("kind", type=click.Choice(["puzzles", "times", "rooms", "copies"]))
def command(kind: str) -> None:
    """List the site’s published crosswords, Mines times, rooms or browsers’ copies."""
    from workings.rooms.storage import RoomStore
    from workings.store.copies.devices import list_copies
    from workings.store.mines_times import list_times
    from workings.store.puzzles import list_puzzles
    from workings.web.api import ROOM_GAMES

    with site_database() as database:
        if kind == "puzzles":
            for puzzle in list_puzzles(database):
                _print(
                    puzzle.id, date.fromtimestamp(puzzle.published_at), puzzle.title, puzzle.author
                )
        elif kind == "times":
            for row in list_times(database):
                _print(row.id, row.when.date(), row.table, f"{row.seconds:.3f}", row.name)
        elif kind == "copies":
            for copy in list_copies(database):
                used, size = date.fromtimestamp(copy.seen_at), f"{copy.size / 1024:,.0f} KB"
                _print(copy.id, used, counted(copy.devices, "device"), size)
        else:
            for code, room in RoomStore(database, ROOM_GAMES).all(time.time()):
                _print(code, *(seat.name for seat in room.seats))


def _print(*columns: object) -> None:
    """Print a row without control characters, since visitors wrote its text."""
    print(
        *("".join(c if c.isprintable() else " " for c in str(each)) for each in columns), sep="\t"
    )
