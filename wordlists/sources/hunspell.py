"""Expands Hunspell's en_GB dictionary."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordlists.sources.files import read_source


class Affix(NamedTuple):
    """One PFX or SFX rule of a Hunspell affix file."""

    is_prefix: bool
    combines: bool  # whether a word may take it together with an affix at its other end
    strip: str
    add: str
    condition: re.Pattern[str]

    def attach(self, stem: str) -> str:
        """The word that this affix makes of a stem."""
        if self.is_prefix:
            return self.add + stem.removeprefix(self.strip)
        return stem.removesuffix(self.strip) + self.add


def parse_affixes(text: str) -> dict[str, list[Affix]]:
    """The rules of a Hunspell affix file, by flag."""
    combines: dict[str, bool] = {}
    affixes = defaultdict(list)
    for line in text.splitlines():
        match line.split():
            case ["PFX" | "SFX", flag, cross_product, _count]:
                combines[flag] = cross_product == "Y"
            case ["PFX" | "SFX" as kind, flag, strip, add, condition]:
                strip, add = ("" if part == "0" else part for part in (strip, add))
                is_prefix = kind == "PFX"
                pattern = re.compile(f"^{condition}" if is_prefix else f"{condition}$")
                affixes[flag].append(Affix(is_prefix, combines[flag], strip, add, pattern))
    return affixes


def inflect(entry: str, affixes: dict[str, list[Affix]]) -> Iterator[str]:
    """Every word that a line of a Hunspell dictionary stands for."""
    # Hunspell's own unmunch reads the note after the tab as flags, so it loses and invents words.
    stem, _, flags = entry.partition("\t")[0].partition("/")
    fitting = [a for flag in flags for a in affixes.get(flag, []) if a.condition.search(stem)]
    yield stem
    yield from (affix.attach(stem) for affix in fitting)
    prefixes = [affix for affix in fitting if affix.combines and affix.is_prefix]
    suffixes = [affix for affix in fitting if affix.combines and not affix.is_prefix]
    yield from (prefix.attach(suffix.attach(stem)) for prefix in prefixes for suffix in suffixes)


def en_gb_spellings(share: Path) -> set[str]:
    """Everything that Hunspell's en_GB dictionary accepts, as it is written there."""
    affixes = parse_affixes(read_source(share / "hunspell/en_GB.aff", "hunspell-en-gb"))
    _count, *entries = read_source(share / "hunspell/en_GB.dic", "hunspell-en-gb").splitlines()
    return {word for entry in entries for word in inflect(entry, affixes)}
