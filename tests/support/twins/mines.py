"""Slow, obvious answers about a position. They share no code with the solver."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations

from benchmarks.solvers.mines.game import neighbours


def covered(rows):
    return [(r, c) for r, row in enumerate(rows) for c, shown in enumerate(row) if shown in "?F"]


def numbers(rows):
    return [(r, c) for r, row in enumerate(rows) for c, shown in enumerate(row) if shown.isdigit()]


def rule(rows, number):
    """A number's covered squares, and how many of them are mines."""
    near = neighbours(len(rows[0]), len(rows))[number]
    return [(r, c) for r, c in near if rows[r][c] in "?F"], int(rows[number[0]][number[1]])


def layouts(rows, total):
    rules = [rule(rows, number) for number in numbers(rows)]
    every = map(frozenset, combinations(covered(rows), total))
    return [mines for mines in every if all(len(mines.intersection(at)) == n for at, n in rules)]


def odds(rows, total):
    every = layouts(rows, total)
    return {
        square: Fraction(sum(square in mines for mines in every), len(every))
        for square in covered(rows)
    }


def wins_from(rows, total):
    """For each first square, the share of layouts that perfect play then wins."""
    around, every = neighbours(len(rows[0]), len(rows)), layouts(rows, total)

    def split(view, square):
        parts = defaultdict(list)
        for mines in view:
            if square not in mines:
                parts[len(mines.intersection(around[square]))].append(mines)
        return [frozenset(part) for part in parts.values()]

    @cache
    def wins(view):
        splits = (split(view, square) for square in covered(rows))
        telling = (parts for parts in splits if parts and view not in parts)
        return max((sum(map(wins, parts)) for parts in telling), default=1)

    return {
        square: Fraction(sum(map(wins, split(every, square))), len(every))
        for square in covered(rows)
    }


def progress_from(rows, total, square):
    """The share of layouts in which uncovering a square proves another safe."""
    around, every = neighbours(len(rows[0]), len(rows)), layouts(rows, total)
    parts, others = defaultdict(list), set(covered(rows)) - {square}
    for mines in every:
        if square not in mines:
            parts[len(mines.intersection(around[square]))].append(mines)
    return Fraction(
        sum(len(part) for part in parts.values() if others.difference(*part)), len(every)
    )


def proves(rows, evidence, square, is_mine, total=None):
    """Whether these numbers alone, with the total if it is given, leave the square no choice."""
    rules = [*(rule(rows, number) for number in evidence), ([square], int(not is_mine))]
    totals = _totals(rules)
    if total is None:
        return not totals
    free = len(set(covered(rows)).difference(*(squares for squares, _ in rules)))
    return not any(0 <= total - used <= free for used in totals)


def can_be_met(rows, some_numbers):
    return bool(_totals([rule(rows, number) for number in some_numbers]))


def proves_hint(rows, total, hint, evidence):
    """Whether these numbers prove all that a hint says to do."""
    claims = [(square, False) for square in hint.uncover + hint.unflag]
    claims += [(square, True) for square in hint.flag]
    count = total if hint.uses_total else None
    return all(proves(rows, evidence, *claim, count) for claim in claims)


def one_number_settles(rows):
    """Whether some number settles a square that has no flag, taking every flag as right."""
    for squares, count in (rule(rows, number) for number in numbers(rows)):
        flags = sum(rows[r][c] == "F" for r, c in squares)
        if flags < len(squares) and count in (flags, len(squares)):
            return True
    return False


def _totals(rules):
    """Each number of mines with which all the rules can be kept, by trying every way."""
    totals = {0}
    while rules:
        group, rules = _linked(rules)
        totals = {total + used for total in totals for used in set(_ways(group, {}))}
    return totals


def _linked(rules):
    group, rest = [], sorted(rules, key=lambda rule: len(rule[0]) - rule[1])
    squares = set(rest[0][0])
    group.append(rest.pop(0))
    while near := [rule for rule in rest if squares.intersection(rule[0])]:
        group.append(min(near, key=lambda rule: len(set(rule[0]) - squares)))
        rest.remove(group[-1])
        squares.update(group[-1][0])
    return group, rest


def _ways(rules, laid):
    if not rules:
        yield sum(laid.values())
        return
    squares, count = rules[0]
    free = [square for square in squares if square not in laid]
    wanted = count - sum(laid.get(square, 0) for square in squares)
    for mines in combinations(free, wanted) if wanted >= 0 else ():
        yield from _ways(rules[1:], laid | {square: square in mines for square in free})
