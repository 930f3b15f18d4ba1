"""No-guess boards beside Tatham's Mines, and how the solver grows with the board."""

import time
from statistics import median

import numpy as np

from benchmarks.report import report, spread
from benchmarks.solvers.mines import growth, tatham
from benchmarks.solvers.mines.game import Game, Square
from workings import mines

_EXPERT = 30, 16, 99
_ROUNDS = 5
_BOARDS_A_ROUND = 200


def run() -> bool:
    met = _no_guess_boards()
    growth.run()
    return met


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
