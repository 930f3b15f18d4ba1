"""Rooms, in real browsers against real gunicorn."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.contestant import Contestant
from tests.support.cluster import Cluster
from tests.support.countdown_games import slow_points
from workings import numbers

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def urls(postgres):
    """Where each of three players goes: to two processes that share a database."""
    with Cluster(2, postgres.new_database()) as cluster:
        yield [cluster.url(process) for process in (0, 1, 1)]
    assert [site.errors for site in cluster.sites] == ["", ""]


def play_letters(number, ann, bob, cy):
    words = cy.words()
    short = [word for word in words if len(word) <= 3]
    declared = {ann: short[0], bob: short[-1], cy: short[0] if number == 1 else words[0]}
    if number == 2:
        declared[bob] = words[0]
        declare_while_cut_off(bob, words[0], ann)
    for player, word in declared.items():
        if (player, number) != (bob, 2):
            player.declare(word)
    for player in (ann, bob, cy):
        player.press("I’m done")
    return declared


def declare_while_cut_off(player, word, other):
    """It goes when the connection comes back, and is still there after a reload."""
    page = player.player.page
    page.context.set_offline(True)
    page.evaluate("sockets.at(-1).close()")
    player.spell(word)
    player.press("Declare")
    expect(player["#connection"]).to_contain_text("Play needs a connection")
    expect(other["#scores"]).not_to_contain_text("declared")
    page.context.set_offline(False)
    expect(other["#scores"]).to_contain_text("declared")
    page.reload()
    expect(player["#headline"]).to_contain_text(word.upper())
    player.player.errors[:] = [each for each in player.player.errors if "WebSocket" not in each]


def play_numbers(ann, bob, cy):
    """Ann declares a number and can't make it. Cy tries for the target, and shows the method."""
    selection = cy.selection()
    target = selection["target"]
    # The number first offered may be the 100 tile, which would need no method.
    ann.press("One higher", "Declare", "I’m done")
    bob.press("Pass")
    made = numbers.solve(selection["tiles"], target).value
    if abs(made - target) > 10:
        cy.press("Pass")
    else:
        cy.wait_for_guard()
        cy.player.page.keyboard.type(f"{made}\n")
        cy.press("I’m done")
        expect(cy["#headline"]).to_have_text(f"Make {made}")
        cy.work_out(target)
    ann.press("I’ve gone wrong")
    return {cy: made} if abs(made - target) <= 10 else {}


def play_conundrum(ann, bob, cy):
    answer = cy.words()[0]
    ann.press("Buzz")
    expect(cy["#headline"]).to_have_text("Ann buzzed!")
    ann.press("Give up")
    cy.press("Buzz")
    cy.spell(answer)
    cy.press("Answer")
    return {cy: answer}


def test_three_players_play_a_whole_short_game(urls, new_player):
    devices = zip(("phone", "phone", "desktop"), urls, ("Ann", "Bob", MARKUP), strict=True)
    everyone = [Contestant(new_player(device, url), name) for device, url, name in devices]
    ann, bob, cy = everyone
    link = ann.make_room()
    bob.join(link)
    cy.join(link)
    ann.press("Options")
    ann.player.choose("2 min")
    ann.press("Use these", "Start the game")

    scores, letter_pickers, number_pickers = dict.fromkeys(everyone, 0), everyone * 2, [cy, bob]
    for number, kind in enumerate("LLLNLLLNC", 1):
        for player in everyone:
            expect(player["h1"]).to_have_text(f"Round {number}")
        if kind == "L":
            letter_pickers.pop(0).press("Pick for me")
            declared = play_letters(number, *everyone)
        elif kind == "N":
            number_pickers.pop(0).press("1 large")
            declared = play_numbers(*everyone)
        else:
            declared = play_conundrum(*everyone)
        for player, points in slow_points(cy.selection(), declared).items():
            scores[player] += points
        for player in everyone:
            expect(player[".answers"]).to_be_visible()
            player.expect_scores({each.name: score for each, score in scores.items()})
        if kind == "N":  # a lesson left open must not hide the next round
            bob.press("How would I find that")
            expect(bob[".lesson .target"]).to_have_text(str(cy.selection()["target"]))
        ann.press("Next|Final scores")
        expect(bob["#lesson-dialog"]).to_be_hidden()

    ranked = sorted(scores.items(), key=lambda pair: -pair[1])
    for player in everyone:
        expect(player[".final h2"]).to_have_text("You win!" if player is cy else f"{MARKUP} wins")
        expect(player[".standings b"]).to_have_text([str(score) for _, score in ranked])
        expect(player["#studio img"]).to_have_count(0)
        points = [result["outcome"]["points"] for result in player.player.kept("results")]
        assert (len(points), sum(points)) == (9, scores[player])
    ann.press("Rematch")
    bob.expect_scores({"Bob": 0, MARKUP: 0, "Ann": 0})


def test_a_big_screen_shows_the_game_that_phones_control(new_player):
    screen = Contestant(new_player("desktop", color_scheme="dark"))
    ann, bob = (Contestant(new_player("phone"), name) for name in ("Ann", "Bob"))
    screen.player.visit("/play")
    screen.press("With friends", "Make a room on a big screen")
    expect(screen["#qr path"]).to_have_attribute("d", re.compile("^M0 0.5h7"))
    code = screen["#room-code"].text_content()
    ann.join(f"/play?room={code}")
    bob.player.visit("/play")
    bob.press("With friends")
    bob["#code"].fill(f" {code.lower()} ")
    bob.press("Go to it")
    bob["#join-name"].fill("ann")
    bob.press("Join$")
    expect(bob["#join-problem"]).to_contain_text("already called")
    findings = bob.player.serious_findings() + screen.player.serious_findings()
    bob["#join-name"].fill("Bob")
    bob.press("Join$")

    ann.press("Start the game", "Vowel", "Consonant", "Pick for me")
    made_up = next(
        word for word in (ann.selection()["letters"][:n] for n in (8, 7)) if word not in ann.words()
    )
    ann.declare(made_up)
    expect(screen["#dial"]).to_be_visible()
    expect(screen["#play-actions button"]).to_have_count(0)
    ann.press("I’m done", "Menu")
    ann.player.double_tap(ann.player.button("Remove Bob"))
    ann.press("Cancel")
    screen.expect_scores({"Ann": 0, "Bob": 0})
    ann.press("Menu", "Remove Bob", "Remove Bob")
    expect(bob["#trouble"]).to_contain_text("removed you")
    ann.press("Allow it")
    screen.expect_scores({"Ann": len(made_up)})
    assert findings + screen.player.serious_findings() == []
    expect(ann["#scores .you b"]).to_have_text(str(len(made_up)))
    (logged,) = (result["outcome"] for result in ann.player.kept("results"))
    assert (logged["answer"]["word"], logged["points"]) == (made_up, len(made_up))

    bob.press("Join in", "Join$")
    ann.press("Menu")
    ann.player.double_tap(ann.player.button("Leave the room"))
    expect(ann["#confirm-dialog"]).to_be_visible()
    ann.press("Leave the room")
    expect(ann["h1"]).to_have_text("Play")
    bob.press("Next")
    expect(screen["#headline"]).to_have_text("Bob is picking")
    ann.player.visit("/play?room=BBBBBB")
    expect(ann["#headline"]).to_have_text("No such room")
