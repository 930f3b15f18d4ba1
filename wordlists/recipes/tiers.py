"""Sorts British words into the tiers that Letters plays by.

A word with a label goes by that. The rest go by their SCOWL size, and by whether en_GB agrees.
"""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wordlists.recipes.entries import possible_roots
from wordlists.sources.scowl import SIZES
from workings.core.limits import MAX_LETTERS, MIN_LETTERS
from workings.core.paths import WORDLISTS
from workings.words.british import Tiers
from workings.words.shipped import read_shipped
from workings.words.spelling import fold

PLAYABLE = re.compile(f"[a-z]{{{MIN_LETTERS},{MAX_LETTERS}}}")

_LISTED_GRADE = 4.5  # more likely to be allowed than not
_SAFE_GRADE = 7.5
_COMMON_SIZE = 35
_ABSTRACT_PLURAL = re.compile(r"(?:nesses|isms|ings|ities|ations|ments|nces|ncies|logies)$")


class Label(NamedTuple):
    """A model's judgement of a word."""

    grade: float  # the chance in tenths that the show allows it, as the mean of its passes
    doubt: str | None = None  # one of DOUBTS, if it is more than that the word is rare


def read_labels() -> dict[str, Label]:
    """Each line of the file has a word, a digit for each pass, and perhaps a doubt."""
    lines = (WORDLISTS / "labels/letters.txt").read_text("ascii").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {word: Label(sum(map(int, gs)) / len(gs), *doubt) for word, gs, *doubt in rows}


def playable(spellings: Iterable[str]) -> set[str]:
    """Fold accents, and leave out names, possessives, hyphens and words of the wrong length."""
    folded = (fold(spelling) for spelling in spellings if spelling.islower())
    return set(filter(PLAYABLE.fullmatch, folded))


def sort_into_tiers(sizes: dict[str, int], en_gb: set[str], labels: Mapping[str, Label]) -> Tiers:
    grades = {word: _guess_grade(size, word in en_gb) for word, size in sizes.items()}
    grades |= {word: label.grade for word, label in labels.items()}
    tiers = Tiers([], [], [])
    for word, grade in sorted(grades.items()):
        if grade >= _SAFE_GRADE:
            is_common = word in sizes and sizes[word] <= _COMMON_SIZE
            (tiers.common if is_common else tiers.safe).append(word)
        elif grade >= _LISTED_GRADE and not _is_plural_of_refused(word, grades):
            tiers.risky.append(word)
    return tiers


def _guess_grade(size: int, in_en_gb: bool) -> float:
    if size <= 50 or (size <= 70 and in_en_gb):
        return _SAFE_GRADE
    return _LISTED_GRADE if size <= 70 or in_en_gb else 0


def _is_plural_of_refused(word: str, grades: Mapping[str, float]) -> bool:
    singulars = [grades[root] for root in possible_roots(word) if root in grades]
    return word.endswith("s") and max(singulars, default=_LISTED_GRADE) < _LISTED_GRADE


def doubt_of(word: str, label: Label | None, safe: set[str]) -> str:
    """Why a word is risky. An inflection's own doubt counts only if its root is beyond doubt."""
    doubt = label.doubt if label else None
    if doubt not in (None, "plural", "comparative"):
        return doubt
    if not safe.isdisjoint(possible_roots(word)) and word.endswith("s"):
        return "plural" if doubt or _ABSTRACT_PLURAL.search(word) else "rare"
    return "comparative" if doubt == "comparative" or _is_compared(word, safe) else "rare"


def _is_compared(word: str, safe: set[str]) -> bool:
    return word.endswith("iest") and word.removesuffix("iest") + "y" in safe


def tier_files(scowl: dict[str, int], en_gb: set[str]) -> dict[str, str]:
    """The text of each tier, by file name."""
    sizes: dict[str, int] = {}
    for size in reversed(SIZES):  # so that the smallest wins, where folding makes two words one
        words = playable(spelling for spelling in scowl if scowl[spelling] == size)
        sizes |= dict.fromkeys(words, size)
    labels = read_labels() | dict.fromkeys(read_shipped("labels/refused.txt"), Label(0))
    tiers = sort_into_tiers(sizes, playable(en_gb), labels)
    safe = {*tiers.common, *tiers.safe}
    risky = [f"{word} {doubt_of(word, labels.get(word), safe)}" for word in tiers.risky]
    lines = tiers._replace(risky=risky)._asdict()
    return {f"{tier}.txt": "\n".join(words) + "\n" for tier, words in lines.items()}
