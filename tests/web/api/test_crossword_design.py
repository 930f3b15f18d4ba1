"""From pasted words to a puzzle, over the socket."""

from base64 import b64encode

from tests.support.browser import Browser


def design(browser, **fields):
    browser.send("start", search={"kind": "crossword.design", "seed": 1, **fields})
    return browser.read()[-1]


def test_a_file_is_read_and_designed_in_the_style_that_it_suits():
    browser, data = Browser(), "café: A bar\r\ntea: A brew\r\nI: Me".encode("cp1252")
    text = browser.ask("crossword.words_file", data=b64encode(data).decode())["text"]
    pasted = browser.ask("crossword.words", text=text)
    assert [each["text"] for each in pasted["left_out"]] == ["I"]
    last = design(browser, style=pasted["style"], words=pasted["words"])
    clues = last["snapshot"]["best"]["puzzle"]["clues"]
    assert (last["state"], [clue["text"] for clue in clues]) == ("done", ["A bar", "A brew"])


def test_a_design_round_a_setters_grid_heeds_their_preferences():
    cells = [[{"text": letter.strip()} for letter in row.ljust(9)] for row in ["CAT", *[""] * 8]]
    fields = {"style": "british", "words": [], "keep": {"cells": cells}}
    preferences = {"letter_weights": {"e": 0}}
    rows = design(Browser(), **fields, preferences=preferences)["snapshot"]["best"]["rows"]
    assert rows[0].startswith("CAT#")
    assert "E" not in "".join(rows)


def test_a_design_with_no_usable_word_names_them():
    assert "“I” has only" in design(Browser(), style="american", words=[{"text": "I"}])["message"]
