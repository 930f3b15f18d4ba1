import pytest
from playwright.sync_api import expect

from tests.browser.mines.minesweeper import begin
from tests.support.forked_site import ForkedSite
from tests.support.remote import Remote

LETTERS = "/letters?letters=regesnate"
NUMBERS = "/numbers?tiles=100,75,50,25,6,3&target=952"


def test_moving_about_keeps_the_socket_and_each_games_state(player):
    player.visit("/")
    player.touch_or_click(player.page.get_by_role("link", name="Try REGESNATE"))
    expect(player[".word.best"]).to_have_count(2)
    player.go_to("Numbers")
    player.enter_numbers("50 8", "3")
    player.go_to("Letters")
    expect(player[".word.best"]).to_have_count(2)
    expect(player.page).to_have_title("Letters · Workings")
    expect(player["nav [aria-current]"]).to_have_text("Letters")
    assert player.address() == LETTERS
    player.go_to("Numbers")
    assert player.boxes() == "50 8 3 _ _ _ _"
    assert player.page.evaluate("sockets.map((socket) => socket.readyState)") == [1]


def test_back_and_forward_go_from_puzzle_to_puzzle(desktop):
    desktop.visit(LETTERS)
    desktop.press("Clear")
    desktop.enter_letters("wearsbras")
    desktop.press("Go")
    expect(desktop[".word.best"]).to_have_text(["brassware"])
    desktop.go_to("Numbers")
    desktop.page.go_back()
    expect(desktop[".word.best"]).to_have_text(["brassware"])
    desktop.page.go_back()
    expect(desktop[".word.best"]).to_have_text(["generates", "teenagers"])
    desktop.page.go_forward()
    expect(desktop[".word.best"]).to_have_text(["brassware"])


def test_a_half_entered_puzzle_survives_a_reload_and_a_lost_socket(phone):
    phone.visit("/letters")
    phone.enter_letters("reg")
    phone.lose_socket()
    phone.visit("/numbers")
    phone.enter_numbers("75", "2")
    phone.visit("/letters")
    assert phone.boxes() == "R E G _ _ _ _ _ _"
    phone.visit("/numbers")
    assert phone.boxes() == "75 2 _ _ _ _ _"


def test_what_the_first_format_stored_still_opens(desktop):
    stored = {
        "theme.v1": '{"theme": "dark"}',
        "letters.draft.v1": '{"mode": "teaser", "boxes": ["a", "", "c", "", "", "", "", ""]}',
        "letters.watch.v1": '{"speed": 5}',
        "numbers.form.v1": '{"form": "sum"}',
        "numbers.draft.v1": '{"free": true, "useAll": true, "openArithmetic": false,'
        ' "boxes": ["11", "", "", "", "", "", "", "", "24"]}',
    }
    desktop.visit("/")
    for key, value in stored.items():
        desktop.page.evaluate("([k, v]) => localStorage.setItem(`workings.${k}`, v)", [key, value])
    desktop.visit("/letters")
    assert desktop.boxes() == "A _ C _ _ _ _ _"
    expect(desktop["#speed"]).to_have_value("5")
    expect(desktop["html"]).to_have_attribute("data-theme", "dark")
    desktop.go_to("Numbers")
    assert desktop.boxes() == "11 _ _ _ _ _ _ _ 24"
    expect(desktop["#use-all"]).to_be_checked()
    expect(desktop["[value=sum]"]).to_be_checked()


def test_the_games_work_with_storage_blocked(phone):
    phone.page.add_init_script("""
      for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });
    """)
    phone.visit(LETTERS)
    expect(phone[".word.best"]).to_have_count(2)


@pytest.mark.parametrize(
    ("device", "address", "answer"),
    [("phone", LETTERS, ".word.best"), ("desktop", NUMBERS, "#working b")],
)
def test_a_friend_opens_the_shared_links(new_player, device, address, answer):
    player = new_player(device)
    player.visit(address)
    player.press("Share")
    challenge, solved = (field.input_value() for field in player["#share-links input"].all())
    friend = new_player("phone")
    friend.visit(challenge)
    friend.settle()
    assert friend.boxes() == player.boxes()
    expect(friend[answer]).to_have_count(0)
    friend.visit(solved)
    expect(friend[answer].first).to_be_visible()


def test_copying_works_without_the_clipboard_of_a_secure_page(desktop):
    desktop.page.add_init_script("delete Navigator.prototype.clipboard")
    desktop.visit(LETTERS)
    desktop.press("Share")
    desktop.button("Copy").last.click()
    expect(desktop.button("Copied")).to_be_visible()
    desktop.press("Close", "Check my word")
    desktop.keys("ControlOrMeta+v")
    expect(desktop["#check-word"]).to_have_value(desktop.page.url)


def test_the_theme_follows_the_device_until_it_is_chosen(new_player):
    player = new_player("phone", color_scheme="dark")
    player.visit("/")
    expect(player["html"]).to_have_attribute("data-theme", "dark")
    player.press("Dark theme")
    player.visit("/letters")
    expect(player["body"]).to_have_css("background-color", "rgb(247, 243, 234)")


def test_the_not_found_page_leads_back(phone):
    phone.visit("/letter")
    phone.errors[:] = [error for error in phone.errors if "404" not in error]
    expect(phone["h1"]).to_have_text("Page not found")
    assert phone.serious_findings() == []
    phone.touch_or_click(phone.page.get_by_role("link", name="See the games"))
    expect(phone["h1"]).to_have_text("Workings")


def test_the_page_carries_on_after_a_malformed_message(desktop):
    desktop.visit(f"{LETTERS}&challenge=1")
    desktop.page.wait_for_function("() => sockets[0].readyState == 1")
    desktop.page.evaluate("sockets[0].send('{nonsense')")
    desktop.press("Go")
    expect(desktop[".word.best"]).to_have_count(2)
    assert desktop.page.evaluate("sockets.length") == 1


def test_a_socket_that_has_gone_silent_is_replaced_when_the_phone_wakes(phone):
    phone.visit(LETTERS)
    expect(phone[".word.best"]).to_have_count(2)
    phone.page.evaluate("""() => {
      sockets[0].send = () => {};
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    phone.press("Go")
    phone.page.wait_for_function("() => sockets.length == 2")
    expect(phone[".word.best"]).to_have_count(2)


def test_a_socket_that_falls_silent_in_mid_search_is_replaced(desktop):
    desktop.page.clock.install()
    desktop.visit(f"{LETTERS}&challenge=1")
    desktop.press("Watch it think")
    expect(desktop["#checked"]).to_contain_text("of 248")
    desktop.page.evaluate("sockets[0].onmessage = null")
    desktop.page.clock.run_for(15_000)
    desktop.page.wait_for_function("() => sockets.length > 1")
    desktop.press("Full speed")
    expect(desktop["#checked"]).to_have_text("248")


def test_a_slow_first_page_does_not_replace_the_one_asked_for_since(desktop):
    held = []
    desktop.page.route("**/letters/page.js", lambda route: held.append(route))
    with desktop.page.expect_request("**/letters/page.js"):
        desktop.page.goto("/letters", wait_until="commit")
    desktop.go_to("Numbers")
    held[0].continue_()
    desktop.page.wait_for_function("() => document.body.dataset.ready")
    expect(desktop["h1"]).to_have_text("Numbers")


def screens(player):
    """Go through every screen and dialog, and yield the name of each."""
    for address in ("/", "/about", "/letters", "/numbers?tiles=0"):
        player.visit(address)
        yield address
    for address, check, last in (
        ("/letters?letters=etagerexx", "Check my word", ".word.best"),
        (NUMBERS, "Check my method", "#map"),
    ):
        player.visit(address)
        expect(player[last].first).to_be_visible()
        yield address
        for dialog in ("Help", "Share", check):
            player.press(dialog)
            if dialog == check:
                player.press("Check")
                expect(player["#check-verdict"]).not_to_be_empty()
            yield f"{address} {dialog}"
            player.press("Close")
        player.touch_or_click(player["#go"])
        expect(player["#go"]).to_have_text("Go")
        yield f"{address} finished"
        player.press("Watch it think", "Step")
        yield f"{address} watched"
    yield from mines_screens(player)
    yield from crossword_screens(player)


def crossword_screens(player):
    player.visit("/crossword#grid=...-.X.-...")
    for tab in ("Words", "Clues", "Checks"):
        player.choose(tab)
        yield tab
    menu = ("My drafts", "Title, size and symmetry", "Word lists")
    for presses in (
        ["Square"],
        ["Files"],
        *(["Menu", item] for item in menu),
        ["AutoFill", "Options"],
    ):
        player.press(*presses)
        yield presses[-1]
        player.keys("Escape")
    player.press("Start")
    yield "filled"


def mines_screens(player):
    sweeper = begin(player)
    yield "mines"
    for name in ("Unfinished games", "Lessons", "Best times", "Settings", "Import and export"):
        sweeper.open_menu(name)
        yield name
        player.press("Close")
    player.touch_or_click(player[".level"])
    yield "levels"
    player.press("Close")
    sweeper.ask_tutor()
    yield "tutor"
    sweeper.dig((0, 4))
    yield "lost"


@pytest.mark.parametrize(
    ("device", "theme"),
    [("phone", "light"), ("phone on its side", "dark"), ("desktop", "light")],
)
def test_no_screen_has_serious_findings_or_scrolls_sideways(new_player, device, theme):
    player = new_player(device, color_scheme=theme, reduced_motion="reduce")
    faults = {
        name: player.serious_findings() + player.sideways_scrolling() for name in screens(player)
    }
    assert {name: found for name, found in faults.items() if found} == {}


def test_a_serious_finding_is_reported_and_a_lesser_one_is_not(desktop):
    desktop.visit("/offline")
    faulty = '<button id="nameless"></button><h6>Out of order</h6>'
    desktop["main"].evaluate("(main, html) => main.insertAdjacentHTML('beforeend', html)", faulty)
    assert desktop.serious_findings() == ["button-name: #nameless"]


def test_a_tab_past_the_cap_is_told_why_and_gets_in_when_there_is_room(new_player):
    with ForkedSite(WORKINGS_SOCKETS_AN_ADDRESS="1") as site:
        player = new_player("phone", site.url)
        with Remote(site.socket_url):
            player.visit("/letters?letters=cat&challenge=1")
            expect(player["#connection"]).to_contain_text("Your network has too many tabs")
            expect(player["#connection"]).to_be_in_viewport(ratio=1)
            player.press("Go")
        expect(player["#words .word"].first).to_have_text("act")
        expect(player["#connection"]).to_be_empty()
        player.page.goto("about:blank")
