"""Giving each seed its own taste in long words.

Left alone, every search begins with the few long words that cross most easily. So the long words
are dealt into hands, and a seed leans to its own. It leans harder to high scores too, which makes
up for the smaller choice. Only weights change, so every word can still be tried.
"""

import numpy as np

from workings.crossword.autofill.model import Model
from workings.crossword.autofill.problem import Problem

_LONG = 7  # letters
_HANDS = 23  # a prime, so that a sample of every second or fourth word has some of each
_OTHER_HANDS = 0.5  # their weight, for each letter: the ease of crossing varies as widely
_LEAST_WEIGHT = 1e-30


def with_taste(problem: Problem, seed: int) -> Model:
    """The problem's model, with this seed's weights."""
    model, by_score = problem.model, problem.words.weights
    weights = np.empty_like(model.word_weights)  # only the shelves that the grid uses are read
    for length in set(model.slots["length"].tolist()):
        first, count = model.words.shelves[length].item()[:2]
        shelf = slice(first, first + count)
        taste = by_score[shelf] * by_score[shelf] * by_score[shelf] * model.word_weights[shelf]
        if length >= _LONG:
            hand = taste[seed % _HANDS :: _HANDS] * _HANDS
            taste *= _OTHER_HANDS**length
            taste[seed % _HANDS :: _HANDS] = hand
        np.maximum(taste, _LEAST_WEIGHT, out=weights[shelf])
    return model._replace(word_weights=weights)
