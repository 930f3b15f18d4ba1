"""Word lists, and the editor's questions about them."""

import json
from fnmatch import fnmatch
from pathlib import Path
from random import Random

import pytest

from tests.support.twins.crossword import narrow, read_template
from workings import InputError
from workings.crossword import Entry, WordList
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.survey import survey
from workings.crossword.grid.lights import find_lights
from workings.crossword.grid.rows import cells_of
from workings.crossword.word_index.patterns import find_by_pattern
from workings.crossword.word_index.word_list import _british
from workings.words.scored import read_scored
from workings.words.slurs import slurs
from workings.words.spelling import plain

NUMBERINGS = json.loads((Path(__file__).parents[1] / "data" / "numberings.json").read_text())
WORDS = WordList({"cat": 40, "cot": 60, "cut": 50, "axe": 50, "owl": 30, "ice cream": 55})


@pytest.mark.parametrize("case", NUMBERINGS, ids=lambda case: case["name"])
def test_numbering(case):
    rows, bars = read_template(case["rows"])
    lights = find_lights(cells_of(rows, **bars))
    assert [f"{light.name} ({len(light.squares)})" for light in lights] == case["lights"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_list_loads_alike_however_it_was_saved(tmp_path, encoding, separator):
    lines = ["Word;Score", "CAFÉ;45", "", "Ice Cream;70", "icecream;60", "x-ray", "a;50", "R2D2;50"]
    (tmp_path / "list").write_bytes("\r\n".join(lines).replace(";", separator).encode(encoding))
    words = WordList.load(tmp_path / "list")
    found = [words.find(text) for text in ("cafe", "ICECREAM", "xray")]
    assert (found, len(words)) == ([("cafe", 45), ("ice cream", 70), ("x-ray", 50)], 3)
    assert words.skipped == {
        "taken as a heading": 1,
        "with digits or symbols": 1,
        "with under 2 or over 30 letters": 1,
    }


def test_a_slur_is_never_suggested_from_any_list():
    words = WordList([min(slurs()), "cat"])
    assert (len(words), words.skipped) == (1, {"that we never suggest": 1})


def test_a_list_on_top_of_another_has_the_last_word():
    both = WORDS.plus(WordList({"cot": 1, "dog": 2}))
    assert [both.find(text).score for text in ("cot", "dog", "icecream")] == [1, 2, 55]


def random_entries(random, count):
    """Few letters and few scores, so that lists overlap and tie."""
    texts = ("".join(random.choices("abce -", [4, 4, 4, 4, 1, 1], k=5)) for _ in range(count))
    return {f"a{text[: random.randint(0, 5)]}b": random.randint(-2, 2) for text in texts}


def in_order(words):
    return [words.entry(size, at) for size in range(2, 31) for at in range(len(words.shelf(size)))]


@pytest.mark.parametrize("seed", range(20))
def test_joining_gives_what_building_afresh_would(seed):
    random = Random(seed)
    under, over = (WordList(random_entries(random, random.choice([0, 3, 400]))) for _ in "ab")
    latest = {plain(entry.text): entry for entry in in_order(under) + in_order(over)}
    expected = sorted(latest, key=lambda letters: (len(letters), -latest[letters].score, letters))
    joined = under.plus(over)
    assert in_order(joined) == [latest[letters] for letters in expected]
    assert {letters: joined.find(letters) for letters in latest} == latest
    afresh = WordList(dict(latest.values()))
    assert all(
        set(joined.relatives(text)) == set(afresh.relatives(text)) for text in list(latest)[::9]
    )


@pytest.mark.parametrize("seed", range(20))
def test_pattern_search_agrees_with_trying_every_word(seed):
    random = Random(seed)
    words = WordList(random_entries(random, 400))
    for _ in range(30):
        parts = ["a", "b", "?", "*", "*", "[ac]", "[!a]"]
        pattern = "".join(random.choices(parts, k=random.randint(1, 6)))
        fitting = [entry for entry in in_order(words) if fnmatch(plain(entry.text), pattern)]
        best = sorted(fitting, key=lambda entry: -entry.score)[:7]
        assert find_by_pattern(pattern, words, 7) == (best, len(fitting))


def test_our_list_is_large_and_keeps_its_phrases():
    assert len(WordList.built_in()) > 150_000
    assert WordList.built_in().find("newyork").text == "new york"


def test_our_list_is_the_same_from_disk_as_when_it_was_built():
    kept, scored = _british.__wrapped__(), read_scored()
    for text in Random(1).sample(sorted(scored), 500):
        assert kept.find(text) == (text, scored[text])


def test_candidates_are_ranked_and_leave_the_crossings_a_word():
    found = survey(cells_of(["C..", "#.#", "#.#"]), WORDS, Preferences(), (0, 0, "across"))
    assert found.candidates == [Entry("cot", 60), Entry("cat", 40)]
    assert found.options == [[None, 2, 1], [None, 2, None], [None, 2, None]]
    fair = survey(
        cells_of(["C..", "#.#", "#.#"]), WORDS, Preferences(min_score=40), (0, 0, "across")
    )
    assert fair.candidates == [Entry("cat", 40)]


@pytest.mark.parametrize("seed", range(4))
def test_options_agree_with_slow_narrowing(seed):
    random, ours = Random(seed), WordList.built_in()
    fours, fives = ([*map(bytes.decode, ours.texts(length).tolist())] for length in (4, 5))
    words = random.sample(fours, 500) + random.sample(fives, 1500)
    rows = ["#....", "...a.", ".....", ".e...", "....#"]
    options = survey(cells_of(rows), WordList(words), Preferences(allow_repeats=True), None).options
    expected = {square: len(letters) for square, letters in narrow(rows, words).items()}
    assert {(row, column): options[row][column] for row, column in expected} == expected


def test_candidates_of_equal_score_are_in_order_of_how_well_they_cross():
    words = WordList(
        {"ax": 50, "ox": 50, "ex": 51} | dict.fromkeys(["ant", "owl", "orb", "elk"], 9)
    )
    found = survey(cells_of(["..", ".#", ".#"]), words, Preferences(), (0, 0, "across"))
    assert [entry.text for entry in found.candidates] == ["ex", "ox", "ax"]


def test_relatives_are_no_candidates_and_typed_ones_are_named():
    cells = cells_of(["EATEN", "#####", "ATE##", "#####", "EA.##", "#####", "EAT.#"])
    words, light = WordList(["eat", "ear", "eats"]), (4, 0, "across")
    found = survey(cells, words, Preferences(), light)
    assert (found.candidates, found.lights[-1].state) == ([("ear", 50)], "related")
    assert found.related == [((0, 0, "across"), (2, 0, "across"))]
    lenient = survey(cells, words, Preferences(allow_related=True), light)
    assert (len(lenient.candidates), lenient.related) == (2, [])


def test_a_full_entry_is_offered_others_that_keep_its_crossings():
    found = survey(cells_of(["CAT", "A##", "T##"]), WORDS, Preferences(), (0, 0, "across"))
    assert [entry.text for entry in found.candidates] == ["cot", "cut"]


@pytest.mark.parametrize("entries", [None, "cat", {"cat": "5"}, {"cat": 10**400}, ["r2d2"], [3]])
def test_what_is_no_list_is_refused(entries):
    with pytest.raises(InputError):
        WordList(entries)


def test_one_hopeless_entry_does_not_silence_the_rest():
    rows = ["Q..", "###", "c.t", "###", "ZZZ", "###", "AXE", "###", "OWL"]
    found = survey(cells_of(rows), WORDS, Preferences(banned=["owl"]), None)
    assert [(light.state, light.count) for light in found.lights] == [
        ("dead", 0),
        ("open", 3),
        ("unlisted", 0),
        ("listed", 0),
        ("banned", 0),
    ]


@pytest.mark.parametrize(
    ("pattern", "texts"),
    [
        ("C?T", ["cot", "cut", "cat"]),
        (" c . t ", ["cot", "cut", "cat"]),
        ("c[ao]t", ["cot", "cat"]),
        ("c[a-o]t", ["cot", "cat"]),
        ("@#@", ["axe"]),
        ("*e*", ["ice cream", "axe"]),
        ("*" * 100 + "q", []),
        ("?" * 40, []),
    ],
)
def test_pattern_search(pattern, texts):
    entries, count = find_by_pattern(pattern, WORDS, 10)
    assert ([entry.text for entry in entries], count) == (texts, len(texts))


def test_a_bad_pattern_is_named():
    with pytest.raises(InputError, match=r"not “\[”"):
        find_by_pattern("c[t", WORDS, 10)
