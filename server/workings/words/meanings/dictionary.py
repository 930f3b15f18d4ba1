"""A word's meanings or, where it has none of its own, its root's."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from workings.core.paths import WORDLISTS
from workings.words.mapped_file import MappedFile
from workings.words.meanings.affixes import PARTS, without_affix, without_inflection
from workings.words.meanings.wordnet import WordNet
from workings.words.spelling import fold

MOST_FOR_A_ROOT = 3
MOST_MEANINGS = 8


@dataclass(frozen=True)
class Meaning:
    """One sense of a word."""

    root: str
    part: str  # "noun", "verb", "adjective" and so on
    gloss: str
    model_written: bool = False  # from our glossary, and not from WordNet


class Dictionary:
    """WordNet, and our glossary of words that it lacks. Several threads can share one."""

    def __init__(self, wordnet_folder: Path | None = None) -> None:
        self._wordnet = WordNet(wordnet_folder)
        self._glossary = MappedFile(WORDLISTS / "glossary.txt")

    def meanings(self, word: str) -> list[Meaning]:
        """The most usual meanings, without names and slurs."""
        key = "_".join(fold(word).split())
        groups = [group for part in PARTS for group in self._as_part(key, part)]
        groups.sort(key=lambda group: self._rank(group[0], key))
        # Trim the longest groups, so that the last part of speech isn't crowded out.
        while sum(map(len, groups)) > MOST_MEANINGS:
            max(reversed(groups), key=len).pop()
        return [*chain(*groups)] or self._from_glossary(key) or self._of_source_word(key)

    def _as_part(self, word: str, part: str) -> Iterator[list[Meaning]]:
        """The meanings of a word, and of what it is an inflection of, as one part of speech."""
        regular = (root for root in without_inflection(word, part) if self._of_root(root, part))
        roots = self._wordnet.irregular_roots(word, part) or islice(regular, 1)
        return filter(None, (self._of_root(root, part) for root in dict.fromkeys([word, *roots])))

    def _of_root(self, root: str, part: str) -> list[Meaning]:
        glosses = islice(self._wordnet.glosses(root, part), MOST_FOR_A_ROOT)
        found = [Meaning(root.replace("_", " "), part, gloss) for gloss in glosses]
        return found or [each for each in self._from_glossary(root) if each.part == part]

    def _from_glossary(self, root: str) -> list[Meaning]:
        lines = (line.partition(" ") for line in self._glossary.lines_for(root))
        return [Meaning(root, part, gloss, model_written=True) for part, _, gloss in lines]

    def _of_source_word(self, word: str) -> list[Meaning]:
        """The meanings of what a word is made from: pourers from pour, retuned from tune."""
        uninflected = (root for part in PARTS for root in without_inflection(word, part))
        guesses = chain.from_iterable(map(without_affix, [word, *uninflected]))
        return next(filter(None, (self._of_root(root, part) for root, part in guesses)), [])

    def _rank(self, meaning: Meaning, word: str) -> tuple[bool, bool, int]:
        """Lowest for a root in everyday use, and then for the word itself."""
        root = meaning.root.replace(" ", "_")
        in_use = self._wordnet.senses_in_use(root, meaning.part)
        return not in_use, root != word, -in_use
