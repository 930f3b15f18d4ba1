import re

import pytest

from workings.words.british import DOUBTS, doubt_about, read_tiers
from workings.words.slurs import coarse_words, slurs


@pytest.fixture(scope="module")
def tier_of():
    return {word: name for name, words in read_tiers()._asdict().items() for word in words}


def test_tiers_are_sorted_plain_and_disjoint(tier_of):
    tiers = read_tiers()
    assert all(words == sorted(words) for words in tiers)
    assert sum(map(len, tiers)) == len(tier_of)
    assert [word for word in tier_of if not re.fullmatch("[a-z]{2,12}", word)] == []


@pytest.mark.parametrize(
    ("word", "tier"),
    [
        ("colour", "common"),
        ("realise", "common"),
        ("realize", "common"),
        ("teenagers", "common"),
        ("cafe", "common"),
        ("qi", "safe"),
        ("fluvial", "safe"),
        ("abided", "safe"),
    ],
)
def test_a_word_is_in_its_tier(tier_of, word, tier):
    assert tier_of[word] == tier


@pytest.mark.parametrize("word", ["color", "center", "london", "kb", "lx", "dont", "etc"])
def test_what_the_show_refuses_is_absent(tier_of, word):
    assert word not in tier_of


def test_every_risky_word_and_no_other_has_a_doubt():
    tiers = read_tiers()
    assert {doubt_about(word) for word in tiers.risky[::20]} == set(DOUBTS.values())
    assert {doubt_about(word) for word in [*tiers.safe[::100], "", "zzz"]} == {None}


def test_slurs_cover_inflections_and_words_beyond_our_lists(tier_of):
    assert {"gyp", "gyps", "gypped", "gypping", "pikey"} <= slurs()
    assert "gyp" in tier_of
    assert "pikey" not in tier_of


def test_everyday_words_and_comments_are_not_slurs():
    innocent = {"spade", "cracker", "frog", "slope", "queen", "spices", "japes", "colour", "word"}
    assert innocent.isdisjoint(slurs() | coarse_words())


def test_filtered_words_are_spelt_as_the_lists_spell_them():
    assert [word for word in slurs() if not re.fullmatch("[a-z]+", word)] == []
    assert [word for word in coarse_words() if not re.fullmatch("[a-z]{3,9}", word)] == []


def test_coarse_words_are_still_suggested():
    assert {"arse", "holocaust"} <= coarse_words()
    assert coarse_words().isdisjoint(slurs())
