"""Lessons on random rounds: whether they are true, within mental reach, and quick."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median, quantiles
from typing import TypeVar

from benchmarks.report import report, spread
from tests.support.checkers.lesson import can_be_made_in_reach, is_in_reach, steps_of, verify_lesson
from workings import numbers
from workings.countdown.coach.practice import NUMBERS_TOPICS, deal, letters_topics
from workings.countdown.coach.word_lesson import teach_word
from workings.countdown.drawing import draw_letters, draw_numbers

_ROUNDS = 1000
_Lesson = TypeVar("_Lesson")


def run() -> bool:
    """A false sum stops it with an AssertionError."""
    return all([_numbers(Random(1)), _letters(Random(1)), _practice(Random(1))])


def _numbers(random: Random) -> bool:
    rounds = [draw_numbers(None, random) for _ in range(_ROUNDS)]
    lessons, times = _timed([partial(numbers.explain, each.tiles, each.target) for each in rounds])
    sums = nearest = in_reach = missed = 0
    for each, lesson in zip(rounds, lessons, strict=True):
        sums += verify_lesson(lesson, each.tiles)
        best = numbers.solve(each.tiles, each.target).value
        nearest += abs(lesson.value - each.target) == abs(best - each.target)
        if best != each.target:
            continue
        if all(is_in_reach(*step) for step in steps_of(lesson.expression)):
            in_reach += 1
        else:
            missed += can_be_made_in_reach(each.tiles, each.target)
    share = in_reach / (in_reach + missed)
    reach = f"{share:.1%} of {in_reach + missed}"
    _report_shares([lesson.technique for lesson in lessons])
    return all(
        [
            report("Sums on the pages, all true", f"{sums:,}"),
            report("As near as the solver", f"{nearest} of {_ROUNDS}", "all", nearest == _ROUNDS),
            report("Within reach, where a method is", reach, "98%", share >= 0.98),
            _report_times("A numbers lesson", times),
        ]
    )


def _letters(random: Random) -> bool:
    rounds = [draw_letters("", "", random) for _ in range(_ROUNDS)]
    lessons, times = _timed([partial(teach_word, each.letters) for each in rounds])
    _report_shares([lesson.technique for lesson in lessons])
    return _report_times("A letters lesson", times)


def _practice(random: Random) -> bool:
    deals = [partial(deal, "numbers", each, random) for each in NUMBERS_TOPICS * 5]
    deals += [partial(deal, "letters", each, random) for each in letters_topics()]
    return report("Dealing a practice round", spread(_timed(deals)[1], " ms"))


def _timed(calls: Sequence[Callable[[], _Lesson]]) -> tuple[list[_Lesson], list[float]]:
    calls[0]()  # loads the kernels and lists
    lessons, times = [], []
    for call in calls:
        began = time.process_time()
        lessons.append(call())
        times.append(1000 * (time.process_time() - began))
    return lessons, times


def _report_times(name: str, times: list[float]) -> bool:
    slow = quantiles(times, n=100)[-1]
    figure = f"{median(times):.1f} ms, 99% in {slow:.1f} ms"
    return report(name, figure, "99% in 50 ms", slow < 50)


def _report_shares(techniques: list[str]) -> None:
    for technique, count in Counter(techniques).most_common():
        report(f"  {technique}", f"{count / len(techniques):.1%}")
