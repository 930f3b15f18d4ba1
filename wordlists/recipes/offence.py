"""Finds the entries that are slurs or are coarse, or that hold a word that is."""

import re
from collections.abc import Iterable

from wordlists.recipes.entries import as_entry, letters_of, with_s, words_of
from wordlists.sources.lemmas import Sense
from workings.words.slurs import coarse_words, slurs

# Roots that offend in whatever word they are found.
_SLUR_ROOTS = re.compile(r"(?<!s)nigg(?!l)|negro(?!ni)(?<!montenegro)|faggot|golliwog|mongoloid")
_COARSE_ROOTS = re.compile(
    r"fuck|(?<!mi)(?<!cu)(?<!pe)shit(?!a|o|ta|tim)|\bcunt|\bwank(?!el)|\bpiss(?!a|is)|\bbugger"
    r"|whore|bitch|bollock|porn"
    r"|arsehole|asshole|masturbat|orgasm|ejaculat|copulat|[ae]dophil|sodomi|fellat|cunniling"
    r"|clitor|\bslut|\bgenital|\bvagin|\bincest|\bmolest|\berotic"
    r"|(?<!social )intercourse|fornicat|defecat|urination|prostitut|brothel|\berectile|testicular"
)

# WordNet marks these, but most readers would think first of another sense.
_INNOCENT = {"gamin", "Jerry", "Mickey", "peter", "ragtag", "riffraff", "runt", "screwing"}


class Offence:
    """Judges by our own two lists, and by WordNet's usage tags."""

    def __init__(self, senses: dict[str, list[Sense]]) -> None:
        senses = {lemma: meanings for lemma, meanings in senses.items() if lemma not in _INNOCENT}
        # WordNet also tags one sense of "spade" and "queen", so a single word needs them all.
        self._slurs = slurs() | _with_plurals(
            lemma
            for lemma, meanings in senses.items()
            if (all if lemma.isalpha() else any)(sense.is_slur for sense in meanings)
            and (lemma.islower() or lemma.lower() not in senses)
        )
        obscene = (lemma for lemma in senses if all(s.is_obscene for s in senses[lemma]))
        self._coarse = _with_plurals([*coarse_words(), *obscene])

    def is_slur(self, entry: str) -> bool:
        """Whether the list must leave it out."""
        return _holds(entry, self._slurs) or bool(_SLUR_ROOTS.search(entry))

    def is_coarse(self, entry: str) -> bool:
        """Whether a setter would want to choose it knowingly."""
        return _holds(entry, self._coarse) or bool(_COARSE_ROOTS.search(entry))


def _with_plurals(spellings: Iterable[str]) -> frozenset[str]:
    singulars = [letters_of(entry) for entry in map(as_entry, spellings) if entry]
    return frozenset(singulars + [with_s(word) for word in singulars if not word.endswith("s")])


def _holds(entry: str, unwanted: frozenset[str]) -> bool:
    return letters_of(entry) in unwanted or not unwanted.isdisjoint(words_of(entry))
