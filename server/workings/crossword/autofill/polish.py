"""Choosing what a round of polish lifts: one weak word, and the words that lie nearest to it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import inlined
from workings.crossword.autofill.model import COUNT, TOP, Model
from workings.crossword.autofill.propagation import Propagation, list_blocks, restrict, strike
from workings.crossword.bits import NONE, chance, lowest_bit

_FEWEST_LIFTED, _MOST_LIFTED = 4, 44


class Patch(NamedTuple):
    """Some slots that lie together."""

    is_lifted: NDArray[np.bool_]  # [slot]
    lifted: NDArray[np.int64]


class Polish(NamedTuple):
    """The latest whole fill, which may differ from the best but scores no less."""

    letters: NDArray[np.int64]  # [cell]: a mask
    words: NDArray[np.int64]  # [slot]: NONE if it runs out of the region, and so isn't settled
    scores: NDArray[np.int64]
    patch: Patch


def new_patch(model: Model) -> Patch:
    return Patch(np.empty(len(model.slots), np.bool_), np.empty(len(model.slots), np.int64))


def new_polish(model: Model) -> Polish:
    slots = len(model.slots)
    return Polish(
        letters=np.empty(len(model.wanted), np.int64),
        words=np.empty(slots, np.int64),
        scores=np.empty(slots, np.int64),
        patch=new_patch(model),
    )


@inlined
def note_fill(model: Model, work: Propagation, polish: Polish) -> None:
    for cell in range(len(polish.letters)):
        polish.letters[cell] = work.state[cell]
    for number in range(len(model.slots)):
        slot = model.slots[number]
        list_blocks(work, slot)
        word = work.live_blocks[0] * 64 + lowest_bit(work.live_words[0])
        polish.words[number] = word if work.state[slot.at + COUNT] == 1 else NONE
        polish.scores[number] = work.state[slot.at + TOP]


@inlined
def lift_weak_words(
    model: Model, work: Propagation, polish: Polish, rng: NDArray[np.uint64]
) -> int:
    """On an empty grid, put back all of the fill but one patch. Return its weak slot, or NONE."""
    weak = _choose_weak(model, work, polish, rng)
    if weak == NONE:
        return NONE
    size = _FEWEST_LIFTED * (_MOST_LIFTED / _FEWEST_LIFTED) ** chance(rng)
    lift_patch(model, polish.patch, weak, int(size), rng)
    for number in range(len(model.slots)):
        slot = model.slots[number]
        for spot in model.spots[slot.spots : slot.spots_end]:
            if model.wanted[spot.cell] and not polish.patch.is_lifted[number]:
                restrict(work, number, spot, polish.letters[spot.cell])
    if polish.words[weak] != NONE:
        strike(model, work, weak, polish.words[weak])
    return weak


@inlined
def _choose_weak(model: Model, work: Propagation, polish: Polish, rng: NDArray[np.uint64]) -> int:
    """A random slot, weighted by how far its word's score is below the best that it could have."""
    weak, total = NONE, 0
    for number in range(len(model.slots)):
        shortfall = work.state[model.slots[number].at + TOP] - polish.scores[number]
        total += shortfall
        if chance(rng) * total < shortfall:
            weak = number
    return weak


@inlined
def lift_patch(model: Model, patch: Patch, first: int, size: int, rng: NDArray[np.uint64]) -> None:
    """Spread from one slot by its crossings, in a random order but the nearer mostly first."""
    for number in range(len(patch.is_lifted)):
        patch.is_lifted[number] = number == first
    patch.lifted[0], count, spread = first, 1, 0
    while spread < count < size:
        pick = spread + int(chance(rng) ** 2 * (count - spread))
        slot = model.slots[patch.lifted[pick]]
        patch.lifted[pick], spread = patch.lifted[spread], spread + 1
        for spot in model.spots[slot.spots : slot.spots_end]:
            if spot.other != NONE and not patch.is_lifted[spot.other]:
                patch.is_lifted[spot.other], patch.lifted[count] = True, spot.other
                count += 1
