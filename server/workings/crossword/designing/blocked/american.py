"""Designs an American crossword.

Each round lays the theme's rows in several ways, anneals the blocks briefly round each, carries on
with the most promising, and tries to fill it. While rounds fail, they try fewer of the words, so
that there is soon a puzzle to show; then they work back up.
"""

import itertools
from collections.abc import Generator, Iterator

from workings.core.errors import quote
from workings.crossword.designing.answers import Answer
from workings.crossword.designing.blocked.designer import BlockedDesigner, Cooling
from workings.crossword.designing.blocked.frame import Frame, Seat
from workings.crossword.designing.blocked.sketch import Sketch
from workings.crossword.designing.blocked.theme_rows import lay_theme
from workings.crossword.designing.styles import USUAL_SIZE

# How many sketches are left in at each heat, and how they are annealed.
_HEATS = (
    (14, Cooling(4, (4, 1), (5, 12))),
    (4, Cooling(12, (3, 0.8), (6, 14))),
    (1, Cooling(40, (2.5, 0.3), (6, 16))),
)
_PATIENCE = 60  # rounds without a better puzzle
_LESS_PATIENCE = 15  # if the rows can't hold every word, or there is no theme to lay another way
_USUAL_THEME = 5  # answers. In a longer list, short ones take any across slot, as in a lattice
_SHORT = 6  # letters


class AmericanDesigner(BlockedDesigner):
    """An answer with no partner of its length goes in the centre, or opposite an ordinary entry."""

    style = "american"
    polish_steps = 400

    def steps(self) -> Iterator[None]:
        is_long_list = len(self._answers) > _USUAL_THEME
        short = [each for each in self._answers if is_long_list and len(each.letters) <= _SHORT]
        theme = [each for each in self._answers if each not in short]
        wanted, most, proved = len(theme), 0, 0  # answers in rows: to try, ever laid, and filled
        last_gain = 0
        for done in itertools.count():
            sketch = yield from self._hold_heats(self._frame_for(done), theme, wanted, short)
            laid, seated = len(sketch.frame.seats) - len(self._frame.seats), self._seated
            if self._would_be_best(sketch):
                yield from self._prove(sketch)
            if self._seated > seated:
                proved, last_gain = laid, done
            most = max(most, laid)
            is_hopeful = 0 < most == len(theme) and len(short) <= _USUAL_THEME
            spent = (done - last_gain) / (_PATIENCE if is_hopeful else _LESS_PATIENCE)
            if self._seated == len(self._answers) or spent >= 1:
                return
            self.progress = max(self.progress, spent)
            if self._filled:
                wanted = most if is_hopeful and done % 2 else proved + 1
            else:
                wanted = max(most - done, most // 2 - done // 4, 0)

    def _hold_heats(
        self, frame: Frame, theme: list[Answer], wanted: int, short: list[Answer]
    ) -> Generator[None, None, Sketch]:
        """Anneal the fullest of several frames, giving more time to fewer. Return the winner."""
        frames = [lay_theme(frame, theme, wanted, self._random) for _ in range(_HEATS[0][0])]
        most = max(len(each.seats) for each in frames)
        sketches = [self._new_sketch(each, short) for each in frames if len(each.seats) == most]
        scale = max(frame.height * frame.width / USUAL_SIZE**2, 1)
        for left_in, cooling in _HEATS:
            sketches = sorted(sketches, key=lambda each: each.promise)[:left_in]
            for sketch in sketches:
                yield from self._cool(sketch, cooling._replace(steps=int(cooling.steps * scale)))
        return sketches[0]

    def _notes(self, seats: list[Seat]) -> list[str]:
        squares = {square for seat in seats for square in seat.letters()}
        alone = [
            quote(seat.answer.text)
            for seat in seats[len(self._frame.seats) :]
            if self._frame.opposite(seat.start) not in squares
        ]
        note = f"Opposite an ordinary entry, for want of a partner: {', '.join(alone)}."
        return [note] if alone else []
