"""`mines.probabilities` beside `ms_toollib`: single calls, on positions that neither has seen."""

from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import median

import ms_toollib
import numpy as np

from benchmarks.report import milliseconds, report, spread
from benchmarks.solvers.mines.game import Game, random_mines
from tests.support.mines_positions import RECORDED
from workings import mines

_EXPERT = 30, 16, 99
_CORNER = 0, 0
_FIRST_SEED = 10**9
_GAMES, _POSITIONS = 100, 1000  # for each way of taking turns
_PEER_COVERED = 10

_Positions = list[tuple[list[str], int]]


def run() -> bool:
    """A call is slower just after the peer's, which leaves the processor's caches cold."""
    with Pool(1) as pool:  # so that this process has seen none of them
        between, apart = pool.map(_positions, [_FIRST_SEED, _FIRST_SEED + _GAMES])
    huge = [(each["rows"], each["mines"]) for each in RECORDED if each["id"].startswith("huge")]
    _taking_turns([(["1?", "??"], 1)])  # to load the kernels
    met = [
        _compare("Expert, taking turns", *_taking_turns(between), 15),
        _compare("Expert, in separate passes", *_in_separate_passes(apart), 15),
        _compare("100×100, taking turns", *_taking_turns(huge), 20),
    ]
    for each in RECORDED:
        expected = np.array(each["probabilities"], float)
        np.testing.assert_allclose(
            mines.probabilities(each["rows"], each["mines"]), expected, atol=1e-8
        )
    return all(met)


def turns(game: Game) -> Iterator[tuple[list[str], bool]]:
    """Each position up to a win, and whether it needs a guess. No guess is let go wrong."""
    while not game.won:
        rows = game.rows()
        risks = np.array(mines.probabilities(rows, len(game.mines)))
        risks[tuple(zip(*game.mines, strict=True))] = 1
        least = np.nanmin(risks)
        yield rows, least > 0
        safest = np.argwhere(risks == least).tolist()
        game.uncover((row, column) for row, column in (safest[:1] if least else safest))


def _positions(first_seed: int) -> _Positions:
    seen = []
    for seed in range(first_seed, first_seed + _GAMES):
        game = Game(*_EXPERT[:2], random_mines(*_EXPERT, _CORNER, seed))
        game.uncover([_CORNER])
        seen += [tuple(rows) for rows, _ in turns(game)]
    drawn = Random(first_seed).sample(sorted(set(seen)), _POSITIONS)
    return [(list(rows), _EXPERT[2]) for rows in drawn]


def _ours(rows: list[str], total: int) -> float:
    return milliseconds(partial(mines.probabilities, rows, total))


def _peers(rows: list[str], total: int) -> float:
    """The peer takes lists of numbers, which are made before its clock starts."""
    board = [[int(shown) if shown.isdigit() else _PEER_COVERED for shown in row] for row in rows]
    return milliseconds(partial(ms_toollib.cal_probability_onboard, board, total))


def _taking_turns(positions: _Positions) -> tuple[list[float], list[float]]:
    pairs = [(_ours(*each), _peers(*each)) for each in positions]
    return [ours for ours, _ in pairs], [peer for _, peer in pairs]


def _in_separate_passes(positions: _Positions) -> tuple[list[float], list[float]]:
    return [_ours(*each) for each in positions], [_peers(*each) for each in positions]


def _compare(name: str, ours: list[float], peer: list[float], target: int) -> bool:
    report(f"Odds on {name}", spread(ours, " ms"))
    report("  ms_toollib", spread(peer, " ms"))
    ratio = median(peer) / median(ours)
    return report(
        "  times as fast as the peer", f"{ratio:.3g}", f"{target} or more", ratio >= target
    )
