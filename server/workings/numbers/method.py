"""Checking a player's method against the tiles and the rules."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product
from operator import add
from unicodedata import normalize

from workings.errors import InputError
from workings.limits import MAX_METHOD_LENGTH
from workings.numbers.expression import Value, calculate, printed, show, show_step
from workings.numbers.notation import Term, Written, parse, plain
from workings.numbers.puzzle import Puzzle

_MAYBE_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")
_MOST_DOUBTFUL_COMMAS = 6
_LINE_LABEL = re.compile(r"^ *(?:[0-9][.)] |•)", re.MULTILINE)
_BETWEEN_LINES = re.compile(r"[\n\r;,!]|\.(?![0-9])|\b(?:and|then)\b")
_LONE_NUMBER = re.compile(r"\s*[0-9.]+\s*")
_LONE_DIVISION = re.compile(r"\s*([0-9]+)\s*/\s*([0-9]+)\s*")
_SUM_THEN_PRODUCT = re.compile(r"[^(]*[-+][^(]*[*/][^(]*")  # 100 + 6 × 3, read left to right


@dataclass(frozen=True)
class Verdict:
    """What a method comes to, or why it is refused."""

    value: int | None  # None when it is refused
    problem: str | None
    unfinished: bool  # every step is sound, so more steps could mend it
    steps: list[str]  # the sound ones
    at_hand: list[str]  # the tiles and results that those steps leave


def check_method(method: str, puzzle: Puzzle) -> Verdict:
    """Follow a method, written as one sum or as steps on separate lines."""
    # One character can stand for several, as ⑴ does, and the limit is what bounds a sum's depth.
    if len(method) > MAX_METHOD_LENGTH or len(normalize("NFKC", method)) > MAX_METHOD_LENGTH:
        raise InputError(f"A method can be at most {MAX_METHOD_LENGTH:,} characters long.")
    verdicts = (_follow(reading, puzzle) for reading in _readings(method))
    return max(verdicts, key=lambda each: (not each.problem, each.unfinished, len(each.steps)))


def _readings(method: str) -> Iterator[str]:
    """The comma of "=75,100+75" may mark thousands or end a step, so offer it both ways."""
    first, *pieces = _MAYBE_THOUSANDS.split(method)
    joints: Iterable[Sequence[str]] = product(("", ","), repeat=len(pieces))
    if len(pieces) > _MOST_DOUBTFUL_COMMAS:
        joints = ([joint] * len(pieces) for joint in ("", ","))
    return (first + "".join(map(add, each, pieces)) for each in joints)


def _follow(method: str, puzzle: Puzzle) -> Verdict:
    board = _Board(puzzle, list(puzzle.tiles))
    try:
        for line in _BETWEEN_LINES.split(_LINE_LABEL.sub("", plain(method))):
            board.follow_line(line.strip())
    except InputError as fault:
        return board.verdict(None, str(fault), unfinished=False)
    if shortfall := board.shortfall():
        return board.verdict(None, shortfall, unfinished=True)
    return board.verdict(int(board.latest or 0), None, unfinished=False)


@dataclass
class _Board:
    """The numbers at hand, as a method uses them up and makes new ones."""

    puzzle: Puzzle
    at_hand: list[Value]
    spent: list[Value] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    latest: Value | None = None

    def follow_line(self, line: str) -> None:
        parts = [part for part in line.split("=") if part.strip()]
        if len(parts) > 1 and _LONE_NUMBER.fullmatch(parts[0]):
            parts.append(parts.pop(0))  # 952 = ...
        if line.startswith("=") and self.latest is not None:
            parts.insert(0, "")
        elif parts:
            self._work_part(parts[0])
        for before, part in pairwise(parts):
            self._follow_equals(before, part)

    def shortfall(self) -> str | None:
        """Why sound steps still don't make an answer."""
        if self.latest is None:
            return "There is no method yet. Write a sum, or a step on each line."
        last = f"The last step, {self.steps[-1]}," if self.steps else "The method"
        if self.latest.denominator != 1:
            return f"{last} ends on a fraction. An answer must be a whole number."
        if self.latest <= 0:
            return f"{last} ends below 1. An answer must be a positive number."
        unused = list(self.at_hand)
        unused.remove(self.latest)
        if self.puzzle.use_all and unused:
            return f"Every tile must be used, and that leaves {', '.join(map(show, unused))}."
        return None

    def verdict(self, value: int | None, problem: str | None, unfinished: bool) -> Verdict:
        return Verdict(value, problem, unfinished, self.steps, list(map(show, self.at_hand)))

    def _follow_equals(self, before: str, part: str) -> None:
        """After "=" comes the result, the same sum restated, or a running total carried on."""
        term = self._parse(part)
        restates = _value_of(term) == self.latest
        carries_on = isinstance(term, Written) and _first_number(term) == self.latest
        if carries_on and (self.puzzle.use_all or not restates):  # "= 50 × 1" can be either
            self._work(term)
        elif not restates:
            is_last_result = self.steps and self.latest == self.at_hand[-1]
            made = self._take_back() if is_last_result else f"that is {show(self.latest or 0)}"
            claim = printed(part.strip()) if isinstance(term, Written) else show(term)
            hint = " Without brackets, × and ÷ come first." * bool(
                _SUM_THEN_PRODUCT.fullmatch(before)
            )
            raise self._fault(f"{made}, not {claim}.{hint}")

    def _take_back(self) -> str:
        """Undo the last step, and return it."""
        self.at_hand[-1:], self.spent[-2:] = self.spent[-2:], []
        return self.steps.pop()

    def _work_part(self, part: str) -> None:
        division = _LONE_DIVISION.fullmatch(part)
        if division and all(int(number) in self.at_hand for number in division.groups()):
            # Alone on a line it is a step, even if an earlier step has made the same fraction.
            term: Term = Written(int(division[1]), "/", int(division[2]))
        else:
            term = self._parse(part)
        if isinstance(term, Written):
            self._work(term)
        elif term not in self.at_hand:
            raise self._fault(f"{self._why_missing(term)}.")
        else:
            self.latest = term

    def _parse(self, part: str) -> Term:
        part = part.strip()
        try:
            if self.latest is not None and part[0] in "+-*/" and not self._starts_negative(part):
                part = f"{self.latest} {part}"  # "× 3" carries on from the line before
            return parse(part, self.at_hand)
        except InputError as fault:
            raise self._fault(str(fault)) from None

    def _starts_negative(self, part: str) -> bool:
        return any(value < 0 and re.match(rf"{value}(?![0-9])", part) for value in self.at_hand)

    def _work(self, term: Term) -> Value:
        if not isinstance(term, Written):
            return term
        left = self._work(term.left)
        right = self._work(term.right)
        written = f"{show(left)} {printed(term.sign)} {show(right)}"
        remaining = list(self.at_hand)
        for operand in (left, right):
            if operand not in remaining:
                raise self._fault(f"{self._why_missing(operand)}.", written)
            remaining.remove(operand)
        if term.sign == "/" and right == 0:
            raise self._fault("nothing can be divided by zero.", written)
        result = calculate(left, term.sign, right)
        if not self.puzzle.open_arithmetic and (result <= 0 or result.denominator != 1):
            kind = "a fraction" if result > 0 else "zero" if result == 0 else "negative"
            raise self._fault(
                f"that is {kind}, and each step must be a positive whole number.", written
            )
        self.at_hand = [*remaining, result]
        self.spent += (left, right)
        self.steps.append(show_step(left, term.sign, right, result))
        self.latest = result
        return result

    def _why_missing(self, number: Value) -> str:
        if number in self.spent:
            return f"{show(number)} has been used already"
        if number in self.at_hand:
            return f"{show(number)} can’t be used twice"
        return f"{show(number)} isn’t one of the tiles, and no step has made it"

    def _fault(self, reason: str, written: str = "") -> InputError:
        where = f"Step {len(self.steps) + 1}" + (f", {written}" if written else "")
        return InputError(f"{where}: {reason[0].lower()}{reason[1:]}")


def _first_number(term: Term) -> Value:
    while isinstance(term, Written):
        term = term.left
    return term


def _value_of(term: Term) -> Value | None:
    """What a sum comes to by plain arithmetic, or None if it divides by zero."""
    if not isinstance(term, Written):
        return term
    left, right = _value_of(term.left), _value_of(term.right)
    if left is None or right is None or (term.sign == "/" and right == 0):
        return None
    return calculate(left, term.sign, right)
