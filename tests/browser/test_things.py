"""A browser's things come back when it is erased, and follow their player to another device."""

import re
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.crossword.test_crossword import rows, write
from tests.support.results_log import add_results, made_up_log

GRID = "/crossword#grid=" + "-".join(["....."] * 5)
STOP_SYNCING = """() => {
    const state = JSON.parse(localStorage["workings.sync.v1"]);
    localStorage["workings.sync.v1"] = JSON.stringify({ ...state, isOff: true });
}"""


def open_things(player, standing="Copied to the site"):
    """Opening it syncs, and this waits until that is over."""
    player.page.evaluate("document.querySelector('[data-opens-things]').click()")
    expect(player["#things-dialog[open] [aria-busy=false]"]).to_contain_text(standing)


def sync(player):
    open_things(player)
    player.keys("Escape")


def erase_storage(player, site):
    """As Safari does after a week: all that scripts stored, but no cookie."""
    player.page.goto("about:blank")
    erased = {"origin": site.url, "storageTypes": "local_storage,indexeddb,cache_storage"}
    tab = player.page.context.new_page()
    tab.goto("/healthz")
    tab.context.new_cdp_session(tab).send("Storage.clearDataForOrigin", erased)
    assert tab.evaluate("localStorage.length") == 0
    tab.close()


def refuse_syncs(route):
    if route.request.post_data_json["kind"] == "sync":
        route.fulfill(json={"problem": "The store is away.", "code": "unavailable"})
    else:
        route.continue_()


def first_rows(player):
    drafts = player.kept("crosswordDrafts")
    return sorted(
        "".join(cell.get("text", ".") for cell in each["puzzle"]["cells"][0]) for each in drafts
    )


def test_erased_things_come_back_and_two_devices_keep_both_versions(phone, desktop, site):
    for address in ("/crossword", "/mines", "/solve?sample=1", "/"):
        phone.visit(address)
    open_things(phone, "Nothing to keep yet")
    assert phone.page.context.cookies() == []

    with phone.page.expect_response(
        lambda each: "crossword.draft" in (each.request.post_data or "")
    ):
        phone.visit(GRID)
        write(phone, 0, 0, "hello")
    log = made_up_log(600, days=3, now_ms=10**12)
    for back, (_, entry) in enumerate(log[:3]):
        entry["day"] = str(date.today() - timedelta(days=back))
    add_results(phone.page, log)
    sync(phone)
    (cookie,) = phone.page.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Lax")

    erase_storage(phone, site)
    phone = phone.second_tab("/crossword")
    assert (rows(phone)[0], len(phone.kept("results"))) == ("HELLO", 600)
    home = phone.second_tab("/")
    expect(home["#streak"]).to_contain_text("3")
    open_things(home)
    assert home.serious_findings() == []
    home.press("Use on another device")
    expect(home["#things-qr path"]).to_have_attribute("d", re.compile("^M"))
    desktop.visit("/#link=" + home["#things-letters"].inner_text().replace(" ", ""))
    assert (desktop.page.url, desktop.page.context.cookies()) == (f"{site.url}/", [])
    desktop.press("Link this device")
    for player in (desktop, home):
        expect(player["#things-outcome"]).to_contain_text("Both devices now have the same things")
    expect(desktop["#streak"]).to_contain_text("3")
    home.page.close()

    desktop.visit("/crossword")
    with phone.offline(), desktop.offline():
        write(phone, 0, 0, "j")
        write(desktop, 0, 0, "c")
    for player in (phone, desktop, phone):
        sync(player)
    assert first_rows(phone) == first_rows(desktop) == ["CELLO", "JELLO"]
    assert rows(phone)[0] == rows(desktop)[0] == "CELLO"

    desktop.page.evaluate(STOP_SYNCING)  # as if the page had closed in the middle of Forget me
    open_things(desktop, "Stopped, but not deleted")
    desktop.press("Keep a copy again")
    expect(desktop["#things-dialog [aria-busy=false]"]).to_contain_text("Copied to the site")
    desktop.page.route("**/things", refuse_syncs)
    desktop.press("Forget me")
    desktop["#confirm-yes"].click()
    expect(desktop["#confirm-dialog[open]"]).to_contain_text("they would be lost")
    desktop["#confirm-yes"].click()
    expect(desktop["#things-outcome"]).to_contain_text("has been deleted")
    open_things(phone, "Only in this browser")
    assert (desktop.page.context.cookies(), len(first_rows(phone))) == ([], 2)
