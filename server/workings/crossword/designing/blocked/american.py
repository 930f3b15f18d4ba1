"""Designs an American crossword.

Each round lays the theme's rows in several ways, anneals the blocks briefly round each, carries on
with the most promising, and tries to fill it. While rounds fail, they try fewer of the words, so
that there is soon a puzzle to show; then they work back up.
"""

import itertools
from collections.abc import Generator, Iterator
from math import inf

from workings.core.errors import quote
from workings.crossword.designing.answers import Answer
from workings.crossword.designing.blocked.designer import BlockedDesigner, Cooling
from workings.crossword.designing.blocked.frame import Frame, Seat
from workings.crossword.designing.blocked.rules import ACROSS
from workings.crossword.designing.blocked.sketch import Sketch

# How many sketches are left in at each heat, and how they are annealed.
_HEATS = (
    (14, Cooling(4, (4, 1), (5, 12))),
    (4, Cooling(12, (3, 0.8), (6, 14))),
    (1, Cooling(40, (2.5, 0.3), (6, 16))),
)
_PATIENCE = 60  # rounds without a better puzzle
_PATIENCE_IF_FULL = 12  # when there are more words than the rows can hold
_FILL_STEPS, _POLISH_STEPS = 60, 400
_THEME_SHARE = 0.34  # of the squares, at most
_TRIES = 30  # at finding a row

Pair = tuple[Answer, ...]  # two answers of one length, or one alone


class AmericanDesigner(BlockedDesigner):
    """An answer with no partner of its length goes in the centre, or opposite an ordinary entry."""

    style = "american"

    def steps(self) -> Iterator[None]:
        count = len(self._answers)
        most = idle = 0  # the most that the rows have held, and rounds since the best was found
        for done in itertools.count():
            frame = self._own_blocks if self._own_blocks and not done else self._frame
            sketch, seated = (yield from self._hold_heats(frame, count)), self._seated
            count = len(sketch.frame.seats) - len(self._frame.seats)
            self.log.append((count, round(sketch.cost)if sketch.cost<inf else -int(sketch.plan.run[0]["faults"])))
            if sketch.cost < inf and count > seated:
                yield from self._prove(sketch, sketch.seats(), _FILL_STEPS, _POLISH_STEPS)
            most, idle = max(most, count), 0 if self._seated > seated else idle + 1
            is_roomy = most == len(self._answers)
            patience = _PATIENCE if is_roomy else _PATIENCE_IF_FULL
            self.progress = max(self.progress, min(idle / patience, 0.99))
            if self._seated == len(self._answers) or idle >= patience:
                return
            if not self._best:
                count = max(most - done, most // 2 - done // 4, 0)
            else:
                count = most if is_roomy and done % 2 else self._seated + 1

    def _hold_heats(self, frame: Frame, count: int) -> Generator[None, None, Sketch]:
        frames = [self._lay_theme(frame, count) for _ in range(_HEATS[0][0])]
        most = max(len(each.seats) for each in frames)
        sketches = [Sketch(each, self._rules, self._rng) for each in frames if len(each.seats) == most]
        scale = max(frame.height * frame.width / 225, 1)
        for left_in, cooling in _HEATS:
            sketches = sorted(sketches, key=lambda each: each.promise)[:left_in]
            for sketch in sketches:
                yield from self._cool(sketch, cooling._replace(steps=int(cooling.steps * scale)))
        return sketches[0]

    def _lay_theme(self, frame: Frame, count: int) -> Frame:
        """Seat up to `count` of the answers in random rows."""
        pairs, room = [], _THEME_SHARE * frame.height * frame.width
        for pair in self._pairs():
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

    def _pairs(self) -> list[Pair]:
        """The answers paired at random by length, and then those that are left over."""
        shuffled = [self._answers[n] for n in self._random.permutation(len(self._answers))]
        pairs = []
        for _, group in itertools.groupby(sorted(shuffled, key=_length), _length):
            same = list(group)
            pairs += [tuple(same[at : at + 2]) for at in range(0, len(same), 2)]
        return sorted(pairs, key=lambda pair: (-len(pair), shuffled.index(pair[0])))

    def _random_seats(self, pair: Pair) -> list[Seat]:
        """Beside an entry there is room for another, or for a few blocks. Edges are likeliest."""
        height, length = self._frame.height, _length(pair[0])
        spare = self._frame.width - length
        rows = [*range(2, (height - 1) // 2)] * 4 + [0, 1] * (length < 9)
        columns = [0, spare] * 3 + [at for at in range(1, spare) if {at, spare - at}.isdisjoint((2, 3))]
        row, column = int(self._random.choice(rows)), int(self._random.choice(columns))
        starts = [(row, column), (height - 1 - row, spare - column)]
        self._random.shuffle(starts)
        return [Seat(answer, start, ACROSS) for answer, start in zip(pair, starts, strict=False)]

    def _notes(self, seats: list[Seat]) -> list[str]:
        squares = {square for seat in seats for square in seat.letters()}
        return [
            f"{quote(seat.answer.text)} has no partner of its length, so an ordinary entry mirrors it."
            for seat in seats[len(self._frame.seats) :]
            if self._frame.opposite(seat.start) not in squares
        ]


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
