"""What AutoFill's latest step did, in words and as squares."""

from string import ascii_uppercase

from workings.core.errors import counted
from workings.crossword.autofill.beam.search import Beam
from workings.crossword.autofill.model import (
    BEGAN,
    COUNT,
    GAVE_UP,
    PLACED,
    POLISHING,
    REMOVED,
    RESTARTED,
)
from workings.crossword.autofill.problem import Problem
from workings.crossword.autofill.shuffle import Shuffle
from workings.crossword.autofill.systematic import Systematic
from workings.crossword.bits import NONE
from workings.crossword.grid.puzzle import Square


def narrate_systematic(problem: Problem, search: Systematic) -> tuple[str, list[Square]]:
    kind, slot, cell, letter = search.event[0].item()
    if search.run[0]["steps"] == 0:
        return "", []
    if slot == NONE:
        did = "Started again, from where it has most often been stuck."
        if kind in (BEGAN, POLISHING):
            did = (
                "Ruled out the words that can’t fit."
                if kind == BEGAN
                else "No word can be bettered."
            )
        return did + _dead_end(problem, search), []
    light = problem.lights[slot]
    if kind == POLISHING:
        return f"Lifted {light.name} and the words round it, to do better.", list(light.squares)
    count = int(search.work.state[problem.model.slots[slot]["at"] + COUNT])
    where = f"{ascii_uppercase[letter]} {'in' if kind == PLACED else 'out of'} {light.name}"
    result = _dead_end(problem, search) or f" That leaves it {counted(count, 'word')}."
    return f"{'Put' if kind == PLACED else 'Took'} {where}.{result}", [problem.squares[cell]]


def narrate_shuffle(problem: Problem, shuffle: Shuffle) -> tuple[str, list[Square]]:
    kind, slot, _, word = shuffle.event[0].item()
    if kind == RESTARTED:
        return "That lost more words than it gained, so they are put back.", []
    if kind not in (PLACED, REMOVED, GAVE_UP):
        return "", []
    light = problem.lights[slot]
    if kind == GAVE_UP:
        return f"Nothing fits {light.name}, so it is left for now.", list(light.squares)
    text = problem.words.entry(len(problem.patterns[slot]), word).text.upper()
    if kind == PLACED:
        return f"Put {text} in {light.name}.", list(light.squares)
    return f"Lifted {text} from {light.name}, to make room.", list(light.squares)


def narrate_beam(problem: Problem, beam: Beam) -> tuple[str, list[Square]]:
    kind, slot, _, word = beam.event[0].item()
    if kind == BEGAN:
        return "Weighed the words by how many fills each is likely to lead to.", []
    light = problem.lights[slot]
    if kind == RESTARTED:
        return f"Every try failed, so it lifted the words round {light.name}.", list(light.squares)
    text = problem.words.entry(len(problem.patterns[slot]), word).text.upper()
    return f"Tried {text} in {light.name}, in one of several partial fills.", list(light.squares)


def _dead_end(problem: Problem, search: Systematic) -> str:
    if not search.run[0]["is_stuck"]:
        return ""
    if search.run[0]["is_polishing"]:
        return " That leads to nothing better."
    return f" Now nothing fits {problem.lights[search.work.progress[0]['emptied']].name}."
