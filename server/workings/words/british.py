"""The British word list, in tiers by how likely the show is to allow a word."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from workings.core.paths import PACKAGE, WORDLISTS
from workings.words.mapped_file import MappedFile
from workings.words.shipped import read_shipped
from workings.words.slurs import coarse_words, slurs

# Why the show may refuse a risky word, by the name that risky.txt gives the doubt.
DOUBTS = {
    "rare": "It is a rare word, which the show’s dictionary may not have.",
    "plural": "It is the plural of a mass noun, allowed only if it can mean kinds or portions.",
    "comparative": "It is an unusual comparative, allowed only if the dictionary spells it out.",
    "spelling": "It is an unusual spelling, which the show’s dictionary may not give.",
    "hyphen": "The show’s dictionary may write it with a hyphen, or as two words.",
    "capital": "The show’s dictionary may write it with a capital.",
}


class Tiers(NamedTuple):
    """Three sorted lists with no word in common. The first two make up the safe tier."""

    common: list[str]  # safe, and familiar enough to set as a conundrum
    safe: list[str]
    risky: list[str]


def tier_sources() -> list[Path]:
    """The files that arrays made from the tiers depend on."""
    lists = [WORDLISTS / f"{name}.txt" for name in (*Tiers._fields, "slurs", "coarse")]
    return [*lists, PACKAGE / "core" / "limits.py", *sorted(PACKAGE.glob("words/*.py"))]


def read_tiers() -> Tiers:
    """Read the lists afresh, slurs included: whatever suggests words must filter them."""
    risky = read_shipped("risky.txt")[::2]
    return Tiers(read_shipped("common.txt"), read_shipped("safe.txt"), risky)


def doubt_about(word: str) -> str | None:
    """Why a word of the list is risky, if it is."""
    return next((DOUBTS[doubt] for doubt in _risky().lines_for(word)), None)


@cache
def _risky() -> MappedFile:
    return MappedFile(WORDLISTS / "risky.txt")


def is_common(word: str) -> bool:
    """Whether it is familiar, and fit to be named in a lesson."""
    return f" {word} " in _common_words(len(word))


@cache
def _common_words(length: int) -> str:
    """One string is a tenth of the size of a set, and few words are looked up."""
    words = {word for word in read_shipped("common.txt") if len(word) == length}
    return f" {' '.join(words - slurs() - coarse_words())} "
