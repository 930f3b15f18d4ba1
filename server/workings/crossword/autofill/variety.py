"""Giving each seed its own taste in long words.

Left alone, every search begins with the few long words that cross most easily. So the long words
are dealt into hands, and a seed leans to its own. It leans harder to high scores too, which makes
up for the smaller choice. Only weights change, so every word can still be tried.
"""

import numpy as np

from workings.core.kernels import inlined
from workings.crossword.autofill.model import Model

HANDS = 23  # a prime, so that a sample of every second or fourth word has some of each

_LONG = 7  # letters
_LEAST_WEIGHT = 1e-30


@inlined
def taste_for(model: Model, first: int, length: int, word: int, hand: int) -> float:
    """The weight of a word, by its place on the shelf that starts at `first`."""
    number = np.uint64(first + word)
    by_score = model.score_weights[number]
    weight = by_score * by_score * by_score * model.word_weights[number]
    if length >= _LONG:
        # Other hands' weight halves with each letter, as the ease of crossing varies as widely.
        is_own = np.uint32(word) % np.uint32(HANDS) == hand
        weight *= np.float32(HANDS if is_own else 1 / (1 << length))
    return float(max(weight, _LEAST_WEIGHT))
