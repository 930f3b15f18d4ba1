"""What a word might have been made from. A dictionary decides which of the guesses are words."""

import re
from collections.abc import Iterator

# For each part of speech: an ending, and what the root has in its place. The first to give a word
# wins, so that hoped isn't hop.
_INFLECTIONS = {
    "noun": "s: ies:y es: men:man",
    "verb": "s: ies:y ied:y es: ed:e ed: ing:e ing:",
    "adjective": "ier:y iest:y er:e er: est:e est:",
    "adverb": "",
}
# For each part of speech of the root: the endings that make other words of it. Those that often
# mislead are left out: a cardie is no card, nor a dupion a dupe.
_SUFFIXES = {
    "verb": "ier:y er:e er: able:e able: ment: ise:ize",
    "adjective": "ily:y ly: ly:le ically:ic iness:y ness: ish: ish:e ity: ity:e",
    "noun": "less: like: ful: ish: hood: ship: dom: ical:y istic:ism",
}
_PREFIXES = {
    "verb": ("re", "un", "mis", "out", "over", "under", "pre"),
    "adjective": ("un", "non", "over", "semi"),
    "noun": ("non", "anti", "sub", "mini", "micro"),
}
_DOUBLED = re.compile(r"([b-df-hj-np-tvz])\1$")
_SHORTEST_INFLECTED = 2
_SHORTEST_DERIVED = 4  # a shorter root is as often a coincidence: oxter, repro

PARTS = tuple(_INFLECTIONS)


def without_inflection(word: str, part: str) -> Iterator[str]:
    """The roots that could give a word by a regular ending, likeliest first."""
    if not word.endswith("ss"):  # boss isn't a plural
        yield from _without_ending(word, _INFLECTIONS[part], _SHORTEST_INFLECTED)


def without_affix(word: str) -> Iterator[tuple[str, str]]:
    """The roots that could give a word by one suffix or prefix, each with its part of speech."""
    for part, endings in _SUFFIXES.items():
        yield from ((root, part) for root in _without_ending(word, endings, _SHORTEST_DERIVED))
    for part, prefixes in _PREFIXES.items():
        roots = (word.removeprefix(prefix) for prefix in prefixes if word.startswith(prefix))
        yield from ((root, part) for root in roots if len(root) >= _SHORTEST_DERIVED)


def _without_ending(word: str, endings: str, shortest: int) -> Iterator[str]:
    for ending, _, replacement in (rule.partition(":") for rule in endings.split()):
        root = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(root) >= shortest:
            yield root
            if ending[0] in "aeiy" and _DOUBLED.search(root):  # vlogged
                yield root[:-1]
