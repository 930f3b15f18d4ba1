"""What the editor shows as a setter types: what could go where, and what is wrong."""

from dataclasses import dataclass
from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from workings.crossword.autofill.model import COUNT, WORDS
from workings.crossword.autofill.preferences import Preferences
from workings.crossword.autofill.problem import Problem, pattern_of
from workings.crossword.autofill.propagation import narrow, new_propagation
from workings.crossword.autofill.related import related_pairs
from workings.crossword.bits import ALPHABET, NONE
from workings.crossword.grid.lights import Light, find_lights
from workings.crossword.grid.puzzle import Cell, LightId
from workings.crossword.word_index.word_list import Entry, WordList
from workings.words.spelling import plain

MOST_LISTED = 300

_MOST_TRIES = 12
_NO_WAY = 1e-9  # in place of 0, which has no logarithm


@dataclass(frozen=True)
class LightStanding:
    """How one light stands. `count` is of the words that could go in an unfinished one.

    Nothing fits a `dead` one, and only the relatives of other entries fit a `related` one.
    """

    light: LightId
    state: Literal["open", "dead", "related", "listed", "unlisted", "banned"]
    count: int = 0
    entry: Entry | None = None


class Survey(msgspec.Struct, frozen=True):
    """How a whole grid stands."""

    lights: list[LightStanding]
    options: list[list[int | None]]  # how many letters each empty square could take
    candidates: list[Entry]  # the best 300 for the current light
    related: list[tuple[LightId, LightId]]  # full lights that share a root


def survey(
    cells: list[list[Cell]], words: WordList, preferences: Preferences, current: LightId | None
) -> Survey:
    """If the current light is full, its candidates are the words that could take its place."""
    found = _survey(cells, words, preferences, current)
    if found.candidates or current is None:
        return found
    full = [light for light in find_lights(cells) if "." not in pattern_of(cells, light)]
    light = next((light for light in full if light.id == current), None)
    if light is None:
        return found
    needed = {square for other in full if other != light for square in other.squares}
    lifted = [list(row) for row in cells]
    for row, column in set(light.squares) - needed:
        if len(cells[row][column].text) == 1:
            lifted[row][column] = msgspec.structs.replace(cells[row][column], text="")
    others = _survey(lifted, words, preferences, current).candidates
    present = pattern_of(cells, light)
    return msgspec.structs.replace(
        found, candidates=[entry for entry in others if plain(entry.text) != present]
    )


def _survey(
    cells: list[list[Cell]], words: WordList, preferences: Preferences, current: LightId | None
) -> Survey:
    """A light that nothing fits is set aside, so that the rest of the grid still gets advice."""
    problem = Problem(cells, words, preferences)
    dead = _without_words(problem)
    if dead and not preferences.allow_related:
        only_related = dead - _without_words(problem.allowing_related())
    else:
        only_related = set()
    state = None
    for _ in range(_MOST_TRIES):
        problem = Problem(cells, words, preferences, ignored=dead) if dead else problem
        work = new_propagation(problem.model, problem.start)
        if narrow(problem.model, work):
            state = work.state
            break
        dead.add(problem.lights[work.progress[0]["emptied"]])
    return _report(problem, state, dead, only_related, current)


def _without_words(problem: Problem) -> set[Light]:
    parts = problem.model.slots[["at", "blocks"]].tolist()
    sets = (problem.start[at + WORDS :][:blocks] for at, blocks in parts)
    return {light for light, words in zip(problem.lights, sets, strict=True) if not words.any()}


def _report(
    problem: Problem,
    narrowed: NDArray[np.int64] | None,
    dead: set[Light],
    only_related: set[Light],
    current: LightId | None,
) -> Survey:
    """If the grid couldn't be narrowed, only a light's own letters count."""
    slots, words = {light: slot for slot, light in enumerate(problem.lights)}, problem.words
    state = problem.start if narrowed is None else narrowed
    banned = set(map(plain, problem.preferences.banned))
    standings, candidates = [], []
    for light in find_lights(problem.cells):
        pattern = pattern_of(problem.cells, light)
        if light in dead:
            standings.append(
                LightStanding(light.id, "related" if light in only_related else "dead")
            )
        elif light in slots:
            slot = slots[light]
            at = problem.model.slots[slot]["at"]
            count = len(problem.words_in(slot, state)) if narrowed is None else state[at + COUNT]
            standings.append(LightStanding(light.id, "open", int(count)))
            if light.id == current:
                candidates = words.entries(len(pattern), _best_words(problem, state, slot))
        elif entry := words.find(pattern):
            standings.append(
                LightStanding(light.id, "banned" if pattern in banned else "listed", 0, entry)
            )
        else:
            standings.append(LightStanding(light.id, "unlisted"))
    options: list[list[int | None]] = [[None] * len(row) for row in problem.cells]
    if narrowed is not None:
        for (row, column), letters in zip(problem.squares, narrowed, strict=False):
            options[row][column] = int(letters).bit_count()
    pairs = [] if problem.preferences.allow_related else related_pairs(problem.typed, words)
    related = [(one.id, other.id) for one, other in pairs[:MOST_LISTED]]
    return Survey(standings, options, candidates, related)


def _best_words(problem: Problem, state: NDArray[np.int64], number: int) -> NDArray[np.intp]:
    """A slot's words by score, and then by the product of the words that they leave across it."""
    model, words = problem.model, problem.words
    slot, places = model.slots[number], problem.words_in(number, state)
    letters, ease = words.shelf(slot["length"])[places], np.zeros(len(places))
    for spot in model.spots[slot["spots"] : slot["spots_end"]]:
        if spot["other"] != NONE:
            shelf = words.shelf(model.slots[spot["other"]]["length"])
            across = shelf[problem.words_in(spot["other"], state), spot["other_position"]]
            ways = np.bincount(across, minlength=ALPHABET)
            ease += np.log(np.maximum(ways, _NO_WAY))[letters[:, spot["position"]]]
    scores = words.scores_of(slot["length"])[places]
    return places[np.lexsort((-ease.round(9), -scores))[:MOST_LISTED]]
