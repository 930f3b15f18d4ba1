"""How a crossword entry is written, and its regular inflections."""

import re

from workings.words.spelling import fold

_ENTRY = re.compile(r"[a-z]+(?:[ -][a-z]+)*")
_TAKES_ES = ("s", "x", "z", "ch", "sh")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")


def as_entry(spelling: str) -> str | None:
    """A spelling as the list writes it, or None if no grid could hold it."""
    entry = fold(spelling).replace("'", "").replace("’", "").replace(".", "")
    return entry if _ENTRY.fullmatch(entry) and 2 <= len(letters_of(entry)) <= 30 else None


def letters_of(entry: str) -> str:
    """What goes in the grid."""
    return entry.replace(" ", "").replace("-", "")


def words_of(phrase: str) -> list[str]:
    """The parts between spaces and hyphens."""
    return phrase.replace("-", " ").split()


def with_s(word: str) -> str:
    """A regular plural, or a verb's third person."""
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(_TAKES_ES) or word in ("do", "go") else "s")


def regular_verb_forms(verb: str) -> list[str]:
    """The forms in -s, -ed and -ing, whether or not they are words."""
    stem = verb.removesuffix("e")
    return [with_s(verb), stem + "ed", (verb if verb.endswith("ee") else stem) + "ing"]


def possible_roots(word: str) -> list[str]:
    """What a word might be the -s, -ed or -ing form of."""
    for ending in ("ies", "ied"):
        if word.endswith(ending):
            return [word[:-3] + "y", word[:-1]]
    for ending in ("ed", "ing", "es"):
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            return [stem, stem + "e", re.sub(r"(.)\1$", r"\1", stem)]
    return [word[:-1]] if word.endswith("s") and not word.endswith("ss") else []
