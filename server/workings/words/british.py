"""The British word list, in tiers by how likely the show is to allow a word."""

from functools import cache
from typing import NamedTuple

from workings.words.shipped import read_shipped


class Tiers(NamedTuple):
    """Three sorted lists with no word in common. The first two make up the safe tier."""

    common: list[str]  # safe, and familiar enough to set as a conundrum
    safe: list[str]
    risky: list[str]


def read_tiers() -> Tiers:
    """Read the lists afresh, slurs included: whatever suggests words must filter them."""
    return Tiers(read_shipped("common.txt"), read_shipped("safe.txt"), read_shipped("risky.txt"))


def is_common(word: str) -> bool:
    """Whether it is in the common tier."""
    return f" {word} " in _common_words(len(word))


@cache
def _common_words(length: int) -> str:
    """One string is a tenth of the size of a set, and few words are looked up."""
    return f" {' '.join(word for word in read_shipped('common.txt') if len(word) == length)} "
