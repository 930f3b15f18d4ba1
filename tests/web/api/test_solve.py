"""Publishing a crossword, and what each of its links can do."""

import json
import re
import zlib
from base64 import b64encode, urlsafe_b64encode
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from html import unescape

import pytest

from tests.support.browser import Browser, new_services
from workings.core import limits
from workings.store.puzzles import find_puzzle, list_puzzles
from workings.web.app import create_app
from workings.web.settings import read_settings

TOKEN, OTHER_TOKEN = "a" * 32, "b" * 32
GO = {
    "cells": [[{"text": "G"}, {"text": "O"}]],
    "clues": [{"lights": [[0, 0, "across"]], "text": "Leave"}],
}


def sent(**changes):
    return b64encode(json.dumps(GO | changes).encode()).decode()


def publish(browser, token=TOKEN, puzzle_id=None, edition=None, **changes):
    question = {"token": token, "id": puzzle_id, "edition": edition, "data": sent(**changes)}
    return browser.ask("puzzle.publish", **question)


def packed(body):
    return urlsafe_b64encode(zlib.compress(json.dumps(body).encode())).decode()


def test_only_the_edit_link_updates_and_withdraws(database):
    setter, solver = Browser(new_services(database)), Browser(new_services(database))
    link = publish(setter)["id"]
    assert solver.ask("puzzle.fetch", id=link) == {"id": link, "edition": 1, "puzzle": GO}
    for token in (OTHER_TOKEN, link, link * 2, ""):
        refusals = [
            publish(solver, token, link, title="Mine now"),
            solver.ask("puzzle.withdraw", id=link, token=token),
            solver.ask("puzzle.fetch", id=link, token=token),
        ]
        assert [each["code"] for each in refusals] == ["bad_input"] * 3
    assert solver.ask("puzzle.fetch", id=link)["puzzle"] == GO

    assert publish(setter, TOKEN, link, title="Mended\0") == {"id": link, "edition": 2}
    assert solver.ask("puzzle.fetch", id=link)["puzzle"]["title"] == "Mended"
    for _ in range(2):
        assert setter.ask("puzzle.withdraw", id=link, token=TOKEN) == {}
    assert "withdrawn" in publish(setter, TOKEN, link)["message"]
    for gone in (link, "\0"):
        assert solver.ask("puzzle.fetch", id=gone) == {"puzzle": None}


def test_an_update_from_an_old_edition_is_refused(database):
    def update(edition, title, puzzle_id):
        return publish(Browser(new_services(database)), TOKEN, puzzle_id, edition, title=title)

    link = update(0, "First", None)["id"]
    for _ in range(2):  # a resend is no conflict
        assert update(1, "From the phone", link) == {"id": link, "edition": 2}
    for edition, puzzle_id in ((1, link), (3, link), (0, None)):
        refusal = update(edition, "From the desk", puzzle_id)
        assert (refusal["code"], refusal["id"]) == ("conflict", link)
    assert find_puzzle(database, link).puzzle.title == "From the phone"
    assert update(2, "From the desk", link)["edition"] == 3


def test_an_update_that_names_no_edition_is_from_the_last_that_its_socket_saw(sqlite):
    desk, phone = Browser(new_services(sqlite)), Browser(new_services(sqlite))
    link = publish(desk)["id"]
    assert publish(phone, TOKEN, link, title="From the phone")["edition"] == 2
    assert publish(desk, TOKEN, link, title="From the desk")["code"] == "conflict"
    desk.ask("puzzle.fetch", id=link)
    assert publish(desk, TOKEN, link, title="From the desk")["edition"] == 3


def test_a_site_that_forgets_stores_no_crossword_and_packs_it_in_a_link(sqlite):
    setter = Browser(new_services(sqlite, forgets_at_restart=True))
    assert "can’t keep a crossword" in publish(setter)["message"]
    assert list_puzzles(sqlite) == []
    link = setter.ask("puzzle.pack", data=sent(title="Zoë’s"))["packed"]
    assert re.fullmatch(r"[\w-]+", link)
    assert Browser().ask("puzzle.unpack", packed=link) == {"puzzle": GO | {"title": "Zoë’s"}}
    for end in range(len(link)):
        assert "cut short" in Browser().ask("puzzle.unpack", packed=link[:end])["message"]


def test_a_link_in_the_first_format_opens():
    link = (
        "eNo9yzsKgDAQRdG9vHqK2GYDNoILCBYSBg0MKuaDJGTvGhHLC_cUJD692zfojnDEnI"
        "WhCyyLeGhjCgJfARo9Kv0xok4TwUrkdhWIW9bwAkWKMNtz9x7t-cTAc-JH1XoDmSkl0Q"
    )
    assert Browser().ask("puzzle.unpack", packed=link) == {"puzzle": GO}


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("é", "damaged"),
        (packed({"version": 1, "puzzle": GO | {"notes": " " * 10**7}}), "damaged"),
        (packed({"version": 1, "puzzle": {"cells": [[{"text": "A"}] * 41]}}), "40"),
        (packed({"version": 1, "puzzle": {"cells": [[{}, {}]]}}), "2 empty squares"),
    ],
    ids=["not base 64", "huge", "too wide", "unfilled"],
)
def test_a_link_is_checked_as_if_it_were_being_published(link, message):
    assert message in Browser().ask("puzzle.unpack", packed=link)["message"]


def test_an_address_has_its_share_and_a_resend_takes_none_of_it(sqlite):
    services = new_services(sqlite, clock=lambda: 0.0)
    classroom = Browser(services)
    first = publish(classroom)
    assert publish(classroom) == first
    for n in range(1, limits.PUBLISHED_KB_A_WEEK // 10):
        last = publish(classroom, title=str(n))
    assert publish(classroom, title=str(n)) == last == first | {"edition": n + 1}
    refusal = publish(classroom, OTHER_TOKEN)
    assert "5,000 KB of crosswords a week. Try again in 21 minutes" in refusal["message"]
    assert (refusal["code"], len(list_puzzles(sqlite))) == ("too_often", 1)
    assert publish(Browser(services, "192.0.2.2"), OTHER_TOKEN)["edition"] == 1


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"cells": [[{"text": "G"}, {"text": "\0"}]]}, "1 empty square"),
        ({"cells": [[{"text": "G"}]], "clues": []}, "no entries"),
        ({"cells": []}, "no squares"),
        ({"title": "\ud800"}, "can’t be read"),
        (
            {
                "cells": [[{"text": "字" * 30}] * 30] * 30,
                "notes": "字" * limits.MAX_NOTES_LENGTH,
            },
            "the limit is 128 KB",
        ),
    ],
)
def test_what_cannot_be_published_is_named(sqlite, changes, message):
    assert message in publish(Browser(new_services(sqlite)), **changes)["message"]
    assert list_puzzles(sqlite) == []


def word_search(text="Ça-t", start=(0, 0), end=(2, 2), **changes):
    cells = [[{"text": letter} for letter in row] for row in ("CXX", "XAX", "XXT")]
    hidden = [{"text": text, "start": list(start), "end": list(end), "clue": "Pet"}]
    return {"cells": cells, "clues": [], "hidden": hidden} | changes


def test_a_word_search_is_published_and_packed_but_is_no_crossword_file(sqlite):
    browser, puzzle = Browser(new_services(sqlite)), word_search()
    stored = browser.ask("puzzle.fetch", id=publish(browser, **puzzle)["id"])["puzzle"]
    unpacked = browser.ask("puzzle.unpack", **browser.ask("puzzle.pack", data=sent(**puzzle)))
    assert stored == unpacked["puzzle"] == {"cells": puzzle["cells"], "hidden": puzzle["hidden"]}
    assert "word search" in browser.ask("crossword.save", data=sent(**puzzle))["message"]


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (word_search("cot"), "“cot” isn’t in the grid"),
        (word_search("cxx", end=(1, 2)), "isn’t in the grid"),
        (word_search("cx", end=(0, -1)), "isn’t in the grid"),
        (word_search(end=(10**9, 10**9)), "isn’t in the grid"),
        (word_search("", end=(0, 0)), "isn’t in the grid"),
        (word_search(cells=[[{"text": "CAT"}, {"text": "S"}]]), "one letter in every square"),
    ],
)
def test_a_word_search_must_hide_its_words_where_it_says(puzzle, message):
    assert message in Browser().ask("puzzle.pack", data=sent(**puzzle))["message"]


def test_a_store_that_is_away_is_not_mistaken_for_a_withdrawal():
    replies = [publish(Browser()), Browser().ask("puzzle.fetch", id="abc")]
    assert [reply["code"] for reply in replies] == ["unavailable"] * 2


def test_a_link_unfurls_with_its_markup_as_text(tmp_path):
    app = create_app(replace(read_settings({"WORKINGS_DATA": str(tmp_path)}), solver_threads=0))
    services, client = app.extensions["services"], app.test_client()
    link = publish(Browser(services), title='"><script>x</script>', author="<b>Bo</b>")["id"]
    page, missing = (client.get(f"/solve?puzzle={each}").text for each in (link, "gone"))
    services.hub.stop()
    services.database.close()
    tags = dict(re.findall('property="og:(.*?)" content="([^"<>]*)">', page))
    assert unescape(tags["title"]) == '"><script>x</script>'
    assert unescape(tags["description"]).startswith("A crossword by <b>Bo</b>, 2 × 1.")
    assert "<script>x" not in page
    assert 'og:title" content="Solve a crossword · Workings"' in missing


def test_a_daily_crossword_needs_no_database_and_waits_for_its_day():
    christmas = datetime(2026, 12, 25, tzinfo=UTC).timestamp()
    ask = partial(Browser(new_services(clock=lambda: christmas)).ask, "puzzle.daily")
    assert ask(day="2026-12-25")["puzzle"]["title"] == "Quick, 25 Dec 2026"
    assert ask(day="2026-12-25")["puzzle"]["cells"] != ask(day="2026-12-24")["puzzle"]["cells"]
    assert "hasn’t begun" in ask(day="2026-12-26")["message"]
    assert "written like" in ask(day="Christmas")["message"]
