"""The socket's messages, without the socket."""

import pytest

from tests.support.browser import Browser
from workings.core import limits
from workings.web.api.letters import UploadList
from workings.web.quotas.own_lists import OwnLists
from workings.words.british import DOUBTS, read_tiers

FAMOUS = {"tiles": [100, 75, 50, 25, 6, 3], "target": 952}
SUMS = {"kind": "numbers", **FAMOUS}


@pytest.fixture
def browser():
    return Browser()


def test_a_letters_search(browser):
    reply = browser.exchange("start", job="a", search={"kind": "letters", "letters": "T A C"})
    assert reply == {
        "type": "progress",
        "job": "a",
        "state": "done",
        "work": 4,
        "seconds": 0,
        "snapshot": {
            "words": [["act", True], ["cat", True], ["at", True], ["ta", True]],
            "trying": "ct",
            "to_check": 4,
        },
    }


def test_a_numbers_search_pauses_at_its_answer_and_continues(browser):
    first = browser.exchange("start", search=SUMS)
    last = browser.exchange("resume")
    assert (first["state"], first["snapshot"]["count"]) == ("paused", 1)
    assert (last["state"], len(last["snapshot"]["solutions"])) == ("done", 2)


def test_a_search_started_again_from_its_work_is_where_it_was(browser):
    seen = browser.exchange("start", search=SUMS)
    assert Browser().exchange("start", search=SUMS, paused=True, from_work=seen["work"]) == seen


def test_newer_progress_replaces_unsent_progress(browser):
    browser.send("start", search=SUMS, paused=True)
    for _ in range(5):
        browser.send("step")
        browser.run()
    assert [reply["work"] for reply in browser.read()] == [5]


def test_news_of_a_cancelled_search_is_never_sent(browser):
    browser.send("start", search=SUMS)
    browser.run()
    browser.send("cancel")
    assert browser.read() == []


def test_searches_end_with_their_socket(browser):
    browser.send("start", search=SUMS)
    browser.conversation.end()
    assert not browser.services.pool.run_next()


def test_open_searches_are_capped_but_finished_ones_do_not_count(browser):
    for job in range(20):
        done = browser.exchange("start", job=job, search={"kind": "letters", "letters": "ab"})
        assert done["state"] == "done"
    replies = [browser.exchange("start", job=job, search=SUMS) for job in range(9)]
    assert [reply["type"] for reply in replies] == ["progress"] * 8 + ["error"]
    assert replies[-1]["message"] == "Only 8 searches can be open at once."


@pytest.mark.parametrize(
    ("text", "job", "cause"),
    [
        ("hello", None, "JSON is malformed"),
        ("[]", None, "Expected `object`, got `array`"),
        (b'{"type": "\xff"}', None, "can’t be read"),
        ('{"job": 4}', 4, "missing required field `type`"),
        ('{"type": "dance", "job": 4}', 4, "Invalid value 'dance' - at `$.type`"),
        ('{"type": "pause"}', None, "missing required field `job`"),
        ('{"type": "pause", "job": 4, "hard": true}', 4, "unknown field `hard`"),
        ('{"type": "pace", "job": 4, "pace": 0}', 4, "at `$.pace`"),
        ('{"type": "start", "job": 4, "search": {"kind": "chess"}}', 4, "Invalid value 'chess'"),
        ('{"type": "start", "job": 4, "search": {"kind": "letters"}}', 4, "field `letters`"),
        ('{"type": "ask", "job": 4, "question": ' + "[" * 200_000, None, "nested too deeply"),
        ('{"type": "' + "x" * 100_000 + '"}', None, "Invalid value"),
    ],
    ids=range(12),
)
def test_a_malformed_message_is_named_and_the_conversation_goes_on(browser, text, job, cause):
    browser.conversation.receive(text)
    browser.conversation.receive('{"type": "ping"}')
    error, pong = browser.read()
    assert (error["code"], error["job"], pong) == ("bad_message", job, {"type": "pong"})
    assert cause in error["message"]
    assert len(error["message"]) < 300


def test_bad_input_gets_the_players_message(browser):
    reply = browser.exchange("start", search={**SUMS, "tiles": "50, x"})
    assert reply["code"] == "bad_input"
    assert reply["message"] == "A tile must be a whole number from 1 to 10,000, not “x”."


def test_controlling_a_search_that_does_not_exist(browser):
    assert browser.exchange("pause")["code"] == "no_such_job"


def test_a_fault_of_ours_is_logged_and_not_shown(browser, monkeypatch, caplog):
    monkeypatch.setattr("workings.web.api.numbers.SumSearch.advance", lambda *_: 1 / 0)
    reply = browser.exchange("start", search=SUMS)
    assert reply["code"] == "server_fault"
    assert "ZeroDivisionError" in caplog.text
    assert "zero" not in reply["message"].lower()


@pytest.mark.parametrize(
    ("method", "points"),
    [("75*6/50*(100+3)+25", 10), ("(25-6)*50", 7), ("(25-6)*50-100/75", 0), ("100", 0)],
)
def test_a_method_is_scored(browser, method, points):
    assert browser.ask("numbers.check", **FAMOUS, method=method)["points"] == points


@pytest.mark.parametrize(
    ("word", "conundrum", "points"),
    [
        ("teenagers", False, (18, 18)),
        ("teenagers", True, (10, 10)),
        ("great", False, (5, 5)),
        ("great", True, (0, 0)),
        ("regesn", False, (0, 6)),
        ("grape", False, (0, 0)),
    ],
)
def test_a_word_is_scored(browser, word, conundrum, points):
    answer = browser.ask("letters.check", letters="regesnate", word=word, conundrum=conundrum)
    assert (answer["points"], answer["if_allowed"]) == points


def test_a_conundrum_is_set_without_its_answer(browser):
    assert [len(each) for each in browser.ask("letters.conundrum", length=8).values()] == [8]


def test_a_word_has_meanings_and_a_risky_one_its_doubt(browser):
    cat = browser.ask("words.meaning", word="Cat")
    assert "feline" in cat["meanings"][0]["gloss"]
    assert cat["doubt"] is None
    risky = read_tiers().risky[0]
    assert browser.ask("words.meaning", word=risky)["doubt"] in DOUBTS.values()
    assert browser.ask("letters.check", letters=risky, word=risky)["doubt"] in DOUBTS.values()
    assert browser.ask("words.meaning", word="X-Ray  tube")["word"] == "x ray tube"
    assert "limit is 200" in browser.ask("words.meaning", word="cat " * 51)["message"]


def test_an_own_list_comes_in_parts_and_serves_only_those_who_name_it(browser):
    browser.upload(b"zorb\nor", last=False)
    loaded = browser.upload(b"b\n", offset=7)
    assert loaded["count"] == 2
    search = {"kind": "letters", "letters": "zorb"}
    own = browser.exchange("start", search={**search, "word_list": loaded["word_list"]})
    other = Browser(browser.services).exchange("start", search=search)
    assert own["snapshot"]["words"] == [["zorb", True], ["orb", True]]
    assert ["zorb", True] not in other["snapshot"]["words"]


def test_one_players_parts_never_join_anothers(browser):
    browser.upload(b"zorb\n", last=False)
    assert Browser(browser.services).upload(b"orb", offset=5)["code"] == "send_again"


def test_the_cache_drops_the_oldest_list_and_asks_for_it_again():
    browser = Browser()
    browser.services.own_lists = OwnLists(most_bytes=100)
    names = [browser.upload(word)["word_list"] for word in (b"ab", b"cd", b"ef")]
    replies = [browser.ask("letters.check", letters="ef", word="ef", word_list=n) for n in names]
    assert (replies[0]["code"], replies[2]["points"]) == ("send_again", 2)
    assert "more than the site can hold" in browser.upload(b"ab\ncd\nef\ngh")["message"]


def test_the_site_takes_fewer_words_than_the_command(browser, monkeypatch):
    monkeypatch.setattr(UploadList, "most_words", 2)
    assert "the limit is 2 words" in browser.upload(b"ab\ncd\nef")["message"]


def test_an_oversized_list_is_refused_as_soon_as_it_passes_the_limit(browser):
    reply = browser.upload(b"ab", offset=limits.MAX_WORD_LIST_BYTES, last=False)
    assert "32 MB" in reply["message"]
