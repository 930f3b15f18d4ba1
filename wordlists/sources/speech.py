"""How often words and phrases are said, by CMU Sphinx's trigram model of English.

Frequencies are on the Zipf scale: log10 of uses in a billion words. "The" is over 7, "apple" is
about 4.5, and the rarest words in the model are about 1.
"""

import math
import struct
from bisect import bisect_left
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordlists.sources.files import SourceError, read_bytes

_HEADER = struct.Struct("<19sB3I4x")  # name, order, and the number of n-grams of each order
_UNIGRAM = struct.Struct("<f4xI")  # log chance, and where its bigrams start
_CHANCES = struct.Struct("<65536f")  # a bigram or trigram holds a 16-bit index into one of these
_TO_LOG10 = math.log10(1.0001)


class _PackedRows:
    """A table whose rows are packed bit to bit. The first column is a word's number."""

    def __init__(self, data: bytes, start: int, count: int, widths: tuple[int, ...]) -> None:
        self._data, self._start, self._widths, self._width = data, start, widths, sum(widths)
        self.end = start + ((count + 1) * self._width + 7) // 8 + 8

    def cell(self, row: int, column: int) -> int:
        """One number of one row."""
        byte, bit = divmod(row * self._width + sum(self._widths[:column]), 8)
        window = self._data[self._start + byte : self._start + byte + 5]
        return int.from_bytes(window, "little") >> bit & (1 << self._widths[column]) - 1

    def column(self, column: int, count: int) -> NDArray[np.int64]:
        """One number of each of the first rows."""
        data = np.frombuffer(self._data, np.uint8, offset=self._start)
        byte, bit = np.divmod(np.arange(count) * self._width + sum(self._widths[:column]), 8)
        window = sum(data[byte + n].astype(np.int64) << 8 * n for n in range(5))
        return np.asarray(window >> bit & (1 << self._widths[column]) - 1)

    def find(self, word: int, start: int, end: int) -> int | None:
        """The row that holds a word, within a sorted run of rows."""
        row = bisect_left(range(end), word, start, key=lambda row: self.cell(row, 0))
        return row if row < end and self.cell(row, 0) == word else None


class Speech:
    """The model is a trie, entered by an n-gram's last word and followed back to its first."""

    def __init__(self, share: Path) -> None:
        data = read_bytes(share / "pocketsphinx/model/en-us/en-us.lm.bin", "pocketsphinx-en-us")
        name, order, words, bigrams, trigrams = _HEADER.unpack_from(data)
        if (name, order) != (b"Trie Language Model", 3):
            raise SourceError("Sphinx's language model is no longer a trie of trigrams.")
        self._bigram_chances = _CHANCES.unpack_from(data, _HEADER.size)
        self._trigram_chances = _CHANCES.unpack_from(data, _HEADER.size + 2 * _CHANCES.size)
        start = _HEADER.size + 3 * _CHANCES.size
        end = start + (words + 1) * _UNIGRAM.size
        self._unigrams: list[tuple[float, int]] = list(_UNIGRAM.iter_unpack(data[start:end]))
        columns = (words.bit_length(), 16, 16, trigrams.bit_length())
        self._bigrams = _PackedRows(data, end, bigrams, columns)
        self._trigrams = _PackedRows(data, self._bigrams.end, trigrams, columns[:2])
        vocabulary = data[self._trigrams.end + 4 :].decode().split("\0")[:words]
        self._numbers = {word: number for number, word in enumerate(vocabulary)}

    def zipf(self, words: list[str]) -> float:
        """The frequency of a run of words, or 0 if the model has not heard it."""
        if not all(word in self._numbers for word in words):
            return 0
        numbers = [self._numbers[word] for word in words]
        chances = [self._unigrams[numbers[0]][0]]
        for place, (before, word) in enumerate(pairwise(numbers)):
            chance = self._chance(word, before, numbers[place - 1] if place else None)
            if chance is None:
                return 0
            chances.append(chance)
        return max(0, round(9 + sum(chances) * _TO_LOG10, 2))

    def pairs(self, least_zipf: float, least_pull: float) -> list[tuple[str, str]]:
        """Words that are often said together. A pull of 1 is ten times as often as by chance."""
        chances, starts = map(np.array, zip(*self._unigrams, strict=True))
        firsts = self._bigrams.column(0, starts[-1])
        seconds = np.repeat(np.arange(len(starts) - 1), np.diff(starts))
        follows = np.array(self._bigram_chances)[self._bigrams.column(2, starts[-1])]
        is_common = 9 + (chances[firsts] + follows) * _TO_LOG10 >= least_zipf
        chosen = is_common & ((follows - chances[seconds]) * _TO_LOG10 >= least_pull)
        words = list(self._numbers)
        return [(words[a], words[b]) for a, b in zip(firsts[chosen], seconds[chosen], strict=True)]

    def _chance(self, word: int, before: int, before_that: int | None) -> float | None:
        """The log chance of a word after one or two others, if the model lists it."""
        pair = self._bigrams.find(before, self._unigrams[word][1], self._unigrams[word + 1][1])
        if pair is None:
            return None
        if before_that is None:
            return float(self._bigram_chances[self._bigrams.cell(pair, 2)])
        start, end = self._bigrams.cell(pair, 3), self._bigrams.cell(pair + 1, 3)
        row = self._trigrams.find(before_that, start, end)
        return None if row is None else float(self._trigram_chances[self._trigrams.cell(row, 1)])
