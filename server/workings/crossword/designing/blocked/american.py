"""Designs an American crossword.

Each round lays the theme's rows in several ways, anneals the blocks briefly round each, carries on
with the most promising, and tries to fill it. While rounds fail, they try fewer of the words, so
that there is soon a puzzle to show; then they work back up.
"""

import itertools
from collections.abc import Generator, Iterator

from workings.core.errors import quote
from workings.crossword.designing.answers import Answer
from workings.crossword.designing.blocked.designer import MOST_MOVABLE, BlockedDesigner, Cooling
from workings.crossword.designing.blocked.frame import Frame, Seat
from workings.crossword.designing.blocked.rules import ACROSS
from workings.crossword.designing.blocked.sketch import Sketch
from workings.crossword.designing.styles import USUAL_SIZE

# How many sketches are left in at each heat, and how they are annealed.
_HEATS = (
    (14, Cooling(4, (4, 1), (5, 12))),
    (4, Cooling(12, (3, 0.8), (6, 14))),
    (1, Cooling(40, (2.5, 0.3), (6, 16))),
)
_PATIENCE = 60  # rounds without a better puzzle
_PATIENCE_IF_FULL = 12  # when there are more words than the rows can hold
_USUAL_THEME = 5  # answers. In a longer list, short ones take any across slot, as in a lattice
_SHORT = 6  # letters
_THEME_SHARE = 0.34  # of the squares, at most
_TRIES = 30  # at finding a row

Pair = tuple[Answer, ...]  # two answers of one length, or one alone


class AmericanDesigner(BlockedDesigner):
    """An answer with no partner of its length goes in the centre, or opposite an ordinary entry."""

    style = "american"
    polish_steps = 400

    def steps(self) -> Iterator[None]:
        is_long_list = len(self._answers) > _USUAL_THEME
        short = [each for each in self._answers if is_long_list and _length(each) <= _SHORT]
        theme = [each for each in self._answers if each not in short]
        wanted = len(theme)
        most = proved = idle = (
            0  # answers that the rows have held, the same in a fill, and rounds since
        )
        for done in itertools.count():
            frames = [
                self._lay_theme(self._frame_for(done), theme, wanted) for _ in range(_HEATS[0][0])
            ]
            sketch, seated = (yield from self._hold_heats(frames, short)), self._seated
            laid = len(sketch.frame.seats) - len(self._frame.seats)
            if self._would_be_best(sketch):
                yield from self._prove(sketch)
            most = max(most, laid)
            proved, idle = (laid, 0) if self._seated > seated else (proved, idle + 1)
            is_roomy = most == len(theme)
            patience = _PATIENCE if is_roomy and len(short) <= _USUAL_THEME else _PATIENCE_IF_FULL
            self.progress = max(self.progress, min(idle / patience, 0.99))
            if self._seated == len(self._answers) or idle >= patience:
                return
            if self._filled:
                wanted = most if is_roomy and done % 2 else proved + 1
            else:
                wanted = max(most - done, most // 2 - done // 4, 0)

    def _hold_heats(
        self, frames: list[Frame], short: list[Answer]
    ) -> Generator[None, None, Sketch]:
        """Anneal the fullest frames, giving more time to fewer, and return the winner."""
        most, movable = (
            max(len(each.seats) for each in frames),
            self._shuffled(short)[:MOST_MOVABLE],
        )
        fullest = (each for each in frames if len(each.seats) == most)
        sketches = [Sketch(each, self._rules, self._rng, movable=movable) for each in fullest]
        scale = max(self._frame.height * self._frame.width / USUAL_SIZE**2, 1)
        for left_in, cooling in _HEATS:
            sketches = sorted(sketches, key=lambda each: each.promise)[:left_in]
            for sketch in sketches:
                yield from self._cool(sketch, cooling._replace(steps=int(cooling.steps * scale)))
        return sketches[0]

    def _lay_theme(self, frame: Frame, theme: list[Answer], count: int) -> Frame:
        """Seat up to `count` of the answers in random rows."""
        pairs, room = [], _THEME_SHARE * frame.height * frame.width
        for pair in self._pairs(theme):
            pair = pair[: min(count, int(room // len(pair[0].letters)))]
            count, room = count - len(pair), room - sum(len(each.letters) for each in pair)
            pairs += [pair] if pair else []
        is_odd = frame.height % 2
        central = [x for x in pairs if len(x) == 1 and len(x[0].letters) % 2 == frame.width % 2]
        if is_odd and central:
            (answer,) = centre = central[0]
            start = frame.height // 2, (frame.width - len(answer.letters)) // 2
            if seated := _with_row(frame, [Seat(answer, start, ACROSS)]):
                frame, pairs = seated, [pair for pair in pairs if pair != centre]
        for pair in sorted(pairs, key=lambda each: -len(each[0].letters)):
            tries = (_with_row(frame, self._random_seats(pair)) for _ in range(_TRIES))
            frame = next(filter(None, tries), frame)
        return frame

    def _pairs(self, theme: list[Answer]) -> list[Pair]:
        """Paired at random by length. Long answers and whole pairs mostly come first."""
        pairs = []
        for _, group in itertools.groupby(sorted(self._shuffled(theme), key=_length), _length):
            same = list(group)
            pairs += [tuple(same[at : at + 2]) for at in range(0, len(same), 2)]
        return sorted(pairs, key=lambda x: self._random.normal(-_length(x[0]) - 4 * len(x), 2))

    def _random_seats(self, pair: Pair) -> list[Seat]:
        """Beside an entry there is room for another, or for a few blocks. Edges are likeliest."""
        height, length = self._frame.height, _length(pair[0])
        spare = self._frame.width - length
        rows = [*range(2, (height - 1) // 2)] * 4 + [0, 1] * (length < 9)
        columns = [0, spare] * 3 + [
            at for at in range(1, spare) if {at, spare - at}.isdisjoint((2, 3))
        ]
        row, column = int(self._random.choice(rows)), int(self._random.choice(columns))
        starts = [(row, column), (height - 1 - row, spare - column)]
        self._random.shuffle(starts)
        return [Seat(answer, start, ACROSS) for answer, start in zip(pair, starts, strict=False)]

    def _notes(self, seats: list[Seat]) -> list[str]:
        squares = {square for seat in seats for square in seat.letters()}
        alone = [
            quote(seat.answer.text)
            for seat in seats[len(self._frame.seats) :]
            if self._frame.opposite(seat.start) not in squares
        ]
        note = f"Opposite an ordinary entry, for want of a partner: {', '.join(alone)}."
        return [note] if alone else []


def _length(answer: Answer) -> int:
    return len(answer.letters)


def _with_row(frame: Frame, seats: list[Seat]) -> Frame | None:
    """Theme answers that are stacked leave few words to cross them, so they are kept apart."""
    for seat in seats:
        near = ((row + way, column) for row, column in seat.letters() for way in (-1, 0, 1))
        if any(frame.marks.get(square, "").isalpha() for square in near):
            return None
        if not (seated := frame.with_seat(seat)):
            return None
        frame = seated
    return frame
