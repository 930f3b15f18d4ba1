"""The daily crossword: its bank, its calendar and what builds it."""

from datetime import date, timedelta
from hashlib import sha256

import pytest

from scripts import extend_crosswords
from tests.support.checkers.design import coarse_words
from tests.support.checkers.quick_crossword import (
    FORTNIGHT,
    check_clue,
    check_fortnights,
    check_quick,
    check_unrelated,
)
from workings import InputError
from workings.crossword import daily

SHIPPED_DAYS = 1096


def day_numbered(number):
    return daily.FIRST_DAY + timedelta(number)


def test_no_clue_in_the_bank_holds_its_answer_and_no_answer_is_coarse():
    bank = extend_crosswords.bank()
    assert len(bank) >= 4000
    assert not bank.keys() & set(coarse_words())
    for answer, clue in bank.values():
        check_clue(answer, clue)
        check_unrelated([answer], [clue])


def test_every_day_keeps_the_rules_even_as_the_calendar_starts_again():
    days = map(day_numbered, range(len(daily.calendar()) + FORTNIGHT))
    # The list of roots may grow, but a day that has shipped can't be mended.
    check_fortnights([check_quick(daily.puzzle_for(day), by_roots=False) for day in days])
    dates = [line[:10].decode() for line in daily.calendar()]
    assert dates == [str(day_numbered(each)) for each in range(len(dates))]


def test_the_days_that_have_shipped_never_change():
    shipped = b"\n".join(daily.calendar()[:SHIPPED_DAYS])
    assert sha256(shipped).hexdigest()[:16] == "c98c1031133ccf84"


def test_there_is_none_before_the_first():
    with pytest.raises(InputError, match="1 January 2026"):
        daily.puzzle_for(date(2025, 12, 31))


def test_a_calendar_that_ran_out_is_extended_without_changing_the_repeats_that_were_served():
    served = [*map(daily.Quick.read, daily.calendar()[:20])]
    added = dict(extend_crosswords.later_days(served, day_numbered(22), day_numbered(21)))
    *repeats, new = added.values()
    assert repeats == served[:2]
    assert daily.Quick.read(new.line(day_numbered(22)).encode()) == new
    in_use = {answer for each in served for answer in extend_crosswords.answers_in(each.rows)}
    assert not check_quick(new.puzzle("")) & in_use
