"""What the tutor is asked, and what it answers."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from workings.mines.rules.position import Square

HintKind: TypeAlias = Literal[
    "wrong_flag", "all_mines", "clear", "pair", "chain", "count", "guess", "start", "finished"
]
# What a deduction takes, easiest first. A "pair" is two numbers in any pattern but the four named.
Pattern: TypeAlias = Literal[
    "one-number", "1-1", "1-2", "1-2-1", "1-2-2-1", "pair", "chain", "count"
]
PATTERNS: tuple[Pattern, ...] = get_args(Pattern)


@dataclass(frozen=True)
class HintOptions:
    """How a player wants to be taught."""

    flagless: bool = False  # go straight to a safe square
    near: Square | None = None  # among equally simple things, choose the nearest to this
    about: Square | None = None  # explain this square, if it is certain
    turned: bool = False  # the player sees rows as columns, which changes "left" and "upper"
    opening: bool = False  # the first click is sure to open an area
    weigh: bool = False  # if `about` is in doubt, weigh it as a guess


@dataclass(frozen=True)
class Marks:
    """What to draw on the board for one page."""

    numbers: list[Square] = field(default_factory=list)
    outlined: list[Square] = field(default_factory=list)
    mines: list[Square] = field(default_factory=list)
    safe: list[Square] = field(default_factory=list)
    supposed_mines: list[Square] = field(default_factory=list)
    supposed_safe: list[Square] = field(default_factory=list)
    flags: list[Square] = field(default_factory=list)  # proved right, and taken as mines
    ringed: list[Square] = field(default_factory=list)  # a guess to compare with the outlined one


@dataclass(frozen=True)
class Hint:
    """One piece of advice.

    docs/interface.md describes each field.
    """

    kind: HintKind
    title: str
    pages: list[str]
    marks: list[Marks]
    evidence: list[Square] = field(default_factory=list)
    uncover: list[Square] = field(default_factory=list)
    flag: list[Square] = field(default_factory=list)
    unflag: list[Square] = field(default_factory=list)
    certain: bool = True
    uses_total: bool = False
    exact: bool = True
    risk: float = 0.0
    pattern: Pattern | None = None
