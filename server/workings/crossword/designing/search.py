"""A design as a `Search`, whichever its style. Its work is counted in the designer's steps."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from workings.core.amounts import check_number, read_whole
from workings.core.errors import InputError, quote
from workings.core.footprint import Footprint
from workings.core.limits import MAX_FILL_SECONDS, MAX_GRID_SIDE
from workings.core.search import Status
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.designing.answers import GivenWord, LeftOut, read_answers, split_by_length
from workings.crossword.designing.blocked.american import AmericanDesigner
from workings.crossword.designing.blocked.british import BritishDesigner
from workings.crossword.designing.blocked.designer import BlockedDesigner, Filler
from workings.crossword.designing.criss_cross.designer import CrissCrossDesigner
from workings.crossword.designing.designer import Designer
from workings.crossword.designing.layout import Layout
from workings.crossword.designing.styles import SIZES, USUAL_SIZE, Style
from workings.crossword.designing.word_search.designer import (
    DIRECTION_COUNTS,
    Directions,
    WordSearchDesigner,
)
from workings.crossword.formats import check_puzzle
from workings.crossword.grid.puzzle import Cell, Puzzle
from workings.crossword.word_index.word_list import FAIR_SCORE, WordList

_BLOCKED: dict[Style, type[BlockedDesigner]] = {
    "british": BritishDesigner,
    "american": AmericanDesigner,
}
_MOST_NAMED = 3  # words, in a message


@dataclass(frozen=True)
class Brief:
    """What is wanted. With a `word_list` or a grid to `keep`, a crossword needs no words."""

    words: Sequence[GivenWord]
    style: Style
    size: int | None = None
    directions: Directions = "all"
    keep: Puzzle | None = None
    word_list: WordList | None = None  # to fill from. By default ours, in the style's spelling
    preferences: Preferences = field(default_factory=lambda: Preferences(min_score=FAIR_SCORE))

    def check(self) -> None:
        if self.style not in list(SIZES):
            raise InputError(f"The style is one of {', '.join(SIZES)}, not {quote(self.style)}.")
        if self.directions not in list(DIRECTION_COUNTS):
            choices = ", ".join(DIRECTION_COUNTS)
            raise InputError(f"The directions are one of {choices}, not {quote(self.directions)}.")
        if self.size is not None:
            read_whole(self.size, "For that style, the size", *SIZES[self.style])
        if self.keep is not None:
            self._check_kept(self.keep)

    def _check_kept(self, puzzle: Puzzle) -> None:
        check_puzzle(puzzle)
        if self.style not in _BLOCKED:
            raise InputError("Only a British or an American grid can be designed round entries.")
        least, most = SIZES[self.style]
        if not all(least <= side <= most for side in (puzzle.width, puzzle.height)):
            raise InputError(
                f"That grid is {puzzle.width} × {puzzle.height}, and"
                f" {self.style.title()} designs have from {least} to {most} squares a side."
            )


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
    blocked = _BLOCKED.get(brief.style)
    size = brief.size or (USUAL_SIZE if blocked else MAX_GRID_SIDE)
    if brief.keep:
        size = brief.keep.width
    answers, too_long = split_by_length(answers, size, SIZES[brief.style][1])
    left_out += too_long
    is_themeless = blocked and (brief.keep or (brief.word_list is not None and not brief.words))
    if not answers and not is_themeless:
        raise _nothing_usable(left_out)
    if blocked:
        puzzle = brief.keep or Puzzle([[Cell() for _ in range(size)] for _ in range(size)])
        words = WordList.built_in(blocked.style) if brief.word_list is None else brief.word_list
        return blocked(answers, puzzle, Filler(words, brief.preferences), seed), left_out
    if brief.style == "word-search":
        return WordSearchDesigner(answers, brief.size, brief.directions, seed), left_out
    return CrissCrossDesigner(answers, brief.size, seed), left_out


def _nothing_usable(left_out: list[LeftOut]) -> InputError:
    if not left_out:
        return InputError("There are no words. Give some, one on each line.")
    reasons = " ".join(each.reason for each in left_out[:_MOST_NAMED])
    return InputError(f"None of those words can be used. {reasons} {left_out[0].help}")
