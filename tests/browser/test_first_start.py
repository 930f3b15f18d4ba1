"""A visit while the site is compiling a solver."""

import pytest
from playwright.sync_api import expect

from tests.support.first_start import FirstStart


@pytest.fixture
def first_start(site, tmp_path):  # `site` has compiled the other solvers
    with FirstStart("letters", tmp_path) as starting:
        yield starting
    assert starting.errors == ""


def test_a_game_says_that_it_waits_and_then_answers_by_itself(new_player, first_start):
    phone = new_player("phone", url=first_start.url)
    assert phone.page.request.get("/healthz").status == 503
    phone.visit("/numbers?tiles=50,8,3,1,2,4&target=403")
    expect(phone["#working b"].last).to_have_text("403")
    expect(phone["#solver-wait"]).to_have_text("")

    phone.go_to("Letters")
    phone.enter_letters("regesnate")
    phone.press("Go")
    expect(phone["#solver-wait"]).to_have_text("Preparing the Letters solver · 0 of 3")
    expect(phone["#prompt"]).to_contain_text("Waiting for the solver…")
    assert phone.serious_findings() == []

    first_start.let_compile()
    first_start.wait_for("Workings is ready")
    expect(phone["#words .best"].first).to_have_text("generates")
    expect(phone["#solver-wait"]).to_have_text("")
    assert phone.page.request.get("/healthz").status == 200
