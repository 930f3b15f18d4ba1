"""`workings design`: a puzzle from the words in a file."""

import json
import sys
from typing import TYPE_CHECKING

import click

from workings.core.errors import InputError

if TYPE_CHECKING:
    from workings.crossword.designing.styles import Style
    from workings.crossword.designing.word_search.designer import Directions


@click.command("design")
@click.argument("words_file")
@click.option(
    "--style",
    type=click.Choice(["british", "american", "criss-cross", "word-search"], case_sensitive=False),
    default="british",
    help="The kind of puzzle (default: british).",
)
@click.option("--size", type=int, metavar="N", help="Squares a side.")
@click.option(
    "--directions",
    type=click.Choice(["straight", "diagonal", "all"]),
    default="all",
    help="The ways that a word search’s words run (default: all).",
)
@click.option("--seconds", default=10.0, metavar="N", help="The longest to try (default: 10).")
@click.option("--seed", type=int, metavar="N", help="Repeat a design.")
@click.option("-o", "--output", metavar="OUT", help="Save it, in the format of its name.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    words_file: str,
    style: "Style",
    size: int | None,
    directions: "Directions",
    seconds: float,
    seed: int | None,
    output: str | None,
    as_json: bool,
) -> None:
    """Design a crossword or a word search round your words.

    WORDS_FILE has a word on each line, with or without its clue.
    """
    from workings.crossword.autofill.runner import read_seed
    from workings.crossword.designing.pasted import WORDS_FILE, note_on, split_pasted, text_of_file
    from workings.crossword.designing.search import Brief, DesignSearch
    from workings.crossword.formats.disk import save_puzzle, write_for
    from workings.crossword.formats.reader import extension_of
    from workings.crossword.grid.puzzle import Cell, Puzzle
    from workings.crossword.grid.rows import cells_of

    title, words, spaces = split_pasted(text_of_file(WORDS_FILE.read(words_file)))
    if output and style == "word-search" and extension_of(output) != "txt":
        raise InputError("A crossword file can’t hold a word search. Save it as .txt.")
    if output:  # refuse an unknown format before searching
        write_for(Puzzle([[Cell(text="A")]]), output)
    layout = DesignSearch(Brief(words, style, size, directions), read_seed(seed)).run(seconds)
    notes = [*layout.notes, *(f"{each.reason} {each.help}" for each in layout.left_out)]
    if spaces:
        notes.append(note_on(spaces))
    if as_json:
        print(json.dumps(layout.summary()))
    else:
        print(*layout.rows, sep="\n")
    if output:  # last, so that a design that can't be saved has at least been printed
        listed = "\n".join(place.text for place in layout.places)
        puzzle = layout.puzzle or Puzzle(cells_of(layout.rows), notes=listed)
        puzzle.title = title
        notes += save_puzzle(puzzle, output)
    for note in notes:
        print(note, file=sys.stderr)
