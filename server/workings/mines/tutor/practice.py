"""Positions to practise a pattern on, found by playing small games as dense as Expert."""

from dataclasses import dataclass
from random import Random

from workings.core.errors import InputError
from workings.mines.counting.odds import Odds, find_odds
from workings.mines.dealing.boards import BoardSpec, deal_board
from workings.mines.rules.generator_search import Look, Steps
from workings.mines.rules.position import Grid, Square
from workings.mines.rules.replay import Replay
from workings.mines.tutor.advice import find_hint
from workings.mines.tutor.hint import PATTERNS, Hint, HintOptions, Pattern

PRACTICE_GRID = Grid(9, 9)

_MINES = 17
_MOST_GAMES = 5_000
_MOST_ANSWERS = 6
_SQUARES_AN_ANSWER = 3  # so that a blind tap is usually wrong
_MOST_PAGES = 7


@dataclass(frozen=True)
class PracticeAnswer:
    square: Square
    hint: Hint  # its proof


@dataclass(frozen=True)
class Practice:
    """A position in which to point at a certain square. Its flags are all right."""

    rows: list[str]
    total: int
    wants_mine: bool  # or else a safe square
    answers: list[PracticeAnswer]  # the first takes the pattern, and none takes less
    opposites: list[Square]  # certain the other way


def deal_practice(pattern: Pattern, seed: int) -> Steps[Practice]:
    """A seed always gives the same position."""
    random = Random(f"{pattern} {seed}")
    for _ in range(_MOST_GAMES):
        first = random.randrange(PRACTICE_GRID.height), random.randrange(PRACTICE_GRID.width)
        spec = BoardSpec(PRACTICE_GRID, _MINES, first, random.getrandbits(32), False, True)
        replay = Replay(PRACTICE_GRID, map(PRACTICE_GRID.cell, (yield from deal_board(spec))))
        replay.uncover([PRACTICE_GRID.cell(first)])
        if practice := (yield from _play_until(pattern, replay)):
            return practice
    raise InputError("No position with that pattern came up. Try another.")


def _play_until(pattern: Pattern, replay: Replay) -> Steps[Practice | None]:
    """Make every certain move, the easy ones first."""
    mines = set[int]()
    while True:
        safe, mines = replay.easy_squares(mines)
        yield Look(len(replay.position().text))
        if not safe or (pattern == "one-number" and len(mines) > 2):
            odds = yield from find_odds(replay.position().with_flags(mines))
            if not (certain := set(odds.cells_with_risk(0))):
                return None
            if practice := (yield from _question(pattern, odds)):
                return practice
            if not safe:
                safe, mines = certain, set(odds.cells_with_risk(1))
        replay.uncover(safe)


def _question(pattern: Pattern, odds: Odds) -> Steps[Practice | None]:
    """The position as a question, if it makes a fair one."""
    position, grid = odds.position, odds.position.grid
    simplest = yield from find_hint(position, HintOptions())
    if simplest.pattern != pattern:
        return None
    safe, mines = set(odds.cells_with_risk(0)), set(odds.cells_with_risk(1)) - position.flags()
    wanted, opposites = (safe, mines) if simplest.uncover else (mines, safe)
    if len(wanted) > min(_MOST_ANSWERS, position.text.count("?") // _SQUARES_AN_ANSWER):
        return None
    answers = []
    for square in grid.squares(wanted):
        hint = yield from find_hint(position, HintOptions(about=square))
        answers.append(PracticeAnswer(square, hint))
    answers.sort(key=lambda answer: (PATTERNS.index(answer.hint.pattern), len(answer.hint.pages)))
    if answers[0].hint.pattern != pattern or len(answers[0].hint.pages) > _MOST_PAGES:
        return None
    wants_mine = not simplest.uncover
    return Practice(position.rows(), position.total, wants_mine, answers, grid.squares(opposites))
