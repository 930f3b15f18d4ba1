"""The words that wordplay is made from, each with its part in a phrase and how familiar it is."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from wordlists.recipes.entries import possible_roots
from wordlists.recipes.evidence import UNLISTED, Evidence
from wordlists.recipes.offence import Offence
from workings.words.shipped import read_shipped

# WordNet lacks these, or has only a rare sense: "are" is a unit of area.
_FUNCTION_WORDS = {
    "determiner": "a an the my his her its our your their this that no any each every some these "
    "those thy",
    "pronoun": "i he she we it you they who me him us them what which whom hers ours theirs",
    "link": "in on at of to for by with from into onto and or but as if so is are was not",
    "other": "than were am be has had nor per via upon then there here when where how why been "
    "would could should shall did does since until unless whose also",
}
_ROLES = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_SENSE_WEIGHTS = {"noun": 1, "verb": 0.7, "adj": 1.3, "adv": 0.9}  # WordNet splits verbs finely
_BONUS_BY_SIZE = {10: 2, 20: 2, 35: 1.5, 40: 1, 50: 0.5}
_LEAST_ZIPF, _MOST_ZIPF = 1.2, 4.6  # above which all words are as well known as each other
_LEAST_FOR_A_NAME = 3.3
_LEAST_GRADE = 3
_PAIRED_ROLES = ("noun", "plural", "verb", "verbs", "participle", "adjective", "adverb")
_LEAST_GRADE_IN_A_PAIR, _LEAST_PAIR_ZIPF, _LEAST_PULL = 5, 1.9, 1.1


def clue_words(evidence: Evidence) -> dict[str, tuple[str, int]]:
    """Each word's role, and its grade from 1 to 9 for the most familiar."""
    words = dict(_names(evidence))
    for word, (role, grade) in _words(evidence):
        # "Ted" is better known than what is done to hay.
        if word not in words or evidence.words[word] <= 35:
            words[word] = role, grade
    for role, listed in _FUNCTION_WORDS.items():
        words |= dict.fromkeys(listed.split(), (role, 9))
    offence = Offence(evidence.senses)
    return {
        word: (role, grade)
        for word, (role, grade) in words.items()
        if grade >= _LEAST_GRADE and not (offence.is_slur(word) or offence.is_coarse(word))
    }


def clue_words_file(words: dict[str, tuple[str, int]]) -> str:
    groups = defaultdict(list)
    for word, key in sorted(words.items()):
        groups[*key, word[0]].append(word)
    return "".join(
        f"{role} {grade} {' '.join(group)}\n" for (role, grade, _), group in sorted(groups.items())
    )


def pairs_file(words: dict[str, tuple[str, int]], evidence: Evidence) -> str:
    """A line for each word, with those that often follow it."""
    barred = set(read_shipped("labels/unpaired.txt"))
    usable = {
        word
        for word, (role, grade) in words.items()
        if role in _PAIRED_ROLES and grade >= _LEAST_GRADE_IN_A_PAIR and len(word) > 2
        if barred.isdisjoint([word, *possible_roots(word)])
    }
    followers = defaultdict(list)
    for first, second in sorted(evidence.speech.pairs(_LEAST_PAIR_ZIPF, _LEAST_PULL)):
        if first != second and first in usable and second in usable:
            followers[first].append(second)
    return "".join(f"{first} {' '.join(seconds)}\n" for first, seconds in followers.items())


def _words(evidence: Evidence) -> Iterator[tuple[str, tuple[str, int]]]:
    past_forms = {form for forms in evidence.irregular_verbs.values() for form in forms}
    for word, size in evidence.words.items():
        if size > 60 or not (word.isascii() and word.isalpha()):
            continue
        root = next((each for each in possible_roots(word) if each in evidence.senses), "")
        role = "participle" if word in past_forms else _role(word, root, evidence)
        zipf = evidence.zipf(word)
        if root and size <= 35:
            zipf = max(zipf, min(evidence.zipf(root) - 1, 3))
        grade = _grade(zipf) + _BONUS_BY_SIZE.get(size, 0) - 2 * (role == "other")
        yield word, (role, round(grade))


def _names(evidence: Evidence) -> Iterator[tuple[str, tuple[str, int]]]:
    for name, size in evidence.names.items():
        is_plain = name.isascii() and name.isalpha() and name.istitle() and len(name) > 2
        if is_plain and size <= 50 and evidence.words.get(name.lower(), UNLISTED) > 35:
            zipf = evidence.zipf(name) - (0 if name in evidence.senses else 0.4)
            if zipf >= _LEAST_FOR_A_NAME and name in evidence.en_gb:
                yield name.lower(), ("name", round(_grade(zipf)))


def _grade(zipf: float) -> float:
    return 2 * (min(max(zipf, _LEAST_ZIPF), _MOST_ZIPF) - _LEAST_ZIPF)


def _role(word: str, root: str, evidence: Evidence) -> str:
    if root and word.endswith("s"):
        return "verbs" if _usual_part(root, evidence) == "verb" else "plural"
    if root and len(word) > 4 and len(root) > 2:
        return "participle"
    if word in evidence.senses:
        return _ROLES[_usual_part(word, evidence)]
    return "adjective" if word.endswith(("er", "est")) else "other"


def _usual_part(word: str, evidence: Evidence) -> str:
    counts = Counter(sense.part for sense in evidence.senses[word])
    return max(counts, key=lambda part: counts[part] * _SENSE_WEIGHTS[part])
