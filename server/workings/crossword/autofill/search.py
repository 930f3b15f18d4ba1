"""AutoFill as a `Search`: the three methods, taking turns. Its work is counted in their steps."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, cycle
from math import inf
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from workings.core.footprint import Footprint, Shared, array_bytes
from workings.core.search import Status
from workings.crossword.autofill import model as stages
from workings.crossword.autofill.beam.search import Beam, advance_beam, draft_in_hand, new_beam
from workings.crossword.autofill.model import Attempt, best_of, new_attempt
from workings.crossword.autofill.narration import narrate_beam, narrate_shuffle, narrate_systematic
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.related import Retrial
from workings.crossword.autofill.shuffle import Shuffle, advance_shuffle, new_shuffle, set_letters
from workings.crossword.autofill.systematic import advance_systematic, new_systematic, write_attempt
from workings.crossword.autofill.variety import HANDS
from workings.crossword.bits import NONE
from workings.crossword.grid.puzzle import Square

Outcome: TypeAlias = Literal["searching", "filled", "impossible"]

_TURNS = {"systematic": 4000, "shuffle": 400, "beam": 6000}  # in steps. Most fills need only one
_GOOD_PROMISE = 8  # of the empty grid: about 3,000 fills
_SHORT_TURN = 800  # for the beam, until it has found that much
_MOST_STEPS = 500  # between looks at the clock
_CHOOSY = 4  # steps for each cell, after which a fill gives up its seed's taste in words
_LAST_TRIES = 80  # steps of Shuffle in an impossible grid, or one for each slot if that is more
_BYTES_A_SQUARE = 400  # its cell and its places in lights, as Python objects
_RETRYING = "Tried with related words allowed, to see whether that rule is the trouble."
_SCATTER = 0xD1342543DE82EF95  # any large odd number: it sets neighbouring seeds far apart
_TROUBLE_SHARE = 0.25  # of the most blame


@dataclass(frozen=True)
class Picture:
    """An attempt, as a page shows it. Its rows have a dot wherever it has put no letter."""

    rows: list[str]
    entries: int
    score: float  # the mean


@dataclass(frozen=True)
class FillSoFar:
    """What an `AutoFill` has to show."""

    outcome: Outcome
    to_fill: int  # the entries in all
    now: Picture
    best: Picture
    did: str  # its latest step
    at: list[Square]  # that step's squares
    trouble: list[Square]  # where an impossible grid fails
    related: list[tuple[str, str]]  # pairs in a fill that only the rule against them forbids


class AutoFill:
    """A fill. `resume` is an earlier attempt. `persist` keeps trying an impossible grid.

    Only the systematic search proves anything, and it retraces any fill that the beam finds.
    After a proof, a `Retrial` takes the place of the systematic search until it is done.

    Shuffle falls back by the `clock`, so a search repeats exactly only until it first does that.
    """

    def __init__(
        self,
        problem: Problem,
        seed: int,
        *,
        polish: bool = False,
        resume: dict[Square, str] | None = None,
        persist: bool = False,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.work = 0
        self.outcome: Outcome = "searching"
        self._problem, self._model, self._clock = problem, problem.model, clock
        self._wants_polish, self._method = polish, problem.preferences.method
        self._last_tries = inf if persist else max(_LAST_TRIES, len(problem.patterns))
        self._hand = seed % HANDS
        self._retrial: Retrial | None = None
        self._beam: Beam | None = None  # made in its first turn, and freed after its last
        self._has_hope = self._method == "both"  # of a fill by the beam
        self._is_done = self._has_shuffled = False
        self._turns = cycle(_TURNS)
        self._turn, self._turn_ends = "", 0
        self._since_best = self._since_restart = 0.0
        self._seeds = [(3 * seed + method) * _SCATTER % 2**64 for method in range(3)]
        liked = problem.letters_by_cell(resume)
        self._begin_systematic(liked)
        if resume:
            set_letters(self._model, self._shuffle, liked)
            if polish and self._shuffle.best.tally[0]["entries"] == len(problem.patterns):
                self._retrace()
                self.work = 0

    def advance(self, budget: int) -> Status:
        stop = self.work + budget
        while self.work < stop and not self._is_done:
            while self.work >= self._turn_ends or not self._takes_turns(self._turn):
                self._turn = next(self._turns)
                self._turn_ends = self.work + self._length_of(self._turn)
            steps = min(self._turn_ends - self.work, stop - self.work, _MOST_STEPS)
            began, has_improved = self._clock(), False
            if self._turn == "shuffle":
                has_improved = self._take_shuffle_steps(steps)
            elif self._turn == "beam":
                self._take_beam_steps(steps)
            elif self._retrial:
                self.work += self._retrial.advance(steps)
            else:
                self._take_systematic_steps(steps)
            if self.outcome != "searching":
                self._beam = None
            if self.outcome == "impossible":
                self._is_done = not (self._last_tries or self._is_retrying)
            self._fall_back(self._clock() - began, has_improved)
        return Status.DONE if self._is_done else Status.SEARCHING

    def best(self) -> Attempt:
        best = self._systematic.best
        return best_of(best, self._shuffle.best) if self._has_shuffled else best

    def letters_of(self, attempt: Attempt) -> dict[Square, str]:
        """An attempt's letters by square. A square in no light gets one only in a complete fill."""
        letters = attempt.letters.tolist()
        if NONE in letters and attempt.tally[0]["entries"] == len(self._model.slots):
            spare = self._model.letter_weights.argmax()
            letters = [spare if letter == NONE else letter for letter in letters]
        return self._problem.letters_by_square(letters)

    def trouble(self) -> list[Square]:
        """Where an impossible grid fails: the light that ran out, and the squares most to blame."""
        if self.outcome != "impossible":
            return []
        work, problem = self._systematic.work, self._problem
        squares = set(problem.squares_of(work.progress[0]["emptied"]))
        blame = work.blame.tolist()
        least = max(_TROUBLE_SHARE * max(blame), min(blame))
        blamed = compress(problem.squares, [each > least for each in blame])
        return sorted(squares.union(blamed))

    def related(self) -> list[tuple[str, str]]:
        return self._retrial.pairs if self._retrial else []

    def snapshot(self) -> FillSoFar:
        problem, now = self._problem, new_attempt(len(self._problem.squares))
        if self._turn == "shuffle":
            did, at = narrate_shuffle(problem, self._shuffle)
            now = self._shuffle.now
        elif self._turn == "beam" and self._beam:
            did, at = narrate_beam(problem, self._beam)
            now = draft_in_hand(self._model, self._beam)
        else:
            did, at = narrate_systematic(problem, self._systematic)
            did = _RETRYING if self._retrial and self._retrial.steps else did
            write_attempt(self._model, self._systematic.work, now, False)
        pictures = self._picture(now), self._picture(self.best())
        causes = self.trouble(), self.related()
        return FillSoFar(self.outcome, len(problem.patterns), *pictures, did, at, *causes)

    def footprint(self) -> Footprint:
        problem, model = self._problem, self._model
        own = array_bytes(problem.start, model.slots, model.spots, self._systematic, self._beam)
        own += array_bytes(self._shuffle) if self._has_shuffled else 0
        own += array_bytes(self._retrial.search) if self._retrial else 0
        own += _BYTES_A_SQUARE * sum(map(len, problem.cells))
        if problem.preferences.letter_weights:  # otherwise these are the list's
            own += model.word_weights.nbytes
        return Footprint(own, frozenset([Shared(id(problem.words), problem.words.nbytes)]))

    @property
    def _is_retrying(self) -> bool:
        return self._retrial is not None and not self._retrial.is_done

    @cached_property
    def _shuffle(self) -> Shuffle:
        self._has_shuffled, depth = True, int(self._problem.preferences.max_depth)
        return new_shuffle(self._model, self._problem.start, depth, self._seeds[1])

    def _takes_turns(self, method: str) -> bool:
        is_searching, is_impossible = self.outcome == "searching", self.outcome == "impossible"
        if method == "beam":
            return is_searching and self._has_hope
        shuffles = self._last_tries > 0 if is_impossible else is_searching
        shuffles &= self._method != "systematic"
        if method == "shuffle":
            return shuffles
        if is_impossible:  # a retrial waits for Shuffle's last tries, unless they never end
            return not shuffles or (self._is_retrying and self._last_tries == inf)
        return not shuffles or self._method == "both"

    def _length_of(self, turn: str) -> int:
        """A grid with few fills, if any, is more likely to be decided by a proof."""
        is_hopeful = self._beam is not None and self._beam.drafts.promises[0] > _GOOD_PROMISE
        return _SHORT_TURN if turn == "beam" and not is_hopeful else _TURNS[turn]

    def _take_systematic_steps(self, steps: int) -> None:
        run = self._systematic.run[0]
        before = int(run["steps"])
        hand, choosy_steps = NONE, _CHOOSY * len(self._problem.squares) - before
        if choosy_steps > 0 and self.outcome == "searching":
            hand, steps = self._hand, min(steps, choosy_steps)
        stage = advance_systematic(self._model, self._systematic, steps, hand)
        self.work += int(run["steps"]) - before
        if stage == stages.IMPOSSIBLE:
            self.outcome = "impossible"
            if self._method == "systematic":
                self._last_tries = 0
            if not self._problem.preferences.allow_related:
                self._retrial = Retrial(self._problem, self._seeds[0])
        elif stage != stages.SEARCHING:
            self.outcome = "filled"
            self._is_done = stage == stages.PERFECT or not self._wants_polish

    def _take_shuffle_steps(self, steps: int) -> bool:
        """Return whether Shuffle has bettered its best."""
        shuffle = self._shuffle
        before, best_before = int(shuffle.run[0]["steps"]), shuffle.best.tally[0].item()
        if self.outcome == "impossible":
            steps = int(min(steps, self._last_tries))
            self._last_tries -= steps
        stage = advance_shuffle(self._model, shuffle, steps)
        self.work += max(int(shuffle.run[0]["steps"]) - before, 1)
        if stage == stages.FILLED:
            self.outcome, self._is_done = "filled", not self._wants_polish
            self._begin_systematic(shuffle.best.letters)
        return bool(shuffle.best.tally[0].item() > best_before)

    def _take_beam_steps(self, steps: int) -> None:
        beam = self._beam = self._beam or new_beam(self._model, self._problem.start, self._seeds[2])
        before = int(beam.run[0]["steps"])
        stage = advance_beam(self._model, beam, steps)
        self.work += int(beam.run[0]["steps"]) - before
        if stage != stages.SEARCHING:
            self._beam, self._has_hope = None, False
        if stage == stages.FILLED:
            self._begin_systematic(draft_in_hand(self._model, beam).letters)
            self._retrace()

    def _begin_systematic(self, liked: NDArray[np.int8]) -> None:
        self._systematic = new_systematic(self._model, self._problem.start, liked, self._seeds[0])

    def _retrace(self) -> None:
        """Take a new systematic search to the whole fill that it likes."""
        self._take_systematic_steps(len(self._problem.squares) + 1)

    def _fall_back(self, seconds: float, has_improved: bool) -> None:
        """Send Shuffle back to the best attempt, or to the start, if it has long been stuck."""
        self._since_best = 0 if has_improved else self._since_best + seconds
        self._since_restart = 0 if has_improved else self._since_restart + seconds
        preferences = self._problem.preferences
        is_restart = self._since_restart >= preferences.restart_after
        if not (
            self._turn == "shuffle" and (is_restart or self._since_best >= preferences.best_after)
        ):
            return
        letters = self.best().letters.copy()
        if is_restart:
            letters[:], self._since_restart = NONE, 0
        self._since_best = 0
        set_letters(self._model, self._shuffle, letters)

    def _picture(self, attempt: Attempt) -> Picture:
        rows = [["."] * len(row) for row in self._problem.cells]
        for (row, column), letter in self.letters_of(attempt).items():
            rows[row][column] = letter
        entries, score = attempt.tally[0].item()
        return Picture(list(map("".join, rows)), entries, round(score / max(entries, 1), 2))
