"""`workings numbers`: a sum that makes the target."""

import json
from itertools import takewhile
from typing import TYPE_CHECKING

import click

from workings.core.errors import InputError
from workings.core.search import run_to_answer, run_to_end

if TYPE_CHECKING:
    from workings.numbers.puzzle import Puzzle
    from workings.numbers.solver.search import SumSearch
    from workings.numbers.tutor.lesson import Lesson


_DEMONSTRATION = ("100 75 50 25 6 3", "952")


class _UnquotedTiles(click.Command):
    """Reads `--set 3 6 10` as `--set '3 6 10'`. A click option takes a fixed number of values."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if "--set" in args:
            start = args.index("--set") + 1
            tiles = list(takewhile(lambda word: not word.startswith("--"), args[start:]))
            args[start : start + len(tiles)] = [" ".join(tiles)]
        return super().parse_args(ctx, args)


@click.command("numbers", cls=_UnquotedTiles)
@click.option("--set", "tiles", metavar="TILES", help="The tiles, such as '3 6 10'.")
@click.option("--target", metavar="N", help="The number to make.")
@click.option("--all", "list_all", is_flag=True, help="List every solution, easiest first.")
@click.option("--use-all", is_flag=True, help="Use every tile.")
@click.option("--open-arithmetic", is_flag=True, help="Allow negatives and fractions on the way.")
@click.option("--explain", is_flag=True, help="Say how a player might find it.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    tiles: str | None,
    target: str | None,
    list_all: bool,
    use_all: bool,
    open_arithmetic: bool,
    explain: bool,
    as_json: bool,
) -> None:
    """Make a target from tiles. With no puzzle, solve a famous one."""
    tiles, target = _given_puzzle(tiles, target)
    if explain and list_all:
        raise InputError("--explain teaches one method and --all lists every one. Choose one.")

    from workings.numbers.puzzle import read_puzzle
    from workings.numbers.solver.search import SumSearch
    from workings.numbers.tutor.lesson import teach

    puzzle = read_puzzle(tiles, target, use_all, open_arithmetic)
    if explain:
        _print_lesson(puzzle, teach(puzzle), as_json)
        return
    search = SumSearch(puzzle)
    (run_to_end if list_all else run_to_answer)(search)
    (_print_json if as_json else _print_text)(search, list_all)


def _given_puzzle(tiles: str | None, target: str | None) -> tuple[str, str]:
    if tiles is None and target is None:
        return _DEMONSTRATION
    if tiles is None:
        raise InputError("The tiles are missing. Add them like this: --set '3 6 10'.")
    if target is None:
        raise InputError("The target is missing. Add it like this: --target 952.")
    return tiles, target


def _print_lesson(puzzle: "Puzzle", lesson: "Lesson", as_json: bool) -> None:
    if as_json:
        asked = {"tiles": puzzle.tiles, "target": puzzle.target}
        told = {name: value for name, value in vars(lesson).items() if name != "marks"}
        print(json.dumps({**asked, "exact": lesson.value == puzzle.target, **told}))
        return
    print(f"Tiles {' '.join(map(str, puzzle.tiles))}, target {puzzle.target}")
    print(f"{lesson.expression} = {lesson.value}")
    print(f"Technique: {lesson.technique}")
    for number, page in enumerate(lesson.pages, 1):
        print(f"  {number}. {page}")


def _print_json(search: "SumSearch", list_all: bool) -> None:
    answer, puzzle = search.answer(), search.puzzle
    report = {
        "tiles": puzzle.tiles,
        "target": puzzle.target,
        "exact": answer.value == puzzle.target,
        **vars(answer),
        "combinations": search.work,
    }
    if list_all:
        report["solutions"] = [solution.expression for solution in search.solutions()]
        report["out_of_room"] = search.out_of_room
    print(json.dumps(report))


def _print_text(search: "SumSearch", list_all: bool) -> None:
    answer, target = search.answer(), search.puzzle.target
    print(f"Tiles {' '.join(map(str, search.puzzle.tiles))}, target {target}")
    if answer.value != target:
        away = abs(answer.value - target)
        print(f"There is no exact answer. The nearest is {answer.value}, {away:,} away.")
    print(f"{answer.expression} = {answer.value}")
    for step in answer.steps:
        print(f"  {step}")
    if list_all and (solutions := search.solutions()):
        print(
            "1 solution:"
            if len(solutions) == 1
            else f"{len(solutions):,} solutions, easiest first:"
        )
        for solution in solutions:
            print(f"  {solution.expression}")
    if search.out_of_room:
        print("The search stopped at its memory limit. There are more solutions.")
    print(f"Combinations tried: {search.work:,}")
