"""What the British and American designers share: annealing a sketch, and proving it by a fill."""

from collections.abc import Generator, Iterator
from typing import ClassVar, Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from workings.core.footprint import Footprint, Shared, array_bytes
from workings.core.search import Status
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.search import AutoFill
from workings.crossword.designing.answers import Answer, LeftOut, enumeration_of
from workings.crossword.designing.blocked.annealing import NOW, anneal
from workings.crossword.designing.blocked.frame import Seat
from workings.crossword.designing.blocked.hardness import new_estimator
from workings.crossword.designing.blocked.kept import frame_of, redrawn, with_own_blocks
from workings.crossword.designing.blocked.rules import rules_for
from workings.crossword.designing.blocked.sketch import Sketch
from workings.crossword.designing.designer import Designer, new_rng
from workings.crossword.designing.layout import Layout, Place
from workings.crossword.designing.styles import SIZES
from workings.crossword.grid.lights import find_lights
from workings.crossword.grid.puzzle import Clue, Puzzle, Square
from workings.crossword.grid.rows import cells_of, with_letters
from workings.crossword.word_index.word_list import WordList

_MOVES_A_STEP = 400
_FILL_STEPS_A_STEP = 50
_SHORTEST = 3


class Filler(NamedTuple):
    """What the rest of the grid is filled from, and how."""

    words: WordList
    preferences: Preferences


class Cooling(NamedTuple):
    """A spell of annealing. Its temperature and the cost of a fault each go from first to last."""

    steps: int
    temperatures: tuple[float, float]
    fault_costs: tuple[float, float]


class BlockedDesigner(Designer):
    """It designs round whatever letters `puzzle` has, at that puzzle's size."""

    style: ClassVar[Literal["british", "american"]]

    def __init__(self, answers: list[Answer], puzzle: Puzzle, filler: Filler, seed: int) -> None:
        AutoFill(Problem(cells_of(["..."]), *filler), 0).advance(1)  # to compile off the clock
        self._puzzle, self._filler, self._frame = puzzle, filler, frame_of(puzzle)
        self._own_blocks = with_own_blocks(self._frame, puzzle)
        kept = {seat.answer.letters for seat in self._frame.seats}
        self._given = [answer for answer in answers if answer.letters not in kept]
        self._answers = [answer for answer in self._given if len(answer.letters) >= _SHORTEST]
        self._rules = rules_for(self.style, puzzle.height, puzzle.width)
        side = max(puzzle.height, puzzle.width)
        self._estimator = new_estimator(filler.words, filler.preferences.min_score, side)
        self._rng = new_rng(seed)
        self._random = np.random.default_rng(self._rng)
        self._sketch = Sketch(self._frame, self._rules, self._rng)
        self._fill: AutoFill | None = None  # of `_rows`, while that is what is on show
        self._rows: list[str] = []
        self.log = []
        self._best: Layout | None = None
        self._seated = -1  # how many of the answers the best has
        if self._frame.marks:
            self.advice = "Move or clear one of the entries in the grid, and try again."

    def now(self) -> list[str]:
        if self._fill is None:
            return self._sketch.rows(self._sketch.seats(NOW), NOW)
        tried = self._fill.snapshot().now.rows
        return [
            "".join(new if old == "." else old for old, new in zip(*pair, strict=True))
            for pair in zip(self._rows, tried, strict=True)
        ]

    def best(self) -> Layout | None:
        return self._best

    def footprint(self) -> Footprint:
        words = self._filler.words
        own = array_bytes(self._estimator[1:], self._sketch.plan)
        own += self._fill.footprint().own if self._fill else 0
        return Footprint(own, frozenset([Shared(id(words), words.nbytes)]))

    def _cool(self, sketch: Sketch, cooling: Cooling) -> Iterator[None]:
        self._sketch, self._fill = sketch, None
        self.did = "Moved some blocks, to make a fair grid that will be easy to fill."
        ends = np.transpose([cooling.temperatures, cooling.fault_costs])
        for temperature, fault_cost in np.geomspace(*ends, cooling.steps).tolist():
            anneal(sketch.plan, self._estimator, _MOVES_A_STEP, temperature, fault_cost)
            yield

    def _prove(
        self, sketch: Sketch, seats: list[Seat], steps: int, polish_steps: int
    ) -> Generator[None, None, list[Square] | None]:
        """Fill a sketch, and make it the best. If that fails, return any squares to blame."""
        phrases = [*self._filler.preferences.phrases, *(seat.answer.text for seat in seats)]
        preferences = replace(self._filler.preferences, method="systematic", phrases=phrases)
        self._rows = sketch.rows(seats)
        problem = Problem(cells_of(self._rows), self._filler.words, preferences)
        self._fill = fill = AutoFill(problem, int(self._random.integers(1 << 62)), polish=True)
        self.did = "Tried some words in the rest of the grid."
        while fill.outcome == "searching" and fill.work < steps * _FILL_STEPS_A_STEP:
            fill.advance(_FILL_STEPS_A_STEP)
            yield
        if fill.outcome != "filled":
            return fill.trouble()
        self._seated, score = len(seats) - len(self._frame.seats), None
        for _ in range(polish_steps):
            if score != (score := fill.best().tally[0]["score"]):
                self._best = self._layout(with_letters(self._rows, fill.letters_of(fill.best())), seats)
            yield
            self.did = "Looked for better words."
            if fill.advance(_FILL_STEPS_A_STEP) is Status.DONE:
                break
        self._best = self._layout(with_letters(self._rows, fill.letters_of(fill.best())), seats)
        return None

    def _layout(self, rows: list[str], seats: list[Seat]) -> Layout:
        seat_of = {seat.answer: seat for seat in seats}
        ordered = [*self._frame.seats, *(seat_of[each] for each in self._given if each in seat_of)]
        places = [
            Place(answer.text, answer.clue, answer.enumeration, list(seat.letters()))
            for seat in ordered
            for answer in [seat.answer]
        ]
        left_out = [self._explain(each) for each in self._given if each not in seat_of]
        puzzle = redrawn(self._puzzle, rows)
        puzzle.clues = self._clues(puzzle, places)
        return Layout(rows, places, left_out, self._notes(seats), puzzle)

    def _clues(self, puzzle: Puzzle, places: list[Place]) -> list[Clue]:
        """The setter's clues, and the word breaks of any phrase in the fill."""
        kept = {seat.light for seat in self._frame.seats}
        clues = [x for x in self._puzzle.clues if len(x.lights) > 1 and kept.issuperset(x.lights)]
        linked = {light for clue in clues for light in clue.lights}
        place_of = {place.light: place for place in places}
        for light in find_lights(puzzle.cells):
            if light.id in linked:
                continue
            place = place_of.get(light.id, Place("", "", "", []))
            entry = self._filler.words.find("".join(puzzle.cells[r][c].text for r, c in light.squares))
            enumeration = place.enumeration
            if entry and not entry.text.isalpha() and (not enumeration or enumeration.isdecimal()):
                enumeration = enumeration if place.text.islower() else enumeration_of(entry.text)
            if place.clue or enumeration:
                clues.append(Clue([light.id], place.clue, enumeration))
        return clues

    def _explain(self, answer: Answer) -> LeftOut:
        if len(answer.letters) < _SHORTEST:
            reason = "has two letters, and this style’s entries have three or more"
            return answer.left_out(reason, "Make a criss-cross or a word search.")
        return answer.left_out("found no place in a grid that could be filled", self._more_room())

    def _more_room(self) -> str:
        larger = "choose a larger size, " if self._puzzle.width < SIZES[self.style][1] else ""
        return f"Try again, {larger}use fewer words, or make a criss-cross."

    def _notes(self, seats: list[Seat]) -> list[str]:
        return []
