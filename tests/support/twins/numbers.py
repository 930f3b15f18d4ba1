"""Slow, obvious twins of the numbers solvers."""

import ast
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import inf, prod

from workings.numbers.solver.difficulty import effort

_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


def _splits(tiles):
    places = range(len(tiles))
    for size in range(1, len(tiles)):
        for left in combinations(places, size):
            right = [place for place in places if place not in left]
            yield tuple(tiles[place] for place in left), tuple(tiles[place] for place in right)


def _steps(a, b, fractions=True):
    yield from (("+", a + b), ("-", a - b), ("*", a * b))
    if b and (fractions or a % b == 0):
        yield "/", Fraction(a, b) if a % b else a // b


@cache
def _values(tiles, open_arithmetic):
    """Everything that uses all of these tiles, negatives and all."""
    if len(tiles) == 1:
        return set(tiles)
    return {
        value
        for left, right in set(_splits(tiles))
        for a in _values(left, open_arithmetic)
        for b in _values(right, open_arithmetic)
        for _, value in _steps(a, b, open_arithmetic)
        if open_arithmetic or value > 0
    }


def tiles_needed(tiles, use_all=False, open_arithmetic=False):
    """Every positive whole number that can be made, with the fewest tiles that make it."""
    needed = {}
    for size in range(len(tiles) if use_all else 1, len(tiles) + 1):
        for some in combinations(sorted(tiles), size):
            for value in _values(some, open_arithmetic):
                if value > 0 and value.denominator == 1:
                    needed.setdefault(int(value), size)
    _values.cache_clear()
    return needed


# A shape is a sum with the order and grouping of its runs forgotten:
# (value, "tile" or "+" or "*", the shapes given, the shapes taken).


def _tile(value):
    return (value, "tile", (), ())


def _join(left, sign, right, value):
    run = "+" if sign in "+-" else "*"
    (a, b), (c, d) = (each[2:] if each[1] == run else ((each,), ()) for each in (left, right))
    given, taken = (a + c, b + d) if sign == run else (a + d, b + c)
    return (value, run, tuple(sorted(given)), tuple(sorted(taken)))


def shape_of(expression):
    def shape(node):
        if isinstance(node, ast.Constant):
            return _tile(node.value)
        left, right = shape(node.left), shape(node.right)
        sign = _SIGNS[type(node.op)]
        return _join(left, sign, right, dict(_steps(left[0], right[0]))[sign])

    return shape(ast.parse(expression, mode="eval").body)


def _takes_for_nothing(shape):
    _, run, given, taken = shape
    total = sum if run == "+" else prod
    values, lost = [each[0] for each in given], total(each[0] for each in taken)
    some = (some for size in range(1, len(values)) for some in combinations(values, size))
    undoes = bool(taken) and (total([lost, lost]) in values or lost in map(total, some))
    # With fractions, a step such as 3 ÷ (1 ÷ 8) can hide a ÷ 1.
    by_one = run == "*" and (any(each[0] == 1 for each in taken) or (1 in values and values[1:]))
    return undoes or by_one or any(map(_takes_for_nothing, given + taken))


def solution_shapes(tiles, target, use_all=False, open_arithmetic=False):
    """Every distinct solution, by trying every step in every order."""

    @cache
    def shapes(some):
        if len(some) == 1:
            return {_tile(some[0])}
        return {
            _join(a, sign, b, value)
            for left, right in set(_splits(some))
            for a in shapes(left)
            for b in shapes(right)
            for sign, value in _steps(a[0], b[0], open_arithmetic)
            if value > 0
            if use_all or value not in (a[0], b[0])
        }

    return {
        shape
        for size in range(len(tiles) if use_all else 1, len(tiles) + 1)
        for some in combinations(sorted(tiles), size)
        for shape in shapes(some)
        if shape[0] == target and (use_all or not _takes_for_nothing(shape))
    }


def effort_of(expression):
    """The effort of a sum just as it is written, with 0.4 for each bracket inside a run."""

    def worked(node):
        if isinstance(node, ast.Constant):
            return node.value, "tile", 0
        sign = _SIGNS[type(node.op)]
        (a, _, left_effort), (b, inner, right_effort) = worked(node.left), worked(node.right)
        value = dict(_steps(a, b))[sign]
        brackets = 0.4 * (inner in ("+-" if sign in "+-" else "*/"))
        return value, sign, left_effort + right_effort + brackets + effort(a, sign, b, value)

    return worked(ast.parse(expression, mode="eval").body)[2]


def least_efforts(tiles, target):
    """For each distinct sum of all the tiles, the least effort of any way to write it."""

    @cache
    def written(some):
        if len(some) == 1:
            return {(some[0], str(some[0]))}
        return {
            (value, f"({left_text}){sign}({right_text})")
            for left, right in set(_splits(some))
            for a, left_text in written(left)
            for b, right_text in written(right)
            for sign, value in _steps(a, b, fractions=False)
            if value > 0
        }

    least = {}
    for text in (text for value, text in written(tuple(tiles)) if value == target):
        shape = shape_of(text)
        least[shape] = min(least.get(shape, inf), effort_of(text))
    return least
