"""Default fills of every template, as an editor would judge them: related entries and variety.

Pairs are found by lemminflect and the Snowball stemmer, which had no part in making our roots.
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
    times, scores, pairs, uses = [], [], [], Counter[str]()
    for seed in _SEEDS:
        start = time.process_time()
        result = crossword.fill(rows, words, seed=seed, min_score=40, **bars)
        times.append(1000 * (time.process_time() - start))
        scores.append(result.score)
        entries = check(rows, result.rows, words, **bars)  # which fails unless it is full
        uses.update(entry for entry in entries if len(entry) >= _LONG)
        texts = [listed.text for listed in map(words.find, entries) if listed]
        pairs += [f"{a}/{b}" for a, b in combinations(texts, 2) if _bases(a) & _bases(b)]
    most = max(uses.values(), default=0)
    is_quick = template.name not in _USUAL or median(times) < _MOST_MS
    is_met = report(
        f"{template.style} {template.name}",
        f"{median(times):.1f} ms, score {mean(scores):.1f}, a long entry in {most}, "
        f"related: {', '.join(pairs) or 'none'}",
        f"{_MOST_FILLS} at most, and none" + f", in {_MOST_MS} ms" * (template.name in _USUAL),
        is_quick and most <= _MOST_FILLS and not pairs,
    )
    return is_met, mean(scores)


@cache
def _bases(entry: str) -> set[str]:
    """The lemmas and the stem of each of its words."""
    bases = set()
    for word in set(entry.replace("-", " ").split()) - LITTLE_WORDS:
        bases.update(
            [word, f"{_STEMMER.stemWord(word)}-"], *lemminflect.getAllLemmas(word).values()
        )
    return bases
