"""Verifies a numbers lesson from its text alone. It shares no code with the tutor or the solver."""

import ast
import operator
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

from tests.support.checkers.numbers import verify

_OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
_SIGNS = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷"}
_NUMBER = r"\(?(\d+(?:/\d+)?)\)?"
_SUM = re.compile(rf"(?<![+−×÷=] )(?<![\d/(]){_NUMBER} ([+−×÷]) {_NUMBER} = {_NUMBER}")
_HIGHEST = 1100
_LARGE = (25, 50, 75, 100)

# What pages say in words, and what must then be true of the numbers in it.
_CLAIMS = {
    r"(\d+) lies between (\d+) and (\d+)": lambda n, low, high: low < n < high,
    r"(\d+) times table, \d+ lies between (\d+) and (\d+)": lambda n, a, b: a % n == 0 == b - a - n,
    r"(\d+) (?:is even|ends in|can be halved).*? divides by (\d+)": lambda n, by: n % by == 0,
    r"digits of (\d+) .*? divides by (\d+)": lambda n, by: n % by == 0,
    r"(\d+) (?:is even and its digits )?add up to (\d+)": lambda n, s: sum(map(int, str(n))) == s,
    r"(\d+) ends in (\d+)": lambda n, end: str(n).endswith(str(end)),
    r"(\d+) splits into (\d+) and (\d+), which both divide by (\d+)": (
        lambda n, a, b, by: a + b == n and a % by == b % by == 0
    ),
    r"(\d+) is in the (\d+) times table": lambda n, by: n % by == 0,
}


def sums_on(page):
    """Each sum on a page, once it is known to be true and every equals sign to belong to one."""
    found = [(Fraction(a), sign, Fraction(b), Fraction(c)) for a, sign, b, c in _SUM.findall(page)]
    assert len(found) == page.count("="), page
    for a, sign, b, c in found:
        assert _OPERATIONS[sign](a, b) == c, page
    return found


def steps_of(expression):
    """The steps of a sum as Python reads it, in the form of `sums_on`."""
    steps = []

    def value_of(node):
        if isinstance(node, ast.Constant):
            return Fraction(node.value)
        a, sign, b = value_of(node.left), _SIGNS[type(node.op)], value_of(node.right)
        steps.append((a, sign, b, _OPERATIONS[sign](a, b)))
        return steps[-1][-1]

    value_of(ast.parse(expression, mode="eval").body)
    return steps


def verify_lesson(lesson, tiles, use_all=False, open_arithmetic=False):
    """Assert that its method is sound, its pages true and complete, and its marks on real tiles.

    Return how many sums its pages hold.
    """
    verify(lesson, tiles, use_all, open_arithmetic)
    told = [each for page in lesson.pages for each in sums_on(page)]
    method, aims = steps_of(lesson.expression), {lesson.value}
    is_own = any("nearly there" in page for page in lesson.pages)  # it needn't repeat theirs
    assert is_own or set(method) <= set(told), lesson
    aims.update(int(result) for *_, result in method)
    for page, marks in zip(lesson.pages, lesson.marks, strict=True):
        assert Counter(map(int, marks.lit + marks.spent)) <= Counter(tiles), (page, marks)
        for pattern, holds in _CLAIMS.items():
            assert all(holds(*map(int, each)) for each in re.findall(pattern, page)), page
        for value, away, side in re.findall(r"(\d+), which is (\d+) (short|over)", page):
            assert int(value) + int(away) * (1 if side == "short" else -1) in aims, page
    working = [each for line in lesson.marks[-1].working for each in sums_on(line)]
    assert Counter(working) == Counter(method), lesson
    return len(told)


def is_in_reach(a, sign, b, result):
    """No step is over 1,100, and each product has a factor of 12 or less or a large number."""
    return result <= _HIGHEST and (sign != "×" or min(a, b) <= 12 or a in _LARGE or b in _LARGE)


def can_be_made_in_reach(tiles, target):
    """By trying everything."""
    groups = (group for size in range(1, 7) for group in combinations(sorted(tiles), size))
    return any(target in _made_in_reach(group) for group in groups)


@cache
def _made_in_reach(tiles):
    if len(tiles) == 1:
        return frozenset(tiles)
    made = set()
    for size in range(1, len(tiles) // 2 + 1):
        for part in set(combinations(tiles, size)):
            others = tuple(sorted((Counter(tiles) - Counter(part)).elements()))
            for one in _made_in_reach(part):
                for other in _made_in_reach(others):
                    a, b = max(one, other), min(one, other)
                    made.update((a + b, a - b, 0 if a % b else a // b))
                    made.add(a * b if is_in_reach(a, "×", b, a * b) else 0)
    return frozenset(each for each in made if 0 < each <= _HIGHEST)
