"""Turning an argument into pages, each with its words and its marks on the board."""

from collections.abc import Collection, Sequence, Set

from workings.mines.tutor.argument import EveryWay, Line, Supposition
from workings.mines.tutor.hint import Marks
from workings.mines.tutor.inference import TOTAL, Facts, Step
from workings.mines.tutor.phrases import are
from workings.mines.tutor.position_index import PositionIndex
from workings.mines.tutor.sentences import sentences_for


class Pages:
    """Pages as they are written. What one page settles stays marked on those after it."""

    def __init__(self, index: PositionIndex, turned: bool, trusted: Set[int] = frozenset()) -> None:
        self.texts: list[str] = []
        self.marks: list[Marks] = []
        self._index, self._turned, self._trusted = index, turned, trusted
        self._proved: Facts = {}
        self._suppositions: list[Facts] = []

    def add(
        self,
        text: str,
        numbers: Collection[int] = (),
        outlined: Collection[int] = (),
        facts: Facts | None = None,
    ) -> None:
        (self._suppositions[-1] if self._suppositions else self._proved).update(facts or {})
        supposed = {cell: mine for each in self._suppositions for cell, mine in each.items()}
        squares = self._index.grid.squares
        numbers = set(numbers) - {TOTAL}
        beside = (cell for number in numbers for cell in self._index.covered_round(number))
        self.texts.append(text)
        self.marks.append(
            Marks(
                numbers=squares(numbers),
                outlined=squares(outlined),
                mines=squares(cell for cell, mine in self._proved.items() if mine),
                safe=squares(cell for cell, mine in self._proved.items() if not mine),
                supposed_mines=squares(cell for cell, mine in supposed.items() if mine),
                supposed_safe=squares(cell for cell, mine in supposed.items() if not mine),
                flags=squares({cell for cell in beside if cell in self._trusted}),
            )
        )

    def add_argument(self, lines: Sequence[Line]) -> None:
        """The mines that full numbers prove come first, and share a page."""
        plain = [line for line in lines[:-1] if line.numbers <= self._index.full]
        if plain:
            self._add_plain_mines(plain)
        for line in lines[len(plain) :]:
            self._add_line(line)

    def _add_plain_mines(self, lines: Sequence[Line]) -> None:
        numbers = [number for line in lines for number in line.numbers]
        mines = {cell: True for line in lines for cell in line.facts}
        who = are(len(numbers), f"this {self._index.value(numbers[0])}", "each of these numbers")
        its = (
            "its mine" if {self._index.value(number) for number in numbers} == {1} else "its mines"
        )
        marked = are(len(mines), "square is a mine", "squares are mines")
        self.add(f"The marked {marked}: {who} has nowhere else for {its}.", numbers, (), mines)

    def _add_line(self, line: Line) -> None:
        if isinstance(line, Step):
            for sentence in sentences_for(line, self._index, self._turned):
                self.add(*sentence)
        elif isinstance(line, Supposition):
            self._add_supposition(line)
        else:
            self._add_every_way(line)

    def _add_supposition(self, line: Supposition) -> None:
        supposed, proved = ("a mine", "safe") if line.is_mine else ("safe", "a mine")
        is_nested = bool(self._suppositions)
        self._suppositions.append({})
        suppose = "Nothing more follows yet. Suppose as well that" if is_nested else "Suppose that"
        text = f"{suppose} the outlined square is {supposed}"
        text += "." if is_nested else ", and see what follows."
        self.add(text, (), [line.cell], {line.cell: line.is_mine})
        for inner in line.lines:
            self._add_line(inner)
        self._suppositions.pop()
        text = f"So the outlined square isn’t {supposed} after all. It is {proved}"
        text += ", if what we supposed before is true." if is_nested else "."
        self.add(text, () if is_nested else line.numbers, [line.cell], line.facts)

    def _add_every_way(self, line: EveryWay) -> None:
        numbers = line.numbers - {TOTAL}
        cells = {cell for number in numbers for cell in self._index.covered_round(number)}
        text = (
            "There is no short cut here. Mines in the outlined squares must suit all these numbers"
        )
        text += " at once, and the count of mines too." if TOTAL in line.numbers else " at once."
        self.add(text, numbers, cells - line.premises)
        agree = "Try each way, and they all agree"
        if len(line.facts) == 1:
            verdict = "a mine" if any(line.facts.values()) else "safe"
            self.add(
                f"{agree} that the outlined square is {verdict}.", numbers, line.facts, line.facts
            )
        else:
            self.add(f"{agree} about the outlined squares.", numbers, line.facts, line.facts)
