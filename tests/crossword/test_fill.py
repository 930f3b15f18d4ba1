import re
import threading
from collections import Counter
from itertools import pairwise, product
from random import Random
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.twins import crossword as slow
from workings import InputError
from workings.crossword import WordList, fill
from workings.crossword.autofill.beam.search import draft_in_hand
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.runner import run_fill
from workings.crossword.autofill.search import AutoFill
from workings.crossword.grid.puzzle import Cell
from workings.crossword.grid.templates import templates

OURS = WordList.built_in()
LATTICE = [".......", ".#.#.#.", ".......", ".#.#.#.", ".......", ".#.#.#.", "......."]
MINI = ["#....", ".....", ".....", ".....", "....#"]
METHODS = ["systematic", "shuffle"]


@st.composite
def small_puzzles(draw):
    """A grid with blocks, letters and bars, and a list over so few letters that either may win."""
    random = Random(draw(st.integers()))
    width, height = random.randint(2, 4), random.randint(1, 4)
    rows = ["".join(random.choices("#aB.", [2, 1, 1, 14], k=width)) for _ in range(height)]
    squares, share = list(product(range(height), range(width))), random.choice([0, 0.2])
    options = {
        side: {s for s in squares if random.random() < share}
        for side in ("bars_right", "bars_below")
    }
    every = ["".join(word) for length in (2, 3, 4) for word in product("abc", repeat=length)]
    words = {word: random.randint(1, 9) for word in random.sample(every, random.randint(15, 60))}
    families = [*map(str, range(random.choice([6, 20, 200])))]
    roots = {word: random.sample(families, random.choice([1, 1, 2])) for word in every}
    return rows, words, roots, options | {"allow_repeats": random.random() < 0.3}


def known_roots(roots):
    return patch("workings.words.roots.listed_roots", lambda word: roots.get(word, []))


@settings(max_examples=600)
@given(small_puzzles(), st.sampled_from([1, 5, 1000]))
def test_impossible_agrees_with_brute_force(puzzle, plenty):
    rows, words, roots, options = puzzle
    with patch("workings.crossword.autofill.systematic._PLENTY", plenty), known_roots(roots):
        result = fill(rows, WordList(words), **options)
    can_fill = slow.can_fill(rows, words, roots=roots, **options)
    assert result.status == ("filled" if can_fill else "impossible")
    slow.check(rows, result.rows, words, whole=can_fill, roots=roots, **options)
    assert bool(result.trouble) == (not can_fill)
    assert bool(result.related) == (not can_fill and slow.can_fill(rows, words, **options))
    assert all(slow.are_related(*map(str.lower, pair), roots) for pair in result.related)


@settings(max_examples=150)
@given(small_puzzles(), st.sampled_from([{"method": "shuffle"}, {"polish": True}]))
def test_shuffle_and_polish_are_sound_wherever_they_stop(puzzle, manner):
    rows, words, roots, options = puzzle
    with known_roots(roots):
        result = fill(rows, WordList(words), seconds=0.005, **options, **manner)
    slow.check(rows, result.rows, words, whole=result.status == "filled", roots=roots, **options)


@settings(max_examples=300)
@given(small_puzzles())
def test_the_beam_finds_only_true_fills_and_leaves_proofs_to_the_systematic_search(puzzle):
    rows, words, roots, options = puzzle
    fills = []

    def note_fill(model, beam):
        fills.append(draft_in_hand(model, beam))
        return fills[-1]

    turns = {"systematic": 1, "beam": 50, "shuffle": 1}
    with (
        patch.multiple("workings.crossword.autofill.search", _TURNS=turns, draft_in_hand=note_fill),
        known_roots(roots),
    ):
        result = fill(rows, WordList(words), **options)
    can_fill = slow.can_fill(rows, words, roots=roots, **options)
    assert result.status == ("filled" if can_fill else "impossible")
    slow.check(rows, result.rows, words, whole=can_fill, roots=roots, **options)
    for found in fills:
        letters = iter(found.letters)
        after = [re.sub(r"\.", lambda _, x=letters: "abc"[max(next(x), 0)], row) for row in rows]
        slow.check(rows, after, words, roots=roots, **options)


def test_a_proof_that_needs_many_restarts():
    """Eight lights that must differ, and seven words: no one step can see it."""
    words = WordList(["aa" + letter for letter in "abcdefg"])
    assert fill(["...", "###"] * 8, words).status == "impossible"
    assert fill(["...", "###"] * 7, words).status == "filled"


@pytest.mark.parametrize("template", templates(), ids=lambda each: f"{each.style} {each.name}")
def test_every_template_fills_with_fair_words(template):
    rows, bars = slow.read_template(template.rows)
    added = slow.check(rows, fill(rows, seconds=60, **bars).rows, OURS, **bars)
    assert min(OURS.find(word).score for word in added) >= 40
    roots = [root for word in added for root in OURS.roots_of(word)]
    assert len(roots) == len(set(roots))


def test_it_says_when_only_related_entries_would_fill_a_grid():
    rows, words = ["...##", "#####", "....."], WordList(["ate", "eaten"])
    result = fill(rows, words)
    assert (result.status, result.related) == ("impossible", [("ATE", "EATEN")])
    assert fill([*rows, "#####", "....#"], words).related == []


def test_a_typed_phrase_can_be_given_its_breaks():
    rows, words = ["ZADIESMITH", "#" * 10, "......####"], WordList(["smiths"])
    assert fill(rows, words).status == "filled"
    assert fill(rows, words, phrases=["Zadie Smith"]).related == [("ZADIE SMITH", "SMITHS")]


@pytest.mark.parametrize(("spelling", "filled"), [(None, "HUMOUR"), ("american", "HUMOR")])
def test_each_spelling_has_its_own_words(spelling, filled):
    results = (fill([row], spelling=spelling) for row in ("HUMO.", "HUMOU."))
    assert [result.rows[0] for result in results if result.status == "filled"] == [filled]


def test_there_are_templates_of_every_style():
    assert len(templates()) >= 20
    assert {template.style for template in templates()} == {"British", "American", "Barred"}


@pytest.mark.parametrize("method", METHODS)
def test_a_typed_entry_stands_though_it_is_no_word(method):
    rows = ["Sxbxcxd", *LATTICE[1:]]
    result = fill(rows, method=method)
    slow.check(rows, result.rows, OURS)


def test_new_letters_match_the_case_of_the_setters():
    words = WordList(["cat"])
    assert [fill([row], words).rows for row in ("c..", "C..", "...")] == [["cat"], ["CAT"], ["CAT"]]


def test_a_seed_repeats_a_fill_and_another_changes_it():
    first, again, other = (fill(MINI, seed=seed, method="systematic").rows for seed in (1, 1, 2))
    assert first == again != other


def test_no_long_word_turns_up_for_seed_after_seed():
    rows = next(each.rows for each in templates() if each.name == "Landscape")
    words = Counter(
        x for seed in range(20) for x in slow.check(rows, fill(rows, seed=seed).rows, OURS)
    )
    assert max(count for word, count in words.items() if len(word) >= 7) <= 3


def test_two_threads_both_search(monkeypatch):
    threads, advance = set(), AutoFill.advance
    meeting = threading.Barrier(2, timeout=60)

    def advance_once_both_have_come(search, budget):
        if budget > 1 and threading.get_ident() not in threads:
            threads.add(threading.get_ident())
            meeting.wait()
        return advance(search, budget)

    monkeypatch.setattr(AutoFill, "advance", advance_once_both_have_come)
    slow.check(MINI, fill(MINI, threads=2).rows, OURS)
    assert len(threads) == 2


def test_time_runs_out():
    result = fill(["." * 8] * 8 + ["#" * 8, "questio."], seconds=0)
    assert (result.status, result.rows[-1]) == ("timeout", "question")


def test_an_impossible_grid_shows_its_trouble_and_is_filled_as_far_as_it_can_be():
    rows = [*LATTICE[:6], "QQQ...."]
    result = fill(rows)
    assert (result.status, (6, 0) in result.trouble, (0, 6) in result.trouble) == (
        "impossible",
        True,
        False,
    )
    for seed in range(20):  # of its eight lights, three have a Q where no word does
        assert len(slow.check(rows, fill(rows, seed=seed).rows, OURS, whole=False)) >= 5


@pytest.mark.parametrize("method", METHODS)
def test_a_region_is_filled_so_that_the_rest_still_can_be(method):
    words = WordList({"ox": 99, "at": 1, "ant": 1})
    result = fill(["..", ".#", ".#"], words, region=[(0, 0), (0, 1)], method=method)
    assert (result.status, result.rows) == ("filled", ["AT", ".#", ".#"])


def test_trouble_outside_a_region_does_not_stop_it():
    assert fill(["...", "###", "QQ."], region=[(0, 0), (0, 1), (0, 2)]).status == "filled"


def test_polish_stops_at_the_best_that_there_is():
    words = WordList(
        {"ab": 9, "cd": 9, "ac": 9, "bd": 9} | {a + b: 5 for a in "wxyz" for b in "wxyz"}
    )
    scores = [
        fill(["..", ".."], words, seed=seed, polish=True, seconds=3600).score for seed in range(9)
    ]
    assert set(scores) == {9}


def test_one_huge_score_does_not_flatten_the_rest():
    words = WordList({"aa": 20, "ab": 60} | {f"b{a}{b}": 50 for a in "abcdefg" for b in "abcdefg"})
    weights = words.plus({"theme": 9000}).weights
    assert weights[0] > 10 * weights[1]


def test_a_sample_of_many_words_does_not_miss_the_best():
    common = dict.fromkeys(map("".join, product("abcdefgh", repeat=4)), 50)
    words = WordList(common | {"zebu": 9000, "wolf": 9001})
    assert fill(["...."], words, banned=["wolf"]).rows == ["ZEBU"]
    assert fill(["...."], words, banned=np.array(["wolf", "lynx"])).rows == ["ZEBU"]


def test_an_unseen_character_is_no_empty_square():
    problem = Problem([[Cell(text="\u200b"), Cell(), Cell()]], WordList(["cat"]), Preferences())
    assert run_fill(problem, 1, 0, polish=False).status == "impossible"


@pytest.mark.parametrize("method", METHODS)
class TestPreferences:
    def entries(self, method, **preferences):
        fills = (fill(LATTICE, seed=seed, method=method, **preferences) for seed in range(30))
        return [word for each in fills for word in slow.check(LATTICE, each.rows, OURS)]

    def test_alternating(self, method):
        def share(words):
            turns = [(a in "aeiou") != (b in "aeiou") for word in words for a, b in pairwise(word)]
            return sum(turns) / len(turns)

        assert share(self.entries(method, alternate=True)) > share(self.entries(method)) + 0.06

    def test_a_weight_of_nothing_bars_a_letter_and_a_low_one_thins_it(self, method):
        counts = [
            "".join(self.entries(method, letter_weights={"E": w})).count("e") for w in (0, 0.1, 1)
        ]
        assert counts[0] == 0 < counts[2]
        assert counts[1] < 0.65 * counts[2]

    def test_the_minimum_score(self, method):
        assert min(OURS.find(word).score for word in self.entries(method, min_score=58)) >= 58

    def test_banned_words(self, method):
        words = WordList(["ice cream", "meringue"])
        assert fill(["." * 8], words, banned=["Ice-Cream"], method=method).rows == ["MERINGUE"]

    @pytest.mark.parametrize(
        ("typed", "relative"), [("EATEN", "ate"), ("ICECREAM", "icy"), ("ICE", "ice lolly")]
    )
    def test_related_entries(self, method, typed, relative):
        rows = [row.ljust(8, "#") for row in (typed, "", "." * len(relative.replace(" ", "")))]
        words = WordList(["unrelatedness"]).plus([relative])
        assert fill(rows, words, seconds=0.02, method=method).rows == rows
        assert fill(rows, words, allow_related=True, method=method).status == "filled"

    def test_repeats(self, method):
        rows, words = ["cat", "###", "..."], WordList(["cat"])
        assert fill(rows, words, seconds=0.02, method=method).rows[2] == "..."
        assert fill(rows, words, allow_repeats=True, method=method).rows[2] == "cat"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"rows": ["...", ".."]}, "Row 2 has 2 squares, but row 1 has 3"),
        ({"rows": ["..!"]}, "“!” at row 1, column 3"),
        ({"rows": []}, "from 1 to 40 rows"),
        ({"rows": ["." * 41]}, "from 1 to 40 rows"),
        ({"rows": 3}, "list of rows"),
        ({"words": ["cat"]}, "crossword.WordList"),
        ({"seconds": -1}, "The seconds"),
        ({"seed": "a"}, "The seed"),
        ({"threads": 0}, "threads"),
        ({"region": [(5, 0)]}, "isn’t in the grid"),
        ({"method": "magic"}, "both, systematic or shuffle"),
        ({"long_bias": 100}, "from 1 to 99"),
        ({"letter_weights": {"a": 2}}, "weight of A"),
        ({"letter_weights": {"ab": 1}}, "Only A to Z"),
        ({"letter_weights": dict.fromkeys("abcdefghijklmnopqrstuvwxyz", 0)}, "Every letter"),
        ({"letter_weights": [1]}, "must be a dict"),
        ({"banned": 3}, "must be a string"),
        ({"phrases": [3]}, "must be strings"),
        ({"spelling": "french"}, "british or american"),
        ({"spelling": "british", "words": OURS}, "is for our list"),
        ({"seed": 10**400}, "The seed"),
        ({"speed": 1}, "no preference called “speed”"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(InputError, match=message):
        fill(**{"rows": ["..."]} | arguments)


@pytest.mark.parametrize("method", ["systematic", "shuffle"])
def test_a_light_longer_than_any_entry_is_not_filled(method):
    rows = ["." * 40, "#" * 39 + ".", "#" * 39 + "."]
    assert fill(rows, seconds=0.05, method=method).status != "filled"
