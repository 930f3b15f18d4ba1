"""What a setter can choose about words: their own scores, the spelling, and related entries."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.crossword.test_crossword import rows, write
from tests.browser.crossword.test_crossword_slips import undo

RELEASED = Path(__file__).parents[2] / "data" / "crossword-storage-v1.json"


def rescore(player, word, button):
    player.touch_or_click(player[f"#candidates .score[value='{word}']"])
    player.press(button)


def test_scores_and_bans_hold_for_every_puzzle_and_can_be_undone_and_exported(phone):
    phone.visit("/crossword#grid=.....&letters=Q.U.I..")
    first = phone["#candidates b"].first
    rescore(phone, "quill", "70 Lovely")
    expect(first).to_have_text("QUILL")
    rescore(phone, "quill", "Ban it")
    expect(first).not_to_have_text("QUILL")
    undo(phone)
    expect(first).to_have_text("QUILL")

    phone.visit("/crossword#grid=...&letters=Z.Z.Q")
    phone.press("Score or ban")
    assert phone.serious_findings() == []
    phone["#score-field"].fill("99")
    phone.press("Set it")
    expect(phone["#words-note"]).to_contain_text("In the list, with a score of 99")
    phone.press("Files")
    phone.give_file("#puzzle-file", RELEASED)  # a draft with a ban of its own
    phone[".draft"].filter(has_text="Kept").tap()
    expect(phone["#notice"]).to_contain_text("1 banned word")
    phone.press("Menu", "Word lists", "My words 3 words", "QUILL 70", "Forget my choice")
    expect(phone["#my-words li"]).to_have_text(["UGLY Banned", "ZZQ 99"])
    assert phone.serious_findings() == []
    with phone.page.expect_download() as download:
        phone.press("Export as a word list")
    assert download.value.path().read_text() == "ugly;0\nzzq;99\n"


def test_related_entries_are_kept_apart_unless_allowed_and_spelling_follows_the_grid(desktop):
    desktop.visit("/crossword#grid=......-XXXXXX-......")
    write(desktop, 2, 0, "frozen")
    write(desktop, 0, 0, "freeze")
    desktop.choose("2 warnings")
    warning = "FREEZE, at 1 across, and FROZEN, at 2 across, share a root."
    expect(desktop["#warnings"]).to_contain_text(warning)
    write(desktop, 2, 0, "frozen")
    desktop.keys("Backspace")
    desktop.press("AutoFill", "Start")
    expect(desktop["#fill-text"]).to_contain_text("share a root, such as FREEZE and FROZEN")
    desktop.press("Options", "Word lists")
    desktop["[data-setting=allowRelated]"].check()
    desktop.keys("Escape")
    desktop.press("Start")
    expect(desktop["#fill-title"]).to_have_text("Filled")
    assert rows(desktop)[2] == "FROZEN"

    desktop.press("Copy to grid", "Menu", "New puzzle")
    desktop["#templates button"].filter(has_text="Mini").click()
    desktop.choose("Words")
    desktop["#pattern"].fill("humo*r")
    expect(desktop["#candidates b"].first).to_have_text("HUMOR")
    desktop.press("Menu", "Word lists")
    desktop["[data-setting=spelling]"].select_option("british")
    expect(desktop["#candidates b"].first).to_have_text("HUMOUR")
