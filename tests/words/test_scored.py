import re
from collections import Counter

import pytest

from wordlists.recipes.crossword import best_forms, read_scores
from wordlists.recipes.entries import as_entry, letters_of, words_of
from workings.core.paths import WORDLISTS
from workings.crossword import WordList
from workings.words.scored import read_scored
from workings.words.slurs import coarse_words, slurs


@pytest.fixture(scope="module")
def scored():
    return read_scored()


@pytest.fixture(scope="module")
def in_america(scored):
    return scored | read_scored("american.txt")


def test_the_list_is_large_but_light(scored):
    assert 170_000 <= len(scored) <= 230_000
    assert (WORDLISTS / "crossword.txt").stat().st_size < 3_500_000


def test_entries_are_plain_sorted_and_distinct(scored):
    letters = set(map(letters_of, scored))
    assert all(map(re.compile("[a-z]+([ -][a-z]+)*").fullmatch, scored))
    assert list(scored) == sorted(scored)
    assert len(letters) == (WORDLISTS / "crossword.txt").read_text("ascii").count("\n")
    assert set(map(len, letters)) <= set(range(2, 31))
    assert set(scored.values()) <= set(range(10, 61))


def test_a_default_fill_has_plenty_of_short_entries(scored):
    lengths = Counter(len(letters_of(entry)) for entry, score in scored.items() if score >= 40)
    assert lengths[3] > 800
    assert lengths[4] > 2_800
    assert lengths[5] > 5_400


@pytest.mark.parametrize(
    "entry",
    [
        *("ice cream", "x-ray", "well-known", "red herring", "acts on", "shepherds pie", "i see"),
        *("paris", "leeds", "new york", "isaac newton", "peter pan", "bbc", "cafe", "alone"),
        *("scunthorpe", "debugger", "snigger", "spade", "queen"),  # innocent, despite appearances
    ],
)
def test_well_known_entries_are_in_a_default_fill_with_their_breaks(scored, entry):
    assert scored[entry] >= 40


@pytest.mark.parametrize(
    "entries",
    [("house", "oboe", "adze", "etui"), ("colour", "color"), ("sadness", "sadnesses")],
)
def test_the_more_familiar_scores_more(scored, entries):
    scores = [scored[entry] for entry in entries]
    assert scores == sorted(set(scores), reverse=True)


@pytest.mark.parametrize("entry", ["xiv", "iii", "canis lupus", "genus rosa", "boron chamber"])
def test_junk_is_absent_or_at_the_bottom(scored, entry):
    assert scored.get(entry, 0) <= 20


def test_no_entry_is_or_holds_a_slur(scored):
    assert slurs().isdisjoint(map(letters_of, scored))
    assert slurs().isdisjoint(words_of(" ".join(scored)))
    assert {"red indian", "white trash", "indian giver"}.isdisjoint(scored)  # tagged by WordNet


def test_coarse_entries_score_least(scored):
    coarse = [entry for entry in scored if not coarse_words().isdisjoint(words_of(entry))]
    assert {scored[entry] for entry in [*coarse, "fucking", "had intercourse"]} == {10}


def test_the_commoner_form_of_the_same_letters_is_kept():
    forms = [("go at", 50), ("goat", 45), ("icecream", 20), ("ice-cream", 55), ("ice cream", 55)]
    assert best_forms(forms) == {"goat": ("goat", 45), "icecream": ("ice cream", 55)}


@pytest.mark.parametrize("name", ["adjustments", "phrases", "rescored"])
def test_labels_are_well_written_and_do_not_clash(name):
    entries = [entry for entry, _ in read_scores(name)]
    assert [entry for entry in entries if as_entry(entry) != entry] == []
    assert [key for key, count in Counter(map(letters_of, entries)).items() if count > 1] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [("WordNet.txt", "Copyright 2006 by Princeton"), ("Sphinx.txt", "Carnegie Mellon University")],
)
def test_the_sources_notices_are_kept(name, words):
    assert words in (WORDLISTS / "licences" / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("british", "american"),
    [("colour", "color"), ("grey", "gray"), ("realise", "realize"), ("call centre", "call center")],
)
def test_each_spelling_is_fair_only_at_home(scored, in_america, british, american):
    assert scored[british] >= 45 <= in_america[american]
    assert in_america[british] < 40
    assert scored[american] < 40 or american.endswith("ize")


def test_a_name_keeps_its_spelling_and_letters_come_once(scored, in_america):
    assert scored["pearl harbor"] == in_america["pearl harbor"] >= 40
    assert len(set(map(letters_of, in_america))) == len(in_america)


def test_an_entry_known_in_one_country_is_fair_only_there():
    british, american = (WordList.built_in(spelling) for spelling in ("british", "american"))
    assert british.find("nhs").score >= 40 > american.find("nhs").score
    assert american.find("south bend").score >= 40 > british.find("south bend").score
