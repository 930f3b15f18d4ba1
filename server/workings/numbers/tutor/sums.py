"""Taking a sum apart and putting it together, and judging whether a head could hold it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from workings.numbers.expression import Expression, Step, Tile, calculate, each_step
from workings.numbers.puzzle import Puzzle
from workings.numbers.solver.difficulty import effort

LARGE = (25, 50, 75, 100)
LAST_TABLE = 12
_HIGHEST_STEP = 1100

# A term of a sum or a factor of a product, after whether it is added or multiplied.
Part: TypeAlias = tuple[bool, Expression]


def join(left: Expression, sign: str, right: Expression) -> Step:
    """One more step."""
    return Step(calculate(left.value, sign, right.value), left, sign, right)


def whole(expression: Expression) -> int:
    """The value of a sum that is known to have no fraction."""
    return int(expression.value)


def parts_of(expression: Expression, signs: str, gives: bool = True) -> list[Part]:
    """Its terms if `signs` is "+-", or its factors if it is "*/"."""
    if not (isinstance(expression, Step) and expression.sign in signs):
        return [(gives, expression)]
    right_gives = gives == (expression.sign == signs[0])
    return parts_of(expression.left, signs, gives) + parts_of(expression.right, signs, right_gives)


def chain(parts: Iterable[Part], signs: str) -> Expression | None:
    """Work parts largest first, taking away as early as the rules allow. None if they never do."""
    waiting = sorted(parts, key=lambda part: (not part[0], -part[1].value))
    if not waiting or not waiting[0][0]:
        return None
    total = waiting.pop(0)[1]
    while waiting:
        for at in reversed(range(len(waiting))):
            gives, part = waiting[at]
            fits = total.value > part.value if signs == "+-" else total.value % part.value == 0
            if not gives and fits:
                break
        else:
            at, (gives, part) = 0, waiting[0]
            if not gives:
                return None
        total = join(total, signs[not gives], part)
        del waiting[at]
    return total


def tiles_in(*expressions: Expression | None) -> list[int]:
    """The tiles that some sums use."""
    tiles = []
    for each in expressions:
        if isinstance(each, Step):
            tiles += tiles_in(each.left, each.right)
        elif isinstance(each, Tile):
            tiles.append(whole(each))
    return tiles


def tiles_left(tiles: Sequence[int], *used: Expression | None) -> tuple[int, ...]:
    """The tiles that some sums don't use, largest first."""
    return tuple(sorted((Counter(tiles) - Counter(tiles_in(*used))).elements(), reverse=True))


def total_effort(expression: Expression | None) -> float:
    """The effort of all of a sum's steps."""
    if not isinstance(expression, Step):
        return 0
    value, left, sign, right = expression
    return total_effort(left) + total_effort(right) + effort(left.value, sign, right.value, value)


def is_counting(step: Step) -> bool:
    """Whether the show would allow a step."""
    return type(step.value) is int and step.value > 0


def hardest_step(expression: Expression, puzzle: Puzzle) -> Step | None:
    """The highest step that is beyond mental reach, if any is.

    Within reach, no step is over 1,100 and each product has a factor that is large or at most 12.
    Free play moves the ceiling up with its target and tiles.
    """
    ceiling = max(_HIGHEST_STEP, puzzle.target * _HIGHEST_STEP // 1000, *puzzle.tiles)

    def is_beyond(step: Step) -> bool:
        factors = (step.left.value, step.right.value)
        is_in_a_table = any(each <= LAST_TABLE or each in LARGE for each in factors)
        return step.value > ceiling or (step.sign == "*" and not is_in_a_table)

    beyond = filter(is_beyond, each_step(expression))
    return max(beyond, key=lambda step: step.value, default=None)
