"""A race at Mines, in three browsers, through all that can go wrong."""

from playwright.sync_api import expect

from tests.browser.rooms.racer import Racer

_WATCH_A_TAP = """() => {
  const canvas = document.querySelector("#squares");
  addEventListener("mouseup", () => {
    const before = canvas.toDataURL();
    window.isShownInItsFrame = new Promise((done) =>
      requestAnimationFrame(() => done(canvas.toDataURL() !== before)));
  }, { once: true });
}"""


def test_three_race_through_sleep_and_a_kill_and_end_with_the_same_results(sites, trio):
    ann, bob, cy = racers = [Racer(player) for player in trio]
    address = ann.host("Ann")
    bob.join(address, "Bob")
    cy.join(address, "<b>Cy</b>")
    expect(ann["#seats"]).to_contain_text("<b>Cy</b>")
    ann.player.press("Start")
    for racer in racers:
        racer.begin()
    assert ann.mines == bob.mines == cy.mines

    with ann.player.slow_network():
        ann.page.evaluate(_WATCH_A_TAP)
        ann.dig(ann.mines[0])
        assert ann.page.evaluate("isShownInItsFrame")
        expect(ann["#mines-left"]).to_have_text("9")
    expect(bob["#racers"]).to_contain_text("1 mine, +10 s")
    ann.player.keys("n", "t")  # neither a new game nor the tutor

    # Cy sleeps on a click that was never sent, and wakes to a reload.
    cy.page.evaluate("isOffline = true, sockets.at(-1).close()")
    expect(cy["#talk-title"]).to_have_text("Offline")
    cy.dig(cy.mines[1])
    cy.page.goto("about:blank")

    sites.kill()
    ann.flag(ann.mines[2])
    ann.dig_a_number()
    sites.restart()
    bob.finish()
    bob.wait_for("watching")
    assert bob.player.serious_findings() == []

    cy.player.visit(address)
    cy.wait_for("running")
    expect(cy["#mines-left"]).to_have_text("9")
    expect(ann["#mines-left"]).to_have_text("8")
    ann.finish()
    ann.wait_for("watching")
    cy.finish()
    for racer in racers:
        racer.wait_for("over")
    assert ann.results() == bob.results() == cy.results()
    assert [row[:2] for row in ann.results()] == [["1", "Bob"], ["2", "Ann"], ["3", "<b>Cy</b>"]]
    saved = {each["name"]: each for each in bob.news["room"]["game"]["racers"]}
    assert [each["mines_hit"] for each in saved.values()] == [0, 1, 1]
    for racer, place in zip(racers, (2, 1, 3), strict=True):
        (result,) = racer.player.kept("results")
        outcome, theirs = result["outcome"], list(saved.values())[place - 1]
        assert (outcome["place"], outcome["ms"]) == (place, theirs["ms"])
        assert (outcome["clicks"], outcome["won"]) == (racer.clicks, racer is bob)

    bob.player.press("Replay: Ann")
    expect(bob["#talk-text"]).to_contain_text("1 mine went off")
    expect(bob[".scrubber input"]).to_have_value(str(ann.clicks))
    ann.player.press("Level")
    ann["#race-levels [value=intermediate]"].click()
    ann.player.press("Rematch")
    expect(bob["#mines-left"]).to_have_text("40")
