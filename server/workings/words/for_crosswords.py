"""A word list as the arrays that crosswords use. A child process builds it without numba."""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from numbers import Real
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from workings.core.errors import InputError, quote
from workings.core.limits import MAX_ENTRY_LENGTH, MAX_SCORE
from workings.words.own_list.preview import Preview
from workings.words.own_list.reader import WordFile
from workings.words.roots import key_of, roots_of
from workings.words.slurs import slurs
from workings.words.spelling import fold, plain

SHORTEST, LONGEST = 2, MAX_ENTRY_LENGTH
NOT_A_PHRASE = -1

_ABSURD_SCORE = 1e300

# The letters, scores and `phrase_at` of the entries of one length.
Shelf: TypeAlias = tuple[NDArray[np.uint8], NDArray[np.int32], NDArray[np.int32]]


class Entries(NamedTuple):
    """Distinct entries, ordered by length, then best first, then from A to Z."""

    counts: NDArray[np.int64]  # [length]
    letters: NDArray[np.uint8]  # of each entry in turn, from 0 for A
    scores: NDArray[np.int32]
    phrase_at: NDArray[np.int32]  # where in `phrases` an entry is written with its breaks
    phrases: NDArray[np.uint8]  # lines of UTF-8
    roots: NDArray[np.int64]  # the key of each root of each entry, in ascending order
    members: NDArray[np.int32]  # the number of the entry that has it


@dataclass(frozen=True)
class CrosswordWords:
    entries: Entries
    skipped: dict[str, int] = field(default_factory=dict)  # how many were left out, by reason
    preview: Preview = field(default_factory=Preview)


def crossword_words_in(file: WordFile) -> CrosswordWords:
    """The entries of a player's file that a grid could hold."""
    if not file.scores:
        raise InputError("None of that list’s scores is a plain number, such as 50.")
    words = crossword_words(file.scores)
    if not len(words.entries.scores):
        raise InputError(f"That list has no entries of {SHORTEST} to {LONGEST} letters.")
    skipped = file.skipped | words.skipped
    if file.badly_scored:
        skipped["with a score that isn’t a plain number"] = len(file.badly_scored)
    kept = (entry for entry in file.scores if not _reason_to_skip(plain(entry)))
    return replace(words, skipped=skipped, preview=file.preview.with_words(kept))


def crossword_words(scores: Mapping[str, int]) -> CrosswordWords:
    """Where two entries have the same letters, the one with the better score is kept."""
    by_length: list[list[str]] = [[] for _ in range(LONGEST + 1)]
    skipped = Counter[str]()
    for text, score in scores.items():
        letters = plain(text) if isinstance(text, str) else "?"
        if not (letters.isascii() and letters.isalpha()):
            raise InputError(f"{quote(text)} isn’t a word or phrase in the letters A to Z.")
        if not (isinstance(score, int | Real) and abs(score) < _ABSURD_SCORE):
            raise InputError(f"The score of {quote(text)} can’t be {quote(score)}.")
        if reason := _reason_to_skip(letters):
            skipped[reason] += 1
        else:
            by_length[len(letters)].append(text)
    phrases = bytearray()
    shelves = [_shelve(texts, length, scores, phrases) for length, texts in enumerate(by_length)]
    roots, members = _roots_and_members(chain.from_iterable(by_length))
    entries = entries_on(shelves, np.array(phrases, np.uint8), roots, members)
    return CrosswordWords(entries, dict(skipped))


def entries_on(
    shelves: list[Shelf],
    phrases: NDArray[np.uint8],
    roots: NDArray[np.int64],
    members: NDArray[np.int32],
) -> Entries:
    """Join a shelf of each length into one set of arrays."""
    counts = np.array([len(scores) for _, scores, _ in shelves])
    by_root = np.argsort(roots, kind="stable")
    return Entries(counts, *end_to_end(shelves), phrases, roots[by_root], members[by_root])


def end_to_end(shelves: list[Shelf]) -> Shelf:
    letters, scores, phrase_at = zip(*shelves, strict=True)
    return np.concatenate(letters), np.concatenate(scores), np.concatenate(phrase_at)


def _reason_to_skip(letters: str) -> str | None:
    if not SHORTEST <= len(letters) <= LONGEST:
        return f"with under {SHORTEST} or over {LONGEST} letters"
    return "that we never suggest" if letters in slurs() else None


def _roots_and_members(texts: Iterable[str]) -> tuple[NDArray[np.int64], NDArray[np.int32]]:
    roots, members = array("q"), array("i")
    for number, text in enumerate(texts):
        for root in roots_of(text):
            roots.append(key_of(root))
            members.append(number)
    return np.array(roots, np.int64), np.array(members, np.int32)


def _shelve(texts: list[str], length: int, scores: Mapping[str, int], phrases: bytearray) -> Shelf:
    """Sort the `texts` of one length, in place and into a shelf. Phrases go on `phrases`."""
    letters = np.fromiter(map(plain, texts), f"S{length or 1}", len(texts))
    exact = np.fromiter(map(scores.__getitem__, texts), float, len(texts))
    whole = exact.clip(-MAX_SCORE, MAX_SCORE).round().astype(np.int32)
    best_first = np.argsort(-exact, kind="stable")
    alphabetical = best_first[np.unique(letters[best_first], return_index=True)[1]]
    order = alphabetical[np.argsort(-whole[alphabetical], kind="stable")]
    has_breaks = np.fromiter(map(len, texts), int, len(texts)) != length
    phrase_at = np.full(len(order), NOT_A_PHRASE, np.int32)
    for place in np.flatnonzero(has_breaks[order]):
        phrase_at[place] = len(phrases)
        phrases += fold(texts[order[place]]).encode() + b"\n"
    texts[:] = map(texts.__getitem__, order.tolist())
    return letters[order].view(np.uint8) - np.uint8(ord("a")), whole[order], phrase_at
