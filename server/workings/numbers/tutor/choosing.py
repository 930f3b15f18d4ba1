"""Choosing, from the solver's sums, the plan that a player is likeliest to find."""

from collections.abc import Iterable
from itertools import islice
from math import inf

from workings.core.limits import MAX_TARGET
from workings.numbers.expression import Expression
from workings.numbers.puzzle import Puzzle
from workings.numbers.solver.search import SumSearch
from workings.numbers.tutor.plans import Plan, plans_for
from workings.numbers.tutor.sums import hardest_step, tiles_in, total_effort, whole

BEYOND_REACH = 100.0  # is added to a plan's cost, so that any plan within reach is preferred

_SUMS_COMPARED = 120  # the shortest come first
_SUMS_IF_NONE_IN_REACH = 400
_WORK_AFTER_THE_FIRST = 2_000_000  # six tiles never need so much, and eight could need minutes
_LEAST_A_STEP = 2.1
_SAVED_BY_REGROUPING = 1.0  # at most, as a rule


def best_plan(puzzle: Puzzle) -> Plan:
    """The easiest plan for the target or, if there is none, for the nearest number."""
    search = SumSearch(puzzle)
    if plan := _easiest(search.each_sum(_WORK_AFTER_THE_FIRST), puzzle):
        return plan
    nearest = search.nearest()
    plan = exact_plan(puzzle._replace(target=whole(nearest))) or _easiest([nearest], puzzle)
    assert plan, "every sum has a plan"
    if plan.cost < BEYOND_REACH:
        return plan
    other_side = exact_plan(puzzle._replace(target=2 * puzzle.target - whole(nearest)))
    return other_side if other_side and other_side.cost < BEYOND_REACH else plan


def exact_plan(puzzle: Puzzle, most_cost: float = inf) -> Plan | None:
    """The easiest plan for just this target, if there is one that costs less than `most_cost`."""
    if not (puzzle.tiles and 1 <= puzzle.target <= MAX_TARGET):
        return None
    return _easiest(SumSearch(puzzle).each_sum(_WORK_AFTER_THE_FIRST), puzzle, most_cost)


def nearest_plan(puzzle: Puzzle, most_cost: float, misses: Iterable[int]) -> Plan | None:
    """A plan that is easy enough, for a number that misses the target by the first of these."""
    for miss in misses:
        targets = sorted({puzzle.target - miss, puzzle.target + miss})
        plans = (exact_plan(puzzle._replace(target=each), most_cost) for each in targets)
        if plan := min(filter(None, plans), key=lambda each: each.cost, default=None):
            return plan
    return None


def _easiest(sums: Iterable[Expression], puzzle: Puzzle, least: float = inf) -> Plan | None:
    easiest = None
    for count, expression in enumerate(islice(sums, _SUMS_IF_NONE_IN_REACH)):
        if least < BEYOND_REACH:
            if count > _SUMS_COMPARED or _LEAST_A_STEP * (len(tiles_in(expression)) - 1) > least:
                break
            if total_effort(expression) - _SAVED_BY_REGROUPING > least:
                continue
        for plan in plans_for(expression):
            if plan.cost < least and hardest_step(plan.sum, puzzle):
                plan = plan._replace(cost=plan.cost + BEYOND_REACH)
            if plan.cost < least:
                easiest, least = plan, plan.cost
    return easiest
