"""The requests that turn pasted words into a puzzle."""

from typing import Annotated

from msgspec import Meta, Struct

from workings.core import limits
from workings.crossword import design, word_search
from workings.crossword.autofill.runner import read_seed
from workings.crossword.designing.answers import GivenWord
from workings.crossword.designing.pasted import WORDS_FILE, PastedWords, read_pasted, text_of_file
from workings.crossword.designing.search import Brief, DesignSearch
from workings.crossword.designing.styles import SIZES, Style
from workings.crossword.designing.word_search.designer import Directions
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

    lane = Lane.EDITOR
    text: str

    def answer(self, visit: Visit) -> PastedWords:
        return read_pasted(self.text)


class FileText(Struct):
    text: str


class OpenWords(Upload, tag="crossword.words_file"):
    """The text of a file of words, however it was saved."""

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

    def choose_lane(self, visit: Visit) -> Lane:
        return Lane.EDITOR

    def begin(self, visit: Visit) -> DesignSearch:
        seed = visit.services.new_seed() if self.seed is None else read_seed(self.seed)
        return DesignSearch(Brief(self.words, self.style, self.size, self.directions), seed)


def warm_up_designers() -> None:
    design(["at", "to"], "criss-cross")
    word_search(["at"])
