"""The stems and words that come up most often, worked out from the list and the show's piles."""

from functools import cache
from heapq import nlargest
from math import comb, prod
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from workings.countdown import stock
from workings.countdown.stock import CONSONANTS, VOWELS
from workings.words.array_cache import Arrays, cached_arrays
from workings.words.british import read_tiers, tier_sources
from workings.words.slurs import coarse_words, slurs

_STEM_LENGTHS = (6, 7)
_KEPT = 30  # of each length
_LIKELIEST_COMPARED = 300
_PILES = VOWELS | CONSONANTS
# The chance that one tile of a pile is drawn, with the usual three or four vowels.
_VOWEL_RATE, _CONSONANT_RATE = 3.6 / sum(VOWELS.values()), 5.4 / sum(CONSONANTS.values())


class Stem(NamedTuple):
    """Letters that often come up, and that many an extra letter turns into a word."""

    word: str  # that spells them
    takes: str  # those extra letters
    rank: int = 0  # among the stems of its length, from 0


class Frequent(NamedTuple):
    """What is most worth learning, best first within each length."""

    stems: dict[str, Stem]  # by their sorted letters
    words: list[str]


def in_order(letters: str) -> str:
    """The same for all of a word's anagrams."""
    return "".join(sorted(letters))


@cache
def frequent() -> Frequent:
    """It is kept on disk, since working it out reads the whole list."""
    sources = [*tier_sources(), Path(__file__), Path(stock.__file__)]
    arrays = cached_arrays("stems", sources, _work_out)
    stems = (Stem(word, takes, int(rank)) for word, takes, rank in arrays["stems"].tolist())
    return Frequent({in_order(stem.word): stem for stem in stems}, arrays["words"].tolist())


def _work_out() -> Arrays:
    """A stem is as useful as it is likely to come up with a letter that it takes."""
    tiers, barred = read_tiers(), slurs() | coarse_words()
    lengths = range(min(_STEM_LENGTHS), max(_STEM_LENGTHS) + 2)
    spelt = {
        in_order(word): word
        for word in tiers.safe + tiers.common  # so a common word stands for its anagrams
        if len(word) in lengths and word not in barred
    }
    likeliest = {
        length: nlargest(_LIKELIEST_COMPARED, (key for key in spelt if len(key) == length), _chance)
        for length in lengths
    }

    def stem_of(key: str) -> Stem:
        takes = (letter for letter in ascii_lowercase if in_order(key + letter) in spelt)
        return Stem(spelt[key], "".join(takes))

    def usefulness(stem: Stem) -> float:
        return sum(_chance(stem.word + letter) for letter in stem.takes)

    stems = {
        in_order(stem.word): stem._replace(rank=rank)
        for length in _STEM_LENGTHS
        for rank, stem in enumerate(nlargest(_KEPT, map(stem_of, likeliest[length]), usefulness))
    }
    # A stem is seldom the longest word, so it is not learnt as one.
    others = ([key for key in likeliest[length] if key not in stems] for length in lengths[1:])
    words = [spelt[key] for keys in others for key in keys[:_KEPT]]
    return {"stems": np.array([*stems.values()], str), "words": np.array(words)}


def _chance(letters: str) -> float:
    """Roughly, that a selection holds them all."""
    return prod(_chance_of(letter, letters.count(letter)) for letter in dict.fromkeys(letters))


@cache
def _chance_of(letter: str, count: int) -> float:
    rate = _VOWEL_RATE if letter in VOWELS else _CONSONANT_RATE
    return comb(_PILES[letter], count) * rate**count
