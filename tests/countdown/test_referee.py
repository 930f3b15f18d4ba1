import json
from collections import Counter
from random import Random

import msgspec
import pytest

from tests.support.countdown_games import (
    ANN,
    BOB,
    CONUNDRUM,
    CY,
    FAMOUS,
    TEENAGERS,
    Game,
    slow_points,
)
from workings import InputError, letters, numbers
from workings.core.limits import MAX_ROUNDS
from workings.countdown import stock
from workings.countdown.match import Match, Player
from workings.countdown.moves import (
    Allow,
    Buzz,
    Concede,
    Done,
    Draw,
    Finish,
    Hint,
    Last,
    Letter,
    Method,
    Next,
    Number,
    Tiles,
    Word,
)
from workings.countdown.referee import next_due
from workings.countdown.view import own_view, public_view

MAKES_953 = "(6 + 3) x 100 + 50 + 75 / 25"
MAKES_950 = "(6 + 3) x 100 + 50"


@pytest.mark.parametrize(
    ("anns", "bobs", "scores"),
    [
        ("teenagers", "sergeant", [18, 0]),
        ("sergeant", " Estrange ", [8, 8]),
        ("regesnate", "tea", [0, 3]),
        ("etageres", "eastern", [8, 0]),
    ],
)
def test_only_the_longer_valid_word_scores(anns, bobs, scores):
    game = Game(TEENAGERS)
    game.play(ANN, Word("rag"), Word(anns))
    game.play(BOB, Word(bobs))
    assert game.scores == [0, 0]
    game.wait()
    assert game.scores == scores


@pytest.mark.parametrize(("in_hand", "score"), [("sergeant", 8), ("teenag", 4), ("tea", 4)])
def test_the_word_in_hand_at_the_end_counts_only_if_it_is_better(in_hand, score):
    game = Game(TEENAGERS, players=1)
    game.play(ANN, Word("seat"), Last(in_hand))
    assert game.scores == [score]


def test_a_room_may_let_every_answer_score():
    game = Game(TEENAGERS, everyone_scores=True)
    game.play(ANN, Word("teenagers"), Done())
    game.play(BOB, Word("tea"), Done())
    assert game.scores == [18, 3]


def test_a_word_that_cannot_be_made_is_refused_and_the_one_before_stands():
    game = Game(TEENAGERS)
    game.play(ANN, Word("tea"))
    with pytest.raises(InputError, match="uses G twice"):
        game.play(ANN, Word("eggs"))
    game.wait()
    assert game.scores == [3, 0]


def test_allowing_a_word_changes_who_scores_and_can_be_taken_back():
    game = Game(TEENAGERS)
    game.play(ANN, Word("eastern"), Done())
    game.play(BOB, Word("regesnat"), Done())
    game.play(ANN, Allow(BOB))
    assert game.scores == [0, 8]
    game.play(ANN, Allow(BOB, allowed=False))
    assert game.scores == [7, 0]
    with pytest.raises(InputError, match="no word to allow"):
        game.play(ANN, Allow(ANN, allowed=False))


def test_an_answer_on_its_way_as_time_ends_counts_and_a_later_one_does_not():
    game = Game(TEENAGERS)
    game.wait(32.5)
    game.play(ANN, Word("tea"))
    game.wait(0.5)
    with pytest.raises(InputError, match="time is up"):
        game.play(BOB, Word("teenagers"))
    assert game.scores == [3, 0]


def test_the_number_is_declared_in_time_and_the_method_afterwards():
    game = Game(FAMOUS, players=3)
    game.play(ANN, Number(953))
    game.play(BOB, Number(950, MAKES_950))
    with pytest.raises(InputError, match="within 10"):
        game.play(CY, Number(900))
    game.wait()
    game.play(ANN, Done())  # sent as the clock ran out
    with pytest.raises(InputError, match="only a method"):
        game.play(ANN, Number(952))
    with pytest.raises(InputError, match="makes 950, and you declared 953"):
        game.play(ANN, Method(MAKES_950))
    with pytest.raises(InputError, match="finished this round"):
        game.play(CY, Method(MAKES_953))
    with pytest.raises(InputError, match="at most 200 characters"):
        game.play(ANN, Method("1+" * 101))
    game.play(ANN, Method(MAKES_953))
    assert (game.phase, game.scores) == ("marked", [7, 0, 0])


def test_a_method_is_read_as_making_the_declared_number():
    game = Game(FAMOUS)
    game.play(ANN, Number(950), Done())
    game.wait()
    with pytest.raises(InputError, match=r"Did you mean \(6 \+ 3\) × 100 \+ 50\?"):
        game.play(ANN, Method("6+3x100+50"))
    game.play(ANN, Method("6 plus 3, times 100, plus 50"))
    assert game.scores == [7, 0]


@pytest.mark.parametrize(
    "ending", [lambda game: game.wait(), lambda game: game.play(ANN, Concede())]
)
def test_a_number_with_no_method_lets_a_farther_one_score(ending):
    game = Game(FAMOUS)
    game.play(ANN, Number(952, "100 x 100"), Done())
    game.play(BOB, Number(950, MAKES_950), Done())
    ending(game)
    assert game.scores == [0, 7]


@pytest.mark.parametrize(
    ("board", "answer"), [(FAMOUS, "= 952"), (TEENAGERS, "TEENAGERS"), (CONUNDRUM, "TEENAGERS")]
)
def test_each_hint_is_one_more_page_of_the_lesson_until_the_answer(board, answer):
    game = Game(board, players=1)
    shown = []
    for _ in range(12):
        game.play(ANN, Hint())
        shown.append(public_view(game.match).round.hints)
    last = shown[-1]
    assert shown == [last[:count] for count in range(1, 13)]
    assert [answer in hint for hint in last] == [False] * (len(last) - 1) + [True]
    assert game.match.round.hints == len(last)
    with pytest.raises(InputError, match="no hints"):
        Game(board, shared=True).play(ANN, Hint())


def test_a_buzz_stops_the_clock_and_a_wrong_guess_is_that_players_only_one():
    game = Game(CONUNDRUM, players=3)
    with pytest.raises(InputError, match="Buzz first"):
        game.play(ANN, Word("teenagers"))
    game.wait(10)
    game.play(ANN, Buzz())
    for move in (Buzz(), Word("teenagers")):
        with pytest.raises(InputError, match="buzzed first"):
            game.play(BOB, move)
    game.wait(5)
    game.play(ANN, Word("regesnate"))
    assert (game.phase, game.match.round.deadline - game.now) == ("thinking", 20)
    game.play(BOB, Buzz())
    game.wait()  # and says nothing
    for player in (ANN, BOB):
        with pytest.raises(InputError, match="finished this round"):
            game.play(player, Buzz())
    game.play(CY, Buzz(), Word("generates"))
    assert (game.phase, game.scores) == ("marked", [0, 0, 10])
    game.play(ANN, Allow(ANN))
    assert game.scores == [10, 0, 0]


@pytest.mark.parametrize(("rounds", "order"), [("full", "LLNLLNLLNLLLLNC"), ("short", "LLLNLLLNC")])
def test_the_rounds_run_in_the_shows_order_and_the_picks_alternate(rounds, order):
    game = Game(rounds=rounds)
    for _ in order:
        game.pass_round()
        game.play(ANN, Next())
    played = game.match.rounds[:-1]
    assert "".join(each.selection.kind[0].upper() for each in played) == order
    for kind, first in (("letters", [ANN, BOB]), ("numbers", [BOB, ANN])):
        pickers = [each.picker for each in played if each.selection.kind == kind]
        assert pickers == (first * 6)[: len(pickers)]


def test_a_draw_goes_to_conundrums_between_the_leaders_until_one_is_solved():
    game = Game(TEENAGERS, players=3, rounds="quick")
    game.play(ANN, Word("tea"))
    game.play(BOB, Word("eat"))
    for _ in range(4):
        game.pass_round()
        game.play(ANN, Next())
    game.wait()
    with pytest.raises(InputError, match="Only those who are tied"):
        game.play(CY, Buzz())
    game.play(BOB, Buzz(), Word(game.match.round.best.words[0][0]), Next())
    assert (public_view(game.match).winners, game.scores) == ([BOB], [3, 13, 0])


def test_the_piles_last_a_whole_game_and_keep_to_the_rule():
    for favourite, other, most in (("vowel", "consonant", 5), ("consonant", "vowel", 6)):
        game = Game(players=1, rounds="letters")
        for _ in range(10):
            game.play(ANN, *[Letter(favourite)] * most)
            with pytest.raises(InputError, match=f"at least {9 - most} {other}s"):
                game.play(ANN, Letter(favourite))
            game.play(ANN, *[Letter(other)] * (9 - most), Done(), Next())
        drawn = Counter("".join(each.selection.letters for each in game.match.rounds))
        assert drawn.total() == 90
        assert drawn <= Counter(stock.VOWELS | stock.CONSONANTS)


def test_practice_goes_on_to_its_limit_with_the_tiles_that_were_asked_for():
    game = Game(players=1, rounds="numbers")
    for large in [0, 1, 2, 3, 4] * (MAX_ROUNDS // 5):
        game.play(ANN, Tiles(large))
        tiles = game.match.round.selection.tiles
        assert (len(tiles), sum(tile > 10 for tile in tiles)) == (6, large)
        assert Counter(tiles) <= Counter(stock.SMALL_TILES | stock.LARGE_TILES)
        game.play(ANN, Done(), Next())
    assert game.match.over


def test_only_the_picker_picks_and_in_a_room_not_for_ever():
    game = Game(shared=True)
    with pytest.raises(InputError, match="isn’t your pick"):
        game.play(BOB, Draw())
    game.play(ANN, Letter("vowel"))
    first = game.match.round.selection.letters
    game.wait(20)
    assert (game.phase, game.match.round.selection.letters[::9]) == ("thinking", first)
    assert next_due(Game().match) is None


def test_someone_who_leaves_holds_nobody_up_and_changes_no_earlier_score():
    game = Game(TEENAGERS, players=3)
    game.play(ANN, Word("tea"), Done())
    game.play(BOB, Word("teenagers"), Done())
    game.referee.unseat(CY)
    game.play(ANN, Next())
    game.referee.unseat(BOB)  # whose pick it was
    assert (game.phase, game.scores) == ("thinking", [0, 18])
    game.play(ANN, Finish())
    assert public_view(game.match).winners == [ANN]


def any_move(game, random):
    selection = game.match.round.selection
    choices = [Letter("vowel"), Letter("consonant"), Tiles(random.randint(0, 4)), Draw(), Buzz()]
    choices += [Done(), Concede(), Next()]
    if len(selection.letters) == 9:
        words = [word.text for word in letters.find_words(selection.letters)[:3]]
        choices += map(Word, [*words, selection.letters, selection.letters[:7], "zzz"])
    if selection.tiles:
        found = numbers.solve(selection.tiles, selection.target + random.choice([0, 1, -1, 7]))
        choices += [Number(found.value), Number(found.value, found.expression)]
        choices += [Method(found.expression)] * 4
    return random.choice(choices)


@pytest.mark.parametrize("seed", range(12))
def test_any_play_ends_with_the_right_scores_and_keeps_its_secrets(seed):
    game, random = Game(players=4, shared=True, seed=seed, rounds="short"), Random(seed)
    expected, declared, secrets = Counter(), {}, set()
    while not game.match.over:
        player, move, round_ = random.randint(1, 4), any_move(game, random), game.match.round
        was_marked, before = game.phase == "marked", msgspec.json.encode(game.match)
        try:
            game.play(player, move)
        except InputError:
            assert msgspec.json.encode(game.match) == before
        else:
            if isinstance(move, Word):
                declared[player] = move.word
            elif isinstance(move, Number | Method):
                declared.pop(player, None)
                if move.method or move.number in round_.selection.tiles:
                    declared[player] = round(eval(move.method or str(move.number)))
        game.wait(random.choice([0, 0, 0.5, 3]))
        game.match = msgspec.json.decode(msgspec.json.encode(game.match), type=Match)
        seen = json.loads(msgspec.json.encode([public_view(game.match), own_view(game.match, 9)]))
        if game.phase != "marked":
            best = game.match.round.best
            secrets = {*declared.values(), *best.steps, *(word for word, _ in best.words)}
            secrets -= {game.match.round.selection.letters, game.match.round.selection.target}
            assert not secrets & set(strings_in(seen))
            assert [each["score"] for each in seen[0]["players"]] == [
                expected[n] for n in range(1, 5)
            ]
        elif not was_marked:
            expected.update(slow_points(seen[0]["round"]["selection"], declared))
            declared = {}
    assert game.scores == [expected[player] for player in range(1, 5)]
    assert expected.total() > 20


def strings_in(data):
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from strings_in(part)
    elif isinstance(data, str) and data not in ("done", "letters", "short"):
        yield data


def test_what_others_see_does_not_depend_on_what_was_declared():
    def seen(board, *moves):
        game = Game(board, players=3)
        game.play(ANN, *moves)
        return public_view(game.match), own_view(game.match, BOB)

    assert seen(TEENAGERS, Word("teenagers")) == seen(TEENAGERS, Word("rn"))
    assert seen(FAMOUS, Number(953, MAKES_953)) == seen(FAMOUS, Number(945))
    assert seen(CONUNDRUM, Buzz(), Word("regesnate")) == seen(CONUNDRUM, Buzz(), Word("rgsneeeat"))


def test_a_latecomer_plays_the_round_in_hand():
    game = Game(TEENAGERS)
    game.referee.seat(Player(CY, "Cy"))
    game.play(CY, Word("tea"))
    game.wait()
    assert game.scores == [0, 0, 3]
