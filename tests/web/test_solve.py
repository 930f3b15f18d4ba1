"""Publishing a crossword, and what each of its links can do."""

import json
import re
from base64 import b64encode
from dataclasses import replace
from html import unescape

import pytest

from tests.web.browser import Browser, new_services
from workings import limits
from workings.store.puzzles import list_puzzles
from workings.web.app import create_app
from workings.web.settings import read_settings

TOKEN, OTHER_TOKEN = "a" * 32, "b" * 32
GO = {
    "cells": [[{"text": "G"}, {"text": "O"}]],
    "clues": [{"lights": [[0, 0, "across"]], "text": "Leave"}],
}


def sent(**changes):
    return b64encode(json.dumps(GO | changes).encode()).decode()


def publish(browser, token=TOKEN, puzzle_id=None, **changes):
    return browser.ask("puzzle.publish", token=token, id=puzzle_id, data=sent(**changes))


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
