"""Judging an answer, and finding the best that there was."""

from itertools import groupby

from workings.core.errors import InputError, quote
from workings.core.limits import MAX_SHOW_METHOD_LENGTH
from workings.countdown.coach.routes import best_route
from workings.countdown.match import Answer, Best, Selection, Standing, Topic
from workings.countdown.scoring import CONUNDRUM_POINTS, FARTHEST_TO_SCORE, sum_points, word_points
from workings.letters import find_words
from workings.letters.check import check_word
from workings.letters.word_list import british
from workings.numbers.expression import steps
from workings.numbers.method import check_method
from workings.numbers.puzzle import read_puzzle
from workings.numbers.tutor.choosing import best_plan

_LENGTHS_SHOWN = 2
_WORDS_A_LENGTH = 6


def word_answer(typed: str, selection: Selection) -> Answer:
    """A word, refused if it can't be made. That gives away nothing about the list."""
    verdict = check_word(typed, selection.letters, british(), selection.kind == "conundrum")
    if verdict.problem:
        raise InputError(f"{quote(verdict.word.upper())} won’t do. {verdict.problem}")
    standing: Standing = "good" if verdict.safe else "risky" if verdict.listed else "unlisted"
    return Answer(word=verdict.word, standing=standing)


def number_answer(number: int, selection: Selection) -> Answer:
    """A declared number, which still needs its method unless it is a tile."""
    if abs(number - selection.target) > FARTHEST_TO_SCORE:
        raise InputError(f"Only a number within {FARTHEST_TO_SCORE} of the target can score.")
    return Answer(number=number, standing="good" if number in selection.tiles else "failed")


def method_answer(method: str, selection: Selection, declared: int | None = None) -> Answer:
    """A number with its method, refused if that is unsound or isn't for the `declared` one."""
    if len(method) > MAX_SHOW_METHOD_LENGTH:
        raise InputError(f"A method can be at most {MAX_SHOW_METHOD_LENGTH} characters long.")
    # Of two readings, the one that makes the declared number is the one that was meant.
    verdict = check_method(method, read_puzzle(selection.tiles, declared or selection.target))
    if verdict.value is None:
        raise InputError(verdict.problem)
    if declared not in (None, verdict.value):
        mismatch = f"That makes {verdict.value:,}, and you declared {declared}."
        raise InputError(f"{mismatch} {verdict.hint}" if verdict.hint else mismatch)
    return Answer(number=verdict.value, steps=verdict.steps, standing="good")


def find_best(selection: Selection) -> Best:
    """The longest words or the nearest sum, led by what the round's lesson teaches."""
    if selection.kind == "numbers":
        plan = best_plan(read_puzzle(selection.tiles, selection.target))
        number, topic = int(plan.sum.value), Topic(plan.technique.value)
        points = sum_points(abs(number - selection.target))
        return Best(points, number=number, steps=steps(plan.sum), topic=topic)
    found, is_conundrum = find_words(selection.letters), selection.kind == "conundrum"
    if not found or (is_conundrum and len(found[0].text) < len(selection.letters)):
        return Best(CONUNDRUM_POINTS if is_conundrum else 0)
    route = best_route(found)
    words: list[tuple[str, bool]] = []
    for shown, (_, equals) in enumerate(groupby(found, key=lambda word: len(word.text)), 1):
        ranked = sorted(equals, key=lambda word: (word != route.word, not word.safe))
        words += ranked[:_WORDS_A_LENGTH]
        if is_conundrum or (shown >= _LENGTHS_SHOWN and any(safe for _, safe in words)):
            break
    points = CONUNDRUM_POINTS if is_conundrum else word_points(len(route.word.text))
    return Best(points, words, topic=route.topic)
