import json
import socket
import subprocess
import sys

import pytest

from tests.support.samples import a_risky_word
from workings.cli import main
from workings.cli.site.lan import announce_on_lan, likeliest_first


@pytest.fixture
def run(capsys):
    def run_command(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    return run_command


@pytest.mark.parametrize("letters", [["REGESNATE"], [" r e g e s n a t e "], list("regesnate")])
def test_letters(run, letters):
    lines = run("letters", *letters).splitlines()
    assert lines[:2] == ["9 letters, 18 points", "  generates teenagers"]
    assert f"{a_risky_word('regesnate')}?" in " ".join(lines)


def test_letters_with_no_word(run):
    assert run("letters", "qq") == "No word can be made from QQ.\n"


def test_letters_from_an_own_list_as_json(capsys, tmp_path):
    (tmp_path / "mine.csv").write_text("zorb;50\nice cream;40\n")
    assert main(["letters", "borz", "--words", str(tmp_path / "mine.csv"), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == {"letters": "borz", "words": [{"text": "zorb", "safe": True}]}
    assert err == "Left out of the word list: 1 with a space, hyphen or apostrophe.\n"


def test_an_own_list_says_which_column_was_read_and_another_can_be_chosen(capsys, tmp_path):
    (words := tmp_path / "mine.csv").write_text("Word,French\ncat,chat\n")
    (grid := tmp_path / "grid.txt").write_text("....\n")
    assert main(["letters", "chat", "--words", str(words)]) == 0
    out, err = capsys.readouterr()
    assert out.split()[-1] == "cat"
    assert err.startswith("Read 1 word, from the “Word” column: CAT. --column picks another.\n")
    assert main(["letters", "chat", "--words", str(words), "--column", "2"]) == 0
    assert capsys.readouterr().out.split()[-1] == "chat"
    assert main(["fill", str(grid), "--words", str(words), "--column", "french"]) == 0
    assert capsys.readouterr().out == "CHAT\n"


def test_numbers_with_no_arguments_solves_a_demonstration(run):
    lines = run("numbers").splitlines()
    assert lines[0] == "Tiles 100 75 50 25 6 3, target 952"
    assert lines[1].endswith(" = 952")
    assert int(lines[-1].removeprefix("Combinations tried: ").replace(",", "")) > 1000


@pytest.mark.parametrize("tiles", [["3 6 10"], ["3, 6, 10"], ["3", "6", "10"]])
def test_numbers_as_json(run, tiles):
    report = json.loads(run("numbers", "--set", *tiles, "--target", "1", "--json", "--all"))
    assert (report["tiles"], report["value"], report["exact"]) == ([10, 6, 3], 1, True)
    assert report["solutions"] == [report["expression"]] == ["10 - 6 - 3"]


def test_numbers_says_when_there_is_no_exact_answer(run):
    out = run("numbers", "--set", "100 75 50 25 6 3", "--target", "340")
    assert "There is no exact answer. The nearest is 341, 1 away." in out


def test_numbers_explains_a_method(run):
    puzzle = ("numbers", "--set", "75 8 3", "--target", "624", "--explain")
    assert "Technique: split multiplication\n  1. " in run(*puzzle)
    report = json.loads(run(*puzzle, "--json"))
    assert (report["expression"], report["exact"]) == ("(75 + 3) * 8", True)
    assert all(page in run(*puzzle) for page in report["pages"])


def test_numbers_under_other_rules(run):
    rules = ["--all", "--use-all", "--open-arithmetic"]
    out = run("numbers", "--set", "3 3 8 8", "--target", "24", *rules)
    assert "1 solution:\n  8 / (3 - 8 / 3)\n" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Missing command"),
        (["chess"], "No such command"),
        (["list"], "Choose from: puzzles, times, rooms"),
        (["fill", "grid.txt", "--seed", "x"], "(see workings fill --help)"),
        (["numbers", "--set", "3", "6", "--target", "1", "000"], "extra argument (000)"),
        (["numbers", "--explain", "--all"], "Choose one"),
        (["letters"], "Missing argument 'LETTERS...'"),
        (["letters", "ab\n1"], "“1” isn’t a letter"),
        (["letters", "ab", "--words", "no/such.txt"], "“such.txt” doesn’t exist"),
        (["letters", "ab", "--column", "2"], "--column needs a word list"),
        (["numbers", "--set", "3 6"], "The target is missing"),
        (["numbers", "--target", "3"], "The tiles are missing"),
        (["numbers", "--set", "3 six", "--target", "3"], "not “six”"),
        (["numbers", "--set", "3", "--target", "-3"], "not “-3”"),
        (["serve", "--port", "99999"], "The port must be a whole number from 1 to 65,535"),
    ],
)
def test_bad_input_exits_2_with_one_line(capsys, arguments, cause):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_serve_names_a_busy_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "is already in use" in capsys.readouterr().err


def test_serve_names_a_folder_without_wordnet(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("WORKINGS_WORDNET", str(tmp_path))
    assert main(["serve"]) == 2
    assert "WordNet" in capsys.readouterr().err


def test_help_does_not_wait_for_numba():
    command = [sys.executable, "-X", "importtime", "-m", "workings", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "letters" in result.stdout
    assert "workings.cli" in result.stderr
    assert "numba" not in result.stderr


def test_the_home_network_is_preferred_to_a_container_or_vpn():
    addresses = ["127.0.0.1", "172.17.0.1", "100.64.0.2", "169.254.3.3", "192.168.1.20", "10.8.0.2"]
    assert likeliest_first(addresses) == ["192.168.1.20", "10.8.0.2", "172.17.0.1", "100.64.0.2"]


def test_the_lan_address_comes_with_a_qr_code(capsys):
    announce_on_lan("192.168.1.20", 8000)
    first, *code = capsys.readouterr().out.splitlines()
    assert "http://192.168.1.20:8000/" in first
    assert len(code) > 12
    assert all(set(line) <= set(" █▀▄") for line in code)


def test_mines(run, tmp_path):
    (tmp_path / "a.mine").write_text("4x2x1\n11HH\nHHHH\n")
    lines = run("mines", str(tmp_path / "a.mine")).splitlines()
    assert "Uncover: 1,3  2,3" in lines
    assert lines[-1].split() == ["2", "50%", "50%", "safe", "safe"]


def test_mines_from_bare_rows_as_json(run, tmp_path):
    (tmp_path / "a.txt").write_text("1?\n")
    found = json.loads(run("mines", str(tmp_path / "a.txt"), "--mines", "1", "--json"))
    assert (found["hint"]["flag"], found["probabilities"]) == ([[0, 1]], [[None, 1]])


def test_mines_with_no_such_file(capsys):
    assert main(["mines", "nowhere.mine"]) == 2
    assert capsys.readouterr().err == "workings: The board file “nowhere.mine” doesn’t exist.\n"


def test_fill_from_an_own_list_to_a_file(run, tmp_path):
    (tmp_path / "grid.txt").write_text("c..\n#.#\n#.#\n")
    (tmp_path / "list.txt").write_text("cat\naxe\n")
    files = [str(tmp_path / name) for name in ("grid.txt", "list.txt", "out.ipuz")]
    assert run("fill", files[0], "--words", files[1], "-o", files[2]) == "CAT\n#X#\n#E#\n"
    assert json.loads(run("fill", files[2], "--json"))["rows"] == ["CAT", "#X#", "#E#"]


def test_fill_keeps_related_entries_apart_and_takes_a_spelling(capsys, run, tmp_path):
    (grid := tmp_path / "grid.txt").write_text("humo.\n")
    assert main(["fill", str(grid), "--spelling", "American"]) == 0
    assert capsys.readouterr().out.startswith("HUMOR")
    grid.write_text("freeze\n######\nfroze.\n")
    assert main(["fill", str(grid)]) == 0
    assert (
        "such as FREEZE and FROZEN. To allow them, add --allow-related" in capsys.readouterr().err
    )
    assert run("fill", str(grid), "--allow-related").endswith("FROZEN\n")


def test_fill_says_where_it_cannot(capsys, tmp_path):
    (tmp_path / "grid.txt").write_text("qqq..\n")
    assert main(["fill", str(tmp_path / "grid.txt")]) == 0
    assert "can’t be filled from that list. The trouble is near row 1" in capsys.readouterr().err
