"""The ways in which a player could come upon a word.

A route's cost is about how many letters must be juggled at once. The figures are a judgement.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from workings.countdown.coach.stems import frequent, in_order
from workings.countdown.match import Topic
from workings.letters import Word
from workings.words.british import is_common
from workings.words.slurs import coarse_words


class Approach(StrEnum):
    """Browsers keep these names in their results."""

    ENDING = "ending"
    BEGINNING = "beginning"
    STEM = "stem plus one"
    TWO_WORDS = "two words"
    SHORTER = "shorter word plus one"
    LEARN = "word to learn"
    OWN = "your word plus one"


# The most useful come first.
ENDINGS = (
    *("ing", "ed", "er", "ate", "ier", "est", "iest", "ies", "ise", "ion", "tion", "ation", "ist"),
    *("age", "ant", "ent", "able", "ment", "ous", "ive", "ite", "al", "or", "ine", "ic", "ly"),
    *("ure", "ism", "ish", "ity", "ance", "ence", "less", "ness", "ful", "ize", "ible", "ary"),
)
BEGINNINGS = (
    *("re", "out", "un", "de", "over", "mis", "dis", "pre", "in", "con", "en", "inter", "under"),
    *("pro", "fore", "sub", "anti", "trans", "com", "ex", "be", "up", "non"),
)

_SHORTEST_PART = 3
_NOT_A_WORD = 2.5  # letters that spell nothing by themselves are harder to arrange
_KNOWN_BY_HEART = 1.8  # a stem is seen as one piece
_FEWEST_JUGGLED = 4.5  # any fewer are no easier
_LESS_USEFUL = 0.03  # for each place down a list
_UNCOMMON, _COARSE, _RISKY = 2.5, 20, 100


class Route(NamedTuple):
    """How to reach a word."""

    cost: float
    approach: Approach
    word: Word
    part: str = ""  # the ending, beginning, stem or other word that is seen first
    rest: str = ""  # the word that the other letters make or suggest, if there is one

    @property
    def topic(self) -> Topic:
        """A plural ending counts as its singular."""
        if self.approach is Approach.ENDING and self.part not in (*ENDINGS, "s"):
            return Topic(self.approach.value, self.part[:-1])
        is_keyed = self.approach in (Approach.ENDING, Approach.BEGINNING, Approach.STEM)
        return Topic(self.approach.value, self.part if is_keyed else self.word.text)


def best_route(found: Sequence[Word]) -> Route:
    """The easiest way to one of the longest of a selection's words, which come longest first."""
    length = len(found[0].text)
    shorter = {word: is_common(word) for word, _ in found if len(word) == length - 1}
    return min(
        route._replace(cost=route.cost + rarity(word))
        for word in found
        if len(word.text) == length
        for route in _routes(word, shorter)
    )


def rarity(word: Word) -> float:
    """How much less willingly it is taught than a common word."""
    if not word.safe:
        return _RISKY
    return _COARSE if word.text in coarse_words() else 0 if is_common(word.text) else _UNCOMMON


def without(letters: str, taken: str) -> str:
    """The letters that are left."""
    return "".join((Counter(letters) - Counter(taken)).elements())


def holds(letters: str, part: str) -> bool:
    """Whether they include all of a part's."""
    return not without(part, letters)


def slots_in(shorter: str, word: str) -> bool:
    """Whether one more letter makes the word, with no rearranging."""
    return any(word[:at] + word[at + 1 :] == shorter for at in range(len(word)))


def _routes(word: Word, shorter: Mapping[str, bool]) -> Iterator[Route]:
    """`shorter` has the words of one letter fewer, and whether each is common."""
    text = word.text
    yield Route(len(text) + 4, Approach.LEARN, word)
    yield from _endings(word)
    yield from _beginnings(word)
    for at in range(_SHORTEST_PART, len(text) - _SHORTEST_PART + 1):
        if is_common(first := text[:at]) and is_common(second := text[at:]):
            yield Route(max(at, len(second)) + 1.8, Approach.TWO_WORDS, word, first, second)
    for at in range(len(text)):
        others = text[:at] + text[at + 1 :]
        if stem := frequent().stems.get(in_order(others)):
            yield Route(
                len(others) - _KNOWN_BY_HEART + 2 * _LESS_USEFUL * stem.rank,
                Approach.STEM,
                word,
                stem.word,
            )
    for other, common in shorter.items():
        if other + "s" == text and not other.endswith("s"):
            yield Route(len(text) + (0.5 if common else 3), Approach.ENDING, word, "s", other)
        elif common and holds(text, other):
            cost = len(text) + (0.3 if slots_in(other, text) else 1.8)
            yield Route(cost, Approach.SHORTER, word, other)


def _endings(word: Word) -> Iterator[Route]:
    text = word.text
    for rank, singular in enumerate(ENDINGS):
        for ending in (singular, singular + "s"):
            front = text.removesuffix(ending)
            if _SHORTEST_PART <= len(front) < len(text):
                root = next(filter(is_common, _roots(front, ending)), "")
                cost = _affix_cost(front, root, singular, rank) + 0.7 * (ending != singular)
                yield Route(cost, Approach.ENDING, word, ending, root)


def _roots(front: str, ending: str) -> Iterator[str]:
    """The words that could be spelt like this before an ending, likeliest first."""
    if ending in ("ier", "iers", "iest", "ies"):
        yield front + "y"
    if ending[0] in "aeiou" and front[-1] not in "aeiou":
        if front[-2] not in "aeiou":
            yield front
        if front[-1] == front[-2]:
            yield front[:-1]
        yield front + "e"
    yield front
    if front.endswith("i"):
        yield front[:-1] + "y"


def _beginnings(word: Word) -> Iterator[Route]:
    for rank, beginning in enumerate(BEGINNINGS):
        back = word.text.removeprefix(beginning)
        if _SHORTEST_PART <= len(back) < len(word.text):
            root = back if is_common(back) else ""
            cost = _affix_cost(back, root, beginning, rank) + 0.3
            yield Route(cost, Approach.BEGINNING, word, beginning, root)


def _affix_cost(others: str, root: str, affix: str, rank: int) -> float:
    """Two letters are too little to go on, unless the others make a word."""
    penalty = 0 if root else _NOT_A_WORD + (len(affix) < _SHORTEST_PART)
    return max(len(others), _FEWEST_JUGGLED) + penalty + _LESS_USEFUL * rank
