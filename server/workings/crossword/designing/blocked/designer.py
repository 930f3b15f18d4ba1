"""What the British and American designers share: annealing a sketch, and proving it by a fill."""

from collections.abc import Generator, Iterable, Iterator
from math import inf
from operator import methodcaller
from typing import ClassVar, Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from workings.core.errors import counted
from workings.core.footprint import Footprint, Shared, array_bytes
from workings.core.search import Status
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.search import AutoFill
from workings.crossword.designing.answers import Answer, LeftOut, enumeration_of
from workings.crossword.designing.blocked.annealing import NOW, anneal
from workings.crossword.designing.blocked.frame import Frame, Seat
from workings.crossword.designing.blocked.hardness import new_estimator
from workings.crossword.designing.blocked.kept import frame_of, redrawn, with_own_blocks
from workings.crossword.designing.blocked.rules import rules_for
from workings.crossword.designing.blocked.sketch import Sketch
from workings.crossword.designing.designer import Designer, new_rng
from workings.crossword.designing.layout import Layout, Place, place_of
from workings.crossword.designing.styles import SIZES
from workings.crossword.grid.lights import find_lights
from workings.crossword.grid.puzzle import Clue, Puzzle, Square
from workings.crossword.grid.rows import cells_of, with_letters
from workings.crossword.word_index.word_list import WordList

_MOST_MOVABLE = 24  # words. No grid seats more, and each slows every move
_MOVES_A_STEP = 400
_FILL_STEPS_A_STEP = 50
_MOST_FILL_STEPS = 3000  # most fills take a few hundred, or are disproved at once
_OWN_BLOCK_ROUNDS = 2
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
    polish_steps: ClassVar[int]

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
        self._filled: tuple[list[str], list[Seat]] | None = None  # the best so far
        self._best: Layout | None = None  # the same, once it has been asked for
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
        if self._filled and not self._best:
            self._best = self._layout(*self._filled)
        return self._best

    def footprint(self) -> Footprint:
        words = self._filler.words
        own = array_bytes(self._estimator[1:], self._sketch.plan)
        own += self._fill.footprint().own if self._fill else 0
        return Footprint(own, frozenset([Shared(id(words), words.nbytes)]))

    def _frame_for(self, rounds_done: int) -> Frame:
        """The setter's own blocks get the first tries."""
        return (self._own_blocks if rounds_done < _OWN_BLOCK_ROUNDS else None) or self._frame

    def _new_sketch(
        self, frame: Frame, answers: list[Answer], blocks: Iterable[Square] = ()
    ) -> Sketch:
        movable = [answers[each] for each in self._random.permutation(len(answers))[:_MOST_MOVABLE]]
        return Sketch(frame, self._rules, self._rng, blocks, movable)

    def _cool(self, sketch: Sketch, cooling: Cooling) -> Iterator[None]:
        self._sketch, self._fill = sketch, None
        first, last = np.transpose([cooling.temperatures, cooling.fault_costs])
        for temperature, fault_cost in np.geomspace(first, last, cooling.steps).tolist():
            anneal(sketch.plan, self._estimator, _MOVES_A_STEP, temperature, fault_cost)
            faults = int(sketch.plan.run[0]["faults"])
            state = f"has {counted(faults, 'fault')} to mend" if faults else "keeps the rules"
            self.did = f"Moved some blocks. The grid {state}."
            yield

    def _would_be_best(self, sketch: Sketch) -> bool:
        return sketch.cost < inf and len(sketch.seats()) - len(self._frame.seats) > self._seated

    def _prove(self, sketch: Sketch) -> Iterator[None]:
        """Fill a sketch, and make it the best. Failing that, unseat a word near the trouble."""
        seats, fixed = sketch.seats(), len(sketch.frame.seats)
        while len(seats) - len(self._frame.seats) > self._seated:
            fill = yield from self._try_fill(sketch, seats)
            if fill.outcome == "filled":
                yield from self._polish(fill, seats)
            elif len(seats) > fixed:
                seats.remove(min(seats[fixed:], key=methodcaller("distance_to", fill.trouble())))
            else:
                return

    def _try_fill(self, sketch: Sketch, seats: list[Seat]) -> Generator[None, None, AutoFill]:
        """A word that has no seat is banned, or it could be both in the grid and left out."""
        given, seated = self._filler.preferences, [seat.answer for seat in seats]
        preferences = replace(
            given,
            method="systematic",
            phrases=[*given.phrases, *(each.text for each in seated)],
            banned=[*given.banned, *(each.letters for each in self._answers if each not in seated)],
        )
        self._rows = sketch.rows(seats)
        problem = Problem(cells_of(self._rows), self._filler.words, preferences)
        self._fill = fill = AutoFill(problem, int(self._random.integers(1 << 62)), polish=True)
        self.did = "Tried some words in the rest of the grid."
        while fill.outcome == "searching" and fill.work < _MOST_FILL_STEPS:
            fill.advance(_FILL_STEPS_A_STEP)
            yield
        return fill

    def _polish(self, fill: AutoFill, seats: list[Seat]) -> Iterator[None]:
        self._seated = len(seats) - len(self._frame.seats)
        self._take(fill, seats)
        for _ in range(self.polish_steps):
            self.did, score = "Looked for better words.", fill.best().tally[0]["score"]
            status = fill.advance(_FILL_STEPS_A_STEP)
            if fill.best().tally[0]["score"] > score:
                self._take(fill, seats)
            if status is Status.DONE:
                break
            yield

    def _take(self, fill: AutoFill, seats: list[Seat]) -> None:
        self._best = None
        self._filled = with_letters(self._rows, fill.letters_of(fill.best())), seats

    def _layout(self, rows: list[str], seats: list[Seat]) -> Layout:
        seat_of = {seat.answer: seat for seat in seats}
        ordered = [*self._frame.seats, *(seat_of[each] for each in self._given if each in seat_of)]
        places = [place_of(seat.answer, seat.start, (seat.axis, 1 - seat.axis)) for seat in ordered]
        left_out = [self._explain(each) for each in self._given if each not in seat_of]
        puzzle = redrawn(self._puzzle, rows)
        puzzle.clues = self._clues(puzzle, places)
        return Layout(rows, places, left_out, self._notes(seats), puzzle)

    def _clues(self, puzzle: Puzzle, places: list[Place]) -> list[Clue]:
        """The setter's clues, and the word breaks of any phrase in the fill."""
        kept = {seat.light for seat in self._frame.seats}
        clues = [x for x in self._puzzle.clues if len(x.lights) > 1 and kept.issuperset(x.lights)]
        linked = {light for clue in clues for light in clue.lights}
        own = {x.lights[0]: x for x in self._puzzle.clues if kept.issuperset(x.lights)}
        place_of_light = {place.light: place for place in places}
        for light in find_lights(puzzle.cells):
            place = place_of_light.get(light.id)
            clue = Clue([light.id], place.clue, place.enumeration) if place else Clue([light.id])
            if (old := own.get(light.id)) and old.text == clue.text:
                clue.definitions, clue.explanation = old.definitions, old.explanation
            letters = "".join(puzzle.cells[row][column].text for row, column in light.squares)
            entry = self._filler.words.find(letters)
            if entry and not entry.text.isalpha():
                clue.enumeration = clue.enumeration or enumeration_of(entry.text)
            if (clue.text or clue.enumeration or clue.explanation) and light.id not in linked:
                clues.append(clue)
        return clues

    def _explain(self, answer: Answer) -> LeftOut:
        if len(answer.letters) < _SHORTEST:
            reason = "has two letters, and this style’s entries have three or more"
            return answer.left_out(reason, "Make a criss-cross or a word search.")
        larger = "choose a larger size, " if self._puzzle.width < SIZES[self.style][1] else ""
        advice = f"Try again, {larger}use fewer words, or make a criss-cross."
        return answer.left_out("found no place in a grid that could be filled", advice)

    def _notes(self, seats: list[Seat]) -> list[str]:
        return []
