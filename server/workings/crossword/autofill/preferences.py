"""How a setter wants a grid filled."""

from collections.abc import Iterable, Mapping
from string import ascii_lowercase
from typing import Any, Literal, Self, TypeAlias, get_args

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from workings.core.amounts import check_number, read_whole
from workings.core.errors import InputError, quote
from workings.core.limits import (
    MAX_BANNED_WORDS,
    MAX_FILL_SECONDS,
    MAX_GRID_SIDE,
    MAX_LIFTING_DEPTH,
    MAX_SCORE,
)

Method: TypeAlias = Literal["both", "systematic", "shuffle"]

_METHODS = get_args(Method)
_MOST_PHRASES = MAX_GRID_SIDE**2  # as many as a grid can have entries
_NEUTRAL_BIAS = 50
_STRONGEST_PULL = 4.0  # at a bias of 99, each extra letter outweighs 50 times the words


class Preferences(Struct, forbid_unknown_fields=True):
    """How to fill a grid.

    docs/interface.md describes each field.
    """

    method: Method = "both"
    min_score: float | None = None
    banned: list[str] = []
    allow_repeats: bool = False
    allow_related: bool = False
    phrases: list[str] = []
    alternate: bool = False
    long_bias: float | None = 70
    letter_weights: Mapping[str, float] | None = None
    max_depth: int = 5
    best_after: float = 5
    restart_after: float = 30

    @classmethod
    def of(cls, keywords: Mapping[str, Any]) -> Self:
        """Build preferences from a caller's keywords, which have not been checked yet."""
        if unknown := keywords.keys() - cls.__struct_fields__:
            raise InputError(f"There is no preference called {quote(min(unknown))}.")
        preferences = cls(**keywords)
        preferences.banned = _listed(preferences.banned)
        preferences.phrases = _listed(preferences.phrases)
        return preferences

    def check(self) -> None:
        if self.method not in _METHODS:
            raise InputError(
                f"The method is both, systematic or shuffle, not {quote(self.method)}."
            )
        if len(self.banned) > MAX_BANNED_WORDS:
            raise InputError(f"Up to {MAX_BANNED_WORDS:,} words can be banned.")
        if not all(isinstance(word, str) for word in self.banned):
            raise InputError("Each banned word must be a string.")
        if len(self.phrases) > _MOST_PHRASES or not all(isinstance(x, str) for x in self.phrases):
            raise InputError(f"The phrases must be strings, and at most {_MOST_PHRASES}.")
        if self.min_score is not None:
            check_number(self.min_score, "The minimum score", -MAX_SCORE, MAX_SCORE)
        if self.long_bias is not None:
            check_number(self.long_bias, "The long-word bias", 1, 99)
        read_whole(self.max_depth, "The depth of lifting", 0, MAX_LIFTING_DEPTH)
        for seconds in (self.best_after, self.restart_after):
            check_number(seconds, "The seconds before falling back", 0.001, MAX_FILL_SECONDS)
        if not (self.letter_weights is None or isinstance(self.letter_weights, Mapping)):
            raise InputError("The letter weights must be a dict from letters to numbers.")
        for letter, weight in (self.letter_weights or {}).items():
            if str(letter).lower() not in list(ascii_lowercase):
                raise InputError(f"Only A to Z can have a weight, not {quote(letter)}.")
            check_number(weight, f"The weight of {letter.upper()}", 0, 1)
        if self.letter_weights and not self.weight_of_each_letter().any():
            raise InputError("Every letter has a weight of 0. Raise some, or turn the weights off.")

    def weight_of_each_letter(self) -> NDArray[np.float64]:
        if not self.letter_weights:
            return np.ones(len(ascii_lowercase))
        weights = {key.lower(): weight for key, weight in self.letter_weights.items()}
        return np.array([weights.get(letter, 1) for letter in ascii_lowercase], float)

    def pull(self) -> float:
        """How much sooner a light is filled for each letter, as a logarithm. Gentle near 50."""
        lean = ((self.long_bias or _NEUTRAL_BIAS) - _NEUTRAL_BIAS) / (_NEUTRAL_BIAS - 1)
        return _STRONGEST_PULL * lean**3


def _listed(words: Any) -> list[Any]:
    """None, one word or several, as a list."""
    if isinstance(words, Iterable) and not isinstance(words, str):
        return list(words)
    return [] if words is None else [words]
