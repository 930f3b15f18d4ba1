"""After a game of Mines: its replay, its link and its result."""

from playwright.sync_api import expect

from tests.browser.mines.minesweeper import COVER, begin
from tests.browser.mines.test_tutor import BEGINNER, COIN_TOSS


def test_lose_review_what_was_missed_and_share_the_replay(player):
    sweeper = begin(player, BEGINNER)
    sweeper.dig((0, 0), (0, 0), (8, 8), (3, 3))
    player.press("Review")
    expect(player["#talk-text"]).to_contain_text("The last click was avoidable")
    expect(player[".scrubber dd"].last).to_have_text("2")
    expect(player[".scrubber .needless"]).to_have_count(2)
    player.press("Next")
    expect(player["#talk-title"]).to_have_text("Move 4 · A needless guess")
    assert sweeper.colour((3, 3)) == COVER
    player.press("What was missed?")
    expect(player["#talk-title"]).to_contain_text("Clear around")
    player.press("Back to the replay")
    expect(player["#talk-title"]).to_contain_text("Move 4")  # the explanation had a Next too
    player.press("Next")
    expect(player["#talk-text"]).to_contain_text("was certainly a mine")
    player.page.get_by_role("slider", name="Move").fill("2")
    expect(player["#talk-text"]).to_contain_text("A wasted click")
    assert player.serious_findings() == []
    player.press("Play", "Share this replay")
    address = player.page.get_by_label("This replay").input_value()
    (result,) = (each["outcome"] for each in player.kept("results"))
    assert (result["wastedClicks"], result["needlessGuesses"]) == (2, 2)
    assert result["patterns"] == {"one-number": {"got": 0, "missed": 2}}

    player.visit(address[:-30])
    expect(player["#talk-text"]).to_contain_text("That link is cut short")
    player.visit(address)
    expect(player["#level-name"]).to_have_text("Replay")
    player.page.reload()
    expect(player["#talk-text"]).to_contain_text("The last click was avoidable")
    player.press("Play this board")
    expect(player["#talk-text"]).to_contain_text("Shared boards don’t set best times")


def test_a_lost_coin_toss_is_bad_luck_and_is_kept_to_replay(phone):
    begin(phone, COIN_TOSS).dig((0, 2))
    phone.press("Review", "Next")
    expect(phone["#talk-title"]).to_have_text("Move 2 · Bad luck")
    expect(phone["#talk-text"]).to_contain_text("a risk of 50%")
    phone.press("Done", "Same board")
    expect(phone["#talk-text"]).to_contain_text("Repeated boards don’t set best times")
    phone.press("More", "Replays")
    phone["#replay-list"].get_by_text("3×2, lost at").tap()
    expect(phone["#talk-text"]).to_contain_text("One guess, which was forced")
