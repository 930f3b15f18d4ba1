"""Verifies a written sum with Python's own parser. It shares no code with the solver."""

import ast
import operator
import re
from collections import Counter
from fractions import Fraction

_OPERATIONS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def verify(solution, tiles, use_all=False, open_arithmetic=False):
    """Assert that a solution obeys the rules and comes to its value. Return its tile count."""
    assert re.fullmatch(r"[0-9+\-*/() ]+", solution.expression)
    used = Counter()

    def value_of(node):
        if isinstance(node, ast.Constant):
            used[node.value] += 1
            return Fraction(node.value)
        value = _OPERATIONS[type(node.op)](value_of(node.left), value_of(node.right))
        assert open_arithmetic or (value > 0 and value.denominator == 1), solution
        return value

    assert value_of(ast.parse(solution.expression, mode="eval").body) == solution.value, solution
    assert type(solution.value) is int
    assert used == Counter(tiles) if use_all else used <= Counter(tiles), solution
    return used.total()
