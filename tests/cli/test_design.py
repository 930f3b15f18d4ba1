"""`workings design`."""

import json

import pytest

from tests.support.checkers.design import check_word_search
from tests.support.crosswords import clues_of
from workings.crossword.formats import load_puzzle


@pytest.fixture
def words(tmp_path):
    file = tmp_path / "words.csv"
    file.write_text("Pets:\r\ncat,It purrs\r\nguinea pig,A cavy\r\nR2D2,A robot\r\n", "utf-16")
    return file


def test_a_crossword_is_saved_with_its_title_and_clues(operate, words, tmp_path):
    printed = operate("design", words, "--style", "criss-cross", "-o", tmp_path / "out.ipuz")
    puzzle = load_puzzle(tmp_path / "out.ipuz").puzzle
    assert (puzzle.title, set(clues_of(puzzle).values())) == ("Pets", {"It purrs|3", "A cavy|6,3"})
    assert "“R2D2” has digits" in printed


def test_a_word_search_as_json_and_as_text(operate, words, tmp_path):
    options = "--style", "word-search", "--size", 9, "--directions", "straight", "--json"
    printed = operate("design", words, *options, "-o", tmp_path / "out.txt")
    found = json.loads(printed.splitlines()[0])
    check_word_search(found["rows"], found["places"], "straight")
    assert (found["placed"], found["left_out"]) == (["cat", "guinea pig"], ["R2D2"])
    assert "\n".join(found["rows"]) in (tmp_path / "out.txt").read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--size", 40], "from 9 to 15"),
        (["-o", "out.doc"], "doc"),
        (["--style", "word-search", "-o", "out.puz"], "Save it as .txt"),
    ],
)
def test_a_bad_option_is_named(operate, words, options, message):
    assert message in operate("design", words, *options, status=2)
