"""The slow, obvious twin of the look-ahead. A view is a list of the layouts that still fit."""

from collections import defaultdict
from math import prod

from benchmarks.solvers.mines.game import neighbours
from tests.support.twins import mines as slow

LEAST_CHANCE = 0.0314159  # no share of a few layouts is so near that rounding could matter


class SlowLookahead:
    """Where moves tie the kernel may take any, so a worth is given as its least and greatest."""

    def __init__(self, rows, total, least_chance):
        self.around = neighbours(len(rows[0]), len(rows))
        self.every = slow.layouts(rows, total)
        self.least_chance = least_chance
        self.clues = set(slow.numbers(rows))
        risks = slow.odds(rows, total)
        self.unknown = {square for square, risk in risks.items() if risk < 1}
        self.clarity = self._clarity(self._risks(self.every, set()), self.clues)

    def split(self, view, square):
        parts = defaultdict(list)
        for mines in view:
            if square not in mines:
                parts[len(mines.intersection(self.around[square]))].append(mines)
        return list(parts.values())

    def progress(self, square):
        parts = self.split(self.every, square)
        lucky = (part for part in parts if 0 in self._risks(part, {square}).values())
        return sum(map(len, lucky)) / len(self.every)

    def worth(self, view, line, guesses):
        ranges = [self._worth_of(part, line, guesses) for part in self.split(view, line[-1])]
        return sum(least for least, _ in ranges), sum(most for _, most in ranges)

    def _worth_of(self, view, line, guesses):
        chance, risks = len(view) / len(self.every), self._risks(view, set(line))
        worth, safe_count, moves = self._outlook(risks, self.clues | set(line))
        is_unsettled = safe_count <= 2 if safe_count else moves and guesses < 2
        if not (is_unsettled and chance > self.least_chance and len(line) < 5):
            return chance * worth, chance * worth
        ends = [
            chance * risks[move] * 0.15 + end
            for move in moves
            for end in self.worth(view, [*line, move], guesses + (risks[move] > 0))
        ]
        return min(ends), max(ends)

    def _outlook(self, risks, clues):
        def doubts(square):
            return {near for near in self.around[square] if 0 < risks.get(near, 0) < 1}

        def clear(square):
            return prod(1 - risks[near] for near in doubts(square))

        def decisive(square):
            return clear(square) + prod(risks[near] for near in doubts(square))

        def is_dead(square):
            seen = [doubts(clue) - {square} for clue in clues.intersection(self.around[square])]
            return doubts(square) in [set(), *seen]

        blind = [square for square in risks if clues.isdisjoint(self.around[square])]
        alive = [square for square in risks if square not in blind and not is_dead(square)]
        safe = [square for square in alive if risks[square] == 0]
        safe_count = len(safe) + 4 * any(risks[square] == 0 for square in blind)
        unsafe = [square for square in alive + blind if 0 < risks[square] < 1]
        least = min(map(risks.get, unsafe), default=0)
        worth = 1 + self._clarity(risks, clues) - self.clarity
        worth += 0.03 * (1 - prod(1 - clear(square) for square in safe))
        if safe_count:
            return worth + 0.12 * least * (safe_count >= 4), safe_count, _best(safe, decisive)
        guesses = [at for at in unsafe if doubts(at) and (1 - risks[at]) * 1.12 > 1 - least]
        moves = _best(guesses, lambda at: (1 - risks[at]) * (1 + 0.12 * decisive(at)))
        return worth - 0.85 * least, 0, moves

    def _risks(self, view, played):
        squares = self.unknown - played
        return {square: sum(square in mines for mines in view) / len(view) for square in squares}

    def _clarity(self, risks, clues):
        beside = [risk for at, risk in risks.items() if clues.intersection(self.around[at])]
        return sum(0.003 - 0.0236 * risk * (1 - risk) for risk in beside)


def _best(squares, score):
    return [square for square in squares if score(square) > max(map(score, squares)) - 1e-9]
