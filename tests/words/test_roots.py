import pytest

from wordlists.recipes.roots import read_parents
from workings.words.roots import listed_roots, roots_of
from workings.words.shipped import read_shipped

RELATED = """
    eat/eaten eat/ate ate/eater sadly/sadness sad/sadder good/better mouse/mice go/went is/were
    saw/seen saw/sawed run/rerun tie/untied decide/decision asia/asian colour/colored uneaten/ate
    tea/teapot sunset/sets chairmen/men ice/ice_cream icy/Ice-Cream eats_up/ate_out dont/did
    café/CAFES shepherd’s_pie/pies icecreams/iced eatsadoughnut/ate blorg/blorgs blorged/blorging
    lab/laboratory door/doorway
"""
UNRELATED = """
    are/area corn/corner car/carpet sawed/seen rat/rated hop/hoping see/seed moth/mother ear/early
    let/letter the/theory tea/teases sun/solar good/bad sit_in/give_in the_end/the_sun on/act_on
    a_lot/a_bit her/whether pet/carpet ring/bring submarine/substitute
    door/way day/time dog/fire bell/door eye/ball back/rest
"""


def pairs(text):
    return [pair.replace("_", " ").split("/") for pair in text.split()]


@pytest.mark.parametrize(("text", "is_related"), [(RELATED, True), (UNRELATED, False)], ids=bool)
def test_which_entries_share_a_root(text, is_related):
    wrong = [(a, b) for a, b in pairs(text) if bool(roots_of(a) & roots_of(b)) != is_related]
    assert wrong == []


def test_a_phrase_of_little_words_is_its_own_root():
    assert (roots_of("in on"), roots_of("ΩΜΕΓΑ")) == ({"inon"}, set())


def test_an_everyday_word_that_our_list_leaves_out_is_its_own_root():
    assert all(roots_of(word) for word in read_shipped("common.txt"))


def test_every_labelled_word_and_parent_is_a_word():
    labelled = read_parents()
    assert [
        word for word in set(labelled).union(*labelled.values()) if not listed_roots(word)
    ] == []
