"""Choosing what to point out. Each method looks for one kind of thing, the simplest first."""

import math
from collections.abc import Collection, Iterable
from dataclasses import replace

from workings.mines.counting.odds import Odds, find_odds
from workings.mines.rules.generator_search import Look, Steps
from workings.mines.rules.position import Position
from workings.mines.tutor.argument import EveryWay, argue, length_of, need_of
from workings.mines.tutor.evidence import Evidence, Prover
from workings.mines.tutor.explanation import Finding, explain, explain_excess_flags
from workings.mines.tutor.guess_advice import advise_guess, weigh_square
from workings.mines.tutor.hint import Hint, HintKind, HintOptions, Marks
from workings.mines.tutor.inference import Facts, Step
from workings.mines.tutor.position_index import PositionIndex

_CHAINS_COMPARED = 8
_SHORTEST_CHAIN = 3
_SHORT_ARGUMENT = 4  # lines


def find_hint(position: Position, options: HintOptions) -> Steps[Hint]:
    """The simplest thing that the player should do next."""
    odds = yield from find_odds(position)
    local = (yield from find_odds(position, uses_total=False)) if odds.exact else odds
    return (yield from _Tutor(odds, local, options).advise())


def _certain(odds: Odds) -> Facts:
    safe, mines = odds.cells_with_risk(0), odds.cells_with_risk(1)
    return dict.fromkeys(safe, False) | dict.fromkeys(mines, True)


class _Tutor:
    def __init__(self, odds: Odds, local: Odds, options: HintOptions) -> None:
        self._odds, self._options = odds, options
        self._index = index = PositionIndex(odds.position, options.near)
        self._local = _certain(local)  # by the numbers alone
        self._certain = self._local | _certain(odds)
        self._about = options.about and index.grid.cell(options.about)
        self._trusted = self._flags_to_trust()
        self._prover = Prover(index, self._trusted)
        self._known = dict.fromkeys(self._trusted | index.plain_mines, True)
        self._news = {
            cell
            for cell, is_mine in self._certain.items()
            if not (is_mine and (options.flagless or cell in index.flags))
        }

    def advise(self) -> Steps[Hint]:
        index, about = self._index, self._about
        if about and about in self._certain:
            self._news = {about}
        elif about and self._is_weighed(about):
            return (yield from weigh_square(self._odds, about))
        elif hint := (yield from self._check_flags()):
            return hint
        if self._news:
            finding = (
                (yield from self._one_number())
                or (yield from self._two_numbers())
                or (yield from self._shortest_proof(self._news))
            )
            return (yield from self._explain(finding))
        if len(self._certain) < len(index.covered):
            return (yield from advise_guess(self._odds, self._options))
        return Hint("finished", "Finished", ["Every safe square is uncovered."], [Marks()])

    def _is_weighed(self, cell: int) -> bool:
        index = self._index
        return self._options.weigh and cell in index.covered and not index.position.is_untouched

    def _flags_to_trust(self) -> set[int]:
        """A flag's own proof uses only flags that are plainer, so no two can prove each other."""
        index, about = self._index, self._about
        right = {flag for flag in index.flags if self._certain.get(flag)}
        if about not in right:
            return right
        return set() if about in index.plain_mines else right & index.plain_mines

    def _explain(self, finding: Finding) -> Steps[Hint]:
        """The pages start from the trusted flags, but the evidence has to prove those too."""
        index, grid = self._index, self._index.grid
        hint = yield from explain(index, finding, self._options, self._trusted)
        numbers = [grid.cell(square) for square in hint.evidence]
        flags = self._trusted.intersection(
            index.covered.tolist()
            if hint.uses_total
            else (cell for number in numbers for cell in index.covered_round(number))
        )
        if not flags:
            return hint
        goal = {*finding.goal, *map(grid.cell, hint.uncover + hint.flag + hint.unflag)}
        prover = Prover(index)
        if hint.uses_total:
            whole = yield from prover.by_count(goal, numbers)
        elif flags <= self._local.keys():
            whole = yield from prover.completed(numbers, goal, flags)
        else:
            whole = yield from prover.trimmed((yield from prover.by_count(goal, numbers)), goal)
        return replace(hint, evidence=grid.squares(whole.numbers), uses_total=whole.uses_total)

    def _check_flags(self) -> Steps[Hint | None]:
        index = self._index
        crowded = index.overflagged[0] if index.overflagged else None
        flags = index.flags.intersection(index.covered_round(crowded)) if crowded else index.flags
        if wrong := [flag for flag in flags if self._certain.get(flag) is False]:
            finding = yield from self._shortest_proof(wrong)
            return (yield from self._explain(finding._replace(kind="wrong_flag", crowded=crowded)))
        if crowded:
            doubtful = {flag for flag in flags if flag not in self._certain}
            return explain_excess_flags(index, crowded, doubtful)
        return None

    def _one_number(self) -> Steps[Finding | None]:
        index, clearable = self._index, []
        for number in index.unfinished:
            yield Look(1, [number])
            need = need_of(index, number)
            if self._news.isdisjoint(need.cells):
                continue
            if number in index.full:
                goal = dict.fromkeys(need.cells - self._trusted, True)
                return Finding(goal, Evidence([number]), "all_mines")
            if (step := Step([], [need.given(self._known)])).is_telling and step.safe & self._news:
                clearable.append(step)
        if not clearable:
            return None
        step = min(clearable, key=lambda step: not step.premises <= self._trusted)
        return (yield from self._finding(step, "clear"))

    def _two_numbers(self) -> Steps[Finding | None]:
        index, known = self._index, self._known
        beside_news = {number for cell in self._news for number in index.numbers_round(cell)}
        for number in index.nearest_first(beside_news):
            need = need_of(index, number).given(known)
            others = {other for cell in need.cells for other in index.numbers_round(cell)}
            for other in sorted(others - {number}):
                yield Look(1, [number, other])
                rival = need_of(index, other).given(known)
                for step in (Step([need], [rival]), Step([rival], [need])):
                    if step.is_telling and not self._news.isdisjoint(step.facts):
                        return (yield from self._finding(step, "pair"))
        return None

    def _finding(self, step: Step, kind: HintKind) -> Steps[Finding]:
        goal = self._only(step.facts.keys() & self._news)
        evidence = yield from self._prover.completed(sorted(step.numbers), goal)
        stands = step.numbers.issubset(evidence.numbers)
        return Finding(goal, evidence, kind if stands else None)  # trimming may leave another proof

    def _shortest_proof(self, cells: Collection[int]) -> Steps[Finding]:
        """The one of these cells that is quickest to prove, by the count only if it must be."""
        cells = self._index.nearest_first(cells)
        findings = []
        for cell in [cell for cell in cells if cell in self._local][:_CHAINS_COMPARED]:
            evidence = yield from self._prover.near(cell)
            findings.append(Finding(self._only([cell]), evidence))
            if len(evidence.numbers) <= _SHORTEST_CHAIN or self._prover.is_spent:
                break
        if findings:
            return (yield from self._plainest(findings))
        # A square that touches no number has the plainest count.
        cell = min(cells, key=lambda cell: bool(self._index.numbers_round(cell)))
        return Finding(self._only([cell]), (yield from self._prover.by_count([cell])))

    def _plainest(self, findings: list[Finding]) -> Steps[Finding]:
        """The one with the fewest numbers, unless its argument is long and another's is shorter."""
        findings.sort(key=lambda finding: len(finding.evidence.numbers))
        lengths: list[float] = []
        for goal, evidence, *_ in findings if len(findings) > 1 else ():
            lines = yield from argue(self._index, evidence, goal, self._trusted)
            lengths.append(math.inf if isinstance(lines[-1], EveryWay) else length_of(lines))
            if lengths[-1] <= _SHORT_ARGUMENT or self._prover.is_spent:
                break
        return findings[lengths.index(min(lengths)) if lengths else 0]

    def _only(self, cells: Iterable[int]) -> Facts:
        return {cell: self._certain[cell] for cell in cells}
