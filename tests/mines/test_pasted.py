import pytest

from workings import InputError
from workings.mines.rules.pasted import PastedPosition, read_pasted

ROWS = ["01??", "02F?", "01??"]


@pytest.mark.parametrize(
    "text",
    [
        "01??\n02F?\n01??",
        "\ufeff\r\n  0 1 H h\r\n  0 2 f H\r\n\r\n  0 1 H H\r\n",
        "```\n# from a forum\n.1##\n.2*#\n.1##\n```",
        "01..\n02!.\n01..",
        "\t1\t?\t?\n\t2\tF\t?\n\t1\t?\t?\n",
        '"0","1","?","?"\n"0","2","F","?"\n"0","1","?","?"',
        "Stuck here\n\n0;1;?;?;\n0;2;F;?;\n0;1;?;?;",
        '["01??", "02F?", "01??"]',
        "[\n  '01??',\n  '02F?',\n  '01??',\n]",
        "⬜1️⃣🟦🟦\n⬜2️⃣🚩🟦\n⬜1️⃣🟦🟦",
        "\n".join("".join(chr(ord(each) + 0xFEE0) for each in row) for row in ROWS),  # full width
    ],
)
def test_rows_as_people_write_them(text):
    assert read_pasted(text) == PastedPosition(ROWS, None)


def test_a_mine_file_gives_its_count_and_may_be_impossible():
    assert read_pasted("My game\n4 × 3 × 9\n01HH\n02FH\n01?M\nBy Al") == PastedPosition(ROWS, 9)


@pytest.mark.parametrize(
    "text",
    [
        "Mines: 3\n{}",
        "Stuck here\n{}\n3 mines",
        "4 x 3, 3 mines\n{}",
        "4×3 with 3 Mines:\n{}",
    ],
)
def test_the_count_may_be_given_in_words(text):
    assert read_pasted(text.format("\n".join(ROWS))) == PastedPosition(ROWS, 3)


def test_the_mines_left_are_not_taken_for_the_count():
    assert read_pasted("Mines left: 2\n" + "\n".join(ROWS)).total is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "has no rows"),
        ("good luck", "“g” at row 1, column 1"),
        ("01??\n02F", "Row 2 has 3 squares, but row 1 has 4"),
        ("01??\n09F?", "“9” at row 2, column 2"),
        ("#N/A,1\n?,?", "“N” at row 1, column 2"),
        ("1..\n...", "could be covered or empty"),
        ("4x2x1\n01??", "given as 4 × 2, but that has 1 row of 4"),
        ("2x1x3\n1?", "number of mines must be"),
        ("?" * 201, "width must be"),
        ("?" * 200_001, "at most 200,000 characters"),
    ],
    ids=lambda each: each[:12],
)
def test_what_is_wrong_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read_pasted(text)
