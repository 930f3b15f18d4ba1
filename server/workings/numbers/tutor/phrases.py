"""The tutor's stock of words. Every sum is one step, with no commas in its numbers."""

from workings.numbers.expression import Expression, Step, Value, calculate, each_step, printed
from workings.numbers.tutor.plans import Technique
from workings.numbers.tutor.sums import LAST_TABLE

TIPS = {
    Technique.ADDING: "With a low target, try adding before you multiply.",
    Technique.ADJUST: "Always try one product first. It pays to know the 25 and 75 times tables.",
    Technique.MULTIPLIER: "Decide which product you want, and then make the number that it lacks.",
    Technique.SPLIT: "When a gap is near a multiple of your multiplier, adjust before multiplying.",
    Technique.TWO_SUMS: "Two or three small tiles can stand in for a number that you wish you had.",
    Technique.TWO_PRODUCTS: "A wide gap is just a smaller target, so don’t give up on it.",
    Technique.FACTORS: "Always ask what divides the target. It leaves a far smaller one to make.",
    Technique.FACTORS_NEARBY: "Move the target by each tile in turn, and look for factors there.",
    Technique.LARGE_INTO_SMALL: "A large tile that you can’t use is a small one in disguise.",
    Technique.OVERSHOOT: "Keep this for last, when multiplying and adjusting have both failed.",
    Technique.BACKWARDS: "When nothing else works, guess the last step and undo it.",
    Technique.OWN: "When you are close, look at the tiles left before you start again.",
}


def sum_of(left: Value, sign: str, right: Value) -> str:
    """75 × 8 = 600."""
    first, second = (f"({each})" if each.denominator > 1 else each for each in (left, right))
    return f"{first} {printed(sign)} {second} = {calculate(left, sign, right)}"


def last_step(step: Step) -> str:
    """The step that a sum ends with."""
    return sum_of(step.left.value, step.sign, step.right.value)


def all_steps(expression: Expression) -> str:
    """25 × 4 = 100, then 100 + 6 = 106."""
    return ", then ".join(map(last_step, each_step(expression)))


def miss(value: Value, aim: Value) -> str:
    """24 short."""
    return f"{aim - value} short" if value < aim else f"{value - aim} over"


def why_divisible(number: int, factor: int) -> str:
    """How to see, without dividing, that a number has this factor."""
    digits = sum(map(int, str(number)))
    if factor in (2, 5, 10):
        sign = "is even" if factor == 2 else f"ends in {number % 10}"
        return f"{number} {sign}, so it divides by {factor}"
    if factor in (3, 9):
        return f"the digits of {number} add up to {digits}, so it divides by {factor}"
    if factor == 6:
        return f"{number} is even and its digits add up to {digits}, so it divides by 6"
    if factor == 4 and number > 100 and number % 100:
        return f"{number} ends in {number % 100:02}, a multiple of 4, so it divides by 4"
    if factor in (25, 50) and number > 100:
        return f"{number} ends in {number % 100:02}, so it divides by {factor}"
    if factor > LAST_TABLE:
        return f"it takes some trying, but {number} divides by {factor}"
    if factor == 8:
        return f"{number} can be halved three times, so it divides by 8"
    round_part = number // (10 * factor) * 10 * factor
    if 0 < round_part < number:
        rest = number - round_part
        return f"{number} splits into {round_part} and {rest}, which both divide by {factor}"
    return f"{number} is in the {factor} times table"
