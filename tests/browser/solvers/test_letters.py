import re

import pytest
from playwright.sync_api import expect

from tests.support.forked_site import ForkedSite
from tests.support.samples import a_risky_word
from workings.letters import find_words
from workings.words.british import doubt_about

SOLVED = "/letters?letters=regesnate"
RISKY = a_risky_word("regesnate")
LENGTHS = [len(word.text) for word in find_words("regesnate")]
COUNTS = [str(LENGTHS.count(length)) for length in (9, 8, 7, 6, 5)]
EMPTY = "_ _ _ _ _ _ _ _ _"


def check(player, word):
    player["#check-word"].fill(word)
    player.press("Check")
    return player["#check-verdict"]


def watch_slowly(player):
    player.visit(f"{SOLVED}&challenge=1")
    player.press("Watch it think")
    player["#speed"].fill("0")
    expect(player["#checked"]).to_contain_text("of 248")


def use_list(player, content, name="mine.txt"):
    player["#list-file"].set_input_files({"name": name, "mimeType": "", "buffer": content})


def test_solve(player):
    player.visit("/letters")
    player.enter_letters("ReGeSnAtE")
    player.press("Go")
    expect(player[".word.best"]).to_have_text(["generates", "teenagers"])
    expect(player[".word.best"].first).to_be_in_viewport()
    expect(player["#counts dd"]).to_have_text(COUNTS)
    expect(player["#checked"]).to_have_text("248")
    expect(player.button(f"{RISKY}, risky")).to_have_class(re.compile("risky"))
    words = player["#words .word"].all_text_contents()
    assert words == sorted(set(words), key=lambda word: (-len(word), word))
    assert player.address() == SOLVED


def test_the_keyboard_moves_about_and_enter_starts(desktop):
    desktop.visit("/letters")
    desktop.enter_letters(" r e x x")
    desktop.keys("Backspace", "ArrowLeft", "g")
    assert desktop.boxes() == "R E G _ _ _ _ _ _"
    desktop.keys("ArrowRight", "s", "Home", "Delete", "r", "ArrowRight", "Enter", "e", "Enter", "3")
    expect(desktop["#problem"]).to_have_text("“3” isn’t a letter. Use A to Z only.")
    desktop.enter_letters("nate\n")
    expect(desktop[".word.best"]).to_have_count(2)
    desktop.keys(*["Tab"] * 4, "Enter", "Tab")  # the fourth skips the words
    expect(desktop["#check"]).to_be_focused()
    desktop["#clear"].press("Enter")
    desktop["#example"].press("Enter")
    expect(desktop["#go"]).to_be_focused()


def test_pasting_fills_the_boxes(desktop):
    desktop.visit("/letters")
    desktop.enter_letters("zz")
    desktop.paste(" r e g e s n a t e \n")
    assert desktop.boxes() == "R E G E S N A T E"


def test_only_a_phone_gets_the_pad_and_it_never_gets_its_own_keyboard(player):
    player.visit("/letters")
    expect(player["#pad"]).to_be_visible(visible=player.touch)
    expect(player["#rack input[inputmode=none][autocorrect=off]"]).to_have_count(9)


def test_go_marks_empty_boxes_and_does_not_start(player):
    player.visit("/letters")
    player.enter_letters("regesna")
    player.press("Go")
    player.settle()
    assert player.boxes() == "R E G E S N A ? ?"
    expect(player["#checked"]).to_have_text("–")
    player.enter_letters("te")
    assert player.boxes() == "R E G E S N A T E"


def test_drawing_keeps_to_the_vowel_minimum_but_typing_need_not(phone):
    phone.visit("/letters")
    phone.press(*["Consonant"] * 7)
    expect(phone["#problem"]).to_contain_text("at least 3 vowels")
    phone.press(*["Vowel"] * 3)
    assert re.fullmatch("([^AEIOU_] ){6}[AEIOU] [AEIOU] [AEIOU]", phone.boxes())
    phone.press("Clear")
    phone.enter_letters("strengths")
    phone.press("Go")
    expect(phone[".word.best"]).to_have_text(["strengths"])


def test_pause_step_and_continue(desktop):
    watch_slowly(desktop)
    desktop.press("Pause")
    expect(desktop["#go"]).to_have_text("Continue")
    before = int(desktop["#checked"].inner_text().split()[0])
    desktop.press("Step")
    expect(desktop["#checked"]).to_have_text(f"{before + 1} of 248")
    expect(desktop["#thought"]).to_contain_text("Looking up")
    assert desktop[".looked-at"].count() in (7, 8)
    desktop.press("Continue")
    expect(desktop["#go"]).to_have_text("Pause")
    desktop.press("Full speed")
    expect(desktop["#checked"]).to_have_text("248")
    expect(desktop["#go"]).to_have_text("Go")


def test_clear_in_mid_search(phone):
    watch_slowly(phone)
    phone["#speed"].fill("4")
    phone.press("Clear")
    phone.settle()
    assert (phone.boxes(), phone.address()) == (EMPTY, "/letters")
    expect(phone["#words .word"]).to_have_count(0)
    expect(phone["#go"]).to_have_text("Go")


def test_a_running_search_carries_on_after_a_lost_socket(desktop):
    watch_slowly(desktop)
    desktop.lose_socket()
    expect(desktop["#go"]).to_have_text("Pause")
    desktop["#speed"].fill("7")
    expect(desktop["#counts dd"]).to_have_text(COUNTS)


def test_shorter_words_come_on_request_or_when_there_is_nothing_longer(phone):
    phone.visit(SOLVED)
    expect(phone.button("gate")).to_have_count(0)
    phone["#shorter"].tap()
    expect(phone.button("gate")).to_be_visible()
    phone.visit("/letters?letters=cat")
    expect(phone[".word.best"]).to_have_text(["act", "cat"])
    phone.visit("/letters?letters=qq")
    expect(phone["#prompt"]).to_contain_text("No words")


def test_a_word_has_a_meaning_and_a_risky_one_its_doubt(phone):
    phone.visit(SOLVED)
    phone.press("teenagers")
    expect(phone["#meaning"]).to_contain_text("noun, from teenager")
    expect(phone["#meaning a"]).to_have_attribute("href", re.compile("wiktionary.*teenagers"))
    phone.keys("Escape")
    phone.press(f"{RISKY}, risky")
    expect(phone["#meaning"]).to_contain_text(doubt_about(RISKY))


def test_a_challenge_opens_unsolved_and_words_can_be_checked(phone):
    phone.visit(f"{SOLVED}&challenge=1")
    phone.press("Check my word")
    for letter in "rage":
        phone.touch_or_click(phone[f"#check-tiles :enabled:text-is('{letter}')"].first)
    phone.press("Check")
    expect(phone["#check-verdict"]).to_contain_text("4 points")
    expect(check(phone, "Teenagers")).to_contain_text("18 points")
    expect(check(phone, RISKY)).to_contain_text(f"{len(RISKY)} points, but risky")
    expect(phone["#check-verdict"]).to_contain_text(doubt_about(RISKY))
    expect(check(phone, "grape")).to_contain_text("There is no P")
    expect(check(phone, "regesn")).to_contain_text("Not in the list")
    phone.press("Allow it anyway")
    expect(phone["#check-verdict"]).to_contain_text("6 points")
    expect(phone["#words .word"]).to_have_count(0)


@pytest.mark.parametrize(
    ("device", "mode", "length"), [("phone", "Conundrum", 9), ("desktop", "Teatime teaser", 8)]
)
def test_being_set_a_conundrum(new_player, device, mode, length):
    player = new_player(device)
    player.visit("/letters")
    player.choose(mode)
    player.press("Set me one")
    expect(player["#prompt"]).to_contain_text(f"Which word uses all {length}?")
    scramble = player.boxes()
    expect(player["#dealt"]).to_have_text(scramble)
    player.page.reload()
    expect(player.page.get_by_label(mode, exact=True)).to_be_checked()
    expect(player["#prompt"]).to_contain_text("Which word")
    player.press("Go")
    expect(player["#words .word"]).to_have_count(1)
    answer = player["#words .word"].text_content()
    assert sorted(answer.upper()) == sorted(scramble.split())
    player.press("Check my word")
    expect(check(player, answer)).to_contain_text("10 points")


def test_typing_at_a_challenge_is_a_guess(desktop):
    desktop.visit(f"{SOLVED}&challenge=1")
    desktop.enter_letters("strange\n")
    expect(desktop["#check-verdict"]).to_contain_text("7 points")
    assert desktop.boxes() == "R E G E S N A T E"


def test_typing_or_drawing_after_a_solve_starts_the_next_round(desktop):
    desktop.visit("/letters")
    desktop.enter_letters("regesnate\ncountdown\n")
    expect(desktop[".word.best"]).to_have_text(["countdown"])
    desktop.press(*["Consonant"] * 5, *["Vowel"] * 4)
    drawn = desktop.boxes()
    desktop.keys("Enter")
    expect(desktop["#checked"]).not_to_have_text("–")
    assert desktop.boxes() == drawn


def test_a_double_click_does_not_undo_itself(desktop):
    desktop.visit(f"{SOLVED}&challenge=1")
    desktop.button("Watch it think").dblclick()
    expect(desktop["#checked"]).to_contain_text("of 248")
    expect(desktop["#watch"]).to_have_text("Full speed")


def test_any_anagram_answers_a_conundrum(desktop):
    desktop.visit("/letters?letters=DECIMAL&mode=conundrum&challenge=1")
    desktop.press("Check my word")
    expect(check(desktop, "medical")).to_contain_text("10 points")


def test_an_own_list_is_kept_for_its_player_alone(new_player):
    owner, other = new_player("phone"), new_player("desktop")
    owner.visit("/letters?letters=zorbed")
    owner[".options summary"].tap()
    use_list(owner, "word;score\r\nZORB;60\r\nice cream;50\r\n".encode("utf-16"))
    expect(owner["#words .word"]).to_have_text(["zorb"])
    expect(owner["#list-status"]).to_have_text("Using “mine.txt”.")
    expect(owner[".list-preview"]).to_contain_text("1 word, from the “word” column: ZORB.")
    use_list(owner, b"%PDF-1.7\n\x00\x01", "holiday.pdf")
    expect(owner["#list-problem"]).to_contain_text("Save it as plain text or CSV")
    owner.page.reload()
    expect(owner["#words .word"]).to_have_text(["zorb"])
    other.visit("/letters?letters=zorbed")
    expect(other.button("bored")).to_be_visible()
    owner[".options summary"].tap()
    owner.press("Use the built-in list")
    expect(owner.button("bored")).to_be_visible()


def test_a_big_own_list_is_sent_again_to_a_restarted_server(new_player):
    with ForkedSite() as site:
        player = new_player("desktop", site.url)
        player.visit("/letters?letters=zorbed&challenge=1")
        use_list(player, b"padding\n" * 100_000 + b"zorb\n")
        expect(player[".list-preview"]).to_contain_text("2 words: PADDING, ZORB.")
        site.stop()
        expect(player["#connection"]).to_contain_text("The solver needs a connection")
        player.press("Go")
        site.start()
        expect(player["#words .word"]).to_have_text(["zorb"])
        expect(player["#connection"]).to_be_empty()
        player.page.goto("about:blank")
    player.errors[:] = [error for error in player.errors if not re.search("WebSocket|net::", error)]


@pytest.mark.parametrize(
    ("letters", "cause"),
    [
        ("reg3snate", "“3” isn’t a letter"),
        ("<img src=x>", "“<” isn’t a letter"),
        ("abcdefghijklm", "That is 13 letters, and 12 is the most"),
        ("", "It needs 2 to 12 letters"),
        ("%E0%A4%A", "isn’t a letter"),
        ("regesnate&mode=hard", "no mode called “hard”"),
    ],
)
def test_a_malformed_address_is_explained_and_the_page_carries_on(phone, letters, cause):
    phone.visit(f"/letters?letters={letters}")
    expect(phone["#problem"]).to_contain_text(cause)
    phone.press("Clear")
    phone.enter_letters("regesnate")
    phone.press("Go")
    expect(phone[".word.best"]).to_have_count(2)


def test_an_address_takes_twelve_letters_however_they_are_spaced(phone):
    phone.visit("/letters?letters=+C+o+n+v+e+r+s+a+t+i+o+n+")
    expect(phone[".word.best"]).to_have_text(["conservation", "conversation"])
