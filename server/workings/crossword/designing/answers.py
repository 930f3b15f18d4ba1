"""The words that a puzzle is to hold, and why some of them can't be used."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from workings.core.errors import InputError, quote
from workings.core.limits import MAX_CLUE_LENGTH, MAX_DESIGN_WORDS, MAX_ENTRY_LENGTH
from workings.crossword.formats.common.enumerations import (
    split_enumeration,
    with_enumeration,
    word_lengths,
)
from workings.words.own_list.cells import LONGEST_ENTRY, read_entry
from workings.words.spelling import plain

_BREAK = re.compile(r"([- ]+)")
_HELP_BY_FAULT = {
    "with letters outside A to Z": ("has letters outside A to Z", "Spell it with A to Z."),
    "with garbled accents": ("has a garbled accent", "Type it again, or save the file as UTF-8."),
    "with digits or symbols": ("has digits or symbols", "Spell them out, or take them out."),
    "with no word": ("has no letters", "Put the word first, and then its clue."),
}


class GivenWord(Struct, frozen=True, forbid_unknown_fields=True):
    """A word or phrase as it was written, with its clue if it has one."""

    text: str
    clue: str = ""


class LeftOut(Struct, frozen=True):
    """A word that isn't in the puzzle."""

    text: str
    reason: str  # a sentence that names the word
    help: str  # what would get it in


class Answer(NamedTuple):
    """A word that a grid could hold."""

    text: str
    letters: str  # in capitals
    enumeration: str
    clue: str

    def as_given(self) -> GivenWord:
        """Lengths that the text doesn't show follow the clue."""
        is_shown = self.enumeration == enumeration_of(read_entry(self.text)[0])
        return GivenWord(
            self.text, with_enumeration(self.clue, "" if is_shown else self.enumeration)
        )

    def left_out(self, reason: str, advice: str) -> LeftOut:
        return leave_out(self.text, reason, advice)


def leave_out(text: str, reason: str, advice: str) -> LeftOut:
    return LeftOut(text, f"{quote(text.strip(), LONGEST_ENTRY)} {reason}.", advice)


def read_answers(words: Sequence[GivenWord]) -> tuple[list[Answer], list[LeftOut]]:
    """The usable words, each once, and the others. A repeat may supply a missing clue."""
    answers: dict[str, Answer] = {}
    left_out: list[LeftOut] = []
    for word in words:
        answer = _read_answer(word)
        if isinstance(answer, LeftOut):
            left_out.append(answer)
        elif first := answers.get(answer.letters):
            answers[answer.letters] = first._replace(clue=first.clue or answer.clue)
            same = "is in the list already"
            if answer.text != first.text:
                same = f"has the same letters as {quote(first.text)}"
            left_out.append(answer.left_out(same, "Each word is used once."))
        else:
            answers[answer.letters] = answer
        if len(answers) > MAX_DESIGN_WORDS or len(left_out) > MAX_DESIGN_WORDS:
            raise too_many_words()
    return list(answers.values()), left_out


def too_many_words() -> InputError:
    return InputError(
        f"That is too many words: the limit is {MAX_DESIGN_WORDS}. Split them between puzzles."
    )


def _read_answer(word: GivenWord) -> Answer | LeftOut:
    text = word.text
    entry, fault = read_entry(text.strip())
    letters = plain(entry).upper()
    if word.clue and not text:
        return leave_out(word.clue, "is a clue with no word", "Give it its word, or take it out.")
    if len(word.clue) > MAX_CLUE_LENGTH:
        return leave_out(text, f"has a clue of over {MAX_CLUE_LENGTH:,} characters", "Shorten it.")
    if fault in _HELP_BY_FAULT:
        return leave_out(text, *_HELP_BY_FAULT[fault])
    if fault or len(letters) > MAX_ENTRY_LENGTH:
        advice = "Shorten it or, if it is a word and its clue, put a colon between them."
        return leave_out(text, f"has over {MAX_ENTRY_LENGTH} letters", advice)
    if len(letters) == 1:
        return leave_out(text, "has only one letter", "Use words of two letters or more.")
    clue, enumeration = split_enumeration(" ".join(word.clue.split()))
    if sum(word_lengths(enumeration)) != len(letters):  # such as a year, which is part of the clue
        clue, enumeration = " ".join(word.clue.split()), ""
    return Answer(text, letters, enumeration or enumeration_of(entry), clue)


def enumeration_of(entry: str) -> str:
    """For example, "5,4" for "black hole" and "3-2" for "run-up"."""
    parts = _BREAK.split(entry.replace("'", "").strip("- "))
    return "".join(
        str(len(part)) if part.isalpha() else "-" if part == "-" else "," for part in parts
    )


def split_by_length(
    answers: Iterable[Answer], longest: int, largest: int
) -> tuple[list[Answer], list[LeftOut]]:
    """Those that fit a grid of `longest` squares, and the rest. The style allows `largest`."""
    fitting, left_out = [], []
    for answer in answers:
        length = len(answer.letters)
        if length <= longest:
            fitting.append(answer)
        else:
            advice = f"Choose a size of {length} or more."
            if length > largest:
                advice = "Shorten it, or make a criss-cross or a word search."
            reason = f"has {length} letters, and the grid is {longest} squares wide"
            left_out.append(answer.left_out(reason, advice))
    return fitting, left_out


def letter_table(words: Sequence[str]) -> NDArray[np.uint8]:
    """A row for each word in capitals, with 0 for A. What follows a word's end means nothing."""
    padded = np.array(words, f"S{MAX_ENTRY_LENGTH}").view(np.uint8).reshape(-1, MAX_ENTRY_LENGTH)
    return padded - np.uint8(ord("A"))
