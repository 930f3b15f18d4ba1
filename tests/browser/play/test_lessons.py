from playwright.sync_api import expect

from tests.browser.play.contestant import Contestant

HOW = "How would I find that?"
PAGE, LIT = ".lesson-pages .current", ".lesson .tile[data-state=lit]"


def test_a_near_miss_leads_to_a_lesson_that_starts_from_it(phone):
    you = Contestant(phone)
    phone.visit("/play?along")
    phone.enter_letters("gnipmujqq")
    you.spell("jump")
    you.press("Declare")
    phone.button(HOW).wait_for()
    with phone.offline():
        phone.press(HOW)
        expect(phone["#lesson"]).to_have_text("Waiting for a connection…")
    expect(phone["#lesson-title"]).to_have_text("Ending")
    expect(phone[PAGE]).to_contain_text("JUMP is part of a word of seven")
    phone.press("Next")
    expect(phone[LIT]).to_have_text(["G", "N", "I"])
    phone.press("Close")

    you.press("Next:", "Skip round")
    phone.enter_numbers("75 8 1 25 50 100", "608")
    you.work_out(600)
    you.press("Declare")
    phone.press(HOW)
    expect(phone["#lesson-title"]).to_have_text("Split multiplication")
    expect(phone[PAGE]).to_contain_text("You made 600, which is 8 short")
    expect(phone[LIT]).to_have_text(["75", "8"])
    expect(phone[".lesson .need"]).to_have_text("Need 8")
    phone.press("Next", "Next")
    expect(phone[LIT]).to_have_text(["1"])
    assert phone.serious_findings() == []
    phone.press("Back", "Next", "Next")
    phone.double_tap(phone.button("Next"))
    expect(phone[".lesson-sums li"]).to_have_text(["75 + 1 = 76", "76 × 8 = 608"])
    phone.press("Done")
    expect(phone["#lesson-dialog"]).to_be_hidden()
    topics = [each["outcome"]["topic"] for each in phone.kept("results")]
    assert sorted(map(tuple, map(dict.values, topics))) == [
        ("ending", "ing"),
        ("split multiplication", ""),
    ]


def test_the_solvers_pages_teach_their_answers(desktop):
    desktop.visit("/numbers?tiles=3,3,8,8&target=24&use_all=1&open_arithmetic=1")
    desktop.press(HOW)
    expect(desktop["#lesson-title"]).to_have_text("Working backwards")
    desktop.press("Close")
    desktop.go_to("Letters")
    desktop.enter_letters("worgtuoqq")
    desktop.press("Go", HOW)
    expect(desktop[PAGE]).to_contain_text("You have OUT")
    expect(desktop[".lesson-word span"]).to_have_text([*"OUT", "", "", "", ""])
    desktop.keys("ArrowRight", "Enter")
    expect(desktop[".lesson-word"]).to_have_text("OUTGROW")
