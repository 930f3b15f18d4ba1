"""Scores single words, names and abbreviations."""

import re
from collections.abc import Iterator

from wordlists.recipes.entries import possible_roots
from wordlists.recipes.evidence import UNLISTED, Evidence
from workings.words.shipped import read_shipped

# By SCOWL size: the score of a word that is unheard, seldom heard, heard, and often heard.
_WORD_SCORES = {
    10: (45, 52, 58, 60),
    20: (45, 52, 56, 60),
    35: (44, 50, 53, 58),
    40: (43, 48, 51, 55),
    50: (40, 44, 48, 50),
    55: (40, 44, 48, 50),
    60: (34, 40, 44, 46),
    70: (28, 32, 35, 35),
    80: (20, 25, 30, 30),
}
_HEARD_FROM = (0.01, 2.2, 3.2)
_COMPARED = re.compile(r"(?:er|est)$")
_AWKWARD = re.compile(r"(?:nesses|ings|isms|ities|ers|ness)$|^(?:re|un)")
_ROMAN_NUMERAL = re.compile(r"m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})", re.I)


def scored_words(evidence: Evidence) -> Iterator[tuple[str, int]]:
    """Every single word with a score. One spelling may come more than once."""
    refused = set(read_shipped("labels/refused.txt"))
    for word, size in evidence.words.items():
        if word in refused:
            yield word, 20
        elif "'" in word:
            yield word, min(45, word_score(word, size, evidence))
        elif size <= 70 or word in evidence.en_gb or word in evidence.senses:
            yield word, word_score(word, size, evidence)
    for word, size in evidence.american.items():
        if size <= 60:
            yield word, min(35, word_score(word, size, evidence) - 10)
    for name in _names(evidence):
        yield name, 15 if _ROMAN_NUMERAL.fullmatch(name) else _name_score(name, evidence)
    for short, size in evidence.abbreviations.items():
        if size <= 60:
            yield short, 15 if _ROMAN_NUMERAL.fullmatch(short) else 30 if size <= 40 else 20


def word_score(word: str, size: int, evidence: Evidence) -> int:
    own = _zipf_as_word(word, evidence)
    roots = [root for root in possible_roots(word) if evidence.size(root) <= size]
    # A root says little of a rare form: "ace" is common, but "acing" is not.
    borrowed = max((_zipf_as_word(root, evidence) for root in roots), default=0)
    zipf = max(own, min(borrowed - 0.5, 3 if word.endswith("s") else 2))
    score = _WORD_SCORES[size][sum(zipf >= least for least in _HEARD_FROM)]
    if size >= 35 and word not in evidence.en_gb:
        score -= 6 if own < 2.2 else 3
    if size >= 35 and not own and _is_awkward(word, evidence):
        return max(min(score - 3, 40), 15)
    return max(score if own or score <= 44 else max(44, score - 4), 15)


def _zipf_as_word(word: str, evidence: Evidence) -> float:
    """Speech has no capitals, so a rare word must not take the credit for a name."""
    is_masked = evidence.size(word) >= 60 and word.capitalize() in evidence.names
    return 0 if is_masked else evidence.zipf(word)


def _is_awkward(word: str, evidence: Evidence) -> bool:
    """Whether it is of a kind that rules make and people seldom use: abler, sadnesses, reoil."""
    return bool(_AWKWARD.search(word) or (_COMPARED.search(word) and word not in evidence.senses))


def _names(evidence: Evidence) -> set[str]:
    """SCOWL's names, and the people and places of WordNet, which leaves out its Latin genera."""
    listed = {
        name
        for name, size in evidence.names.items()
        if size <= 70 or (name in evidence.en_gb and evidence.zipf(name))
    }
    return listed | {name for name in evidence.senses if name.isalpha() and _famous(name, evidence)}


def _famous(name: str, evidence: Evidence) -> bool:
    return any(sense.is_instance for sense in evidence.senses.get(name, ()))


def _name_score(name: str, evidence: Evidence) -> int:
    size, zipf = evidence.names.get(name, UNLISTED), evidence.zipf(name)
    if len(name) <= 3 or name.isupper():  # what was heard may be any abbreviation
        return 30 if size <= 50 and zipf else 20
    if not zipf:
        return 30 if size <= 60 and name in evidence.senses else 25 if size <= 60 else 20
    if size > 60 and name.lower() in evidence.words:
        return 25
    votes = (size <= 60) + (name in evidence.senses) + (name in evidence.en_gb) + (size <= 40)
    # A short name turns up in far more fills, so it needs more to vouch for it.
    score = 16 + 4 * votes + 6 * min(zipf, 4.2) - (2 if len(name) <= 5 else 0)
    return min(round(score), 55 if votes >= 2 else 38)
