"""The socket on real gunicorn."""

import json
import resource
import signal
import socket
import sys
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.sync.client import connect

from tests.support.forked_site import ForkedSite
from tests.support.samples import best_length, broadcast
from tests.support.site import Site
from workings.core import limits


def open_socket(site, **options):
    return connect(site.socket_url, proxy=None, **options)


def exchange(ws, **message):
    ws.send(json.dumps(message))
    return json.loads(ws.recv(timeout=30))


def status_of(site, path, **headers):
    connection = HTTPConnection("127.0.0.1", site.port, timeout=30)
    try:
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


def closing_code(ws):
    with pytest.raises(ConnectionClosed) as closed:
        ws.recv(timeout=30)
    return closed.value.rcvd.code


def test_every_broadcast_round_goes_through(site):
    with open_socket(site) as ws:
        for round_ in broadcast("numbers"):
            search = {"kind": "numbers", "tiles": round_["tiles"], "target": round_["target"]}
            answer = exchange(ws, type="start", job=1, search=search)["snapshot"]["answer"]
            assert answer["value"] == round_["target"]
            assert len(answer["steps"]) == round_["fewest_tiles"] - 1
        for round_ in broadcast("letters") + broadcast("conundrum"):
            search = {"kind": "letters", "letters": round_["letters"]}
            best, _ = exchange(ws, type="start", job=1, search=search)["snapshot"]["words"][0]
            assert len(best) == best_length(round_)


def test_it_carries_on_after_nonsense(site):
    with open_socket(site) as ws:
        for nonsense in ("{", b"\x00\xff", ""):
            ws.send(nonsense)
            assert json.loads(ws.recv(timeout=30))["code"] == "bad_message"
        assert exchange(ws, type="ping") == {"type": "pong"}


def test_a_burst_of_messages_is_answered_in_full(site):
    with open_socket(site, max_queue=None) as ws:
        for _ in range(150):
            ws.send('{"type": "ping"}')
        assert {ws.recv(timeout=30) for _ in range(150)} == {'{"type":"pong"}'}


def test_an_oversized_message_closes_the_socket_with_its_code(site):
    with open_socket(site, compression=None) as ws:
        ws.send("x" * (limits.MAX_MESSAGE_BYTES + 50_000))
        assert closing_code(ws) == 1009


def test_only_long_messages_are_compressed_and_all_arrive_whole(site, monkeypatch):
    were_compressed, decode = [], PerMessageDeflate.decode

    def noting(self, frame, **options):
        were_compressed.append(frame.rsv1)
        return decode(self, frame, **options)

    monkeypatch.setattr(PerMessageDeflate, "decode", noting)
    with open_socket(site) as ws:
        for _ in range(2):
            assert exchange(ws, type="ping") == {"type": "pong"}
            asked = {"kind": "crossword.wordplay", "text": "stare"}
            assert exchange(ws, type="ask", job=1, question=asked)["type"] == "answer"
        assert were_compressed == [False, True, False, True]


def test_a_long_search_does_not_hold_up_a_short_one(site):
    hard = {"kind": "numbers.map", "tiles": list(range(9992, 10_000)), "open_arithmetic": True}
    with open_socket(site) as busy, open_socket(site) as quick:
        for job in range(4):
            busy.send(json.dumps({"type": "start", "job": job, "search": hard}))
        reply = exchange(quick, type="start", job=1, search={"kind": "letters", "letters": "cat"})
        assert reply["state"] == "done"
        assert json.loads(busy.recv(timeout=30))["state"] == "running"


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_other_sites_pages_are_refused(site, origin):
    with pytest.raises(InvalidStatus, match="403"), open_socket(site, origin=origin):
        pass


def test_our_own_pages_are_let_in(site):
    with open_socket(site, origin=site.url) as ws:
        assert exchange(ws, type="ping") == {"type": "pong"}


def test_a_broken_handshake_is_a_bad_request(site):
    assert status_of(site, "/ws") == 400
    assert status_of(site, "/ws", Connection="Upgrade", Upgrade="websocket") == 400


def test_past_the_cap_sockets_are_refused_and_pages_still_served():
    with ForkedSite(WORKINGS_MAX_SOCKETS="2") as site, open_socket(site), open_socket(site):
        with pytest.raises(InvalidStatus, match="503"), open_socket(site):
            pass
        assert status_of(site, "/letters") == 200
    assert site.errors == ""


def test_a_sockets_place_is_given_back():
    with ForkedSite(WORKINGS_MAX_SOCKETS="3") as site:
        for _ in range(20):
            with open_socket(site) as ws:
                assert exchange(ws, type="ping") == {"type": "pong"}


def test_the_limit_on_open_files_is_raised_to_fit_the_sockets():
    if resource.getrlimit(resource.RLIMIT_NOFILE)[1] < 1024:
        pytest.skip("the hard limit on open files is too low")
    command = ["sh", "-c", f"ulimit -Sn 64 && exec '{sys.executable}' -m workings serve"]
    with Site(command) as site, ExitStack() as stack:
        sockets = [stack.enter_context(open_socket(site)) for _ in range(60)]
        assert [exchange(ws, type="ping")["type"] for ws in sockets] == ["pong"] * 60


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_stopping_tells_browsers_to_come_back(stop):
    with Site() as site, open_socket(site) as ws:
        assert exchange(ws, type="ping") == {"type": "pong"}
        site.process.send_signal(stop)
        assert closing_code(ws) == 1012
        assert site.process.wait(timeout=30) == 0
    assert site.errors == ""


def test_a_client_that_asked_for_the_close_gets_its_whole_page(site):
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as client:
        client.sendall(b"GET /about HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n")
        assert b"".join(iter(lambda: client.recv(65536), b"")).endswith(b"</html>")
