"""What players type or bring, apart from puzzle files."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from benchmarks.fuzz.mutating import mutate_bytes
from benchmarks.fuzz.trials import Target
from tests.support.checkers.lesson import verify_lesson
from workings import crossword, letters, numbers
from workings.core import limits
from workings.crossword.designing.pasted import read_pasted, text_of_file
from workings.crossword.designing.pasted_lines import Spaces
from workings.crossword.designing.search import Brief, DesignSearch
from workings.crossword.word_index.patterns import find_by_pattern
from workings.mines.rules import pasted
from workings.mines.rules.formats import read_board
from workings.numbers.method import check_method
from workings.numbers.puzzle import read_puzzle
from workings.words.for_crosswords import crossword_words_in
from workings.words.for_letters import playable_words_in
from workings.words.own_list.reader import read_word_list

_METHODS = (
    "(100 + 3) × 75 × 6 / 50 + 25",
    "100 + 6 = 106\n106 x 3 = 318\n318 * 75 = 23,850, - 50 = 23,800 then over 25 = 952",
    "1. 952 = 3(100 + 6)75\n2) 25/3 = 25/3; 25/3 times -6 is 0.5",
    "3-6=-3,-3*25=-75,100/75=4/3=4/3*50",
    "Step 1: (100+6=106)x3 (318) • 318 x 75 → 23 850 ✓\nAnswer: 952 (1 away) #countdown",
    "Add a hundred and six, so treble it, take 50 from that, three 25s are 75, add them together",
)
_WORD_LISTS = (
    "apple\nPear\ncafé\nice cream\n# fruit\n- plum\n",
    "APPLE;50\nPEAR;25;a fruit\nPLUM;1e2\n",
    'sep=,\nWord,Score,Note\n"apple",50,"on\ntwo lines"\npear,2.5,\n',
    "My word list\napple 50\npear: 40\nplum = 30\n",
    "AA rough lava\nAB# a muscle\nAD an advert\n",
    "apple: a fruit\npear - another\n",
    "apple;50 pear;40 plum;30",
    "3\napple/SM\npear/S\nplum",
    "9120 apple\n35 pear\nhear, hear!",
    "1\tapple\t50\n2\tpear\t40\n",
)
_PASTED = (
    "Pets:\n1. cat: it purrs (3)\n2. guinea pig - a cavy\n• yo-yo (a toy)\nHEN It lays",
    'No,Clue,Word\n1,"It purrs,\noften",cat\n2,A bar,café',
    "cat, dog, hen and ox",
    "Across\n1a It purrs, often\tCAT\n| ox | pulls |",
    "guinea pig\ncat purrs a lot\nhen dog ox",
)
_GRIDS = ("...\n.#.\n...", "CAT#\no..#\n....", "É1\n..")
_BOARDS = ("3x2x1\n1H?\n11?\n", "# A game\n3×2/2\n2,F,M\nH;h;H\nsigned", "\3\3\0\2\0\0\2\1")
_POSITIONS = (
    "Stuck here\n3 x 2 with 1 mine\n1 ? F\n1 1 H",
    "```\n1️⃣🟦🚩\n1️⃣1️⃣⬛\n```\nMines: 1",
    '["1??", "11?"]',
    "1,?,?,\n1,,?,\n# a note\n2 mines",
)
_ANSWERS = ("cart-horse", "Guinea pig (6,3)", "rock ’n’ roll", "café")
_PATTERNS = ("c?t", "*[a-f]@#[!xyz]*", "a…b._")
_WORDS = ("cat", "cot", "toe", "woe", "cow", "at", "a" * 30)
_LIST_BYTES = limits.MEGABYTE  # time that grows faster than size shows well before the limit


def targets() -> dict[str, Target]:
    words = crossword.WordList(_WORDS)
    return {
        "methods": _target(_METHODS, limits.MAX_METHOD_LENGTH, _check_method),
        "lessons": _target(_METHODS, limits.MAX_METHOD_LENGTH, _teach),
        "word-lists": _target(_WORD_LISTS, _LIST_BYTES, _read_list, seconds=3),
        "pasted": _target(_PASTED, limits.MAX_PASTED_LENGTH, _design_pasted),
        "word-files": _target(_PASTED, limits.MAX_WORDS_FILE_BYTES, _read_words_file),
        "wordplay": _target(
            _ANSWERS, limits.MAX_TYPED_LENGTH, lambda data: crossword.wordplay(_text(data))
        ),
        "grids": _target(
            _GRIDS, limits.MEGABYTE, lambda data: crossword.fill(_text(data), words, seconds=0.01)
        ),
        "patterns": _target(
            _PATTERNS, limits.MAX_TYPED_LENGTH, lambda data: find_by_pattern(_text(data), words, 9)
        ),
        "boards": _target(_BOARDS, limits.MAX_BOARD_FILE_BYTES, read_board),
        "positions": _target(
            _POSITIONS, limits.MAX_PASTED_POSITION, lambda data: pasted.read_pasted(_text(data))
        ),
    }


def _target(
    texts: tuple[str, ...], most_bytes: int, attempt: Callable[[bytes], object], seconds: float = 1
) -> Target:
    samples = [text.encode() for text in texts]
    return Target(partial(mutate_bytes, samples=samples, most_bytes=most_bytes), attempt, seconds)


def _text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")  # as a command's arguments are


def _check_method(data: bytes) -> None:
    for is_free in (False, True):
        check_method(_text(data), read_puzzle("100 75 50 25 6 3", 952, is_free, is_free))


def _teach(data: bytes) -> None:
    """Its target is near that of the samples, so that a lesson may carry on from them."""
    tiles = [100, 75, 50, 25, 6, 3]
    for is_open in (False, True):
        lesson = numbers.explain(tiles, 955, False, is_open, method=_text(data))
        if "needs mending" not in lesson.pages[0]:  # which quotes whatever was typed
            verify_lesson(lesson, tiles, False, is_open)


def _read_words_file(data: bytes) -> None:
    text = text_of_file(data)
    for spaces in get_args(Spaces):
        read_pasted(text, spaces)


def _design_pasted(data: bytes) -> None:
    words = read_pasted(_text(data)).words
    DesignSearch(Brief(words, "criss-cross"), 0).run(0.01)
    DesignSearch(Brief(words, "word-search"), 0).advance(300)


def _read_list(data: bytes) -> None:
    file = read_word_list(data, limits.MAX_WORD_LIST_LINES_ON_SITE)
    crossword.WordList(crossword_words_in(file))
    letters.WordList(playable_words_in(file))
