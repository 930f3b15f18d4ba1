"""Publishing when two devices disagree, when the site loses a puzzle, and when it can keep none."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crossword.test_crossword import rows
from tests.browser.crossword.test_solve import FILLED
from tests.browser.player import Player
from tests.support.forked_site import ForkedSite

DEVICES = ["phone", "desktop"]
DAMAGED = "That link is cut short or damaged. Ask for it again."


@pytest.fixture(scope="module")
def forgetful_site():
    with ForkedSite(flags=["--temporary-disk"]) as running:
        yield running


def restart(site, data, *players):
    """Start it again on another folder of data, while nobody is looking."""
    for player in players:
        player.page.goto("about:blank")
    site.stop()
    site.environment["WORKINGS_DATA"] = str(data)
    site.start()


def expect_standing(setter, headline):
    expect(setter["#publish-headline"]).to_have_text(headline)


def link(setter, name):
    return setter[f"#publish-{name} input"].input_value()


def publish(setter, title="Pets"):
    setter.visit(FILLED)
    setter.press("Publish")
    setter["#publish-details input"].first.fill(title)
    setter.press("Publish anyway")
    expect(setter["#publish-share input"]).to_be_visible()


def reopen(setter):
    setter.visit("/crossword")
    setter.settle()
    setter.press("Publish")


def write_clue(setter, text):
    setter.press("Close")
    setter.choose("Clues")
    setter["#clue-text"].fill(text)
    setter.press("Publish")


def press_twice(player, name):
    player.button(name).scroll_into_view_if_needed()
    box = player.button(name).bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.page.mouse.click(*point)
    player.settle()  # so that the second press lands on whatever has taken its place
    player.settle()
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)


def expect_solvers_to_see(solver, share, clue):
    solver.visit(share)
    expect(solver["#clue-now"]).to_contain_text(clue)


def disagree(first, second):
    """Both change a clue. The second updates while the first's dialog is open."""
    publish(first)
    share, edit = link(first, "share"), link(first, "edit")
    write_clue(first, "Mouser")
    first.settle()
    second.visit(edit)
    expect_standing(second, "Published")
    write_clue(second, "Tabby")
    second.press("Update anyway")
    expect_standing(second, "Published")
    press_twice(first, "Update anyway")
    expect_standing(first, "Changed elsewhere")
    expect_solvers_to_see(second, share, "Tabby")
    return share


def test_an_overtaken_setter_opens_the_other_version_and_keeps_their_own(new_player):
    player, other = new_player("phone"), new_player("desktop")
    share = disagree(player, other)
    assert (player.serious_findings(), player.sideways_scrolling()) == ([], [])
    expect(player.button("Open that version")).to_be_in_viewport(ratio=1)
    player.press("Open that version")
    expect(player["#clue-text"]).to_have_value("Tabby")
    expect(player["#notice"]).to_contain_text("Yours is under Menu, in My drafts")
    assert player.serious_findings() == []
    player.press("Menu", "My drafts")
    expect(player["#draft-list .draft"]).to_contain_text(["Published.", "Not the published"])
    assert player.serious_findings() == []
    player.press("Close", "Publish")
    expect_standing(player, "Published")
    write_clue(player, "Tom")
    player.press("Update anyway")
    expect_standing(player, "Published")
    expect_solvers_to_see(other, share, "Tom")
    player.press("Withdraw it", "Withdraw for good")
    expect_standing(player, "Withdrawn")
    player.press("Close", "Menu", "My drafts")
    expect(player["#draft-list"]).not_to_contain_text("published", ignore_case=True)


def test_an_overtaken_setter_replaces_the_other_version_once_they_are_sure(new_player):
    player, other = new_player("desktop"), new_player("phone")
    share = disagree(player, other)
    reopen(player)
    expect_standing(player, "Changed elsewhere")
    press_twice(player, "Replace it with mine")
    expect(player.button("Cancel")).to_be_visible()
    assert player.serious_findings() == []
    player.press("Cancel")
    expect_solvers_to_see(other, share, "Tabby")
    player.press("Replace it with mine", "Replace those changes")
    expect_standing(player, "Published")
    assert (link(player, "share"), player.serious_findings()) == (share, [])
    expect_solvers_to_see(other, share, "Mouser")
    reopen(other)
    expect_standing(other, "Changed elsewhere")
    expect(other["#publish-detail"]).to_contain_text("This draft has no changes of its own")
    other.press("Open that version", "Menu", "My drafts")
    expect(other["#draft-list .draft"]).to_have_count(1)


def test_a_second_tab_follows_what_the_first_publishes(desktop):
    desktop.visit(FILLED)
    desktop.press("Publish")
    tab = Player(desktop.page.context.new_page(), "desktop")
    reopen(tab)
    press_twice(desktop, "Publish anyway")
    expect_standing(desktop, "Published")
    expect_standing(tab, "Published")
    assert link(tab, "edit") == link(desktop, "edit")
    press_twice(tab, "Withdraw it")
    assert tab.serious_findings() == []
    tab.press("Withdraw for good")
    expect(desktop["#publish-share-row"]).to_be_hidden()
    assert tab.errors == []


def test_a_puzzle_that_the_site_has_mislaid_keeps_its_edit_link(new_player, tmp_path):
    with ForkedSite(WORKINGS_DATA=str(tmp_path / "right")) as site:
        patient, hasty = setters = [new_player(device, site.url) for device in DEVICES]
        for setter in setters:
            publish(setter)
        edits = [link(setter, "edit") for setter in setters]
        restart(site, tmp_path / "wrong", *setters)
        for setter in setters:
            reopen(setter)
            expect_standing(setter, "No longer on the site")
            expect(setter["#publish-share-row"]).to_be_hidden()
            assert setter.serious_findings() == []
        patient.press("Close", "Share")
        expect(patient["#share-links"]).not_to_contain_text("Solve it")
        hasty.press("Publish anew")
        expect_standing(hasty, "Published")
        assert link(hasty, "edit")[-32:] != edits[1][-32:]
        restart(site, tmp_path / "right", *setters)
        reopen(patient)
        expect_standing(patient, "Published")
        assert link(patient, "edit") == edits[0]
        patient.page.goto("about:blank")


def test_a_packed_link_is_made_solved_and_shared_on(new_player, forgetful_site):
    setter, solver = (new_player(device, forgetful_site.url) for device in DEVICES)
    setter.visit(FILLED)
    setter.press("Publish")
    expect(setter["#publish-terms"]).to_contain_text("nowhere to keep a crossword")
    setter["#publish-details input"].first.fill("Pets")
    assert setter.serious_findings() == []
    press_twice(setter, "Publish anyway")
    expect_standing(setter, "Published as a link")
    expect(setter["#publish-edit-row"]).to_be_hidden()
    expect(setter["#publish-withdraw"]).to_be_hidden()
    share = link(setter, "share")
    assert re.fullmatch(r"[^?]*/solve#packed=[\w-]+", share)
    assert setter.serious_findings() == []
    write_clue(setter, "Mouser")
    expect(setter["#publish-share-row"]).to_be_hidden()
    setter.press("Publish anyway")
    expect_standing(setter, "Published as a link")

    solver.visit(share)
    expect(solver["h1"]).to_have_text("Pets")
    solver.enter_letters("cat")
    solver.page.reload()
    expect(solver["h1"]).to_have_text("Pets")
    assert rows(solver) == ["CAT", ".#.", "..."]
    expect_solvers_to_see(solver, link(setter, "share"), "Mouser")
    solver.page.go_back()
    expect(solver["#clue-now"]).not_to_contain_text("Mouser")
    solver.press("All my crosswords")
    solver.touch_or_click(solver[".draft"].filter(has_text="37% filled"))
    expect(solver.page).to_have_url(share)
    solver.press("Reveal", "Grid", "Reveal it all", "Share my time")
    assert solver["#share-links textarea"].input_value().endswith(share)
    assert solver.serious_findings() == []


def test_a_packed_link_outlasts_a_restart_and_a_copy_needs_no_socket(
    new_player, forgetful_site, tmp_path
):
    setter, solver = (new_player("phone", forgetful_site.url) for _ in range(2))
    publish(setter)
    share = link(setter, "share")
    restart(forgetful_site, tmp_path, setter)
    solver.visit(share)
    expect(solver["h1"]).to_have_text("Pets")
    solver.enter_letters("cat")
    solver.page.add_init_script("WebSocket = class { static OPEN = 1; close() {} }")
    solver.page.reload()
    solver.press("Check", "Grid")
    expect(solver["#grid .right"]).to_have_count(3)


def test_a_packed_link_opens_on_any_site_unless_it_is_damaged(phone, new_player, forgetful_site):
    setter = new_player("desktop", forgetful_site.url)
    publish(setter)
    address = link(setter, "share").removeprefix(forgetful_site.url)
    for damaged in (
        address[:-9],
        address[:40] + address[44:],
        "/solve#packed=",
        "/solve#packed=é%",
    ):
        phone.visit(address)
        expect(phone["h1"]).to_have_text("Pets")
        phone.visit(damaged)
        expect(phone["#waiting-problem"]).to_have_text(DAMAGED)
        expect(phone["#retry"]).to_be_hidden()
    assert phone.serious_findings() == []


def test_no_page_of_a_forgetful_site_offers_what_a_restart_would_end(new_player, forgetful_site):
    player = new_player("desktop", forgetful_site.url)
    player.visit("/crossword")
    expect(player["#help-dialog"]).to_contain_text("can’t be updated or withdrawn")
    expect(player["#drafts-dialog"]).not_to_contain_text("edit link")
    player.visit("/mines")
    expect(player["#help-dialog"]).to_contain_text("starts afresh whenever the site restarts")
    expect(player["#times-dialog"]).to_contain_text("until the site restarts")
    player.visit("/play")
    expect(player["#help-dialog"]).to_contain_text("A room ends if the site restarts")
