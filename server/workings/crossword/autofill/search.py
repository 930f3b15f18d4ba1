"""AutoFill as a `Search`: the two methods, taking turns. Its work is counted in their steps."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Literal, Self, TypeAlias

import numpy as np

from workings.core.footprint import Footprint, Shared, array_bytes
from workings.core.limits import MAX_SEED
from workings.core.search import Status
from workings.crossword.autofill import model as stages
from workings.crossword.autofill.model import Attempt, best_of, new_attempt
from workings.crossword.autofill.narration import narrate_shuffle, narrate_systematic
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.related import Retrial
from workings.crossword.autofill.shuffle import advance_shuffle, new_shuffle, set_letters
from workings.crossword.autofill.systematic import advance_systematic, new_systematic, write_attempt
from workings.crossword.autofill.variety import with_taste
from workings.crossword.bits import NONE
from workings.crossword.grid.puzzle import Square

Outcome: TypeAlias = Literal["searching", "filled", "impossible"]

_SYSTEMATIC_TURN, _SHUFFLE_TURN = 4000, 400  # steps
_MOST_STEPS = 500  # between looks at the clock
_CHOOSY = 4  # steps for each cell, after which a fill gives up its seed's taste in words
_LAST_TRY = 6  # steps of Shuffle for each slot, once a grid is known to be impossible
_BYTES_A_SQUARE = 400  # its cell and its places in lights, as Python objects
_RETRYING = "Tried with related words allowed, to see whether that rule is the trouble."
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

    After a proof, a `Retrial` takes the place of the systematic search until it is done.

    A `repeatable` search wants no rivals, since one that won would change its seed's fill.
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
        repeatable: bool = False,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.work = 0
        self.outcome: Outcome = "searching"
        self._problem, self._model, self._clock = problem, problem.model, clock
        self._wants_polish, self._method = polish, problem.preferences.method
        self._seed, self._resume, self._is_repeatable = seed, resume, repeatable
        self._last_tries = inf if persist else _LAST_TRY * len(problem.lights)
        self._adopted = new_attempt(len(problem.squares))
        self._choosy_model = with_taste(problem, seed)
        self._retrial: Retrial | None = None
        self._is_done = self._shuffled_last = False
        self._since_best = self._since_restart = 0.0
        self._seeds = np.random.SeedSequence([abs(seed), seed < 0]).generate_state(2, np.uint64)
        liked = problem.letters_by_cell(resume)
        self._systematic = new_systematic(self._model, problem.start, liked, self._seeds[0])
        depth = problem.preferences.max_depth
        self._shuffle = new_shuffle(self._model, problem.start, int(depth), self._seeds[1])
        advance_shuffle(self._model, self._shuffle, 0)  # so that any compiling is off the clock
        if resume:
            set_letters(self._model, self._shuffle, liked)
            if polish and self._shuffle.best.tally[0]["entries"] == len(problem.lights):
                self._take_systematic_steps(len(liked) + 1)  # which only retraces that fill
                self.work = 0

    def advance(self, budget: int) -> Status:
        stop = self.work + budget
        while self.work < stop and not self._is_done:
            self._shuffled_last, steps = self._turn()
            steps = min(steps, stop - self.work, _MOST_STEPS)
            began, best_before = self._clock(), self._shuffle.best.tally[0].item()
            if self._shuffled_last:
                self._take_shuffle_steps(steps)
            elif self._retrial:
                self.work += self._retrial.advance(steps)
            else:
                self._take_systematic_steps(steps)
            if self.outcome == "impossible":
                self._is_done = not (self._last_tries or self._is_retrying)
            has_improved = self._shuffle.best.tally[0].item() > best_before
            self._fall_back(self._clock() - began, has_improved)
        return Status.DONE if self._is_done else Status.SEARCHING

    @property
    def wants_rivals(self) -> bool:
        return self.outcome == "searching" and not self._is_repeatable

    def rival(self, number: int) -> Self:
        return type(self)(
            self._problem,
            self._seed + number * MAX_SEED,
            polish=self._wants_polish,
            resume=self._resume,
            persist=self._last_tries == inf,
            clock=self._clock,
        )

    def adopt(self, rival: Self) -> None:
        self._adopted = best_of(self.best(), rival.best())
        if self.outcome == "searching" and rival.outcome != "searching":
            self.outcome, self._is_done = rival.outcome, rival._is_done
            self._systematic, self._shuffle = rival._systematic, rival._shuffle
            self._shuffled_last, self._last_tries = rival._shuffled_last, rival._last_tries
            self._retrial = rival._retrial
        elif rival.related() and not self.related():
            self._retrial = rival._retrial

    def best(self) -> Attempt:
        return best_of(self._systematic.best, self._shuffle.best, self._adopted)

    def letters_of(self, attempt: Attempt) -> dict[Square, str]:
        """An attempt's letters by square. A square in no light gets one only in a complete fill."""
        letters = attempt.letters
        if attempt.tally[0]["entries"] == len(self._model.slots):
            letters = np.where(letters == NONE, self._model.letter_weights.argmax(), letters)
        return self._problem.letters_by_square(letters)

    def trouble(self) -> list[Square]:
        """Where an impossible grid fails: the light that ran out, and the squares most to blame."""
        if self.outcome != "impossible":
            return []
        work, problem = self._systematic.work, self._problem
        squares = set(problem.lights[work.progress[0]["emptied"]].squares)
        blamed = np.flatnonzero(
            work.blame > max(_TROUBLE_SHARE * work.blame.max(), work.blame.min())
        )
        return sorted(squares.union(problem.squares[cell] for cell in blamed))

    def related(self) -> list[tuple[str, str]]:
        return self._retrial.pairs if self._retrial else []

    def snapshot(self) -> FillSoFar:
        problem, now = self._problem, self._shuffle.now
        if self._shuffled_last:
            did, at = narrate_shuffle(problem, self._shuffle)
        else:
            did, at = narrate_systematic(problem, self._systematic)
            did = _RETRYING if self._retrial and self._retrial.steps else did
            now = new_attempt(len(problem.squares))
            write_attempt(self._model, self._systematic.work, now, False)
        pictures = self._picture(now), self._picture(self.best())
        causes = self.trouble(), self.related()
        return FillSoFar(self.outcome, len(problem.lights), *pictures, did, at, *causes)

    def footprint(self) -> Footprint:
        problem, model = self._problem, self._model
        own = array_bytes(problem.start, model.slots, model.spots, self._systematic, self._shuffle)
        own += array_bytes(self._retrial.search) if self._retrial else 0
        own += self._choosy_model.word_weights.nbytes
        own += _BYTES_A_SQUARE * sum(map(len, problem.cells))
        if problem.preferences.letter_weights:  # otherwise these are the list's
            own += model.word_weights.nbytes
        return Footprint(own, frozenset([Shared(id(problem.words), problem.words.nbytes)]))

    @property
    def _is_retrying(self) -> bool:
        return self._retrial is not None and not self._retrial.is_done

    def _turn(self) -> tuple[bool, int]:
        """Whether it is Shuffle's turn, and how many steps of that turn are left."""
        if self.outcome == "impossible":
            shuffles = self._last_tries > 0
            searches = self._is_retrying and self._last_tries == inf  # or else it waits for those
        else:
            shuffles = self.outcome == "searching" and self._method != "systematic"
            searches = self._method != "shuffle"
        if not (shuffles and searches):
            return shuffles, _MOST_STEPS
        place = self.work % (_SYSTEMATIC_TURN + _SHUFFLE_TURN)
        if place < _SYSTEMATIC_TURN:
            return False, _SYSTEMATIC_TURN - place
        return True, _SYSTEMATIC_TURN + _SHUFFLE_TURN - place

    def _take_systematic_steps(self, steps: int) -> None:
        run = self._systematic.run[0]
        before = int(run["steps"])
        model, choosy_steps = self._model, _CHOOSY * len(self._problem.squares) - before
        if choosy_steps > 0 and self.outcome == "searching":
            model, steps = self._choosy_model, min(steps, choosy_steps)
        stage = advance_systematic(model, self._systematic, steps)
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

    def _take_shuffle_steps(self, steps: int) -> None:
        shuffle = self._shuffle
        before = int(shuffle.run[0]["steps"])
        if self.outcome == "impossible":
            steps = int(min(steps, self._last_tries))
            self._last_tries -= steps
        stage = advance_shuffle(self._model, shuffle, steps)
        self.work += max(int(shuffle.run[0]["steps"]) - before, 1)
        if stage == stages.FILLED:
            self.outcome, self._is_done = "filled", not self._wants_polish
            self._systematic = new_systematic(
                self._model, self._problem.start, shuffle.best.letters, self._seeds[0]
            )

    def _fall_back(self, seconds: float, has_improved: bool) -> None:
        """Send Shuffle back to the best attempt, or to the start, if it has long been stuck."""
        self._since_best = 0 if has_improved else self._since_best + seconds
        self._since_restart = 0 if has_improved else self._since_restart + seconds
        preferences = self._problem.preferences
        is_restart = self._since_restart >= preferences.restart_after
        if not (self._shuffled_last and (is_restart or self._since_best >= preferences.best_after)):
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
