"""Anneals a pattern of blocks, with half-turn symmetry, and the seats of a theme within it.

A move changes a few squares, or seats a word, carving out a slot for it if need be. Squares that
are then stranded become blocks, and words that have lost their slots are out. A pattern costs what
it does in broken rules, ugliness and hardness, less its seated words. Rules may be broken on the
way, but only a pattern that breaks none is kept as the best.
"""

import math
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Records, inlined, kernel
from workings.crossword.bits import NONE, chance, count_bits, lowest_bit
from workings.crossword.designing.blocked.hardness import Estimator, estimate
from workings.crossword.designing.blocked.rules import (
    ACROSS,
    DOWN,
    MARGIN,
    Lines,
    count_lines,
    count_splits,
    judge,
    lowest_run,
    stranded_in,
)

# These are numpy's integers, because numba compiles a function again for each plain constant.
NOW, BEFORE, BEST = cast(list[int], np.arange(3))  # versions of the pattern and the seats
_CLOSED, _OPEN = cast(list[int], np.arange(2))
_ROWS = cast(int, np.int64(ACROSS))

_SEAT_WORTH = 12.0
_TRIES = 8  # at finding a move that the fixed squares allow
_LEAST_HARDNESS_KEPT = 0.6  # a move that would need to lose more to be accepted isn't estimated

SEAT = np.dtype([(name, "i8") for name in ("is_in", "axis", "line", "start")])
RUN = np.dtype([(name, "f8") for name in ("faults", "cost", "hardness", "best_cost")])


class Plan(NamedTuple):
    """A pattern in the making. What is indexed by axis is there twice, as rows and as columns."""

    rules: Records  # one RULES
    run: Records  # one RUN. Its `cost` leaves out the faults
    lines: Lines  # [version, axis, line]
    fixed: NDArray[np.bool_]  # [row, column]: no move may change it
    pinned: NDArray[np.int8]  # [axis, line, place]: a letter that no move changes, or NONE
    pinned_themes: Lines  # [axis, line]: the start of each entry that those letters make
    letters: NDArray[np.int8]  # the same two, with the seated words too
    themes: Lines
    words: NDArray[np.uint8]  # [word, position]: those that moves may seat
    lengths: NDArray[np.int64]
    seats: Records  # [version, word]
    room: Lines
    rng: NDArray[np.uint64]


@kernel
def anneal(plan: Plan, room: Estimator, moves: int, temperature: float, fault_cost: float) -> None:
    """A new plan has an infinite cost, so it accepts its first move."""
    run, rules, lines = plan.run[0], plan.rules[0], plan.lines[NOW]
    for _ in range(moves):
        _copy(plan, NOW, BEFORE)
        limit = run.cost + fault_cost * run.faults - temperature * math.log(chance(plan.rng))
        newest = _move(plan)
        faults, cost = judge(rules, lines)
        least = cost + fault_cost * faults + _LEAST_HARDNESS_KEPT * run.hardness
        if least - _SEAT_WORTH * (_count_seated(plan, BEFORE) + 1) < limit:
            cost -= _SEAT_WORTH * _settle_seats(plan, newest)
            if cost + fault_cost * faults + _LEAST_HARDNESS_KEPT * run.hardness < limit:
                dead, hardness = estimate(room, rules, lines, plan.letters, plan.themes)
                faults, cost = faults + dead, cost + hardness
                if cost + fault_cost * faults < limit:
                    faults += count_splits(rules, lines, plan.room)
                if cost + fault_cost * faults < limit:
                    run.faults, run.cost, run.hardness = faults, cost, hardness
                    if not faults and cost < run.best_cost:
                        run.best_cost = cost
                        _copy(plan, NOW, BEST)
                    continue
        _copy(plan, BEFORE, NOW)


@inlined
def _copy(plan: Plan, source: int, target: int) -> None:
    for axis in range(2):
        for line in range(plan.lines.shape[2]):
            plan.lines[target, axis, line] = plan.lines[source, axis, line]
    for word in range(len(plan.lengths)):
        plan.seats[target, word] = plan.seats[source, word]


@inlined
def _count_seated(plan: Plan, version: int) -> int:
    seated = 0
    for word in range(len(plan.lengths)):
        seated += plan.seats[version, word].is_in
    return seated


@inlined
def _pick(plan: Plan, count: int) -> int:
    return int(chance(plan.rng) * count)


@inlined
def _move(plan: Plan) -> int:
    """Return the word that it seats, or NONE."""
    word, rules = NONE, plan.rules[0]
    if len(plan.lengths) and chance(plan.rng) < 0.5:
        word = _pick(plan, len(plan.lengths))
        for _ in range(_pick(plan, 4)):  # one that is out is likelier
            word = _pick(plan, len(plan.lengths)) if plan.seats[NOW, word].is_in else word
        if chance(plan.rng) < 0.6 or not _take_slot(plan, word, np.bool_(False)):
            _carve_slot(plan, word)
    else:
        _change_squares(plan)
    for _ in range(2):
        for row in range((rules.height + 1) // 2):
            stranded = stranded_in(rules, plan.lines[NOW], row)
            while stranded:
                _set(plan, _ROWS, row, lowest_bit(stranded), _CLOSED)
                stranded &= stranded - 1
    return word


@inlined
def _is_open(plan: Plan, axis: int, line: int, at: int) -> int:
    return int(plan.lines[NOW, axis, line + MARGIN] >> at & 1) if at >= 0 else 0


@inlined
def _is_free(plan: Plan, axis: int, line: int, at: int) -> bool:
    rules = plan.rules[0]
    row, column = (at, line) if axis == DOWN else (line, at)
    return 0 <= row < rules.height and 0 <= column < rules.width and not plan.fixed[row, column]


@kernel
def _set(plan: Plan, axis: int, line: int, at: int, is_open: int) -> None:
    """Open or close a square and its opposite, if it is free."""
    if _is_free(plan, axis, line, at) and _is_open(plan, axis, line, at) != is_open:
        lines, rules = plan.lines[NOW], plan.rules[0]
        for _ in range(2):
            lines[axis, line + MARGIN] = lines[axis, line + MARGIN] & ~(1 << at) | is_open << at
            lines[1 - axis, at + MARGIN] = (
                lines[1 - axis, at + MARGIN] & ~(1 << line) | is_open << line
            )
            line, at = count_lines(rules, axis) - 1 - line, count_lines(rules, 1 - axis) - 1 - at


@inlined
def _change_squares(plan: Plan) -> None:
    """Add a block, or remove or slide a line of up to four."""
    rules, axis, wants_open = plan.rules[0], _pick(plan, 2), chance(plan.rng) < 0.3
    line = at = 0
    for _ in range(4 * _TRIES):
        line, at = _pick(plan, count_lines(rules, axis)), _pick(plan, count_lines(rules, 1 - axis))
        if _is_free(plan, axis, line, at) and _is_open(plan, axis, line, at) == wants_open:
            break
    if wants_open:
        _set(plan, axis, line, at, _CLOSED)
        return
    way, along, aside = 2 * _pick(plan, 2) - 1, 0, 0
    if chance(plan.rng) < 0.7:
        along, aside = _pick(plan, 5) - 2, _pick(plan, 3) - 1
    length = 0
    for _ in range(1 + _pick(plan, 4)):
        if not _is_open(plan, axis, line, at + way * length):
            _set(plan, axis, line, at + way * length, _OPEN)
            length += 1
    for step in range(length if along or aside else 0):
        _set(plan, axis, line + aside, at + way * step + along, _CLOSED)
    if chance(plan.rng) < 0.2:  # since the count of entries is often at its limit
        line, at = _pick(plan, count_lines(rules, axis)), _pick(plan, count_lines(rules, 1 - axis))
        _set(plan, axis, line, at, _CLOSED)


@inlined
def _count_theme_axes(plan: Plan) -> int:
    """An American theme runs only across."""
    return 2 if plan.rules[0].is_british else 1


@inlined
def _carve_slot(plan: Plan, word: int) -> None:
    rules, seat, length = plan.rules[0], plan.seats[NOW, word], plan.lengths[word]
    for _ in range(_TRIES):
        axis = _pick(plan, _count_theme_axes(plan))
        line, spare = _pick(plan, count_lines(rules, axis)), count_lines(rules, 1 - axis) - length
        start = min(max(_pick(plan, spare + 5) - 2, 0), spare)  # often against an edge
        can_carve = spare >= 0
        for at in range(start - 1, start + length + 1):
            is_right = _is_open(plan, axis, line, at) == (start <= at < start + length)
            can_carve = can_carve and (is_right or _is_free(plan, axis, line, at))
        if can_carve:
            for at in range(start - 1, start + length + 1):
                _set(plan, axis, line, at, _OPEN if start <= at < start + length else _CLOSED)
            seat.is_in, seat.axis, seat.line, seat.start = True, axis, line, start
            return


@kernel
def _take_slot(plan: Plan, word: int, must_fit: np.bool_) -> bool:
    """Seat a word in a random slot of its length: with `must_fit`, one whose letters agree."""
    seat, found = plan.seats[NOW, word], 0
    for axis in range(_count_theme_axes(plan)):
        for line in range(count_lines(plan.rules[0], axis)):
            left = plan.lines[NOW, axis, line + MARGIN]
            while left:
                run = lowest_run(left)
                left, start = left ^ run, lowest_bit(run)
                if count_bits(run) == plan.lengths[word] and (
                    not must_fit or _fits(plan, word, axis, line, start)
                ):
                    found += 1
                    if _pick(plan, found) == 0:
                        seat.is_in, seat.axis, seat.line, seat.start = True, axis, line, start
    return found > 0


@inlined
def _fits(plan: Plan, word: int, axis: int, line: int, start: int) -> bool:
    for position in range(plan.lengths[word]):
        letter = plan.letters[axis, line, start + position]
        if letter != NONE and letter != plan.words[word, position]:
            return False
    return not plan.themes[axis, line + MARGIN] >> start & 1


@inlined
def _settle_seats(plan: Plan, newest: int) -> int:
    """Write the words that still have seats, the newest first, and count them."""
    count = len(plan.lengths)
    if not count:
        return 0
    for axis in range(2):
        for line in range(plan.letters.shape[1]):
            plan.themes[axis, line + MARGIN] = plan.pinned_themes[axis, line + MARGIN]
            for at in range(plan.letters.shape[2]):
                plan.letters[axis, line, at] = plan.pinned[axis, line, at]
    for turn in range(count):
        _write_or_unseat(plan, (turn + max(newest, 0)) % count)
    for word in range(count):
        is_ousted = plan.seats[BEFORE, word].is_in and not plan.seats[NOW, word].is_in
        if is_ousted and _take_slot(plan, word, np.bool_(True)):
            _write_or_unseat(plan, word)
    return _count_seated(plan, NOW)


@kernel
def _write_or_unseat(plan: Plan, word: int) -> None:
    seat, length = plan.seats[NOW, word], plan.lengths[word]
    axis, line, start = seat.axis, seat.line, seat.start
    with_ends = (plan.lines[NOW, axis, line + MARGIN] << 1 >> start) & ((4 << length) - 1)
    if seat.is_in and with_ends == (2 << length) - 2 and _fits(plan, word, axis, line, start):
        plan.themes[axis, line + MARGIN] |= 1 << start
        for at in range(start, start + length):
            letter = plan.words[word, at - start]
            plan.letters[axis, line, at] = plan.letters[1 - axis, at, line] = letter
    else:
        seat.is_in = False
