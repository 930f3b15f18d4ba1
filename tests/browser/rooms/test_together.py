"""Solving a crossword together."""

import re

from playwright.sync_api import expect

from tests.browser.crossword.test_crossword import square

SAMPLE = "/solve?sample=1"
SOLUTION = "WELCOME E#E#U#N ENACTED K#N#S#I EDITION N#N#D#G DEGREES"
_GRID = """() => [...document.querySelectorAll("#grid > div")]
  .map((each) => (each.matches(".block") ? "#" : each.textContent || "."))
  .join("").match(/.{7}/g)?.join(" ") ?? ''"""


def see(players, grid):
    """Wait until each has this at the top of the grid."""
    for player in players:
        player.page.wait_for_function(f"(grid) => ({_GRID})().startsWith(grid)", arg=grid)


def write(player, row, column, letters):
    """Across if it can be, and a key at a time."""
    player["#grid .cursor"].wait_for()
    target = square(player, row, column)
    if "cursor" not in (target.get_attribute("class") or ""):
        player.touch_or_click(target)
    if len(letters) > 1 and "down" in player["#clue-now-name"].inner_text():
        player.keys("Enter")
    player.page.keyboard.type(letters)


def saved(*players):
    for player in players:
        while any(each["edits"] for each in player.kept("solveUnsent")):
            player.settle()


def make_room(player, name):
    player.press("More", "Solve together")
    player["#host-name"].fill(name)
    player.press("Make a room")
    expect(player["#solver-list"]).to_contain_text(name)
    expect(player["#qr path"]).to_have_attribute("d", re.compile("M"))
    link = player["#room-link input"].input_value()
    player.press("Close")
    return link[link.index("/solve") :]


def join(player, address, name):
    player.visit(address)
    player["#join-name"].fill(name)
    player.press("Join")
    expect(player["#join-dialog"]).to_be_hidden()


def test_three_solve_one_crossword_through_a_sleep_and_a_power_cut(sites, trio):
    ann, bob, cy = trio
    ann.visit(SAMPLE)
    write(ann, 0, 0, "wel")
    address = make_room(ann, "Ann")
    join(bob, address, "Bob")
    join(cy, address, "Cy")
    write(bob, 0, 3, "come")
    see(trio, "WELCOME .#.#.#. .......")
    expect(square(ann, 0, 6).locator("[data-name=Bob]")).to_be_attached()

    # Cy sleeps. Of two letters in a square the later stands, whichever arrives last.
    write(bob, 2, 0, "x")
    saved(bob)
    cy.page.add_init_script("isOffline = sessionStorage.asleep == 'yes'")
    cy.page.evaluate("sessionStorage.asleep = 'yes'")
    with cy.offline():
        write(cy, 2, 0, "enaxx")
        cy.page.reload()
        see([cy], "WELCOME .#.#.#. ENAXX..")
        expect(cy["#unsent"]).to_have_text("5 squares to send")
        write(ann, 2, 3, "cted")
        saved(ann)
    see(trio, "WELCOME .#.#.#. ENACTED")

    write(ann, 4, 0, "edition")
    saved(*trio)  # so only the store can bring them back
    sites.kill()
    write(cy, 6, 0, "deg")
    write(bob, 6, 3, "reez")
    sites.restart()
    see(trio, "WELCOME .#.#.#. ENACTED .#.#.#. EDITION .#.#.#. DEGREEZ")

    bob.press("Check", "Word")
    expect(ann["#grid .wrong"]).to_have_text("Z")
    cy.press("Reveal")
    expect(cy.button("Grid")).to_be_hidden()
    cy.press("Close")
    write(cy, 6, 6, "s")
    see(trio, "WELCOME .#.#.#. ENACTED .#.#.#. EDITION .#.#.#. DEGREES")
    ann.press("Reveal", "Grid", "Reveal it all")
    see(trio, SOLUTION)
    for player in trio:
        expect(player["#result-help"]).to_have_text("with 12 squares revealed")
    saved(*trio)
    first, *others = [[each["outcome"] for each in player.kept("results")] for player in trio]
    assert others == [first, first]
    assert [(each["source"], each["solvers"]) for each in first] == [("sample", 3)]


def test_work_is_carried_in_and_out_and_shown_on_a_big_screen(new_player):
    ann, bob = new_player("phone"), new_player("desktop", color_scheme="dark")
    bob.visit(SAMPLE)
    write(bob, 0, 0, "bel")
    ann.visit(SAMPLE)
    write(ann, 0, 0, "w")
    address = make_room(ann, "<b>Ann")

    bob.press("All my crosswords", "With friends")
    bob["#code"].fill(address[-6:].lower())
    bob.press("Go to it", "Just watch")
    bob.keys("q")
    bob.press("Join in")
    bob["#join-name"].fill("Bob")
    bob.press("Join", "Together", "Bring in my 2 letters to empty squares")
    screen = bob.second_tab(f"{address.replace('solve', 'play')}&screen")
    screen.page.wait_for_url("**/solve?room=*&screen")
    see([ann, bob, screen], "WEL....")
    expect(screen["#solver-list bdi"]).to_have_text(["<b>Ann", "Bob"])
    expect(screen["#qr"]).to_be_visible()
    ann["#solvers"].tap()
    assert screen.serious_findings() == ann.serious_findings() == []

    # Bob's own B clashes with the room's W, so he keeps both goes.
    bob.press("Together", "Carry on alone with a copy of these letters")
    write(bob, 0, 3, "c")
    assert bob.address() == SAMPLE
    goes = [each for each in bob.kept("solveProgress") if each["source"] == "sample"]
    assert ["".join(sorted(each["letters"].values())) for each in goes] == ["CELW", "BEL"]
    expect(ann["#solver-list"]).to_contain_text("away")
    see([ann], "WEL....")

    ann.visit("/solve?room=BBBBBB")
    expect(ann["#waiting-problem"]).to_contain_text("no room with that code")
