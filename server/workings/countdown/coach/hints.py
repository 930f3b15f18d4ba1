"""The hints of a solo game."""

from workings import numbers
from workings.countdown.coach.word_lesson import teach_word
from workings.countdown.match import Selection


def hints_for(selection: Selection) -> list[str]:
    """The pages of a round's lesson, as far as the answer."""
    if selection.kind == "numbers":
        return numbers.explain(selection.tiles, selection.target).pages[:-1]
    return teach_word(selection.letters, conundrum=selection.kind == "conundrum").pages[:-1]
