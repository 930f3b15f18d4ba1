"""An answer to be clued, and a way to clue it."""

from collections import Counter
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from workings.core.errors import InputError, quote
from workings.core.limits import MAX_ENTRY_LENGTH, MAX_TYPED_LENGTH
from workings.crossword.clueing.lexicon import codes_of, lexicon, mask_of
from workings.words.roots import roots_of, stems_of
from workings.words.shipped import read_shipped
from workings.words.spelling import fold, plain

WordplayKind: TypeAlias = Literal[
    "anagram",
    "charade",
    "container",
    "reversal",
    "deletion",
    "hidden",
    "hidden reversal",
    "homophone",
    "compound",
]

_PUNCTUATION = str.maketrans("-–—,.!?", "       ", "'’‘")
_LEAST_LAZY = 3  # letters. "A" or "IN" may well stand for itself
_LEAST_HALF = 4  # letters, of a word that is made of two


class Way(NamedTuple):
    cost: float
    kind: WordplayKind
    parts: tuple[str, ...]
    working: str
    remark: str = ""


class Answer:
    """An answer, and the rows of the lexicon that can be made from its letters.

    A *key* counts some of those letters in one integer, with a field for each letter. A guard bit
    above each field shows whether a subtraction has borrowed from it.
    """

    def __init__(self, text: str) -> None:
        self.words = _read(text)
        self.letters = "".join(self.words)
        if len(self.words) == 1 and (listed := lexicon().find(self.letters)):
            self.words = _read(listed.text)
        self._roots = _roots(" ".join(self.words))
        self._laziness = {word: True for word in self.words if len(word) >= _LEAST_LAZY}

        counts, shift, self.guards = Counter(self.letters), 0, 0
        self._units = np.zeros(256, np.int64)
        rows = np.flatnonzero(lexicon().masks & mask_of(self.letters) == lexicon().masks)
        codes = codes_of(lexicon().letters[rows])
        for letter, count in counts.items():
            self._units[ord(letter)] = 1 << shift
            shift += count.bit_length() + 1
            self.guards |= 1 << shift - 1
            has_enough = np.count_nonzero(codes == ord(letter), axis=1) <= count
            rows, codes = rows[has_enough], codes[has_enough]
        self.rows, self.keys = rows, self._units[codes].sum(axis=1)

    def key_of(self, letters: str) -> int:
        return int(self._units[list(letters.encode())].sum())

    def is_lazy(self, part: str) -> bool:
        """Whether a part is the answer, or one of its words, in some form."""
        if part not in self._laziness:
            is_related = len(part) >= _LEAST_LAZY and not self._roots.isdisjoint(_roots(part))
            self._laziness[part] = is_related or self._is_built_on(part)
        return self._laziness[part]

    def _is_built_on(self, part: str) -> bool:
        """As HEARTSICK is on HEART. A long answer is seldom there by chance."""
        before, found, after = part.partition(self.letters)
        is_long = len(found) >= _LEAST_HALF + 1 and max(len(before), len(after)) >= _LEAST_HALF
        return is_long or plain(part) == self.letters


def _roots(text: str) -> frozenset[str]:
    """Its roots, and for a word such as WEEKEND those of its halves too."""
    roots = roots_of(text)
    forms = {text, *stems_of(text), *roots} & _compounds().keys()
    return roots.union(*(roots_of(_compounds()[form]) for form in forms))


@cache
def _compounds() -> dict[str, str]:
    return {word.replace("-", ""): word for word in read_shipped("wordplay/compounds.txt")}


def _read(text: str) -> list[str]:
    if not isinstance(text, str):
        raise InputError(f"The answer must be a string, not {quote(text)}.")
    words = fold(text[:MAX_TYPED_LENGTH]).translate(_PUNCTUATION).split()
    letters = "".join(words)
    if len(letters) > MAX_ENTRY_LENGTH or len(text) > MAX_TYPED_LENGTH:
        raise InputError(f"{quote(text)} is too long: the limit is {MAX_ENTRY_LENGTH} letters.")
    if odd := next((each for each in letters if not "a" <= each <= "z"), ""):
        raise InputError(f"Wordplay needs letters from A to Z, and {quote(text)} has {quote(odd)}.")
    if len(letters) < 2:
        raise InputError("Wordplay needs an answer of two letters or more.")
    return words
