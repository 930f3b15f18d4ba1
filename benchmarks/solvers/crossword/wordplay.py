"""The time and memory that wordplay takes for 15-letter answers, and whether it all adds up."""

import time
import tracemalloc
from random import Random
from statistics import median

from benchmarks.report import report, spread
from tests.support.checkers.wordplay import check_wordplay
from workings.crossword import wordplay
from workings.crossword.clueing.lexicon import lexicon
from workings.words.scored import read_scored
from workings.words.spelling import plain

_ANSWERS = 200
_MOST_MS = 200


def run() -> bool:
    fair = [text for text, score in read_scored().items() if score >= 40 and len(plain(text)) == 15]
    answers = Random(0).sample(fair, _ANSWERS)
    report("Wordplay: the first call, which loads lists", f"{_time(answers[0]):.0f} ms")
    times = {answer: _time(answer) for answer in answers}
    slowest = max(times, key=times.__getitem__)
    figure, target = spread([*times.values()], " ms"), f"under {_MOST_MS} ms"
    is_quick = report("Wordplay for 15 letters", figure, target, times[slowest] < _MOST_MS)

    tracemalloc.start()
    wordplay(slowest)
    peak, kept = tracemalloc.get_traced_memory()[1], sum(array.nbytes for array in lexicon())
    tracemalloc.stop()
    report("  memory", f"{kept / 2**20:.1f} MB of words, {peak / 2**20:.1f} MB at work")

    counts, wrong = [], 0
    for answer in answers:
        counts.append(len(found := wordplay(answer)))
        for way in found:
            try:
                check_wordplay(answer, way.kind, way.parts, way.working)
            except AssertionError:
                wrong += 1
    report("  suggestions an answer", f"{median(counts):.0f}, and none for {counts.count(0)}")
    figure = f"{wrong} of {sum(counts):,}"
    return report("  whose letters don’t add up", figure, "none", not wrong) and is_quick


def _time(answer: str) -> float:
    began = time.process_time()
    wordplay(answer)
    return (time.process_time() - began) * 1000
