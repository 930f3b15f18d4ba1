"""The roots of an entry. Two entries are *related* if they share one, as EATEN and ATE do.

wordlists/roots.txt has those of every word in our list. Any other word is taken as the regular
inflection of one, or as a phrase written without its spaces, or else is its own root.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import chain

from workings.core.paths import WORDLISTS
from workings.words.shipped import read_shipped
from workings.words.spelling import fold

# No editor minds these twice in a grid.
LITTLE_WORDS = frozenset(
    {"a", "an", "the", "and", "or", "if", "as", "so", "no", "at", "by", "for", "in", "of", "on"}
    | {"to", "up", "i", "me", "my", "we", "us", "he", "it"}
)

_WORD = re.compile("[a-z]+")
_DOUBLED = re.compile(r"([^aeiou])\1$")
_SHORT_SYLLABLE = re.compile("[^aeiouy]*[aeiouy][^aeiouwxy]")  # which would double: hop, hopped
_SHORT_VERBS = frozenset({"am", "be", "do", "go", "is"})
_SHORTEST_STEM = 3
_SHORTEST_PHRASE = 5
_MOST_PARTS, _LONGEST_PART = 6, 12
_BEGINNING = 4  # letters, which few words share
_ENDING = 3
_TINY_WORDS = tuple(word for word in LITTLE_WORDS | _SHORT_VERBS if len(word) < _ENDING)
_IS_A_WORD = "!"


def roots_of(entry: str) -> frozenset[str]:
    """The roots of a word, or of each word in a phrase but the little ones."""
    if entry.isascii() and entry.isalpha():
        return frozenset(_roots_of_word(entry.lower()))
    words = _WORD.findall(fold(entry).replace("'", "").replace("’", ""))
    return frozenset(_roots_of_phrase(words) or (["".join(words)] if words else []))


def listed_roots(word: str) -> list[str]:
    """A word's roots as roots.txt gives them, or none."""
    page = _pages().get(word[:_BEGINNING])
    rest = page and page.partition(f";{word}:")[2]
    return rest.partition(";")[0].split() if rest else []


def key_of(root: str) -> int:
    """A number for a root, which is the same in every process and every list."""
    return int(root, 36) % (2**61 - 1)


def stems_of(word: str) -> list[str]:
    """What a word would be the regular -s, -ed or -ing form of, by the rules of spelling."""
    if word.endswith("s"):
        if word.endswith("ies"):
            return [word[:-1], word[:-3] + "y"]
        if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            return [word[:-1], word[:-2]]
        return [] if word.endswith("ss") else [word[:-1]]
    if word.endswith(("ed", "ing")):
        return stems_before(word[: -2 if word.endswith("ed") else -3])
    return []


def stems_before(start: str) -> list[str]:
    """The words that would be spelt like this before an ending that begins with a vowel."""
    stems = [start + "e"] if _SHORT_SYLLABLE.fullmatch(start) else [start + "e", start]
    if _DOUBLED.search(start):
        stems.append(start[:-1])
    return [*stems, start[:-1] + "y"] if start.endswith("i") else stems


def _roots_of_phrase(words: Iterable[str]) -> list[str]:
    roots: list[str] = []
    for word in words:
        if len(word) > 1 and word not in LITTLE_WORDS:
            roots += _roots_of_word(word)
    return roots


def _roots_of_word(word: str) -> list[str]:
    if known := listed_roots(word):
        return known
    if stems := stems_of(word):
        stems = [stem for stem in stems if len(stem) >= _SHORTEST_STEM]
        if known := [root for stem in stems for root in listed_roots(stem)]:
            return known
    if len(word) >= _SHORTEST_PHRASE and _may_end_a_phrase(word) and (parts := _split(word)):
        stems += _roots_of_phrase(filter(listed_roots, parts))
    return [word, *stems]


def _may_end_a_phrase(letters: str) -> bool:
    """A quick test, which spares most strange words the search."""
    return letters[-_ENDING:] in _everyday_endings() or letters.endswith(_TINY_WORDS)


def _split(letters: str) -> list[str]:
    """The fewest everyday words that spell these letters, or none if that takes too many."""
    pages = _everyday_words()
    ways: dict[int, list[str]] = {0: []}
    for _ in range(min(len(letters) // 2, _MOST_PARTS)):
        reached = {}
        for start, words in ways.items():
            page = ""
            for end in range(start + 1, min(start + _LONGEST_PART, len(letters)) + 1):
                part = letters[start:end]
                if end - start <= _BEGINNING:
                    if not (page := pages.get(part, "")):
                        break
                    if page[0] == _IS_A_WORD:
                        reached[end] = [*words, part]
                elif part not in page:
                    break
                elif f" {part} " in page:
                    reached[end] = [*words, part]
        if not reached or len(letters) in reached:
            return reached.get(len(letters), [])
        ways = reached
    return []


@cache
def _pages() -> dict[str, str]:
    """`;word:roots` for all the words with each beginning. A dict by word takes thrice the room."""
    pages: dict[str, str] = defaultdict(str)
    with (WORDLISTS / "roots.txt").open(encoding="ascii") as file:
        for line in file:
            roots, _, words = line.partition(":")
            for word in words.split():
                pages[word[:_BEGINNING]] += f";{word}:{roots}"
    return pages


@cache
def _everyday_words() -> dict[str, str]:
    """A page for each start of a word, up to a whole beginning. A set takes four times the room.

    A page says whether that start is itself a word, and then has the longer words between spaces.
    """
    pages: dict[str, str] = {}
    for word in _read_everyday():
        for end in range(1, _BEGINNING + 1):
            pages.setdefault(word[:end], " ")
        if len(word) > _BEGINNING:
            pages[word[:_BEGINNING]] += f"{word} "
        else:
            pages[word] = _IS_A_WORD + pages[word]
    return pages


@cache
def _everyday_endings() -> frozenset[str]:
    return frozenset(word[-_ENDING:] for word in _read_everyday())


def _read_everyday() -> Iterable[str]:
    listed = (word for word in read_shipped("common.txt") if len(word) > 2)
    return chain(listed, LITTLE_WORDS, _SHORT_VERBS)
