"""A crossword's room, through the socket's messages."""

from base64 import b64encode
from itertools import permutations
from random import Random

import msgspec
import pytest

from tests.rooms.guests import Guest, Process
from tests.support.browser import Browser
from tests.support.crosswords import RING, grid
from workings.crossword.grid.puzzle import Clue, HiddenWord, Puzzle
from workings.crossword.room_game import IDLE_SECONDS, Crossword, Edit, Write, new_grid

DAY = 24 * 3600
PUZZLE = Puzzle(grid(RING), [Clue([(0, 0, "across")], "Pet")])
SOLUTION = "".join(RING)


def share(process, puzzle=PUZZLE, **fields):
    data = b64encode(msgspec.json.encode(puzzle)).decode()
    return Browser(process.services).ask("crossword.together", token="a" * 22, data=data, **fields)


def edit(square, text, at=2e9, mark=None):
    is_right = text == SOLUTION[square : square + 1]
    return {"square": square, "text": text, "at": at, "mark": mark, "is_right": is_right}


def letters(guest):
    return "".join(each or "." for each in guest.room["game"]["letters"])


@pytest.fixture
def pair(process):
    code = share(process)["code"]
    return Guest(process, code, "Ann"), Guest(process, code, "Bob")


def test_a_room_begins_with_its_makers_work_and_hands_out_its_puzzle(process):
    unsolved = Puzzle(grid(["...", ".#.", "..."]), title="No solution")
    code = share(process, unsolved, edits=[edit(0, "C", 0, "pencilled")], seconds=65)["code"]
    game = Guest(process, code).room["game"]
    assert (game["letters"][0], game["marks"], game["seconds"]) == ("C", {"0": "pencilled"}, 65)
    assert share(process, unsolved)["code"] == code != share(process)["code"]
    ask = Browser(process.services).ask
    assert ask("room.puzzle", code=code.lower())["puzzle"]["title"] == "No solution"
    assert ask("room.puzzle", code=process.make_room()) == {"puzzle": None, "elsewhere": "play"}


def test_the_later_letter_wins_in_whatever_order_they_arrive():
    random = Random(0)
    for _ in range(30):
        times = random.sample(range(1, 9), 4)
        edits = [Edit(random.randrange(2), random.choice(["", "X", "Y"]), at) for at in times]
        latest = {each.square: each.text for each in sorted(edits, key=lambda each: each.at)}
        for order in permutations(edits):
            state = new_grid(PUZZLE, [], 0, False, now=0)
            for each in (*order, order[0]):  # one is sent twice
                Crossword().play(state, 1, Write([each]), 10, random)
            assert state.letters[:2] == [latest.get(0, ""), latest.get(1, "")]


def test_a_fast_clock_gains_nothing(process, pair):
    ann, bob = pair
    ann.move("write", edits=[edit(0, "X", process.clock.now + DAY)])
    process.wait(1)
    bob.move("write", edits=[edit(0, "Y", process.clock.now)], square=1, direction="down")
    assert letters(ann)[0] == "Y"
    cursor = {"id": 2, "colour": 1, "square": 1, "direction": "down"}
    assert ann.room["game"]["solvers"][1] == cursor


def test_checks_are_shared_and_never_bring_back_an_old_letter(pair):
    ann, bob = pair
    ann.move("write", edits=[edit(0, "C"), edit(1, "X"), edit(2, "Y")])
    checks = [edit(0, "C", None, "right"), edit(1, "X", None, "wrong"), edit(2, "T", None, "right")]
    bob.move("write", edits=checks)
    ann.move("write", edits=[edit(0, "Z")])
    game = ann.room["game"]
    assert (letters(bob)[:3], game["marks"]) == ("CXY", {"0": "right", "1": "wrong"})
    assert (game["has_checked"], game["written"]) == (True, [3, 0])


def test_only_the_host_reveals_the_grid_and_then_it_stays_solved(pair):
    ann, bob = pair
    edits = [edit(n, text, 0, "revealed") for n, text in enumerate(SOLUTION[:-1]) if text != "#"]
    bob.move("write", edits=[edit(0, "X"), edit(8, "E")])
    assert bob.move("reveal", edits=edits) == "Only the host can do that."
    assert [ann.move("reveal", edits=edits), bob.move("write", edits=[edit(8, "X")])] == [{}, {}]
    assert (letters(bob), bob.room["game"]["is_solved"]) == ("CATO.OWOE", True)
    assert "made with its puzzle" in ann.move("start")


def test_it_lasts_thirty_days_and_its_clock_stops_while_nobody_solves(process, pair, sqlite):
    ann, bob = pair
    for idle in (10, 2 * IDLE_SECONDS, 7):
        ann.move("write", edits=[edit(0, "C")])
        process.wait(idle)
    ann.hang_up()
    bob.hang_up()
    process.wait(30)
    process.clock.now += 29 * DAY
    ann.connect(Process(sqlite, process.clock))
    assert letters(ann)[0] == "C"
    assert ann.room["game"]["seconds"] == pytest.approx(10 + IDLE_SECONDS + 7, abs=4)
    process.clock.now += 2 * DAY
    assert Guest(process, ann.code).room is None


def test_a_newcomer_takes_a_colour_that_is_free(process, pair):
    pair[0].move("leave")
    solvers = Guest(process, pair[0].code, "Cy").room["game"]["solvers"]
    assert [(each["id"], each["colour"]) for each in solvers] == [(2, 1), (3, 0)]


def test_bad_input_is_refused_with_its_cause_and_changes_nothing(process, pair):
    ann, _ = pair
    assert "from 0 to 8" in ann.move("write", edits=[edit(0, "C"), edit(9, "X")])
    assert "can’t be read" in ann.move("write", edits=[edit(0, "C" * 31)])
    assert letters(ann) == "." * 9
    hunt = Puzzle(grid(["CAT"]), hidden=[HiddenWord("cat", (0, 0), (0, 2))])
    assert "Only a crossword" in share(process, hunt)["message"]
    notes = Random(0).randbytes(9000).hex()
    clues = [Clue([(n, 0, "across")], Random(n).randbytes(500).hex()) for n in range(40)]
    clues += [Clue([(0, n, "down")], Random(-n - 99).randbytes(500).hex()) for n in range(30)]
    huge = Puzzle(grid(["A" * 30] * 40), clues, notes=notes)
    assert "too big to solve together" in share(process, huge)["message"]
    bare = Browser(process.services).ask("room.create", token="b" * 22, game="crossword")
    assert "crossword.together" in bare["message"]
