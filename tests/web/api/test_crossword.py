"""The crossword editor's requests, where the browser tests don't reach."""

from base64 import b64encode

import pytest

from benchmarks.site.clients.setters import long_list
from tests.support.browser import Browser
from workings.core import limits
from workings.crossword import WordList
from workings.web.quotas.own_lists import OwnLists

ROW = [[{}, {}, {}]]


def test_a_list_that_the_server_lacks_is_asked_for_and_then_laid_over_ours():
    browser, data = Browser(), b64encode(b"zzq;99\ncat;1").decode()
    name = Browser().ask("crossword.list", data=data)["word_list"]
    search = {"pattern": "[cz][az][qt]", "lists": {"own": [name]}}
    assert browser.ask("crossword.find", **search)["code"] == "send_again"
    browser.ask("crossword.list", data=data)
    entries = browser.ask("crossword.find", **search)["entries"]
    assert (entries[0], entries[-1]) == (["zzq", 99], ["cat", 1])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"cells": []}, "grid"),
        ({"cells": [[{}], [{}, {}]]}, "ow 2"),
        ({"cells": ROW, "region": [[0, 3]]}, "isn’t in the grid"),
        ({"cells": ROW, "preferences": {"max_depth": -1}}, "depth of lifting"),
    ],
)
def test_a_bad_fill_is_named(fields, message):
    assert (
        message
        in Browser().exchange("start", search={"kind": "crossword.fill", **fields})["message"]
    )


def test_an_attempt_to_resume_from_may_be_anything():
    search = {"kind": "crossword.fill", "cells": ROW, "resume": ["é{Q" * 9, "ZZ"]}
    browser = Browser()
    browser.send("start", search=search)
    assert browser.read()[-1]["snapshot"]["outcome"] == "filled"


@pytest.mark.parametrize(
    ("kind", "data", "message"),
    [
        ("save", b"[]", "can’t be read"),
        ("frequencies", b"123", "no letters"),
        ("open", b"", "empty"),
    ],
)
def test_a_bad_file_is_named(kind, data, message):
    assert message in Browser().ask(f"crossword.{kind}", data=b64encode(data).decode())["message"]


def test_a_puzzle_that_cannot_be_read_is_not_quoted_at_length():
    data = b64encode(b'{"cells": [[{"kind": "%s"}]]}' % (b"x" * 5000)).decode()
    assert len(Browser().ask("crossword.save", data=data)["message"]) < 300


def test_each_list_stands_over_those_before_it():
    browser, files = Browser(), (b"cat;10\ncot;1\n", b"cat;20\ncut;2\n", b"cat;15\n")
    own = [browser.ask("crossword.list", data=b64encode(f).decode())["word_list"] for f in files]
    found = browser.ask("crossword.find", pattern="c[aou]t", lists={"own": own})
    assert found["entries"] == [["cat", 15], ["cut", 2], ["cot", 1]]


def test_a_setters_scores_stand_over_every_list_in_either_spelling():
    browser = Browser()
    own = [browser.ask("crossword.list", data=b64encode(b"humour;1").decode())["word_list"]]

    def scores(**lists):
        return dict(browser.ask("crossword.find", pattern="humo*r", lists=lists)["entries"])

    assert scores(spelling="american")["humor"] >= 50 > 40 > scores()["humor"]
    assert scores(own=own, spelling="american", scores={"humour": 7})["humour"] == 7
    assert scores(own=own, built_in=False, scores={"humor": 8}) == {"humor": 8, "humour": 1}


def test_the_longest_list_need_not_be_sent_again_as_a_setter_joins_and_rescores_it():
    scale, browser = 100, Browser()
    room = limits.MAX_CACHED_WORD_LIST_BYTES_AN_ADDRESS - 2 * WordList.built_in().nbytes
    browser.services.own_lists = OwnLists(most_bytes_an_address=room // scale)

    def upload(data):
        return browser.ask("crossword.list", data=b64encode(data).decode())["word_list"]

    def find(*own, **scores):
        lists = {"own": own, "built_in": False, "scores": scores}
        return browser.ask("crossword.find", pattern="zzq", lists=lists).get("entries")

    long = upload(long_list(limits.MAX_CROSSWORD_LIST_LINES_ON_SITE // scale, 1))
    short = upload(b"zzq;1")
    for score in range(50, 55):
        assert find(long, short, zzq=score) == [["zzq", score]]
    assert find(long, upload(b"zzq;2")) == [["zzq", 2]]
