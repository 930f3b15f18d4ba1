"""The words, phrases and abbreviations that wordplay is made from."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.paths import WORDLISTS
from workings.words.array_cache import Arrays, cached_arrays
from workings.words.scored import read_scored
from workings.words.shipped import read_shipped
from workings.words.slurs import coarse_words, slurs
from workings.words.spelling import plain

TOP_GRADE = 9
WIDTH = 20  # the most characters in a word or phrase

FUNCTION_ROLES = ("determiner", "pronoun", "link")
# "verbs" is a verb's form in -s, and a link is a preposition, a conjunction or "is". A pair is
# two words that are often said together, but that have no meaning of their own as a phrase has.
ROLES = (
    *("noun", "plural", "name", "verb", "verbs", "participle", "adjective", "adverb"),
    *("phrase", "pair", "other", *FUNCTION_ROLES),
)

_FOLDER = WORDLISTS / "wordplay"
_LEAST_SCORE = 40  # in the crossword list, which scores whatever is coarse far lower
_LEAST_PHRASE_SCORE = 45
_SHORTEST_UNGRADED = 6  # many that are shorter are abbreviations
_UNGRADED_RARITY = 7
_PAIR_RARITY = 2
_LACK_AN_APOSTROPHE = {"cant", "wont", "ones", "lets", "ill"}  # as the list writes phrases


class Word(NamedTuple):
    text: str  # with its spaces and hyphens
    letters: str
    role: str
    rarity: int  # from 0 for the most familiar


class Abbreviation(NamedTuple):
    rarity: int
    senses: str  # what a clue may say for it


class Lexicon(NamedTuple):
    """A row for each word, in order of their letters."""

    texts: NDArray[np.bytes_]
    letters: NDArray[np.bytes_]
    by_ending: NDArray[np.int32]  # the rows, in order of their letters read backwards
    lengths: NDArray[np.int8]
    masks: NDArray[np.uint32]  # a bit for each letter that it has
    roles: NDArray[np.int8]
    rarities: NDArray[np.int8]

    def words(self, rows: NDArray[np.intp]) -> list[Word]:
        columns = (self.texts, self.letters, self.roles, self.rarities)
        return [
            Word(text.decode(), letters.decode(), ROLES[role], rarity)
            for text, letters, role, rarity in zip(
                *(column[rows].tolist() for column in columns), strict=True
            )
        ]

    def best(self, rows: NDArray[np.intp], most: int) -> list[Word]:
        """The most familiar of some rows, and of those the shortest."""
        return self.words(rows[np.lexsort((self.lengths[rows], self.rarities[rows]))[:most]])

    def find(self, letters: str) -> Word | None:
        first = self.words(self.starting(letters)[:1])
        return first[0] if first and first[0].letters == letters else None

    def starting(self, start: str) -> NDArray[np.intp]:
        return np.arange(*self.letters.searchsorted(_bounds(start)))

    def ending(self, end: str) -> NDArray[np.intp]:
        first, last = (
            bisect_left(self.by_ending, bound, key=lambda row: self.letters.item(row)[::-1])
            for bound in _bounds(end[::-1]).tolist()
        )
        return self.by_ending[first:last].astype(np.intp)

    def holding(self, letters: str) -> NDArray[np.intp]:
        """The longer words that have each of these letters at least once."""
        mask = mask_of(letters)
        return np.flatnonzero((self.masks & mask == mask) & (self.lengths > len(letters)))


def mask_of(letters: str) -> int:
    return sum(1 << ord(letter) - ord("a") for letter in set(letters))


def codes_of(strings: NDArray[np.bytes_]) -> NDArray[np.uint8]:
    """A row of character codes for each string, padded with zeros."""
    return strings.view(np.uint8).reshape(-1, WIDTH)


@cache
def lexicon() -> Lexicon:
    """Sifting the crossword list takes a second, so the arrays are kept on disk."""
    lists = [WORDLISTS / f"{name}.txt" for name in ("crossword", "slurs", "coarse")]
    lists += [_FOLDER / f"{name}.txt" for name in ("words", "pairs", "avoided")]
    return Lexicon(**cached_arrays("wordplay", [*lists, Path(__file__)], _build))


@cache
def abbreviations() -> dict[str, Abbreviation]:
    table, rarity = {}, 0
    for line in (_FOLDER / "abbreviations.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            rarity = TOP_GRADE - int(line.strip("[]"))
        elif line and not line.startswith("#"):
            letters, senses = line.split(": ")
            table[letters] = Abbreviation(rarity, senses)
    return table


def _bounds(start: str) -> NDArray[np.bytes_]:
    """All that begins with `start` sorts between these. Nothing does if it is too long."""
    return np.array([start, start + "~"], f"S{WIDTH}")


def _build() -> Arrays:
    words = sorted(_read_words().values(), key=lambda word: word.letters)
    backwards = np.array([word.letters[::-1] for word in words], f"S{WIDTH}")
    return Lexicon(
        texts=np.array([word.text for word in words], f"S{WIDTH}"),
        letters=np.array([word.letters for word in words], f"S{WIDTH}"),
        by_ending=backwards.argsort().astype(np.int32),
        lengths=np.array([len(word.letters) for word in words], np.int8),
        masks=np.array([mask_of(word.letters) for word in words], np.uint32),
        roles=np.array([ROLES.index(word.role) for word in words], np.int8),
        rarities=np.array([word.rarity for word in words], np.int8),
    )._asdict()


def _read_words() -> dict[str, Word]:
    """Only what the crossword list counts as fair. The rest of its long words are graded low."""
    barred = slurs() | coarse_words() | set(read_shipped("wordplay/avoided.txt"))
    scores = read_scored() | dict.fromkeys("ai", _LEAST_SCORE)
    fair = {
        text: score
        for text, score in scores.items()
        if score >= _LEAST_SCORE and len(text) <= WIDTH and text not in barred
    }
    graded: dict[str, Word] = {}
    for line in (_FOLDER / "words.txt").read_text("ascii").splitlines():
        role, grade, *listed = line.split()
        graded |= {w: Word(w, w, role, TOP_GRADE - int(grade)) for w in listed if w in fair}
    in_phrases = graded.keys() - _LACK_AN_APOSTROPHE
    words = {pair.letters: pair for pair in _read_pairs(graded, in_phrases)}
    for text, score in fair.items():
        if text.isalpha() and len(text) >= _SHORTEST_UNGRADED:
            words[text] = Word(text, text, "other", _UNGRADED_RARITY)
        elif score >= _LEAST_PHRASE_SCORE and in_phrases >= set(re.split("[ -]", text)):
            words[plain(text)] = Word(text, plain(text), "phrase", (60 - score) // 4)
    return words | graded


def _read_pairs(graded: dict[str, Word], usable: set[str]) -> Iterator[Word]:
    for line in (_FOLDER / "pairs.txt").read_text("ascii").splitlines():
        first, *seconds = line.split()
        for second in seconds:
            if first in usable and second in usable and len(first + second) < WIDTH:
                rarity = _PAIR_RARITY + (graded[first].rarity + graded[second].rarity) // 2
                yield Word(f"{first} {second}", first + second, "pair", rarity)
