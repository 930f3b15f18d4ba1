"""Definitions and explanations, in every format."""

import pytest

from tests.support.crosswords import RING, grid, ipuz_file, jpz_file, reopened, ring, xd_file
from workings.core.errors import InputError
from workings.crossword.formats import finished_puzzle, read_puzzle, write_puzzle
from workings.crossword.grid.puzzle import Clue, Puzzle

ACROSS = [(0, 0, "across")]


@pytest.mark.parametrize("extension", ["ipuz", "jpz", "xd", "txt"])
@pytest.mark.parametrize(
    ("definitions", "explanation"),
    [
        (["x"], "C + AT"),
        (["x < y", "<i>z</i>"], ""),
        (["y &"], 'TAC< ~ "a" & <b>b</b> ^Hint: 1. 牛'),
        ([], "Definition: “not in the clue”. See 1"),
    ],
)
def test_they_come_back(extension, definitions, explanation):
    puzzle = ring()
    puzzle.clues[0].definitions, puzzle.clues[0].explanation = definitions, explanation
    assert reopened(puzzle, extension) == puzzle
    assert write_puzzle(puzzle, extension).notes == []


@pytest.mark.parametrize("extension", ["ipuz", "jpz", "xd", "txt"])
def test_an_idea_is_kept_before_its_clue_is_written(extension):
    puzzle = Puzzle(grid(RING), [Clue(ACROSS, explanation="anagram of ACT")])
    assert reopened(puzzle, extension) == puzzle


def test_a_puz_file_says_that_it_lacks_them():
    written = write_puzzle(Puzzle(grid(RING), [Clue(ACROSS, "Pet", "", ["Pet"], "C + AT")]), "puz")
    assert written.notes == [
        "A .puz file can’t hold definitions or explanations, so they are left out."
    ]
    assert read_puzzle(written.data).puzzle.clues == [Clue(ACROSS, "Pet")]


@pytest.mark.parametrize(
    "file",
    [
        ipuz_file(clues={"Across": [{"number": 1, "clue": "Pet", "explanation": "C +<br>AT"}]}),
        jpz_file(
            '<clues><title>Across</title><clue number="1" citation="C + AT">Pet</clue></clues>'
        ),
        xd_file(clues="A1. Pet ~ CAT\nA1 ^explanation: C + {*AT*}"),
        "CAT\nO#O\nWOE\nAcross:\n1. Pet\nexplanation: C +\nAT",
    ],
    ids=["ipuz", "jpz", "xd", "txt"],
)
def test_another_program_s_explanation_is_read(file):
    data = file if isinstance(file, bytes) else file.encode()
    assert read_puzzle(data).puzzle.clues == [Clue(ACROSS, "Pet", explanation="C + AT")]


def test_a_definition_must_be_in_its_clue():
    clue = Clue(ACROSS, "Pet  shop", definitions=["Dog", "", "Pet\nshop"])
    assert finished_puzzle(Puzzle(grid(RING), [clue])).clues[0].definitions == ["Pet shop"]


def test_an_explanation_has_a_limit():
    with pytest.raises(InputError, match="explanation of 1 across is too long"):
        finished_puzzle(Puzzle(grid(RING), [Clue(ACROSS, "Pet", explanation="x" * 1001)]))
