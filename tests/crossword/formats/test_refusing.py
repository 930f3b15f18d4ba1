import io
import random
import zipfile

import pytest

from tests.support.crosswords import ring
from workings import InputError
from workings.crossword.formats import (
    EXTENSIONS,
    PUZZLE_FILE,
    check_puzzle,
    read_puzzle,
    write_puzzle,
)
from workings.crossword.formats.jpz.archive import pack, unpack

TOO_MUCH = b" " * (PUZZLE_FILE.most_bytes + 1)
FILES = {extension: write_puzzle(ring(), extension).data for extension in EXTENSIONS}
FILES["xml"] = unpack(FILES["jpz"])


def _zip_of(*names):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "<a/>")
    return data.getvalue()


REFUSALS = [
    (b"", "a.puz", "empty"),
    (TOO_MUCH, "a.txt", "too big: the limit is 4 MB"),
    (pack("a.xml", TOO_MUCH), "a.jpz", "too big once unpacked"),
    (_zip_of("[Content_Types].xml", "word/document.xml"), "a.docx", "zip of 2 files, not one"),
    (b'<?xml version="1.0"?><svg/>', "a.jpz", "XML, but not"),
    (b"<CROSSFIRE>\n<TITLE>R&D</TITLE>", "", "at line 2: not well-formed"),
    (b"<CROSSFIRE>\n\n<TITLE>&nbsp;</TITLE>", "", "at line 3: undefined entity"),
    (b'<?xml version="1.0" encoding="none"?><CROSSFIRE/>', "", "in an encoding that"),
    (b"%PDF-1.7", "a.puz", "doesn’t start as one should"),
    (b"\x89PNG\r\n\x1a\n\0", "a.jpz", "isn’t text"),
    (b"<!DOCTYPE html><p>Not found", "a.ipuz", "doesn’t start as one should"),
    (b"Forbidden", "a.puz", "doesn’t start as one should"),
    (b'{"name": "x"}', "", "JSON, but not"),
    (b'{"kind": ["http://ipuz.org/sudoku#1"]}', "", "“sudoku”, not a crossword"),
    (
        b'{"puzzle": [[0, 0]], "dimensions": {"width": 3}}',
        "",
        "width is given as “3”, but its grid’s is 2",
    ),
    (b'{"puzzle": [[0, 0]], "clues": 5}', "", "wrong form"),
    (b'{"puzzle": ' + b"[" * 100_000, "", "damaged"),
    (b"<rectangular-puzzle><coded><grid/></coded></rectangular-puzzle>", "", "“coded”"),
    (FILES["xml"].replace(b'width="3"', b'width="999999"'), "", "limit is 40 squares"),
    (b"<crossword-compiler>" + b"<a>" * 200_000, "", "too much in it"),
    (b"word\n" * 50_000, "", "50,000 lines"),
    (b"." * 50_000, "", "line that is too long"),
    (b"Dear Sir, I write to complain.", "", "no crossword grid"),
    (b"...\n..\n...\n", "", "Row 2 has 2 squares, not 3"),
    (b"..#\n.%.\n#..\n", "", "isn’t a row of squares"),
    (b"..#\n...\n#.%\n", "", "isn’t a row of squares"),
    (b"...\n" * 41, "", "3 × 41"),
    (b"...\nCircles: r2c1\n", "", "isn’t a square of the grid"),
]


@pytest.mark.parametrize(("data", "name", "cause"), REFUSALS, ids=[case[2] for case in REFUSALS])
def test_a_refusal_names_its_cause(data, name, cause):
    with pytest.raises(InputError, match=cause):
        read_puzzle(data, name)


@pytest.mark.parametrize("extension", ["puz", "ipuz", "jpz", "xml"])
def test_a_file_that_is_cut_short_is_refused(extension):
    data = FILES[extension].rstrip()
    # Nothing in a .puz file says how many sections follow its notes, or misses a closing zero.
    ends = (data.find(b"GRBS"), data.find(b"GEXT"), len(data)) if extension == "puz" else ()
    unnoticed = {end - short for end in ends for short in (0, 1)}
    name = f"a.{extension.replace('xml', 'jpz')}"
    outcomes = {size: _outcome(data[:size], name) for size in range(len(data))}
    assert {size for size in outcomes if not isinstance(outcomes[size], InputError)} <= unnoticed


@pytest.mark.parametrize("extension", FILES)
def test_a_damaged_file_opens_as_a_sound_puzzle_or_is_refused_in_one_line(extension):
    chance = random.Random(extension)
    for _ in range(400):
        data = bytearray(FILES[extension])
        for _ in range(chance.randint(1, 3)):
            start = chance.randrange(len(data) + 1)
            scrap = bytes(chance.choices([*data, 0, 255], k=chance.randrange(3)))
            data[start : start + chance.choice([len(scrap), len(scrap), 0, 5, len(data)])] = scrap
        outcome = _outcome(bytes(data), f"a.{extension}")
        if isinstance(outcome, InputError):
            assert len(str(outcome).splitlines()) == 1
        else:
            check_puzzle(outcome)


def _outcome(data, name):
    try:
        return read_puzzle(data, name).puzzle
    except InputError as error:
        return error
