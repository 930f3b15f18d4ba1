"""A scored word list, indexed for filling.

Words are on *shelves* by length, the best first. A set of words is a row of 64-bit *blocks*, and
a table holds the set of words with each letter at each position.
"""

import os
import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple, Self, get_args

import numpy as np
from numpy.typing import NDArray

from workings.core.errors import InputError, quote
from workings.core.kernels import Records, kernel
from workings.core.paths import PACKAGE, WORDLISTS
from workings.crossword.bits import ALPHABET, NONE
from workings.crossword.word_index.families import Families, group_by_root
from workings.crossword.word_index.merge import join
from workings.words.array_cache import cached_arrays
from workings.words.for_crosswords import (
    LONGEST,
    NOT_A_PHRASE,
    SHORTEST,
    CrosswordWords,
    Entries,
    crossword_words,
    crossword_words_in,
)
from workings.words.own_list.reader import DEFAULT_SCORE, read_word_file
from workings.words.roots import key_of, roots_of
from workings.words.scored import Spelling, read_scored
from workings.words.spelling import plain

FAIR_SCORE = 40  # in our own list, the least that a solver can be expected to know
SHELF = np.dtype([(name, "i8") for name in ("first", "count", "blocks", "letters_at", "table_at")])

_PLAIN = re.compile("[a-z]*")
_LINE = re.compile(b".*")
_LATER_BYTES = 28  # a word's two weights and its families, once a fill has asked for them
_VOWELS = np.isin(np.arange(ALPHABET), [ord(vowel) - ord("a") for vowel in "aeiou"])
_SCORE_TO_TEN_TIMES = 30  # a word that scores this much more has ten times the weight
_CLUSTER_WEIGHT = 0.12  # for each two vowels, or two consonants, side by side


class Entry(NamedTuple):
    """A word or phrase in lower case, with its spaces and hyphens."""

    text: str
    score: int


class Index(NamedTuple):
    """A list as the kernels see it. Words are numbered through all the shelves."""

    shelves: Records  # [length]
    letters: NDArray[np.uint8]  # from 0 for A
    scores: NDArray[np.int32]
    table: NDArray[np.int64]  # [position, letter, block] for each shelf


class WordList:
    """Words and phrases with their scores. It never changes."""

    def __init__(self, entries: Mapping[str, int] | Iterable[str] | CrosswordWords) -> None:
        """Take entries with scores, or without. Those that no grid could hold are skipped."""
        if isinstance(entries, CrosswordWords):
            words = entries
        elif isinstance(entries, Mapping):
            words = crossword_words(entries)
        elif isinstance(entries, Iterable) and not isinstance(entries, str):
            words = crossword_words(dict.fromkeys(entries, DEFAULT_SCORE))
        else:
            raise InputError("A word list is made from words, or from a dict of their scores.")
        self.skipped, self.preview = words.skipped, words.preview
        self._entries = words.entries
        self.index = _make_index(words.entries)

    @classmethod
    def load(cls, path: str | os.PathLike[str], column: int | str | None = None) -> Self:
        """Read your own list."""
        return cls(crossword_words_in(read_word_file(path, column)))

    @staticmethod
    def built_in(spelling: Spelling = "british") -> "WordList":
        """Our own list, in which the other country's spellings score under `FAIR_SCORE`."""
        name = str(spelling).lower()
        if name not in get_args(Spelling):
            raise InputError(f"The spelling is british or american, not {quote(spelling)}.")
        return _american() if name == "american" else _british()

    def __len__(self) -> int:
        return len(self.index.scores)

    def __contains__(self, text: object) -> bool:
        return isinstance(text, str) and self.find(text) is not None

    @property
    def nbytes(self) -> int:
        arrays = self.index.table, *self._entries
        return sum(array.nbytes for array in arrays) + _LATER_BYTES * len(self)

    def plus(self, other: "WordList | Mapping[str, int] | Iterable[str]") -> "WordList":
        """Both lists as one. Where they share an entry, the other's score stands."""
        theirs = (other if isinstance(other, WordList) else WordList(other))._entries
        return WordList(CrosswordWords(join(self._entries, theirs)))

    def find(self, text: str) -> Entry | None:
        """An entry, however its case, accents and breaks are typed."""
        length, number = len(plain(text)), self._number_of(text)
        if number == NONE:
            return None
        return self.entry(length, number - self.index.shelves[length]["first"])

    def roots_of(self, text: str) -> frozenset[str]:
        """An entry's roots, going by the list's word breaks as well as its own."""
        listed = self.find(text)
        if listed and listed.text != text:
            return roots_of(listed.text) | (frozenset() if text.isalpha() else roots_of(text))
        return roots_of(text)

    def relatives(self, text: str) -> NDArray[np.int32]:
        """The numbers of the other words that share a root with an entry."""
        keys = np.array([*map(key_of, self.roots_of(text))], np.int64)
        roots, members = self._entries.roots, self._entries.members
        families = map(slice, roots.searchsorted(keys), roots.searchsorted(keys, "right"))
        words = np.concatenate([members[:0], *map(members.__getitem__, families)])
        return words.compress(words != self._number_of(text))

    def matching(self, pattern: str) -> NDArray[np.intp]:
        """The places on their shelf of the words that fit small letters, and dots for any."""
        if len(pattern) > LONGEST:
            return np.empty(0, np.intp)
        count, blocks = self.index.shelves[len(pattern)].item()[1:3]
        words = np.full(blocks, -1)
        for position, letter in enumerate(pattern):
            if letter != ".":
                words &= self._tables[len(pattern)][position, ord(letter) - ord("a")]
        return places_in(words, count)

    def entry(self, length: int, place: int) -> Entry:
        return self.entries(length, np.array([place]))[0]

    def entries(self, length: int, places: NDArray[np.intp]) -> list[Entry]:
        """The entries at these places on a shelf."""
        words = self.index.shelves[length]["first"] + places
        texts = (
            (self.shelf(length)[places] + np.uint8(ord("a"))).view(f"S{length}").ravel().tolist()
        )
        for place, phrase_at in enumerate(self._entries.phrase_at[words].tolist()):
            if phrase_at != NOT_A_PHRASE:
                texts[place] = next(_LINE.finditer(self._entries.phrases.data, phrase_at))[0]
        return list(map(Entry, map(bytes.decode, texts), self.index.scores[words].tolist()))

    def shelf(self, length: int) -> NDArray[np.uint8]:
        """The words of one length, a row each."""
        _, count, _, letters_at, _ = self.index.shelves[length].item()
        return self.index.letters[letters_at : letters_at + count * length].reshape(count, length)

    def scores_of(self, length: int) -> NDArray[np.int32]:
        first, count = self.index.shelves[length].item()[:2]
        return self.index.scores[first : first + count]

    def texts(self, length: int) -> NDArray[np.bytes_]:
        return (self.shelf(length) + np.uint8(ord("a"))).view(f"S{length}").ravel()

    @cached_property
    def families(self) -> Families:
        return group_by_root(self._entries)

    @cached_property
    def weights(self) -> NDArray[np.float32]:
        """Each word's weight in random choices, which rises with its score."""
        scores = self.index.scores
        # Going by the bulk of the list, so that one huge score or an odd scale doesn't flatten it.
        low, high = np.percentile(scores, [5, 95]) if len(scores) else (0, 0)
        powers = (scores - high) / max(_SCORE_TO_TEN_TIMES, (high - low) / 2)
        weights: NDArray[np.float32] = (10 ** powers.clip(-6, 3)).astype(np.float32)
        return weights

    @cached_property
    def alternating_weights(self) -> NDArray[np.float32]:
        """The same, but favouring words whose vowels and consonants take turns."""
        vowels = [_VOWELS[self.shelf(length)] for length in range(SHORTEST, LONGEST + 1)]
        clusters = np.concatenate([(each[:, 1:] == each[:, :-1]).sum(1) for each in vowels])
        weights = self.weights * _CLUSTER_WEIGHT ** np.minimum(clusters, 6)
        alternating: NDArray[np.float32] = weights.astype(np.float32)
        return alternating

    def _number_of(self, text: str) -> int:
        letters = plain(text)
        if _PLAIN.fullmatch(letters) and len(places := self.matching(letters)):
            return int(self.index.shelves[len(letters)]["first"] + places[0])
        return NONE

    @cached_property
    def _tables(self) -> list[NDArray[np.int64]]:
        """Each shelf's part of the table, in its own shape."""
        parts = np.split(self.index.table, self.index.shelves["table_at"][1:])
        blocks = self.index.shelves["blocks"]
        return [part.reshape(length, ALPHABET, blocks[length]) for length, part in enumerate(parts)]


def places_in(blocks: NDArray[np.int64], count: int) -> NDArray[np.intp]:
    """The words of a set."""
    return np.flatnonzero(np.unpackbits(blocks.view(np.uint8), count=count, bitorder="little"))


@cache
def _british() -> WordList:
    """Sorting it takes a second or two, so its arrays are kept on disk."""
    arrays = cached_arrays(
        "crossword-list",
        _built_in_sources(),
        lambda: crossword_words(read_scored()).entries._asdict(),
    )
    return WordList(CrosswordWords(Entries(**arrays)))


@cache
def _american() -> WordList:
    arrays = cached_arrays(
        "american-list",
        [*_built_in_sources(), WORDLISTS / "american.txt", Path(__file__).with_name("merge.py")],
        lambda: _british().plus(read_scored("american.txt"))._entries._asdict(),
    )
    return WordList(CrosswordWords(Entries(**arrays)))


def _built_in_sources() -> list[Path]:
    """The lists, and all the code that has a say in their arrays."""
    lists = [WORDLISTS / f"{name}.txt" for name in ("crossword", "roots", "common", "slurs")]
    return [*lists, PACKAGE / "core" / "limits.py", *sorted(PACKAGE.glob("words/**/*.py"))]


def _make_index(entries: Entries) -> Index:
    shelves, lengths = np.zeros(LONGEST + 1, SHELF), np.arange(LONGEST + 1)
    counts = shelves["count"] = entries.counts
    blocks = shelves["blocks"] = (counts + 63) // 64
    sizes = {
        "first": counts,
        "letters_at": counts * lengths,
        "table_at": blocks * lengths * ALPHABET,
    }
    for name, size in sizes.items():
        shelves[name] = size.cumsum() - size
    table = np.zeros(sizes["table_at"].sum(), np.int64)
    index = Index(shelves, entries.letters, entries.scores, table)
    _fill_table(index)
    return index


@kernel
def _fill_table(index: Index) -> None:
    for length in range(len(index.shelves)):
        shelf = index.shelves[length]
        for word in range(shelf.count):
            for position in range(length):
                letter = index.letters[shelf.letters_at + word * length + position]
                row = shelf.table_at + (position * ALPHABET + letter) * shelf.blocks
                index.table[row + (word >> 6)] |= 1 << (word & 63)
