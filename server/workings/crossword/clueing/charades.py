"""Wordplay that builds the answer from parts: in a row, one inside another, or reversed."""

from collections.abc import Iterator
from heapq import nsmallest
from itertools import combinations
from typing import NamedTuple, TypeAlias

from workings.crossword.clueing.anagrams import is_mixed, sameness
from workings.crossword.clueing.answer import Answer, Way, WordplayKind
from workings.crossword.clueing.lexicon import FUNCTION_ROLES, Word, abbreviations, lexicon

_PART_COST = 4
_SCRAP_COST = {1: 2.5, 2: 1.5}  # by length: a clue made of scraps is a chore
# A solver must get a part from a synonym, and some kinds of word have few.
_ROLE_COST = dict.fromkeys(FUNCTION_ROLES, 5) | {"other": 4, "name": 2, "adverb": 1, "phrase": 1}
_DEVICE_COST = 2
_KEPT = 16  # ways to make each run of letters
_KEPT_BESIDE_A_DEVICE = 3
_MOST_IN_A_DEVICE = 3
_SHORTEST_FODDER = 4


class _Piece(NamedTuple):
    """A way to make a run of the answer's letters."""

    cost: float
    parts: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()

    def then(self, other: "_Piece") -> "_Piece":
        return _Piece(self.cost + other.cost, self.parts + other.parts, self.steps + other.steps)

    @property
    def working(self) -> str:
        return " + ".join(self.steps)

    @property
    def bracketed(self) -> str:
        return f"({self.working})" if len(self.steps) > 1 else self.working


_Device: TypeAlias = tuple[WordplayKind, _Piece]


def part_cost(letters: str, word: Word | None) -> float | None:
    """The cost of some letters that a clue gives by their meaning, if it can."""
    costs = []
    if word and len(letters) > 2 and word.role != "pair":
        costs.append(word.rarity + _ROLE_COST.get(word.role, 0))
    if letters in abbreviations():
        costs.append(abbreviations()[letters].rarity)
    return _PART_COST + _SCRAP_COST.get(len(letters), 0) + min(costs) if costs else None


def constructions(answer: Answer) -> Iterator[Way]:
    """Charades, containers and reversals, and compounds: a charade with one other device in it."""
    builder, letters = _Builder(answer), answer.letters
    found: list[_Device] = [("charade", row) for row in builder.rows(letters) if len(row.parts) > 1]
    for start, end in combinations(range(len(letters) + 1), 2):
        if end - start == len(letters):
            found += builder.devices(letters)
            continue
        befores = builder.rows(letters[:start])[:_KEPT_BESIDE_A_DEVICE]
        afters = builder.rows(letters[end:])[:_KEPT_BESIDE_A_DEVICE]
        run = letters[start:end]
        if befores and afters and not builder.is_plain(run):
            devices = [piece for _, piece in builder.devices(run)] + builder.anagrams(run)
            for piece in nsmallest(_KEPT_BESIDE_A_DEVICE, devices):
                middle = piece._replace(steps=(f"({piece.working})",))
                found += [("compound", a.then(middle).then(b)) for a in befores for b in afters]
    most_parts, least_longest = max(3, (len(letters) + 4) // 3), min(3, (len(letters) + 1) // 2)
    for kind, piece in found:
        if len(piece.parts) <= most_parts and max(map(len, piece.parts)) >= least_longest:
            yield Way(piece.cost, kind, piece.parts, piece.working)


class _Builder:
    def __init__(self, answer: Answer) -> None:
        self._answer = answer
        spellings = lexicon().letters[answer.rows].tolist()
        self._places = dict(zip(spellings, range(len(spellings)), strict=True))
        self._parts: dict[str, _Piece | None] = {}
        self._rows: dict[str, list[_Piece]] = {"": [_Piece(0)]}

    def part(self, letters: str) -> _Piece | None:
        place = self._places.get(letters.encode())
        if place is None and letters not in abbreviations():
            return None
        if letters not in self._parts:
            word = None if place is None else lexicon().words(self._answer.rows[[place]])[0]
            text = word.text if word and letters not in abbreviations() else letters
            cost = None if self._answer.is_lazy(text) else part_cost(letters, word)
            self._parts[letters] = None if cost is None else _Piece(cost, (text,), (text.upper(),))
        return self._parts[letters]

    def is_plain(self, letters: str) -> bool:
        """Whether they make so good a part as they stand that a device would be wasted on them."""
        part = self.part(letters)
        return part is not None and part.cost <= _PART_COST + _DEVICE_COST

    def rows(self, letters: str) -> list[_Piece]:
        """The cheapest ways to spell some letters with parts in a row."""
        if letters not in self._rows:
            ways = [
                first.then(rest)
                for cut in range(1, len(letters) + 1)
                if (first := self.part(letters[:cut]))
                for rest in self.rows(letters[cut:])
            ]
            self._rows[letters] = sorted(ways)[:_KEPT]
        return self._rows[letters]

    def devices(self, letters: str) -> Iterator[_Device]:
        """The containers and reversals that give some letters."""
        is_whole = letters == self._answer.letters
        for row in self._within(letters[::-1], is_whole):
            if self._turns(row, letters) and (is_whole or len(letters) > 2):
                steps = (f"{row.bracketed} reversed",)
                yield "reversal", _Piece(row.cost + _DEVICE_COST, row.parts, steps)
        for start, end in combinations(range(1, len(letters)), 2):
            if outer := self.part(letters[:start] + letters[end:]):
                for inner in self._within(letters[start:end], is_whole):
                    both = outer.then(inner)
                    steps = (f"{inner.bracketed} in {outer.working}",)
                    yield "container", _Piece(both.cost + _DEVICE_COST, both.parts, steps)

    def anagrams(self, letters: str) -> list[_Piece]:
        """Single words, which the clue gives as they are."""
        if len(letters) < _SHORTEST_FODDER:
            return []
        answer = self._answer
        return [
            _Piece(
                _PART_COST + _DEVICE_COST + word.rarity + sameness(word.letters, letters),
                (word.text,),
                (f"anagram of {word.text.upper()}",),
            )
            for word in lexicon().words(answer.rows[answer.keys == answer.key_of(letters)])
            if is_mixed(word.letters, answer) and word.letters != letters[::-1]
            if not answer.is_lazy(word.text)
        ]

    def _within(self, letters: str, is_whole: bool) -> list[_Piece]:
        """What a device may work on: a short row, or in a compound just one part."""
        if is_whole:
            return [row for row in self.rows(letters) if len(row.parts) <= _MOST_IN_A_DEVICE]
        return [part] if (part := self.part(letters)) else []

    @staticmethod
    def _turns(row: _Piece, letters: str) -> bool:
        """Whether reversing does more than put the parts in another order."""
        return any(part != part[::-1] for part in row.parts) and letters != letters[::-1]
