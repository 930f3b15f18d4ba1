"""Builds a year of daily crosswords afresh, and checks each one's rules and clues."""

import time
from collections import Counter
from datetime import date, timedelta

from benchmarks.report import report, spread
from scripts.extend_crosswords import bank, build, later_days
from tests.support.checkers.quick_crossword import check_fortnights, check_quick
from workings.crossword.daily import FIRST_DAY

_DAYS = 365
_MOST_SECONDS = 1


def run() -> bool:
    build(date.min, [])  # loads the kernels
    quicks, times = [], []
    began = time.process_time()
    for _, quick in later_days([], FIRST_DAY + timedelta(_DAYS - 1), date.min):
        quicks.append(quick)
        times.append(time.process_time() - began)
        began = time.process_time()
    figure, target = spread(times, " s"), f"each under {_MOST_SECONDS} s"
    is_quick = report("A year of daily crosswords", figure, target, max(times) < _MOST_SECONDS)
    report("  answers in each", spread([len(quick.clues) for quick in quicks]))

    try:
        days = [check_quick(quick.puzzle("")) for quick in quicks]
        check_fortnights(days)
    except AssertionError as fault:
        return report("  faults of rule or clue", repr(fault), "none", False)
    uses = Counter(answer for answers in days for answer in answers)
    report("  different answers", f"{len(uses):,} of {len(bank()):,}")
    report("  uses of the commonest", str(max(uses.values())))
    return report("  faults of rule or clue", "0", "none") and is_quick
