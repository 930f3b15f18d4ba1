"""The site's best Mines times, and the daily board."""

import re

from playwright.sync_api import expect

from tests.browser.mines.minesweeper import SAVED, Sweeper, begin
from tests.support.forked_site import ForkedSite

_NOTICE_THE_DEAL = """window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => (window.isDealt ||= data.includes("ticket")));
  }
}"""
# Time enough for the clicks that any Beginner board needs, at a pace that the site believes.
_A_HUMAN_TIME = f"""() => {{
  const {{ startedAt, digs }} = ({SAVED})();
  return Date.now() - startedAt > 500 + 70 * digs.length;
}}"""
_HAS_TAKEN = f"(seconds) => Date.now() - ({SAVED})().startedAt > 1000 * seconds + 1"


def first_try(player):
    (result,) = (each for each in player.kept("results") if each["day"])
    return result["outcome"]


def test_win_by_touch_and_send_the_time(phone):
    phone.page.add_init_script(_NOTICE_THE_DEAL)
    phone.visit("/mines?level=beginner")
    phone.page.wait_for_function("() => window.isDealt")
    sweeper = Sweeper(phone)
    sweeper.dig((4, 4))
    sweeper.flag(min(sweeper.squares("mines")))
    expect(phone["#mines-left"]).to_have_text("9")
    *most, last = sweeper.safe_squares_left()
    sweeper.dig(*most, size=(9, 9))
    phone.page.wait_for_function(_A_HUMAN_TIME)
    sweeper.dig(last)
    expect(phone["#talk-title"]).to_have_text(re.compile(r"Cleared in \d+\.\d{3} s"))
    expect(phone["#talk-text"]).to_contain_text("Your best time (classic). It would be 1st")
    phone.visit("/mines")
    phone.press("Add my name")
    phone.double_tap(phone.button("No thanks"))
    expect(phone["#offer"]).to_be_hidden()
    phone.press("Undo", "Send it in")
    expect(phone["#times-problem"]).to_have_text("Please give a name.")
    phone.page.keyboard.type("<b>Al</b>")
    phone.press("Send it in")
    expect(phone["#site-place"]).to_have_text("You are 1st of 1")
    expect(phone["#times td"].first).to_have_text("<b>Al</b>")
    expect(phone["#offer"]).to_be_hidden()
    expect(phone["#site-times bdi"]).to_have_text("<b>Al</b>")
    assert phone.serious_findings() == []


def win(player, slower_than=0.0):
    """Clear a Beginner board that the site has dealt, and return the seconds that it took."""
    player.page.add_init_script(_NOTICE_THE_DEAL)
    player.visit("/mines?level=beginner")
    player.page.wait_for_function("() => window.isDealt")
    sweeper = Sweeper(player)
    sweeper.dig((4, 4))
    *most, last = sweeper.safe_squares_left()
    sweeper.dig(*most, size=(9, 9))
    player.page.wait_for_function(_A_HUMAN_TIME)
    player.page.wait_for_function(_HAS_TAKEN, arg=slower_than)
    sweeper.dig(last)
    expect(player["#talk-text"]).to_contain_text("It would be")
    return float(re.search(r"[\d.]+", player["#talk-title"].inner_text())[0])


def test_two_browsers_under_one_name_each_keep_their_row(new_player):
    with ForkedSite() as site:
        quick, slow, slowest = players = [
            new_player(device, site.url) for device in ("desktop", "desktop", "phone")
        ]
        win(slowest, slower_than=win(slow, slower_than=win(quick)))
        for player, place in ((slow, "1st of 1"), (quick, "1st of 2"), (slowest, "3rd of 3")):
            player.press("Send my time")
            player["#player-name"].fill("Al")
            player.settle()
            expect(player["#site-place"]).to_be_empty()
            assert player.serious_findings() == []
            player.button("Send it in").dblclick()
            expect(player["#site-place"]).to_have_text(f"You are {place}")
            expect(player["#times-problem"]).to_be_empty()
        expect(slowest["#site-times bdi"]).to_have_text(["Al", "Al", "Al"])
        assert slowest.serious_findings() == []
        slow.visit("/mines")
        slow.button("Best times").first.click()
        expect(slow["#site-place"]).to_have_text("You are 2nd of 3")
        for player in players:
            player.page.goto("about:blank")


def test_a_board_laid_offline_sets_only_the_players_own_time(desktop):
    desktop.page.add_init_script("WebSocket = class { static OPEN = 1; close() {} }")
    sweeper = begin(desktop, "/mines?level=beginner", (4, 4))
    sweeper.dig(*sweeper.safe_squares_left(), size=(9, 9))
    expect(desktop["#talk-text"]).to_contain_text(re.compile("Your best time.*dealt offline"))
    desktop.press("Add my name")
    expect(desktop["#site-note"]).to_contain_text("Waiting for a connection")
    expect(desktop["#times td"].first).to_have_text("You")


def test_the_daily_board_fits_a_phone_resumes_and_spares_the_game_in_hand(phone):
    sweeper = begin(phone)
    in_hand = sweeper.saved()
    phone.press("More")
    phone.page.get_by_role("link", name="Daily board").tap()
    expect(phone["#level-name"]).to_have_text("Daily")
    expect(phone["#field-frame"]).to_have_attribute("data-more", "")
    assert re.fullmatch(r"/mines\?daily=\d{4}-\d\d-\d\d", phone.address())
    sweeper.dig(divmod(sweeper.saved()["start"], sweeper.size()[0]))
    phone.visit("/mines?daily=today")
    sweeper.dig(min(sweeper.squares("mines")))
    expect(phone["#talk-text"]).to_contain_text("A mine ended your try at today’s board")
    expect(phone.page.get_by_role("link", name="Today’s puzzles")).to_have_attribute(
        "href", "/play?daily"
    )
    assert (first_try(phone)["won"], phone.serious_findings()) == (False, [])
    phone.press("Same board")
    expect(phone["#talk-text"]).to_have_text("Just for fun: your first try hit a mine.")
    phone.press("Back to my other game")
    assert (phone.address(), sweeper.saved()) == ("/mines", in_hand)
    phone.page.go_back()
    expect(phone["#level-name"]).to_have_text("Daily")
