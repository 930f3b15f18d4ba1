"""The Mines solver through its public functions: wins and no-guess boards."""

import math
import time
from multiprocessing import Pool
from statistics import median

import numpy as np

from benchmarks.report import report, spread
from benchmarks.solvers.mines import growth, tatham
from benchmarks.solvers.mines.game import Game, Square, random_mines
from workings import mines

_EXPERT = 30, 16, 99
_CORNER = 0, 0
_FIRST_SEED = 10**9  # none from here on was used for tuning
_WARMING_GAMES = 20  # enough to load every kernel
_ROUNDS = 5
_BOARDS_A_ROUND = 200
_RECORD = 0.4109  # David Hill's solver, over ten million games


def run(games: int) -> bool:
    """The games are shared among the cores, and their speed is in CPU time."""
    for seed in range(_WARMING_GAMES):
        _play(seed)
    met = _no_guess_boards()
    growth.run()
    return _wins(games) and met


def _no_guess_boards() -> bool:
    """Ours start from the squares that the peer chose. Both are played out to check them."""
    ours: list[float] = []
    peer: list[float] = []
    mines.deal(*_EXPERT, no_guess=True)
    for _ in range(_ROUNDS):
        theirs, seconds = tatham.generate(*_EXPERT, _BOARDS_A_ROUND)
        peer.append(1000 * seconds / len(theirs))
        start = time.process_time()
        dealt = [
            tatham.Layout(first, mines.deal(*_EXPERT, first, seed, no_guess=True))
            for seed, (first, _) in enumerate(theirs)
        ]
        ours.append(1000 * (time.process_time() - start) / len(dealt))
    for first, mined in theirs + dealt:
        if len(mined) != _EXPERT[2] or not Game(*_EXPERT[:2], mined).play(first, _safe_squares):
            raise SystemExit(f"This is not a no-guess Expert board: {sorted(mined)}")
    report("Tatham's Mines, a no-guess Expert board", spread(peer, " ms"))
    report("deal", spread(ours, " ms"))
    ratios = [slow / fast for slow, fast in zip(peer, ours, strict=True)]
    return report("  times as fast as the peer", spread(ratios), "over 1", median(ratios) > 1)


def _safe_squares(rows: list[str], total: int) -> list[Square]:
    safe = np.argwhere(np.array(mines.probabilities(rows, total)) == 0).tolist()
    if not safe:
        raise SystemExit("A no-guess board needs a guess here:\n" + "\n".join(rows))
    return [(row, column) for row, column in safe]


def _play(seed: int) -> tuple[bool, float, float]:
    """Whether a game was won, the CPU seconds that it took, and those of its slowest move."""
    slowest = 0.0

    def choose(rows: list[str], total: int) -> list[Square]:
        nonlocal slowest
        asked = time.process_time()
        moves = mines.best_moves(rows, total)
        slowest = max(slowest, time.process_time() - asked)
        return moves

    start = time.process_time()
    game = Game(*_EXPERT[:2], random_mines(*_EXPERT, _CORNER, _FIRST_SEED + seed))
    return game.play(_CORNER, choose), time.process_time() - start, slowest


def _wins(games: int) -> bool:
    with Pool() as pool:
        wins, seconds, slowest = zip(*pool.map(_play, range(games)), strict=True)
    rate, speed, longest = sum(wins) / games, games / sum(seconds), 1000 * max(slowest)
    margin = 1.96 * math.sqrt(rate * (1 - rate) / games)
    figure, target = f"{rate:.2%} ± {margin:.2%} at 95%", f"reaches {_RECORD:.2%}"
    met = [
        report(f"Expert wins, of {games:,}", figure, target, rate + margin >= _RECORD),
        report("  games a second a core", f"{speed:.0f}", "100 or more", speed >= 100),
        report("  the slowest guess", f"{longest:.0f} ms", "within 250 ms", longest <= 250),
    ]
    return all(met)
