"""How often `best_moves` wins, and how fast. The games share the cores, and go by CPU time."""

import math
import time
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

from benchmarks.report import report
from benchmarks.solvers.mines.game import Game, Square, random_mines
from workings import mines

_EXPERT = 30, 16, 99
_FIRST_SEED = 10**9  # none from here on was used for tuning
_WARMING_GAMES = 20  # enough to load every kernel
_TARGET = 0.417
_OTHERS_SHARE = 10  # each other start gets one game to so many of the main one


class _Start(NamedTuple):
    name: str
    size: tuple[int, int, int]
    first: Square = (0, 0)
    opens: bool = False


_OTHERS = (
    _Start("Beginner", (9, 9, 10)),
    _Start("Intermediate", (16, 16, 40)),
    _Start("Expert, from an opening", _EXPERT, (3, 3), opens=True),
)


def run(games: int) -> bool:
    main = _Start("Expert", _EXPERT)
    for seed in range(_WARMING_GAMES):
        _play(main, seed)
    for start in _OTHERS:
        rate, margin, *_ = _play_many(start, games // _OTHERS_SHARE)
        report(f"{start.name}: wins of {games // _OTHERS_SHARE:,}", f"{rate:.2%} ± {margin:.2%}")
    rate, margin, speed, longest = _play_many(main, games)
    figure = f"{rate:.2%} ± {margin:.2%} at 95%"
    met = [
        report(f"Expert: wins of {games:,}", figure, f"{_TARGET:.1%}", rate >= _TARGET),
        report("  games a second a core", f"{speed:.0f}", "100 or more", speed >= 100),
        report("  the slowest guess", f"{longest:.0f} ms", "within 250 ms", longest <= 250),
    ]
    return all(met)


def _play_many(start: _Start, games: int) -> tuple[float, float, float, float]:
    """The share won, its margin at 95%, the games a second, and the slowest move in ms."""
    with Pool() as pool:
        played = pool.map(partial(_play, start), range(games), chunksize=100)
    wins, seconds, slowest = zip(*played, strict=True)
    rate = sum(wins) / games
    margin = 1.96 * math.sqrt(rate * (1 - rate) / games)
    return rate, margin, games / sum(seconds), 1000 * max(slowest)


def _play(start: _Start, seed: int) -> tuple[bool, float, float]:
    """Whether a game was won, the CPU seconds that it took, and those of its slowest move."""
    slowest = 0.0

    def choose(rows: list[str], total: int) -> list[Square]:
        nonlocal slowest
        asked = time.process_time()
        moves = mines.best_moves(rows, total)
        slowest = max(slowest, time.process_time() - asked)
        return moves

    began = time.process_time()
    mined = random_mines(*start.size, start.first, _FIRST_SEED + seed, start.opens)
    won = Game(*start.size[:2], mined).play(start.first, choose)
    return won, time.process_time() - began, slowest
