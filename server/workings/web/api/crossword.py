"""The crossword editor's requests."""

from collections import Counter
from string import ascii_lowercase
from typing import Annotated

import msgspec
from msgspec import Meta

from workings.core import limits
from workings.core.errors import InputError
from workings.core.files import FileKind
from workings.crossword import WordList, Wordplay, fill, wordplay
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.runner import read_seed, warm_up_beam
from workings.crossword.autofill.search import AutoFill
from workings.crossword.autofill.survey import MOST_LISTED, Survey, survey
from workings.crossword.clueing.lexicon import lexicon
from workings.crossword.formats import (
    PUZZLE_FILE,
    Opened,
    Written,
    check_puzzle,
    read_puzzle,
    write_puzzle,
)
from workings.crossword.grid.puzzle import Cell, LightId, Puzzle, Square
from workings.crossword.grid.rows import read_squares
from workings.crossword.grid.templates import templates
from workings.crossword.word_index.patterns import find_by_pattern
from workings.crossword.word_index.word_list import FAIR_SCORE, Entry
from workings.web.api.crossword_design import (
    DESIGN_RULES,
    DesignPuzzle,
    OpenWords,
    ReadWords,
    warm_up_designers,
)
from workings.web.api.crossword_lists import Lists
from workings.web.api.list_upload import ListUpload
from workings.web.game import Game, Question, SearchRequest, Upload
from workings.web.lanes import Lane
from workings.web.services import Visit
from workings.words.for_crosswords import crossword_words_in
from workings.words.spelling import fold

_LONGEST_CAUSE = 200
_SAMPLE_TEXT = FileKind("sample text", limits.MAX_SAMPLE_TEXT_BYTES, "plain text")


def _checked(cells: list[list[Cell]]) -> list[list[Cell]]:
    check_puzzle(Puzzle(cells))
    return cells


def read_sent_puzzle(data: bytes) -> Puzzle:
    """A puzzle from the editor's JSON, still to be checked."""
    try:
        return msgspec.json.decode(data, type=Puzzle)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"That puzzle can’t be read: {str(error)[:_LONGEST_CAUSE]}.") from None


class FillGrid(SearchRequest, tag="crossword.fill"):
    """AutoFill. Its work is steps."""

    cells: list[list[Cell]]
    lists: Lists = msgspec.field(default_factory=Lists)
    preferences: Preferences = msgspec.field(default_factory=Preferences)
    region: list[Square] | None = None
    seed: int | None = None
    polish: bool = False
    resume: list[str] = []  # noqa: RUF012  (msgspec copies it)

    def choose_lane(self, visit: Visit) -> Lane:
        return self.lists.lane(visit)

    def begin(self, visit: Visit) -> AutoFill:
        cells = _checked(self.cells)
        region = None if self.region is None else read_squares(self.region, cells)
        problem = Problem(cells, self.lists.words(visit), self.preferences, region)
        resume = {
            (row, column): letter
            for row, line in enumerate(self.resume[: len(cells)])
            for column, letter in enumerate(line[: len(cells[0])])
        }
        seed = visit.services.new_seed() if self.seed is None else read_seed(self.seed)
        return AutoFill(problem, seed, polish=self.polish, resume=resume, persist=True)


class SurveyGrid(Question, tag="crossword.survey"):
    """What could go where, and what is wrong."""

    cells: list[list[Cell]]
    lists: Lists = msgspec.field(default_factory=Lists)
    preferences: Preferences = msgspec.field(default_factory=Preferences)
    light: LightId | None = None

    def choose_lane(self, visit: Visit) -> Lane:
        return self.lists.lane(visit)

    def answer(self, visit: Visit) -> Survey:
        return survey(_checked(self.cells), self.lists.words(visit), self.preferences, self.light)


class Matches(msgspec.Struct):
    entries: list[Entry]  # the best 300
    count: int  # in all


class FindPattern(Question, tag="crossword.find"):
    """The entries that match a pattern."""

    pattern: str
    lists: Lists = msgspec.field(default_factory=Lists)

    def choose_lane(self, visit: Visit) -> Lane:
        return self.lists.lane(visit)

    def answer(self, visit: Visit) -> Matches:
        return Matches(*find_by_pattern(self.pattern, self.lists.words(visit), MOST_LISTED))


class Suggestions(msgspec.Struct):
    wordplay: list[Wordplay]  # the best first, and up to 12 of each kind


class FindWordplay(Question, tag="crossword.wordplay"):
    """The ways to clue an answer."""

    lane = Lane.SLOW
    text: str  # the answer, with its word breaks

    def answer(self, visit: Visit) -> Suggestions:
        return Suggestions(wordplay(self.text))


class UploadList(ListUpload, tag="crossword.list"):
    """A word list for crosswords."""

    list_kind = WordList
    arrange = crossword_words_in
    most_words = limits.MAX_CROSSWORD_LIST_LINES_ON_SITE


class CountLetters(Upload, tag="crossword.frequencies"):
    """Counts each letter in a file of text."""

    needs_solver = False
    file_kind = _SAMPLE_TEXT

    def use(self, visit: Visit, data: bytes) -> dict[str, int]:
        counts = Counter(fold(_SAMPLE_TEXT.decode(data)))
        if not any(counts[letter] for letter in ascii_lowercase):
            raise InputError("That text has no letters from A to Z.")
        return {letter: counts[letter] for letter in ascii_lowercase}


class OpenPuzzle(Upload, tag="crossword.open"):
    """Reads a puzzle file."""

    needs_solver = False
    file_kind = PUZZLE_FILE
    name: Annotated[str, Meta(max_length=1000)] = ""

    def use(self, visit: Visit, data: bytes) -> Opened:
        return read_puzzle(data, self.name)


class SavePuzzle(Upload, tag="crossword.save"):
    """Turns a `Puzzle`, sent as JSON, into a puzzle file in base 64."""

    needs_solver = False
    file_kind = PUZZLE_FILE
    format: str = "ipuz"

    def use(self, visit: Visit, data: bytes) -> Written:
        return write_puzzle(read_sent_puzzle(data), self.format)


def _warm_up_lists() -> None:
    WordList.built_in("american")
    lexicon()


def _warm_up_fill() -> None:
    fill(["...", "...", "..."], seconds=0)
    problem = Problem([[Cell(), Cell()]], WordList(["at"]).plus(["to"]), Preferences())
    AutoFill(problem, 0, resume={(0, 0): "A"}).snapshot()
    survey(problem.cells, problem.words, problem.preferences, None)
    find_by_pattern("a?", problem.words, 1)


GAME = Game(
    name="crossword",
    title="Crossword",
    description="Set a crossword with a live AutoFill, and publish it to a link.",
    searches=(FillGrid, DesignPuzzle),
    questions=(
        SurveyGrid,
        FindPattern,
        FindWordplay,
        UploadList,
        CountLetters,
        OpenPuzzle,
        SavePuzzle,
        ReadWords,
        OpenWords,
    ),
    rules={
        "templates": [template._asdict() for template in templates()],
        "fairScore": FAIR_SCORE,
        "longestSide": limits.MAX_GRID_SIDE,
        "longestRebus": limits.MAX_REBUS_LENGTH,
        "longestClue": limits.MAX_CLUE_LENGTH,
        "longestNotes": limits.MAX_NOTES_LENGTH,
        "mostMyWords": limits.MAX_BANNED_WORDS,
        "mostOwnWords": limits.MAX_CROSSWORD_LIST_LINES_ON_SITE,
        "mostLists": limits.MAX_OWN_LISTS,
        "deepest": limits.MAX_LIFTING_DEPTH,
        "mostSeconds": limits.MAX_FILL_SECONDS,
        "mostListBytes": limits.MAX_WORD_LIST_BYTES,
        "mostPuzzleBytes": limits.MAX_PUZZLE_FILE_BYTES,
        "mostTextBytes": limits.MAX_SAMPLE_TEXT_BYTES,
        **DESIGN_RULES,
    },
    warm_up=(_warm_up_lists, warm_up_beam, _warm_up_fill, warm_up_designers),
    solvers=("crossword",),
)
