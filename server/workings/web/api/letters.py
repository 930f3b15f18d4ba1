"""The letters game's requests."""

from collections.abc import Mapping
from random import Random

from msgspec import Struct

from workings.core import limits
from workings.core.lesson import LessonPages
from workings.countdown import stock
from workings.countdown.coach.stems import frequent
from workings.countdown.coach.word_lesson import teach_word
from workings.countdown.scoring import CONUNDRUM_POINTS, word_points
from workings.letters import find_words
from workings.letters.check import check_word
from workings.letters.conundrum import set_conundrum
from workings.letters.search import WordSearch
from workings.letters.selection import read_phrase, read_selection
from workings.letters.word_list import WordList, british
from workings.web.api.list_upload import ListUpload
from workings.web.game import Game, Preview, Question, SearchRequest
from workings.web.lanes import Lane
from workings.web.services import Services, Visit
from workings.words.british import doubt_about
from workings.words.for_letters import playable_words_in
from workings.words.meanings.dictionary import Meaning


def _word_list(visit: Visit, name: str | None) -> WordList:
    return british() if name is None else visit.own_list(WordList, name)


class FindWords(SearchRequest, tag="letters"):
    """Every word in the letters. Its work is sets of letters looked up."""

    letters: str
    word_list: str | None = None

    def begin(self, visit: Visit) -> WordSearch:
        return WordSearch(read_selection(self.letters), _word_list(visit, self.word_list))


class WordVerdict(Struct):
    word: str
    problem: str | None  # why it can't be made
    listed: bool
    safe: bool
    doubt: str | None  # why it is listed but not safe
    points: int
    if_allowed: int  # its points if the list is overruled


class CheckWord(Question, tag="letters.check"):
    """Marks a word."""

    letters: str
    word: str
    conundrum: bool = False
    word_list: str | None = None

    def answer(self, visit: Visit) -> WordVerdict:
        words = _word_list(visit, self.word_list)
        verdict = check_word(self.word, read_selection(self.letters), words, self.conundrum)
        worth = CONUNDRUM_POINTS if self.conundrum else word_points(len(verdict.word))
        worth = 0 if verdict.problem else worth
        points = worth if verdict.listed else 0
        return WordVerdict(**vars(verdict), points=points, if_allowed=worth)


class TeachWord(Question, tag="letters.lesson"):
    """How a player could have found the best word."""

    letters: str
    word: str = ""  # the player's, to start from if it leads on
    conundrum: bool = False
    word_list: str | None = None

    def choose_lane(self, visit: Visit) -> Lane:
        return (
            Lane.QUICK if self.word_list is None else Lane.SLOW
        )  # it may have any number of words

    def answer(self, visit: Visit) -> LessonPages:
        words = _word_list(visit, self.word_list)
        lesson = teach_word(self.letters, self.word, self.conundrum, words)
        tiles = list(lesson.letters.upper())
        return LessonPages(lesson.technique, tiles, 0, lesson.pages, lesson.marks)


class Scramble(Struct):
    letters: str


class SetConundrum(Question, tag="letters.conundrum"):
    """Scrambles a word."""

    length: int = stock.LETTERS_DRAWN
    word_list: str | None = None

    def choose_lane(self, visit: Visit) -> Lane:
        return Lane.QUICK if self.word_list is None else Lane.SLOW  # it may try every word

    def answer(self, visit: Visit) -> Scramble:
        random = Random(visit.services.new_seed())
        conundrum = set_conundrum(self.length, _word_list(visit, self.word_list), random)
        return Scramble(conundrum.scramble)


class Definition(Struct):
    word: str
    meanings: list[Meaning]
    doubt: str | None  # why our letters list counts it as risky


class Define(Question, tag="words.meaning"):
    """Looks a word up."""

    needs_solver = False
    word: str

    def answer(self, visit: Visit) -> Definition:
        word = read_phrase(self.word)
        return Definition(word, visit.services.dictionary.meanings(word), doubt_about(word))


class UploadList(ListUpload, tag="words.upload"):
    """A word list for the letters game."""

    list_kind = WordList
    arrange = playable_words_in
    most_words = limits.MAX_WORD_LIST_LINES_ON_SITE


def _preview(query: Mapping[str, str], _: Services) -> Preview:
    letters = " ".join(read_selection(query.get("letters", "")).upper())
    if query.get("mode") == "conundrum":
        return Preview(f"Unscramble {letters}", "They make one word. Can you see it?")
    return Preview(f"Letters: {letters}", "What is the longest word that you can make?")


def _warm_up() -> None:
    find_words("workings")
    set_conundrum(stock.LETTERS_DRAWN, british(), Random(0))
    frequent()


GAME = Game(
    name="letters",
    title="Letters",
    description="Every word in nine letters, longest first, with meanings.",
    searches=(FindWords,),
    questions=(CheckWord, TeachWord, SetConundrum, Define, UploadList),
    rules={
        "vowels": stock.VOWELS,
        "consonants": stock.CONSONANTS,
        "drawn": stock.LETTERS_DRAWN,
        "fewestVowels": stock.FEWEST_VOWELS,
        "fewestConsonants": stock.FEWEST_CONSONANTS,
        "fewestLetters": limits.MIN_LETTERS,
        "mostLetters": limits.MAX_LETTERS,
        "points": [word_points(length) for length in range(limits.MAX_LETTERS + 1)],
        "conundrumPoints": CONUNDRUM_POINTS,
        "mostListBytes": limits.MAX_WORD_LIST_BYTES,
    },
    warm_up=(_warm_up,),
    solvers=("letters",),
    preview=_preview,
)
