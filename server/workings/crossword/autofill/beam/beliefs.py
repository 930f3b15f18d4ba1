"""Estimating how many fills a partial fill leads to, by belief propagation.

A *draft* is a partial fill. In it each slot sends each of its cells a *message*: how well every
letter there suits the slot. A word's weight is its own, times what the crossing slots say of its
letters, and a slot's messages follow from its words' weights. So news spreads across the grid, and
a word that would leave a far corner with only awkward letters loses weight.

A draft's *promise* is the logarithm of the estimate. Unlikely words and letters are dropped, so
nothing here is a proof.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Record, Records, inlined
from workings.crossword.autofill.model import WORDS, Model, families_of, most_blocks, row_of
from workings.crossword.bits import ALPHABET, NONE, count_bits, is_single, lowest_bit

URGENT = 1e12  # as a slot's news

_CHOOSINESS = 0.125  # the power of a word's usual weight: a hard grid must take what it can get
_SLOW_WORDS = 30  # a slot with this many needs twice the news to be weighed, and so on
_LEFT_BY_A_LETTER = 0.05  # the share of a slot's words, roughly
_FEW_LETTERS = 4  # so few are quicker to look up in the table than to test word by word
_LEAST_CHANCE = 1e-6  # of a letter
_LIGHTEST, _HEAVIEST = 1e-100, 1e100  # of a word, so that no sum or square can overflow
_MANY_WORDS, _UNLIKELY = 500, 0.1  # among so many, a word is dropped at this share of the mean

# `total` is the weight of its words, and `choices` how many equal words would be as hard to guess.
# `news` is how far the chances of its cells' letters have moved since it was weighed.
BELIEF = np.dtype([("word", "i8"), *((x, "f8") for x in ("count", "total", "choices", "news"))])


class Drafts(NamedTuple):
    """Room for many drafts."""

    promises: NDArray[np.float64]  # [draft]
    beliefs: Records  # [draft, slot]
    letters: NDArray[np.int32]  # [draft, cell]: a mask
    messages: NDArray[np.float32]  # [draft, cell, side, letter]: a cell's slots have a side each


class Scales(NamedTuple):
    """What weighing needs, for the draft and the slot in hand."""

    usable: NDArray[np.int64]  # the model's first state, less the words that have been dropped
    own_weights: NDArray[np.float32]  # [word]
    taken: NDArray[np.uint32]  # [word]: `stamp`, if the draft has it or a relative
    stamp: NDArray[np.uint32]
    sets: NDArray[np.int64]  # [2, block]
    words: NDArray[np.uint32]
    weights: NDArray[np.float64]
    by_letter: NDArray[np.float64]


def new_drafts(model: Model, start: NDArray[np.int64], count: int) -> Drafts:
    """The first is the empty grid, in which every slot says that any letter will do."""
    cells = len(model.wanted)
    drafts = Drafts(
        np.empty(count),
        np.empty((count, len(model.slots)), BELIEF),
        np.empty((count, cells), np.int32),
        np.empty((count, cells, 2, ALPHABET), np.float32),
    )
    drafts.promises[0] = cells * math.log(np.count_nonzero(model.letter_weights))
    drafts.beliefs[0], drafts.letters[0] = (NONE, 0, 1, 1, URGENT), start[:cells]
    drafts.messages[0] = model.letter_weights > 0
    return drafts


def new_scales(model: Model, start: NDArray[np.int64]) -> Scales:
    blocks, weights = most_blocks(model), model.word_weights**_CHOOSINESS
    return Scales(
        usable=start.copy(),
        own_weights=weights / weights.mean(),
        taken=np.zeros(len(weights), np.uint32),
        stamp=np.ones(1, np.uint32),
        sets=np.empty((2, blocks), np.int64),
        words=np.empty(64 * blocks, np.uint32),
        weights=np.empty(64 * blocks),
        by_letter=np.empty(ALPHABET),
    )


@inlined
def copy_draft(drafts: Drafts, source: int, copy: int) -> None:
    drafts.promises[copy] = drafts.promises[source]
    for slot in range(drafts.beliefs.shape[1]):
        drafts.beliefs[copy, slot] = drafts.beliefs[source, slot]
    for cell in range(drafts.letters.shape[1]):
        mask = drafts.letters[copy, cell] = drafts.letters[source, cell]
        old, new = drafts.messages[source, cell], drafts.messages[copy, cell]
        if is_single(mask):
            letter = lowest_bit(mask)
            new[0, letter], new[1, letter] = old[0, letter], old[1, letter]
        else:
            for letter in range(ALPHABET):
                new[0, letter], new[1, letter] = old[0, letter], old[1, letter]


@inlined
def take(model: Model, scales: Scales, word: int) -> None:
    """Keep a word, by its number, and its relatives out of the draft's other slots."""
    if not model.allow_repeats:
        scales.taken[word] = scales.stamp[0]
    start, end = families_of(model, word)
    for family in model.families.of_words[start:end]:
        for relative in model.families.members[family.start : family.end]:
            if relative != word:
                scales.taken[relative] = scales.stamp[0]


@inlined
def most_urgent(beliefs: Records, least_news: float) -> int:
    """The slot with the most news for the cost of weighing it, or NONE if none has enough."""
    best, most = NONE, least_news
    for number in range(len(beliefs)):
        cost = 1 + beliefs[number].count * (1 / _SLOW_WORDS)
        if beliefs[number].news > most * cost:
            best, most = number, beliefs[number].news / cost
    return best


@inlined
def weigh(
    model: Model, drafts: Drafts, draft: int, number: int, scales: Scales
) -> tuple[int, float]:
    """List a slot's words and their weights in `scales`. Return their count and their total."""
    slot, letters = model.slots[number], drafts.letters[draft]
    words, weights, stamp = scales.words, scales.weights, scales.stamp[0]
    chosen, first, length = drafts.beliefs[draft, number].word, slot.first, slot.length
    words[0] = chosen
    count = _list_words(model, slot, letters, scales) if chosen == NONE else 1
    for place in range(count):
        word = np.uint64(first + words[place])
        weights[place] = scales.own_weights[word] * (scales.taken[word] != stamp or chosen != NONE)
    for spot in model.spots[slot.spots : slot.spots_end]:
        if not is_single(letters[spot.cell]):
            heard = drafts.messages[draft, spot.cell, int(number < spot.other)]
            there = model.words.letters[slot.letters_at + spot.position :]
            for place in range(count):
                weights[place] *= heard[there[words[place] * length]]
    kept, total = np.uint64(0), 0.0
    for place in range(count):
        weight = weights[place]
        is_kept = (weight > _LIGHTEST) & (weight < _HEAVIEST)
        words[kept], weights[kept] = words[place], weight
        kept, total = kept + np.uint64(is_kept), total + (weight if is_kept else 0.0)
    return int(np.int64(kept)), total


@inlined
def drop_unlikely(slot: Record, scales: Scales, count: int, total: float) -> None:
    """Drop the lightest of the words just weighed, for good. Most go, but little of the weight."""
    for place in range(count if count > _MANY_WORDS else 0):
        if scales.weights[place] * count < _UNLIKELY * total:
            word = scales.words[place]
            scales.usable[slot.at + WORDS + (word >> 6)] &= ~(1 << (word & 63))


@inlined
def send_messages(
    model: Model, drafts: Drafts, draft: int, number: int, scales: Scales, count: int, total: float
) -> None:
    """Bring a slot's messages, and the draft's promise, up to date with the words just weighed.

    A message is scaled so that, times the crossing slot's, it gives each letter's chance. So the
    old messages predict the total weight, and the promise changes by as much as they were wrong.
    """
    slot, beliefs, letters = model.slots[number], drafts.beliefs[draft], drafts.letters[draft]
    words, weights, by_letter = scales.words, scales.weights, scales.by_letter
    belief, length, squares = beliefs[number], slot.length, 0.0
    found, predicted = total, belief.total
    for spot in model.spots[slot.spots : slot.spots_end]:
        heard = drafts.messages[draft, spot.cell, int(number < spot.other)]
        said = drafts.messages[draft, spot.cell, int(number > spot.other)]
        if is_single(letters[spot.cell]):  # which `weigh` left out, as it is the same for all
            letter = lowest_bit(letters[spot.cell])
            found, predicted = found * heard[letter], predicted * heard[letter] * said[letter]
            said[letter] = 1 / heard[letter]
            continue
        agreed = 0.0
        for letter in range(ALPHABET):
            agreed, by_letter[letter] = agreed + heard[letter] * said[letter], 0.0
        there = model.words.letters[slot.letters_at + spot.position :]
        for place in range(count):
            by_letter[there[words[place] * length]] += weights[place]
        predicted *= agreed
        mask, news = _say(heard, said, letters[spot.cell], by_letter, 1 / total, 1 / agreed)
        letters[spot.cell] = mask
        if spot.other != NONE:
            beliefs[spot.other].news += news
            beliefs[spot.other].count *= _LEFT_BY_A_LETTER if is_single(mask) else 1.0
    for place in range(count):
        squares += weights[place] * weights[place]
    drafts.promises[draft] += math.log(found / predicted)
    belief.count, belief.total, belief.choices, belief.news = count, found, total**2 / squares, 0.0
    if count == 1:
        belief.word = words[0]
        take(model, scales, slot.first + belief.word)


@inlined
def _say(
    heard: NDArray[np.float32],
    said: NDArray[np.float32],
    mask: int,
    by_letter: NDArray[np.float64],
    new_scale: float,
    old_scale: float,
) -> tuple[int, float]:
    """Renew one message. Return the letters that are left, and how far their chances have moved."""
    untold, left, news = int(np.int64(mask)), 0, 0.0
    while untold:
        letter, untold = lowest_bit(untold), untold & (untold - 1)
        chance = by_letter[letter] * new_scale
        news += abs(chance - heard[letter] * said[letter] * old_scale) / 2
        is_left = chance > _LEAST_CHANCE
        said[letter] = chance / heard[letter] * is_left
        heard[letter] *= is_left
        left |= is_left << letter
    return left, news


@inlined
def _list_words(model: Model, slot: Record, letters: NDArray[np.int32], scales: Scales) -> int:
    """The usable words that fit those of a slot's cells that have few letters."""
    fitting, having, blocks = scales.sets[0], scales.sets[1], np.int64(slot.blocks)
    usable = scales.usable[slot.at + WORDS :]
    for block in range(blocks):
        fitting[block], having[block] = usable[block], 0
    for spot in model.spots[slot.spots : slot.spots_end]:
        left = int(np.int64(letters[spot.cell])) * (count_bits(letters[spot.cell]) <= _FEW_LETTERS)
        while left:
            row = model.words.table[row_of(slot, spot.position, lowest_bit(left)) :]
            left &= left - 1
            if left:
                for block in range(blocks):
                    having[block] |= row[block]
            else:
                for block in range(blocks):
                    fitting[block] &= having[block] | row[block]
                    having[block] = 0
    live = listed = np.uint64(0)
    for block in range(blocks):  # with no branch to mispredict, since most are empty
        having[live] = block
        live += np.uint64(fitting[block] != 0)
    for block in having[:live]:
        left = fitting[np.uint64(block)]
        while left:
            scales.words[listed] = block * 64 + lowest_bit(left)
            listed, left = listed + np.uint64(1), left & (left - 1)
    return int(np.int64(listed))
