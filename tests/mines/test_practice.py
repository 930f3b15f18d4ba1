import pytest

from tests.support.twins import mines as slow
from workings import mines
from workings.mines.rules.generator_search import run_steps
from workings.mines.tutor.hint import PATTERNS
from workings.mines.tutor.practice import deal_practice


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_position_needs_its_pattern_and_lists_every_right_answer(pattern):
    practice = run_steps(deal_practice(pattern, 1))
    rows, total = practice.rows, practice.total
    risks = mines.probabilities(rows, total)
    assert all(risks[r][c] == 1 for r, c in slow.covered(rows) if rows[r][c] == "F")
    unflagged = [(r, c) for r, c in slow.covered(rows) if rows[r][c] == "?"]
    right = [(r, c) for r, c in unflagged if risks[r][c] == practice.wants_mine]
    assert sorted(answer.square for answer in practice.answers) == right
    assert practice.answers[0].hint.pattern == pattern
    assert slow.one_number_settles(rows) == (pattern == "one-number")
    for answer in practice.answers:
        count = total if answer.hint.uses_total else None
        assert slow.proves(rows, answer.hint.evidence, answer.square, practice.wants_mine, count)


def test_a_seed_repeats_its_position():
    one, again, other = (run_steps(deal_practice("1-1", n)) for n in (5, 5, 6))
    assert one == again != other
