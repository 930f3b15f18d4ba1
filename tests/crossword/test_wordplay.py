from itertools import combinations
from random import Random

import pytest

from tests.support.checkers.wordplay import check_wordplay
from workings.core.errors import InputError
from workings.crossword import wordplay
from workings.crossword.clueing.lexicon import abbreviations, lexicon
from workings.words.scored import read_scored
from workings.words.slurs import coarse_words, slurs


def workings_of(answer, kind=None):
    return [way.working for way in wordplay(answer) if kind in (None, way.kind)]


def test_every_suggestion_gives_its_answer():
    fair = [entry for entry, score in read_scored().items() if score >= 50]
    awkward = ["at", "aaaa", "level", "banana", "a" * 30, "the quick brown fox jumps over lazy"]
    short = [entry for entry in fair if len(entry) <= 6]
    kinds = set()
    for answer in Random(0).sample(fair, 20) + Random(1).sample(short, 40) + awkward + ["sauce"]:
        found = wordplay(answer)
        assert len({way.working for way in found}) == len(found)
        for way in found:
            check_wordplay(answer, way.kind, way.parts, way.working)
            kinds.add(way.kind)
    assert len(kinds) == 9


@pytest.mark.parametrize(
    ("kind", "parts", "working"),
    [
        ("anagram", ["trace"], "anagram of TRACE"),
        ("anagram", ["carpet"], "anagram of CARPET"),
        ("charade", ["pet", "car"], "PET + CAR"),
        ("container", ["car", "pet"], "PET in CAR"),
        ("reversal", ["rac", "tep"], "(RAC + TEP) reversed"),
        ("compound", ["cart", "ep"], "CART + (EP reversed)"),
        ("deletion", ["carpets", "s"], "CARPETS without its first letter"),
        ("hidden", ["car", "petrol"], "hidden in CAR PETrol"),
    ],
)
def test_the_checker_refuses_false_wordplay(kind, parts, working):
    with pytest.raises(AssertionError):
        check_wordplay("carpet", kind, parts, working)


@pytest.mark.parametrize(
    ("answer", "best"),
    [
        ("carthorse", "anagram of ORCHESTRA"),
        ("orchestra", "anagram of CARTHORSE"),
        ("elephant", "anagram of THE PLANE"),
        ("legend", "LEG + END"),
        ("stressed", "DESSERTS reversed"),
        ("weekend", "KEN in WEED"),
        ("error", "TERROR without its first letter"),
        ("knight", "sounds like NIGHT"),
    ],
)
def test_the_classic_comes_first(answer, best):
    assert workings_of(answer)[0] == best


def test_a_phrase_that_people_say_hides_a_word_best():
    assert workings_of("Oslo", "hidden")[0] == "hidden in gO SLOw"
    assert workings_of("legend", "hidden")[0] == "hidden in maLE GENDer"


@pytest.mark.parametrize("answer", ["senator", "generate", "diapers"])
def test_every_anagram_of_one_familiar_word_is_found(answer):
    words = lexicon().words(lexicon().starting(""))
    expected = {
        word.text
        for word in words
        if word.rarity <= 3 and sorted(word.letters) == sorted(answer) and word.letters != answer
    }
    assert expected
    assert expected <= {way.parts[0] for way in wordplay(answer) if way.kind == "anagram"}


@pytest.mark.parametrize(
    ("answer", "lazy"),
    [
        ("carthorse", "horse"),
        ("weekends", "week"),
        ("blackhole", "hole"),
        ("black hole", "black"),
        ("eaten", "eat"),
        ("heart", "hearts"),
        ("heart", "sweetheart"),
        ("scandal", "scandalmonger"),
    ],
)
def test_no_part_is_the_answer_in_another_form(answer, lazy):
    found = wordplay(answer)
    assert found
    assert all(lazy not in way.parts for way in found)


def test_nothing_offensive_can_be_a_part():
    words = {word for text in lexicon().texts for word in text.decode().replace("-", " ").split()}
    assert (words | abbreviations().keys()).isdisjoint(slurs() | coarse_words())
    assert "sounds like WHORE" not in workings_of("haw")


@pytest.mark.parametrize(
    ("answer", "other", "is_alike"),
    [
        ("sauce", "source", True),
        ("father", "farther", True),
        ("pharmacy", "farmer sea", True),
        ("red", "read", True),
        ("cot", "caught", False),
        ("do", "dew", False),
        ("merry", "marry", False),
        ("ant", "aunt", False),
        ("boxes", "boxers", False),
        ("bud", "bird", False),
    ],
)
def test_homophones_are_british(answer, other, is_alike):
    assert (f"sounds like {other.upper()}" in workings_of(answer)) == is_alike


def test_notes_give_abbreviations_and_warn_of_an_accent():
    notes = {way.working: way.notes for way in wordplay("sauce") + wordplay("heart")}
    assert notes["sounds like SOURCE"] == ("Only in accents that drop the R.",)
    assert notes["sounds like HART"] == notes["anagram of CAUSE"] == ()
    assert notes["R in HEAT"] == ("R: right, river, runs, king, queen",)


def test_an_answer_may_be_written_in_any_way():
    forms = ["café noir", "CAFE NOIR", " Cafe\u0301-noir! "]
    assert all(wordplay(a) == wordplay(b) != [] for a, b in combinations(forms, 2))


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("", "two letters"),
        ("a", "two letters"),
        ("r2d2", "has “2”"),
        ("кот", "has “к”"),
        ("a" * 31, "30 letters"),
        (" " * 10**6, "30 letters"),
        (None, "string"),
    ],
    ids=range(7),
)
def test_what_has_no_wordplay_is_refused(answer, message):
    with pytest.raises(InputError, match=message):
        wordplay(answer)
