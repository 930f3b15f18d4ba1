"""Designs a criss-cross: lays the words one by one, and then anneals them."""

from collections.abc import Iterator

import numpy as np

from workings.core.footprint import Footprint, array_bytes
from workings.core.kernels import Records
from workings.core.limits import MAX_GRID_SIDE
from workings.crossword.designing.answers import Answer, LeftOut, letter_table
from workings.crossword.designing.criss_cross.annealing import anneal, lay, new_board
from workings.crossword.designing.designer import Designer, new_rng
from workings.crossword.designing.layout import Layout, Place, criss_cross_puzzle, place_of

_HOT, _COLD = 1.2, 0.3  # in crossings
_STEPS_A_WORD, _MOST_STEPS = 12, 2400  # in one cooling
_WORDS_MOVED_A_STEP = 5000  # a move's time goes with the number of words
_MOST_COOLED_TWICE = 30  # words


class CrissCrossDesigner(Designer):
    """`size` is the most squares a side."""

    def __init__(self, answers: list[Answer], size: int | None, seed: int) -> None:
        self._answers, self._size = answers, size or MAX_GRID_SIDE
        self._joinable = _largest_group(answers)
        words = [answer.letters for answer in self._joinable]
        self._board = new_board(letter_table(words), [*map(len, words)], self._size, new_rng(seed))

    def steps(self) -> Iterator[None]:
        board, count = self._board, len(self._joinable)
        for word in sorted(range(count), key=lambda each: -board.lengths[each]):
            if lay(board, word):
                anneal(board, 0, _HOT)
                self.did = f"Laid {self._joinable[word].letters}."
                yield
        steps = min(_STEPS_A_WORD * count * max(count / 20, 0.5), _MOST_STEPS)
        cooling = np.geomspace(_HOT, _COLD, int(steps)).tolist()
        temperatures = cooling * (2 if count <= _MOST_COOLED_TWICE else 1)
        for done, temperature in enumerate(temperatures):
            anneal(board, _WORDS_MOVED_A_STEP // max(count, 10), temperature)
            top, left, bottom, right = board.box[0].item()
            self.did = (
                f"Moved some words: {board.seats['is_in'].sum()} are in, with"
                f" {board.run[0]['crossings']} crossings, in {right - left} × {bottom - top}."
            )
            self.progress = done / len(temperatures)
            yield

    def now(self) -> list[str]:
        return _rows_of(self._places(self._board.seats))

    def best(self) -> Layout | None:
        if not (places := self._places(self._board.best)):
            return None
        rows = _rows_of(places)
        left_out = [self._explain(each, rows) for each in self._answers if each not in places]
        puzzle = criss_cross_puzzle(rows, places.values())
        return Layout(rows, list(places.values()), left_out, [], puzzle)

    def footprint(self) -> Footprint:
        return Footprint(array_bytes(self._board))

    def _places(self, seats: Records) -> dict[Answer, Place]:
        laid = seats[seats["is_in"] > 0]
        top, left = (min(laid[side].tolist(), default=0) for side in ("row", "column"))
        return {
            answer: place_of(answer, (row - top, column - left), (is_down, 1 - is_down))
            for answer, (row, column, is_down, is_in) in zip(
                self._joinable, seats.tolist(), strict=True
            )
            if is_in
        }

    def _explain(self, answer: Answer, rows: list[str]) -> LeftOut:
        if set(answer.letters).isdisjoint("".join(rows)):
            advice = "Add a word that shares a letter with it and with them."
            return answer.left_out("has no letter in common with the words in the grid", advice)
        if max(len(rows), len(rows[0])) < self._size:
            advice = "Add another word or two with its letters."
            return answer.left_out("found nowhere to cross without touching another word", advice)
        advice = "Split the words between two puzzles."
        if self._size < MAX_GRID_SIDE:
            advice = "Choose a larger size, or use fewer words."
        return answer.left_out(f"found no room in {self._size} squares a side", advice)


def _largest_group(answers: list[Answer]) -> list[Answer]:
    """The most words that are linked by letters in common."""
    alphabets: list[set[str]] = []
    for answer in answers:
        linked = [each for each in alphabets if not each.isdisjoint(answer.letters)]
        alphabets = [each for each in alphabets if each not in linked]
        alphabets.append(set(answer.letters).union(*linked))
    groups = ([each for each in answers if each.letters[0] in letters] for letters in alphabets)
    return max(groups, key=len)


def _rows_of(places: dict[Answer, Place]) -> list[str]:
    letters = {
        square: letter
        for answer, place in places.items()
        for square, letter in zip(place.squares, answer.letters, strict=True)
    }
    height, width = (max((square[axis] for square in letters), default=-1) + 1 for axis in (0, 1))
    return [
        "".join(letters.get((row, column), "#") for column in range(width)) for row in range(height)
    ]
