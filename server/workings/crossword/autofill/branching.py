"""Where the systematic search goes next, and which letter it tries there.

It takes the slot with the fewest words for its share of the blame, and in that the cell with the
fewest ways for its two lights to meet. A word is *worth* its own weight, times the share of words
that it would leave each light that it crosses. The letter is the one whose words are worth most.
A slot with many words is judged by a sample of them.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Record, Records, inlined
from workings.crossword.autofill.model import COUNT, Model, most_blocks
from workings.crossword.autofill.propagation import Propagation, list_blocks
from workings.crossword.autofill.variety import taste_for
from workings.crossword.bits import ALPHABET, NONE, chance, is_single, lowest_bit
from workings.words.for_crosswords import LONGEST

_SAMPLE_SIZE = 128  # words, at most and roughly
_FIRST_SAMPLE_SIZE = 48  # of a crossing light, until the first dead end
_LEAST_SHARE = 1e-3  # a sample may have missed a letter
_UNCHECKED = 1e-6  # the blame of a cell that is in one light only, against that of a crossing
_PASSED_OVER = 1e-12  # a letter that its weight leaves unconsidered is still tried, but last
# Every bit, every second bit, every fourth, and so on.
_COMBS = np.array([(2**64 - 1) // (2**2**n - 1) for n in range(7)], np.uint64).view(np.int64)

SAMPLED = np.dtype([("letters_at", "u8"), ("weight", "f8")])
SHARED = np.dtype([*((name, "i8") for name in ("spot", "count", "undone")), ("total", "f8")])


class Branching(NamedTuple):
    """Scratch arrays for scoring the letters of the chosen slot."""

    own: Records  # a SAMPLED for each word of its sample
    crossing: Records  # the same, for one light that crosses it
    shares: NDArray[np.float64]  # [position, letter]: of the words of the light that crosses there
    shared: Records  # [position]: how things stood then, since the next step often needs the same
    worths: NDArray[np.float64]  # [letter], at the chosen spot
    shift: int  # of the comb that takes a sample, so that each seed looks at other words


def new_branching(model: Model, seed: int) -> Branching:
    own, crossing = np.empty((2, 64 * most_blocks(model)), SAMPLED)
    shares, shared = np.empty((LONGEST, ALPHABET)), np.zeros(LONGEST, SHARED)
    return Branching(own, crossing, shares, shared, np.empty(ALPHABET), seed % 64)


@inlined
def choose_slot(model: Model, work: Propagation) -> int:
    """A slot with a cell still to fill, or NONE."""
    best, least = NONE, math.inf
    for number in range(len(model.slots)):
        slot, blame = model.slots[number], 0.0
        if work.state[slot.at + COUNT] > 1:
            for spot in model.spots[slot.spots : slot.spots_end]:
                blame += _blame_of(model, work, spot)
            if blame > 0 and work.state[slot.at + COUNT] < least * blame * slot.pull:
                best, least = number, work.state[slot.at + COUNT] / (blame * slot.pull)
    return best


@inlined
def choose_spot(model: Model, work: Propagation, slot: Record, room: Branching, hand: int) -> int:
    """Return the spot, and leave the worth of each letter there in `room.worths`."""
    sampled = _sample(model, work, slot, room.own, _SAMPLE_SIZE, room.shift, hand)
    best, least = NONE, math.inf
    for number in range(slot.spots, slot.spots_end):
        spot = model.spots[number]
        blame = _blame_of(model, work, spot)
        if blame == 0 or (spot.other == NONE and best != NONE):  # any choice beats an unchecked one
            continue
        crossing, ways = _share_out(model, work, spot, room, hand), 0.0
        for word in room.own[:sampled]:
            ways += word.weight * room.shares[spot.position, _letter(model, word, spot.position)]
        if ways * crossing / blame < least:
            best, least = int(np.int64(number)), ways * crossing / blame
    _weigh_letters(model, work, slot, model.spots[best].position, room, sampled)
    return best


@inlined
def choose_letter(
    model: Model, worths: NDArray[np.float64], noise: float, rng: NDArray[np.uint64]
) -> int:
    """The letter worth most, with noise. At a noise of 1, chances are in proportion to worth."""
    best, most = NONE, 0.0
    for letter in range(ALPHABET):
        if worths[letter] > 0:
            luck, is_passed_over = chance(rng), chance(rng) > model.letter_weights[letter]
            if worths[letter] < most * (
                1 - luck
            ):  # this much luck can't save it, and logs are slow
                continue
            worth = worths[letter] / (-math.log(luck)) ** noise
            if is_passed_over:
                worth *= _PASSED_OVER * model.letter_weights[letter]
            if worth >= most:
                best, most = letter, worth
    return best


@inlined
def _blame_of(model: Model, work: Propagation, spot: Record) -> float:
    """A cell's part in recent failures, or 0 if its letter needn't be chosen."""
    if is_single(work.state[spot.cell]) or not model.wanted[spot.cell]:
        return 0.0
    return float(work.blame[spot.cell] * (_UNCHECKED if spot.other == NONE else 1.0))


@inlined
def _letter(model: Model, word: Record, position: int) -> int:
    return int(model.words.letters[word.letters_at + position])


@inlined
def _sample(
    model: Model, work: Propagation, slot: Record, sample: Records, size: int, shift: int, hand: int
) -> int:
    """List a slot's best block of words, and evenly spaced others that each stand for several."""
    stride, comb = 1, -1
    while stride < 64 and stride * size < work.state[slot.at + COUNT]:
        stride *= 2
        comb = _COMBS[lowest_bit(stride)] << shift % stride
    listed, first, length, letters_at = np.uint64(0), slot.first, slot.length, slot.letters_at
    # If even a word of each block would be too many, blocks are skipped.
    skip = max(work.state[slot.at + COUNT] // (64 * size), 1)
    stride *= skip
    for place in range(0, list_blocks(work, slot), skip):
        words, stands_for = work.live_words[place] & (comb if place else -1), stride if place else 1
        block = work.live_blocks[place]
        while words:
            word, words = block * 64 + lowest_bit(words), words & (words - 1)
            sample[listed].letters_at = letters_at + word * length
            if hand == NONE:
                sample[listed].weight = model.word_weights[np.uint64(first + word)] * stands_for
            else:
                sample[listed].weight = taste_for(model, first, length, word, hand) * stands_for
            listed += np.uint64(1)
    return int(np.int64(listed))


@inlined
def _share_out(model: Model, work: Propagation, spot: Record, room: Branching, hand: int) -> float:
    """Share out the words of the light that crosses a spot, by letter. Return their weight."""
    shares, last, total = room.shares[spot.position], room.shared[spot.position], 0.0
    count = work.state[model.slots[max(spot.other, 0)].at + COUNT]
    if last.spot == spot.at and last.count == count and last.undone == work.progress[0].undone:
        return float(last.total)
    last.spot, last.count, last.undone, last.total = spot.at, count, work.progress[0].undone, 1.0
    for letter in range(ALPHABET):
        shares[letter] = spot.other == NONE
    if spot.other == NONE:
        return 1.0
    size = _SAMPLE_SIZE if work.progress[0].undone else _FIRST_SAMPLE_SIZE
    sampled = _sample(model, work, model.slots[spot.other], room.crossing, size, room.shift, hand)
    for word in room.crossing[:sampled]:
        shares[_letter(model, word, spot.other_position)] += word.weight
        total += word.weight
    for letter in range(ALPHABET):
        shares[letter] = shares[letter] / total + _LEAST_SHARE
    last.total = total
    return total


@inlined
def _weigh_letters(
    model: Model, work: Propagation, slot: Record, position: int, room: Branching, sampled: int
) -> None:
    """Turn the sample's weights into worths, and add them up by their letter at a position."""
    for spot in model.spots[slot.spots : slot.spots_end]:
        if spot.other != NONE and _blame_of(model, work, spot):
            for word in room.own[:sampled]:
                word.weight *= room.shares[spot.position, _letter(model, word, spot.position)]
    for letter in range(ALPHABET):
        room.worths[letter] = 0.0
    for word in room.own[:sampled]:
        room.worths[_letter(model, word, position)] += word.weight
