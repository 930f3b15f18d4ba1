"""Traces each word of the crossword list to its roots.

A word's *parents* are what it is made from in one step, and its roots are the ancestors that have
none. Spelling suggests a parent. Unless that leaves no doubt, WordNet must then agree: by linking
the two, by using one to explain the other, or by not thinking the word worth an entry of its own.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from wordlists.recipes.entries import words_of
from wordlists.recipes.evidence import UNLISTED, Evidence
from wordlists.sources.kinship import DERIVED, OPPOSITE, Kinship
from workings.words.roots import LITTLE_WORDS, stems_before, stems_of
from workings.words.shipped import read_shipped

# An ending after a colon takes the place of the one before it: ABLY is from ABLE.
_ENDINGS = """
    able age al an ance ant ar ary ate atic ation dom e ed ee eer en ence ent er ern ery ess est
    ette ful hood ial ian ible ic ical ie ier ify ing ion ise ish ism ist ite ity ive ize less let
    like ling ly ment ness or ory ous ry ship some ster th tic tor ty ure ward wards wise y
    ably:able ibly:ible ly:le ically:ic bility:ble ence:ent ency:ent ance:ant ancy:ant acy:ate ist:y
    ism:y ic:y ical:y ise:y ize:y ous:y ist:ism istic:ism ication:y able:ate ant:ate an:a ie:y
    men:man ves:f ves:fe
"""
_PREFIXES = """
    a anti be bi co con counter de dis em en ex fore il im in inter ir mid mis multi non post pre re
    semi sub super tri un with
"""
# Added to this part of speech, these leave no doubt.
_SURE_ENDINGS = {"ly": ("adj", "noun"), "ness": ("adj",)} | dict.fromkeys(
    ("ed", "ful", "less", "men"), ("noun",)
)
_SURE_PREFIXES = {"un": ("adj", "verb", "adv"), "non": ("adj", "noun"), "mis": ("verb",)}
_PARTICLES = frozenset({"back", "down", "off", "out", "over", "under", "up"})
_AGAIN = frozenset({"again", "anew", "back", "new", "another", "second"})
_EVERYDAY, _FAMILIAR = 35, 50  # SCOWL sizes
_SHORTEST, _LONGEST_AFFIX = 3, 7
_SHORT_STEMS = frozenset({"be", "do", "go", "ox", "ax", "up", "ad", "ma", "pa"})
_UNMISTAKABLE = 5  # a stem of this length is seldom there by chance


def roots_file(
    entries: Iterable[str], evidence: Evidence, kinship: Kinship, twins: Mapping[str, str]
) -> str:
    """The text of roots.txt. `twins` are the American spellings of British words."""
    words = {word for entry in entries for word in words_of(entry)}
    tree, lines = _Tree(words, evidence, kinship), defaultdict(list)
    for british, american in twins.items():
        tree.join(british, american)
    for word in sorted(words):
        lines[" ".join(sorted(tree.roots(word)))].append(word)
    return "".join(f"{roots}: {' '.join(lines[roots])}\n" for roots in sorted(lines))


def read_parents() -> dict[str, set[str]]:
    """The words of parents.txt, each with all of its parents."""
    labels = (token.partition("=") for token in read_shipped("labels/parents.txt"))
    return {word: set(filter(None, parents.split("+"))) for word, _, parents in labels}


class _Tree:
    """Every word, with its parents."""

    def __init__(self, words: set[str], evidence: Evidence, kinship: Kinship) -> None:
        self._words, self._kinship, self._labelled = words, kinship, read_parents()
        self._sizes = evidence.words | evidence.american  # names and abbreviations have none
        self._prefixes = set(_PREFIXES.split())
        self._endings = defaultdict(list)
        for ending, _, before in (each.partition(":") for each in _ENDINGS.split()):
            self._endings[ending].append(before)
        self._parents: dict[str, set[str]] = {word: set() for word in words}
        self._in_full: dict[str, set[str]] = defaultdict(set)
        for word in words:
            self._parents[word] |= self._find_parents(word)
            for short in filter(self._is_word, kinship.clipped(word) - _PARTICLES):
                self._in_full[short].add(word)
            for kin, how in kinship.linked(word):
                is_form = kin in self._irregular(word) or word in self._irregular(kin)
                if how != OPPOSITE and not is_form and _look_alike(word, kin, how):
                    self.join(word, kin)
        for spelling in evidence.words:
            start, _, end = spelling.lower().partition("'")
            if end and start + end in words and start + end not in self._sizes:
                self._parents[start + end] = {start[:-1] if end == "t" else start} & words
        self._parents |= {word: parents & words for word, parents in self._labelled.items()}

    def join(self, one: str, other: str) -> None:
        """Make the shorter of two words a parent of the longer."""
        parent, word = sorted([one, other], key=lambda each: (len(each), each))
        if parent != word and {parent, word} <= self._words and word not in self._labelled:
            self._parents[word].add(parent)

    def roots(self, word: str) -> set[str]:
        """SUB has the roots of SUBMARINE and SUBSTITUTE, but DOOR has not the WAY of DOORWAY."""
        in_full = map(self._traced, self._in_full[word])
        return self._traced(word).union(*(roots for roots in in_full if len(roots) == 1))

    def _traced(self, word: str) -> set[str]:
        """SAW is a form of SEE as well as a word of its own, so SAWED is no relation of SEEN."""
        found, seen, waiting = set(), set(), [word, *self._irregular(word)]
        while waiting:
            if (ancestor := waiting.pop()) in seen:
                continue
            seen.add(ancestor)
            parents = self._parents[ancestor]
            if self._parts(ancestor).isdisjoint(("noun", "verb")):
                parents = parents | self._irregular(ancestor)
            waiting += parents
            if not parents:
                found.add(ancestor)
        return found or {min(seen)}

    def _find_parents(self, word: str) -> set[str]:
        if inflected := self._likeliest(self._inflected_from(word)):
            return inflected
        if word not in self._sizes:
            return set()
        derived = self._likeliest(self._with_ending(word)).union(self._with_prefix(word))
        if self._irregular(word) and not self._parts(word):
            return derived
        return derived.union(self._compounded_of(word, is_derived=bool(derived))) - {word}

    def _likeliest(self, stems: Iterable[str]) -> set[str]:
        """TEASES is from TEASE, and not from TEAS."""
        every = set(stems)
        return {x for x in every if self._parts(x) and self._size(x) <= _EVERYDAY} or every

    def _inflected_from(self, word: str) -> Iterator[str]:
        parts = self._parts(word)
        for stem in filter(self._is_stem, stems_of(word)):
            is_verb_form = "verb" in self._parts(stem) and "verb" not in parts  # as SEED is not
            is_new = not parts and word in self._sizes and stem in self._sizes  # as VAPED is
            if word.endswith("s") or is_verb_form or is_new:
                yield stem
        if word.endswith(("er", "est")) and word in self._sizes:
            start = word[: -2 if word.endswith("er") else -3]
            if {start + "er", start + "est"} <= self._words:
                stems = filter(self._is_stem, stems_before(start))
                yield from (stem for stem in stems if "adj" in self._parts(stem))
                yield from self._with_ending(word)

    def _with_ending(self, word: str) -> Iterator[str]:
        for cut in range(max(2, len(word) - _LONGEST_AFFIX), len(word)):
            start, ending = word[:cut], word[cut:]
            for before in self._endings.get(ending, ()):
                if before:
                    stems = [start + before]
                elif ending[0] in "aeiouy":
                    stems = stems_before(start)
                else:
                    stems = [start, start[:-1] + "y"] if start.endswith("i") else [start]
                for stem in filter(self._is_word, stems):
                    is_sure = not self._parts(stem).isdisjoint(_SURE_ENDINGS.get(ending, ()))
                    is_sure &= len(start) >= _SHORTEST
                    is_long = len(start) >= _UNMISTAKABLE and self._size(stem) <= _FAMILIAR
                    if is_sure or (is_long and len(ending) > 1) or self._is_from(word, stem):
                        yield stem

    def _with_prefix(self, word: str) -> Iterator[str]:
        for cut in range(1, min(_LONGEST_AFFIX + 1, len(word) - 1)):
            prefix, stem = word[:cut], word[cut:]
            if prefix not in self._prefixes or not self._is_word(stem):
                continue
            parts = self._parts(stem)
            is_again = (
                prefix == "re" and "verb" in parts and _AGAIN & self._kinship.explained_by(word)
            )
            is_sure = not parts.isdisjoint(_SURE_PREFIXES.get(prefix, ()))
            if is_again or is_sure or self._is_from(word, stem):
                yield stem

    def _compounded_of(self, word: str, is_derived: bool) -> list[str]:
        """The halves of TEAPOT, where either explains it, or the SET of OUTSET and SETUP."""
        splits = [
            (first, last)
            for cut in range(2, len(word) - 1)
            if self._size(first := word[:cut]) <= _FAMILIAR and self._is_word(first)
            if self._size(last := word[cut:]) <= _FAMILIAR and self._is_word(last)
            if first not in self._prefixes and last not in self._endings
        ]
        if not splits:
            return []
        # BOOK and STORE, and not BOOKS and TORE.
        halves = min(splits, key=lambda x: (not self._parts(x[0]), sum(map(self._size, x))))
        telling = [half for half in halves if half not in _PARTICLES | LITTLE_WORDS]
        are_everyday = max(map(self._size, halves)) <= _EVERYDAY
        if are_everyday and not _PARTICLES.isdisjoint(halves):
            return telling
        if not self._parts(word):
            return telling if are_everyday and not is_derived else []
        if self._parts("_".join(halves)) or self._parts("-".join(halves)):
            return telling
        explaining = [half for half in telling if self._is_from(word, half)]
        return telling if explaining and not is_derived else explaining

    def _is_from(self, word: str, stem: str) -> bool:
        if not self._parts(word):
            return bool(self._parts(stem)) or len(stem) >= _UNMISTAKABLE
        if any(kin == stem for kin, _ in self._kinship.linked(word)):
            return True
        used = {each for each in self._kinship.explained_by(word) if each[0] == stem[0]} - {word}
        return stem in used or any(stem in (*stems_of(x), *self._irregular(x)) for x in used)

    def _is_stem(self, stem: str) -> bool:
        return stem in self._words and (len(stem) >= _SHORTEST or stem in _SHORT_STEMS)

    def _is_word(self, stem: str) -> bool:
        is_telling = len(stem) >= _SHORTEST or stem in ("do", "go", "up")
        return is_telling and stem in self._sizes and stem in self._words and stem != "the"

    def _size(self, word: str) -> int:
        return self._sizes.get(word, UNLISTED)

    def _parts(self, word: str) -> set[str]:
        return self._kinship.parts.get(word, set())

    def _irregular(self, word: str) -> set[str]:
        if word in self._labelled:
            return set()
        return self._kinship.irregular.get(word, set()) & self._words


def _look_alike(word: str, kin: str, how: str) -> bool:
    """SONG and SING, or FOCAL and FOCUS, but not SOLAR and SUN."""
    shorter = min(len(word), len(kin))
    shared = 1 if how == DERIVED and shorter <= _UNMISTAKABLE else _SHORTEST
    return shorter >= _SHORTEST and word[:shared] == kin[:shared]
