"""Runs the benchmarks, and exits 1 if any target is missed."""

import sys
from collections.abc import Callable
from pathlib import Path

import click

from benchmarks import fuzz
from benchmarks.site import start_up
from benchmarks.site.pages import first_visit, long_record, syncing, whole_site
from benchmarks.site.strain import (
    busy_rooms,
    faults,
    load,
    neighbours,
    quick_moves,
    small_host,
    soak,
)
from benchmarks.solvers import lessons, letters_list, letters_solver, opponent, threads
from benchmarks.solvers.crossword import daily, designing, fill, hard_grids, variety, wordplay
from benchmarks.solvers.mines import dealing as mines_dealing
from benchmarks.solvers.mines import odds as mines_odds
from benchmarks.solvers.mines import tutor as mines_tutor
from benchmarks.solvers.mines import wins as mines_wins
from benchmarks.solvers.numbers import solver as numbers_solver


@click.command(help=__doc__)
@click.argument("names", nargs=-1, metavar="[PART]...")
@click.option("--hknrx", type=Path, help="The NumbersBenchmark program of hknrx/Numbers.")
@click.option("--panzi", type=Path, help="The numbers program of panzi/numbers.")
@click.option("--games", default=200_000, help="How many games of Expert to play.")
@click.option("--minutes", default=10.0, help="How long the soak lasts.")
def main(
    names: tuple[str, ...], hknrx: Path | None, panzi: Path | None, games: int, minutes: float
) -> None:
    parts: dict[str, Callable[[], bool]] = {
        "numbers": lambda: numbers_solver.run(hknrx, panzi),
        "letters": letters_solver.run,
        "letters-list": letters_list.run,
        "lessons": lessons.run,
        "mines": lambda: mines_wins.run(games),
        "mines-boards": mines_dealing.run,
        "mines-odds": mines_odds.run,
        "mines-tutor": mines_tutor.run,
        "crossword": fill.run,
        "hard-fill": hard_grids.run,
        "design": designing.run,
        "daily": daily.run,
        "variety": variety.run,
        "wordplay": wordplay.run,
        "threads": threads.run,
        "start": start_up.run,
        "rooms": busy_rooms.run,
        "moves": quick_moves.run,
        "opponent": opponent.run,
        "site": whole_site.run,
        "first-visit": first_visit.run,
        "record": long_record.run,
        "sync": syncing.run,
        "fuzz": fuzz.run,
        "load": load.run,
        "neighbours": neighbours.run,
        "small-host": small_host.run,
        "soak": lambda: soak.run(minutes),
        "faults": faults.run,
    }
    if unknown := set(names) - set(parts):
        raise click.UsageError(f"There is no part called {min(unknown)}. Try {', '.join(parts)}.")
    results = [parts[name]() for name in names or parts]
    sys.exit(0 if all(results) else 1)


main()
