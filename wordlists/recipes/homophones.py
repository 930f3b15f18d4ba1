"""What each word sounds like: another word, or two."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import TypeAlias

from wordlists.recipes.entries import possible_roots
from wordlists.recipes.evidence import Evidence
from wordlists.recipes.offence import Offence
from wordlists.sources.pronunciations import Pronunciation, in_britain, read_pronunciations
from workings.words.shipped import read_shipped

_BySound: TypeAlias = dict[str, list[tuple[str, Pronunciation]]]

_WEAK_SYLLABLE = re.compile("^(?:be|de|re|el)[^aeiou][aeiouylr]|ie(?:r|st)$")
_LEAST_GRADE_IN_A_PAIR = 6
_WHOLE_WORDS = ("noun", "plural", "verb", "verbs", "adjective", "participle")


def homophones_file(share: Path, evidence: Evidence, words: dict[str, tuple[str, int]]) -> str:
    """A line for each word. "_" joins two words, and "*" marks a match only where R is silent."""
    answers = {word for word, size in evidence.words.items() if size <= 50} | words.keys()
    said = {
        word: [in_britain(word, each) for each in sounds]
        for word, sounds in read_pronunciations(share).items()
        if word in answers and word.isalpha() and len(word) > 1
    }
    wholes: _BySound = defaultdict(list)
    halves: _BySound = defaultdict(list)
    for word in said.keys() & words.keys():
        for way in said[word]:
            wholes[way.southern].append((word, way))
            if _can_be_half(word, way, *words[word]):
                halves[way.southern].append((word, way))
    mistakes, offence = set(read_shipped("labels/homophones.txt")), Offence(evidence.senses)
    lines = []
    for word, ways in sorted(said.items()):
        found = set()
        for way in ways:
            alike = [(other, its.with_r) for other, its in wholes.get(way.southern, [])]
            alike = [pair for pair in alike if mistakes.isdisjoint(_labels(word, pair[0]))]
            if mistakes.isdisjoint(_forms(word)) and not _WEAK_SYLLABLE.search(word):
                alike += _pairs(word, way, halves)
            found |= {text + "*" * (with_r != way.with_r) for text, with_r in alike if text != word}
        if found and not (offence.is_slur(word) or offence.is_coarse(word)):
            lines.append(f"{word} {' '.join(sorted(found))}\n")
    return "".join(lines)


def _forms(word: str) -> list[str]:
    return [word, *possible_roots(word)]


def _labels(word: str, other: str) -> Iterator[str]:
    return ("/".join(sorted(pair)) for pair in product(_forms(word), _forms(other)))


def _can_be_half(word: str, way: Pronunciation, role: str, grade: int) -> bool:
    """With no stress marks, the vowels of "sun" and "tin" can't be told from weak ones."""
    is_clear = "AH" not in way.southern and len(word) > 2
    return is_clear and role in _WHOLE_WORDS and grade >= _LEAST_GRADE_IN_A_PAIR


def _pairs(word: str, way: Pronunciation, halves: _BySound) -> Iterator[tuple[str, str]]:
    """Two words that sound like one, if neither is spelt as it is there."""
    sounds = way.southern.split()
    for cut in range(1, len(sounds)):
        starts, ends = (halves.get(" ".join(half), []) for half in (sounds[:cut], sounds[cut:]))
        for (first, start), (second, end) in product(starts, ends):
            if not (word.startswith(first) or word.endswith(second)):
                yield f"{first}_{second}", f"{start.with_r} {end.with_r}"
