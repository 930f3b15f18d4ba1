"""Anagrams of one word or several, by a beam search on the answer's keys."""

from collections.abc import Iterator
from itertools import pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from workings.crossword.clueing.answer import Answer, Way
from workings.crossword.clueing.grammar import awkwardness
from workings.crossword.clueing.lexicon import FUNCTION_ROLES, ROLES, Word, lexicon

_WORD_COST = 5
_RARITY_ALONE = 0.4  # an anagram of one word is a find, even if it is not an everyday one
_LETTERS_A_WORD = 7  # two words are always allowed, and another for each so many letters
_LETTER_WORTH = 1.2  # to a part-made anagram, for each letter that it has used
_BEAM, _EXTENSIONS = 2_000, 350
_MOST_JUDGED = 200  # of each number of words
_KEPT_PAIRS_COST = 12  # if every letter kept its neighbour
_LOOSE_END = 3
_POOR_STARTS = ("and", "or", "but", "as", "is", "are", "was")
_POOR_ENDS = (*FUNCTION_ROLES, "adjective")


def anagrams(answer: Answer) -> Iterator[Way]:
    for rows in _word_sets(answer):
        words = lexicon().words(rows)
        is_single = len(words) == 1
        if not (is_single or all(is_mixed(word.letters, answer) for word in words)):
            continue
        cost, order = min((_reading_cost(each), each) for each in _orders(words))
        letters = "".join(word.letters for word in order)
        if letters not in (answer.letters, answer.letters[::-1]):
            rarity = sum(word.rarity for word in words) * (_RARITY_ALONE if is_single else 1)
            cost += _WORD_COST * len(words) + rarity + sameness(letters, answer.letters)
            parts = tuple(word.text for word in order)
            working = f"anagram of {' '.join(parts).upper()}"
            yield Way(cost, "anagram", parts, working)


def is_mixed(fodder: str, answer: Answer) -> bool:
    """False if a word, or a long run of one, is in the answer as it stands."""
    run = min(len(fodder), max(4, len(answer.letters) // 2))
    starts = range(len(fodder) - run + 1)
    return run < 3 or not any(fodder[at : at + run] in answer.letters for at in starts)


def sameness(fodder: str, letters: str) -> float:
    """The cost of leaving letters beside their neighbours."""
    pairs = set(pairwise(letters))
    return _KEPT_PAIRS_COST * sum(pair in pairs for pair in pairwise(fodder)) / (len(letters) - 1)


def _orders(words: list[Word]) -> Iterator[tuple[Word, ...]]:
    """Every order of up to three words. More have too many, so the first few stay put."""
    return ((*words[:-3], *rest) for rest in permutations(words[-3:]))


def _reading_cost(words: tuple[Word, ...]) -> float:
    loose_ends = (words[0].text in _POOR_STARTS) + (words[-1].role in _POOR_ENDS)
    return awkwardness(words) + _LOOSE_END * loose_ends if len(words) > 1 else 0


def _word_sets(answer: Answer) -> Iterator[NDArray[np.intp]]:
    """The rows of the cheapest sets of words that use every letter."""
    words = lexicon()
    is_function = words.roles[answer.rows] >= ROLES.index(FUNCTION_ROLES[0])
    usable = is_function | (words.lengths[answer.rows] > 2)
    rows, keys = answer.rows[usable], answer.keys[usable]
    order = np.lexsort((words.rarities[rows], keys))
    rows, keys = rows[order], keys[order]
    costs = words.rarities[rows].astype(np.float32)
    promise = costs - _LETTER_WORTH * words.lengths[rows]
    likeliest = promise.argsort(kind="stable")

    chosen, left = np.empty((1, 0), np.intp), np.array([answer.key_of(answer.letters)])
    for count in range(2 + (len(answer.letters) - 2) // _LETTERS_A_WORD):
        if count:
            extras = likeliest[: _BEAM if count == 1 else _EXTENSIONS]
            fits = (left[:, None] | answer.guards) - keys[extras] & answer.guards == answer.guards
            sets, added = np.nonzero(fits)
            hopes = promise[chosen].sum(axis=1)[sets] + promise[extras[added]]
            best = hopes.argsort(kind="stable")[: _BEAM * count]
            sets, added = sets[best], extras[added[best]]
            chosen, left = np.column_stack([chosen[sets], added]), left[sets] - keys[added]
        first, last = keys.searchsorted(left), keys.searchsorted(left, "right")
        sets = np.repeat(np.arange(len(left)), last - first)
        endings = first[sets] + np.arange(len(sets)) - sets.searchsorted(sets)
        whole = np.unique(np.sort(np.column_stack([chosen[sets], endings])), axis=0)
        whole = whole[(np.diff(whole) > 0).all(axis=1)]  # no word twice
        yield from rows[whole[costs[whole].sum(axis=1).argsort(kind="stable")[:_MOST_JUDGED]]]
