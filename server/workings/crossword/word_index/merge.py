"""Lays one word list over another, by merging their shelves. Nothing is sorted again."""

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import inlined, kernel
from workings.words.for_crosswords import NOT_A_PHRASE, Entries, Shelf, end_to_end, entries_on

_EMPTY = -1


def join(under: Entries, over: Entries) -> Entries:
    """Both lists' entries. Where they share one, `over` gives its score, breaks and roots."""
    moved = np.where(over.phrase_at == NOT_A_PHRASE, 0, len(under.phrases)).astype(np.int32)
    over = over._replace(phrase_at=over.phrase_at + moved)
    shelves, kept = [], []
    for length in range(len(under.counts)):
        letters, scores, phrase_at = end_to_end([_shelf(under, length), _shelf(over, length)])
        order = _merged_order(letters, scores, under.counts[length])
        shelves.append((letters.take(order, 0).ravel(), scores.take(order), phrase_at.take(order)))
        numbers = [_numbers(under, length), _numbers(over, length) + len(under.scores)]
        kept.append(np.concatenate(numbers).take(order))
    renumbered = np.full(len(under.scores) + len(over.scores), _EMPTY, np.int32)
    renumbered[np.concatenate(kept)] = np.arange(sum(map(len, kept)))
    members = renumbered[np.concatenate([under.members, over.members + len(under.scores)])]
    roots = np.concatenate([under.roots, over.roots])[members != _EMPTY]
    phrases = np.concatenate([under.phrases, over.phrases])
    return entries_on(shelves, phrases, roots, members[members != _EMPTY])


def _numbers(entries: Entries, length: int) -> NDArray[np.int64]:
    return np.arange(entries.counts[:length].sum(), entries.counts[: length + 1].sum())


def _shelf(entries: Entries, length: int) -> Shelf:
    shorter, count = entries.counts[:length], entries.counts[length]
    first, letters_at = shorter.sum(), shorter @ np.arange(length)
    letters = entries.letters[letters_at : letters_at + count * length].reshape(count, length)
    return letters, entries.scores[first : first + count], entries.phrase_at[first : first + count]


def _merged_order(
    letters: NDArray[np.uint8], scores: NDArray[np.int32], split: int
) -> NDArray[np.int32]:
    """The words to keep of two shelves laid end to end, the second from `split`, in their order."""
    slots = np.full(2 << int(len(letters) - split).bit_length(), _EMPTY, np.int32)
    order = np.empty(len(letters), np.int32)
    return order[: _merge(letters, scores, split, slots, order)]


@kernel
def _merge(
    letters: NDArray[np.uint8],
    scores: NDArray[np.int32],
    split: int,
    slots: NDArray[np.int32],
    order: NDArray[np.int32],
) -> int:
    """Hash the second shelf into `slots`, and merge it with the rest of the first."""
    for word in range(split, len(letters)):
        slots[_slot(letters, slots, word)] = word
    count, theirs = 0, split
    for ours in range(split):
        if slots[_slot(letters, slots, ours)] == _EMPTY:
            while (
                theirs < len(letters)
                and (scores[theirs] - scores[ours] or _compare(letters, ours, theirs)) > 0
            ):
                order[count] = theirs
                count, theirs = count + 1, theirs + 1
            order[count] = ours
            count += 1
    for word in range(theirs, len(letters)):
        order[count] = word
        count += 1
    return count


@inlined
def _slot(letters: NDArray[np.uint8], slots: NDArray[np.int32], word: int) -> int:
    """The slot that holds a word with these letters, or the empty one where it would go."""
    hashed = 0
    for position in range(letters.shape[1]):
        hashed = (hashed + int(letters[word, position]) + 1) * 0x5851F42D4C957F2D
        hashed ^= hashed >> 32
    slot = hashed & (len(slots) - 1)
    while slots[slot] != _EMPTY and _compare(letters, slots[slot], word):
        slot = (slot + 1) & (len(slots) - 1)
    return slot


@inlined
def _compare(letters: NDArray[np.uint8], one: int, other: int) -> int:
    """Above 0 if the first word comes later in the alphabet, and 0 if they are the same."""
    for position in range(letters.shape[1]):
        if letters[one, position] != letters[other, position]:
            return 1 if letters[one, position] > letters[other, position] else -1
    return 0
