"""`workings fill`: AutoFill for a grid in a file."""

import json
import sys
from typing import get_args

import click

from workings.cli.puzzles.word_list import check_column, column_option, notes_on, words_option
from workings.words.scored import Spelling

_ENDINGS = {
    "filled": "Filled, with a mean score of {score:.1f}.",
    "impossible": "This grid can’t be filled from that list. The trouble is near {where}.",
    "related": (
        "This grid can be filled only with related entries, such as {pair}."
        " To allow them, add --allow-related."
    ),
    "timeout": "Time ran out. This is the best attempt.",
}


@click.command("fill")
@click.argument("grid_file")
@words_option
@column_option
@click.option("--seconds", default=10.0, metavar="N", help="How long to try (default: 10).")
@click.option("--seed", type=int, metavar="N", help="Repeat a fill.")
@click.option("--min-score", type=float, metavar="N", help="Use no word below this.")
@click.option(
    "--spelling",
    type=click.Choice(get_args(Spelling), case_sensitive=False),
    help="Of our list (default: british).",
)
@click.option("--allow-related", is_flag=True, help="Let entries share a root: EAT and ATE.")
@click.option("--polish", is_flag=True, help="Spend the rest of the time on better words.")
@click.option("--threads", default=1, metavar="N", help="Search on several.")
@click.option("-o", "--output", metavar="OUT", help="Save it, in the format of its name.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    grid_file: str,
    words_file: str | None,
    column: str | None,
    seconds: float,
    seed: int | None,
    min_score: float | None,
    spelling: Spelling | None,
    allow_related: bool,
    polish: bool,
    threads: int,
    output: str | None,
    as_json: bool,
) -> None:
    """Fill a crossword grid.

    GRID_FILE is a text grid, or any puzzle file.
    """
    from workings.crossword.autofill.preferences import Preferences
    from workings.crossword.autofill.problem import Problem
    from workings.crossword.autofill.runner import run_fill
    from workings.crossword.formats.disk import load_puzzle, save_puzzle, write_for
    from workings.crossword.word_index.word_list import FAIR_SCORE, WordList

    opened = load_puzzle(grid_file)
    puzzle, notes = opened.puzzle, list(opened.notes)
    if output:  # refuse a format that can't hold it before searching
        write_for(puzzle, output)
    check_column(words_file, column)
    if words_file is not None:
        if spelling:
            raise click.UsageError("--spelling is for our list, so it can’t go with --words.")
        words, least = WordList.load(words_file, column), min_score
        notes += notes_on(words)
    else:
        words = WordList.built_in(spelling or "british")
        least = FAIR_SCORE if min_score is None else min_score
    problem = Problem(
        puzzle.cells, words, Preferences(min_score=least, allow_related=allow_related)
    )
    result = run_fill(problem, seconds, seed, polish, threads)
    for (down, across), letter in result.letters.items():
        puzzle.cells[down][across].text = letter
    rows = [
        "".join(cell.text[:1] or "." if cell.kind == "open" else "#" for cell in row)
        for row in puzzle.cells
    ]
    if as_json:
        found = {"status": result.status, "rows": rows, "score": result.score}
        print(json.dumps(found | {"trouble": result.trouble, "related": result.related}))
    else:
        print(*rows, sep="\n")
        down, across = result.trouble[len(result.trouble) // 2] if result.trouble else (0, 0)
        where = f"row {down + 1}, column {across + 1}"
        ending = _ENDINGS["related" if result.related else result.status]
        pair = " and ".join(result.related[0]) if result.related else ""
        notes.append(ending.format(score=result.score, where=where, pair=pair))
    if output:  # last, so that a fill that can't be saved has at least been printed
        notes += save_puzzle(puzzle, output)
    for note in notes:
        print(note, file=sys.stderr)
