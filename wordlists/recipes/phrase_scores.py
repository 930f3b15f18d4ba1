"""Scores phrases, hyphenated words and names of several words."""

from collections.abc import Iterator

from wordlists.recipes.entries import regular_verb_forms, with_s, words_of
from wordlists.recipes.evidence import Evidence

_PARTICLES = frozenset(
    {"about", "across", "after", "along", "apart", "around", "aside", "at", "away", "back", "by"}
    | {"down", "for", "in", "into", "off", "on", "out", "over", "through", "to", "up", "upon"}
)
_LEAST_ZIPF_FOR = {55: 3.3, 50: 2.5, 45: 1.9, 40: 1.4}
_CHANCE_MARGIN = 0.7  # a set phrase is five times as common as its words would be by chance


def scored_phrases(evidence: Evidence) -> Iterator[tuple[str, int]]:
    """Every phrase that is worth a place, with a score. One may come more than once."""
    for phrase in evidence.senses.keys() | evidence.en_gb:
        if (" " in phrase or "-" in phrase) and (score := _phrase_score(phrase, evidence)):
            yield phrase, score
            if score >= 45 and phrase.islower():
                yield from _inflections(phrase, score, evidence)


def _phrase_score(phrase: str, evidence: Evidence) -> int | None:
    words = words_of(phrase)
    senses = evidence.senses.get(phrase, [])
    is_wildlife = bool(senses) and all(sense.is_wildlife for sense in senses)
    if is_wildlife and (words[0] in ("genus", "family", "order", "class") or _is_latin(words)):
        return None
    if "." in phrase.removeprefix("St."):  # initials and abbreviations
        return None
    rarest = max(evidence.size(word.removesuffix("'s")) for word in words)
    if score := _heard_score(phrase, evidence):
        return score if phrase.islower() else min(score, 50)
    if not phrase.islower():
        return _unheard_name_score(phrase, rarest, evidence)
    if phrase in evidence.en_gb and senses:
        return 42 if rarest <= 50 else 35
    if rarest <= 35 and evidence.counts[phrase] >= 2:
        return 40
    if phrase in evidence.en_gb or _is_phrasal_verb(phrase, evidence):
        return 35 if rarest <= 50 else 25
    if rarest <= 35 and len(phrase) <= 21:
        return 25 if is_wildlife else 30
    return 20 if rarest <= 50 and len(phrase) <= 15 and not is_wildlife else None


def _is_latin(words: list[str]) -> bool:
    return words[0].istitle() and words[-1].endswith(("a", "ae", "i", "is", "um", "us"))


def _heard_score(phrase: str, evidence: Evidence) -> int | None:
    """The score that speech earns a phrase, unless its words merely happened to meet."""
    zipf = evidence.zipf(phrase)
    score = next((score for score, least in _LEAST_ZIPF_FOR.items() if zipf >= least), None)
    if score is None:
        return None
    by_chance = 9 + sum(evidence.zipf(word) - 9 for word in words_of(phrase))
    if zipf >= by_chance + _CHANCE_MARGIN:
        return score
    if _is_phrasal_verb(phrase, evidence) or evidence.counts[phrase] >= 2:
        return min(score, 48)
    return None


def _is_phrasal_verb(phrase: str, evidence: Evidence) -> bool:
    is_verb = any(sense.part == "verb" for sense in evidence.senses.get(phrase, ()))
    return is_verb and phrase.partition(" ")[2] in _PARTICLES


def _unheard_name_score(name: str, rarest: int, evidence: Evidence) -> int | None:
    if name in evidence.en_gb and name in evidence.senses:
        return 38
    is_plain = len(words_of(name)) == 2 and len(name) <= 16 and rarest <= 50
    is_wildlife = any(sense.is_wildlife for sense in evidence.senses.get(name, ()))
    return 28 if is_plain and not is_wildlife else None


def _inflections(phrase: str, score: int, evidence: Evidence) -> Iterator[tuple[str, int]]:
    """Forms such as "acts on" and "hot dogs", where someone has been heard to say them."""
    parts = {sense.part for sense in evidence.senses.get(phrase, ())}
    forms = []
    if "verb" in parts and " " in phrase:
        verb, _, rest = phrase.partition(" ")
        forms += [f"{form} {rest}" for form in _verb_forms(verb, evidence)]
    last = words_of(phrase)[-1]
    if "noun" in parts and last not in _PARTICLES and not last.endswith(("s", "man")):
        forms.append(with_s(phrase))
    for form in forms:
        if zipf := evidence.zipf(form):
            yield form, score - 3 if zipf >= 2 else 40 if zipf >= 1.2 else 35


def _verb_forms(verb: str, evidence: Evidence) -> list[str]:
    if verb == "be":
        return []
    irregular = evidence.irregular_verbs.get(verb, [])
    doubles = f"{verb}{verb[-1]}ing" in irregular  # so "hoping" is no form of "hop"
    forms = irregular + ([with_s(verb)] if doubles else regular_verb_forms(verb))
    return [form for form in forms if evidence.size(form) <= 35]
