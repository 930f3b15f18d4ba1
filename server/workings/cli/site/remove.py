"""`workings remove`: take something off the site. It is safe while the site is running."""

import time
from typing import TYPE_CHECKING

import click

from workings.cli.site.database import site_database
from workings.core.errors import InputError, counted, quote
from workings.core.names import name_key, read_name

if TYPE_CHECKING:
    from workings.store.database import Database


@click.command("remove")
@click.argument("kind", type=click.Choice(["puzzle", "name", "time", "room", "copy"]))
@click.argument("which", nargs=-1, required=True)
def command(kind: str, which: tuple[str, ...]) -> None:
    """Remove a published crossword, a name, a Mines time, a room or a browser’s copy.

    WHICH is the name, or links, or the ids that `list` shows.
    """
    with site_database() as database:
        if kind == "name":
            _remove_name(database, read_name(" ".join(which)))
        else:
            for given in which:
                _remove(database, kind, given.strip())


def _remove(database: "Database", kind: str, given: str) -> None:
    from workings.rooms.codes import read_code
    from workings.store.copies.devices import remove_copy
    from workings.store.mines_times import remove_time
    from workings.store.puzzles import remove_puzzle
    from workings.store.rooms import remove_room

    which = given.partition(f"{kind}=")[2].split("&")[0].split("#")[0] or given
    if kind == "puzzle":
        was_there = remove_puzzle(database, which.lower())
    elif kind == "copy":
        was_there = remove_copy(database, which.lower())
    elif kind == "room":
        was_there = remove_room(database, read_code(which))
    else:
        was_there = which.isdecimal() and len(which) < 20 and remove_time(database, int(which))
    if not was_there:
        kinds = "copies" if kind == "copy" else f"{kind}s"
        raise InputError(f"There is no {kind} {quote(which)}. See workings list {kinds}.")
    print(f"Removed {kind} {which}.")


def _remove_name(database: "Database", name: str) -> None:
    from workings.rooms.storage import RoomStore
    from workings.store.mines_times import remove_times_of
    from workings.store.puzzles import list_puzzles
    from workings.web.api import ROOM_GAMES

    times = remove_times_of(database, name)
    rooms = RoomStore(database, ROOM_GAMES).remove_name(name, time.time())
    signed = [each.id for each in list_puzzles(database) if name_key(name) in name_key(each.author)]
    if not (times or rooms or signed):
        raise InputError(f"Nobody on the site is called {quote(name)}.")
    print(f"Removed {counted(times, 'time')}, and the name from {counted(rooms, 'room')}.")
    if signed:
        print(
            f"It is also in the author of these puzzles, which are still there: {' '.join(signed)}"
        )
