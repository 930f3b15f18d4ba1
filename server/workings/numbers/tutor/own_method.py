"""Carrying on from a player's method that came close."""

from collections.abc import Iterator, Sequence

from workings.core.errors import InputError, quote
from workings.numbers.expression import Expression, Step, Tile, show, show_step
from workings.numbers.method import check_method
from workings.numbers.puzzle import Puzzle
from workings.numbers.tutor.choosing import BEYOND_REACH, exact_plan
from workings.numbers.tutor.plans import Plan, Split, Technique, make_plan
from workings.numbers.tutor.sums import (
    LAST_TABLE,
    hardest_step,
    is_counting,
    join,
    tiles_left,
    total_effort,
    whole,
)

_CLOSE = 25
_WORTH_GOING_BACK_TO = 50  # away
_DEARER_THAN_AFRESH = 2.0  # nearly one more step is worth it, to stay on the player's own path
_NOT_COUNTING = (
    "Your method is sound, but a lesson can only carry on from steps in positive whole numbers. "
    "So this one starts afresh."
)


def read_own_sum(method: str, puzzle: Puzzle) -> tuple[Expression | None, str]:
    """The sum that a method ends with, or else why a lesson can't start from it."""
    if not isinstance(method, str):
        raise InputError(f"The method must be text, not {quote(method)}.")
    if not method.strip():
        return None, ""
    verdict = check_method(method, puzzle)
    if verdict.value is None:
        return None, f"This lesson starts afresh, as your method needs mending. {verdict.problem}"
    at_hand: list[Expression] = [Tile(tile) for tile in puzzle.tiles]
    for line in verdict.steps:
        step = next((each for each in _steps_from(at_hand, line) if is_counting(each)), None)
        if step is None:
            return None, _NOT_COUNTING
        at_hand.remove(step.left)
        at_hand.remove(step.right)
        at_hand.insert(0, step)
    return next((each for each in at_hand if each.value == verdict.value), None), ""


def is_close(own: Expression, puzzle: Puzzle) -> bool:
    """Whether it is worth trying to finish."""
    return abs(whole(own) - puzzle.target) <= _CLOSE


def finish(own: Expression, puzzle: Puzzle, afresh: Plan) -> Plan | None:
    """The easiest plan that keeps the start of a player's sum, unless starting again is easier."""
    if puzzle.use_all:
        return None
    plans = (
        plan._replace(cost=plan.cost - total_effort(kept))
        for kept in _starts(own)
        if abs(whole(kept) - puzzle.target) <= _WORTH_GOING_BACK_TO
        for plan in _plans_from(kept, puzzle)
        if afresh.cost >= BEYOND_REACH or not hardest_step(plan.sum, puzzle)
    )
    easiest = min(plans, key=lambda plan: plan.cost, default=None)
    return easiest if easiest and easiest.cost < afresh.cost + _DEARER_THAN_AFRESH else None


def _steps_from(at_hand: Sequence[Expression], line: str) -> Iterator[Step]:
    """The steps on two of these that are written as this line."""
    for at, left in enumerate(at_hand):
        if not line.startswith(f"{show(left.value)} "):
            continue
        for right in (*at_hand[:at], *at_hand[at + 1 :]):
            for sign in "+-*/":
                step = join(left, sign, right)
                if show_step(left.value, sign, right.value, step.value) == line:
                    yield step


def _starts(own: Expression) -> Iterator[Step]:
    """The whole sum, and then with each last adjustment undone."""
    while isinstance(own, Step):
        yield own
        if own.sign in "*/":
            return
        own = max(own.left, own.right, key=lambda each: each.value)


def _plans_from(kept: Step, puzzle: Puzzle) -> Iterator[Plan]:
    yield from _with_gap(Technique.OWN, kept, puzzle)
    if kept.sign != "*":
        return
    multiplier, base = sorted((kept.left, kept.right), key=lambda each: each.value)
    spare = tiles_left(puzzle.tiles, kept)
    sign, away = "+" if kept.value < puzzle.target else "-", abs(puzzle.target - whole(kept))
    for amount in range(1, min(LAST_TABLE + 1, whole(base))):
        if amount * multiplier.value >= 2 * away:  # it would end no nearer
            return
        if inside := exact_plan(Puzzle(spare, amount), BEYOND_REACH):
            split = Split(base, inside.sum, join(base, sign, inside.sum), multiplier)
            pitch = join(split.bracket, "*", multiplier)
            yield from _with_gap(Technique.SPLIT, pitch, puzzle, split)


def _with_gap(
    technique: Technique, pitch: Step, puzzle: Puzzle, split: Split | None = None
) -> Iterator[Plan]:
    short = puzzle.target - whole(pitch)
    if not short:
        yield make_plan(technique, pitch, None, pitch, split)
    elif gap := exact_plan(Puzzle(tiles_left(puzzle.tiles, pitch), abs(short)), BEYOND_REACH):
        total = join(pitch, "+" if short > 0 else "-", gap.sum)
        yield make_plan(technique, pitch, gap.sum, total, split)
