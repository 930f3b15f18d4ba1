"""Files within the limit on bytes that could take minutes or gigabytes, or not save again."""

import json

import pytest

from tests.support.crosswords import grid, reopened, ring, rows_of
from workings import InputError
from workings.crossword.formats import EXTENSIONS, finished_puzzle, read_puzzle, write_puzzle
from workings.crossword.formats.common.xml_tree import parse_xml
from workings.crossword.grid.puzzle import Cell, Puzzle

ACCENTS = "\u0301\u0323" * 5000  # to put them in order takes quadratic time
STYLES = [f"style{number}" for number in range(50)]


def ipuz(**fields):
    return json.dumps({"puzzle": [[0, 0]], **fields})


def xd_design(sheet):
    return f"## Grid\nAB\n## Design\n<style>{sheet}</style>\nA."


REFUSALS = {
    "xd rebus": ("Rebus: 1=" + "A/" * 5000 + "\n## Grid\n11", "too much in it"),
    "attributes": ("<CROSSFIRE " + "a='' " * 200_000 + "/>", "too much in it"),
    "values": (ipuz(other=[0] * 200_001), "too much in it"),
    "ipuz style": (ipuz(puzzle=[[{"style": dict.fromkeys(STYLES, 1)}]]), "too much in it"),
    "xd style": (xd_design("".join(f"A {{ {name}: 1 }}" for name in STYLES)), "too much in it"),
    "xd sheet": (xd_design(("}" * 30_000 + "\n") * 7), "too much in it"),
    "text grid": (("." * 2000 + "\n") * 101, "too much in it"),
    "Across Lite grid": ("<ACROSS PUZZLE>\n<GRID>\n" + "A" * 30_000, "too much in it"),
    "headings": ("1\n" * 40 + "AB\n" * 41, "Row 1 has 1 square"),
    "links": (ipuz(clues={"Across": [["1," * 1000 + "1", "Pet"]] * 7}), "name more entries"),
    "two puzzles": ("## Grid\nAB\n## Grid\nCD\n", "more than one “grid” section"),
}


@pytest.mark.parametrize(("text", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_more_than_any_crossword_needs_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_puzzle(text.encode())


@pytest.mark.parametrize("text", [ipuz(solution=[[ACCENTS, "A"]]), ACCENTS])
def test_a_huge_text_is_refused_before_it_is_normalised(text, monkeypatch):
    lengths = [0]
    monkeypatch.setattr("unicodedata.normalize", lambda _, t: lengths.append(len(t)) or t)
    with pytest.raises(InputError):
        read_puzzle(text.encode())
    assert max(lengths) < len(ACCENTS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "rules", ['[<!ENTITY pet "Cat">]', '[<!ATTLIST TITLE a CDATA "b">]', 'SYSTEM "pets.dtd"']
)
def test_xml_cannot_declare_anything_to_expand(rules, encoding):
    xml = f"<!DOCTYPE x {rules}><CROSSFIRE><TITLE>&pet;</TITLE><GRID>A-</GRID></CROSSFIRE>"
    with pytest.raises(InputError, match="entities or rules of its own"):
        read_puzzle(xml.encode(encoding))


def test_a_namespace_is_not_copied_into_every_name():
    root = parse_xml(b"<a:CROSSFIRE xmlns:a='long' a:b='c'/>")
    assert (root.tag, root.get("a:b")) == ("CROSSFIRE", "c")


def test_the_largest_and_most_marked_puzzle_is_within_those_limits():
    cells = [
        [
            Cell("open", f"R{r}C{c}", True, f"#00{r:02}{c:02}", c % 2 > 0, r % 2 > 0, r + c > 0)
            for c in range(30)
        ]
        for r in range(30)
    ]
    for extension in ("ipuz", "jpz", "xd", "txt"):
        assert write_puzzle(Puzzle(cells), extension).notes == []


@pytest.mark.parametrize("extension", EXTENSIONS)
@pytest.mark.parametrize("line", ["## Grid", "## Start", "<!--", "A1. Pet ~ CAT"])
def test_notes_that_look_like_xd_leave_the_squares_alone(line, extension):
    puzzle = ring()
    puzzle.notes = f"One\n{line}\nTwo"
    again = reopened(puzzle, extension)
    assert (again.cells, again.notes[-3:]) == (puzzle.cells, "Two")


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_a_replacement_character_is_not_taken_for_another_encoding(extension):
    assert rows_of(reopened(Puzzle(grid(["A\ufffd"])), extension)) == ["A\ufffd"]


def test_a_rebus_that_tidying_makes_too_long_is_not_published():
    with pytest.raises(InputError, match="too many letters"):
        finished_puzzle(Puzzle([[Cell(text="\ufb2c" * 30), Cell(text="A")]]))
