"""The numbers search as something to pause, step and watch."""

import pytest

from tests.support.checkers.numbers import verify
from workings.core.search import Status, run_to_answer, run_to_end
from workings.numbers.puzzle import read_puzzle
from workings.numbers.solver.search import SumSearch


def new_search(target=952, tiles="100 75 50 25 6 3", **options):
    return SumSearch(read_puzzle(tiles, target), **options)


def stepped(search):
    while search.advance(1) is not Status.DONE:
        yield search.snapshot()


def test_it_stops_once_at_the_first_exact_answer():
    search = new_search()
    assert search.advance(10**9) is Status.FOUND
    assert search.snapshot().count == 1
    assert search.advance(10**9) is Status.DONE
    assert search.snapshot().count == 2
    assert search.advance(10**9) is Status.DONE


@pytest.mark.parametrize("budget", [1, 7, 500])
def test_the_size_of_the_budgets_changes_nothing(budget):
    whole, sliced = new_search(556, "50 8 3 7 2 10"), new_search(556, "50 8 3 7 2 10")
    run_to_end(whole)
    while sliced.advance(budget) is not Status.DONE:
        pass
    assert (sliced.work, sliced.snapshot()) == (whole.work, whole.snapshot())


def test_the_nearest_so_far_is_always_a_true_sum_and_only_gets_nearer():
    answers = [snapshot.answer for snapshot in stepped(new_search(340))]
    for answer in {answer.expression: answer for answer in answers}.values():
        verify(answer, [100, 75, 50, 25, 6, 3])
    distances = [abs(answer.value - 340) for answer in answers]
    assert distances == sorted(distances, reverse=True)
    assert (distances[0], distances[-1]) == (240, 1)


def test_every_step_says_what_it_tried():
    thoughts = [snapshot.thought for snapshot in stepped(new_search())]
    said = {thought.text: thought.tiles for thought in thoughts}
    assert said["75 + 100 = 175"] == [100, 75]
    assert said["952 − 25 = 927. Can 100, 75, 50, 6, 3 make 927?"] == [100, 75, 50, 6, 3]
    assert said["952 × 25 = 23,800, 23,800 + 50 = 23,850. Can 100, 75, 6, 3 make 23,850?"]


def test_an_answer_comes_as_steps_too():
    search = new_search(556, "50 8 3 7 2 10")
    run_to_answer(search)
    assert search.answer().steps == ["50 × 10 = 500", "8 × 7 = 56", "500 + 56 = 556"]


def test_at_its_memory_limit_it_stops_with_its_answer_and_says_so():
    search = new_search(100, "1 2 3 4 5 6 7 8", most_solutions=50)
    run_to_end(search)
    snapshot = search.snapshot()
    assert (snapshot.out_of_room, snapshot.count, snapshot.answer.value) == (True, 50, 100)
