import re
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.support.forked_site import ForkedSite

TABLE = b"Word,Made up,Note\nzorb,zzq,a big ball\nbroz,zorbed,a name\nr2d2,qqz,a robot\n"
FIRST = "2 words, from the “Word” column: ZORB, BROZ."
SECOND = "3 words, from the “Made up” column: ZZQ, ZORBED, QQZ."
LETTERS, EDITOR = "/letters?letters=zorbed", "/crossword#grid=...-XXX-XXX"

STORE_AS_VERSION_1 = """([game, text, hash]) => new Promise((done) => {
  const bytes = new TextEncoder().encode(text).buffer;
  const list = { fileName: "old.csv", bytes, hash, count: 2, skipped: { "with no word": 1 } };
  const opening = indexedDB.open("workings.word-lists", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("lists", "readwrite");
    transaction.objectStore("lists").put([list], game);
    transaction.oncomplete = done;
  };
})"""


def choose_list(player, picker, content=TABLE, name="mine.csv"):
    player.give_file(picker, {"name": name, "mimeType": "", "buffer": content})


def pick_column(player, key):
    player.page.get_by_label("Read the words from").select_option(key)


def open_options(player):
    player.touch_or_click(player[".options summary"])


@pytest.mark.parametrize(("device", "scheme"), [("phone", "dark"), ("desktop", "light")])
def test_a_letters_list_is_previewed_and_keeps_its_column(new_player, device, scheme):
    player = new_player(device, color_scheme=scheme)
    player.visit(LETTERS)
    open_options(player)
    choose_list(player, "#list-file")
    preview = player[".list-preview"]
    expect(preview).to_contain_text(FIRST)
    expect(preview).to_be_in_viewport(ratio=0.95)
    expect(preview).to_contain_text("Left out: 1 taken as a heading; 1 with digits or symbols.")
    expect(preview.locator("option").nth(1)).to_have_text("The “Made up” column: zzq, zorbed, qqz")
    pick_column(player, "2")
    expect(preview).to_contain_text(SECOND)
    expect(player["#words .word"]).to_have_text(["zorbed"])
    assert player.serious_findings() == []
    pick_column(player, "3")
    expect(player["#list-problem"]).to_contain_text("no single words")
    expect(preview.locator("select")).to_have_value("2")
    player.visit(LETTERS)
    expect(player["#words .word"]).to_have_text(["zorbed"])
    open_options(player)
    expect(preview).to_contain_text(SECOND)
    choose_list(player, "#list-file", b"zorb\n")
    expect(preview).to_contain_text("1 word: ZORB.")
    expect(preview.locator("select")).to_be_hidden()


@pytest.mark.parametrize(("device", "scheme"), [("phone", "light"), ("desktop", "dark")])
def test_a_crossword_list_is_previewed_and_keeps_its_column(new_player, device, scheme):
    player = new_player(device, color_scheme=scheme)
    player.visit(EDITOR)
    player.press("Menu", "Word lists")
    choose_list(player, "#own-file")
    expect(player[".list-preview"]).to_contain_text(FIRST)
    player["#built-in"].uncheck()
    player[".list-preview select"].focus()
    pick_column(player, "2")
    expect(player[".list-preview"]).to_contain_text(SECOND)
    expect(player[".list-preview select"]).to_be_focused()
    expect(player["#candidates b"]).to_have_text(["QQZ", "ZZQ"])
    assert player.serious_findings() == []
    player.visit("/crossword")
    expect(player["#candidates b"]).to_have_text(["QQZ", "ZZQ"])


def test_the_chosen_column_is_sent_again_to_a_restarted_server(new_player):
    with ForkedSite() as site:
        player = new_player("desktop", site.url)
        player.visit(EDITOR)
        player.press("Menu", "Word lists")
        choose_list(player, "#own-file")
        pick_column(player, "2")
        expect(player[".list-preview"]).to_contain_text(SECOND)
        player["#built-in"].uncheck()
        player.visit(LETTERS)
        open_options(player)
        choose_list(player, "#list-file")
        pick_column(player, "2")
        expect(player[".list-preview"]).to_contain_text(SECOND)
        site.stop()
        site.start()
        player.visit(LETTERS)
        expect(player["#words .word"]).to_have_text(["zorbed"])
        player.visit("/crossword")
        expect(player["#candidates b"]).to_have_text(["QQZ", "ZZQ"])
        player.page.goto("about:blank")
    player.errors[:] = [error for error in player.errors if not re.search("WebSocket|net::", error)]


def test_lists_stored_without_a_preview_still_open(desktop):
    table = TABLE + b"# one that the server lacks\n"
    desktop.visit(LETTERS)
    for game in ("letters", "crossword"):
        desktop.page.evaluate(STORE_AS_VERSION_1, [game, table.decode(), sha256(table).hexdigest()])
    desktop.visit(LETTERS)
    expect(desktop["#words .word"]).to_have_text(["broz", "zorb"])
    expect(desktop[".list-preview"]).to_contain_text(FIRST)
    desktop.visit("/crossword#grid=....-XXXX-XXXX")
    desktop.press("Menu", "Word lists")
    expect(desktop[".list-preview"]).to_contain_text("2 words.Left out: 1 with no word.")
    desktop.page.get_by_role("checkbox", name="old.csv").check()
    desktop["#built-in"].uncheck()
    expect(desktop["#candidates b"]).to_have_text(["BROZ", "ZORB"])
