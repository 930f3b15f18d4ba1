import re
from functools import partial
from graphlib import TopologicalSorter
from itertools import combinations

import pytest
from hypothesis import given, settings

from benchmarks.solvers.mines.game import Game
from tests.support.mines_positions import RECORDED, follow, small_positions, tangled
from tests.support.twins import mines as slow
from workings import InputError, mines
from workings.mines.rules.generator_search import GeneratorSearch, run_steps
from workings.mines.rules.position import read_position
from workings.mines.tutor import argument
from workings.mines.tutor.advice import find_hint
from workings.mines.tutor.hint import HintOptions
from workings.mines.tutor.lessons import LESSONS


def hint_in(manner, rows, total):
    position = read_position(rows, total)
    return run_steps(find_hint(position, manner))


def check(rows, total, hint):
    """The evidence alone proves a certain hint, and a chain has no number to spare."""
    assert len(hint.pages) == len(hint.marks)
    assert all(re.fullmatch(r"[A-Z0-9].{,230}\.", page) for page in hint.pages), hint.pages
    if not hint.certain or "no telling" in hint.pages[-1]:
        return
    assert hint.uncover or hint.unflag or hint.flag or hint.kind == "finished"
    prove_all = partial(slow.proves_hint, rows, total, hint)
    assert prove_all(hint.evidence), hint
    if hint.kind in ("clear", "pair", "chain"):
        assert not any(prove_all(set(hint.evidence) - {spare}) for spare in hint.evidence), hint


@settings(max_examples=800)
@given(small_positions(most_covered=12, flag_rate=0.08))
def test_the_simplest_thing_comes_first_and_is_proved(position):
    rows, total = position
    hint, odds = mines.hint(rows, total), slow.odds(rows, total)
    check(rows, total, hint)
    flags = {(r, c) for r, c in odds if rows[r][c] == "F"}
    right = {flag for flag in flags if odds[flag] == 1}
    assert all(right.issuperset(marks.flags) for marks in hint.marks)
    rules = [slow.rule(rows, number) for number in slow.numbers(rows)]
    plain = {square for at, n in rules if len(at) == n for square in at}
    news = {s: risk == 1 for s, risk in odds.items() if risk in (0, 1) and s not in flags}

    def some_news_from(evidence):
        return any(slow.proves(rows, evidence, *claim) for claim in news.items())

    if any(len(flags.intersection(at)) > n for at, n in rules) or any(odds[s] == 0 for s in flags):
        assert (hint.kind, hint.uncover, hint.flag) == ("wrong_flag", [], [])
        assert hint.unflag
        assert all(square in flags and odds[square] < 1 for square in hint.unflag)
    elif any(len(at) == n and not flags.issuperset(at) for at, n in rules):
        assert (hint.kind, len(hint.evidence), len(hint.pages)) == ("all_mines", 1, 1)
    elif any(len(right.intersection(at)) == n < len(at) for at, n in rules):
        assert (hint.kind, len(hint.pages)) == ("clear", 1)
    elif right - plain:
        assert hint.certain or not news  # a flag that is hard to prove may lead anywhere
    elif any(map(some_news_from, combinations(slow.numbers(rows), 2))):
        assert hint.kind == "pair"
    elif news:
        assert (hint.certain, hint.uses_total) == (True, not some_news_from(slow.numbers(rows)))
    else:
        assert hint.kind in (("finished",) if set(odds.values()) == {1} else ("guess", "start"))
        assert all(hint.risk == pytest.approx(float(odds[square])) for square in hint.uncover)


@settings(max_examples=500)
@given(small_positions(most_covered=14))
def test_without_flags_it_goes_straight_to_a_safe_square(position):
    hint = mines.hint(*position, flagless=True)
    check(*position, hint)
    assert hint.flag == []
    assert (hint.certain and bool(hint.uncover)) == (0 in slow.odds(*position).values())


@pytest.mark.parametrize("flagless", [False, True])
def test_the_recorded_positions(flagless):
    for position in RECORDED:
        rows, total = position["rows"], position["mines"]
        hint = mines.hint(rows, total, flagless=flagless)
        check(rows, total, hint)
        assert hint.certain or not any(0 in row for row in position["probabilities"])


@pytest.mark.parametrize("flagless", [False, True])
@pytest.mark.parametrize("size", [(9, 9, 30), (12, 10, 38), (30, 16, 99)], ids=str)
def test_following_the_tutor_wins_a_no_guess_board(size, flagless):
    kinds = set()
    for seed in range(1500 // (size[0] * size[1])):
        game = Game(*size[:2], mines.deal(*size, seed=seed, no_guess=True))
        game.uncover([(3, 3)])
        while not game.won:
            hint = mines.hint(game.rows(), size[2], flagless=flagless)
            assert hint.certain
            check(game.rows(), size[2], hint)
            assert flagless or len(hint.pages) == 1 or not slow.one_number_settles(game.rows())
            follow(game, hint)
            kinds.add(hint.kind)
    assert kinds >= {"clear", "pair"}


def test_the_checker_can_fail():
    rows = ["111", "???"]
    assert slow.proves(rows, [(0, 0), (0, 1)], (1, 2), False)
    assert not slow.proves(rows, [(0, 1)], (1, 2), False)
    assert not slow.proves(rows, [(0, 0), (0, 1)], (1, 2), True)
    assert slow.proves(rows, [(0, 0)], (1, 2), False, total=1)
    assert not slow.proves(rows, [(0, 0)], (1, 2), False, total=2)


def test_the_words_of_a_pattern():
    hint = mines.hint(["001???", "001???", "1111??", "??????", "??????"], 5)
    assert (hint.title, hint.evidence, hint.uncover) == (
        "The 1-1 pattern",
        [(2, 0), (2, 1)],
        [(3, 2)],
    )
    assert hint.pages == [
        "The left 1 needs one mine in the outlined squares.",
        "The right 1 touches both, and has room for only one mine. So its other square is safe."
        " This is the 1-1 pattern.",
    ]
    assert [marks.safe for marks in hint.marks] == [[], [(3, 2)]]


def test_on_a_turned_board_left_becomes_upper():
    hint = hint_in(HintOptions(turned=True), ["001???", "001???", "1111??", "??????", "??????"], 5)
    assert hint.pages[0].startswith("The upper 1")


def test_an_unproved_flag_clears_nothing():
    hint = mines.hint(["1F?", "???"], 2)
    assert not hint.certain


def test_too_many_flags_of_which_none_is_provably_wrong():
    hint = mines.hint(["1F", "F?"], 1)
    assert (hint.title, hint.unflag, hint.uncover) == ("Too many flags", [(0, 1), (1, 0)], [])


def test_a_flag_that_only_the_count_shows_to_be_wrong():
    hint = mines.hint(["1?F", "???"], 1)
    assert (hint.unflag, hint.uses_total) == ([(0, 2)], True)


@pytest.mark.parametrize(("opening", "square"), [(False, (0, 0)), (True, (3, 3))])
def test_where_to_start(opening, square):
    hint = hint_in(HintOptions(opening=opening), ["?" * 9] * 9, 10)
    assert (hint.kind, hint.uncover, hint.certain) == ("start", [square], False)


def test_of_two_equal_things_it_takes_the_nearer():
    flags = [hint_in(HintOptions(near=(0, column)), ["1??1"], 2).flag for column in (0, 3)]
    assert flags == [[(0, 1)], [(0, 2)]]


def test_it_explains_the_square_that_it_is_asked_about():
    assert hint_in(HintOptions(about=(0, 2), flagless=True), ["0??1"], 1).marks[-1].mines == [
        (0, 2)
    ]


def test_an_argument_too_long_to_follow_is_still_sound(monkeypatch):
    monkeypatch.setattr(argument, "_DEEPEST", 0)
    rows = ["0001??", "1112??", "??1???", "?233??", "??????"]
    hint = mines.hint(rows, 8)
    check(rows, 8, hint)
    assert "Try each way" in hint.pages[-1]


@pytest.mark.parametrize("flagless", [False, True])
def test_a_tangled_position_gets_a_sound_hint(flagless):
    rows, mined = tangled()
    rows = [re.sub("[08]", "?", row) for row in rows]
    hint = mines.hint(rows, len(mined), flagless=flagless)
    assert hint.certain
    assert len(hint.evidence) > 1
    check(rows, len(mined), hint)


def test_a_flag_that_is_hard_to_prove_is_proved_only_in_the_evidence():
    rows = ["??????1", "???112F", "???1F?1"]
    hint = mines.hint(rows, 2)
    check(rows, 2, hint)
    assert hint.pages == ["This 1 already has its mine, so its other squares are safe."]
    assert (hint.marks[0].flags, len(hint.evidence) > 1) == ([(2, 4)], True)


@settings(max_examples=150)
@given(small_positions(most_covered=10, flag_rate=0.16))
def test_any_certain_square_is_proved_and_no_two_flags_prove_each_other(position):
    rows, total = position
    leans_on = {}
    for square, risk in slow.odds(rows, total).items():
        if risk in (0, 1):
            hint = mines.hint(rows, total, about=square)
            count = total if hint.uses_total else None
            assert slow.proves(rows, hint.evidence, square, risk == 1, count)
            assert square in (hint.marks[-1].mines if risk else hint.marks[-1].safe)
            leans_on[square] = {flag for marks in hint.marks for flag in marks.flags}
    TopologicalSorter(leans_on).prepare()  # which refuses a circle


def test_counting_may_use_numbers_that_overlap():
    hint = mines.hint(["????????", "?1???1??", "??1???1?", "????????"], 8)
    assert (len(hint.pages), len(hint.flag)) == (2, 4)


def test_a_tangled_guess_is_called_an_estimate():
    lattice = ["?" * 41 if row % 2 == 0 else "?4" * 20 + "?" for row in range(41)]
    hint = mines.hint(lattice, 640)
    assert (hint.certain, hint.exact) == (False, False)
    assert "estimated risk" in hint.pages[0]
    with pytest.raises(InputError, match="can’t be 100: the numbers need at least 400"):
        mines.hint(lattice, 100)


def test_it_shows_what_it_examines_a_step_at_a_time():
    position = read_position(["001???", "001???", "1111??", "??????", "??????"], 5)
    search, examined = GeneratorSearch(position.grid, find_hint(position, HintOptions())), []
    while search.snapshot().result is None:
        search.advance(1)
        examined.append(search.snapshot().examining)
    assert [(0, 2)] in examined
    assert [(2, 0), (2, 1)] in examined


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_a_lesson_marks_all_that_is_certain_and_needs_its_own_idea(lesson):
    rows = [re.sub("[SM]", "?", row) for row in lesson.rows]
    for (row, column), risk in slow.odds(rows, lesson.total).items():
        assert lesson.rows[row][column] in {0: "S", 1: "MF"}.get(risk, "?")
    hint = mines.hint(rows, lesson.total)
    signs = {"Patterns in disguise": "Take the known mines off", "Suppose it were so": "Suppose"}
    signs["Three numbers at once"] = "These two numbers"
    assert signs.get(lesson.title, lesson.title) in " ".join([hint.title, *hint.pages])
