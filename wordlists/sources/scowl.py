"""Reads SCOWL, which gives every word a size from 10 (everyday) to 95 (obscure)."""

from itertools import product
from pathlib import Path

from wordlists.sources.files import read_source

# Not plain variant_1, which brings "color".
BRITISH = ("english", "british", "british_z", "british_variant_1")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)


def scowl_sizes(share: Path, spellings: tuple[str, ...], *kinds: str) -> dict[str, int]:
    """Each entry of some kinds, as written, with the smallest size that has it."""
    folder = share / "dict/scowl"
    read_source(folder / "english-words.10", "scowl")  # any other file may rightly be absent
    sizes: dict[str, int] = {}
    for size, spelling, kind in product(SIZES, spellings, kinds):
        path = folder / f"{spelling}-{kind}.{size}"
        if path.exists():
            for entry in read_source(path, "scowl").split():
                sizes.setdefault(entry, size)
    return sizes
