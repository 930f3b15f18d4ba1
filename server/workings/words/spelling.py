"""One plain spelling for text however it was typed: Café and CAFE are both cafe."""

import re
import unicodedata
from functools import lru_cache

_ACCENTS = re.compile("[\u0300-\u036f]")  # the combining marks, once split from their letters

# Letters that Unicode does not split into a plain letter and an accent.
_WHOLE_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "\u0131": "i"}
)


def plain(text: str) -> str:
    """An entry as it goes in a grid: folded, and without its breaks."""
    if text.isascii() and text.islower() and text.isalpha():  # as nearly all of a list is
        return text
    # `translate` is slower, which tells on a long list.
    return fold(text).replace(" ", "").replace("-", "").replace("'", "").replace("’", "")


def fold(text: str) -> str:
    """Lower the case, fold accents and ligatures, and drop invisible characters."""
    if text.isascii():
        return text.lower()
    folded = {ord(each): _fold_character(each) for each in set(text) if not each.isascii()}
    return text.translate(folded).lower()


@lru_cache(maxsize=1024)
def _fold_character(character: str) -> str:
    """The plain letters that a character stands for, or itself if it is no Latin letter."""
    if unicodedata.category(character) == "Cf" or _ACCENTS.match(character):
        return ""
    if not character.isalpha():  # or ™ and ² would become tm and 2
        return character
    parts = unicodedata.normalize("NFKD", character).lower()
    plain = _ACCENTS.sub("", parts).translate(_WHOLE_LETTERS)
    return plain if plain.isascii() else character
