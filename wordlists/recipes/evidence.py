"""Everything that the sources say about how well known a spelling is."""

from pathlib import Path

from wordlists.recipes.entries import words_of
from wordlists.sources.lemmas import read_counts, read_irregular_verbs, read_senses
from wordlists.sources.scowl import BRITISH, scowl_sizes
from wordlists.sources.speech import Speech
from workings.words.spelling import fold

UNLISTED = 95  # the size of a spelling that SCOWL lacks


class Evidence:
    """The sources, each keyed by spellings as written, with their capitals and accents."""

    def __init__(self, share: Path, words: dict[str, int], en_gb: set[str]) -> None:
        self.words = _without_possessives(words) | scowl_sizes(share, BRITISH, "contractions")
        self.american = _without_possessives(scowl_sizes(share, ("american",), "words"))
        self.names = _without_possessives(scowl_sizes(share, BRITISH, "upper", "proper-names"))
        self.abbreviations = _without_possessives(scowl_sizes(share, BRITISH, "abbreviations"))
        self.en_gb = {spelling for spelling in en_gb if not spelling.endswith("'s")}
        self.senses = read_senses(share)
        self.counts = read_counts(share)
        self.irregular_verbs = read_irregular_verbs(share)
        self.speech = Speech(share)
        self._zipfs: dict[str, float] = {}

    def zipf(self, spelling: str) -> float:
        """How often it is said, from 0 (unheard) to over 7."""
        if spelling not in self._zipfs:
            self._zipfs[spelling] = self.speech.zipf(words_of(fold(spelling).replace(".", "")))
        return self._zipfs[spelling]

    def size(self, word: str) -> int:
        """The SCOWL size of a word or name."""
        return min(self.words.get(word, UNLISTED), self.names.get(word, UNLISTED))


def _without_possessives(sizes: dict[str, int]) -> dict[str, int]:
    return {spelling: size for spelling, size in sizes.items() if not spelling.endswith("'s")}
