from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest

from tests.support.countdown_games import ANN, CONUNDRUM, TEENAGERS, Game
from workings import letters, numbers
from workings.countdown.computer import computer_answer
from workings.countdown.daily import FIRST_DAY, calendar, daily_match, selection_for
from workings.countdown.drawing import draw_letters, draw_numbers
from workings.countdown.match import Player, Selection
from workings.countdown.moves import Buzz, Done, Word
from workings.countdown.scoring import worth
from workings.countdown.view import public_view
from workings.numbers.method import check_method
from workings.numbers.puzzle import read_puzzle
from workings.words.british import read_tiers

STRENGTHS = ["novice", "regular", "champion", "legend"]


def rises(figures):
    return all(weaker < stronger for weaker, stronger in pairwise(figures))


def test_its_words_are_real_and_lengthen_with_its_strength():
    random = Random(1)
    boards = [draw_letters("", "", random) for _ in range(80)]
    found = [[computer_answer(board, each, random).word for board in boards] for each in STRENGTHS]
    listed = [[word.text for word in letters.find_words(board.letters)] for board in boards]
    for words in found:
        assert all(word in choices for word, choices in zip(words, listed, strict=True))
    assert rises([sum(map(len, words)) for words in [*found, [each[0] for each in listed]]])
    assert set(found[0]) <= set(read_tiers().common)
    assert set(found[-1]) - set(read_tiers().common)


def test_its_sums_are_sound_and_improve_with_its_strength():
    random = Random(1)
    boards = [draw_numbers(None, random) for _ in range(40)]
    points = Counter()
    for board in boards:
        for strength in STRENGTHS:
            answer = computer_answer(board, strength, random)
            points[strength] += worth(answer, board)
            if answer.steps:
                puzzle = read_puzzle(board.tiles, board.target)
                assert check_method("\n".join(answer.steps), puzzle).value == answer.number
    assert rises([*(points[each] for each in STRENGTHS), 10 * len(boards)])


def test_it_shows_nothing_until_the_round_is_marked():
    views = [public_view(Game(TEENAGERS, strength="regular", seed=n).match) for n in range(5)]
    assert views == views[:1] * 5


def test_it_buzzes_at_its_own_moment_unless_beaten_to_it():
    waits = []
    for seed in range(20):
        game = Game(CONUNDRUM, strength="champion", seed=seed)
        game.wait()
        waits.append((game.now - 1000 < 30, game.scores))
        quicker = Game(CONUNDRUM, strength="champion", seed=seed)
        quicker.play(ANN, Buzz())
        quicker.wait(11)
        quicker.play(ANN, Word("teenagers"))
        assert quicker.scores == [10, 0]
        with_no_clock = Game(CONUNDRUM, strength="champion", seed=seed, seconds=0)
        with_no_clock.wait(999)
        assert with_no_clock.phase == "thinking"
        with_no_clock.play(ANN, Done())
        assert with_no_clock.scores == game.scores
    assert sorted({(early, *scores) for early, scores in waits}) == [(False, 0, 0), (True, 0, 10)]


@pytest.mark.parametrize("kind", ["letters", "numbers", "conundrum"])
def test_each_day_has_its_own_puzzle_with_full_marks_to_be_had(kind):
    days = [date(2027, 3, 1) + timedelta(n) for n in range(15)]
    boards = [daily_match(day, kind, Player(1, "You"), 0).round.selection for day in days * 2]
    assert boards[:15] == boards[15:]
    assert len(set(boards)) == 15
    for board in boards[:15]:
        if kind == "numbers":
            assert numbers.solve(board.tiles, board.target).value == board.target
        else:
            assert any(
                each.safe and len(each.text) > 7 for each in letters.find_words(board.letters)
            )


def test_a_days_puzzles_are_those_that_the_first_release_drew():
    day = date(2026, 12, 30)
    assert selection_for(day, "letters").letters == "thiosnrmo"
    assert selection_for(day, "conundrum").letters == "virginewe"
    assert selection_for(day, "numbers") == Selection("numbers", "", (50, 9, 4, 6, 10, 4), 871)


def test_every_day_of_the_calendar_can_be_played_by_todays_list():
    for day in (FIRST_DAY + timedelta(n) for n in range(-1, len(calendar()) + 1)):
        assert len(letters.find_words(selection_for(day, "letters").letters)[0].text) >= 7
        assert len(letters.find_words(selection_for(day, "conundrum").letters)[0].text) == 9
