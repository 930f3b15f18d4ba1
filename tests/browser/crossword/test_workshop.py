"""Wordplay, a clue's definition and explanation, and the checks on clues and grid."""

from playwright.sync_api import expect

from tests.browser.crossword.test_crossword import square

GRID = "/crossword#grid=......-.XXX.X-......&letters=L.E.G.E.N.D.O....E..T.A.S.T.E.R"
EXPLANATION = "LEG + END; <img src=x onerror=alert(1)>"


def unfold(player, title):
    player.touch_or_click(player["summary"].get_by_text(title, exact=True))


def check_the_grid_and_a_careless_clue(setter):
    setter.choose("Clues")
    setter["#clue-text"].fill("Legends")
    setter.touch_or_click(setter["#tab label"].last)
    expect(setter["#warnings"]).to_contain_text("LEGENDS, which gives away LEGEND")
    unfold(setter, "Grid analysis")
    expect(setter["#block-count"]).to_have_text("4 (22%)")
    expect(setter["#length-chart > div"]).to_have_text(["32", "62"])
    expect(setter["#letters-note"]).to_contain_text("Not used: B C F")
    setter.press("3 across has only 2 of its 6 letters checked.")
    expect(setter["#cursor-name"]).to_contain_text("3 across")
    assert setter.serious_findings() == []
    setter.press("1 across has only 2 of its 6 letters checked.")


def work_out_a_better_one(setter):
    setter.choose("Clues")
    setter["#clue-text"].fill("Old story, or foot?")
    with setter.offline():
        unfold(setter, "Wordplay")
        expect(setter["#wordplay-note"]).to_have_text("Waiting for a connection…")
    setter.press("LEG + END")
    expect(setter.button("LEG + END")).to_have_attribute("aria-pressed", "true")

    unfold(setter, "Definition and explanation")
    expect(setter["#explanation"]).to_have_value("LEG + END")
    setter["#explanation"].fill(EXPLANATION)
    setter.press("Old", "story,")
    expect(setter["#clue-list u"]).to_have_text("Old story")

    setter["#clue-text"].press("Enter")
    expect(setter["#explanation"]).to_have_value("")
    anagrams = setter["#wordplay section"].filter(has_text="Anagrams")
    expect(anagrams).to_contain_text("TREATS")
    expect(anagrams.locator("b")).to_have_count(3)
    setter.touch_or_click(anagrams.locator(".link"))
    expect(anagrams.locator("b").nth(3)).to_be_visible()
    assert setter.serious_findings() == []


def test_a_clue_is_checked_worked_out_and_explained_to_a_solver_afterwards(player):
    player.visit(GRID)
    check_the_grid_and_a_careless_clue(player)
    work_out_a_better_one(player)
    player.press("Publish", "Publish anyway")

    player.visit(player["#publish-share input"].input_value())
    expect(player["#clue-now"]).to_have_text("1 across Old story, or foot? (6)")
    player.enter_letters("legend")
    player.touch_or_click(square(player, 0, 1))
    player.settle()
    assert "LEG + END" not in player.page.content()
    expect(player["u"]).to_have_count(0)
    player.press("Check", "Word")
    expect(player["#clue-now .explanation"]).to_have_text(EXPLANATION)
    expect(player["#across-clues u"]).to_have_text("Old story")


def test_a_clue_that_has_lost_its_entry_can_be_deleted_and_brought_back(desktop):
    desktop.visit("/crossword#grid=...-XXX-...")
    desktop.choose("Clues")
    desktop["#clue-text"].fill("Orphan")
    square(desktop, 0, 0).click()
    desktop.keys("#")
    desktop["#tab label"].last.click()
    stray = desktop["#warnings button"].filter(has_text="“Orphan” has lost its entry")
    for answer, count in ("#confirm-no", 1), ("#confirm-yes", 0):
        desktop.double_tap(stray)
        assert desktop.page.evaluate("String(getSelection())") == ""
        desktop[answer].click()
        expect(stray).to_have_count(count)
    desktop.keys("Control+z")
    expect(stray).to_have_count(1)
