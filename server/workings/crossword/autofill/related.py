"""Which entries of a grid share a root, and whether that rule is why a grid can't be filled."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations

from workings.crossword.autofill.model import FILLED, SEARCHING
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.systematic import advance_systematic, new_systematic
from workings.crossword.bits import NONE
from workings.crossword.grid.lights import Light
from workings.crossword.word_index.word_list import WordList
from workings.words.spelling import plain


def related_pairs(entries: Mapping[Light, str], words: WordList) -> list[tuple[Light, Light]]:
    """The lights whose entries differ but share a root, in order of number."""
    families = defaultdict(list)
    for light in sorted(entries):
        for root in words.roots_of(entries[light]):
            families[root].append(light)
    pairs = {pair for family in families.values() for pair in combinations(family, 2)}
    return sorted(pair for pair in pairs if plain(entries[pair[0]]) != plain(entries[pair[1]]))


class Retrial:
    """An impossible grid, searched again with related entries allowed."""

    def __init__(self, problem: Problem, seed: int) -> None:
        self._problem = problem = problem.allowing_related()
        liked = problem.letters_by_cell(None)
        self.search = new_systematic(problem.model, problem.start, liked, seed)
        self.is_done = False
        self.pairs: list[tuple[str, str]] = []  # in the fill that it has found, if any

    @property
    def steps(self) -> int:
        return int(self.search.run[0]["steps"])

    def advance(self, steps: int) -> int:
        """Return the steps that it took."""
        problem, before = self._problem, self.steps
        stage = advance_systematic(problem.model, self.search, steps, NONE)
        self.is_done = stage != SEARCHING
        if stage == FILLED:
            entries = dict(problem.typed)
            for slot, light in enumerate(problem.lights):
                best = problem.words_in(slot, self.search.work.state)[0]
                entries[light] = problem.words.entry(len(problem.patterns[slot]), best).text
            self.pairs = [
                (entries[one].upper(), entries[other].upper())
                for one, other in related_pairs(entries, problem.words)
                if not (one in problem.typed and other in problem.typed)
            ]
        return self.steps - before
