"""What the answer sounds like, in a southern English accent."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, product

from workings.core.paths import WORDLISTS
from workings.crossword.clueing.answer import Answer, Way
from workings.crossword.clueing.lexicon import lexicon
from workings.words.mapped_file import MappedFile

_WORD_COST = 5
_ACCENT_COST = 3
_ACCENT = "Only in accents that drop the R."
_MOST_JUDGED = 50


def homophones(answer: Answer) -> Iterator[Way]:
    """Each word of a phrase must sound like something else."""
    choices = [" ".join(_file().lines_for(word)).split() for word in answer.words]
    for chosen in islice(product(*choices), _MOST_JUDGED):
        line = " ".join(chosen)
        parts = tuple(line.replace("*", "").replace("_", " ").split())
        words = [word for part in parts if (word := lexicon().find(part))]
        if tuple(word.text for word in words) == parts:
            cost = sum(_WORD_COST + word.rarity for word in words) + _ACCENT_COST * ("*" in line)
            working = f"sounds like {' '.join(parts).upper()}"
            yield Way(cost, "homophone", parts, working, _ACCENT if "*" in line else "")


@cache
def _file() -> MappedFile:
    return MappedFile(WORDLISTS / "wordplay" / "homophones.txt")
