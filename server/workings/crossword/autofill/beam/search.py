"""Growing many drafts side by side, a word at a time, and keeping the most promising.

Each draft of one *generation* makes *offers*: the words for its slot with the fewest choices. The
best offers are tried, and those that survive are the next generation. If none does, a wider *run*
begins. It fills first where the last one failed, and keeps that one's words where they lie far off.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.footprint import array_bytes
from workings.core.kernels import Records, inlined, kernel
from workings.crossword.autofill.beam.beliefs import (
    URGENT,
    Drafts,
    Scales,
    copy_draft,
    drop_unlikely,
    most_urgent,
    new_drafts,
    new_scales,
    send_messages,
    take,
    weigh,
)
from workings.crossword.autofill.model import (
    EVENT,
    FILLED,
    HOPELESS,
    PLACED,
    RESTARTED,
    SEARCHING,
    Attempt,
    Model,
    new_attempt,
    note,
)
from workings.crossword.autofill.polish import Patch, lift_patch, new_patch
from workings.crossword.bits import NONE, chance, is_single

_EMPTY = 0  # the draft with no words
_SWEEPS = 3  # of the empty grid, each of which weighs every slot
_LEAST_PROMISE = -5.0  # of the empty grid. With less, the time is better spent on a proof
_LEAST_NEWS = 0.08
_LEAST_NEWS_TO_BEGIN = 0.25  # a run's first draft has news everywhere
_WORDS_A_STEP = 4000
_FIRST_WIDTH, _WIDTH_GROWTH = 14, 1.15  # in offers
_ROOM, _WIDEST = 12_000_000, 300  # bytes for drafts, and offers
_FEWEST_LIFTED, _MOST_LIFTED = 10, 80
_BLAME, _BLAME_KEPT = 300, 0.2  # for a generation that wholly fails, and from one run to the next
_BOLDNESS, _NOISE = 1.3, 0.7  # the power of a word's chance in its offer, and the luck in that
_MOST_LUCK = 2.0

RUN = np.dtype(
    [
        *((name, "i8") for name in ("stage", "steps", "sweeps", "draft", "is_busy", "emptied")),
        *((name, "i8") for name in ("side", "offered", "to_try", "tried", "kept", "leader")),
        ("width", "f8"),
    ]
)
OFFER = np.dtype([("worth", "f4"), ("draft", "i4"), ("slot", "i4"), ("word", "i4")])


class Beam(NamedTuple):
    """Everything that the search reads or writes, apart from its model.

    Generations take turns on two *sides*. The `leader` is the first draft of the last whole one.
    """

    run: Records  # one RUN; `draft` is the one in hand, and `emptied` the last slot to run out
    event: Records  # one EVENT
    drafts: Drafts  # the empty grid, and then one of each side in turn
    scales: Scales
    offers: Records  # [side, rank]
    failures: NDArray[np.int64]  # [slot], in this generation
    blame: NDArray[np.float64]  # [slot]
    patch: Patch
    rng: NDArray[np.uint64]


def new_beam(model: Model, start: NDArray[np.int64], seed: int) -> Beam:
    widest = min(_ROOM // (2 * array_bytes(new_drafts(model, start, 1))), _WIDEST)
    run = np.zeros(1, RUN)
    run["is_busy"], run["leader"], run["width"] = True, NONE, min(_FIRST_WIDTH, widest)
    return Beam(
        run=run,
        event=np.zeros(1, EVENT),
        drafts=new_drafts(model, start, 1 + 2 * widest),
        scales=new_scales(model, start),
        offers=np.empty((2, widest + 1), OFFER),
        failures=np.zeros(len(model.slots), np.int64),
        blame=np.zeros(len(model.slots)),
        patch=new_patch(model),
        rng=np.array([seed], np.uint64),
    )


def draft_in_hand(model: Model, beam: Beam) -> Attempt:
    draft, attempt = beam.run[0]["draft"], new_attempt(len(model.wanted))
    masks, words = beam.drafts.letters[draft], beam.drafts.beliefs[draft]["word"]
    attempt.letters[:] = np.where(masks & (masks - 1), NONE, np.log2(masks))
    scores = model.words.scores[(model.slots["first"] + words)[words != NONE]]
    attempt.tally[0] = len(scores), scores.sum()
    return attempt


@kernel
def advance_beam(model: Model, beam: Beam, steps: int) -> int:
    """A step tries an offer, or goes on with one that has much to weigh."""
    run, drafts, scales = beam.run[0], beam.drafts, beam.scales
    stop = run.steps + steps
    while run.steps < stop and run.stage == SEARCHING:
        run.steps += 1
        if not run.is_busy:
            _begin_draft(model, beam)
        least_news = _LEAST_NEWS if run.to_try else _LEAST_NEWS_TO_BEGIN
        weighed = 0
        while run.is_busy and weighed < _WORDS_A_STEP:
            number = most_urgent(drafts.beliefs[run.draft], least_news)
            is_settled = number == NONE
            if is_settled and run.draft == _EMPTY:
                _end_sweep(beam)
                break
            if is_settled:
                number = _choose_slot(model, beam)
            if number == NONE:
                run.stage = FILLED
                break
            count, total = weigh(model, drafts, run.draft, number, scales)
            weighed += count
            if count == 0:
                beam.failures[number] += 1
                run.is_busy, run.emptied = False, number
                run.stage = HOPELESS if run.draft == _EMPTY else SEARCHING
            elif is_settled:
                _make_offers(beam, number, count, total)
                run.is_busy, run.kept = False, run.kept + 1
            else:
                if run.sweeps == 1:
                    drop_unlikely(model.slots[number], scales, count, total)
                send_messages(model, drafts, run.draft, number, scales, count, total)
    return int(run.stage)


@inlined
def _end_sweep(beam: Beam) -> None:
    run = beam.run[0]
    run.sweeps += 1
    run.is_busy = run.sweeps < _SWEEPS
    for belief in beam.drafts.beliefs[_EMPTY]:
        belief.news = URGENT * run.is_busy
    if not run.is_busy and beam.drafts.promises[_EMPTY] < _LEAST_PROMISE:
        run.stage = HOPELESS


@inlined
def _begin_draft(model: Model, beam: Beam) -> None:
    """Take up the next offer or, if there is none, begin a run."""
    run = beam.run[0]
    if run.tried >= run.to_try:
        _end_generation(beam)
    run.draft, run.is_busy = 1 + 2 * run.kept + run.side, True
    offer, beliefs = beam.offers[1 - run.side, run.tried], beam.drafts.beliefs[run.draft]
    run.tried += 1
    copy_draft(beam.drafts, offer.draft if run.to_try else _EMPTY, run.draft)
    if run.to_try:
        beliefs[offer.slot].word, beliefs[offer.slot].news = offer.word, URGENT
        note(beam.event[0], PLACED, offer.slot, NONE, offer.word)
    elif run.leader != NONE:
        _begin_again(model, beam)
    beam.scales.stamp[0] += 1
    for number in range(len(beliefs)):
        if beliefs[number].word != NONE:
            take(model, beam.scales, model.slots[number].first + beliefs[number].word)


@inlined
def _end_generation(beam: Beam) -> None:
    """Blame the slots that ran out of words, and the more so the fewer drafts survived."""
    run = beam.run[0]
    tried = max(run.tried, 1)
    blame = _BLAME * (1 - run.kept / tried) ** 2 / tried
    for number in range(len(beam.blame)):
        beam.blame[number] *= 1.0 if run.to_try else _BLAME_KEPT
        beam.blame[number] += blame * beam.failures[number]
        beam.failures[number] = 0
    if run.kept:
        run.leader, run.side = 1 + run.side, 1 - run.side
    elif not run.to_try:
        run.leader = NONE
    run.to_try, run.offered, run.tried, run.kept = run.offered, 0, 0, 0


@inlined
def _begin_again(model: Model, beam: Beam) -> None:
    """Give the draft in hand the leader's words, but for a patch round the last failure."""
    run, beliefs = beam.run[0], beam.drafts.beliefs
    run.width = min(run.width * _WIDTH_GROWTH, len(beliefs) // 2)
    size = _FEWEST_LIFTED + (_MOST_LIFTED - _FEWEST_LIFTED) * chance(beam.rng)
    lift_patch(model, beam.patch, run.emptied, int(size), beam.rng)
    for number in range(len(model.slots)):
        belief, word = beliefs[run.draft, number], beliefs[run.leader, number].word
        if word != NONE and not beam.patch.is_lifted[number]:
            belief.word, belief.count, belief.news = word, 1, URGENT
    note(beam.event[0], RESTARTED, run.emptied, NONE, NONE)


@inlined
def _choose_slot(model: Model, beam: Beam) -> int:
    """The one with the fewest choices for the blame at its open cells. NONE if all have words."""
    draft = beam.run[0].draft
    beliefs, letters = beam.drafts.beliefs[draft], beam.drafts.letters[draft]
    best, least = NONE, math.inf
    for number in range(len(beliefs)):
        if beliefs[number].word != NONE:
            continue
        slot, blame = model.slots[number], 1e-9  # so that one with no open crossing comes last
        for spot in model.spots[slot.spots : slot.spots_end]:
            if spot.other != NONE and not is_single(letters[spot.cell]):
                blame += 2 + beam.blame[number] + beam.blame[spot.other]
        if beliefs[number].choices < least * blame * slot.pull:
            best, least = number, beliefs[number].choices / (blame * slot.pull)
    return best


@inlined
def _make_offers(beam: Beam, number: int, count: int, total: float) -> None:
    """Put the words just weighed among the best offers, which are kept in order."""
    run, weights = beam.run[0], beam.scales.weights
    offers, width = beam.offers[run.side], int(run.width)
    promise, lightest = beam.drafts.promises[run.draft], 0.0
    if run.offered == width:
        lightest = total * math.exp((offers[width - 1].worth - _MOST_LUCK - promise) / _BOLDNESS)
    for place in range(count):
        if weights[place] < lightest:
            continue
        luck = -_NOISE * math.log(-math.log(chance(beam.rng)))
        worth, rank = promise + _BOLDNESS * math.log(weights[place] / total) + luck, run.offered
        while rank and offers[rank - 1].worth < worth:
            offers[rank] = offers[rank - 1]
            rank -= 1
        offer, run.offered = offers[rank], min(run.offered + 1, width)
        offer.worth, offer.draft = worth, run.draft
        offer.slot, offer.word = number, beam.scales.words[place]
