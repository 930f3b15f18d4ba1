"""Advice for when nothing is certain: where to start, the best guess, and how others compare."""

import numpy as np

from workings.mines.counting.odds import Odds
from workings.mines.guessing.guess import Guess, Prospects, Why, choose_guess, prospects_of
from workings.mines.rules.generator_search import Steps
from workings.mines.tutor.hint import Hint, HintKind, HintOptions, Marks
from workings.mines.tutor.phrases import capital, percent

_SAME_RISK = 1e-9
_WORTH_SAYING = 0.25
_WAY_ON = "leaves you a safe move next"
_ON_BALANCE = "Looking further ahead, the tutor still prefers the outlined one."


def advise_guess(odds: Odds, options: HintOptions) -> Steps[Hint]:
    """The best guess, set beside the safest square if that is another."""
    if odds.position.is_untouched:
        return _where_to_start(odds, options.opening)
    guess = yield from choose_guess(odds)
    risk, safest = odds.risks[guess.cell], _safest_near(odds, guess.cell)
    if odds.exact:
        first = "No square is certainly safe, so you must guess. The outlined one is the best try."
        first += f" Its risk of a mine is {percent(risk)}"
    else:
        first = "This position is too tangled to work out in full, and nothing in reach is safe."
        first += f" The outlined square looks best, with an estimated risk of {percent(risk)}"
    if safest == guess.cell:
        pages = [f"{first}, and none is safer." if odds.exact else f"{first}.", _merit(odds, guess)]
        return _hint(odds, "guess", "The best guess", list(filter(None, pages)), guess.cell)
    least = percent(odds.risks[safest])
    safer = "a shade safer" if least == percent(risk) else f"safer, at {least}"
    pages = [f"{first}.", f"Another square is {safer}: the ringed one."]
    pages[1] += f" {(yield from _contrast(odds, guess, safest))}"
    return _hint(odds, "guess", "The best guess", pages, guess.cell, rival=safest)


def weigh_square(odds: Odds, cell: int) -> Steps[Hint]:
    """How a doubtful square that the player points at compares with the best move."""
    risk, an = float(odds.risks[cell]), "a" if odds.exact else "an estimated"
    has = f"The ringed square has {an} risk of {percent(risk)}"
    if odds.cells_with_risk(0):
        page = f"{has}. There is no need to take it, as another square is certainly safe."
        marks = [Marks(ringed=[odds.position.grid.square(cell)])]
        return Hint("guess", "In doubt", [page], marks, certain=False, exact=odds.exact, risk=risk)
    guess = yield from choose_guess(odds)
    if cell == guess.cell:
        page = f"That is the tutor’s own choice, with {an} risk of {percent(risk)}."
        page += f" {_merit(odds, guess)}"
        return _hint(odds, "guess", "The best guess", [page.strip()], cell)
    best = percent(odds.risks[guess.cell])
    page = has + (", like" if best == percent(risk) else f", against {best} for")
    page += f" the outlined one. {(yield from _contrast(odds, guess, cell))}"
    return _hint(odds, "guess", "Two guesses", [page.strip()], guess.cell, rival=cell)


def _safest_near(odds: Odds, cell: int) -> int:
    """The nearest of the safest cells, which may be the cell itself."""
    safest = np.flatnonzero(odds.risks < np.nanmin(odds.risks) + _SAME_RISK)
    offsets = np.array(np.divmod(safest, odds.position.grid.stride)).T
    offsets -= divmod(cell, odds.position.grid.stride)
    return int(safest[(offsets**2).sum(axis=1).argmin()])


def _merit(odds: Odds, guess: Guess) -> str:
    if guess.why is Why.ENDGAME:
        wins = f"Starting with it, perfect play wins {percent(guess.chance)} of the time"
        return f"{wins}. No other square does better."
    if guess.why is Why.FORCED:
        return capital(_coin_toss(odds, guess))
    if guess.chance < _WORTH_SAYING:
        return ""
    return f"The chance that it {_WAY_ON} is {percent(guess.chance)}."


def _coin_toss(odds: Odds, guess: Guess) -> str:
    toss = "part of a coin toss that no number could settle"
    if abs(odds.risks[guess.cell] - 0.5) < _SAME_RISK:
        return f"the outlined one is {toss}. You can’t avoid it, and what it shows may help."
    return f"if the outlined one is a mine, it is {toss}. So trying it now costs nothing."


def _contrast(odds: Odds, guess: Guess, rival: int) -> Steps[str]:
    """What there is to choose between the outlined square and the ringed one, besides risk."""
    is_safer = odds.risks[rival] < odds.risks[guess.cell] - _SAME_RISK
    if guess.why is Why.FORCED:
        return _begin(_coin_toss(odds, guess), is_safer)
    ours = yield from prospects_of(odds, guess.cell, guess)
    theirs = yield from prospects_of(odds, rival, guess)
    if ours.wins is not None and theirs.wins is not None:
        if ours.wins == theirs.wins:
            return f"Perfect play wins {percent(ours.wins)} of the time from either."
        wins = f"perfect play wins {percent(theirs.wins)} of the time from there,"
        wins += f" and {percent(ours.wins)} from the outlined one."
        return _begin(wins, is_safer)
    return _contrast_progress(ours, theirs, is_safer)


def _contrast_progress(ours: Prospects, theirs: Prospects, is_safer: bool) -> str:
    if ours.progress is None or theirs.progress is None:
        return _ON_BALANCE if is_safer else ""
    if theirs.is_dead and not theirs.progress:
        return _begin("it can show only one number, so it would tell you nothing new.", is_safer)
    our_chance, their_chance = percent(ours.progress), percent(theirs.progress)
    if our_chance == their_chance:
        either = f"With either, the chance of a safe move next is {our_chance}."
        return f"{either} {_ON_BALANCE}" if is_safer else either
    chances = f"the chance that it {_WAY_ON} is {their_chance}, to the outlined one’s {our_chance}."
    if theirs.progress < ours.progress:
        return _begin(chances, is_safer)
    is_riskier = theirs.risk > ours.risk + _SAME_RISK
    return f"{capital(chances)} {'That isn’t worth the risk.' if is_riskier else _ON_BALANCE}"


def _begin(sentence: str, is_contrary: bool) -> str:
    return f"But {sentence}" if is_contrary else capital(sentence)


def _where_to_start(odds: Odds, opening: bool) -> Hint:
    grid = odds.position.grid
    if opening:
        square = grid.usual_start
        why = "Your first click opens an area. A little way in from a corner, it wins most often."
    else:
        square = 0, 0
        why = "Start in a corner. With the fewest neighbours, it is the likeliest to open an area."
    return _hint(odds, "start", "Where to start", [why], grid.cell(square))


def _hint(
    odds: Odds, kind: HintKind, title: str, pages: list[str], cell: int, rival: int | None = None
) -> Hint:
    """A rival is ringed on the last page."""
    grid = odds.position.grid
    marks = [Marks(outlined=[grid.square(cell)]) for _ in pages]
    if rival:
        marks[-1].ringed.append(grid.square(rival))
    return Hint(
        kind,
        title,
        pages,
        marks,
        uncover=[grid.square(cell)],
        unflag=grid.squares(odds.position.flags() & {cell}),
        certain=False,
        exact=odds.exact,
        risk=float(odds.risks[cell]),
    )
