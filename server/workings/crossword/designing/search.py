"""A design as a `Search`, whichever its style. Its work is counted in the designer's steps."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from workings.core.amounts import check_number, read_whole
from workings.core.errors import InputError, quote
from workings.core.footprint import Footprint
from workings.core.limits import MAX_FILL_SECONDS, MAX_GRID_SIDE
from workings.core.search import Status
from workings.crossword.designing.answers import GivenWord, LeftOut, read_answers, split_by_length
from workings.crossword.designing.criss_cross.designer import CrissCrossDesigner
from workings.crossword.designing.designer import Designer
from workings.crossword.designing.layout import Layout
from workings.crossword.designing.styles import SIZES, USUAL_SIZE, Style
from workings.crossword.designing.word_search.designer import (
    DIRECTION_COUNTS,
    Directions,
    WordSearchDesigner,
)

_MOST_NAMED = 3  # words, in a message


@dataclass(frozen=True)
class Brief:
    """What is wanted. docs/designing.md describes each field."""

    words: Sequence[GivenWord]
    style: Style
    size: int | None = None
    directions: Directions = "all"

    def check(self) -> None:
        if self.style not in list(SIZES):
            raise InputError(f"The style is one of {', '.join(SIZES)}, not {quote(self.style)}.")
        if self.directions not in list(DIRECTION_COUNTS):
            choices = ", ".join(DIRECTION_COUNTS)
            raise InputError(f"The directions are one of {choices}, not {quote(self.directions)}.")
        if self.size is not None:
            read_whole(self.size, "For that style, the size", *SIZES[self.style])


@dataclass(frozen=True)
class DesignSoFar:
    """What a design has to show."""

    now: list[str]  # the grid in hand: # is a block or an unused square, and . an empty one
    did: str  # its latest step
    progress: float  # from 0 to 1. It may end sooner
    best: Layout | None  # always a finished puzzle


class DesignSearch:
    """It ends by itself, when more steps would be unlikely to find better."""

    def __init__(self, brief: Brief, seed: int) -> None:
        brief.check()
        self.work, self._is_done = 0, False
        self._designer, self._left_out = _choose_designer(brief, seed)
        self._steps = self._designer.steps()

    def advance(self, budget: int) -> Status:
        stop = self.work + budget
        while self.work < stop and not self._is_done:
            self._is_done = next(self._steps, Status.DONE) is Status.DONE
            self.work += 1
        return Status.DONE if self._is_done else Status.SEARCHING

    def best(self) -> Layout | None:
        layout = self._designer.best()
        return layout and replace(layout, left_out=[*self._left_out, *layout.left_out])

    def snapshot(self) -> DesignSoFar:
        designer, best = self._designer, self.best()
        if not self._is_done:
            return DesignSoFar(designer.now(), designer.did, round(designer.progress, 3), best)
        if best:
            return DesignSoFar(best.rows, "Finished.", 1, best)
        return DesignSoFar(designer.now(), f"No puzzle was found. {designer.advice}", 1, None)

    def footprint(self) -> Footprint:
        return self._designer.footprint()

    def run(self, seconds: float) -> Layout:
        """The best within a time, which starts after a first step that may have had to compile."""
        check_number(seconds, "The seconds", 0, MAX_FILL_SECONDS)
        status, deadline = self.advance(1), time.monotonic() + seconds
        while status is not Status.DONE and time.monotonic() < deadline:
            status = self.advance(1)
        if layout := self.best():
            return layout
        if status is Status.DONE:
            raise InputError(self.snapshot().did)
        raise InputError(f"No puzzle was found in {seconds:g} s. Allow it longer.")


def _choose_designer(brief: Brief, seed: int) -> tuple[Designer, list[LeftOut]]:
    """A designer for the words that suit the style, and the words that don't."""
    answers, left_out = read_answers(brief.words)
    is_blocked = brief.style in ("british", "american")
    longest = brief.size or (USUAL_SIZE if is_blocked else MAX_GRID_SIDE)
    answers, too_long = split_by_length(answers, longest, SIZES[brief.style][1])
    left_out += too_long
    if not answers:
        raise _nothing_usable(left_out)
    if brief.style == "word-search":
        return WordSearchDesigner(answers, brief.size, brief.directions, seed), left_out
    return CrissCrossDesigner(answers, brief.size, seed), left_out


def _nothing_usable(left_out: list[LeftOut]) -> InputError:
    if not left_out:
        return InputError("There are no words. Give some, one on each line.")
    reasons = " ".join(each.reason for each in left_out[:_MOST_NAMED])
    return InputError(f"None of those words can be used. {reasons} {left_out[0].help}")
