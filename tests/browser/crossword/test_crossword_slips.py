"""The editor and the solver in clumsy hands: two tabs, reloads, double taps and late replies."""

from playwright.sync_api import expect

from tests.browser.crossword.test_crossword import LATTICE, rows, square, write
from tests.browser.crossword.test_publishing import link, publish
from tests.browser.test_word_lists import choose_list

MM = 96 / 25.4  # in CSS pixels


def undo(player):
    player[".undo-bar"].get_by_role("button", name="Undo").click()


def ban(player, words):
    player["[data-act=my-words]"].click()
    player["#ban-field"].fill(words)
    player.press("Ban them")
    player.keys("Escape")


def test_two_tabs_share_a_draft_and_their_lists(desktop):
    desktop.visit("/crossword#grid=...-XXX-XXX")
    tab = desktop.second_tab("/crossword")
    desktop.enter_letters("z")
    expect(square(tab, 0, 0)).to_have_text("Z")
    for each, word in ((desktop, "zzq"), (tab, "zqq")):
        each.press("Menu", "Word lists")
        choose_list(each, "#own-file", word.encode(), f"{word}.txt")
        expect(desktop["#candidates"]).to_contain_text(word.upper())
    expect(desktop["#own-lists b"]).to_have_text(["zzq.txt", "zqq.txt"])
    desktop.double_tap(desktop.button("Remove zzq.txt"))
    expect(tab["#own-lists b"]).to_have_text(["zqq.txt"])
    undo(desktop)
    expect(tab["#candidates"]).to_contain_text("ZZQ")

    desktop.visit(LATTICE)
    desktop.press("Menu", "Word lists", "Remove zzq.txt")
    expect(tab["#lists-missing"]).to_contain_text("missing 1 word list, so it uses the others")
    tab.press("Close", "Do without")
    expect(tab["#lists-missing"]).to_be_hidden()

    desktop.visit("/crossword")  # its own draft, though the other tab's is newer
    assert len(rows(desktop)[1].strip("#")) == 5
    tab.visit(LATTICE)
    tab.press("Menu", "My drafts")
    tab.double_tap(tab.button("Delete").first)
    expect(tab[".draft"]).to_have_count(2)
    undo(tab)
    expect(tab[".draft"]).to_have_count(3)


def test_an_uncopied_fill_outlasts_slips_and_follows_the_words(desktop):
    desktop.visit(LATTICE)
    desktop.press("AutoFill", "Start")
    expect(desktop["#fill-title"]).to_have_text("Filled")
    filled = rows(desktop)
    desktop.keys("ArrowRight", "x")
    expect(desktop["#cursor-name"]).to_have_text(
        f"{filled[0][1]}, by AutoFill, row 1, column 2, 1 across, {filled[0]}"
    )
    desktop.double_tap(desktop.button("Reset"))
    assert rows(desktop)[0] == "....."
    undo(desktop)
    desktop.press("Close")
    undo(desktop)
    desktop.visit("/crossword")
    assert rows(desktop) == filled

    desktop.press("Options", "Word lists")
    ban(desktop, filled[0])
    expect(desktop["#fill-title"]).to_have_text("The words have changed")
    assert rows(desktop)[:3:2] == [".....", filled[2]]
    desktop.press("Start")
    expect(desktop["#fill-title"]).to_have_text("Filled")
    assert filled[0] not in rows(desktop)
    desktop.press("Untitled")
    desktop["#size-height"].fill("6")
    desktop.press("Resize", "Copy to grid")
    assert ["." in row for row in rows(desktop)[::2]] + rows(desktop)[5:] == [False] * 3 + ["....."]


def test_what_is_said_of_words_is_never_out_of_date(desktop):
    desktop.visit(LATTICE)
    write(desktop, 0, 0, "quick")
    note = desktop["#words-note"]
    expect(note).to_contain_text("In the list")
    with desktop.slow_network():
        desktop.keys("Backspace", "x")
        expect(note).to_be_empty()
        desktop.keys("Backspace", "k", "Backspace", "q")
    expect(note).to_contain_text("Not in the list")
    with desktop.slow_network():
        desktop.press("Menu", "Word lists")
        ban(desktop, "quicq\nquiet")
        expect(note).to_be_empty()
        desktop["#pattern"].fill("zo?")
        desktop.page.evaluate("new Promise(requestAnimationFrame)")
        desktop["#pattern"].fill("qui[el]t")
    expect(desktop["#candidates b"]).to_have_text(["QUILT"])
    expect(note).to_have_text("1 word found.")


def test_a_puzzle_withdrawn_elsewhere_is_no_longer_shared(desktop, new_player):
    publish(desktop)
    elsewhere = new_player("desktop")
    elsewhere.visit(link(desktop, "edit"))
    elsewhere.press("Withdraw it", "Withdraw for good")
    expect(elsewhere["#publish-headline"]).to_have_text("Withdrawn")
    desktop.visit("/crossword")
    desktop.page.wait_for_function("() => sockets[0].readyState == 1")
    desktop.page.wait_for_function("() => JSON.stringify(localStorage).includes('isMissing')")
    desktop.press("Share")
    expect(desktop["#share-links b"]).to_have_text(["This grid"])


def test_a_solver_loses_nothing_to_a_second_tab_a_reload_or_a_double_tap(phone):
    phone.visit("/solve?sample=1")
    tab = phone.second_tab("/solve?sample=1")
    phone.enter_letters("we")
    expect(square(tab, 0, 1)).to_have_text("E")
    square(tab, 0, 2).tap()
    tab.enter_letters("x")
    tab.page.close()
    phone.visit("/solve?sample=1")
    phone.double_tap(phone.button("Reveal"))
    phone.double_tap(phone["#reveal-dialog"].get_by_role("button", name="Grid"))
    phone.press("Cancel", "More")
    phone.double_tap(phone.button("Start again"))
    phone.press("Cancel", "More")
    assert rows(phone)[0] == "WEX...."
    phone.double_tap(phone.button("Clear this answer"))
    assert rows(phone)[0] == "......."
    undo(phone)
    phone.press("All my crosswords")
    phone.double_tap(phone.button("Remove"))
    expect(phone["#kept"]).to_be_hidden()
    undo(phone)
    phone[".draft"].tap()
    assert rows(phone)[0] == "WEX...."
    assert len(phone.kept("solveProgress")) == 1


def test_a_crossword_that_comes_after_the_solver_has_moved_on_is_not_opened(desktop):
    desktop.visit("/solve")
    desktop.settle()
    with desktop.slow_network():
        choose_list(desktop, "#puzzle-file", b"cat\n.#.\n...", "Late.txt")
        expect(desktop["#shelf-status"]).to_have_text("Opening…")
        desktop.press("Try a small one")
    expect(desktop["h1"]).to_have_text("A warm-up")
