"""Turning a grid into the kernels' model, and their answers back into squares."""

from collections.abc import Collection, Iterable
from itertools import repeat
from string import ascii_uppercase

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from workings.crossword.autofill.layout import lay_out_slots, lay_out_spots
from workings.crossword.autofill.model import WORDS, Model
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.bits import ALPHABET, EVERY_LETTER, NONE
from workings.crossword.grid.lights import Light, find_lights
from workings.crossword.grid.puzzle import Cell, Square
from workings.crossword.word_index.families import NO_FAMILIES
from workings.crossword.word_index.word_list import WordList, places_in
from workings.words.for_crosswords import LONGEST
from workings.words.spelling import fold, plain

_LEAST_SHARE = 1e-20
_LETTER_BITS = 1 << np.arange(ALPHABET)
_UNREVISED = np.array([EVERY_LETTER, NONE, 0])  # a COUNT above any list's, then CHECKED and TOP


def pattern_of(cells: list[list[Cell]], light: Light) -> str:
    """A light's letters in lower case, with a dot for each empty square. A rebus has several."""
    return "".join(_symbols_of(cells[row][column]) for row, column in light.squares)


def _symbols_of(cell: Cell) -> str:
    text = cell.solutions[0]
    return (fold(text).replace(".", "!") or "!") if text else "."


class Problem:
    """The empty squares of a region, and every light that they are in, bar the `ignored`."""

    def __init__(
        self,
        cells: list[list[Cell]],
        words: WordList,
        preferences: Preferences,
        region: Collection[Square] | None = None,
        ignored: Collection[Light] = (),
    ) -> None:
        preferences.check()
        self.cells, self.words, self.preferences = cells, words, preferences
        self._region, self._ignored = region, ignored
        phrases = {plain(phrase): phrase for phrase in preferences.phrases}
        empty, typed = [], {}
        for row, line in enumerate(cells):
            for column, cell in enumerate(line):
                if cell.text:
                    typed[row, column] = _symbols_of(cell)
                elif cell.kind == "open":
                    empty.append((row, column))
        wanted = set(empty) if region is None else set(empty).intersection(region)
        self.lights: list[Light] = []
        self.patterns: list[str] = []
        self.typed: dict[Light, str] = {}  # the full lights, with any word breaks
        for light in find_lights(cells):
            pattern = "".join(map(typed.get, light.squares, repeat(".")))
            if "." not in pattern:
                self.typed[light] = phrases.get(pattern, pattern)
            elif not wanted.isdisjoint(light.squares) and light not in ignored:
                self.lights.append(light)
                self.patterns.append(pattern)
        if region is not None:
            reached = wanted.union(*(light.squares for light in self.lights))
            empty = [square for square in empty if square in reached]
        self.squares = empty
        letter_weights = preferences.weight_of_each_letter()
        spots = lay_out_spots(self.lights, self.patterns, self.squares)
        self.model = Model(
            words.index,
            NO_FAMILIES if preferences.allow_related else words.families,
            *lay_out_slots(self.patterns, words.index, preferences, len(empty) + len(spots)),
            spots,
            np.fromiter(map(wanted.__contains__, empty), np.bool_, len(empty)),
            self._word_weights(letter_weights),
            letter_weights,
            allow_repeats=bool(preferences.allow_repeats),
        )
        self.start = self._first_state()  # a search takes a copy

    def allowing_related(self) -> "Problem":
        preferences = replace(self.preferences, allow_related=True)
        return Problem(self.cells, self.words, preferences, self._region, self._ignored)

    def words_in(self, slot: int, state: NDArray[np.int64]) -> NDArray[np.intp]:
        """The places on their shelf of the words that a slot has left, best first."""
        length, at, blocks = self.model.slots[["length", "at", "blocks"]][slot].item()
        return places_in(state[at + WORDS :][:blocks], len(self.words.scores_of(length)))

    def letters_by_square(self, letters: NDArray[np.int8]) -> dict[Square, str]:
        """The letters of an attempt that the setter asked for."""
        shown = zip(self.squares, np.where(self.model.wanted, letters, NONE).tolist(), strict=True)
        return {square: ascii_uppercase[letter] for square, letter in shown if letter != NONE}

    def letters_by_cell(self, letters: dict[Square, str] | None) -> NDArray[np.int8]:
        if not letters:
            return np.full(len(self.squares), NONE, np.int8)
        found = (ascii_uppercase.find(letters.get(square, "?").upper()) for square in self.squares)
        return np.fromiter(found, np.int8, len(self.squares))

    def _word_weights(self, letter_weights: NDArray[np.float64]) -> NDArray[np.float32]:
        words = self.words
        weights = words.alternating_weights if self.preferences.alternate else words.weights
        if not self.preferences.letter_weights:
            return weights
        # The masks keep out a letter of no weight, which the setter may still have typed.
        weights, by_letter = weights.copy(), np.where(letter_weights, letter_weights, 1)
        for length in {len(pattern) for pattern in self.patterns if len(pattern) <= LONGEST}:
            first, count = words.index.shelves[length].item()[:2]
            share = by_letter[words.shelf(length)].prod(axis=1)
            weights[first : first + count] *= np.maximum(share, _LEAST_SHARE)
        return weights

    def _first_state(self) -> NDArray[np.int64]:
        model, lengths = self.model, self.model.slots["length"].tolist()
        barred = [*map(plain, self.preferences.banned)]
        barred += [] if self.preferences.allow_repeats else map(plain, self.typed.values())
        typed = [] if self.preferences.allow_related else self.typed.values()
        relatives = np.concatenate([NO_FAMILIES.members, *map(self.words.relatives, typed)])
        usable = {length: self._usable(length, barred, relatives) for length in set(lengths)}
        parts = [
            np.full(len(self.squares), (model.letter_weights > 0) @ _LETTER_BITS),
            np.full(len(model.spots), EVERY_LETTER),
        ]
        for length, pattern in zip(lengths, self.patterns, strict=True):
            parts += _UNREVISED, self.words.fitting(pattern[:length], usable[length])
        return np.concatenate(parts)

    def _usable(
        self, length: int, barred: Iterable[str], relatives: NDArray[np.int32]
    ) -> NDArray[np.int64]:
        """The set of words of one length that the preferences allow."""
        scores, least = self.words.scores_of(length), self.preferences.min_score
        usable = np.zeros(-(-len(scores) // 64) * 64, np.bool_)
        usable[: len(scores)] = True if least is None else scores >= least
        if len(relatives):
            places = relatives - self.words.index.shelves[length]["first"]
            usable[places[(places >= 0) & (places < len(scores))]] = False
        words = np.packbits(usable, bitorder="little").view(np.int64)
        for word in barred:
            if len(word) == length and word.isascii() and word.isalpha():
                words ^= self.words.fitting(word, words)
        return words
