"""The complete search. It fills a grid or proves that it can't be done, and can then polish it.

A step either places a letter or, after a dead end, takes the last one back and rules it out. After
so many dead ends it starts again, keeping the blame that it has learnt. Each run is allowed more,
so in the end one runs to its finish.

A round of polish lifts a weak word and its neighbours, and searches for a way to refill them that
scores no less. It gives up a line as soon as each slot's best word couldn't make that score.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Records, inlined, kernel
from workings.crossword.autofill.branching import (
    Branching,
    choose_letter,
    choose_slot,
    choose_spot,
    new_branching,
)
from workings.crossword.autofill.model import (
    BEGAN,
    EVENT,
    FILLED,
    IMPOSSIBLE,
    PERFECT,
    PLACED,
    POLISHING,
    REMOVED,
    RESTARTED,
    SEARCHING,
    TOP,
    Attempt,
    Model,
    new_attempt,
    note,
)
from workings.crossword.autofill.polish import Polish, lift_weak_words, new_polish, note_fill
from workings.crossword.autofill.propagation import (
    Propagation,
    narrow,
    new_propagation,
    restrict,
    undo,
)
from workings.crossword.bits import NONE, is_single, lowest_bit

_FIRST_PATIENCE = 100  # dead ends
_PATIENCE_GROWTH = 1.2
_POLISH_PATIENCE = 40
_NOISE = 0.25
_POLISH_NOISE = 0.6  # the words that fit most easily have been tried already
_PLENTY = 1000  # a slot with this many words rules out too few letters to be worth checking
_FIRST_PLENTY = 96  # until the first dead end, which an easy grid never meets

RUN = np.dtype(
    [
        *((name, "i8") for name in ("stage", "steps", "depth", "is_stuck", "failures", "root")),
        *((name, "i8") for name in ("is_polishing", "plenty")),
        ("patience", "f8"),
    ]
)
CHOICE = np.dtype([(name, "i8") for name in ("mark", "slot", "spot", "letter")])


class Systematic(NamedTuple):
    """Everything that the search reads or writes, apart from its model."""

    run: Records  # one RUN; `root` is the trail's length before any choice
    event: Records  # one EVENT
    work: Propagation
    choices: Records  # [depth]
    liked: NDArray[np.int8]  # [cell]: a letter to try first, the first time
    branching: Branching
    rng: NDArray[np.uint64]
    best: Attempt
    polish: Polish


def new_systematic(
    model: Model, start: NDArray[np.int64], liked: NDArray[np.int8], seed: int
) -> Systematic:
    cells = len(model.wanted)
    return Systematic(
        run=np.array([(SEARCHING, 0, 0, False, 0, 0, False, _PLENTY, _FIRST_PATIENCE)], RUN),
        event=np.zeros(1, EVENT),
        work=new_propagation(model, start, min(_FIRST_PLENTY, _PLENTY)),
        choices=np.empty(cells, CHOICE),
        liked=liked.copy(),
        branching=new_branching(model, seed),
        rng=np.array([seed], np.uint64),
        best=new_attempt(cells),
        polish=new_polish(model),
    )


@kernel
def advance_systematic(model: Model, search: Systematic, steps: int, hand: int) -> int:
    """Take steps, but stop at a whole fill or a better one. Called again, it polishes.

    It leans to a `hand` of the long words, unless that is NONE.
    """
    run = search.run[0]
    stop, is_at_a_fill, run.stage = run.steps + steps, run.stage == FILLED, SEARCHING
    run.is_polishing |= is_at_a_fill
    run.failures += is_at_a_fill * _POLISH_PATIENCE
    while run.steps < stop and run.stage == SEARCHING:
        if run.steps == 0:
            note(search.event[0], BEGAN, NONE, NONE, NONE)
        elif run.is_polishing and (
            run.failures >= _POLISH_PATIENCE or (run.is_stuck and not run.depth)
        ):
            _begin_round(model, search)
        elif not run.is_stuck:
            _place(model, search, hand)
        elif run.failures < run.patience:
            _take_back(model, search)
        else:
            _restart(search)
        run.steps += 1
        run.is_stuck = not narrow(model, search.work)
        if run.is_stuck:
            search.work.progress[0].plenty = run.plenty
        _take_stock(model, search)
    return int(run.stage)


@kernel
def write_attempt(model: Model, work: Propagation, attempt: Attempt, whole_entries: bool) -> None:
    """The letters that are settled or, with `whole_entries`, just those of finished entries."""
    for cell in range(len(attempt.letters)):
        is_shown = is_single(work.state[cell]) and work.state[cell] and not whole_entries
        attempt.letters[cell] = lowest_bit(work.state[cell]) if is_shown else NONE
    attempt.tally[0].entries = attempt.tally[0].score = 0
    for number in range(len(model.slots)):
        slot = model.slots[number]
        if _is_finished(model, work, number):
            attempt.tally[0].entries += 1
            attempt.tally[0].score += work.state[slot.at + TOP]
            for spot in model.spots[slot.spots : slot.spots_end]:
                if model.wanted[spot.cell]:
                    attempt.letters[spot.cell] = lowest_bit(work.state[spot.cell])


@inlined
def _is_finished(model: Model, work: Propagation, number: int) -> bool:
    slot = model.slots[number]
    for spot in model.spots[slot.spots : slot.spots_end]:
        if model.wanted[spot.cell] and not is_single(work.state[spot.cell]):
            return False
    return True


@inlined
def _take_stock(model: Model, search: Systematic) -> None:
    """Keep the best attempt, and see whether the search has ended."""
    run, best = search.run[0], search.best.tally[0]
    if not run.is_polishing and run.depth == 0:
        run.root = search.work.progress[0].trail
        run.stage = IMPOSSIBLE if run.is_stuck else SEARCHING
    if run.is_stuck:
        return
    entries = hope = 0
    for number in range(len(model.slots)):
        entries += _is_finished(model, search.work, number)
        hope += search.work.state[model.slots[number].at + TOP]
    if run.is_polishing and hope < best.score:
        run.is_stuck = True
        return
    is_whole = entries == len(model.slots)
    if entries > best.entries or (is_whole and (hope > best.score or not run.is_polishing)):
        write_attempt(model, search.work, search.best, True)
        run.stage = FILLED if is_whole else run.stage
    if is_whole:
        note_fill(model, search.work, search.polish)
        run.failures = _POLISH_PATIENCE


@inlined
def _place(model: Model, search: Systematic, hand: int) -> None:
    run, work = search.run[0], search.work
    choice = search.choices[run.depth]
    run.depth += 1
    choice.mark, choice.slot = work.progress[0].trail, choose_slot(model, work)
    choice.spot = choose_spot(model, work, model.slots[choice.slot], search.branching, hand)
    spot = model.spots[choice.spot]
    choice.letter, search.liked[spot.cell] = search.liked[spot.cell], NONE
    if choice.letter == NONE or not work.state[spot.cell] >> choice.letter & 1:
        noise = _POLISH_NOISE if run.is_polishing else _NOISE
        choice.letter = choose_letter(model, search.branching.worths, noise, search.rng)
    restrict(work, choice.slot, spot, 1 << choice.letter)
    note(search.event[0], PLACED, choice.slot, spot.cell, choice.letter)


@inlined
def _take_back(model: Model, search: Systematic) -> None:
    run, work = search.run[0], search.work
    run.depth, run.failures = run.depth - 1, run.failures + 1
    choice = search.choices[run.depth]
    spot = model.spots[choice.spot]
    undo(work, choice.mark)
    restrict(work, choice.slot, spot, work.state[spot.cell] ^ 1 << choice.letter)
    note(search.event[0], REMOVED, choice.slot, spot.cell, choice.letter)


@inlined
def _restart(search: Systematic) -> None:
    run = search.run[0]
    undo(search.work, run.root)
    run.depth, run.failures, run.patience = 0, 0, run.patience * _PATIENCE_GROWTH
    note(search.event[0], RESTARTED, NONE, NONE, NONE)


@inlined
def _begin_round(model: Model, search: Systematic) -> None:
    run = search.run[0]
    undo(search.work, run.root)
    run.depth = run.failures = 0
    weak = lift_weak_words(model, search.work, search.polish, search.rng)
    run.stage = PERFECT if weak == NONE else SEARCHING
    note(search.event[0], POLISHING, weak, NONE, NONE)
