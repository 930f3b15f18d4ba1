"""Real gunicorn, killed in the middle of a round."""

import json
from base64 import b64encode

from tests.support.forked_site import ForkedSite
from tests.support.remote import Remote
from workings import letters
from workings.countdown.scoring import word_points

CROSSWORD = {
    "cells": [[{"text": "G"}, {"text": "O"}]],
    "clues": [{"lights": [[0, 0, "across"]], "text": "Leave"}],
}


def best_word(player, number):
    return letters.find_words(player.wait_for("thinking", number)["selection"]["letters"])[0].text


def scores(player):
    return [each["score"] for each in player.news["room"]["game"]["players"]]


def test_all_that_was_acknowledged_is_there_and_the_game_goes_on(database_url):
    site = ForkedSite(DATABASE_URL=database_url)
    with site, Remote(site.socket_url) as ann, Remote(site.socket_url) as bob:
        code = ann.ask("room.create", token=ann.token, setup={"seconds": 120})["code"]
        for player, name in ((ann, "Ann"), (bob, "Bob")):
            player.follow(code)
            player.move("join", name=name)
        ann.move("start")
        ann.move("draw")
        first = best_word(bob, 1)
        ann.move("word", word=first)
        ann.move("done")
        bob.move("done")
        ann.move("next", called="onward")
        bob.wait_for("picking", 2)
        bob.move("draw")
        second = best_word(bob, 2)
        puzzle = {"token": ann.token, "data": b64encode(json.dumps(CROSSWORD).encode()).decode()}
        published = ann.ask("puzzle.publish", **puzzle)
        bob.move("word", word=second)

        site.kill()
        site.start()
        ann.reconnect()
        bob.reconnect()
        assert (bob.news["yours"]["word"], scores(bob)) == (second, [word_points(len(first)), 0])
        assert bob.ask("puzzle.fetch", id=published["id"])["puzzle"] == CROSSWORD
        assert ann.ask("puzzle.publish", **puzzle) == published
        bob.move("done")
        ann.move("done")
        ann.move("next", called="onward")  # a resend, which must not skip this round's marks
        for player in (ann, bob):
            player.reconnect()
            assert player.news["room"]["game"]["round"]["phase"] == "marked"
            assert scores(player) == [word_points(len(first)), word_points(len(second))]
    assert site.errors == ""
