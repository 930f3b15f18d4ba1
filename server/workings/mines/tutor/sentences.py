"""The words for one step. They speak of highlighted numbers and outlined squares."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from workings.mines.tutor.inference import TOTAL, Facts, Need, Step
from workings.mines.tutor.phrases import are, capital, counted, word
from workings.mines.tutor.position_index import PositionIndex

_CLASH = "That can’t be."


class Sentence(NamedTuple):
    """One page of a step: what it says, what it points at, and what it settles."""

    text: str
    numbers: Collection[int]
    outlined: Collection[int]
    facts: Facts


def sentences_for(step: Step, index: PositionIndex, turned: bool) -> list[Sentence]:
    if step.needing and step.allowing:
        sides = _Sides(step, index, turned)
        is_within = not step.mines and step.needing[0].number != TOTAL
        return list(sides.within() if is_within else sides.overflow())
    (need,) = *step.needing, *step.allowing
    if need.number == TOTAL:
        text = _of_the_count(step, index.position.total)
    else:
        text = _of_one_number(step, need, index)
    return [Sentence(text, [need.number], need.cells if step.is_clash else (), step.facts)]


def _of_one_number(step: Step, need: Need, index: PositionIndex) -> str:
    value, room = index.value(need.number), len(need.cells)
    if step.allowing:
        if step.is_clash:
            return f"But now this {value} touches {counted(value - need.mines, 'mine')}. {_CLASH}"
        if value == 0:
            return "This 0 touches no mine, so every square round it is safe."
        has = {1: "its mine", 2: "both its mines"}.get(value, f"all {word(value)} of its mines")
        rest = are(room, "square is", "squares are")
        return f"This {value} already has {has}, so its other {rest} safe."
    wants = f"this {value} needs {_mines(need, value)}"
    if step.is_clash:
        return f"But now {wants}, and has {_only(room, 'square')} left. {_CLASH}"
    verdict = {1: "that square is a mine", 2: "both are mines"}.get(room, "they are all mines")
    if need.known:
        return f"{capital(wants)}, and has {_only(room, 'square')} left. So {verdict}."
    if need.cells <= index.flags:
        verdict = {1: "its flag is right", 2: "both flags are right"}.get(
            room, "each flag is right"
        )
        return f"This {value} touches no other covered square, so {verdict}."
    flagged = "" if index.flags.isdisjoint(need.cells) else ", flagged or not"
    return f"This {value} touches {_only(room, 'covered square')}{flagged}, so {verdict}."


def _of_the_count(step: Step, total: int) -> str:
    if step.allowing:
        if step.is_clash:
            return f"But that makes {total - step.allowed:,} mines, out of {total:,}. {_CLASH}"
        if total == 0:
            return "This board has no mines, so every square is safe."
        every = {1: "The only mine is", 2: "Both mines are"}.get(total, f"All {total:,} mines are")
        return f"{every} accounted for, so every other square is safe."
    left = f"{_left(step.needed)}, with {_only(len(step.mines), 'square')} to go in"
    if step.is_clash:
        return f"But now {left}. {_CLASH}"
    return f"{capital(left)}. So {are(step.needed, 'that is the mine', 'those are the mines')}."


class _Sides:
    """A step that sets what some numbers need against what others allow."""

    def __init__(self, step: Step, index: PositionIndex, turned: bool) -> None:
        self._step, self._index, self._turned = step, index, turned
        self._is_pair = len(step.numbers) == 2 and TOTAL not in step.numbers

    def within(self) -> Iterator[Sentence]:
        """Every square that needs a mine is among those that allow them."""
        step, count = self._step, len(self._step.needing)
        wants = f"{self._name(step.needing)} {are(count, 'needs', 'share no square, so they need')}"
        text = f"{capital(wants)} {self._amount(step.needing)} in the outlined squares."
        yield self._say(step.needing, text, {})
        rest = are(len(step.safe), "square is", "squares are")
        if step.allowing[0].number == TOTAL:
            total, left = self._index.position.total, _left(step.allowed, "only ")
            found = f"with {total - step.allowed:,} found, " if total > step.allowed else ""
            text = capital(f"{found}{left}. So the other {rest} safe.")
            if step.is_clash:
                text = f"But {_left(step.allowed, 'only ')}. {_CLASH}"
        else:
            name, count = self._name(step.allowing), len(step.allowing)
            those = "both" if len(step.shared) == 2 else "all of them"
            touches = f"{name} {are(count, 'touches', 'touch')} {those}"
            room = f"{are(count, 'has', 'have')} room for only {self._amount(step.allowing)}"
            theirs = are(count, "its", "their")
            text = f"{capital(touches)}, and {room}. So {theirs} other {rest} safe."
            if step.is_clash:
                text = f"But {touches}, and {room}. {_CLASH}"
        yield self._say(step.allowing, text, step.facts)

    def overflow(self) -> Iterator[Sentence]:
        """The need is more than the shared squares may hold."""
        step, limit = self._step, self._name(self._step.allowing)
        wants = f"{are(len(step.allowing), 'needs', 'need')} just {self._amount(step.allowing)}"
        most = f"{word(step.allowed)} at most" if step.allowed else "none"
        holds = are(len(step.shared), "square can hold", "squares can hold")
        text = f"{capital(limit)} {wants}, so the outlined {holds} {most}."
        yield self._say(step.allowing, text, {})
        excess, room, count = step.needed - step.allowed, len(step.mines), len(step.needing)
        if step.needing[0].number == TOTAL:
            wants, has = _left(step.needed), "There are" if room > 1 else "There is"
        else:
            needs = f"{are(count, 'needs', 'need')} {self._amount(step.needing)}"
            wants, has = f"{self._name(step.needing)} {needs}", are(count, "It has", "They have")
        text = f"{capital(wants)}, so at least {word(excess)} must be elsewhere."
        text += f" {has} {_only(room, 'other square')}"
        if step.is_clash:
            yield self._say(step.needing, f"{text}. {_CLASH}", {})
            return
        verdict = are(room, "so that is a mine", "so those are mines")
        yield self._say(step.needing, f"{text}, {verdict}.", dict.fromkeys(step.mines, True))
        if step.safe:
            rest = are(len(step.safe), "square is", "squares are")
            theirs = are(len(step.allowing), "its", "their")
            text = f"That leaves {counted(step.allowed, 'mine')} in the outlined squares, which is"
            text += f" all that {limit} can take. So {theirs} other {rest} safe."
            yield self._say(step.allowing, text, dict.fromkeys(step.safe, False))

    def _say(self, subject: Sequence[Need], text: str, facts: Facts) -> Sentence:
        numbers = self._step.numbers if self._is_pair else {need.number for need in subject}
        return Sentence(text, numbers, self._step.shared, facts)

    def _amount(self, side: Sequence[Need]) -> str:
        if len(side) == 1:
            return _mines(side[0], self._index.value(side[0].number))
        whole = sum(self._index.value(need.number) for need in side)
        mines = sum(need.mines for need in side)
        return f"{counted(mines, 'mine' if mines == whole else 'more mine')} between them"

    def _name(self, side: Sequence[Need]) -> str:
        if len(side) > 1:
            return f"these {counted(len(side), 'number')}"
        number = side[0].number
        value = self._index.value(number)
        if not self._is_pair:
            return f"this {value}"
        (other,) = self._step.numbers - {number}
        if self._index.value(other) != value:
            return f"the {value}"
        down, across = (
            ours - theirs
            for ours, theirs in zip(*map(self._index.grid.square, (number, other)), strict=True)
        )
        if self._turned:
            down, across = across, down
        if abs(across) >= abs(down):
            return f"the {'left' if across < 0 else 'right'} {value}"
        return f"the {'upper' if down < 0 else 'lower'} {value}"


def _mines(need: Need, value: int) -> str:
    return counted(need.mines, "mine" if need.mines == value else "more mine")


def _only(count: int, thing: str) -> str:
    return f"only {counted(count, thing)}" if count else f"no {thing}"


def _left(mines: int, only: str = "") -> str:
    return f"{only if mines else ''}{counted(mines, 'mine')} {are(mines, 'is', 'are')} left"
