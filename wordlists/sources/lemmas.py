"""Reads WordNet's words, phrases and names, and what it says of their use."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordlists.sources.files import read_source

_PARTS = ("noun", "verb", "adj", "adv")
_WILDLIFE = ("05", "20")  # the categories of animals and plants
_SLUR_USAGES = ("06717170", "06718862")  # the senses "disparagement" and "ethnic slur"
_OBSCENE_USAGE = "07124340"
_USAGE = re.compile(r";u (\d{8}) n (..)")
_SLUR_GLOSS = re.compile(
    r"(?:offensive|derogatory|disparaging|pejorative) (?:term|name|word)s? (?:for|used)\b|slur\)"
)


class Sense(NamedTuple):
    """One meaning of a lemma."""

    part: str
    is_wildlife: bool
    is_instance: bool  # one person or place, as against a kind of thing
    is_slur: bool
    is_obscene: bool


def read_senses(share: Path) -> dict[str, list[Sense]]:
    """The senses of each lemma, as written but with spaces between its words."""
    senses = defaultdict(list)
    for part in _PARTS:
        for line in read_source(share / f"wordnet/data.{part}", "wordnet-base").splitlines():
            if not line.startswith(" "):  # the licence is indented
                for lemma, sense in _parse_synset(line, part):
                    senses[lemma].append(sense)
    return dict(senses)


def _parse_synset(line: str, part: str) -> Iterator[tuple[str, Sense]]:
    head, _, gloss = line.partition(" | ")
    _offset, category, _type, count, rest = head.split(maxsplit=4)
    fields = 2 * int(count, 16)
    usages = _USAGE.findall(head)
    described_as_slur = bool(_SLUR_GLOSS.search(gloss))
    for number, lemma in enumerate(rest.split(maxsplit=fields)[:fields:2], start=1):
        tags = {usage for usage, word in usages if int(word, 16) in (0, number)}
        is_slur = described_as_slur or not tags.isdisjoint(_SLUR_USAGES)
        is_obscene = _OBSCENE_USAGE in tags
        sense = Sense(part, category in _WILDLIFE, " @i " in head, is_slur, is_obscene)
        yield lemma.partition("(")[0].replace("_", " "), sense


def read_counts(share: Path) -> Counter[str]:
    """How often each lemma, in lower case, occurs in the texts that WordNet's authors tagged."""
    counts: Counter[str] = Counter()
    for line in read_source(share / "wordnet/cntlist.rev", "wordnet-base").splitlines():
        key, _sense, count = line.split()
        counts[key.partition("%")[0].replace("_", " ")] += int(count)
    return counts


def read_irregular_verbs(share: Path) -> dict[str, list[str]]:
    """The forms of each verb that no plain ending makes."""
    forms = defaultdict(list)
    for line in read_source(share / "wordnet/verb.exc", "wordnet-base").splitlines():
        form, root, *_ = line.split()
        forms[root].append(form)
    return dict(forms)
