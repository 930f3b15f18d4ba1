"""The requests that turn pasted words into a puzzle."""

from typing import Annotated

from msgspec import Meta, Struct

from workings.core import limits
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.runner import read_seed
from workings.crossword.designing.answers import GivenWord
from workings.crossword.designing.pasted import WORDS_FILE, PastedWords, read_pasted, text_of_file
from workings.crossword.designing.pasted_lines import Spaces
from workings.crossword.designing.search import Brief, DesignSearch
from workings.crossword.designing.styles import SIZES, Style
from workings.crossword.designing.word_search.designer import Directions
from workings.crossword.grid.puzzle import Puzzle
from workings.crossword.word_index.word_list import FAIR_SCORE
from workings.web.api.crossword_lists import Lists
from workings.web.game import Question, SearchRequest, Upload
from workings.web.lanes import Lane
from workings.web.services import Visit

DESIGN_RULES = {
    "mostDesignWords": limits.MAX_DESIGN_WORDS,
    "mostPastedLength": limits.MAX_PASTED_LENGTH,
    "mostWordsFileBytes": limits.MAX_WORDS_FILE_BYTES,
    "designSizes": SIZES,
}


class ReadWords(Question, tag="crossword.words"):
    """Reads pasted words and their clues, and suggests a style."""

    needs_solver = False
    lane = Lane.EDITOR
    text: str
    spaces: Spaces | None = None  # what a line with only spaces is, if the player has said

    def answer(self, visit: Visit) -> PastedWords:
        return read_pasted(self.text, self.spaces)


class FileText(Struct):
    text: str


class OpenWords(Upload, tag="crossword.words_file"):
    """The text of a file of words, however it was saved."""

    needs_solver = False
    file_kind = WORDS_FILE

    def use(self, visit: Visit, data: bytes) -> FileText:
        return FileText(text_of_file(data))


class DesignPuzzle(SearchRequest, tag="crossword.design"):
    """Designs a puzzle round some words, and ends by itself. Its work is steps."""

    style: Style
    words: Annotated[list[GivenWord], Meta(max_length=2 * limits.MAX_DESIGN_WORDS)]
    size: int | None = None  # squares a side
    directions: Directions = "all"  # for a word search
    seed: int | None = None
    keep: Puzzle | None = None  # a grid whose letters are to stay, which also gives the size
    lists: Lists | None = None  # by default ours, in the style's spelling
    preferences: Preferences | None = None  # by default, only words of a fair score

    def choose_lane(self, visit: Visit) -> Lane:
        return self.lists.lane(visit) if self.lists else Lane.EDITOR

    def begin(self, visit: Visit) -> DesignSearch:
        brief = Brief(
            self.words,
            self.style,
            self.size,
            self.directions,
            self.keep,
            self.lists.words(visit) if self.lists else None,
            self.preferences or Preferences(min_score=FAIR_SCORE),
        )
        return DesignSearch(
            brief, visit.services.new_seed() if self.seed is None else read_seed(self.seed)
        )


def warm_up_designers() -> None:
    for style in SIZES:
        DesignSearch(Brief([GivenWord("cat")], style), 0).advance(2)
