"""Reading a sum as the plans that could have led a player to it.

Every plan has a *pitch*, which lands near the target, and perhaps a *gap*, which is added or taken
away. Its technique is how the pitch is noticed. Its cost is the effort of its steps and of that
noticing, on the scale of `difficulty`, and like that is a judgement and not a measurement.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from workings.numbers.expression import Expression, Step, Tile, each_step
from workings.numbers.tutor.sums import (
    LARGE,
    LAST_TABLE,
    Part,
    chain,
    is_counting,
    join,
    parts_of,
    total_effort,
    whole,
)


class Technique(StrEnum):
    """Browsers keep these names in their results."""

    ADDING = "adding up"
    ADJUST = "multiply and adjust"
    MULTIPLIER = "make the multiplier"
    SPLIT = "split multiplication"
    TWO_SUMS = "product of two sums"
    TWO_PRODUCTS = "two products"
    FACTORS = "factors"
    FACTORS_NEARBY = "factors nearby"
    LARGE_INTO_SMALL = "large into small"
    OVERSHOOT = "overshoot and divide"
    BACKWARDS = "working backwards"  # for what only free play allows
    OWN = "finishing your method"


class Split(NamedTuple):
    """A pitch of (base ± inside) × multiplier."""

    base: Expression
    inside: Expression
    bracket: Step
    multiplier: Expression


class Plan(NamedTuple):
    """One way to think of a sum. A pitch that is a product has its larger factor first."""

    cost: float
    technique: Technique
    sum: Expression
    pitch: Expression
    gap: Expression | None = None
    split: Split | None = None


_NOTICING = {
    Technique.MULTIPLIER: 0.3,
    Technique.LARGE_INTO_SMALL: 0.3,
    Technique.TWO_SUMS: 0.6,
    Technique.SPLIT: 0.6,
    Technique.TWO_PRODUCTS: 0.5,
    Technique.FACTORS_NEARBY: 1.5,
    Technique.OVERSHOOT: 4.0,
    Technique.BACKWARDS: 20.0,
}
_SPOTTING_A_FACTOR = {10: 0, 5: 0.3, 2: 0.3, 9: 0.6, 3: 0.8, 4: 1, 11: 1.2, 6: 1.2, 8: 1.5, 7: 1.8}
_SPOTTING_ANOTHER_FACTOR = 3.0
_WIDE_GAP = 150  # any wider is no worse
_BLIND_GAP = 1.5  # for each step of a gap that has to be guessed before the pitch can be seen
_SECOND_PRODUCT = 60  # a smaller one is only an adjustment
_LONG_TABLES = (15, 25, 75)
_MOST_FACTORS_REGROUPED = 5


def plans_for(expression: Expression) -> Iterator[Plan]:
    """Each reading of a sum, with its terms and factors regrouped. There is at least one."""
    yield make_plan(Technique.BACKWARDS, expression, None, expression)
    if not all(map(is_counting, each_step(expression))):
        return
    terms = _largest_first(parts_of(expression, "+-"))
    (_, main), others = terms[0], terms[1:]
    is_over = main.value > expression.value
    gap = chain([(gives != is_over, term) for gives, term in others], "+-")
    if others and gap is None:
        return
    if isinstance(main, Tile):
        yield from _adding(terms, expression)
        return
    for pitch in _groupings(main):
        for technique, regrouped, split in _readings(pitch, gap, whole(expression)):
            total = regrouped if gap is None else join(regrouped, "-" if is_over else "+", gap)
            yield make_plan(technique, regrouped, gap, total, split)


def make_plan(
    technique: Technique,
    pitch: Expression,
    gap: Expression | None,
    total: Expression,
    split: Split | None = None,
) -> Plan:
    """A plan with its cost."""
    cost = total_effort(total) + _NOTICING.get(technique, 0)
    if technique in (Technique.FACTORS, Technique.FACTORS_NEARBY) and isinstance(pitch, Step):
        cost += _SPOTTING_A_FACTOR.get(whole(pitch.right), _SPOTTING_ANOTHER_FACTOR)
    if gap is not None:
        cost += min(whole(gap), _WIDE_GAP) / (100 if isinstance(gap, Tile) else 50)
        if split or technique in (Technique.FACTORS_NEARBY, Technique.OVERSHOOT):
            cost += _BLIND_GAP * len(list(each_step(gap))) / (3 if split else 1)
    return Plan(cost, technique, total, pitch, gap, split)


def is_table_product(one: int, other: int) -> bool:
    """Whether a player knows it by heart, give or take some noughts."""
    low, high = sorted((without_noughts(one), without_noughts(other)))
    return low <= LAST_TABLE and (high <= LAST_TABLE or high in _LONG_TABLES)


def without_noughts(number: int) -> int:
    """8 for 80 or 800."""
    while number % 10 == 0:
        number //= 10
    return number


def divides_large(expression: Expression) -> bool:
    """Whether it makes a small number by dividing a large tile."""
    return any(
        sign == "/" and isinstance(left, Tile) and left.value in LARGE and value <= LAST_TABLE
        for value, left, sign, _ in each_step(expression)
    )


def _largest_first(terms: list[Part]) -> list[Part]:
    return sorted(terms, key=lambda term: (not term[0], -term[1].value, isinstance(term[1], Tile)))


def _adding(terms: list[Part], expression: Expression) -> Iterator[Plan]:
    """The largest few terms get near, and the others are the gap."""
    terms = sorted(terms, key=lambda term: -term[1].value)
    for count in range(1, len(terms) + 1):
        if (pitch := chain(terms[:count], "+-")) is None:
            continue
        is_over = pitch.value > expression.value
        gap = chain([(gives != is_over, term) for gives, term in terms[count:]], "+-")
        if gap is not None:
            yield make_plan(Technique.ADDING, pitch, gap, join(pitch, "-" if is_over else "+", gap))
        elif len(terms) == 1:
            yield make_plan(Technique.ADDING, pitch, None, pitch)


def _groupings(product: Step) -> Iterator[Step]:
    """Each way to see a product as one step on two whole numbers."""
    factors = parts_of(product, "*/")
    if len(factors) == 2 or len(factors) > _MOST_FACTORS_REGROUPED:
        is_turned = product.sign == "*" and product.left.value < product.right.value
        yield join(product.right, "*", product.left) if is_turned else product
        return
    for chosen in range(1, 2 ** len(factors) - 1):
        left = chain((each for at, each in enumerate(factors) if chosen >> at & 1), "*/")
        others = [each for at, each in enumerate(factors) if not chosen >> at & 1]
        if left is None:
            continue
        if not any(gives for gives, _ in others):
            if divisor := chain(((True, each) for _, each in others), "*/"):
                yield join(left, "/", divisor)
        elif (right := chain(others, "*/")) and left.value >= right.value:
            yield join(left, "*", right)


def _readings(
    pitch: Step, gap: Expression | None, target: int
) -> Iterator[tuple[Technique, Step, Split | None]]:
    _, big, sign, small = pitch
    made = isinstance(big, Step) + isinstance(small, Step)
    if sign == "/":
        yield Technique.OVERSHOOT, pitch, None
    elif not made or is_table_product(whole(big), whole(small)):
        if divides_large(small):
            yield Technique.LARGE_INTO_SMALL, pitch, None
        elif gap is not None and _is_second_product(gap):
            yield Technique.TWO_PRODUCTS, pitch, None
        else:
            yield (Technique.ADJUST, Technique.MULTIPLIER, Technique.TWO_SUMS)[made], pitch, None
    else:
        yield Technique.FACTORS if gap is None else Technique.FACTORS_NEARBY, pitch, None
        for split in _splits(big, small, target):
            yield Technique.SPLIT, join(split.bracket, "*", small), split


def _is_second_product(gap: Expression) -> bool:
    _, main = _largest_first(parts_of(gap, "+-"))[0]
    return isinstance(main, Step) and main.sign == "*" and main.value >= _SECOND_PRODUCT


def _splits(bracket: Expression, multiplier: Expression, target: int) -> Iterator[Split]:
    """The ways to see a factor as a round base, and a little that brings its product nearer."""
    terms = sorted(parts_of(bracket, "+-"), key=lambda term: -term[1].value)
    for count in range(1, len(terms)):
        base = chain(terms[:count], "+-")
        if base is None or not is_table_product(whole(base), whole(multiplier)):
            continue
        is_over = base.value > bracket.value
        inside = chain([(gives != is_over, term) for gives, term in terms[count:]], "+-")
        before, after = (abs(target - whole(each) * whole(multiplier)) for each in (base, bracket))
        if inside and after < before and 3 * inside.value <= base.value:
            yield Split(base, inside, join(base, "-" if is_over else "+", inside), multiplier)
