"""Making a whole hint of something that is certain."""

from collections.abc import Sequence, Set
from functools import partial
from typing import NamedTuple

from workings.mines.rules.generator_search import Steps
from workings.mines.tutor.argument import Line, argue, need_of, numbers_in
from workings.mines.tutor.evidence import Evidence
from workings.mines.tutor.hint import PATTERNS, Hint, HintKind, HintOptions, Pattern
from workings.mines.tutor.inference import TOTAL, Facts, Step
from workings.mines.tutor.pages import Pages
from workings.mines.tutor.patterns import pattern_of
from workings.mines.tutor.phrases import are, counted
from workings.mines.tutor.position_index import PositionIndex

_TITLES: dict[HintKind, str] = {
    "wrong_flag": "A wrong flag",
    "all_mines": "Nowhere else to go",
    "clear": "Clear around",
    "chain": "A chain of numbers",
    "count": "Counting the mines",
}
_PATTERNS: dict[HintKind, Pattern] = {
    "all_mines": "one-number",
    "clear": "one-number",
    "chain": "chain",
    "count": "count",
}
_TOO_MANY = "Too many flags"


class Finding(NamedTuple):
    """Something certain. Unless it has a kind already, its argument will give it one."""

    goal: Facts
    evidence: Evidence
    kind: HintKind | None = None
    crowded: int | None = None  # a number with too many flags, which led to it


def explain(
    index: PositionIndex, finding: Finding, options: HintOptions, trusted: Set[int]
) -> Steps[Hint]:
    """The hint for a finding. Its evidence takes the trusted flags as given."""
    lines = yield from argue(index, finding.evidence, finding.goal, trusted)
    numbers, squares = numbers_in(lines), index.grid.squares
    pair = next((line for line in reversed(lines) if _is_pair(line)), None)
    kind = finding.kind or _kind_of(lines)
    if kind == "pair" and pair is not lines[-1]:  # its evidence had a better argument in it
        kind = _kind_of(lines)
    facts = {cell: is_mine for line in lines for cell, is_mine in line.facts.items()}
    safe = {cell for cell, is_mine in facts.items() if not is_mine}
    mines = facts.keys() - safe - index.flags

    pages = Pages(index, options.turned, trusted)
    title, pattern = _TITLES.get(kind, ""), _PATTERNS.get(kind)
    if finding.crowded:
        title = _TOO_MANY
        numbers.add(finding.crowded)
        _add_excess(pages, index, finding.crowded)
    pages.add_argument(lines)
    if kind == "wrong_flag":
        wrong = safe & index.flags
        verdict = are(
            len(wrong), "this flag is on a safe square", "these flags are on safe squares"
        )
        pages.add(f"So {verdict}. Take {are(len(wrong), 'it', 'them')} off.", (), wrong)
    elif kind == "pair" and isinstance(pair, Step):
        name, remark = _name_pattern(index, pair, dict.fromkeys(index.plain_mines | trusted, True))
        title = f"The {name} pattern"
        pattern = next((each for each in PATTERNS if each == name), "pair")
        last = len(pages.texts) - len(lines) + lines.index(pair)  # each later line takes one page
        pages.texts[last] += f" {remark}"
    return Hint(
        kind,
        title,
        pages.texts,
        pages.marks,
        evidence=squares(numbers - {TOTAL}),
        uncover=[] if kind == "wrong_flag" else squares(safe),
        flag=[] if kind == "wrong_flag" or options.flagless else squares(mines),
        unflag=squares(safe & index.flags),
        uses_total=TOTAL in numbers,
        pattern=pattern,
    )


def explain_excess_flags(index: PositionIndex, number: int, doubtful: set[int]) -> Hint:
    """Some of a number's flags are wrong, but there is no telling which."""
    pages, squares = Pages(index, turned=False), index.grid.squares
    _add_excess(pages, index, number)
    pages.add("There is no telling yet which is wrong. Take off the ones in doubt.", (), doubtful)
    return Hint(
        "wrong_flag",
        _TOO_MANY,
        pages.texts,
        pages.marks,
        squares([number]),
        unflag=squares(doubtful),
    )


def _add_excess(pages: Pages, index: PositionIndex, number: int) -> None:
    flags, value = index.flags.intersection(index.covered_round(number)), index.value(number)
    text = f"This {value} has {counted(len(flags), 'flag')} round it, which is too many."
    pages.add(text, [number], flags)


def _kind_of(lines: Sequence[Line]) -> HintKind:
    if TOTAL in numbers_in(lines):
        return "count"
    beyond_one = [line for line in lines if len(line.numbers) > 1 or not isinstance(line, Step)]
    if not beyond_one:
        return "all_mines" if all(lines[-1].facts.values()) else "clear"
    return "pair" if len(beyond_one) == 1 and _is_pair(beyond_one[0]) else "chain"


def _is_pair(line: Line) -> bool:
    return isinstance(line, Step) and len(line.numbers) == 2


def _name_pattern(index: PositionIndex, pair: Step, known: Facts) -> tuple[str, str]:
    """The name of a pattern, alone and in a sentence. The `known` mines count as found."""
    name, rest = pattern_of(pair, index.grid.stride, partial(_mines_wanted, index, known))
    is_disguised = pair.premises or any(known.keys() & index.covered_round(cell) for cell in rest)
    this = "Take the known mines off each number, and this" if is_disguised else "This"
    return name, f"{this} is {'half of ' if rest else ''}the {name} pattern."


def _mines_wanted(index: PositionIndex, known: Facts, cell: int) -> int | None:
    return need_of(index, cell).given(known).mines if index.position.text[cell].isdigit() else None
