"""Longer words that leave the answer when something is taken out."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from workings.crossword.clueing.answer import Answer, Way
from workings.crossword.clueing.charades import part_cost
from workings.crossword.clueing.lexicon import WIDTH, Word, codes_of, lexicon

_MOST_JUDGED = 150
_TRIM_COST = 4  # "endless" or "headless" needs no second part
_ENDS_COST = 6
_DEVICE_COST = 2


def deletions(answer: Answer) -> Iterator[Way]:
    letters, words = answer.letters, lexicon()
    if len(letters) >= WIDTH:
        return
    rows = words.holding(letters)
    rows = rows[words.lengths[rows] <= 2 * len(letters)]
    codes, places = codes_of(words.letters[rows]), np.arange(len(letters))
    backwards = np.take_along_axis(codes, words.lengths[rows, None] - 1 - places, axis=1)
    kept = _shared(codes[:, places], letters) + _shared(backwards, letters[::-1])
    is_inside = np.strings.find(words.letters[rows], letters.encode(), 1) == 1
    is_peeled = is_inside & (words.lengths[rows] == len(letters) + 2)
    for word in words.best(rows[(kept >= len(letters)) | is_peeled], _MOST_JUDGED):
        cost = part_cost(word.letters, word)
        if cost and (cuts := list(_cuts(word, answer))):
            extra, removed, how = min(cuts)
            working = f"{word.text.upper()} without {how}"
            yield Way(cost + extra, "deletion", (word.text, *removed), working)


def _shared(codes: NDArray[np.uint8], letters: str) -> NDArray[np.intp]:
    """How many letters each row begins with that `letters` does too."""
    is_same = codes == list(letters.encode())
    counts: NDArray[np.intp] = np.logical_and.accumulate(is_same, axis=1).sum(axis=1)
    return counts


def _cuts(word: Word, answer: Answer) -> Iterator[tuple[float, tuple[str, ...], str]]:
    """Each way to get the answer from a word: its cost, what goes, and how to say so."""
    source, letters = word.letters, answer.letters
    size = len(source) - len(letters)
    if source[1:-1] == letters:
        yield _ENDS_COST, (source[0], source[-1]), "its ends"
    places = {0: "its first letter", len(letters): "its last letter", len(letters) / 2: "its heart"}
    for at in range(len(letters) + 1):
        if source[:at] + source[at + size :] != letters:
            continue
        removed = source[at : at + size]
        if size == 1 and at in places:
            yield _TRIM_COST, (removed,), places[at]
        if (
            cost := part_cost(removed, lexicon().find(removed))
        ) and removed not in word.text.split():
            yield cost + _DEVICE_COST, (removed,), removed.upper()
