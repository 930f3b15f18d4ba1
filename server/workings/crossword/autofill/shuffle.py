"""Filling at random, which proves nothing but gets as far as it can in any grid.

A step places a random word, or lifts one. A word must leave each light that it crosses some word of
its own, unless that light has none already. When nothing fits a slot, a word that crosses it is
lifted, to be refitted afterwards at one more *depth*. At the greatest depth the slot is left empty,
as it is at once if no word fits even the setter's letters. If all that lifting has lost words, they
are usually put back. It begins by trying each slot once, the fullest first, and lifting nothing.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Record, Records, inlined, kernel
from workings.core.limits import MAX_GRID_SIDE
from workings.crossword.autofill.model import (
    EVENT,
    FILLED,
    GAVE_UP,
    PLACED,
    REMOVED,
    RESTARTED,
    SEARCHING,
    WORDS,
    Attempt,
    Model,
    families_of,
    letter_of,
    most_blocks,
    new_attempt,
    note,
    row_of,
)
from workings.crossword.bits import ALPHABET, NONE, chance, count_bits, lowest_bit

_PULL_OF_A_LETTER = 3.0  # a slot that has letters already is filled sooner
_FIRST_PULL_OF_A_LETTER = 10.0
_FORGIVENESS = 0.1  # the chance of keeping a change that has cost one word
_BEYOND = 0.3  # the relative chance of lifting a word that only crosses a crossing light

RUN = np.dtype([(name, "i8") for name in ("steps", "pending", "entries_kept", "max_depth")])
TASK = np.dtype([("slot", "i8"), ("depth", "i8")])


class Shuffle(NamedTuple):
    """Everything that the method reads or writes, apart from its model."""

    run: Records  # one RUN
    event: Records  # one EVENT
    start: NDArray[np.int64]  # the model's first state
    words: NDArray[np.int64]  # [slot]: or NONE
    kept: NDArray[np.int64]  # the same, before the lifting in hand
    is_untried: NDArray[np.bool_]  # [slot]
    worths: NDArray[np.float64]  # [position, letter], for the slot in hand
    tasks: Records  # a stack of slots to fit
    fitting: NDArray[np.int64]  # [2, block]: words for the slot in hand, and for a crossing one
    rng: NDArray[np.uint64]
    now: Attempt
    best: Attempt


def new_shuffle(model: Model, start: NDArray[np.int64], max_depth: int, seed: int) -> Shuffle:
    slots, cells = len(model.slots), len(model.wanted)
    return Shuffle(
        run=np.array([(0, 0, 0, max_depth)], RUN),
        event=np.zeros(1, EVENT),
        start=start,
        words=np.full(slots, NONE),
        kept=np.full(slots, NONE),
        is_untried=np.ones(slots, np.bool_),
        worths=np.empty((MAX_GRID_SIDE, ALPHABET)),
        tasks=np.empty(slots, TASK),
        fitting=np.empty((2, most_blocks(model)), np.int64),
        rng=np.array([seed], np.uint64),
        now=new_attempt(cells),
        best=new_attempt(cells),
    )


@kernel
def advance_shuffle(model: Model, shuffle: Shuffle, steps: int) -> int:
    run, now = shuffle.run[0], shuffle.now.tally[0]
    stop = run.steps + steps
    while run.steps < stop and now.entries < len(model.slots):
        run.steps += 1
        if run.pending == 0:
            if not _end_round(model, shuffle):
                note(shuffle.event[0], RESTARTED, NONE, NONE, NONE)
                continue
            number = _choose_untried(model, shuffle)
            depth = 0 if number == NONE else run.max_depth
            _push(shuffle, _choose_slot(model, shuffle) if number == NONE else number, depth)
        task = shuffle.tasks[run.pending - 1]
        number, depth = task.slot, task.depth
        word = _choose_word(model, shuffle, number)
        if word != NONE:
            run.pending -= 1
            _place(model, shuffle, number, word)
            note(shuffle.event[0], PLACED, number, NONE, word)
            _keep_if_best(model, shuffle)
        else:
            _make_room(model, shuffle, number, depth)
    return FILLED if now.entries == len(model.slots) else SEARCHING


@kernel
def set_letters(model: Model, shuffle: Shuffle, letters: NDArray[np.int8]) -> None:
    """Start again from the usable words that these letters spell, as if it had placed them."""
    shuffle.run[0].pending = shuffle.run[0].entries_kept = 0
    for number in range(len(model.slots)):
        if shuffle.words[number] != NONE:
            _lift(model, shuffle, number)
    for number in range(len(model.slots)):
        slot, words = model.slots[number], shuffle.fitting[0]
        _find_fitting(model, shuffle, number, letters, words)
        _drop_relatives(model, shuffle, number, words)
        for spot in model.spots[slot.spots : slot.spots_end]:
            allowed, placed = shuffle.start[spot.cell], shuffle.now.letters[spot.cell]
            if letters[spot.cell] == NONE and model.wanted[spot.cell]:
                allowed = 0
            elif placed != NONE:  # outside a region, any letter will do that the crossing allows
                allowed &= 1 << placed
            _keep_letters(model, slot, spot.position, allowed, words)
        for block in range(slot.blocks):
            if words[block]:
                _place(model, shuffle, number, block * 64 + lowest_bit(words[block]))
                break
    _keep_if_best(model, shuffle)


@inlined
def _push(shuffle: Shuffle, slot: int, depth: int) -> None:
    run = shuffle.run[0]
    for task in shuffle.tasks[: run.pending]:
        if task.slot == slot:
            return
    shuffle.tasks[run.pending].slot, shuffle.tasks[run.pending].depth = slot, depth
    run.pending += 1


@inlined
def _blanks(model: Model, shuffle: Shuffle, slot: Record) -> int:
    blanks = 0
    for spot in model.spots[slot.spots : slot.spots_end]:
        blanks += shuffle.now.letters[spot.cell] == NONE
    return blanks


@inlined
def _has_words(shuffle: Shuffle, slot: Record) -> bool:
    """Whether any word would fit if every other were lifted."""
    words = 0
    for block in range(slot.blocks):
        words |= shuffle.start[slot.at + WORDS + block]
    return words != 0


@inlined
def _choose_untried(model: Model, shuffle: Shuffle) -> int:
    """Keeping to one patch makes for short lists of words, and so a quick first attempt."""
    best, most = NONE, 0.0
    for number in range(len(model.slots)):
        if shuffle.is_untried[number] and shuffle.words[number] == NONE:
            slot = model.slots[number]
            blanks = _blanks(model, shuffle, slot)
            pull = (
                slot.pull * _FIRST_PULL_OF_A_LETTER ** (slot.length - blanks)
                if blanks
                else math.inf
            )
            pull *= 1 + chance(shuffle.rng)
            if pull >= most:
                best, most = number, pull
    if best != NONE:
        shuffle.is_untried[best] = False
    return best


@inlined
def _choose_slot(model: Model, shuffle: Shuffle) -> int:
    best, most = NONE, 0.0
    for number in range(len(model.slots)):
        slot = model.slots[number]
        if shuffle.words[number] == NONE:
            blanks = _blanks(model, shuffle, slot)
            if blanks == 0:
                return number
            pull = slot.pull * _PULL_OF_A_LETTER ** min(slot.length - blanks, 2)
            pull *= _has_words(shuffle, slot) / -math.log(chance(shuffle.rng))
            if pull >= most:
                best, most = number, pull
    return best


@kernel
def _find_fitting(
    model: Model, shuffle: Shuffle, number: int, letters: NDArray[np.int8], words: NDArray[np.int64]
) -> None:
    """The unused words that fit a slot's letters."""
    slot = model.slots[number]
    for block in range(slot.blocks):
        words[block] = shuffle.start[slot.at + WORDS + block]
    for spot in model.spots[slot.spots : slot.spots_end]:
        if letters[spot.cell] != NONE:
            having = model.words.table[row_of(slot, spot.position, letters[spot.cell]) :]
            for block in range(slot.blocks):
                words[block] &= having[block]
    for other in range(0 if model.allow_repeats else len(model.slots)):
        if shuffle.words[other] != NONE and model.slots[other].length == slot.length:
            words[shuffle.words[other] >> 6] &= ~(1 << (shuffle.words[other] & 63))


@kernel
def _drop_relatives(model: Model, shuffle: Shuffle, number: int, words: NDArray[np.int64]) -> None:
    """Take from a slot's words those that share a root with one that is placed."""
    slot = model.slots[number]
    for other in range(len(model.slots)):
        if shuffle.words[other] == NONE:
            continue
        placed = model.slots[other].first + shuffle.words[other]
        start, end = families_of(model, placed)
        for family in model.families.of_words[start:end]:
            for relative in model.families.members[family.start : family.end]:
                if model.families.lengths[relative] == slot.length and relative != placed:
                    word = relative - slot.first
                    words[word >> 6] &= ~(1 << (word & 63))


@inlined
def _keep_letters(
    model: Model, slot: Record, position: int, letters: int, words: NDArray[np.int64]
) -> None:
    for letter in range(ALPHABET):
        if not letters >> letter & 1:
            having = model.words.table[row_of(slot, position, letter) :]
            for block in range(slot.blocks):
                words[block] &= ~having[block]


@inlined
def _weigh_letters(model: Model, shuffle: Shuffle, spot: Record) -> int:
    """Weigh each letter of a blank spot by the words that it leaves the light across.

    Return the letters that are worth anything.
    """
    worths = shuffle.worths[spot.position]
    ways, is_bound = 0.0, False
    for letter in range(ALPHABET):
        worths[letter] = 0.0
    if spot.other != NONE:
        slot, words = model.slots[spot.other], shuffle.fitting[1]
        _find_fitting(model, shuffle, spot.other, shuffle.now.letters, words)
        for letter in range(ALPHABET):
            having, count = model.words.table[row_of(slot, spot.other_position, letter) :], 0
            for block in range(slot.blocks):
                count += count_bits(words[block] & having[block])
            worths[letter], ways = count, ways + count
        is_bound = ways > 0 or _blanks(model, shuffle, slot) == 1
    letters = 0
    for letter in range(ALPHABET):
        share = worths[letter] / max(ways, 1.0) if is_bound else 1.0
        worths[letter] = share * (model.letter_weights[letter] > 0)
        letters |= (worths[letter] > 0) << letter
    return letters


@inlined
def _choose_word(model: Model, shuffle: Shuffle, number: int) -> int:
    slot, words = model.slots[number], shuffle.fitting[0]
    _find_fitting(model, shuffle, number, shuffle.now.letters, words)
    _drop_relatives(model, shuffle, number, words)
    for spot in model.spots[slot.spots : slot.spots_end]:
        if shuffle.now.letters[spot.cell] == NONE and slot.blocks:
            _keep_letters(model, slot, spot.position, _weigh_letters(model, shuffle, spot), words)
    chosen, total = NONE, 0.0
    for block in range(slot.blocks):
        left = words[block]
        while left:
            word, left = block * 64 + lowest_bit(left), left & (left - 1)
            weight = float(model.word_weights[slot.first + word])
            for spot in model.spots[slot.spots : slot.spots_end]:
                if shuffle.now.letters[spot.cell] == NONE:
                    letter = letter_of(model, slot, word, spot.position)
                    weight *= shuffle.worths[spot.position, letter]
            total += weight
            if chance(shuffle.rng) * total <= weight:
                chosen = word
    return chosen


@inlined
def _end_round(model: Model, shuffle: Shuffle) -> bool:
    """Keep what lifting and refitting has left, or put back what there was. True if it is kept."""
    run = shuffle.run[0]
    lost = run.entries_kept - shuffle.now.tally[0].entries
    if lost <= 0 or chance(shuffle.rng) < _FORGIVENESS**lost:
        run.entries_kept -= lost
        for number in range(len(model.slots)):
            shuffle.kept[number] = shuffle.words[number]
        return True
    for number in range(len(model.slots)):
        if shuffle.words[number] != shuffle.kept[number] and shuffle.words[number] != NONE:
            _lift(model, shuffle, number)
    for number in range(len(model.slots)):
        if shuffle.words[number] != shuffle.kept[number]:
            _place(model, shuffle, number, shuffle.kept[number])
    return False


@inlined
def _place(model: Model, shuffle: Shuffle, number: int, word: int) -> None:
    slot, tally = model.slots[number], shuffle.now.tally[0]
    shuffle.words[number] = word
    tally.entries += 1
    tally.score += model.words.scores[slot.first + word]
    for spot in model.spots[slot.spots : slot.spots_end]:
        shuffle.now.letters[spot.cell] = letter_of(model, slot, word, spot.position)


@inlined
def _lift(model: Model, shuffle: Shuffle, number: int) -> None:
    slot, tally = model.slots[number], shuffle.now.tally[0]
    tally.entries -= 1
    tally.score -= model.words.scores[slot.first + shuffle.words[number]]
    shuffle.words[number] = NONE
    for spot in model.spots[slot.spots : slot.spots_end]:
        if spot.other == NONE or shuffle.words[spot.other] == NONE:
            shuffle.now.letters[spot.cell] = NONE


@inlined
def _make_room(model: Model, shuffle: Shuffle, number: int, depth: int) -> None:
    """Lift a word for a slot that nothing fits, or give the slot up."""
    run, slot = shuffle.run[0], model.slots[number]
    run.pending -= 1
    # Letters that fill a light and make no word can't be left, however deep this is.
    has_hope = depth < run.max_depth and _has_words(shuffle, slot)
    may_lift = has_hope or _blanks(model, shuffle, slot) == 0
    lifted = _word_in_the_way(model, shuffle, slot) if may_lift else NONE
    if lifted == NONE:
        note(shuffle.event[0], GAVE_UP, number, NONE, NONE)
        return
    note(shuffle.event[0], REMOVED, lifted, NONE, shuffle.words[lifted])
    _lift(model, shuffle, lifted)
    if depth < run.max_depth:
        _push(shuffle, lifted, depth + 1)
        _push(shuffle, number, depth + 1)


@inlined
def _word_in_the_way(model: Model, shuffle: Shuffle, slot: Record) -> int:
    """A random word that crosses a slot or, less often, crosses an empty light that does."""
    chosen, total = NONE, 0.0
    for spot in model.spots[slot.spots : slot.spots_end]:
        if spot.other == NONE:
            continue
        if shuffle.words[spot.other] != NONE:
            total += 1
            chosen = spot.other if chance(shuffle.rng) * total < 1 else chosen
            continue
        crossing = model.slots[spot.other]
        for beyond in model.spots[crossing.spots : crossing.spots_end]:
            if beyond.other != NONE and shuffle.words[beyond.other] != NONE:
                total += _BEYOND
                chosen = beyond.other if chance(shuffle.rng) * total < _BEYOND else chosen
    return int(chosen)


@inlined
def _keep_if_best(model: Model, shuffle: Shuffle) -> None:
    now, best = shuffle.now.tally[0], shuffle.best.tally[0]
    if (now.entries, now.score) <= (best.entries, best.score):
        return
    for number in range(len(model.slots)):
        if shuffle.words[number] == NONE and _blanks(model, shuffle, model.slots[number]) == 0:
            return  # it has yet to be shown to be a word
    best.entries, best.score = now.entries, now.score
    for cell in range(len(shuffle.now.letters)):
        shuffle.best.letters[cell] = shuffle.now.letters[cell]
