"""Setting a crossword."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.twins import crossword as slow
from workings.crossword import WordList
from workings.crossword.formats import load_puzzle

_ROWS = """(grid) => {
  const textOf = (each) => each.matches(".block") ? "#" : each.textContent || ".";
  const texts = [...grid.children].map(textOf);
  const width = Number(grid.style.getPropertyValue("--columns"));
  return texts.flatMap((_, at) => at % width ? [] : texts.slice(at, at + width).join(""));
}"""
LATTICE = "/crossword#grid=.....-.X.X.-.....-.X.X.-....."
HARD = "/crossword#grid=" + "-".join(["." * 8] * 8)


def rows(player):
    player.settle()
    return player["#grid"].evaluate(_ROWS)


def square(player, row, column):
    width = int(player["#grid"].evaluate("(grid) => grid.style.getPropertyValue('--columns')"))
    return player["#grid > div"].nth(row * width + column)


def write(player, row, column, word):
    player.touch_or_click(square(player, row, column))
    player.enter_letters(word)
    if player.touch:
        player.press("Done")


def choose_file(player, picker, path, data):
    path.write_bytes(data)
    player.give_file(picker, path)


def test_from_theme_words_to_a_file_and_back(player, tmp_path):
    player.visit("/crossword?editor")
    write(player, 2, 0, "workplace")
    themed = rows(player)
    assert themed[2] == "WORKPLACE#....."

    player.press("AutoFill", "Step", "Step")
    expect(player["#fill-text"]).to_contain_text(re.compile(r"Put [A-Z] in \d+"))
    player.press("Start")
    expect(player["#fill-title"]).to_have_text("Filled")
    first = rows(player)
    player.press("Start")
    player.settle()
    expect(player["#fill-title"]).to_have_text("Filled")
    filled = rows(player)
    assert filled != first
    slow.check(themed, filled, WordList.built_in())
    player.press("Copy to grid", "Undo")
    assert rows(player) == themed
    player.press("Redo")

    player.choose("Clues")
    expect(player["#clue-meanings"]).to_contain_text("where work is done")
    player["#clue-text"].fill("<b>Café</b> – где?")
    player.press("Files")
    with player.page.expect_download() as saving:
        player.press(".puz")
    saving.value.save_as(path := tmp_path / saving.value.suggested_filename)
    (clue,) = [clue for clue in load_puzzle(path).puzzle.clues if clue.text]
    assert (clue.text, clue.enumeration) == ("<b>Café</b> – где?", "9")

    player["#puzzle-file"].set_input_files(path)
    expect(player["#files-dialog"]).to_be_hidden()
    player.visit("/crossword")
    assert rows(player) == filled
    player.choose("Clues")
    expect(player["#clue-list"]).to_contain_text("<b>Café</b> – где? (9)")
    player.press("Menu", "My drafts")
    expect(player[".draft"]).to_have_count(2)


def test_stop_shows_the_best_attempt_which_outlasts_a_lost_socket(phone):
    phone.visit(HARD)
    phone.press("AutoFill", "Start")
    expect(phone["#fill-title"]).to_have_text("Filling")
    phone.page.wait_for_function(
        "() => /^[3-9]\\d\\d ms|\\d s/.test(document.querySelector('#fill-time').innerText)"
    )
    phone.press("Stop")
    expect(phone["#fill-title"]).to_have_text("Stopped")
    best = slow.check(["." * 8] * 8, rows(phone), WordList.built_in(), whole=False)
    assert best
    phone.press("Start")
    phone.lose_socket()
    phone.settle()
    phone.press("Stop")
    expect(phone["#fill-title"]).to_have_text("Stopped")
    assert len(slow.check(["." * 8] * 8, rows(phone), WordList.built_in(), whole=False)) >= len(
        best
    )
    phone.press("Close")
    assert rows(phone) == ["." * 8] * 8


def test_an_impossible_grid_shows_where(desktop):
    desktop.visit(LATTICE)
    write(desktop, 4, 0, "qqq")
    expect(desktop["#words-note"]).to_contain_text("Nothing in the list fits")
    desktop.press("AutoFill", "Start")
    expect(desktop["#fill-title"]).to_have_text("It can’t be filled")
    expect(square(desktop, 4, 0)).to_have_class(re.compile("trouble"))
    expect(desktop["#fill-text"]).to_contain_text("The trouble is in red, at 5 across")
    square(desktop, 4, 0).click()
    expect(desktop["#cursor-name"]).to_contain_text("Q, in trouble, row 5, column 1")


def test_a_selected_region_and_then_polish(desktop):
    desktop.visit(LATTICE)
    desktop.choose("Select")
    square(desktop, 0, 0).drag_to(square(desktop, 0, 4))
    desktop.press("AutoFill", "Start")
    expect(desktop["#fill-title"]).to_have_text("Filled")
    assert ["." in row for row in rows(desktop)] == [False, True, True, True, True]
    desktop.press("Close")
    desktop.choose("Type")
    desktop.press("AutoFill", "Polish")
    expect(desktop["#fill-title"]).to_have_text("Polished")
    expect(desktop["#fill-score"]).to_have_text("60.0")
    polished = rows(desktop)
    desktop.press("Step", "Copy to grid")
    assert rows(desktop) == polished
    desktop.press("Menu", "Clear or fill every square", "Clear only AutoFill’s letters")
    assert rows(desktop)[0] == "....."


def test_candidates_banning_and_pattern_search(desktop):
    desktop.visit(LATTICE)
    write(desktop, 0, 0, "qui")
    first = desktop["#candidates b"].first
    expect(desktop["#candidates"]).to_contain_text("QUICK")
    expect(square(desktop, 1, 0)).to_have_class(re.compile("few"))
    desktop[".score[value=quick]"].click()
    desktop.press("Ban it")
    expect(desktop["#candidates"]).not_to_contain_text("QUICK")
    expect(desktop["#grid"]).to_be_focused()
    desktop.keys("Tab", "Enter")  # skips the words
    expect(desktop.button("Menu")).to_be_focused()
    desktop["#pattern"].fill("x*r@ys")
    expect(first).to_have_text("X-RAYS")
    first.click()
    assert rows(desktop)[0] == "XRAYS"
    desktop.choose("Clues")
    expect(desktop["#enumeration"]).to_have_attribute("placeholder", "(1-4)")


def test_a_suggestion_above_the_pad(phone):
    phone.visit(LATTICE)
    square(phone, 0, 0).tap()
    phone.enter_letters("qui")
    phone.settle()
    phone["#suggestions [value=quiet]"].tap()
    assert rows(phone)[0] == "QUIET"


def test_bars_are_refused_by_puz_and_a_bad_file_changes_nothing(player, tmp_path):
    player.visit(LATTICE)
    player.choose("Bar")
    box = square(player, 0, 1).bounding_box()
    press = player.page.touchscreen.tap if player.touch else player.page.mouse.click
    press(box["x"] + 0.9 * box["width"], box["y"] + box["height"] / 2)
    expect(square(player, 4, 2)).to_have_class(re.compile("bar-right"))
    player.press("Files", ".puz")
    expect(player["#files-problem"]).to_contain_text("bars")
    choose_file(
        player, "#puzzle-file", tmp_path / "cut.ipuz", b'{"version": "http://ipuz.org/v2", "ki'
    )
    expect(player["#files-problem"]).to_contain_text("cut short")
    expect(player["#grid .bar-right"]).to_have_count(2)
    choose_file(player, "#puzzle-file", tmp_path / "plain.txt", b"cat\n.#.\n...")
    expect(player["#grid > div"]).to_have_count(9)
    expect(player["#grid .bar-right"]).to_have_count(0)


def test_a_rebus_a_circle_and_a_linked_clue_by_keyboard_and_on_paper(desktop):
    desktop.visit(LATTICE)
    desktop.keys("*")
    expect(desktop["#cursor-name"]).to_contain_text("empty, circled, row 1")
    desktop.keys("+")
    desktop.page.keyboard.type("heart\n")
    expect(square(desktop, 0, 0)).to_have_text("HEART")
    desktop.choose("Clues")
    expect(desktop["#clue-text"]).to_have_accessible_description(re.compile("^1 across HEART"))
    desktop["#link-clue"].select_option(label="2 down")
    desktop["#clue-text"].fill("Two parts")
    desktop.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    desktop.page.emulate_media(media="print")
    expect(desktop["main"]).to_be_hidden()
    puzzle, solution = desktop["#sheets section"].all()
    expect(puzzle).to_contain_text("1, 2 downTwo parts (9,5)")
    expect(puzzle).to_contain_text("See 1 across")
    expect(puzzle).not_to_contain_text("HEART")
    expect(solution.locator("svg")).to_contain_text("HEART")


def test_an_own_list_alone_survives_a_reload(desktop, tmp_path):
    desktop.visit("/crossword#grid=...-XXX-XXX")
    desktop.press("Menu", "Word lists")
    choose_file(
        desktop, "#own-file", tmp_path / "mine.csv", "word,score\nZZQ,70\nR2D2,5".encode("utf-16")
    )
    expect(desktop["#own-lists"]).to_contain_text("1 taken as a heading; 1 with digits or symbols")
    desktop.press("Close")
    expect(desktop["#candidates b"].first).to_have_text("ZZQ")
    desktop.press("Menu", "Word lists")
    desktop["#built-in"].uncheck()
    desktop.visit("/crossword")
    expect(desktop["#candidates b"]).to_have_text(["ZZQ"])


def test_preferences_are_saved_with_the_puzzle_and_honoured(desktop, tmp_path):
    desktop.visit(LATTICE)
    desktop.press("AutoFill", "Options", "Letter weights")
    choose_file(
        desktop, "#weights-file", tmp_path / "a.txt", b"a dull, rich, squat, snowy prof mkbgv"
    )
    expect(desktop.page.get_by_role("slider", name="E")).to_have_value("0")
    desktop.visit("/crossword")
    desktop.press("AutoFill", "Start")
    expect(desktop["#fill-title"]).to_have_text("Filled")
    assert "E" not in "".join(rows(desktop))
    desktop.press("Reset", "Actions", "Turn the spaces into blocks")
    assert set("".join(rows(desktop))) == {"#"}
    desktop.press("Close")
    assert rows(desktop)[0] == "....."


def test_drafts_move_to_another_browser_by_a_backup(desktop, phone, tmp_path):
    desktop.visit(LATTICE)
    write(desktop, 0, 0, "hello")
    desktop.press("Menu", "New puzzle")
    desktop.page.get_by_role("button", name="Classic").click()
    desktop.press("Menu", "My drafts")
    with desktop.page.expect_download() as saving:
        desktop.press("Your things", "Back up")
    phone.visit("/crossword?editor")
    phone.press("Files")
    choose_file(phone, "#puzzle-file", tmp_path / "b.json", saving.value.path().read_bytes())
    phone[".draft"].filter(has_text="5 × 5").tap()
    assert rows(phone)[0] == "HELLO"


@pytest.mark.parametrize("side", [3, 30])
def test_the_smallest_and_largest_grids_fit_a_phone(phone, side):
    phone.visit("/crossword#grid=" + "-".join(["." * side] * side))
    write(phone, side - 1, side - 1, "z")
    assert rows(phone)[-1].endswith("Z")
