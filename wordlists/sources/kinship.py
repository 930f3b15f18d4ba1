"""Reads what WordNet says of how one word is made from another."""

import re
from collections import defaultdict
from functools import lru_cache
from pathlib import Path

from wordlists.sources.files import read_source

_PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_WORD = re.compile("[a-z]+")
_POINTER = re.compile(r" ([+\\!@&]) (\d{8}) ([nvar]) (..)(..)")
_BROADER = "@&"

DERIVED, PERTAINING, OPPOSITE = "+\\!"


class Kinship:
    """Only a word's usual senses count, so that a LETTER is not one who lets."""

    def __init__(self, share: Path) -> None:
        self.parts: dict[str, set[str]] = defaultdict(set)  # of speech, by lemma
        self.irregular: dict[str, set[str]] = defaultdict(set)  # the lemmas of each such form
        self._synsets: dict[tuple[str, str], str] = {}
        self._senses: dict[str, list[tuple[str, str]]] = defaultdict(list)
        heard: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for letter, part in _PARTS.items():
            for line in _lines(share, f"data.{part}"):
                self._synsets[letter, line[:8]] = line
            for lemma, _, count, *rest in map(str.split, _lines(share, f"index.{part}")):
                senses = [(letter, offset) for offset in rest[-int(count) :]]
                self.parts[lemma].add(part)
                self._senses[lemma] += senses
                heard[lemma] += senses[: int(rest[-int(count) - 1])]
            for form, *lemmas in map(str.split, _lines(share, f"{part}.exc")):
                self.irregular[form].update(lemma for lemma in lemmas if lemma != form)
        self.linked, self.explained_by = lru_cache(self._linked), lru_cache(self._explained_by)
        self._senses |= {lemma: senses for lemma, senses in heard.items() if len(senses) > 1}

    def _linked(self, word: str) -> set[tuple[str, str]]:
        """Each word that WordNet links it to, and how: DERIVED, PERTAINING or OPPOSITE."""
        found = set()
        for sense in self._senses.get(word, ()):
            for kind, offset, part, source, target in _POINTER.findall(self._synsets[sense]):
                if kind not in _BROADER and self._lemmas(sense)[int(source, 16) - 1] == word:
                    found.add((self._lemmas((part, offset))[int(target, 16) - 1], kind))
        return found

    def clipped(self, word: str) -> set[str]:
        """Its synonyms that are one end of it, as LAB is of LABORATORY."""
        synonyms = (each for sense in self._senses.get(word, ()) for each in self._lemmas(sense))
        return {each for each in synonyms if word.startswith(each) or word.endswith(each)}

    def _explained_by(self, word: str) -> set[str]:
        """The words of its definitions, of its synonyms, and of what it is a kind of."""
        texts = []
        for sense in self._senses.get(word, ()):
            line = self._synsets[sense]
            texts += [line.partition(" | ")[2].partition('"')[0], *self._lemmas(sense)]
            for kind, offset, part, _, _ in _POINTER.findall(line):
                texts += self._lemmas((part, offset)) if kind in _BROADER else []
        return set(_WORD.findall(" ".join(texts).lower()))

    def _lemmas(self, sense: tuple[str, str]) -> list[str]:
        _, _, _, count, rest = self._synsets[sense].split(maxsplit=4)
        fields = 2 * int(count, 16)
        return [each.partition("(")[0].lower() for each in rest.split(None, fields)[:fields:2]]


def _lines(share: Path, name: str) -> list[str]:
    lines = read_source(share / "wordnet" / name, "wordnet-base").splitlines()
    return [line for line in lines if not line.startswith(" ")]  # the licence is indented
