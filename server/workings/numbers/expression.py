"""A sum as a tree of steps, and the two ways of writing one down."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeAlias

from workings.numbers.kernels.workspace import FIRST_OPERATION_CODE, FIRST_TILE_CODE

Value: TypeAlias = int | Fraction

SIGNS = "+-*/"  # in the kernel's order
SIGN_OF_CODE = dict(enumerate(SIGNS, FIRST_OPERATION_CODE))
_CODE_OF_DIGIT = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))
_PRINTED_SIGNS = str.maketrans("-*/", "−×÷")


class Tile(NamedTuple):
    """A number that is given, not worked out."""

    value: Value


class Step(NamedTuple):
    """Two sums joined by one of `SIGNS`."""

    value: Value
    left: "Expression"
    sign: str
    right: "Expression"


Expression: TypeAlias = Tile | Step

# These take their fields as one tuple, and are twice as quick as Tile() and Step().
new_tile = partial(tuple.__new__, Tile)
new_step = partial(tuple.__new__, Step)


def calculate(left: Value, sign: str, right: Value) -> Value:
    """Do one step exactly. A whole result is always an int."""
    if sign == "+":
        result = left + right
    elif sign == "-":
        result = left - right
    elif sign == "*":
        result = left * right
    else:
        return Fraction(left, right) if left % right else left // right
    return result if type(result) is int or result.denominator > 1 else result.numerator


def last_first(program: int) -> Iterator[int]:
    """The codes of one of the kernel's programs: a step, then its right side, then its left."""
    return reversed((b"%x" % program).translate(_CODE_OF_DIGIT))


def decode(program: int, kinds: Sequence[int]) -> Expression:
    """Read one of the kernel's programs just as it is."""
    codes = last_first(program)

    def read() -> Expression:
        if (code := next(codes)) < FIRST_OPERATION_CODE:
            return Tile(kinds[code - FIRST_TILE_CODE])
        sign, right, left = SIGN_OF_CODE[code], read(), read()
        return Step(calculate(left.value, sign, right.value), left, sign, right)

    return read()


def one_sum(expression: Expression) -> str:
    """Write a sum on one line, with the brackets that keep its steps as they are."""
    if not isinstance(expression, Step):
        return str(expression.value)
    _, left, sign, right = expression
    if not isinstance(left, Step):
        left_text = str(left.value)
    elif sign in "*/" and left.sign in "+-":
        left_text = f"({one_sum(left)})"
    else:
        left_text = one_sum(left)
    if not isinstance(right, Step):
        return f"{left_text} {sign} {right.value}"
    if sign in "*/" or right.sign in "+-":
        return f"{left_text} {sign} ({one_sum(right)})"
    return f"{left_text} {sign} {one_sum(right)}"


def steps(expression: Expression) -> list[str]:
    """Write a sum a step to a line, as on the show: "100 + 6 = 106"."""
    return [show_step(a.value, sign, b.value, value) for value, a, sign, b in each_step(expression)]


def show_step(left: Value, sign: str, right: Value, result: Value) -> str:
    """Write one step with its result."""
    return f"{show(left)} {printed(sign)} {show(right)} = {show(result)}"


def show(value: Value) -> str:
    """Write a value for people: 23,850 or −8/3."""
    top = f"{value.numerator:,}".replace("-", "−")
    return top if value.denominator == 1 else f"{top}/{value.denominator:,}"


def printed(text: str) -> str:
    """Swap the keyboard's signs for the printer's."""
    return text.translate(_PRINTED_SIGNS)


def each_step(expression: Expression) -> Iterator[Step]:
    """A sum's steps, in the order that they are worked."""
    if isinstance(expression, Step):
        yield from each_step(expression.left)
        yield from each_step(expression.right)
        yield expression
