"""The site's copy of what a browser keeps."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.browser import new_services
from tests.support.fakes import Clock
from tests.support.things import Device, things_app
from workings.core import limits
from workings.store import sqlite_file
from workings.store.copies import codes
from workings.store.copies.devices import list_copies
from workings.store.copies.tables import CODES, COPIES, DEVICES, ENTRIES

DAY = 24 * 3600


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(codes, "_STRETCHING_ROUNDS", 1)
    return Clock()


@pytest.fixture
def app(database, clock):
    return things_app(new_services(database, clock=clock))


@pytest.fixture
def sqlite_app(sqlite, clock):
    return things_app(new_services(sqlite, clock=clock))


def rows_of(database, *tables):
    with database.reading() as connection:
        return [row for table in tables for row in connection.execute(table.select())]


def test_linked_devices_share_all_but_their_own_and_nobody_else_sees_any(app, database, clock):
    one, other, stranger = Device(app).begin(), Device(app).begin(), Device(app).begin()
    one.sync(draft="an edit token \0 é", old="gone")
    one.sync(old="")
    one.sync(is_own=True, seat="a seat token")
    other.sync(left="behind")
    code = one.ask("code")["code"]
    stored = repr(rows_of(database, COPIES, ENTRIES, DEVICES, CODES))
    secrets = (code, one.client.get_cookie("workings").value, "token", "draft", "seat")
    assert [each for each in secrets if each in stored] == []

    assert other.ask("join", code=f" {code[:5]}-{code[5:]}\n".lower(), label="Another") == {}
    clock.now += 60
    reply = other.sync(draft="unseen")
    assert (reply["is_afresh"], reply["devices"], reply["changes"][0]["age_ms"]) == (
        True,
        2,
        60_000,
    )
    assert other.everything() == {"draft": "an edit token \0 é"}
    assert (list(one.everything()), stranger.everything()) == (["draft", "seat"], {})
    stranger.place = one.place | {"since": 0}
    assert stranger.sync(draft="theirs")["changes"] == []
    stranger.ask("unlink", device=one.ask("describe")["devices"][0]["id"])
    assert sorted(copy.devices for copy in list_copies(database)) == [1, 2]


def test_changes_are_taken_only_from_a_device_that_has_seen_the_rest(app):
    devices = [Device(app).begin(), Device(app), Device(app), Device(app)]
    for device in devices[1:]:
        device.join(devices[0])
        device.sync()
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda each: each.sync(draft=str(id(each))), devices))
    (winner,) = [device for device, reply in zip(devices, replies, strict=True) if reply["batch"]]
    assert [device.entries for device in devices].count({"draft": str(id(winner))}) == 3
    assert winner.sync()["changes"] == []


def test_a_long_copy_comes_back_in_pages(app):
    device = Device(app).begin()
    small = [{f"r{part}.{n}": "x" for n in range(750)} for part in range(3)]
    large = [{f"d{n}": "y" * 400_000} for n in range(3)]
    for texts in (*large, *small):
        device.sync(**texts)
    assert device.everything() == {k: v for texts in (*large, *small) for k, v in texts.items()}


def test_a_code_is_good_once_and_briefly_and_cannot_be_guessed_at(sqlite_app, clock):
    one, other = Device(sqlite_app).begin(), Device(sqlite_app)

    def problem(device, code):
        return device.ask("join", code=code, label="A").get("problem", "")

    replaced, late = one.ask("code")["code"], one.ask("code")["code"]
    assert "wrong, used or too old" in problem(other, replaced)
    clock.now += 60 * limits.LINK_CODE_MINUTES
    assert "wrong, used or too old" in problem(other, late)
    code = one.ask("code")["code"]
    assert "on the other" in problem(one, code)
    assert "10 letters" in problem(other, "ABC")
    guesser = Device(sqlite_app, address="192.0.2.2")
    for _ in range(limits.LINK_GUESSES_AN_HOUR):
        assert "wrong" in problem(guesser, "B" * 10)
    assert "tries at a code" in problem(guesser, code)
    assert problem(other, f"https://example.org/#link={code}") == ""
    assert "wrong, used" in problem(Device(sqlite_app), code)
    for _ in range(limits.MAX_LINKED_DEVICES - 2):
        Device(sqlite_app).join(one)
    assert "Unlink one" in one.ask("code")["problem"]


def test_unlinking_shuts_one_out_and_forgetting_leaves_nothing(app, database):
    one, other, third = Device(app).begin(), Device(app), Device(app)
    for device in (other, third):
        device.join(one)
    one.sync(draft="shared")
    other.sync()
    other.sync(is_own=True, seat="its own")
    code = other.ask("code")["code"]
    (which,) = [each["id"] for each in other.ask("describe")["devices"] if each["is_this"]]
    one.ask("unlink", device=which)
    assert other.sync()["code"] == other.ask("code")["code"] == "unlinked"
    assert "wrong" in other.ask("join", code=code, label="A")["problem"]
    assert [row.size for row in rows_of(database, COPIES)] == [
        row.size for row in rows_of(database, ENTRIES)
    ]

    one.ask("forget")
    assert (one.client.get_cookie("workings"), third.sync()["code"]) == (None, "unlinked")
    assert rows_of(database, COPIES, ENTRIES, CODES) == []
    assert {(row.label, row.sealed_key) for row in rows_of(database, DEVICES)} == {("", b"")}
    assert third.begin().everything() == {}


@pytest.mark.parametrize(
    ("url", "name"), [("http://localhost", "workings"), ("https://localhost", "__Host-workings")]
)
def test_the_cookie_is_set_when_asked_for_and_renewed_daily(sqlite_app, sqlite, clock, url, name):
    device, idle = Device(sqlite_app, url), Device(sqlite_app, url).begin()
    assert (device.sync()["code"], device.client.get_cookie(name)) == ("no_copy", None)
    cookie = device.begin().client.get_cookie(name)
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", "https" in url)
    for days, is_renewed in ((0.5, False), (limits.COPY_DAYS - 1, True), (2, True)):
        clock.now += days * DAY
        device.sync()
        assert (f"Max-Age={limits.COPY_DAYS * DAY}" in str(device.response.headers)) == is_renewed
    assert (idle.sync()["code"], len(rows_of(sqlite, COPIES))) == ("no_copy", 1)
    assert device.begin().client.get_cookie(name).value == cookie.value


def test_other_sites_and_bad_requests_are_refused(sqlite_app):
    device, forget = Device(sqlite_app).begin(), {"kind": "forget"}
    for origin in ("http://elsewhere.example", "http://a.localhost", "http://localhost:81", "null"):
        assert device.post({"Origin": origin}, json=forget).status_code == 403
    assert device.post({}, json=forget).status_code == 403
    assert device.post(data='{"kind": "forget"}', content_type="text/plain").status_code == 403
    for body in (
        b"{",
        b'"\xff"',
        b"[" * 9999,
        b'{"kind": "sync", "since": -1}',
        b'{"kind": "begin", "label": "<b>"}',
    ):
        assert device.post(data=body, content_type="application/json").status_code == 400
    assert device.post(json="x" * limits.MAX_SYNC_BYTES).status_code == 413
    assert device.everything() == {}
    device.client.set_cookie("workings", "spoilt")
    assert device.sync()["code"] == "no_copy"


def test_a_full_store_refuses_new_copies_and_evicts_nobody(app, monkeypatch):
    monkeypatch.setattr(limits, "MAX_COPY_BYTES_IN_ALL", 10_000)
    one, other = Device(app).begin(), Device(app).begin()
    one.sync(draft="x" * 8000)
    assert "no room for another copy" in Device(app).ask("begin", label="A")["problem"]
    other.sync(draft="y" * 1000)
    assert "no room for more" in other.sync(draft="z" * 3000)["problem"]
    monkeypatch.setattr(limits, "MAX_COPY_BYTES", 5000)
    assert "reached its limit" in one.sync(more="x")["problem"]
    one.sync(draft="x" * 7000)
    changes = {"large": "l" * 3000, "small": "s", "draft": "y" * 5000}
    assert one.sync(**changes)["unfit"] == ["large"]
    assert [one.everything(), other.everything()] == [{"draft": "x" * 7000}, {"draft": "y" * 1000}]


def test_a_store_that_is_away_says_so_and_leaves_the_cookie():
    device = Device(things_app(new_services()))
    device.client.set_cookie("workings", "k" * 43)
    for kind in ("sync", "forget"):
        assert device.ask(kind)["code"] == "unavailable"
        assert "Set-Cookie" not in device.response.headers


def test_after_an_older_backup_is_restored_a_device_starts_afresh(
    sqlite_app, sqlite, clock, tmp_path
):
    one, other = Device(sqlite_app).begin(), Device(sqlite_app)
    other.join(one)
    one.sync(draft="first")
    other.sync()
    sqlite_file.back_up(sqlite.address, backup := tmp_path / "backup")
    one.sync(draft="second")
    sqlite.close()
    sqlite_file.restore(sqlite.address, backup, lambda _: None)
    clock.now += 1
    other.sync(more="meanwhile")
    assert one.sync()["is_afresh"]
    assert one.entries == {"draft": "first", "more": "meanwhile"}
