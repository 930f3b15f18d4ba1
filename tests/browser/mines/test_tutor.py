"""Learning Mines: the tutor, the odds, setting up a position, and the lessons."""

from playwright.sync_api import expect

from tests.browser.mines.minesweeper import COVER, Sweeper, begin, link
from workings import mines
from workings.mines.tutor.lessons import LESSONS

HIGHLIGHT, SAFE = (255, 217, 94), (191, 229, 203)
BEGINNER = link(9, 9, mines.deal(9, 9, 10, (0, 0), seed=5, no_guess=True), (0, 0))
COIN_TOSS = link(3, 2, {(0, 2)}, (0, 0))


def test_finish_a_game_by_following_the_tutor(new_player):
    phone = new_player("phone", reduced_motion="reduce")
    phone.visit(BEGINNER)
    sweeper, titles = Sweeper(phone), set()
    sweeper.flag((0, 0))  # on the starred square
    while not sweeper.twin().won:
        titles.add(sweeper.ask_tutor().split(" · ")[0])
        sweeper.read_on()
        phone.press("Do it")
    assert titles >= {"Where to start", "Nowhere else to go", "Clear around"}
    expect(phone["#talk-text"]).to_contain_text("Games with help don’t set best times")


def test_a_hint_has_pages_and_is_done_only_from_the_last(player):
    sweeper = begin(player)
    sweeper.flag((2, 3))
    sweeper.flag((2, 4))
    player.lose_socket()
    assert sweeper.ask_tutor().startswith("A wrong flag · 1 of")
    expect(player.button("Do it")).to_be_disabled()
    expect(player.button("Don’t")).to_be_focused()
    sweeper.read_on()
    assert sweeper.colour((2, 4)) == SAFE
    player.press("Back")
    expect(player.button("Do it")).to_be_disabled()
    player.press("Don’t")
    assert sweeper.squares("flags") == {(2, 3), (2, 4)}
    sweeper.ask_tutor()
    sweeper.read_on()
    player.press("Do it")
    assert sweeper.squares("flags") == {(2, 3)}


def test_the_tutor_is_told_only_what_the_player_sees_and_works_by_keyboard(desktop):
    sent = []
    desktop.page.on(
        "websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text))
    )
    sweeper = begin(desktop)
    desktop.keys("t")
    expect(desktop["#talk-title"]).to_have_text("Nowhere else to go")
    assert HIGHLIGHT in {sweeper.colour((row, 2)) for row in (1, 2)}
    expect(desktop["#talk"]).to_contain_text("Numbers: 1 at row ")
    expect(desktop["#talk"]).to_contain_text("Mines: row 3, column 4.")
    assert '"rows":["0001?","0012?","001??"],"total":2' in sent[-1]
    assert '"mines"' not in "".join(sent)
    desktop.keys("Enter")
    assert sweeper.squares("flags") == set()
    desktop.keys("t")
    sweeper.frame()  # until then the last hint's button is still on show
    expect(desktop.button("Do it")).to_be_enabled()
    desktop.keys("d")
    assert sweeper.squares("flags") == {(2, 3)}


def test_a_hint_far_away_is_scrolled_into_view(new_player):
    phone = new_player("phone", reduced_motion="reduce")
    sweeper = begin(phone, link(5, 60, {(50, 2), *((58, column) for column in range(5))}, (0, 0)))
    sweeper.ask_tutor()
    assert 90 < sweeper.point((50, 2))[1] < 430


def test_without_flags_the_tutor_goes_to_a_safe_square(desktop):
    sweeper = begin(desktop)
    desktop.press("Settings")
    desktop.page.get_by_label("I play without flags").check()
    desktop.press("Close")
    sweeper.ask_tutor()
    sweeper.read_on()
    desktop.press("Do it")
    assert (len(sweeper.saved()["digs"]), sweeper.saved()["usedFlags"]) == (2, False)


def test_must_i_guess_marks_nothing(phone):
    sweeper = begin(phone)
    phone.press("Must I guess?")
    expect(phone["#talk-text"]).to_contain_text("No. At least one square")
    assert {sweeper.colour((row, 4)) for row in range(3)} == {COVER}
    assert sweeper.saved()["helped"]
    begin(phone, COIN_TOSS)
    phone.press("Must I guess?")
    expect(phone["#talk-text"]).to_contain_text("Yes.")


def test_the_odds_follow_the_game(desktop):
    sweeper = begin(desktop)
    desktop.press("Odds")
    expect(desktop["#talk-title"]).to_have_text("Exact odds")
    assert sweeper.colour((2, 4)) == SAFE
    desktop.keys("End")
    expect(desktop["#talk-text"]).to_contain_text("At the cursor it is 50%")
    sweeper.dig((2, 4))
    desktop.settle()
    desktop.keys("ArrowUp")
    expect(desktop["#talk-text"]).to_contain_text("At the cursor it is 0%")


def test_watch_it_play_with_pause_and_step(desktop):
    sweeper = begin(desktop, BEGINNER)
    desktop.press("Watch it play", "Pause")
    expect(desktop["#talk-title"]).not_to_have_text("Watch it play")
    desktop.settle()
    paused = sweeper.saved()
    desktop.press("Step")
    assert sweeper.saved() != paused
    expect(desktop["#talk"]).to_have_attribute("aria-live", "polite")
    desktop.press("Continue")
    expect(desktop["#talk"]).to_have_attribute("aria-live", "off")
    desktop.go_to("Letters")
    desktop.page.wait_for_timeout(1500)  # longer than a move takes
    desktop.go_to("Mines")
    desktop.press("Speed: Steady", "Speed: Quick", "Continue")
    expect(desktop["#talk-title"]).to_contain_text("Cleared")
    assert sweeper.twin().won


def test_a_simple_hint_is_one_page_and_its_flag_can_be_questioned(player):
    sweeper = begin(player, link(4, 3, {(1, 2)}, (0, 0)))
    sweeper.dig((0, 2), (2, 2), (0, 3))
    sweeper.flag((1, 2))
    assert sweeper.ask_tutor() == "Clear around"
    player.press("Why is that a mine?")
    expect(player["#talk-text"]).to_contain_text("so its flag is right")
    player.press("Back to the hint")
    sweeper.dig((1, 2))  # asks the same
    expect(player["#talk-title"]).to_have_text("Why that is a mine")
    player.press("Back to the hint", "Do it")
    assert len(sweeper.saved()["digs"]) == 5


def test_a_guess_is_compared_with_a_square_that_is_pointed_at_and_not_dug(phone):
    sweeper = begin(phone, link(4, 4, {(1, 1), (3, 3), (0, 3)}, (0, 0)))
    assert sweeper.ask_tutor().startswith("The best guess")
    phone.press("What about another?")
    sweeper.dig((1, 1))
    expect(phone["#talk-text"]).to_contain_text("The ringed square has a risk of 33.3%, against")
    assert sweeper.saved()["digs"] == [[0]]


def test_set_up_a_position_by_hand_or_by_pasting_and_ask_the_tutor(phone):
    sweeper = begin(phone)
    game = sweeper.saved()
    sweeper.open_menu("Set up a position")
    phone.press("4")
    sweeper.dig((0, 0), size=(9, 9))
    phone.press("Tutor")
    expect(phone["#talk-title"]).to_have_text("That position is impossible")
    expect(phone["#talk-text"]).to_contain_text("The 4 at row 1, column 1 has too few")
    phone.press("Size or paste")
    phone["#position-text"].fill("1 1 1\n? ?")
    phone.press("Use these rows")
    expect(phone["#position-problem"]).to_contain_text("Row 2 has 2 squares")
    phone["#position-text"].fill("3x2x1\n1 1 1\n? ? ?")
    phone.press("Use these rows")
    expect(phone["#talk-title"]).to_contain_text("3 × 2, 1 mine")
    phone.page.reload()
    expect(phone["#level-name"]).to_have_text("Position")
    phone.press("Tutor")
    expect(phone["#talk-title"]).to_contain_text("The 1-1 pattern")
    sweeper.dig((1, 1), size=(3, 2))
    expect(phone["#talk-title"]).to_contain_text("Why that is a mine")
    assert phone.serious_findings() == []
    phone.paste("11\n??")
    expect(phone["#talk-text"]).to_contain_text("doesn’t say how many mines")
    phone.press("Undo")
    phone.keys("0")
    assert phone.kept("minesPosition")[0]["rows"] == ["111", "0??"]
    phone.press("Leave")
    expect(phone["#level-name"]).to_have_text("5×3")
    assert (phone.address(), sweeper.saved()) == ("/mines", game)


def test_the_whole_course(desktop):
    sweeper = begin(desktop)
    game = sweeper.saved()
    desktop.press("Lessons", "1. Nowhere else to go")
    expect(desktop["#minefield"]).to_be_focused()
    sweeper.dig((2, 1), size=(6, 5))
    expect(desktop["#talk-text"]).to_contain_text("Look again: that square is a mine")
    desktop.press("Show me")
    expect(desktop["#talk-text"]).to_contain_text("touches only")
    desktop.press("My turn")
    for lesson in LESSONS:
        expect(desktop["#talk-title"]).to_contain_text(lesson.title)
        for place, answer in enumerate("".join(lesson.rows)):
            if act := {"S": sweeper.dig, "M": sweeper.flag}.get(answer):
                act(divmod(place, 6), size=(6, 5))
        sweeper.frame()
        desktop.press("Leave" if lesson is LESSONS[-1] else "Next lesson")
    desktop.press("Lessons")
    expect(desktop["#lesson-list .badge"]).to_have_count(len(LESSONS))
    after = sweeper.saved()
    assert (after["pausedMs"] > 0, after | {"pausedMs": 0}) == (True, game)
