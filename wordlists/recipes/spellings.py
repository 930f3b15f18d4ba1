"""British and American spellings. An entry scores fully in its own grids, and poorly in others."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from wordlists.recipes.entries import letters_of, words_of
from wordlists.recipes.evidence import Evidence
from wordlists.recipes.word_scores import word_score
from wordlists.sources.scowl import scowl_sizes

# Part of a British spelling, and what may take its place in the American one.
_CHANGES = """
    our:or is:iz ys:yz re:er red:ered ring:ering re:r ll:l l:ll ae:e oe:e ence:ense enc:ens ogue:og
    ogu:og mme:m pp:p tt:t ss:s ould:old oult:olt ous:us oub:ub geing:ging gement:gment eable:able
    ph:f xion:ction ette:et oeuvre:euver oeuvr:euver grey:gray tyre:tire kerb:curb plough:plow
    pyjama:pajama sceptic:skeptic cheque:check chequ:check ellery:elry cos:coz storey:story
    storeys:stories draught:draft gaol:jail aeroplane:airplane aluminium:aluminum practis:practic
    artefact:artifact enquir:inquir speciality:specialty specialities:specialties liquorice:licorice
    titbit:tidbit pedlar:peddler carburettor:carburetor flautist:flutist yoghurt:yogurt
    behove:behoove furore:furor mollusc:mollusk
"""
_PAIRS = [change.split(":") for change in _CHANGES.split()]
# SCOWL gives these to one country, but the other's editors take them.
_AT_HOME_IN_BOTH = frozenset({"aeon", "aeons", "eon", "eons", "ochre", "diss", "matt", "whiskey"})
_FAIR = 40
ABROAD_SCORE = 35  # the most for an entry of the other country
_RAREST = 60  # a SCOWL size. Rarer words are unfair anywhere
_WORD = re.compile("[a-z]+")


class Spellings:
    """`twins` has the American spelling of each word that is only British."""

    def __init__(self, share: Path, evidence: Evidence) -> None:
        self._evidence = evidence
        at_home = scowl_sizes(share, ("english", "american"), "words")
        self.twins = {}
        for word in sorted(evidence.words.keys() - at_home.keys() - _AT_HOME_IN_BOTH):
            if evidence.words[word] <= _RAREST and (found := at_home.keys() & _respelt(word)):
                self.twins[word] = min(sorted(found), key=at_home.__getitem__)
        self._american = evidence.american.keys() - evidence.words.keys() - _AT_HOME_IN_BOTH
        # Where there are two, such as COLOURISE and COLOURIZE, the first in the alphabet stays.
        pairs = sorted(self.twins.items(), reverse=True)
        self._british = {twin: word for word, twin in pairs if twin in self._american}
        self._names = {name.lower() for name in evidence.senses if not name.islower()}
        self._names -= {lemma for lemma in evidence.senses if lemma.islower()}

    def british(self, scores: Mapping[str, int]) -> dict[str, int]:
        """A list in which COLOR BLIND has given its score to COLOUR BLIND."""
        # Our frequencies are American, so REALISE must borrow that of REALIZE.
        with_s = {
            word: max(scores[word], scores.get(twin, 0))
            for word, twin in self.twins.items()
            if scores.get(word, 0) >= _FAIR and twin.replace("z", "s") == word
        }
        return {**scores, **with_s, **self._moved(scores, self._british)}

    def american(self, scores: Mapping[str, int]) -> dict[str, int]:
        """The entries that score otherwise in an American grid, given the British list."""
        changes = self._moved(scores, self.twins)
        for word, size in self._evidence.american.items():
            is_unfair_in_britain = scores.get(self._british.get(word, ""), _FAIR) < _FAIR
            if word in self._american and word in scores and not is_unfair_in_britain:
                own = word_score(word, size, self._evidence)
                changes[word] = max(own, changes.get(word, scores[word]))
        return {entry: score for entry, score in changes.items() if score != scores.get(entry)}

    def _moved(self, scores: Mapping[str, int], twins: Mapping[str, str]) -> dict[str, int]:
        """New scores for the foreign entries and for their twins. A name keeps its spelling."""
        written = {letters_of(entry): entry for entry in scores}
        changes: dict[str, int] = {}
        for entry, score in sorted(scores.items()):
            if (
                score <= ABROAD_SCORE
                or entry in self._names
                or twins.keys().isdisjoint(words_of(entry))
            ):
                continue
            twin = _WORD.sub(lambda word: twins.get(word[0], word[0]), entry)
            twin = written.setdefault(letters_of(twin), twin)
            changes[twin] = max(score, changes.get(twin, scores.get(twin, 0)))
            changes[entry] = ABROAD_SCORE
        return changes


def _respelt(word: str) -> Iterator[str]:
    """What one change makes of a word, and then two."""
    once = list(_changed(word))
    yield from once
    for each in once:
        yield from _changed(each)


def _changed(word: str) -> Iterator[str]:
    for british, american in (change for change in _PAIRS if change[0] in word):
        at = word.find(british)
        while at >= 0:
            yield word[:at] + american + word[at + len(british) :]
            at = word.find(british, at + 1)
