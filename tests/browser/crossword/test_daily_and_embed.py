"""The daily crossword, and a published puzzle in another site's frame."""

import threading
from contextlib import contextmanager
from datetime import date, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.browser.crossword.test_solve import FILLED, MARKUP
from workings.crossword import daily

NO_STORAGE = """
if (self !== top) for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("No", "SecurityError"); } });
"""


@contextmanager
def blog(html):
    """Another site, with one page."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(html.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://localhost:{server.server_port}/"
        server.shutdown()


def test_the_daily_crossword_counts_on_its_day_and_earlier_ones_can_be_played(phone):
    phone.page.clock.install(time=datetime(2026, 2, 3, 12))
    phone.visit("/solve")
    expect(phone["#quick-date"]).to_have_text("Tuesday 3 February")
    phone["#quick-today"].tap()
    expect(phone["h1"]).to_have_text("Quick, 3 Feb 2026")
    clues = daily.puzzle_for(date(2026, 2, 3)).clues
    first = next(clue for clue in clues if clue.lights[0][2] == "across")
    expect(phone["#clue-now"]).to_contain_text(f"{first.text} ({first.enumeration})")
    phone.press("Reveal", "Grid", "Reveal it all", "Share my time")
    expect(phone["#share-links textarea"].last).to_contain_text("🟨 Crossword: ")
    phone.press("Close", "More", "Earlier days")
    expect(phone["#month-days a"]).to_have_count(3)
    expect(phone["#month-days .finished"]).to_have_text("3")
    assert phone.serious_findings() == []
    phone.press("Month before")
    expect(phone.button("Month before")).to_be_disabled()
    phone.choose("Saturday 31 January")
    expect(phone["h1"]).to_have_text("Quick, 31 Jan 2026")
    phone.press("Reveal", "Grid", "Reveal it all")
    expect(phone["#result-headline"]).to_contain_text("Finished")
    assert sorted(result["day"] for result in phone.kept("results")) == ["", "2026-02-03"]

    phone.press("Another")
    phone["nav .home-link"].tap()
    expect(phone["#daily-crossword"]).to_contain_text("helped")
    expect(phone["#streak"]).to_have_text("1 day running")
    phone["#daily-crossword"].tap()
    expect(phone["h1"]).to_have_text("Quick, 3 Feb 2026")
    phone.page.go_back()
    phone.page.clock.set_system_time(datetime(2026, 2, 20, 12))
    phone.page.go_forward()
    expect(phone["h1"]).to_have_text("Quick, 20 Feb 2026")

    for day, problem in {"2026-02-21": "hasn’t begun", "soon": "is written like"}.items():
        phone.visit(f"/solve?daily={day}")
        expect(phone["#waiting-problem"]).to_contain_text(problem)
    assert [progress["id"] for progress in phone.kept("solveProgress")] == ["2026-02-20"]
    assert len(phone.kept("results")) == 2


def test_an_embedded_puzzle_needs_no_storage_and_no_other_page_can_be_framed(new_player, site):
    setter, reader = new_player("desktop"), new_player("desktop")
    setter.visit(FILLED)
    setter.press("Publish")
    setter["#publish-details input"].first.fill(f'"{MARKUP}')
    setter["#publish-go"].click()
    setter.page.get_by_text("Put it in a web page").click()
    snippet = setter["#publish-embed textarea"].input_value()

    reader.page.add_init_script(NO_STORAGE)
    asked = []
    reader.page.on("websocket", asked.append)
    with blog(f'<p style="height: 2000px">A blog</p>{snippet}') as address:
        reader.page.goto(address)
    frame = reader.page.frame_locator("iframe")
    frame.locator("body[data-ready]").wait_for()
    expect(reader["iframe"]).to_have_attribute("title", f'"{MARKUP}')
    expect(frame.locator("h1")).to_have_text(f'"{MARKUP}')
    assert reader.page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "BODY"]
    expect(frame.locator("#notice")).to_contain_text("isn’t saving")
    frame.get_by_role("button", name="More").click()
    expect(frame.locator("#more-dialog .menu-item:visible")).to_have_count(6)
    frame.get_by_role("button", name="Close").click()
    frame.locator("#across-clues button").first.click()
    reader.page.keyboard.type("cat")
    frame.get_by_role("button", name="Reveal").click()
    frame.get_by_role("button", name="Grid", exact=True).click()
    frame.get_by_role("button", name="Reveal it all").click()
    expect(frame.locator("#result-help")).to_have_text("with 5 squares revealed")
    expect(frame.locator("a:visible, .solve-result button:visible")).to_have_count(0)
    assert (asked, reader.page.context.cookies(), reader.errors) == ([], [], [])

    refusal = reader.page.expect_console_message(lambda line: "frame-ancestors" in line.text)
    with blog(f'<iframe src="{site.url}/solve"></iframe>') as address, refusal:
        reader.page.goto(address)
    reader.page.goto("about:blank")
    reader.errors.clear()
