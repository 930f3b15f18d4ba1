"""Lays an American theme in mirrored rows, at random."""

from itertools import groupby

from numpy.random import Generator

from workings.crossword.designing.answers import Answer
from workings.crossword.designing.blocked.frame import Frame, Seat
from workings.crossword.designing.blocked.rules import ACROSS

Pair = tuple[Answer, ...]  # two answers of one length, or one alone

_THEME_SHARE = 0.34  # of the squares, at most
_TRIES = 30  # at finding a row
_LONGEST_AT_THE_TOP = 8  # letters, for the first two rows


def lay_theme(frame: Frame, theme: list[Answer], count: int, random: Generator) -> Frame:
    """Seat up to `count` of the answers. One with no partner goes in the centre, if it can."""
    pairs, room = [], _THEME_SHARE * frame.height * frame.width
    for pair in _pair_off(theme, random):
        pair = pair[: min(count, int(room // _length(pair[0])))]
        count, room = count - len(pair), room - sum(map(_length, pair))
        pairs += [pair] if pair else []
    pairs.sort(key=lambda pair: -_length(pair[0]))
    for pair in pairs if frame.height % 2 else ():
        column, is_off_centre = divmod(frame.width - _length(pair[0]), 2)
        seat = Seat(pair[0], (frame.height // 2, column), ACROSS)
        if len(pair) == 1 and not is_off_centre and (seated := _with_row(frame, [seat])):
            frame = seated
            pairs.remove(pair)
            break
    for pair in pairs:
        tries = (_with_row(frame, _random_seats(frame, pair, random)) for _ in range(_TRIES))
        frame = next(filter(None, tries), frame)
    return frame


def _length(answer: Answer) -> int:
    return len(answer.letters)


def _pair_off(theme: list[Answer], random: Generator) -> list[Pair]:
    """Long answers and whole pairs mostly come first."""
    pairs = []
    for _, group in groupby(sorted(theme, key=lambda x: (_length(x), random.random())), _length):
        same = list(group)
        pairs += [tuple(same[at : at + 2]) for at in range(0, len(same), 2)]
    return sorted(pairs, key=lambda pair: random.normal(-_length(pair[0]) - 4 * len(pair), 2))


def _random_seats(frame: Frame, pair: Pair, random: Generator) -> list[Seat]:
    """Most are against an edge. The rest have one block beside them, or room for an entry too."""
    length = _length(pair[0])
    spare = frame.width - length
    rows = [*range(2, (frame.height - 1) // 2)] * 4 + [0, 1] * (length <= _LONGEST_AT_THE_TOP)
    inner = [column for column in range(1, spare) if {column, spare - column}.isdisjoint((2, 3))]
    row, column = int(random.choice(rows)), int(random.choice([0, spare] * 3 + inner))
    starts = [(row, column), (frame.height - 1 - row, spare - column)]
    random.shuffle(starts)
    return [Seat(answer, start, ACROSS) for answer, start in zip(pair, starts, strict=False)]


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
