"""`workings mines`: the tutor's next hint for a position, and the odds."""

import json
import math
import textwrap
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from workings.mines import Hint


_MOST_NAMED = 12


@click.command("mines")
@click.argument("position_file")
@click.option("--mines", type=int, metavar="N", help="The count, for a file of bare rows.")
@click.option("--flagless", is_flag=True, help="Go straight to a safe square.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(position_file: str, mines: int | None, flagless: bool, as_json: bool) -> None:
    """Give the tutor’s next hint for a Mines position, and the odds.

    POSITION_FILE is a .mine or MBF file.
    """
    from workings.mines import hint
    from workings.mines.counting.odds import find_odds
    from workings.mines.rules.formats import BOARD_FILE, read_board
    from workings.mines.rules.generator_search import run_steps

    position = read_board(BOARD_FILE.read(position_file), position_file, mines).position
    rows, odds = position.rows(), run_steps(find_odds(position))
    advice, risks = hint(rows, position.total, flagless=flagless), odds.by_row()
    if as_json:
        known = [[None if math.isnan(risk) else risk for risk in row] for row in risks]
        whole = {"rows": rows, "mines": position.total, "hint": asdict(advice)}
        print(json.dumps(whole | {"probabilities": known, "exact": odds.exact}))
        return
    _print_hint(advice)
    print("\nThe risk of a mine" if odds.exact else "\nThe estimated risk of a mine")
    print("   " + "".join(f"{column:>5}" for column in range(1, position.grid.width + 1)))
    for number, (row, row_risks) in enumerate(zip(rows, risks, strict=True), 1):
        print(f"{number:>3}" + "".join(f"{text:>5}" for text in map(_square, row, row_risks)))


def _print_hint(hint: "Hint") -> None:
    print(f"{hint.title} (squares are row,column from 1)\n")
    for page, marks in zip(hint.pages, hint.marks, strict=True):
        print(textwrap.fill(page, 78))
        _print_squares({"    Numbers": marks.numbers, "    Proved flags": marks.flags})
        _print_squares({"    Outlined": marks.outlined, "    Ringed": marks.ringed})
    print()
    _print_squares({"Unflag": hint.unflag, "Flag": hint.flag, "Uncover": hint.uncover}, most=None)


def _print_squares(lists: dict[str, list[tuple[int, int]]], most: int | None = _MOST_NAMED) -> None:
    for label, squares in lists.items():
        names = [f"{row + 1},{column + 1}" for row, column in squares[:most]]
        if len(squares) > len(names):
            names.append(f"and {len(squares) - len(names):,} more")
        if names:
            print(f"{label}: {'  '.join(names)}")


def _square(shown: str, risk: float) -> str:
    if math.isnan(risk):
        return "." if shown == "0" else shown
    if risk in (0, 1):
        return "mine" if risk else "safe"
    return f"{min(max(round(100 * risk), 1), 99)}%"
