"""A whole lesson: the plan that is told, and what is said before and after it."""

from dataclasses import dataclass

from workings.core.lesson import PageMarks
from workings.numbers.expression import Expression, Step, one_sum, steps
from workings.numbers.puzzle import Puzzle
from workings.numbers.tutor.choosing import BEYOND_REACH, best_plan, nearest_plan
from workings.numbers.tutor.narration import Narrator
from workings.numbers.tutor.own_method import finish, is_close, read_own_sum
from workings.numbers.tutor.phrases import TIPS, all_steps, last_step, miss, sum_of
from workings.numbers.tutor.plans import Plan
from workings.numbers.tutor.sums import hardest_step, whole

_BEYOND_ANYBODY = 3  # times the target, and times a thousand
_WORTH_SETTLING_FOR = 5  # away, which still scores seven
_SHOW_TILES = 6


@dataclass(frozen=True)
class Lesson:
    """A method, and how a player might have found it."""

    value: int
    expression: str
    technique: str
    pages: list[str]  # the last only sums up
    marks: list[PageMarks]  # for each page
    steps: list[str]
    within_reach: bool  # of mental arithmetic


def teach(puzzle: Puzzle, method: str = "") -> Lesson:
    """The lesson for a puzzle. It starts from the player's `method`, if that came close."""
    plan, narrator = best_plan(puzzle), Narrator(puzzle.tiles)
    value, (own, why_not) = whole(plan.sum), read_own_sum(method, puzzle)
    if why_not:
        narrator.say(why_not)
    if value != puzzle.target:
        way = "no way to it that uses them all" if puzzle.use_all else "no way to it"
        narrator.say(
            f"Nobody could make {puzzle.target}: these tiles have {way}. "
            f"The nearest is {value}, so aim for that.",
            aim=value,
        )
    reachable = puzzle._replace(target=value)
    is_beaten = own is not None and abs(whole(own) - puzzle.target) > abs(value - puzzle.target)
    if own and is_beaten and is_close(own, puzzle) and (kept := finish(own, reachable, plan)):
        plan = kept
        _tell_from_own(narrator, own, plan)
    else:
        if isinstance(own, Step) and is_close(own, puzzle):
            narrator.say(_parting_from(own, value, is_beaten), own, aim=value)
        if hardest := hardest_step(plan.sum, reachable):
            narrator.say(_warning(hardest, value), aim=value)
        narrator.tell(plan)
    within_reach = not hardest_step(plan.sum, reachable)
    tip = TIPS[plan.technique] if isinstance(plan.sum, Step) else "Always check the tiles first."
    ending = tip if within_reach else _settling(puzzle, plan) or tip
    nearest = "" if value == puzzle.target else ", and nothing comes nearer"
    narrator.say(f"That makes {value}{nearest}. {ending}", plan.sum, aim=value, does=True)
    return Lesson(
        value=value,
        expression=one_sum(plan.sum),
        technique=plan.technique.value,
        pages=narrator.pages,
        marks=narrator.marks,
        steps=steps(plan.sum),
        within_reach=within_reach,
    )


def _tell_from_own(narrator: Narrator, own: Expression, plan: Plan) -> None:
    aim = whole(plan.sum)
    opening = f"You made {own.value}, which is {miss(own.value, aim)}, and you were nearly there."
    if plan.split:
        base, _, _, multiplier = plan.split
        product = whole(base) * whole(multiplier)
        start = sum_of(base.value, "*", multiplier.value)
        text = f"{opening} Go back to {start}, where the gap is {abs(aim - product)}."
        narrator.say(text, base, multiplier, aim=abs(aim - product), does=True)
        narrator.tell_split(plan, plan.split)
        return
    away = abs(aim - whole(plan.pitch))
    if plan.pitch is own or not isinstance(plan.pitch, Step):
        text = f"{opening} Keep all of it, and look at the tiles that you didn’t use."
    else:
        gap = f"where the gap is {away}" if away else "and stop there"
        text = f"{opening} Go back to {last_step(plan.pitch)}, {gap}."
    narrator.say(text, plan.pitch, aim=away or aim, does=True)
    narrator.tell_gap(plan)


def _parting_from(own: Step, aim: int, is_beaten: bool) -> str:
    if not is_beaten:
        return f"You made {own.value}, which can’t be beaten. Here is one way to spot it."
    return (
        f"You made {own.value}, which is {miss(own.value, aim)}. "
        "There is no easy way on from there, so start afresh."
    )


def _warning(hardest: Step, aim: int) -> str:
    if hardest.value > _BEYOND_ANYBODY * max(aim, 1000):
        return (
            f"Don’t blame yourself. The easiest way to {aim} goes through {hardest.value}, "
            "which is beyond almost anybody’s head in thirty seconds."
        )
    needs = f"needs {last_step(hardest)}" if hardest.sign == "*" else f"goes up to {hardest.value}"
    return f"This is a hard one. Even the easiest way to {aim} {needs}."


def _settling(puzzle: Puzzle, plan: Plan) -> str:
    """What to do in a game, in place of a plan that is beyond reach, if anything will serve."""
    misses = range(max(abs(whole(plan.sum) - puzzle.target), 1), _WORTH_SETTLING_FOR + 1)
    is_quick = len(puzzle.tiles) <= _SHOW_TILES
    if is_quick and (near := nearest_plan(puzzle, BEYOND_REACH, misses)):
        how = all_steps(near.sum) or "it is a tile"
        return f"Against the clock, settle for {near.sum.value}: {how}."
    return ""
