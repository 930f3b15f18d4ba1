import re

import pytest
from playwright.sync_api import expect

FAMOUS = "/numbers?tiles=100,75,50,25,6,3&target=952"
EMPTY = "_ _ _ _ _ _ _"


def combinations(player):
    return int(player["#combinations"].inner_text().replace(",", ""))


def check(player, method):
    player["#check-method"].fill(method)
    player.press("Check")
    return player["#check-verdict"]


def watch_slowly(player):
    player.visit(f"{FAMOUS}&challenge=1")
    player.press("Watch it think")
    expect(player["#answer-title"]).to_contain_text("away so far")


def test_it_pauses_at_the_first_answer_and_continues_to_the_rest(player):
    player.visit("/numbers")
    player.enter_numbers("50 8 3 7 2 10", "556")
    player.press("Go")
    expect(player["#working div"]).to_have_text(["50 × 10 = 500", "8 × 7 = 56", "500 + 56 = 556"])
    expect(player["#working div"].last).to_be_in_viewport()
    expect(player["#nearest"]).to_have_text("556")
    before = combinations(player)
    player.press("Continue")
    expect(player["#answer-note"]).to_have_text("The easiest of 19 ways.")
    assert combinations(player) > before
    assert player.address() == "/numbers?tiles=50,8,3,7,2,10&target=556"

    player.press("Show 15 more")
    expect(player["#way-list li"]).to_have_count(19)
    second = player["#way-list button"].nth(1)
    player.touch_or_click(second)
    expect(player["#answer-note"]).to_have_text("Way 2 of 19.")
    player.choose("One sum")
    expect(player["#working"]).to_have_text(f"{second.inner_text()} = 556")


def test_with_no_exact_answer_it_says_so(phone):
    phone.visit("/numbers?tiles=100,75,50,25,6,3&target=340")
    expect(phone["#nearest"]).to_have_text("341")
    expect(phone["#answer-note"]).to_have_text("No exact answer exists. This one scores 7 points.")
    expect(phone["#go"]).to_have_text("Go")


def test_the_keyboard_moves_about_and_enter_starts(desktop):
    desktop.visit("/numbers")
    desktop.page.keyboard.type("50, 8, 4")
    desktop.keys("Backspace", "3", "ArrowRight", "ArrowRight", "2", "ArrowLeft", "ArrowLeft", "7")
    desktop.keys("ArrowUp", "5", "5", "6", "ArrowDown", *["Enter"] * 5, "1", "0", "Enter")
    assert desktop.boxes() == "50 8 3 7 2 10 556"
    desktop.keys("Enter")
    expect(desktop["#nearest"]).to_have_text("556")
    desktop["#clear"].press("Enter")
    desktop.keys(*["Tab"] * 7, "Enter", "Enter")  # through every box, to Small
    first, second, *rest = desktop.boxes().split()
    assert rest == ["_"] * 5
    expect(desktop["#dealt"]).to_have_text(f"{first}, {second}")


@pytest.mark.parametrize("text", ["50, 8, 3, 7, 2, 10, 556", "50 8 3 7 2 10 → 556\n"])
def test_pasting_fills_the_boxes(desktop, text):
    desktop.visit("/numbers")
    desktop.paste(text)
    assert desktop.boxes() == "50 8 3 7 2 10 556"


def test_go_marks_what_is_missing_or_disallowed_and_says_why(desktop):
    desktop.visit("/numbers")
    desktop.enter_numbers("100 100 11  6 3", "99")
    desktop.press("Go")
    assert desktop.boxes() == "100 ??? ??? ??? 6 3 ???"
    for why in ("only one 100", "so 11 needs Free play", "A tile is missing", "100 to 999"):
        expect(desktop["#problem"]).to_contain_text(why)
    desktop.page.keyboard.type("75")
    desktop.choose("Free play")
    assert desktop.boxes() == "100 75 11 6 3 _ _ _ 99"


def test_the_keypad_offers_only_tiles_that_are_left(phone):
    phone.visit("/numbers")
    phone.press("75", "2", "2")
    expect(phone["#tile-keys :disabled"]).to_have_text(["2", "75"])
    phone.press("Delete", "Go")
    assert phone.boxes() == "75 2 ??? ??? ??? ??? ???"


def test_small_and_large_draw_from_the_stock_and_then_a_target(phone):
    phone.visit("/numbers")
    phone.press(*["Large"] * 5)
    expect(phone["#problem"]).to_have_text("All the large tiles are out.")
    phone.press("Small", "Small", "Small")
    *tiles, target = map(int, phone.boxes().split())
    assert sorted(tiles[:4]) == [25, 50, 75, 100]
    assert max(tiles[4:]) <= 10 < 100 < target < 1000


def test_pause_step_and_continue(phone):
    watch_slowly(phone)
    phone.press("Pause")
    expect(phone["#go"]).to_have_text("Continue")
    before = combinations(phone)
    phone.press("Step")
    expect(phone["#combinations"]).not_to_have_text(str(before))
    assert before < combinations(phone) <= before + 4
    expect(phone["#thought"]).not_to_be_empty()
    expect(phone[".looked-at"].first).to_be_visible()
    phone["#speed"].fill("7")
    phone.press("Continue")
    expect(phone["#nearest"]).to_have_text("952")
    expect(phone["#go"]).to_have_text("Continue")


def test_clear_in_mid_search(desktop):
    watch_slowly(desktop)
    desktop["#speed"].fill("4")
    desktop.press("Clear")
    desktop.settle()
    assert desktop.boxes() == EMPTY
    expect(desktop["#answer"]).to_be_hidden()
    expect(desktop["#map-card"]).to_be_hidden()
    expect(desktop["#combinations"]).to_have_text("–")


def test_a_paused_search_continues_from_its_place_after_a_lost_socket(desktop):
    desktop.visit(FAMOUS)
    expect(desktop["#go"]).to_have_text("Continue")
    desktop.lose_socket()
    expect(desktop["#nearest"]).to_have_text("952")
    desktop.press("Continue")
    expect(desktop["#answer-note"]).to_have_text("The easiest of 2 ways.")


def test_a_tap_on_the_map_solves_that_target(player):
    player.visit(FAMOUS)
    expect(player["#map-title"]).to_have_text("Every target · 832 of 900")
    squares = player["#map i"]
    expect(squares.nth(340 - 100)).to_have_attribute("data-level", "0")
    player.touch_or_click(squares.nth(450 - 100))
    expect(player["#map-caption"]).to_have_text("450 needs 2 tiles: 75 × 6")
    expect(player["#map-caption"]).to_be_in_viewport()
    assert player.address() == "/numbers?tiles=100,75,50,25,6,3&target=450"
    player.press("Target +1")
    expect(player["#nearest"]).to_have_text("451")


def test_the_map_works_by_keyboard(desktop):
    desktop.visit(FAMOUS)
    desktop["#map"].press("ArrowUp")
    desktop.keys("ArrowLeft", "Enter")
    expect(desktop["#nearest"]).to_have_text("901")


def test_checking_a_method_by_tapping(phone):
    phone.visit(f"{FAMOUS}&challenge=1")
    phone.press("Check my method", "25", "Divided by", "6")
    expect(phone["#check-verdict"]).to_contain_text("25 ÷ 6: that is a fraction")
    phone.press("Minus", "6", "19", "Times", "3")
    expect(phone["#check-method"]).to_have_value("25 − 6 = 19\n19 × 3 = 57")
    phone.press("Undo", "19", "Times", "50", "Check")
    expect(phone["#check-verdict"]).to_contain_text("7 points")
    expect(phone["#answer"]).to_be_hidden()


def test_checking_a_typed_method(desktop):
    desktop.visit(f"{FAMOUS}&challenge=1")
    desktop.press("Check my method")
    expect(check(desktop, "75x6=450\n450÷50=9\n9×(100+3)+25")).to_contain_text("10 points")
    expect(check(desktop, "(25-6)*50-100/25*1")).to_contain_text(
        "Step 3, 100 ÷ 25: 25 has been used"
    )
    expect(check(desktop, "(25-6)x50 - 3 - 100/75")).to_contain_text("fraction")
    expect(check(desktop, "(100+75)x6-50-25x3+ <b>")).to_contain_text("“<” isn’t a number")
    expect(check(desktop, "(75-50+100)*6")).to_contain_text("No points")


def test_checking_a_method_as_it_is_said(phone):
    phone.visit("/numbers?tiles=50,8,3,7,2,10&target=520&challenge=1")
    phone.press("Check my method")
    expect(check(phone, "50 plus 2, times 10")).to_contain_text("10 points")
    expect(check(phone, "50+2x10")).to_contain_text("Did you mean (50 + 2) × 10?")


def test_typing_after_a_solve_starts_the_next_round(desktop):
    desktop.visit("/numbers")
    desktop.enter_numbers("50 8 3 7 2 10", "556\n")
    expect(desktop["#nearest"]).to_have_text("556")
    desktop.page.keyboard.type("75 2")
    assert desktop.boxes() == "75 2 _ _ _ _ _"


def test_a_thousands_comma_can_be_typed_in_a_tile(desktop):
    desktop.visit("/numbers")
    desktop.choose("Free play")
    desktop.page.keyboard.type("10,000,7,2,050")
    assert desktop.boxes() == "10000 7 2050 _ _ _ _ _ _"


def test_free_play(player):
    player.visit("/numbers")
    player.choose("Free play")
    if player.touch:
        player.press(*[key for tile in "3388" for key in (tile, "Next box")], "Next box", "2", "4")
    else:
        player.enter_numbers("3 3 8 8 ", "24")
    player.choose("Use every tile")
    player.choose("Open arithmetic")
    player.press("Go")
    steps = ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ 1/3 = 24"]
    expect(player["#working div"]).to_have_text(steps)
    player.page.reload()
    expect(player["#working div"]).to_have_text(steps)


def test_the_largest_puzzle_fits_a_phone(phone):
    phone.visit("/numbers?tiles=10000,9999,9998,7,5,3,2,1&target=1,000,000")
    expect(phone["#nearest"]).to_have_text("1,000,000")
    assert phone["#rack input, #target"].evaluate_all(
        "(all) => all.every((box) => box.scrollWidth <= box.clientWidth)"
    )


@pytest.mark.parametrize("tiles", ["50,%208,%203", "50+8+3"])
def test_an_address_takes_commas_or_spaces(phone, tiles):
    phone.visit(f"/numbers?tiles={tiles}&target=403")
    expect(phone["#working div"]).to_have_text(["50 × 8 = 400", "400 + 3 = 403"])


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("tiles=50,<b>x&target=100", "not “<b>x”"),
        ("tiles=50,8", "The target is missing"),
        ("target=100", "tile"),
        ("tiles=1,2,3,4,5,6,7,8,9&target=100", "9 tiles, and 8 is the most"),
        ("tiles=5&target=1000001", "from 1 to 1,000,000"),
        ("tiles=0&target=-4", "not “-4”"),
    ],
)
def test_a_malformed_address_is_explained_and_the_page_carries_on(desktop, query, cause):
    desktop.visit(f"/numbers?{query}")
    expect(desktop["#problem"]).to_contain_text(re.compile(f"That address.*{re.escape(cause)}"))
    desktop.press("Clear")
    desktop.choose("TV rules")
    desktop.enter_numbers("50 8 3 7 2 10", "556\n")
    expect(desktop["#nearest"]).to_have_text("556")
