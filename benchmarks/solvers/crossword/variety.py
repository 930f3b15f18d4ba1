"""Default fills of every template, as an editor would judge them: related entries and variety.

Pairs are found by lemminflect and the Snowball stemmer, which our roots don't use. The stemmer
also joins strangers, such as ANT and ANTE, so its pairs are shown but miss no target.
"""

import time
from collections import Counter
from functools import cache
from itertools import combinations
from statistics import mean, median

import lemminflect
import snowballstemmer

from benchmarks.report import report
from tests.support.twins.crossword import check, read_template
from workings import crossword
from workings.crossword.grid.templates import Template, templates
from workings.words.roots import LITTLE_WORDS

_SEEDS = range(20)
_LONG, _MOST_FILLS = 7, 3
_USUAL, _MOST_MS = ("Daily", "Monday"), 50  # the first 15 × 15 of each blocked style
_STEMMER = snowballstemmer.stemmer("english")


def run() -> bool:
    results = [_judge(template) for template in templates()]
    report("Mean score", f"{mean(score for _, score in results):.1f}")
    return all(is_met for is_met, _ in results)


def _judge(template: Template) -> tuple[bool, float]:
    words = crossword.WordList.built_in("american" if template.style == "American" else "british")
    rows, bars = read_template(template.rows)
    crossword.fill(["..."], words)  # loads the kernels
    times, scores, pairs, alike, uses = [], [], [], [], Counter[str]()
    for seed in _SEEDS:
        start = time.process_time()
        result = crossword.fill(rows, words, seed=seed, min_score=40, **bars)
        times.append(1000 * (time.process_time() - start))
        scores.append(result.score)
        entries = check(rows, result.rows, words, **bars)  # which fails unless it is full
        uses.update(entry for entry in entries if len(entry) >= _LONG)
        texts = [listed.text for listed in map(words.find, entries) if listed]
        pairs += [f"{a}/{b}" for a, b in combinations(texts, 2) if _lemmas(a) & _lemmas(b)]
        alike += [f"{a}/{b}" for a, b in combinations(texts, 2) if _stems(a) & _stems(b)]
    most = max(uses.values(), default=0)
    is_quick = template.name not in _USUAL or median(times) < _MOST_MS
    is_met = report(
        f"{template.style} {template.name}",
        f"{median(times):.1f} ms, score {mean(scores):.1f}, a long entry in {most}, "
        f"related: {', '.join(pairs) or 'none'}",
        f"{_MOST_FILLS} at most, and none" + f", in {_MOST_MS} ms" * (template.name in _USUAL),
        is_quick and most <= _MOST_FILLS and not pairs,
    )
    if alike:
        report("  with one stem", ", ".join(alike))
    return is_met, mean(scores)


@cache
def _lemmas(entry: str) -> set[str]:
    found = (each for word in _words(entry) for each in lemminflect.getAllLemmas(word).values())
    return _words(entry).union(*found)


@cache
def _stems(entry: str) -> set[str]:
    return set(_STEMMER.stemWords(_words(entry)))


def _words(entry: str) -> set[str]:
    return {word for word in entry.replace("-", " ").split() if len(word) > 1} - LITTLE_WORDS
