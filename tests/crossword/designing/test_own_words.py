"""The criss-cross and the word search, which hold only the given words."""

import random
import re

import pytest

from tests.support.checkers.design import THEMES, check_criss_cross, check_word_search
from workings import InputError, crossword
from workings.crossword.designing.answers import GivenWord
from workings.crossword.designing.search import Brief, DesignSearch
from workings.crossword.formats import check_puzzle

SCHOOL = sorted({word for words in THEMES["school"] for word in words})


def random_words(seed):
    """From so few letters that they often hold one another, and meet by accident."""
    rng = random.Random(seed)
    alphabet = rng.choice(["ABC", "AEST", "ASTIRPE", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
    words = ("".join(rng.choices(alphabet, k=rng.randint(2, 9))) for _ in range(rng.randint(1, 14)))
    return list(dict.fromkeys(words))


def search_for(words, style, seed=0, **options):
    return DesignSearch(Brief(list(map(GivenWord, words)), style, **options), seed)


@pytest.mark.parametrize("seed", range(20))
def test_a_criss_cross_is_sound_at_every_step(seed):
    words, size = random_words(seed), [None, 9][seed % 2]
    search = search_for(words, "criss-cross", seed, size=size)
    for _ in range(len(words) + 6):
        search.advance(1)
        best = search.snapshot().best
        check_criss_cross(best.rows, [place.text for place in best.places])
        check_puzzle(best.puzzle)
        assert sorted(each.text for each in best.places + best.left_out) == sorted(words)
        assert max(len(best.rows), len(best.rows[0])) <= (size or 40)


def test_a_criss_cross_has_every_word_as_it_was_given_and_repeats_by_its_seed():
    words = ["Black hole", "comète", "red-giant", "Mars", "orbit", "Saturn"]
    first, again, *others = (crossword.design(words, "criss-cross", seed=n) for n in (1, 1, 2, 3))
    check_criss_cross(first.rows, words)
    assert (first.placed, first.left_out) == (words, [])
    assert first == again
    assert first not in others


def test_a_criss_cross_holds_a_hundred_words():
    words = random.Random(0).sample(SCHOOL, 100)
    search = search_for(words, "criss-cross")
    search.advance(130)
    check_criss_cross(search.best().rows, words)


@pytest.mark.parametrize(
    ("words", "size", "reason"),
    [
        (["xyz", "cat", "tab"], None, "“xyz” has no letter in common"),
        (["cat", "cob", "cud"], None, "nowhere to cross"),
        (["cat", "tab", "catamaran"], 5, "“catamaran” has 9 letters.*size of 9 or more"),
    ],
)
def test_a_criss_cross_says_why_a_word_is_out(words, size, reason):
    design = crossword.design(words, "criss-cross", size=size)
    assert len(design.placed) == 2
    assert re.search(reason, design.reasons[design.left_out[0]])


@pytest.mark.parametrize("directions", ["straight", "diagonal", "all"])
@pytest.mark.parametrize("seed", range(12))
def test_a_word_search_has_each_word_once_and_nothing_coarse(seed, directions):
    words = random_words(seed)
    found = crossword.word_search(words, seed, size=[None, 9][seed % 2], directions=directions)
    check_word_search(found.rows, found.places, directions)
    assert sorted(found.placed + found.left_out) == sorted(words)


def test_a_word_search_hides_forty_words_in_every_direction():
    words = [*random.Random(1).sample(SCHOOL[100:], 38), "grapes", "Black hole"]
    found = crossword.word_search(words)
    check_word_search(found.rows, found.places)
    assert list(found.places) == words
    assert len({(b[0] - a[0], b[1] - a[1]) for a, b, *_ in found.places.values()}) == 8
    assert found == crossword.word_search(words) != crossword.word_search(words, seed=1)


def test_a_word_within_another_shares_its_squares_unless_it_is_in_two():
    found = crossword.word_search(["angle", "triangle", "rats", "star", "level", "an", "plan"])
    check_word_search(found.rows, found.places)
    assert found.places["angle"] == found.places["triangle"][3:]
    assert found.places["star"] == found.places["rats"][::-1]
    assert found.left_out == ["an"]
    assert "within “triangle” and “plan”" in found.reasons["an"]


def test_a_small_word_search_names_the_words_that_it_has_no_room_for():
    found = crossword.word_search(THEMES["school"][5], size=7)
    assert len(found.rows) == 7
    assert all("larger size" in found.reasons[word] for word in found.left_out)
    assert 10 <= len(found.placed) < 20


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"words": []}, "no words"),
        ({"words": ["a", "Жук"]}, "“a” has only one letter. “Жук” has letters outside"),
        ({"words": None}, "list of strings"),
        ({"words": ["cat", 5]}, "not “5”"),
        ({"words": iter(lambda: "cat", "")}, "limit is 200"),
        ({"style": "swedish"}, "not “swedish”"),
        ({"style": "british", "size": 16}, "from 9 to 15"),
        ({"seconds": -1}, "seconds"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(InputError, match=message):
        crossword.design(**{"words": ["cat"], "style": "criss-cross"} | arguments)


def test_text_whose_spaces_are_in_doubt_says_how_they_were_read(recwarn):
    assert sorted(crossword.word_search("ice age, red giant").placed) == ["ice age", "red giant"]
    assert not recwarn
    with pytest.warns(UserWarning, match="taken to be several words") as caught:
        assert sorted(crossword.word_search("cat dog hen").placed) == ["cat", "dog", "hen"]
    assert caught[0].filename == __file__
