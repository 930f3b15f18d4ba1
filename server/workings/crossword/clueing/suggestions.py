"""Gathers every kind of wordplay for an answer, and chooses the best of each."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from msgspec import Struct

from workings.crossword.clueing.anagrams import anagrams
from workings.crossword.clueing.answer import Answer, Way, WordplayKind
from workings.crossword.clueing.charades import constructions
from workings.crossword.clueing.deletions import deletions
from workings.crossword.clueing.hidden import hiding_places
from workings.crossword.clueing.homophones import homophones
from workings.crossword.clueing.lexicon import abbreviations
from workings.words.roots import roots_of

MOST_OF_A_KIND = 12

_REPEAT_COST = 2  # for each better suggestion that has the same root
_MOST_COST, _MOST_COST_A_LETTER = 16, 1.6  # beyond which no setter would use it
_MOST_BEHIND = 10  # in cost, from the best of its kind
_AS_THEY_STAND = ("anagram", "hidden", "hidden reversal", "homophone")  # no part is abbreviated


class Wordplay(Struct, frozen=True):
    """A way to clue an answer."""

    kind: WordplayKind
    parts: tuple[str, ...]  # the words and abbreviations that it uses, in lower case
    working: str  # such as "R in CAT"
    notes: tuple[str, ...]  # what its abbreviations stand for, or a caution


def wordplay(answer: str) -> list[Wordplay]:
    """The ways to clue an answer, best first."""
    target = Answer(answer)
    by_kind: dict[WordplayKind, list[Way]] = defaultdict(list)
    for find in (anagrams, constructions, deletions, hiding_places, homophones):
        for way in find(target):
            by_kind[way.kind].append(way)
    chosen = [way for ways in by_kind.values() for way in _best(ways, target)]
    return [Wordplay(way.kind, way.parts, way.working, _notes(way)) for way in sorted(chosen)]


def _best(ways: list[Way], answer: Answer) -> Iterator[Way]:
    """The cheapest that aren't lazy. A root costs more each time, so that they differ."""
    queue = [(way.cost, way) for way in ways]
    heapify(queue)
    uses: Counter[str] = Counter()
    taken: set[frozenset[str]] = set()
    limit = _MOST_COST + _MOST_COST_A_LETTER * len(answer.letters)
    while queue and queue[0][0] <= limit and len(taken) < MOST_OF_A_KIND:
        queued, way = heappop(queue)
        words = [word for word in " ".join(way.parts).split() if len(word) > 2] or way.parts
        if frozenset(words) in taken or any(map(answer.is_lazy, way.parts)):
            continue
        roots = roots_of(" ".join(words))
        cost = way.cost + _REPEAT_COST * sum(uses[root] for root in roots)
        if cost > queued:
            heappush(queue, (cost, way))
            continue
        taken.add(frozenset(words))
        uses.update(roots)
        limit = min(limit, cost + _MOST_BEHIND)
        yield way._replace(cost=cost)


def _notes(way: Way) -> tuple[str, ...]:
    if way.kind in _AS_THEY_STAND or " its " in way.working:
        return (way.remark,) if way.remark else ()
    short = [part for part in dict.fromkeys(way.parts) if part in abbreviations()]
    return tuple(f"{part.upper()}: {abbreviations()[part].senses}" for part in short)
