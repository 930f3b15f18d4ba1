"""Turning a grid into the kernels' model, and their answers back into squares."""

import re
from collections.abc import Collection
from functools import cached_property
from itertools import chain, compress, repeat
from math import inf
from string import ascii_uppercase

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from workings.crossword.autofill.layout import as_lines, lay_out, write_start
from workings.crossword.autofill.model import SLOT, SPOT, WORDS, Model
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.bits import NONE
from workings.crossword.grid.lights import Light, find_lights, find_runs
from workings.crossword.grid.puzzle import Cell, Square
from workings.crossword.word_index.families import NO_FAMILIES
from workings.crossword.word_index.word_list import WordList, places_in
from workings.words.for_crosswords import LONGEST
from workings.words.spelling import fold, plain

_LEAST_SHARE = 1e-20
_FITTING = re.compile(f"[a-z.]{{,{LONGEST}}}")
_WORD = re.compile(f"[a-z]{{1,{LONGEST}}}")


def pattern_of(cells: list[list[Cell]], light: Light) -> str:
    """A light's letters in lower case, with a dot for each empty square. A rebus has several."""
    return "".join(_symbols_of(cells[row][column]) for row, column in light.squares)


def _symbols_of(cell: Cell) -> str:
    if cell.text.isascii() and cell.text.isalpha():  # as nearly all are
        return cell.text.lower()
    text = cell.solutions[0]
    return (fold(text).replace(".", "!").replace("\n", "!") or "!") if text else "."


class Problem:
    """The empty squares of a region, and every light that they are in, bar the `ignored`.

    A square's *place* is its number among all the grid's, in reading order.
    """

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
        flat, runs = list(chain.from_iterable(cells)), find_runs(cells)
        symbols = ["#" if x.kind != "open" else _symbols_of(x) if x.text else "." for x in flat]
        patterns = ["".join(symbols[run]) for run in runs]
        phrases = {plain(phrase): phrase for phrase in preferences.phrases}
        self._entries = {n: phrases.get(x, x) for n, x in enumerate(patterns) if "." not in x}
        self._is_slot = ["." in pattern for pattern in patterns]  # [light]
        wanted = places = [place for place, symbol in enumerate(symbols) if symbol == "."]
        if region is not None or ignored:
            wanted, places = self._keep_to_region(places, runs)
        self.patterns = list(compress(patterns, self._is_slot))
        self.squares = list(map(divmod, places, repeat(len(cells[0]))))  # [cell]
        self._runs, numbers = list(compress(runs, self._is_slot)), [NONE] * len(flat)
        for number, place in enumerate(places):
            numbers[place] = number
        passed = np.fromiter(chain.from_iterable(map(numbers.__getitem__, self._runs)), np.int64)
        is_wanted = np.ones(len(places), np.bool_) if wanted is places else np.isin(places, wanted)
        self.model, self.start = self._lay_out(passed[passed != NONE], is_wanted)

    @cached_property
    def lights(self) -> list[Light]:
        """Each slot's. An easy fill never needs them, and takes less time than naming them."""
        return list(compress(self._all_lights, self._is_slot))

    def squares_of(self, slot: int) -> list[Square]:
        run = self._runs[slot]
        return [divmod(place, len(self.cells[0])) for place in range(run.start, run.stop, run.step)]

    @cached_property
    def typed(self) -> dict[Light, str]:
        """The full lights, with any word breaks."""
        return {self._all_lights[number]: entry for number, entry in self._entries.items()}

    def allowing_related(self) -> "Problem":
        preferences = replace(self.preferences, allow_related=True)
        return Problem(self.cells, self.words, preferences, self._region, self._ignored)

    def words_in(self, slot: int, state: NDArray[np.int64]) -> NDArray[np.intp]:
        """The places on their shelf of the words that a slot has left, best first."""
        length, at, blocks = self.model.slots[["length", "at", "blocks"]][slot].item()
        return places_in(state[at + WORDS :][:blocks], len(self.words.scores_of(length)))

    def letters_by_square(self, letters: list[int]) -> dict[Square, str]:
        """The letters of an attempt that the setter asked for."""
        shown = compress(zip(self.squares, letters, strict=True), self.model.wanted.tolist())
        return {square: ascii_uppercase[letter] for square, letter in shown if letter != NONE}

    def letters_by_cell(self, letters: dict[Square, str] | None) -> NDArray[np.int8]:
        if not letters:
            return np.full(len(self.squares), NONE, np.int8)
        found = (ascii_uppercase.find(letters.get(square, "?").upper()) for square in self.squares)
        return np.fromiter(found, np.int8, len(self.squares))

    @cached_property
    def _all_lights(self) -> list[Light]:
        return find_lights(self.cells)

    def _keep_to_region(self, empty: list[int], runs: list[slice]) -> tuple[list[int], list[int]]:
        """Drop the slots that are ignored or outside. Return the places wanted, and all cells'."""
        wanted, width = set(empty), len(self.cells[0])
        if self._region is not None:
            wanted &= {row * width + column for row, column in self._region}
        reached = set(wanted)
        for number, (light, run) in enumerate(zip(self._all_lights, runs, strict=True)):
            places = range(run.start, run.stop, run.step)
            self._is_slot[number] &= light not in self._ignored and not wanted.isdisjoint(places)
            reached.update(places if self._is_slot[number] else ())
        return list(wanted), [place for place in empty if place in reached]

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

    def _lay_out(
        self, cells: NDArray[np.int64], wanted: NDArray[np.bool_]
    ) -> tuple[Model, NDArray[np.int64]]:
        """The model, given each spot's cell, and the state that a search takes a copy of."""
        words, preferences, typed = self.words, self.preferences, self._entries.values()
        letter_weights = preferences.weight_of_each_letter()
        slots = np.zeros(len(self.patterns), SLOT)
        slots["length"] = [len(x) if _FITTING.fullmatch(x) else 0 for x in self.patterns]
        model = Model(
            words=words.index,
            families=NO_FAMILIES if preferences.allow_related else words.families,
            slots=slots,
            first_alike=np.full(LONGEST + 1, NONE),
            spots=np.zeros(len(cells), SPOT),
            wanted=wanted,
            score_weights=words.weights,
            word_weights=self._word_weights(letter_weights),
            letter_weights=letter_weights,
            allow_repeats=bool(preferences.allow_repeats),
        )
        patterns, met = as_lines(self.patterns), np.full((len(wanted), 2), NONE)
        start = np.empty(lay_out(model, patterns, cells, preferences.pull(), met), np.int64)
        barred = map(plain, chain(preferences.banned, () if preferences.allow_repeats else typed))
        relatives = NO_FAMILIES.members
        if typed and not preferences.allow_related:
            relatives = np.concatenate([*map(words.relatives, typed)])
        least = -inf if preferences.min_score is None else float(preferences.min_score)
        barred_lines = as_lines(filter(_WORD.fullmatch, barred))
        write_start(model, patterns, least, barred_lines, relatives, start)
        return model, start
