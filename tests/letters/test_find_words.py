from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.samples import TYPED, best_length, broadcast
from workings import InputError
from workings.core.search import Status
from workings.letters import Word, WordList, find_words
from workings.letters.search import WordSearch
from workings.letters.word_list import british
from workings.words.british import read_tiers
from workings.words.slurs import slurs

_TIERS = read_tiers()
_SAFETY = dict.fromkeys(_TIERS.common + _TIERS.safe, True) | dict.fromkeys(_TIERS.risky, False)


def slow_find_words(selection):
    drawn, kinds = Counter(selection), set(selection)
    makeable = [text for text in _SAFETY if kinds.issuperset(text) and Counter(text) <= drawn]
    ordered = sorted(set(makeable) - slurs(), key=lambda text: (-len(text), text))
    return [Word(text, _SAFETY[text]) for text in ordered]


def texts(words):
    return [word.text for word in words]


@given(st.text("aaeeeiioustrnlcdgmpbqz", min_size=2, max_size=12))
@settings(max_examples=60)
def test_it_finds_what_the_slow_search_finds(selection):
    assert find_words(selection) == slow_find_words(selection)


@pytest.mark.parametrize("round_", broadcast("letters"), ids=lambda each: each["letters"])
def test_broadcast_rounds(round_):
    words = find_words(round_["letters"])
    assert words == slow_find_words(round_["letters"].lower())


def test_the_best_word_is_nearly_always_as_long_as_the_shows():
    agreed = [best_length(round_) == round_["max_length"] for round_ in broadcast("letters")]
    assert sum(agreed) >= 0.85 * len(agreed)


@pytest.mark.parametrize("round_", broadcast("conundrum"), ids=lambda each: each["letters"])
def test_broadcast_conundrums(round_):
    words = find_words(round_["letters"])
    nines = [word.text.upper() for word in words if len(word.text) == 9 and word.safe]
    assert nines == round_["answers"]


def test_no_word_has_more_of_a_letter_than_was_drawn():
    words = texts(find_words("BANANA"))
    assert words[0] == "banana"
    assert {"baba", "nanna"}.isdisjoint(words)


def test_risky_words_are_marked():
    risky = _TIERS.risky[0]
    assert dict(find_words("regesnate"))["teenagers"]
    assert not dict(find_words(risky))[risky]


def test_slurs_are_never_suggested_from_any_list():
    for slur in (slur for slur in slurs() if len(slur) <= 12):
        assert slur not in texts(find_words(slur))
    assert texts(find_words("nigger", WordList(["nigger", "ginger"]))) == ["ginger"]


@pytest.mark.parametrize(("typed", "letters"), TYPED["letters"])
def test_letters_as_people_type_them(typed, letters):
    assert find_words(typed) == slow_find_words(letters)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *TYPED["bad_letters"],
        ("", "Give 2 to 12 letters, not none."),
        ("a", "Give 2 to 12 letters, not 1."),
        ("a" * 13, "Give 2 to 12 letters, not 13."),
        ("a" * 201, "That is too long: the limit is 200 characters."),
        (None, "The letters must be text, not “None”."),
    ],
)
def test_bad_letters_are_refused_with_the_cause(typed, cause):
    with pytest.raises(InputError) as refusal:
        find_words(typed)
    assert str(refusal.value) == cause


def test_each_step_looks_up_one_new_set_of_letters_longest_first():
    search, tried = WordSearch("banana", british()), []
    status = Status.SEARCHING
    while status is not Status.DONE:
        status = search.advance(1)
        tried.append(search.snapshot().trying)
    # Up to three As, two Ns and a B, less the empty set and the three single letters.
    assert search.work == len(set(tried)) == len(tried) == 4 * 3 * 2 - 4
    assert list(map(len, tried)) == sorted(map(len, tried), reverse=True)
    assert search.words() == find_words("banana")


def test_an_own_list_replaces_ours_and_says_what_it_left_out(tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text("Zorb\r\nORB\r\norb\r\nice cream\r\nb\r\nr2d2\r\n", "utf-16")
    words = WordList.load(file)
    assert find_words("borz", words) == [("zorb", True), ("orb", True)]
    assert words.skipped == {
        "with digits or symbols": 1,
        "with a space, hyphen or apostrophe": 1,
        "with under 2 or over 12 letters": 1,
    }


@pytest.mark.parametrize("word", ["Bad", "abcdefghijklm", "a", "two words", "é"])
def test_a_list_made_by_hand_must_hold_plain_words(word):
    with pytest.raises(InputError, match="isn’t a plain word"):
        WordList(["good", word])


def test_words_must_be_a_word_list():
    with pytest.raises(InputError, match=r"WordList\.load"):
        find_words("apple", ["pale"])


def test_a_list_with_nothing_playable_is_refused(tmp_path):
    (tmp_path / "phrases.txt").write_text("ice cream\nhot dog\n")
    with pytest.raises(InputError, match="no single words of 2 to 12 letters"):
        WordList.load(tmp_path / "phrases.txt")
