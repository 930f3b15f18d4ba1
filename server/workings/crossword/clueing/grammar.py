"""How naturally some words read together, going by the part that each usually plays."""

from collections.abc import Sequence
from itertools import pairwise, starmap

from workings.crossword.clueing.lexicon import Word

_THING = {"noun": 0, "plural": 0}
_OBJECT = {"noun": 2, "plural": 1, "name": 2, "determiner": 0, "phrase": 3}
_SUBJECT = {"verbs": 1, "participle": 2, "link": 1}
# The cost of what may follow each role. Anything else is awkward.
_FOLLOWERS = {
    "noun": _SUBJECT | {"noun": 2, "plural": 2},
    "plural": {"verb": 1, "participle": 2, "link": 1},
    "name": _SUBJECT | {"noun": 2, "plural": 3},
    "verb": _OBJECT | {"link": 1, "adverb": 2, "adjective": 3},
    "verbs": _OBJECT | {"link": 1, "adverb": 2, "adjective": 3},
    "participle": _OBJECT | {"noun": 1, "link": 1, "adverb": 2},
    "adjective": _THING | {"name": 2, "adjective": 3, "link": 3, "phrase": 3},
    "adverb": {"adjective": 1, "participle": 1, "verb": 2},
    "phrase": {"verbs": 3, "link": 3},
    "pair": {"verbs": 4, "link": 4},
    "determiner": {"noun": 0, "plural": 2, "adjective": 0, "participle": 2},
    "pronoun": {"verb": 2, "verbs": 2, "participle": 2},
    "link": _OBJECT | {"noun": 1, "name": 1, "adjective": 1},
}
_AWKWARD = 5


def awkwardness(words: Sequence[Word]) -> int:
    return sum(starmap(_cost_of_pair, pairwise(words)))


def _cost_of_pair(word: Word, then: Word) -> int:
    if word.text in ("a", "an"):
        is_right = (word.text == "an") == (then.text[0] in "aeiou") and then.role != "plural"
        if not is_right:
            return 2 * _AWKWARD
    return _FOLLOWERS.get(word.role, {}).get(then.role, _AWKWARD)
