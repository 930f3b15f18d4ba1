"""The record, practice and the home page."""

import csv
import json
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.play.contestant import Contestant
from tests.support.results_log import add_results, made_up_log

DATA = Path(__file__).parents[1] / "data"
NOON = datetime(2026, 12, 20, 12, tzinfo=UTC)
_ON_RESULTS = """async ([method, ...given]) => {
  const release = document.documentElement.dataset.release;
  const { results } = await import(`/static/v/${release}/js/shell/store/collections.js`);
  results[method](...given);
  await results.restore(new Map()); // which waits for the disk
}"""


def follow(player, name):
    player.touch_or_click(player["main"].get_by_role("link", name=name))


def test_a_round_is_missed_taught_practised_and_found_in_the_record(player):
    you = Contestant(player)
    player.page.clock.set_system_time(NOON)
    player.visit("/play?along")
    player.enter_letters("gnipmujqq")
    you.spell("jump")
    you.press("Declare", "How would I find that")
    expect(player["#lesson-title"]).to_have_text("Ending")
    player.press("Close")

    follow(player, "Practise: The ending -ING")
    expect(player["#headline"]).to_have_text("The ending -ING")
    dealt = you.selection()
    player.page.reload()
    assert you.selection() == dealt
    you.declare(you.words()[0])
    you.press("I’m done", "Your record")
    expect(player[".strength"].filter(has_text="Common endings")).to_contain_text("1 of 2")
    expect(player[".form .stat dd"]).to_have_text(["1", "57%", "0"])
    expect(player["#game-cards [data-went]"].last).to_have_text("4 of 7")
    assert player.serious_findings() == []
    player.press("Lesson for GNIPMUJQQ")
    expect(player["#lesson-title"]).to_have_text("Ending")
    player.press("Close")
    expect(player["#due-note"]).to_contain_text("More comes back tomorrow")

    player.page.clock.set_system_time(NOON + timedelta(days=1))
    player.visit("/")
    expect(player["#in-hand a"]).to_have_text(["The TV, round 1"])
    follow(player, "1 to try again")
    expect(player["#headline"]).to_have_text("The ending -ING")


def test_a_newcomer_practises_numbers_and_mines(phone):
    you = Contestant(phone)
    phone.visit("/")
    follow(phone, "Learn a trick")
    expect(phone["#welcome"]).to_be_visible()
    assert phone.serious_findings() == []
    follow(phone, "Practise numbers")
    expect(phone["#headline"]).to_have_text("Adding up")
    you.press("Pass")
    phone.button("Another").wait_for()
    with phone.offline():
        phone.press("Another")
        expect(phone["#play-problem"]).to_have_text("Waiting for a connection…")
    expect(phone["#headline"]).to_have_text("Multiply and adjust")

    phone.visit("/play?practice=numbers&technique=guessing")
    expect(phone["#play-problem"]).to_contain_text("no numbers practice called")
    phone.visit("/record?practice=mines&technique=1-3")
    expect(phone["#practice-problem"]).to_contain_text("no Mines pattern called “1-3”")
    phone.visit("/record?practice=mines&technique=1-2")
    phone.double_tap(phone[".practice-board button:not([aria-disabled])"].first)
    phone.button("Another").wait_for()
    is_right = phone[".mines-practice h2"].text_content() == "Right"
    phone.press("Back to your record")
    expect(phone["#total-played"]).to_have_text("2")
    follow(phone, "Mines 1 practised")
    expect(phone[".strength"].filter(has_text="The 1-2 pattern")).to_contain_text(
        f"{is_right:d} of 1"
    )


def test_what_the_first_release_kept_counts_and_is_exported(desktop):
    desktop.page.clock.set_system_time(NOON)
    desktop.visit("/about")
    stored = {}
    for game in ("play", "mines", "solve"):
        stored |= json.loads((DATA / f"{game}-storage-v1.json").read_text())
    unsolved = stored["workings.solve.progress.v1.puzzle.ccgxmxfm69vc"]
    letters = {"0,1": "A", "0,2": "T", "1,0": "U", "1,2": "O", "2,0": "B", "2,1": "A", "2,2": "Y"}
    puzzle = unsolved["puzzle"] | {"title": '=1+1, "Café"'}
    solved = unsolved | {"id": "other", "letters": letters, "puzzle": puzzle}
    stored["workings.solve.progress.v1.puzzle.other"] = solved
    texts = {key: json.dumps(value) for key, value in stored.items()}
    desktop.page.evaluate("(stored) => Object.assign(localStorage, stored)", texts)

    desktop.visit("/")
    expect(desktop["#streak"]).to_have_text("2 days running")
    in_hand = ["Room", "Your game, round 2", "The TV, round 2", "Mines", "Solving “Kept”"]
    expect(desktop["#in-hand a"]).to_contain_text(in_hand)
    desktop.go_to("Your record")
    headlines = ["54% of the maximum", *["Not played yet"] * 2, "2 of 2 won", "1 finished"]
    expect(desktop["#record-games .small"]).to_have_text(headlines)
    with desktop.page.expect_download() as download:
        desktop.press("Export as CSV")
    with Path(download.value.path()).open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["Puzzle"], row["Result"], row["Seconds"]) for row in csv.DictReader(file)]
    assert sorted(rows) == [
        ('\'=1+1, "Café"', "1:23, helped", "83.5"),
        ("Beginner", "Won in 0:10", "10"),
        ("Daily", "Won in 2:41", "161"),
        ("REGESNATE", "8 of 18", ""),
        ("The daily letters", "6 of 8", ""),
    ]


def test_a_log_that_has_been_packed_reads_the_same_and_can_still_be_changed(desktop):
    log = made_up_log(1020, 100, round(1000 * time.time()))
    desktop.visit("/record?game=mines")
    other = desktop.second_tab("/about")
    for start in (0, 510):  # a pack each
        add_results(other.page, log[start : start + 510])
    for change in (
        ["remove", log[0][0]],
        ["discard", log[1][0]],
        ["update", {"day": "2026-01-01"}, log[2][0]],
    ):
        other.page.evaluate(_ON_RESULTS, change)
    expect(desktop["#total-played"]).to_have_text("1,018")
    expect(desktop["#total-longest"]).to_have_text("1")
    seen = desktop[".record"].inner_text()

    desktop.visit("/record?game=mines")
    assert desktop[".record"].inner_text() == seen
    kept = {each["key"]: each["outcome"] for each in desktop.kept("results")}
    assert kept == {key: entry["outcome"] for key, entry in log[2:]}
    assert desktop.serious_findings() == []
