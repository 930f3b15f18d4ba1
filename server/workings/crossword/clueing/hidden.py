"""Words and phrases that hide the answer, with letters to spare at both ends."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from workings.crossword.clueing.answer import Answer, Way, WordplayKind
from workings.crossword.clueing.grammar import awkwardness
from workings.crossword.clueing.lexicon import FUNCTION_ROLES, Word, lexicon
from workings.words.roots import roots_of

_BASE_COST = 8
_MADE_UP_COST = 4  # beside a phrase that people say
_MIDDLE_WORD_COST = 1
_UNBROKEN_COST = 2  # an answer within one word is easier to see
_THIN_COST = 2.5  # a word that gives only one letter is mostly padding
_SPARE_LETTER_COST = 0.4
_REVERSAL_COST = 2
_MOST_AWKWARD = 5
_MOST_WHOLE, _MOST_ENDS = 60, 7


def hiding_places(answer: Answer) -> Iterator[Way]:
    letters = answer.letters
    ways: list[tuple[WordplayKind, str, int]] = [("hidden", letters, 0)]
    if letters != letters[::-1]:
        ways.append(("hidden reversal", letters[::-1], _REVERSAL_COST))
    for kind, sought, extra in ways:
        for cost, words in (*_within_one(sought), *_across_several(sought, answer)):
            parts = tuple(word.text for word in words)
            spare = sum(len(word.letters) for word in words) - len(sought)
            cost += _BASE_COST + extra + _SPARE_LETTER_COST * spare + sum(w.rarity for w in words)
            where = "hidden in" if kind == "hidden" else "reversed in"
            yield Way(cost, kind, parts, f"{where} {_marked(' '.join(parts), sought)}")


def _within_one(sought: str) -> Iterator[tuple[float, list[Word]]]:
    words = lexicon()
    rows = words.holding(sought)
    rows = rows[np.strings.find(words.letters[rows], sought.encode(), 1, -1) > 0]
    is_broken = np.strings.find(words.texts[rows], sought.encode()) < 0
    yield from ((0, [word]) for word in words.best(rows[is_broken], _MOST_WHOLE))
    for word in words.best(rows[~is_broken], _MOST_WHOLE):
        if word.text.isalpha():
            yield _UNBROKEN_COST, [word]


def _across_several(sought: str, answer: Answer) -> Iterator[tuple[float, list[Word]]]:
    """The end of one word, perhaps a whole word or phrase, and the start of another."""
    words, cuts = lexicon(), range(1, len(sought))
    heads = {cut: _ends(words.ending(sought[:cut]), sought[:cut], answer) for cut in cuts}
    tails = {cut: _ends(words.starting(sought[cut:]), sought[cut:], answer) for cut in cuts}
    for start, end in combinations_with_replacement(cuts, 2):
        if heads[start] and tails[end]:
            thin = _THIN_COST * ((start == 1) + (end == len(sought) - 1))
            for middle in _middles(sought[start:end], answer):
                cost = _MADE_UP_COST + thin + _MIDDLE_WORD_COST * len(middle)
                for head, tail in product(heads[start], tails[end]):
                    phrase = [head, *middle, tail]
                    if (strain := awkwardness(phrase)) <= _MOST_AWKWARD:
                        yield cost + strain, phrase


def _ends(rows: NDArray[np.intp], share: str, answer: Answer) -> list[Word]:
    """The best words that disguise their share of the answer, in as many roles as there are."""
    words = lexicon()
    is_single = words.texts[rows] == words.letters[rows]
    rows = rows[is_single & (words.lengths[rows] > max(len(share) + 1, 3))]
    best = [
        word
        for word in words.best(rows, 4 * _MOST_ENDS)
        if not answer.is_lazy(word.text) and share not in roots_of(word.text)
    ]
    one_of_each = {word.role: word for word in best[: 2 * _MOST_ENDS][::-1]}
    return list(dict.fromkeys([*one_of_each.values(), *best]))[:_MOST_ENDS]


def _middles(letters: str, answer: Answer) -> list[list[Word]]:
    if not letters:
        return [[]]
    word = lexicon().find(letters)
    if not word or answer.is_lazy(word.text):
        return []
    return [[word]] if len(letters) > 2 or word.role in (*FUNCTION_ROLES, "verb") else []


def _marked(text: str, sought: str) -> str:
    """The text with the answer's letters in capitals."""
    places = [at for at, character in enumerate(text) if character.isalpha()]
    first = "".join(text[at] for at in places).index(sought, 1)
    start, end = places[first], places[first + len(sought) - 1] + 1
    return text[:start] + text[start:end].upper() + text[end:]
