"""From pasted words to a worksheet, and to a puzzle solved on a phone."""

import re
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.browser.crossword.test_crossword import choose_file, rows, square
from tests.browser.crossword.test_workshop import unfold

PLANTS = (
    "photosynthesis: how plants <b>feed</b>\n"
    "tap root\tA carrot has one\n"
    "pollen: Bees carry it\n"
    "café: Where they serve beans\n"
    "petal\nx\nstem: It holds the flower up\n"
)
MM = 96 / 25.4
_COUNT_PRINTS = "window.prints = 0; window.print = () => prints++;"


def paste_words(player, text):
    player.touch_or_click(player["#pasted-words"])
    player.page.keyboard.insert_text(text)


def expect_made(player):
    expect(player["#design-result"]).to_have_attribute("data-phase", "made")


def pages_of(player):
    """The width and height in points of each page that Print would give."""
    pdf = player.page.pdf(prefer_css_page_size=True)
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [tuple(round(float(side)) for side in box) for box in boxes]


def published_link(player):
    player.press("Publish")
    player.touch_or_click(player["#publish-go"])
    return player["#publish-share input"].input_value()


def middle_of(player, place):
    box = square(player, *place).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(phone, start, end):
    """A real touch, which the browser could take for scrolling."""
    start, end = middle_of(phone, start), middle_of(phone, end)
    end = end[0] + 3, end[1] - 3  # nobody is exact
    tools = phone.page.context.new_cdp_session(phone.page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def test_a_newcomer_prints_a_worksheet_in_four_taps_and_a_pupil_solves_it(player):
    player.page.add_init_script(_COUNT_PRINTS)
    player.visit("/")
    player.touch_or_click(player.page.get_by_role("link", name="Paste your words"))
    paste_words(player, PLANTS)
    expect(player["#pasted-tally"]).to_have_text("6 words, 5 clues")
    expect(player["#pasted-unread"]).to_contain_text("“x”")
    if player.touch:  # a desktop still shows this beside the puzzle
        assert player.serious_findings() == []
    player.press("Make the puzzle", "Print worksheet")
    assert (player.page.evaluate("prints"), pages_of(player)) == (1, [(595, 842)])
    expect(player["#design-left-out"]).to_contain_text("“x”")

    player["#design-title"].fill("Plants")
    made = player["#design-grid"].text_content()
    player.visit(player.address())
    assert player["#design-grid"].text_content() == made
    assert player.serious_findings() == []
    player.press("Key and options")
    sheet = player["#print-preview"]
    expect(sheet).to_contain_text(re.compile("Name.*Plants"))
    expect(sheet.locator(".word-bank")).to_have_text("PETAL")
    expect(sheet).to_contain_text("how plants <b>feed</b> (14)")
    expect(sheet).to_contain_text("A carrot has one (3,4)")
    expect(sheet.locator("svg")).not_to_contain_text(re.compile("[A-Z]"))
    expect(sheet.locator("path[fill='#000']")).to_have_count(0)
    player.choose("Word bank")
    expect(sheet).to_contain_text("CAFÉPETALPHOTOSYNTHESIS")
    player.choose("Letter")
    player.choose("Answer key")
    expect(sheet).to_contain_text("TAP ROOT")
    assert player.serious_findings() == []
    player.press("Print the answer key")
    assert pages_of(player) == [(612, 792)]
    player.press("Close")

    player.visit(published_link(player))
    expect(player["h1"]).to_have_text("Plants")
    expect(player["#clue-lists"]).to_contain_text("From the word bank: PETAL (5)")
    expect(player["#grid .block"]).to_have_count(0)
    (progress,) = player.kept("solveProgress")
    first = progress["puzzle"]["clues"][0]["lights"][0]
    player.enter_letters(progress["puzzle"]["cells"][first[0]][first[1]]["text"])
    player.press("Check", "Grid")
    expect(player["#toast"]).to_have_text("Right so far.")


def test_a_word_search_is_solved_by_dragging_by_its_ends_and_by_keyboard(phone):
    phone.visit("/crossword")
    paste_words(phone, "cat dog hen\npig cow ewe")
    expect(phone["#pasted-tally"]).to_have_text("2 words, no clues")
    phone.choose("Several words")
    expect(phone["#pasted-tally"]).to_have_text("6 words, no clues")
    phone.press("Clear")
    paste_words(phone, "heron\nwren\nbarn owl\npuffin")
    expect(phone["#pasted-tally"]).to_have_text("4 words, no clues")
    expect(phone["#pasted-doubt:visible, .undo-bar"]).to_have_count(0)
    phone.touch_or_click(phone["#design-style"].get_by_label("Word search"))
    phone["#design-directions"].select_option("all")
    phone.press("Make the puzzle")
    link = published_link(phone)
    edit = phone["#publish-edit input"].input_value()
    phone.visit(link)
    expect(phone["#hunt-words li"]).to_have_text(["BARN OWL", "HERON", "PUFFIN", "WREN"])
    owl, heron, puffin, _ = phone.kept("solveProgress")[0]["puzzle"]["hidden"]

    drag(phone, owl["end"], owl["start"])
    expect(phone["#hunt-status"]).to_have_text("Found BARN OWL.")
    drag(phone, (0, 0), (0, 1))
    expect(phone["#hunt-status"]).to_contain_text("isn’t one of them")
    for end in ("start", "end"):
        phone.touch_or_click(square(phone, *heron[end]))
    expect(phone["#hunt-count"]).to_have_text("2 of 4 words")
    assert phone.serious_findings() == []
    phone.visit(link)
    expect(phone["#grid i"]).to_have_count(2)
    row, column = heron["end"]
    for to_row, to_column in (puffin["start"], puffin["end"]):
        phone.keys(*["ArrowDown"] * (to_row - row), *["ArrowUp"] * (row - to_row))
        phone.keys(*["ArrowRight"] * (to_column - column), *["ArrowLeft"] * (column - to_column))
        phone.keys("Enter")
        row, column = to_row, to_column
    expect(phone["#hunt-status"]).to_have_text("Found PUFFIN.")
    phone.press("Reveal", "Word")
    expect(phone["#result-help"]).to_have_text("with 1 word revealed")
    (result,) = phone.kept("results")
    assert (result["game"], result["outcome"]["revealed"]) == ("word-search", 1)

    phone.visit(edit)
    phone.press("Close")
    before = rows(phone)
    phone.keys("z", ".")
    assert rows(phone) == before
    expect(phone["#hidden-words"]).to_have_text("BARN OWL, HERON, PUFFIN, WREN")


def test_words_outlast_slips_and_a_design_is_stepped_stopped_and_edited(desktop, tmp_path):
    desktop.visit("/crossword")
    desktop.press("Make the puzzle")
    expect(desktop["#pasted-problem"]).to_contain_text("paste some words")
    paste_words(desktop, "kept")
    tab = desktop.second_tab("/crossword")
    saved = "Word,Clue\r\nice cream,Cold pudding\r\ncrumble,\r\ntrifle,\r\n".encode("utf-16")
    choose_file(desktop, "#words-file", tmp_path / "puddings.csv", saved)
    expect(tab["#pasted-tally"]).to_have_text("3 words, 1 clue")
    desktop[".undo-bar"].get_by_role("button", name="Undo").click()
    expect(tab["#pasted-words"]).to_have_value("kept")
    tab.page.close()

    desktop["#pasted-words"].fill("redgiant: Old star (3,5)\ncomet: Icy")
    desktop.press("Make the puzzle")
    expect_made(desktop)
    desktop["#pasted-words"].fill("redgiant: Big star (3,5)\ncomet: Icy")
    desktop.press("Make the puzzle", "Key and options")
    expect(desktop["#print-preview p"].filter(has_text="Big")).to_have_text(
        re.compile(r"^\dBig star\s\(3,5\)$")
    )
    desktop.press("Close")

    desktop.press("Clear", "Try an example")
    desktop.press("Make the puzzle")
    expect_made(desktop)
    first = desktop["#design-grid"].text_content()
    desktop.press("Another")
    desktop.button("Previous").wait_for()
    assert desktop["#design-grid"].text_content() != first
    desktop.press("Previous")
    expect(desktop["#design-grid"]).to_have_text(first)
    with desktop.offline():  # so that it is paused before its first step
        desktop.press("Watch")
        expect(desktop["#design-text"]).to_have_text("Waiting for a connection…")
        desktop.press("Pause")
    desktop.press("Step", "Step")
    expect(desktop["#design-headline"]).to_have_text("Paused · best has 2 words")
    desktop.press("Stop at the best")
    expect(desktop["#design-headline"]).to_have_text("2 in, and 10 left out")
    desktop.press("Previous")

    text = desktop["#pasted-words"].input_value()
    desktop["#pasted-words"].fill(text.replace("Our own galaxy", "Our home"))
    desktop.press("Make the puzzle")
    expect_made(desktop)
    assert desktop["#design-grid"].text_content() == first
    desktop.press("Edit")
    desktop.choose("Clues")
    expect(desktop["#clue-list"]).to_contain_text("Our home (5,3)")
    desktop.choose("Block")
    desktop["#grid > div:not(.void)"].first.click()
    desktop.visit("/crossword")
    assert desktop["#grid"].text_content() == first[1:]
    desktop.page.click("#share")
    desktop.visit(desktop["#share-links input"].input_value())
    expect(desktop["#grid"]).to_have_text(first[1:])
    expect(desktop["#grid .block"]).to_have_count(0)


def test_a_lattice_is_designed_round_what_the_setter_has_placed(phone):
    letters = ".".join("SATURN".ljust(81, " ")).replace(" ", "")
    phone.visit(f"/crossword#grid={'-'.join(['......X..', *['.' * 9] * 8])}&letters={letters}")
    phone.page.keyboard.type("sat urn")  # a phrase that no list has
    phone.choose("Clues")
    phone["#clue-text"].fill("Ringed planet")
    unfold(phone, "Definition and explanation")
    phone.press("planet")
    phone["#explanation"].fill("SAT + URN")
    before = rows(phone)
    phone.press("Menu", "Design round these")
    phone.press("Use this design")
    expect(phone["#grid .theme"]).to_have_count(6)
    after = rows(phone)
    assert after[0].startswith("SATURN#")
    assert "." not in "".join(after)
    expect(phone["#clue-list .theme"]).to_have_text("1Ringed planet (3,3)")
    expect(phone["#clue-list u"]).to_have_text("planet")
    (draft,) = phone.kept("crosswordDrafts")
    assert draft["puzzle"]["clues"][0]["explanation"] == "SAT + URN"
    phone.press("Undo")
    assert rows(phone) == before


def test_a_large_grid_has_room_to_write_and_its_clues_run_on(desktop, tmp_path):
    desktop.visit("/crossword#grid=" + "-".join(["...X" * 5 + ".", "." * 21] * 5))
    desktop.press("Files", "Print, or save a picture")
    desktop.choose("Large print")
    expect(desktop["#print-note"]).to_contain_text("9 mm squares")
    with desktop.page.expect_download() as saving:
        desktop.press("SVG")
    shapes = ElementTree.parse(saving.value.path()).findall("{*}path")
    assert (len(shapes), sum(each.get("fill") == "#000" for each in shapes)) == (21 * 10, 25)
    with desktop.page.expect_download() as saving:
        desktop.press("PNG")
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")

    desktop.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    pages = desktop["#sheets section"].count()
    assert 21 * 8 <= desktop["#sheets svg"].first.bounding_box()["width"] / MM <= 182
    expect(desktop["#sheets section"].nth(1)).to_contain_text("Crossword, continued")
    expect(desktop["#sheets .printed-clues p"]).to_have_count(2 * (25 + 5 + 16))
    assert len(pages_of(desktop)) == pages


def test_a_grid_too_fine_to_write_in_is_printed_in_pieces(desktop):
    desktop.visit("/crossword#grid=" + "-".join(["." * 35] * 3))
    desktop.press("Menu", "Print")
    expect(desktop["#print-note"]).to_have_text("3 pages, with 10 mm squares.")
    desktop.choose("Grid on one page")
    expect(desktop["#print-note"]).to_have_text("1 page, with 5 mm squares.")
