import pytest

from workings import InputError
from workings.letters.check import Verdict, check_word
from workings.letters.word_list import british


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        (" Teenagers ", Verdict("teenagers", None, listed=True, safe=True)),
        ("étagère", Verdict("etagere", None, listed=True, safe=True)),
        ("regesnat", Verdict("regesnat", None, listed=False, safe=False)),
        ("great", Verdict("great", None, listed=True, safe=True)),
        ("grape", Verdict("grape", "There is no P among the letters.", listed=True, safe=True)),
    ],
)
def test_verdicts(word, verdict):
    assert check_word(word, "regesnate", british()) == verdict


def test_a_letter_can_be_used_only_as_often_as_it_was_drawn():
    problem = check_word("baba", "banana", british()).problem
    assert problem == "It uses B twice, but B was drawn only once."


def test_any_valid_anagram_answers_a_conundrum():
    verdict = check_word("MEDICAL", "decimal", british(), use_all=True)
    assert (verdict.problem, verdict.listed) == (None, True)


def test_a_conundrum_wants_every_letter():
    problem = check_word("medal", "decimal", british(), use_all=True).problem
    assert problem == "It must use all 7 letters, and it uses 5."


def test_a_conundrums_own_scramble_is_no_answer_unless_it_is_a_word():
    assert "scramble itself" in check_word("medalic", "medalic", british(), use_all=True).problem
    assert check_word("decimal", "decimal", british(), use_all=True).problem is None


def test_a_word_that_is_never_suggested_is_still_judged_truthfully():
    assert check_word("chink", "chinkabcd", british()).listed


def test_a_long_word_is_not_mistaken_for_its_first_twelve_letters():
    assert not check_word("abbreviationzz", "ab", british()).listed


def test_there_must_be_a_word():
    with pytest.raises(InputError, match="Type a word"):
        check_word("  ", "regesnate", british())
