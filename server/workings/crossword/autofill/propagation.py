"""Keeping each slot's words and each cell's letters in agreement.

When a cell loses letters its slots are queued, and the one with the fewest words is revised first:
it drops the words that no longer fit, and its cells drop the letters that no word now has. A slot
that is down to one word strikes that word, and those that share a root with it, from the others.
Every change goes on the trail.

A slot's words always agree with its cells. But while it has `plenty` of them, its cells may keep
letters that none of them has.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Record, Records, inlined, kernel
from workings.crossword.autofill.model import (
    CHECKED,
    COUNT,
    TOP,
    WORDS,
    Model,
    families_of,
    most_blocks,
    row_of,
)
from workings.crossword.bits import ALPHABET, NONE, count_bits, is_single, lowest_bit

_FEW_WORDS = 96  # so few are quicker to read than to test letter by letter
_BLAME_GROWTH = 1.002  # so that recent failures count for most
_MOST_BLAME = 1e50
_NEVER = 1 << 62

PROGRESS = np.dtype(
    [
        *((name, "i8") for name in ("trail", "queued", "emptied", "plenty", "undone")),
        ("blame", "f8"),
    ]
)


class Propagation(NamedTuple):
    """A state, with the queue that propagates changes and the trail that undoes them."""

    progress: Records  # one PROGRESS; `emptied` is the last slot to run out of words
    state: NDArray[np.int64]
    trail_at: NDArray[np.uint32]
    trail_was: NDArray[np.int64]
    queue: NDArray[np.uint32]
    is_queued: NDArray[np.bool_]
    blame: NDArray[np.float64]  # [cell]: its part in failures
    last_support: NDArray[np.uint16]  # [spot, letter]: a block that had a word with it
    live_blocks: NDArray[np.uint32]  # the slot in hand's blocks that have words
    live_words: NDArray[np.int64]
    few_words: NDArray[np.uint32]  # where the letters of each are


def new_propagation(model: Model, start: NDArray[np.int64], plenty: int = _NEVER) -> Propagation:
    """A propagation from the `start` state, with every slot queued."""
    slots, blocks = len(model.slots), most_blocks(model) + 1
    # On one path a block or a mask changes at most 64 times. A slot's three figures change at most
    # once for each letter lost or slot settled. Pages that are never reached take no memory.
    trail_length = 64 * len(start) + 3 * (ALPHABET * len(model.spots) + slots**2)
    return Propagation(
        progress=np.array([(0, slots, NONE, plenty, 0, 1.0)], PROGRESS),
        state=start.copy(),
        trail_at=np.empty(trail_length, np.uint32),
        trail_was=np.empty(trail_length, np.int64),
        queue=np.arange(slots, dtype=np.uint32),
        is_queued=np.ones(slots, np.bool_),
        blame=np.ones(len(model.wanted)),
        last_support=np.zeros((len(model.spots), ALPHABET), np.uint16),
        live_blocks=np.empty(blocks, np.uint32),
        live_words=np.empty(blocks, np.int64),
        few_words=np.empty(_FEW_WORDS, np.uint32),
    )


@inlined
def change(work: Propagation, at: int, value: int) -> None:
    progress, place = work.progress[0], np.uint64(at)
    if work.state[place] != value:
        end = np.uint64(progress.trail)
        work.trail_at[end], work.trail_was[end] = place, work.state[place]
        work.state[place] = value
        progress.trail += 1


@inlined
def undo(work: Propagation, mark: int) -> None:
    """Go back to when the trail was this long."""
    for place in range(work.progress[0].trail - 1, mark - 1, -1):
        work.state[work.trail_at[np.uint64(place)]] = work.trail_was[np.uint64(place)]
    work.progress[0].trail = mark
    work.progress[0].undone += 1


@inlined
def enqueue(work: Propagation, slot: int) -> None:
    if slot != NONE and not work.is_queued[slot]:
        work.is_queued[slot], work.queue[work.progress[0].queued] = True, slot
        work.progress[0].queued += 1


@inlined
def restrict(work: Propagation, slot: int, spot: Record, letters: int) -> None:
    """Leave a cell only these letters."""
    change(work, spot.cell, letters)
    enqueue(work, slot)
    enqueue(work, spot.other)


@inlined
def strike(model: Model, work: Propagation, slot: int, word: int) -> None:
    at = model.slots[slot].at + WORDS + (word >> 6)
    if work.state[at] >> (word & 63) & 1:
        change(work, at, work.state[at] ^ 1 << (word & 63))
        enqueue(work, slot)


@kernel
def narrow(model: Model, work: Propagation) -> bool:
    """Revise until the queue is empty. False if a slot is left with no word."""
    progress, is_alive = work.progress[0], True
    while progress.queued:
        best, fewest = 0, _NEVER
        for place in range(progress.queued if is_alive else 0):
            count = work.state[model.slots[work.queue[place]].at + COUNT]
            if count < fewest:
                best, fewest = place, count
        slot = work.queue[best]
        progress.queued -= 1
        work.queue[best], work.is_queued[slot] = work.queue[progress.queued], False
        if is_alive and not _revise(model, work, slot):
            is_alive, progress.emptied = False, slot
    return is_alive


@inlined
def _revise(model: Model, work: Propagation, number: int) -> bool:
    slot, state = model.slots[number], work.state
    live = list_blocks(work, slot)
    for spot in model.spots[slot.spots : slot.spots_end]:
        if state[spot.cell] != state[spot.at]:
            _sieve(model, work, slot, spot, live)
    count, live = _keep_live(work, slot, live)
    if count == 0:
        _lay_blame(model, work, slot)
        return False
    is_news = count != state[slot.at + CHECKED]
    for spot in model.spots[slot.spots : slot.spots_end]:
        change(work, spot.at, state[spot.cell])
    if is_news:
        best = work.live_blocks[0] * 64 + lowest_bit(work.live_words[0])
        change(work, slot.at + COUNT, count)
        change(work, slot.at + CHECKED, count)
        change(work, slot.at + TOP, model.words.scores[slot.first + best])
        if count <= work.progress[0].plenty:
            _check_letters(model, work, slot, live, count)
        if count == 1:
            _claim(model, work, number, slot.first + best)
    return True


@inlined
def _claim(model: Model, work: Propagation, number: int, word: int) -> None:
    """Keep a slot's last word, and its relatives, out of the other slots."""
    if not model.allow_repeats:
        _strike_elsewhere(model, work, number, word, model.slots[number].length)
    start, end = families_of(model, word)
    for family in model.families.of_words[start:end]:
        for relative in model.families.members[family.start : family.end]:
            if relative != word:
                _strike_elsewhere(model, work, number, relative, model.families.lengths[relative])


@inlined
def _strike_elsewhere(model: Model, work: Propagation, number: int, word: int, length: int) -> None:
    other = model.first_alike[length]
    while other != NONE:
        if other != number:
            strike(model, work, other, word - model.slots[other].first)
        other = model.slots[other].next_alike


@inlined
def list_blocks(work: Propagation, slot: Record) -> int:
    """Put a slot's blocks that have words in the live list, and say how many there are."""
    live, words = np.uint64(0), work.state[slot.at + WORDS :]
    for block in range(slot.blocks):
        each = words[np.uint64(block)]
        work.live_blocks[live], work.live_words[live] = block, each
        live += np.uint64(each != 0)
    return int(np.int64(live))


@inlined
def _sieve(model: Model, work: Propagation, slot: Record, spot: Record, live: int) -> None:
    """Keep the words that fit a cell, by its letters or by those it has lost, if fewer."""
    kept = work.state[spot.cell]
    lost = work.state[spot.at] & ~kept
    letters, flip = (lost, -1) if count_bits(lost) < count_bits(kept) else (kept, 0)
    if count_bits(letters) == 1:  # the usual case, and much the quicker for having no inner loop
        having = model.words.table[row_of(slot, spot.position, lowest_bit(letters)) :]
        for place in range(live):
            work.live_words[place] &= having[work.live_blocks[place]] ^ flip
        return
    rows, blocks = model.words.table[row_of(slot, spot.position, 0) :], slot.blocks
    for place in range(live):
        left, matches, block = letters, 0, work.live_blocks[place]
        while left:
            matches |= rows[np.uint64(lowest_bit(left) * blocks + block)]
            left &= left - 1
        work.live_words[place] &= matches ^ flip


@inlined
def _keep_live(work: Propagation, slot: Record, live: int) -> tuple[int, int]:
    """Write the live list back, and close it up. Return its words and its blocks."""
    count, kept, end = 0, np.uint64(0), np.uint64(work.progress[0].trail)
    first = np.uint64(slot.at + WORDS)
    for place in range(live):
        block, words = work.live_blocks[place], work.live_words[place]
        was = work.state[first + block]
        # This is `change` with no branch to mispredict: an entry that isn't needed is overwritten.
        work.trail_at[end], work.trail_was[end] = first + block, was
        work.state[first + block], end = words, end + np.uint64(words != was)
        work.live_blocks[kept], work.live_words[kept] = block, words
        count, kept = count + count_bits(words), kept + np.uint64(words != 0)
    work.progress[0].trail = end
    return count, int(np.int64(kept))


@inlined
def _check_letters(model: Model, work: Propagation, slot: Record, live: int, count: int) -> None:
    if count <= _FEW_WORDS:
        _list_few_words(work, slot, live)
    for number in range(slot.spots, slot.spots_end):
        spot = model.spots[number]
        before, letters = work.state[spot.cell], 0
        if is_single(before):
            continue
        if count > _FEW_WORDS:
            letters = _supported(model, work, slot, number, live)
        else:
            there = model.words.letters[spot.position :]
            for place in range(count):
                letters |= 1 << there[work.few_words[place]]
        if letters != before:
            change(work, spot.at, letters)
            restrict(work, NONE, spot, letters)


@inlined
def _list_few_words(work: Propagation, slot: Record, live: int) -> None:
    listed, length, letters_at = np.uint64(0), slot.length, slot.letters_at
    for place in range(live):
        words, first = work.live_words[place], work.live_blocks[place] * 64
        while words:
            work.few_words[listed] = letters_at + (first + lowest_bit(words)) * length
            listed, words = listed + np.uint64(1), words & (words - 1)


@inlined
def _supported(model: Model, work: Propagation, slot: Record, number: int, live: int) -> int:
    """The letters of a spot that some word still has, trying first where each was last found."""
    spot, last = model.spots[number], work.last_support[number]
    rows, blocks = model.words.table[row_of(slot, spot.position, 0) :], slot.blocks
    words, doubtful = work.state[slot.at + WORDS :], 0
    letters = untested = work.state[spot.cell]
    while untested:
        tested, untested = np.uint64(lowest_bit(untested)), untested & (untested - 1)
        is_gone = rows[tested * blocks + last[tested]] & words[last[tested]] == 0
        doubtful |= int(is_gone) << int(np.int64(tested))
    while doubtful:
        letter, doubtful = lowest_bit(doubtful), doubtful & (doubtful - 1)
        having = rows[letter * blocks :]
        for place in range(live):
            if having[work.live_blocks[place]] & work.live_words[place]:
                last[letter] = work.live_blocks[place]
                break
        else:
            letters ^= 1 << letter
    return int(letters)


@inlined
def _lay_blame(model: Model, work: Propagation, slot: Record) -> None:
    progress = work.progress[0]
    for spot in model.spots[slot.spots : slot.spots_end]:
        if work.state[spot.cell] != work.state[spot.at]:
            work.blame[spot.cell] += progress.blame
    progress.blame *= _BLAME_GROWTH
    if progress.blame > _MOST_BLAME:
        for cell in range(len(work.blame)):
            work.blame[cell] = max(work.blame[cell] / _MOST_BLAME, 1 / _MOST_BLAME)
        progress.blame /= _MOST_BLAME
