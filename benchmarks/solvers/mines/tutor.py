"""The Mines tutor, followed through whole games. A slow checker proves each hint afresh."""

import time
from collections.abc import Iterator
from functools import partial
from statistics import mean, median, quantiles

import numpy as np

from benchmarks.report import milliseconds, report, spread
from benchmarks.solvers.mines.game import Game, random_mines
from tests.support.mines_positions import follow
from tests.support.twins import mines as slow
from workings import mines
from workings.mines.rules.generator_search import run_steps
from workings.mines.tutor.hint import PATTERNS
from workings.mines.tutor.practice import deal_practice

_EXPERT = 30, 16, 99
_CORNER = 0, 0
_FIRST_SEED = 10**9
_GAMES = 100  # with flags, and a quarter as many without
_PRACTICE_SEEDS = 20


def run() -> bool:
    """Times are CPU time, but for the largest board's."""
    list(_hints_of_a_game(0, flagless=False))  # to load the kernels
    met = [_expert(_GAMES, flagless=False), _expert(_GAMES // 4, flagless=True), _huge_hints()]
    _practice()
    return all(met)


def _expert(games: int, flagless: bool) -> bool:
    times, simple, proved = [], [], []
    for seed in range(_FIRST_SEED, _FIRST_SEED + games):
        for rows, hint, ms in _hints_of_a_game(seed, flagless):
            times.append(ms)
            if hint.certain:
                proved.append(slow.proves_hint(rows, _EXPERT[2], hint, hint.evidence))
            if not flagless and slow.one_number_settles(rows):
                simple.append(len(hint.pages) == 1)
    most = quantiles(times, n=100)[-1]
    name = f"hint, {len(times):,} on Expert {'without' if flagless else 'with'} flags"
    figure = f"{median(times):.2g} ms, 99% within {most:.2g}, all {max(times):.2g}"
    checked = f"{sum(proved):,} of {len(proved):,}"
    met = [
        report(name, figure, "99% within 50 ms", most < 50),
        report("  certain, and proved by their evidence", checked, "all", all(proved)),
    ]
    if simple:
        share = f"{mean(simple):.2%} of {len(simple):,}"
        met.append(
            report("  one page, where one number will do", share, "99%", mean(simple) >= 0.99)
        )
    return all(met)


def _hints_of_a_game(seed: int, flagless: bool) -> Iterator[tuple[list[str], mines.Hint, float]]:
    """Each position, its hint, and the milliseconds that it took."""
    game = Game(*_EXPERT[:2], random_mines(*_EXPERT, _CORNER, seed))
    game.uncover([_CORNER])
    while not game.won and not game.lost:
        rows, start = game.rows(), time.process_time()
        hint = mines.hint(rows, _EXPERT[2], flagless=flagless)
        yield rows, hint, 1000 * (time.process_time() - start)
        follow(game, hint)


def _practice() -> None:
    for pattern in PATTERNS:
        times = []
        for seed in range(_PRACTICE_SEEDS):
            start = time.process_time()
            run_steps(deal_practice(pattern, seed))
            times.append(1000 * (time.process_time() - start))
        report(f"a practice position, {pattern}", spread(times, " ms"))


def _huge_hints() -> bool:
    times = [
        milliseconds(partial(mines.hint, rows, total, flagless=flagless))
        for total in (6000, 8250)
        for rows in _course_of_a_huge_game(total)
        for flagless in (False, True)
    ]
    name = f"hint, {len(times):,} on 200×200"
    return report(name, spread(times, " ms"), "all within 1 s", max(times) < 1000)


def _course_of_a_huge_game(total: int) -> Iterator[list[str]]:
    """Positions from start to finish, with every certain mine flagged. No guess is let go wrong."""
    game, step = Game(200, 200, mines.deal(200, 200, total, opening=True)), 0
    game.uncover([(3, 3)])
    while not game.won:
        risks = np.array(mines.probabilities(game.rows(), total))
        for row, column in np.argwhere(risks == 1).tolist():
            game.shown[row][column] = "F"
        if (step := step + 1) % 5 == 0:
            yield game.rows()
        for square in game.mines:
            risks[square] = 1
        safest = np.argwhere(risks == np.nanmin(risks)).tolist()
        game.uncover((row, column) for row, column in safest)
