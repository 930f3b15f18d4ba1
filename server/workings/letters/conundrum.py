"""Setting a conundrum: a scramble with a single, familiar answer."""

import re
from functools import cache, partial
from itertools import combinations, islice, product
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from workings.core.errors import InputError
from workings.letters.search import WordSearch
from workings.letters.word_list import WordList
from workings.words.array_cache import Arrays, cached_arrays
from workings.words.british import read_tiers, tier_sources
from workings.words.slurs import coarse_words, slurs

LENGTHS = (8, 9)  # a teatime teaser, and the conundrum proper

_SHORTEST_PART = 3
_LONGEST_PART = max(LENGTHS) - _SHORTEST_PART
_GIVEAWAY = 4  # a scramble never keeps this many of the answer's letters in their order
_WORDS_TRIED = 10
_SHUFFLES_TRIED = 50

# The show never sets a plain S-plural. Only -ss and -ous (but for caribous) are surely not one.
_MAYBE_PLURAL = re.compile(r"(?<!s)(?<!ou)s$|bous$")


class Conundrum(NamedTuple):
    """A scramble and its only answer."""

    scramble: str
    answer: str


def set_conundrum(length: int, words: WordList, random: Random) -> Conundrum:
    """Choose a common word of the list, and disguise it, as two short words where possible."""
    if length not in LENGTHS:
        raise InputError(f"A conundrum has 9 letters and a teatime teaser 8, not {length}.")
    # A player's own list may be all about one subject, with no common word in it.
    answers = _fair_answers(_common(length), words, random) or _fair_answers(
        words.of_length(length), words, random
    )
    for disguise in (_as_two_words, partial(_shuffles, random=random)):
        for answer in answers:
            if scrambles := [each for each in disguise(answer) if _hides(each, answer)]:
                return Conundrum(random.choice(scrambles), answer)
    raise InputError(f"Your word list has no word of {length} letters that makes a fair puzzle.")


def _fair_answers(candidates: list[str], words: WordList, random: Random) -> list[str]:
    shuffled = random.sample(candidates, len(candidates))
    return list(islice((word for word in shuffled if _is_fair(word, words)), _WORDS_TRIED))


def _is_fair(answer: str, words: WordList) -> bool:
    if answer in coarse_words() or _MAYBE_PLURAL.search(answer):
        return False
    search = WordSearch(answer, words)
    search.advance(1)  # its first step looks up all the letters at once
    return [word.text for word in search.words()] == [answer]


def _shuffles(answer: str, random: Random) -> list[str]:
    return ["".join(random.sample(answer, len(answer))) for _ in range(_SHUFFLES_TRIED)]


def _as_two_words(answer: str) -> list[str]:
    letters = sorted(answer)
    halves = {
        (
            "".join(letters[at] for at in taken),
            "".join(letter for at, letter in enumerate(letters) if at not in taken),
        )
        for size in range(_SHORTEST_PART, len(answer) - _SHORTEST_PART + 1)
        for taken in combinations(range(len(answer)), size)
    }
    spelt = _short_words([first for first, _ in halves])  # each half is also some pair's first
    pairs = (pair for first, second in halves for pair in product(spelt[first], spelt[second]))
    return sorted(set(map("".join, pairs)))


def _short_words(sorted_letters: list[str]) -> dict[str, list[str]]:
    """The common words that each of these spells."""
    keys, words = _common_words()["keys"], _common_words()["short"]
    starts, ends = (keys.searchsorted(sorted_letters, side).tolist() for side in ("left", "right"))
    found = (words[start:end].tolist() for start, end in zip(starts, ends, strict=True))
    return dict(zip(sorted_letters, found, strict=True))


def _hides(scramble: str, answer: str) -> bool:
    runs = (answer[at : at + _GIVEAWAY] for at in range(len(answer) - _GIVEAWAY + 1))
    return not any(run in scramble for run in runs) and not _offensive().search(scramble)


def _common(length: int) -> list[str]:
    words: list[str] = _common_words()[f"{length}"].tolist()
    return words


@cache
def _common_words() -> Arrays:
    """The common words of each length, and the sorted letters of those that can be half of one."""

    def build() -> Arrays:
        common = read_tiers().common
        short = [word for word in common if _SHORTEST_PART <= len(word) <= _LONGEST_PART]
        keys, words = zip(*sorted(("".join(sorted(word)), word) for word in short), strict=True)
        whole = {f"{n}": np.array([word for word in common if len(word) == n]) for n in LENGTHS}
        return whole | {"keys": np.array(keys), "short": np.array(words)}

    return cached_arrays("conundrums", [*tier_sources(), Path(__file__)], build)


@cache
def _offensive() -> re.Pattern[str]:
    return re.compile("|".join(sorted(slurs() | coarse_words())))
