import io
import json
import zipfile
from xml.etree import ElementTree

import puz
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.crosswords import RING, case, clues_of, grid, marked, reopened, ring, rows_of
from workings import InputError
from workings.crossword.formats import EXTENSIONS, check_puzzle, read_puzzle, write_puzzle
from workings.crossword.formats.common.normal_form import tidy
from workings.crossword.formats.common.placeholders import is_all_given, is_placeholder
from workings.crossword.grid.lights import find_lights
from workings.crossword.grid.puzzle import Cell, Clue, Puzzle

ONE_ACROSS = (0, 0, "across")
SQUARES = ["", "", "A", "B", "É", "Ж", "0", "7", "#", ".", "-", "_", "%", "STAR", "A=1", "A,"]
SQUARES += ["C/B", "/", "A/"]
WORDS = st.text("abé量 &<>\"'’,.:;#=1\n", max_size=8)


@st.composite
def puzzles(draw, for_puz):
    chance = draw(st.randoms(use_true_random=True))
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 6))

    def cell():
        kind = chance.choice(["open"] * 5 + ["block"] + ([] if for_puz else ["void"]))
        circled, is_given, *rest = (chance.random() < 0.15 for _ in range(5))
        shaded, *bars = (False, False, False) if for_puz else rest
        return Cell(kind, chance.choice(SQUARES), circled, "#12AB34" * shaded, *bars, is_given)

    cells = [[cell() for _ in range(width)] for _ in range(height)]
    tidied = tidy(Puzzle(cells)).cells
    assume(not is_all_given(tidied) and not is_placeholder(tidied, {}))
    lights = find_lights(cells)
    chance.shuffle(lights)
    clues = []
    while lights:
        size = chance.choice([1, 1, 2, 3])
        answer, lights = lights[:size], lights[size:]
        lengths = chance.choice(["", ",".join(str(len(light.squares)) for light in answer)])
        clues.append(Clue([light.id for light in answer], draw(WORDS), lengths))
    return tidy(Puzzle(cells, clues, draw(WORDS), draw(WORDS), draw(WORDS), draw(WORDS)))


@pytest.mark.parametrize("extension", EXTENSIONS)
@settings(max_examples=100)
@given(data=st.data())
def test_any_puzzle_reads_back_as_it_was(extension, data):
    puzzle = data.draw(puzzles(for_puz=extension == "puz"))
    opened = read_puzzle(write_puzzle(puzzle, extension).data)
    assert (opened.puzzle, opened.notes) == (puzzle, [])


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_links_rebuses_and_any_script_need_no_note(extension):
    assert write_puzzle(ring(), extension).notes == []
    assert reopened(ring(), extension) == ring()


@pytest.mark.parametrize("extension", EXTENSIONS)
@pytest.mark.parametrize(
    "rows", [["."], ["#"], ["." * 30] * 30, ["C.T", "...", "..."], ["ACROSS", "123456"], ["DOWN"]]
)
def test_an_unfinished_grid_survives(rows, extension):
    assert reopened(Puzzle(grid(rows)), extension) == Puzzle(grid(rows))


def test_a_bare_grid_is_written_as_bare_rows():
    assert write_puzzle(Puzzle(grid(["ca.", ".#T"])), "txt").data == b"CA.\n.#T\n"


def test_a_puz_file_passes_its_checksums_and_spells_out_links():
    file = puz.load(write_puzzle(ring(), "puz").data)
    assert (file.version, file.solution, file.fill) == (b"2.0", "CATO.OWO0", "-A--.----")
    assert file.clues[0] == "(With 2 down, 3 across) x &lt; y &amp; &lt;i&gt;z&lt;/i&gt; (3,3-3)"
    assert file.clues[2:] == ["See 1 across"] * 2
    assert file.rebus().get_rebus_solution(7) == "OLV"


def test_a_puz_file_is_version_1_3_whenever_windows_1252_holds_its_text():
    puzzle = case("curly-quotes.ipuz").puzzle
    puzzle.cells[0][0].text = "Œ"
    data = write_puzzle(puzzle, "puz").data
    file = puz.load(data)  # as Latin-1, and with its checksums tested
    assert (file.version, file.title, file.author) == (b"1.3", "Mum\x92s day", "Zoë")
    assert file.clues[0] == "It\x92s a pet \x96 \x93moggy\x94\x85 (3)"
    assert read_puzzle(data).puzzle == puzzle


def test_an_xd_file_says_when_it_is_barred():
    puzzle = case("barred.ipuz").puzzle
    assert b"\nForm: barred\n" in write_puzzle(puzzle, "xd").data
    assert reopened(puzzle, "xd") == puzzle
    assert b"Form:" not in write_puzzle(ring(), "xd").data


def test_an_ipuz_file_has_the_preamble_where_solvers_are_shown_it():
    file = json.loads(write_puzzle(case("intro.ipuz").puzzle, "ipuz").data)
    assert (file["intro"], file.get("notes")) == ("Two answers are animals.", None)


def test_a_puz_file_says_what_it_cannot_hold():
    puzzle = Puzzle(grid(["CA.", "O_O", "WOE"]))
    puzzle.cells[0][0].shade = "#dcdcdc"
    puzzle.cells[0][2].bar_right = True
    notes = write_puzzle(puzzle, "puz").notes
    for note, words in zip(notes, ["shading", "voids", "bars", "isn’t full"], strict=True):
        assert words in note
    assert marked(reopened(puzzle, "puz"), "circled") == [(0, 0)]
    assert rows_of(reopened(puzzle, "puz")) == ["CA.", "O#O", "WOE"]


@pytest.mark.parametrize(
    ("cell", "extension", "cause"),
    [
        (Cell(bar_right=True), "puz", "can’t hold bars"),
        (Cell(text="A;B"), "puz", "semicolon"),
        (Cell(text="A B"), "xd", "space"),
        (Cell(), "pdf", "not “.pdf”"),
    ],
)
def test_a_file_that_would_be_broken_is_refused(cell, extension, cause):
    with pytest.raises(InputError, match=cause):
        write_puzzle(Puzzle([[cell, Cell()]]), extension)


def test_an_ipuz_file_follows_the_standard():
    file = json.loads(write_puzzle(ring(), "ipuz").data)
    assert (file["title"], file["showenumerations"]) == ("Ring &amp; co", True)
    assert file["puzzle"][0] == [
        {"cell": 1, "style": {"shapebg": "circle"}},
        {"cell": "_", "value": "A"},
        2,
    ]
    assert file["solution"][1:] == [["O", "#", "O"], ["W", "OLV", "0"]]
    assert file["clues"]["Across"][0]["continued"][0] == {"direction": "Down", "number": 2}


def test_a_jpz_file_is_zipped_and_has_one_word_for_a_linked_clue():
    with zipfile.ZipFile(io.BytesIO(write_puzzle(ring(), "jpz").data)) as archive:
        root = ElementTree.fromstring(archive.read("puzzle.xml"))
    spaces = {"": "http://crossword.info/xml/rectangular-puzzle"}
    assert [len(word) for word in root.iterfind(".//word", spaces)] == [9, 3]
    assert root.find(".//clue", spaces).attrib == {
        "word": "1",
        "number": "1,2,3",
        "format": "3,3-3",
    }


def test_words_that_a_format_takes_for_its_own_signs_get_a_note():
    puzzle = Puzzle(grid(RING), [Clue([ONE_ACROSS], "{*Pet*}")])
    assert "1 across will read differently" in write_puzzle(puzzle, "xd").notes[0]


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_control_characters_cannot_break_a_file(extension):
    puzzle = Puzzle(grid(RING), [Clue([ONE_ACROSS], "A\0\x01\ud800\npet")])
    assert clues_of(reopened(puzzle, extension)) == {"1a": "A pet"}


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (Puzzle([]), "no squares"),
        (Puzzle([[]]), "no squares"),
        (Puzzle(grid(["..", "."])), "Row 2 has 1 square"),
        (Puzzle(grid(["." * 41])), "41 × 1"),
        (Puzzle([[Cell(text="A" * 31)]]), "too many letters"),
        (Puzzle([[Cell(shade="#dcdcdc\n")]]), "not a colour"),
        (Puzzle(grid(RING), title="a" * 1001), "title is too long"),
        (Puzzle(grid(RING), notes="a" * 20_001), "notes is too long"),
        (Puzzle(grid(RING), [Clue([ONE_ACROSS], "a" * 1001)]), "1 across is too long"),
        (Puzzle(grid(RING), [Clue([], "Pet")]), "no entry"),
        (Puzzle(grid(RING), [Clue([(0, 1, "down")], "Pet")]), "isn’t in the grid"),
        (Puzzle(grid(RING), [Clue([ONE_ACROSS, ONE_ACROSS])]), "clued twice"),
    ],
)
def test_a_faulty_puzzle_is_refused(puzzle, cause):
    with pytest.raises(InputError, match=cause):
        check_puzzle(puzzle)
    with pytest.raises(InputError, match=cause):
        write_puzzle(puzzle, "ipuz")
