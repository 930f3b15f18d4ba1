"""Finding numbers that prove something, with none to spare. The count of layouts is the judge."""

from collections.abc import Collection, Iterable, Iterator, Set
from dataclasses import dataclass
from itertools import islice

import numpy as np

from workings.mines.counting.odds import natural_tilt
from workings.mines.counting.risks import settles
from workings.mines.counting.sweep import new_sweep
from workings.mines.rules.board import MINE, Board, survey
from workings.mines.rules.generator_search import Look, Steps
from workings.mines.tutor.position_index import PositionIndex

_NODES = 50_000
_FIRST_TRY = 4  # numbers; each later try takes half as many again
_TRIMMING_WORK = 3_000_000  # past this, what is left is kept


@dataclass(frozen=True)
class Evidence:
    """Numbers that prove something by themselves, or with the count of mines."""

    numbers: list[int]
    uses_total: bool = False


class Prover:
    """Works on a board with its plain mines in place, and then adds the numbers that prove them.

    The `trusted` flags are taken as mines, with no proof.
    """

    def __init__(self, index: PositionIndex, trusted: Set[int] = frozenset()) -> None:
        self._index = index
        self._plain, self._placed = index.plain_mines - trusted, index.plain_mines | trusted
        self._bare, self._marked = index.position.board(), index.position.board()
        for board, mines in ((self._bare, trusted), (self._marked, self._placed)):
            board.cells[list(mines)] = MINE
            survey(board, index.position.total)
        self._tilt = natural_tilt(self._marked)
        self._sweep = new_sweep(len(self._bare.cells), _NODES)

    @property
    def is_spent(self) -> bool:
        return bool(self._sweep.tally[0]["work"] > _TRIMMING_WORK)

    def near(self, cell: int) -> Steps[Evidence]:
        """Evidence for a cell that the numbers alone make certain."""
        if cell in self._plain:
            return Evidence(self._full_numbers_for([cell], []))
        numbers, further = list[int](), self._numbers_outwards(cell)
        while more := list(islice(further, max(_FIRST_TRY, len(numbers) // 2))):
            numbers += more
            is_enough = self._settles(self._marked, numbers, [cell])
            yield Look(len(numbers), numbers)
            if is_enough:
                numbers = yield from self._trim(self._marked, numbers, [cell])
                break
        return (yield from self.completed(numbers, [cell]))

    def completed(
        self, numbers: list[int], goal: Collection[int], flags: Set[int] = frozenset()
    ) -> Steps[Evidence]:
        """Evidence from numbers that prove a goal given the plain mines and these flags.

        The numbers alone must make the flags certain.
        """
        beside = {cell for number in numbers for cell in self._index.covered_round(number)}
        numbers = numbers + self._full_numbers_for(beside & self._plain, numbers)
        for flag in sorted(flags - self._plain):
            numbers += (yield from self.near(flag)).numbers
        return Evidence((yield from self._trim(self._bare, list(dict.fromkeys(numbers)), goal)))

    def by_count(self, goal: Collection[int], first: Collection[int] = ()) -> Steps[Evidence]:
        """Evidence for a goal that needs the count of mines. It keeps `first` if it can."""
        every = dict.fromkeys([*first, *self._index.numbers])
        numbers = [number for number in every if self._marked.room[number]]
        numbers = yield from self._trim(self._marked, numbers, goal, uses_total=True)
        return Evidence(numbers + self._full_numbers_for(self._plain, []), True)

    def trimmed(self, evidence: Evidence, goal: Collection[int]) -> Steps[Evidence]:
        """Without even the full numbers that it can spare."""
        numbers = yield from self._trim(self._bare, evidence.numbers, goal, evidence.uses_total)
        return Evidence(numbers, evidence.uses_total)

    def _settles(
        self, board: Board, numbers: list[int], goal: Collection[int], uses_total: bool = False
    ) -> bool:
        board.clues[: len(numbers)], board.totals[0]["clue_count"] = numbers, len(numbers)
        return settles(board, self._sweep, np.array(list(goal), np.int32), uses_total, self._tilt)

    def _trim(
        self, board: Board, numbers: list[int], goal: Collection[int], uses_total: bool = False
    ) -> Steps[list[int]]:
        """Drop each number that the goal can do without, the last first."""
        for place in reversed(range(len(numbers))):
            if self.is_spent:
                break
            number, without = numbers[place], numbers[:place] + numbers[place + 1 :]
            if self._settles(board, without, goal, uses_total):
                numbers = without
            yield Look(len(numbers), [number])
        return numbers

    def _numbers_outwards(self, start: int) -> Iterator[int]:
        """The numbers that are linked to a cell through unknown cells, nearest first."""
        cells, seen = [start], {start}
        for cell in cells:
            for number in self._index.numbers_round(cell):
                if number not in seen:
                    yield number
                    onwards = set(self._index.covered_round(number)) - self._placed
                    cells += sorted(onwards - seen)
                    seen |= onwards | {number}

    def _full_numbers_for(self, mines: Iterable[int], at_hand: list[int]) -> list[int]:
        """A few more full numbers, so that one touches each of these plain mines."""
        index, chosen = self._index, []
        proved = (index.covered_round(number) for number in at_hand if number in index.full)
        wanted = set(mines).difference(*proved)
        for mine in sorted(wanted):
            if mine in wanted:
                touched = {
                    number: wanted.intersection(index.covered_round(number))
                    for number in index.numbers_round(mine)
                    if number in index.full
                }
                chosen.append(max(touched, key=lambda n: (len(touched[n]), -index.value(n))))
                wanted -= touched[chosen[-1]]
        return chosen
