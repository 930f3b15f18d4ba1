"""Reading the kernel's latest step out of its workspace, for those who watch it think."""

from collections import Counter
from dataclasses import dataclass

from workings.numbers.expression import (
    Expression,
    Step,
    Value,
    calculate,
    decode,
    one_sum,
    printed,
    show,
)
from workings.numbers.kernels.workspace import Memory, Workspace, workspace
from workings.numbers.solver.plan import Plan

_MOST_SHOWN = 2

# For each of the kernel's moves: the sign that undoes it, and whether the light sum goes first.
_UNDOING = [("-", False), ("+", False), ("/", False), ("*", False), ("-", True), ("/", True)]


@dataclass(frozen=True)
class Thought:
    """One step of the search in words, and the tiles that it is looking at."""

    text: str
    tiles: list[int]


def latest_thought(memory: Memory, kinds: list[int], plan: Plan) -> Thought | None:
    """What the kernel did last, or None if it has not started."""
    space = workspace(memory, plan.groups, plan.splits)
    state = space.state[0]
    if not state["work"]:
        return None
    if state["forwards"]:
        return _forwards(space, kinds, plan)
    return _backwards(space, kinds, plan)


def _forwards(space: Workspace, kinds: list[int], plan: Plan) -> Thought:
    state = space.state[0]
    programs = space.sums["program"][state["newest_sum"] : state["sum_count"]].tolist()
    shown = [_equation(decode(program, kinds)) for program in programs[:_MOST_SHOWN]]
    if len(programs) > _MOST_SHOWN:
        shown.append(f"and {len(programs) - _MOST_SHOWN} more")
    return Thought(", ".join(shown), _tiles(state["group"], kinds, plan))


def _backwards(space: Workspace, kinds: list[int], plan: Plan) -> Thought | None:
    state = space.state[0]
    wanted: Value = int(state["target"])
    undone = []
    heavy = state["group"]
    for frame in state["frames"][: state["depth"]]:
        if frame["move"] < 0:  # the frame is new, and has tried no move yet
            break
        light = decode(int(space.sums[frame["light"]]["program"]), kinds)
        sign, light_first = _UNDOING[frame["move"]]
        operands = [(wanted, _roughly(wanted)), (light.value, _bracketed(light))]
        (first, first_text), (second, second_text) = operands[:: -1 if light_first else 1]
        if sign == "/" and second == 0:
            return None
        wanted = calculate(first, sign, second)
        undone.append(f"{first_text} {printed(sign)} {second_text} = {_roughly(wanted)}")
        heavy = space.splits[frame["split"]]["heavy"]
    tiles = _tiles(heavy, kinds, plan)
    aim = "make" if state["distance"] <= 1 else "get near"
    question = f"Can {', '.join(map(str, tiles))} {aim} {_roughly(wanted)}?"
    return Thought(f"{', '.join(undone)}. {question}" if undone else question, tiles)


def _tiles(group: int, kinds: list[int], plan: Plan) -> list[int]:
    return list(Counter(dict(zip(kinds, plan.counts[group], strict=True))).elements())


def _equation(expression: Expression) -> str:
    written = printed(one_sum(expression))
    return f"{written} = {show(expression.value)}" if isinstance(expression, Step) else written


def _bracketed(expression: Expression) -> str:
    written = printed(one_sum(expression))
    return f"({written})" if isinstance(expression, Step) else written


def _roughly(value: Value) -> str:
    if value.denominator == 1 or -1 < value < 1:
        return show(value)
    return printed(f"{float(value):,.2f}".rstrip("0").rstrip("."))
