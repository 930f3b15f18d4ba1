"""A list of words made ready for the letters game."""

import os
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.limits import MAX_LETTERS
from workings.letters.kernel import LETTER_BITS, NO_WORD, Index, fill_index
from workings.words.array_cache import Arrays, cached_arrays
from workings.words.british import read_tiers, tier_sources
from workings.words.for_letters import PlayableWords, playable_words, playable_words_in
from workings.words.own_list.reader import read_word_file


class Word(NamedTuple):
    """A word in lower case. If it isn't `safe`, the show may not allow it."""

    text: str
    safe: bool


_word_from_pair = partial(tuple.__new__, Word)  # three times as quick as Word(text, safe)


class WordList:
    """Words to search, held in arrays, longest first and then A to Z. It never changes."""

    def __init__(self, safe: Iterable[str] | PlayableWords, risky: Iterable[str] = ()) -> None:
        """Take plain words of playable length, each once. `load` takes them from a file."""
        words = safe if isinstance(safe, PlayableWords) else playable_words(safe, risky)
        self.skipped, self.preview = words.skipped, words.preview
        self._texts, self._safe, self._withheld = words.texts, words.safe, words.withheld
        self._index = _make_index(words.texts)

    @classmethod
    def load(cls, path: str | os.PathLike[str], column: int | str | None = None) -> "WordList":
        """Read your own list. Every word in it counts as safe."""
        return cls(playable_words_in(read_word_file(path, column)))

    def __len__(self) -> int:
        return len(self._texts) + len(self._withheld)

    def find(self, text: str) -> Word | None:
        """A word's entry, if it has one."""
        if text in self._withheld:
            return Word(text, self._withheld[text])
        places = np.flatnonzero(self._texts == text.encode())
        return self.words_at(places)[0] if len(places) else None

    @property
    def index(self) -> Index:
        return self._index

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in (self._texts, self._safe, *self._index))

    def words_at(self, places: NDArray[np.integer]) -> list[Word]:
        """The words at these places in the list."""
        texts = map(bytes.decode, self._texts.take(places).tolist())
        return list(map(_word_from_pair, zip(texts, self._safe.take(places).tolist(), strict=True)))

    def of_length(self, length: int) -> list[str]:
        """The words of this length that may be suggested."""
        places = np.flatnonzero(np.strings.str_len(self._texts) == length)
        return [word.text for word in self.words_at(places)]


@cache
def british() -> WordList:
    """The built-in list."""
    arrays = cached_arrays("letters-list", [*tier_sources(), Path(__file__)], _british_arrays)
    withheld = dict(zip(arrays["withheld"].tolist(), arrays["withheld_safe"].tolist(), strict=True))
    return WordList(PlayableWords(arrays["texts"], arrays["safe"], withheld))


def _british_arrays() -> Arrays:
    tiers = read_tiers()
    words = playable_words(tiers.common + tiers.safe, tiers.risky)
    return {
        "texts": words.texts,
        "safe": words.safe,
        "withheld": np.array([*words.withheld]),
        "withheld_safe": np.array([*words.withheld.values()]),
    }


def _make_index(texts: NDArray[np.bytes_]) -> Index:
    # The low five bits of a letter's byte count from a = 1. The padding sorts first, as zeros.
    letters = np.sort(texts.view(np.uint8).reshape(-1, MAX_LETTERS) & 31, axis=1)
    keys = np.zeros(len(texts), np.int64)
    for column in letters.T:
        keys = keys << LETTER_BITS | column
    slots = np.full(2 << len(texts).bit_length(), NO_WORD, np.int32)
    index = Index(keys, np.empty(len(texts), np.int32), slots)
    fill_index(index)
    return index
