"""Designs a word search: hides the words, longest first, and starts again if one has no place."""

import math
from collections.abc import Iterator
from functools import cache
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from workings.core.errors import quote
from workings.core.footprint import Footprint, array_bytes
from workings.core.limits import MAX_GRID_SIDE
from workings.crossword.bits import ALPHABET, NONE
from workings.crossword.designing.answers import Answer, letter_table, split_by_length
from workings.crossword.designing.designer import Designer, new_rng
from workings.crossword.designing.layout import Layout, place_of
from workings.crossword.designing.word_search.hiding import (
    STEPS,
    Sheet,
    fill_row,
    hide,
    new_sheet,
    new_trie,
)
from workings.words.slurs import coarse_words, slurs

Directions: TypeAlias = Literal["straight", "diagonal", "all"]

DIRECTION_COUNTS: dict[Directions, int] = {"straight": 2, "diagonal": 4, "all": 8}  # of STEPS

_SMALLEST_CHOSEN = 8
_DENSITY = 0.66  # the words' letters for each square, when the size is ours to choose
_TRIES_A_SIZE, _TRIES_AT_LAST = 3, 60
_EVEN_SHARE = 0.15  # of the filler. The rest is in the words' own proportions, which hides them
# Harmless in a crossword, but not to be found by chance on a child's worksheet.
_UNWELCOME = "bum butt damn die fag fuk gay hell jew kill kkk knob nob pee poo std stfu wtf"


class _Nest(NamedTuple):
    """Where one word can be read within another."""

    host: Answer
    start: int
    way: int  # -1 if it reads backwards


class WordSearchDesigner(Designer):
    """With no `size`, it takes the smallest in which the words sit comfortably."""

    def __init__(
        self, answers: list[Answer], size: int | None, directions: Directions, seed: int
    ) -> None:
        self._largest = size or MAX_GRID_SIDE
        self._answers, self._too_long = split_by_length(answers, self._largest, MAX_GRID_SIDE)
        self._directions, self._rng = directions, new_rng(seed)
        self._hosts: list[Answer] = []  # the words that need squares of their own
        self._nests: dict[Answer, list[_Nest]] = {}
        for answer in sorted(self._answers, key=lambda each: -len(each.letters)):
            if nests := self._find_nests(answer):
                self._nests[answer] = nests
            else:
                self._hosts.append(answer)
        words = [answer.letters for answer in self._hosts]
        comfortable = math.ceil(math.sqrt(sum(map(len, words)) / _DENSITY))
        least = max(_SMALLEST_CHOSEN, comfortable, *map(len, words))
        self._trie = new_trie([*(answer.letters for answer in self._answers), *_coarse()])
        self._sheet = self._new_sheet(size or min(least, MAX_GRID_SIDE))
        self._best: Layout | None = None

    def steps(self) -> Iterator[None]:
        table = letter_table([answer.letters for answer in self._hosts])
        words = [row[: len(each.letters)] for row, each in zip(table, self._hosts, strict=True)]
        counts = np.bincount(np.concatenate(words), minlength=ALPHABET)
        weights = counts / counts.sum() + _EVEN_SHARE / ALPHABET
        smallest, most = len(self._sheet.squares), 0
        tries = [(size, n) for size in range(smallest, self._largest) for n in range(_TRIES_A_SIZE)]
        tries += [(self._largest, n) for n in range(_TRIES_AT_LAST)]
        for done, (size, failures) in enumerate(tries):
            self._sheet, self.progress, hidden = self._new_sheet(size), done / len(tries), 0
            for number, letters in enumerate(words):
                if hide(self._sheet, number, letters, min(failures / 4, 2.0)):
                    self.did, hidden = f"Hid {self._hosts[number].letters}.", hidden + 1
                yield
            is_better = hidden > most
            for row in range(size if is_better else 0):
                is_better = is_better and fill_row(self._sheet, row, weights)
                self.did = f"Filled in row {row + 1}."
                yield
            if is_better:
                self._best, most = self._layout(), hidden
                if hidden == len(words):
                    return

    def now(self) -> list[str]:
        symbols = np.array([*ascii_uppercase, "."])
        return list(map("".join, symbols[self._sheet.squares].tolist()))

    def best(self) -> Layout | None:
        return self._best

    def footprint(self) -> Footprint:
        return Footprint(array_bytes(self._sheet))

    def _new_sheet(self, size: int) -> Sheet:
        directions = DIRECTION_COUNTS[self._directions]
        return new_sheet(size, directions, len(self._hosts), self._trie, self._rng)

    def _find_nests(self, answer: Answer) -> list[_Nest]:
        """A word within another can appear once only by sharing its squares."""
        letters, last = answer.letters, len(answer.letters) - 1
        readings = {letters[::-1]: -1} if self._directions == "all" else {}
        return [
            _Nest(host, at if way > 0 else at + last, way)
            for reading, way in (readings | {letters: 1}).items()
            for host in self._hosts
            if reading in host.letters
            for at in range(len(host.letters))
            if host.letters.startswith(reading, at)
        ]

    def _layout(self) -> Layout:
        layout = Layout(self.now(), [], [*self._too_long], [], None)
        seats = dict(zip(self._hosts, self._sheet.seats.tolist(), strict=True))
        for answer in self._answers:
            nests = self._nests.get(answer, [_Nest(answer, 0, 1)])
            nests = [nest for nest in nests if seats[nest.host][2] != NONE]
            hosts = " and ".join(dict.fromkeys(quote(nest.host.text) for nest in nests))
            if len(nests) == 1:
                (row, column, direction), (_, at, way) = seats[nests[0].host], nests[0]
                down, across = STEPS[direction].tolist()
                start = row + at * down, column + at * across
                layout.places.append(place_of(answer, start, (down * way, across * way)))
                if answer in self._nests:
                    layout.notes.append(f"{quote(answer.text)} is found within {hosts}.")
            elif nests:
                reason = f"would be found more than once, within {hosts}"
                layout.left_out.append(answer.left_out(reason, "Take out a word that holds it."))
            else:
                layout.left_out.append(answer.left_out("found no room", self._more_room()))
        return layout

    def _more_room(self) -> str:
        if len(self._sheet.squares) < MAX_GRID_SIDE:
            return "Choose a larger size, or use fewer words."
        return "Split the words between two puzzles."


@cache
def _coarse() -> list[str]:
    words = sorted({*coarse_words(), *slurs(), *_UNWELCOME.split()})
    return [word.upper() for word in words if word.isalpha()]
