"""Anneals a criss-cross.

A move lifts a few words, keeps the largest connected piece of the rest, and puts back all that
are out, roughly the longest first and each in its best place. Between moves the words that are in
form one piece, and touch only where they cross.

The board wraps round at 64 squares, which is more than any piece spans, so a piece has no edge to
run into. A word's row and column are not wrapped, and may be negative.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workings.core.kernels import Record, Records, inlined, kernel
from workings.crossword.bits import ALPHABET, NONE, chance

_SIDE = 64
_WRAP = _SIDE * _SIDE - 1
_FAR = 1 << 20

# A layout's worth, in crossings.
_WORD_WORTH = 20.0
_SQUARE_COST = 0.042
_NOISE = 1.3
_FEW = 6  # words. So few would always end in one layout, but for their random leanings
_MOST_LIFTED = 4
_MOST_RETRIED = 3  # of the words that were out already
_MOST_DROPPED = 9  # a move that breaks off more is rarely worth finishing

SEAT = np.dtype([(name, "i4") for name in ("row", "column", "is_down", "is_in")])
BOX = np.dtype([(name, "i8") for name in ("top", "left", "bottom", "right")])
RUN = np.dtype([("longest_side", "i8"), ("crossings", "i8"), ("worth", "f8"), ("best_worth", "f8")])


class Board(NamedTuple):
    """The words, where they are, and room to work."""

    run: Records  # one RUN
    box: Records  # one BOX round the words that are in, whose bottom and right are just outside
    letters: NDArray[np.uint8]  # [word, position]
    lengths: NDArray[np.int64]
    leanings: NDArray[np.float64]  # [word]: its worth for running down
    uses: NDArray[np.int64]  # the word and position of every letter, from A to Z
    first_use: NDArray[np.int64]  # [letter]
    seats: Records  # [word]
    before: Records  # the seats before this move
    best: Records
    squares: NDArray[np.int8]  # a letter, or NONE
    owners: NDArray[np.int64]  # [is_down, square]: a word, or NONE
    pieces: NDArray[np.int64]  # [word]: the first word of its piece
    queue: NDArray[np.int64]
    urgency: NDArray[np.float64]  # [word]: how soon it is put back
    rng: NDArray[np.uint64]


def new_board(
    letters: NDArray[np.uint8], lengths: list[int], longest_side: int, rng: NDArray[np.uint64]
) -> Board:
    count = len(lengths)
    uses = np.argwhere(np.arange(letters.shape[1]) < np.array(lengths)[:, None])
    used = letters[uses[:, 0], uses[:, 1]]
    return Board(
        run=np.array([(longest_side, 0, -math.inf, -math.inf)], RUN),
        box=np.zeros(1, BOX),
        letters=letters,
        lengths=np.array(lengths),
        leanings=np.random.default_rng(rng).uniform(-2, 2, count) * min((_FEW / count) ** 3, 1),
        uses=np.ascontiguousarray(uses[used.argsort(kind="stable")]),
        first_use=np.searchsorted(np.sort(used), np.arange(ALPHABET + 1)),
        seats=np.zeros(count, SEAT),
        before=np.zeros(count, SEAT),
        best=np.zeros(count, SEAT),
        squares=np.full(_SIDE * _SIDE, NONE, np.int8),
        owners=np.full((2, _SIDE * _SIDE), NONE),
        pieces=np.zeros(count, np.int64),
        queue=np.zeros(count, np.int64),
        urgency=np.zeros(count),
        rng=rng,
    )


@kernel
def lay(board: Board, word: int) -> bool:
    """Put a word in its best place, if it has one. The first goes across the middle."""
    box, seat, length = board.box[0], board.seats[word], board.lengths[word]
    best = -math.inf
    if box.top >= box.bottom:
        best, seat.row, seat.column, seat.is_down = 0.0, 0, -(length // 2), 0
        box.top, box.left, box.bottom, box.right = _FAR, _FAR, -_FAR, -_FAR
    for position in range(length):
        letter = board.letters[word, position]
        for use in range(board.first_use[letter], board.first_use[letter + 1]):
            other, at = board.seats[board.uses[use, 0]], board.uses[use, 1]
            if not other.is_in:
                continue
            is_down = 1 - other.is_down
            row = other.row + at * other.is_down - position * is_down
            column = other.column + at * is_down - position * other.is_down
            crossings = _count_crossings(board, word, row, column, is_down)
            if crossings:
                height = max(box.bottom, row + (length if is_down else 1)) - min(box.top, row)
                width = max(box.right, column + (1 if is_down else length)) - min(box.left, column)
                worth = crossings - _box_cost(height, width) + _NOISE * chance(board.rng)
                if worth > best and max(height, width) <= board.run[0].longest_side:
                    best, seat.row, seat.column, seat.is_down = worth, row, column, is_down
    if best > -math.inf:
        _write(board, word)
        _stretch_box(board, word)
    return best > -math.inf


@kernel
def anneal(board: Board, moves: int, temperature: float) -> None:
    """Make moves, and keep the best layout that is seen, starting with the one in hand."""
    _take_stock(board, -math.inf)
    for _ in range(moves):
        for word in range(len(board.seats)):
            board.before[word] = board.seats[word]
        _lift_some(board)
        least = board.run[0].worth + temperature * math.log(chance(board.rng))
        if not (_keep_largest_piece(board) and _put_back(board, least)):
            _undo(board)


@inlined
def _square(row: int, column: int) -> int:
    return np.uint64((row * _SIDE + column) & _WRAP)  # type: ignore[return-value]


@inlined
def _square_of(seat: Record, position: int) -> int:
    return _square(seat.row + position * seat.is_down, seat.column + position * (1 - seat.is_down))


@inlined
def _count_crossings(board: Board, word: int, row: int, column: int, is_down: int) -> int:
    """How many words it would cross there, or 0 if it can't go there."""
    down, across, squares, crossings = is_down, 1 - is_down, board.squares, 0
    if squares[_square(row - down, column - across)] != NONE:
        return 0
    for position in range(board.lengths[word]):
        square = _square(row, column)
        if squares[square] == NONE:
            before, after = (
                _square(row - across, column - down),
                _square(row + across, column + down),
            )
            if squares[before] != NONE or squares[after] != NONE:
                return 0
        elif squares[square] == board.letters[word, position] and (
            board.owners[is_down, square] == NONE
        ):
            crossings += 1
        else:
            return 0
        row, column = row + down, column + across
    return crossings if squares[_square(row, column)] == NONE else 0


@kernel
def _write(board: Board, word: int) -> None:
    seat = board.seats[word]
    seat.is_in = True
    for position in range(board.lengths[word]):
        square = _square_of(seat, position)
        board.run[0].crossings += board.squares[square] != NONE
        board.squares[square] = board.letters[word, position]
        board.owners[seat.is_down, square] = word


@kernel
def _erase(board: Board, word: int) -> None:
    seat = board.seats[word]
    seat.is_in = False
    for position in range(board.lengths[word]):
        square = _square_of(seat, position)
        board.owners[seat.is_down, square] = NONE
        if board.owners[1 - seat.is_down, square] == NONE:
            board.squares[square] = NONE
        else:
            board.run[0].crossings -= 1


@inlined
def _lift_some(board: Board) -> None:
    """Lift a random word, and perhaps others that are near it or anywhere."""
    count, rng = len(board.seats), board.rng
    word = int(chance(rng) * count)
    middle, is_local = _middle_of(board, word), chance(rng) < 0.7
    for _ in range(1 + int(chance(rng) * _MOST_LIFTED)):
        if board.seats[word].is_in:
            _lift(board, word)
        word = int(chance(rng) * count)
        for _ in range(12 if is_local else 0):
            row, column = middle[0] + int(chance(rng) * 9) - 4, middle[1] + int(chance(rng) * 9) - 4
            near = board.owners[int(chance(rng) * 2), _square(row, column)]
            if near != NONE:
                word = near
                break


@inlined
def _middle_of(board: Board, word: int) -> tuple[int, int]:
    seat, half = board.seats[word], board.lengths[word] // 2
    return seat.row + half * seat.is_down, seat.column + half * (1 - seat.is_down)


@inlined
def _lift(board: Board, word: int) -> None:
    """Erase a word. If two that crossed it are left side by side, one of them goes too."""
    board.queue[0], queued = word, 1
    _erase(board, word)
    while queued:
        queued -= 1
        word = board.queue[queued]
        seat = board.seats[word]
        for position in range(1, board.lengths[word]):
            other = board.owners[1 - seat.is_down, _square_of(seat, position)]
            if other != NONE and board.squares[_square_of(seat, position - 1)] != NONE:
                _erase(board, other)
                board.queue[queued], queued = other, queued + 1


@inlined
def _keep_largest_piece(board: Board) -> bool:
    """Erase the other pieces. False, with nothing erased, if too much would be lost."""
    count, largest, most, were_in = len(board.seats), NONE, 0, 0
    for word in range(count):
        board.pieces[word] = NONE
        were_in += board.before[word].is_in
    for word in range(count):
        if board.seats[word].is_in and board.pieces[word] == NONE:
            size = _mark_piece(board, word)
            if size > most:
                largest, most = word, size
    if were_in - most > _MOST_DROPPED:
        return False
    box = board.box[0]
    box.top, box.left, box.bottom, box.right = _FAR, _FAR, -_FAR, -_FAR
    for word in range(count):
        if board.seats[word].is_in:
            if board.pieces[word] == largest:
                _stretch_box(board, word)
            else:
                _erase(board, word)
    return True


@inlined
def _mark_piece(board: Board, first: int) -> int:
    board.queue[0], board.pieces[first], size, done = first, first, 1, 0
    while done < size:
        word, done = board.queue[done], done + 1
        seat = board.seats[word]
        for position in range(board.lengths[word]):
            other = board.owners[1 - seat.is_down, _square_of(seat, position)]
            if other != NONE and board.pieces[other] == NONE:
                board.queue[size], board.pieces[other], size = other, first, size + 1
    return size


@inlined
def _put_back(board: Board, least: float) -> bool:
    """Lay the words that are out, and say whether the layout is then worth enough.

    One that has no place is tried again after the rest.
    """
    out = waiting = 0
    for word in range(len(board.seats)):
        waiting += not board.before[word].is_in
    for word in range(len(board.seats)):
        is_due = board.before[word].is_in or chance(board.rng) * waiting < _MOST_RETRIED
        if is_due and not board.seats[word].is_in:
            board.urgency[word] = board.lengths[word] + 8 * chance(board.rng)
            place, out = out, out + 1
            while place and board.urgency[board.queue[place - 1]] < board.urgency[word]:
                board.queue[place], place = board.queue[place - 1], place - 1
            board.queue[place] = word
    for turn in range(2 * out):
        word = board.queue[turn % out]
        if not board.seats[word].is_in:
            lay(board, word)
    return _take_stock(board, least)


@inlined
def _stretch_box(board: Board, word: int) -> None:
    box, seat, length = board.box[0], board.seats[word], board.lengths[word]
    box.top, box.left = min(box.top, seat.row), min(box.left, seat.column)
    box.bottom = max(box.bottom, seat.row + (length if seat.is_down else 1))
    box.right = max(box.right, seat.column + (1 if seat.is_down else length))


@inlined
def _box_cost(height: int, width: int) -> float:
    return _SQUARE_COST * (height * width + (height - width) ** 2 / 2)


@kernel
def _take_stock(board: Board, least: float) -> bool:
    """Accept the layout in hand if it is worth enough."""
    run, box = board.run[0], board.box[0]
    worth = run.crossings - _box_cost(box.bottom - box.top, box.right - box.left)
    for word in range(len(board.seats)):
        seat = board.seats[word]
        worth += seat.is_in * (_WORD_WORTH + board.leanings[word] * seat.is_down)
    if worth > run.best_worth:
        run.best_worth = worth
        for word in range(len(board.seats)):
            board.best[word] = board.seats[word]
    if worth < least:
        return False
    run.worth = worth
    return True


@inlined
def _undo(board: Board) -> None:
    for word in range(len(board.seats)):
        now, was = board.seats[word], board.before[word]
        has_moved = now.row != was.row or now.column != was.column or now.is_down != was.is_down
        if now.is_in and (has_moved or not was.is_in):
            _erase(board, word)
    box = board.box[0]
    box.top, box.left, box.bottom, box.right = _FAR, _FAR, -_FAR, -_FAR
    for word in range(len(board.seats)):
        if board.before[word].is_in:
            if not board.seats[word].is_in:
                board.seats[word] = board.before[word]
                _write(board, word)
            _stretch_box(board, word)
