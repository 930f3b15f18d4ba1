"""Arguing from some evidence to a goal, always by the simplest step that there is.

When no step is left, it supposes the opposite of the goal and follows that to a clash, supposing
again on the way if it must. Lines that turn out not to be needed are dropped.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from workings.mines.rules.generator_search import Look, Steps
from workings.mines.tutor.evidence import Evidence
from workings.mines.tutor.inference import TOTAL, Facts, Need, Step, simplest_steps
from workings.mines.tutor.position_index import PositionIndex

_DEEPEST = 3  # suppositions, one inside another
_MOST_LINES = 40  # in a supposition
_MOST_WORK = 4_000  # needs looked at


@dataclass(frozen=True)
class Supposition:
    """A cell can't be as supposed, because these lines then end in a clash."""

    cell: int
    is_mine: bool
    lines: list["Line"]

    @property
    def numbers(self) -> set[int]:
        return numbers_in(self.lines)

    @property
    def premises(self) -> set[int]:
        used = set[int]().union(*(line.premises for line in self.lines))
        return used.difference([self.cell], *(line.facts for line in self.lines))

    @property
    def facts(self) -> Facts:
        return {self.cell: not self.is_mine}


@dataclass(frozen=True)
class EveryWay:
    """Facts that hold in every layout, where no argument is short enough to follow."""

    numbers: set[int]
    premises: set[int]
    facts: Facts


Line: TypeAlias = Step | Supposition | EveryWay


class _TooLongError(Exception):
    pass


def numbers_in(lines: Sequence[Line]) -> set[int]:
    """The numbers that some lines rest on, with TOTAL if they use the count."""
    return set[int]().union(*(line.numbers for line in lines))


def need_of(index: PositionIndex, number: int) -> Need:
    return Need(number, frozenset(index.covered_round(number)), index.value(number))


def argue(
    index: PositionIndex, evidence: Evidence, goal: Facts, trusted: Collection[int]
) -> Steps[list[Line]]:
    """Lines that lead from the evidence and the trusted flags to the goal, which they prove."""
    needs = [need_of(index, number) for number in evidence.numbers]
    if evidence.uses_total:
        needs.append(Need(TOTAL, frozenset(index.covered.tolist()), index.position.total))
    facts = dict.fromkeys(trusted, True)
    lines: list[Line] = [
        Step([need], []) for need in _given(needs, facts) if need.number in index.full
    ]
    facts |= {cell: True for line in lines for cell in line.facts}
    needs = _given(needs, facts)
    try:
        yield from _Arguer().follow(needs, facts, goal, lines, depth=0)
    except _TooLongError:
        numbers = {need.number for need in _given(needs, facts)}
        lines.append(EveryWay(numbers, set(facts), goal))
    return _needed_for(goal, lines)


class _Arguer:
    def __init__(self) -> None:
        self._work = 0

    def follow(
        self, needs: list[Need], facts: Facts, goal: Facts | None, lines: list[Line], depth: int
    ) -> Steps[None]:
        """Add lines and their facts until the goal is reached or, with no goal, a clash."""
        while goal is None or not goal.keys() <= facts.keys():
            needs = _given(needs, facts)
            self._work += len(needs)
            if self._work > _MOST_WORK:
                raise _TooLongError
            total = next((need for need in needs if need.number == TOTAL), None)
            steps = simplest_steps([need for need in needs if need is not total], total)
            if clash := next((step for step in steps if step.is_clash), None):
                lines.append(clash)
                return
            if not steps:
                lines.append((yield from self._suppose(needs, facts, goal, depth + 1)))
                facts |= lines[-1].facts
            for step in sorted(steps, key=lambda step: step.facts.keys().isdisjoint(goal or ())):
                if facts.keys().isdisjoint(step.shared | step.mines | step.safe):
                    lines.append(step)
                    facts |= step.facts
            yield Look(len(needs), sorted(lines[-1].numbers - {TOTAL}))

    def _suppose(
        self, needs: list[Need], facts: Facts, goal: Facts | None, depth: int
    ) -> Steps[Supposition]:
        if depth > _DEEPEST:
            raise _TooLongError
        if goal:
            cell = min(goal.keys() - facts.keys())
            is_mine = not goal[cell]
        else:  # inside a false supposition both choices clash, so take the most telling cell
            uses = Counter(cell for need in needs for cell in sorted(need.cells))
            cell, is_mine = uses.most_common(1)[0][0], True
        lines: list[Line] = []
        yield from self.follow(needs, facts | {cell: is_mine}, None, lines, depth)
        lines = [*_needed_for(lines[-1].premises, lines[:-1]), lines[-1]]
        if length_of(lines) > _MOST_LINES:
            raise _TooLongError
        return Supposition(cell, is_mine, lines)


def _given(needs: list[Need], facts: Facts) -> list[Need]:
    """The needs as these facts leave them, without those that are met."""
    return [left for need in needs if (left := need.given(facts)).cells or left.mines]


def _needed_for(cells: Collection[int], lines: list[Line]) -> list[Line]:
    wanted, kept = set(cells), []
    for line in reversed(lines):
        if not wanted.isdisjoint(facts := line.facts):
            wanted.difference_update(facts)
            wanted |= line.premises
            kept.append(line)
    return kept[::-1]


def length_of(lines: list[Line]) -> int:
    """About how many pages an argument takes."""
    return sum(length_of(line.lines) + 2 if isinstance(line, Supposition) else 1 for line in lines)
