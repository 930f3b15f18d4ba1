"""The fill benchmarks' word list, rebuilt from Debian's scowl, and a larger one made from it."""

import re
import sys
from collections import defaultdict
from itertools import product
from pathlib import Path
from random import Random

from platformdirs import user_cache_path

from workings.words.slurs import slurs

SCOWL = Path("/usr/share/dict/scowl")

_SCORE_BY_SIZE = {10: 60, 20: 60, 35: 60, 40: 50, 50: 50, 55: 40, 60: 40, 70: 30}
_WORD = re.compile("[a-z]{3,21}")
_CONTEXT = 3  # letters that the next one of an invented word depends on
_INVENTED_SCORE = 30


def bench_list() -> Path:
    """Write the list, as `word;score` lines, to the user's cache, and say where it is."""
    if not (SCOWL / "english-words.10").is_file():
        sys.exit("The fill benchmarks need SCOWL. Install it with: apt-get install scowl")
    text = "".join(f"{word};{score}\n" for word, score in sorted(_scores().items()))
    path = user_cache_path("workings", ensure_exists=True) / "bench.dict"
    # Another benchmark may be reading a copy that is already right.
    if not path.is_file() or path.read_bytes() != text.encode():
        path.write_bytes(text.encode())
    return path


def bench_scores() -> dict[str, int]:
    lines = (line.split(";") for line in bench_list().read_text().split())
    return {word: int(score) for word, score in lines}


def enlarged(scores: dict[str, int], times: int) -> dict[str, int]:
    """The list, and invented words whose letters follow one another as its own do."""
    followers = defaultdict(list)
    for word in scores:
        padded = " " * _CONTEXT + word + " "
        for place in range(len(word) + 1):
            followers[padded[place : place + _CONTEXT]].append(padded[place + _CONTEXT])
    random, larger = Random(1), dict(scores)
    while len(larger) < times * len(scores):
        word = " " * _CONTEXT
        while (letter := random.choice(followers[word[-_CONTEXT:]])) != " ":
            word += letter
        if _WORD.fullmatch(word := word.strip()) and word not in slurs():
            larger.setdefault(word, _INVENTED_SCORE)
    return larger


def _scores() -> dict[str, int]:
    scores: dict[str, int] = {}
    for (size, score), spelling in product(_SCORE_BY_SIZE.items(), ("english", "british")):
        words = (SCOWL / f"{spelling}-words.{size}").read_text("utf-8").split()
        for word in filter(_WORD.fullmatch, words):
            scores.setdefault(word, score)
    return scores
