"""Checking a player's word against the selection and the list."""

from collections import Counter
from dataclasses import dataclass

from workings.core.errors import InputError
from workings.letters.selection import read_letters
from workings.letters.word_list import WordList
from workings.words.british import doubt_about

_TIMES = {1: "once", 2: "twice"}


@dataclass(frozen=True)
class Verdict:
    """Whether a word can be made from the letters and, separately, whether the list has it."""

    word: str
    problem: str | None  # why it can't be made
    listed: bool
    safe: bool
    doubt: str | None = None  # why it is listed but not safe


def check_word(typed: str, selection: str, words: WordList, use_all: bool = False) -> Verdict:
    """Check a word. A conundrum's answer must `use_all` the letters; any such word is right."""
    word = read_letters(typed)
    if not word:
        raise InputError("Type a word to check.")
    problem = _shortage(word, selection)
    if use_all and not problem and len(word) < len(selection):
        problem = f"It must use all {len(selection)} letters, and it uses {len(word)}."
    entry = words.find(word)
    if use_all and word == selection and not entry:
        problem = "That is the scramble itself."
    if entry is None:
        return Verdict(word, problem, listed=False, safe=False)
    return Verdict(word, problem, True, entry.safe, None if entry.safe else doubt_about(word))


def _shortage(word: str, selection: str) -> str | None:
    for letter in Counter(word) - Counter(selection):
        drawn = selection.count(letter)
        if not drawn:
            return f"There is no {letter.upper()} among the letters."
        return (
            f"It uses {letter.upper()} {_times(word.count(letter))}, "
            f"but {letter.upper()} was drawn only {_times(drawn)}."
        )
    return None


def _times(count: int) -> str:
    return _TIMES.get(count, f"{count} times")
