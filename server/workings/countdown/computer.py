"""The computer opponent. It knows only some words, spots only some of those, and finds only the
sums that the tutor thinks easy enough. It never sees the other player's answer. docs/play.md gives
what each strength scores.
"""

from random import Random
from typing import NamedTuple
from zlib import crc32

from workings.countdown.match import Answer, Selection, Strength
from workings.countdown.scoring import FARTHEST_TO_SCORE
from workings.letters import Word, find_words
from workings.numbers.expression import steps
from workings.numbers.puzzle import read_puzzle
from workings.numbers.tutor.choosing import nearest_plan
from workings.words.british import is_common
from workings.words.slurs import coarse_words

_EASY_LENGTH = 4
_FORM = 0.15  # how much its arithmetic varies from round to round, as a standard deviation


class _Mind(NamedTuple):
    knows: tuple[float, float, float]  # its share of the common, the other safe and the risky words
    spots: float  # the chance of seeing a word is multiplied by this for each letter past four
    arithmetic: float  # the cost of the hardest plan that it finds, in an ordinary round
    conundrums: float  # the share that it solves
    buzzes: tuple[float, float]  # how far through the clock, at the soonest and the latest


_MINDS: dict[Strength, _Mind] = {
    "novice": _Mind((0.6, 0, 0), 0.2, 6.3, 0.15, (0.6, 0.95)),
    "regular": _Mind((0.9, 0.1, 0), 0.45, 8.2, 0.35, (0.35, 0.95)),
    "champion": _Mind((1, 0.5, 0.1), 0.75, 10.8, 0.6, (0.15, 0.7)),
    "legend": _Mind((1, 0.95, 0.6), 0.93, 13.0, 0.85, (0.07, 0.4)),
}


def computer_answer(selection: Selection, strength: Strength, random: Random) -> Answer:
    """What it declares in a letters or numbers round."""
    mind = _MINDS[strength]
    if selection.kind == "numbers":
        puzzle = read_puzzle(selection.tiles, selection.target)
        hardest = mind.arithmetic * random.gauss(1, _FORM)
        if plan := nearest_plan(puzzle, hardest, range(FARTHEST_TO_SCORE + 1)):
            number = int(plan.sum.value)
            return Answer(number=number, steps=steps(plan.sum), standing="good", done=True)
        return Answer(done=True)
    words = find_words(selection.letters)
    words.sort(key=lambda word: (-len(word.text), random.random()))
    for word in words:
        if random.random() < mind.spots ** (len(word.text) - _EASY_LENGTH) and _knows(mind, word):
            return Answer(word.text, standing="good" if word.safe else "risky", done=True)
    return Answer(done=True)


def computer_buzz(strength: Strength, random: Random) -> float | None:
    """How far through the clock it solves a conundrum, if it does."""
    mind = _MINDS[strength]
    return random.uniform(*mind.buzzes) if random.random() < mind.conundrums else None


def _knows(mind: _Mind, word: Word) -> bool:
    """The same words in every game, as a person does. A stronger mind knows a weaker one's."""
    tier = 2 if not word.safe else 0 if is_common(word.text) else 1
    return crc32(word.text.encode()) / 2**32 < mind.knows[tier] and word.text not in coarse_words()
