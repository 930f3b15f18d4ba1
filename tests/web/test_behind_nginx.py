import os
import socket
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection
from secrets import token_hex

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.forked_site import ForkedSite
from tests.support.nginx import Nginx, find_nginx
from tests.support.remote import Remote
from workings.core import limits


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    if not find_nginx():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed")
    with (
        ForkedSite(WORKINGS_PROXIES="1", WORKINGS_LOG_REQUESTS="1") as site,
        Nginx(tmp_path_factory.mktemp("nginx"), site.port) as nginx,
    ):
        yield site, nginx


def get(connection, path, **headers):
    with closing(connection):
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response, response.read().decode()


def secure(nginx):
    return HTTPSConnection("127.0.0.1", nginx.port, context=nginx.tls)


def visitor(nginx, address="127.0.0.1", **options):
    line = socket.create_connection(("127.0.0.1", nginx.port), source_address=(address, 0))
    return Remote(f"wss://127.0.0.1:{nginx.port}/ws", sock=line, ssl=nginx.tls, **options)


def test_a_page_knows_that_it_came_over_tls(hosted):
    _, nginx = hosted
    claims = {"X-Forwarded-Proto": "http", "X-Forwarded-Host": "elsewhere.example"}
    response, page = get(secure(nginx), "/mines", **claims)
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert f'og:image" content="https://127.0.0.1:{nginx.port}/static/icon-512.png"' in page


def test_plain_http_is_sent_to_https(hosted):
    response, _ = get(HTTPConnection("127.0.0.1", hosted[1].plain_port), "/play?along")
    assert response.headers["Location"] == "https://127.0.0.1/play?along"


def test_only_the_sites_secure_pages_may_open_its_socket(hosted):
    _, nginx = hosted
    with visitor(nginx, origin=f"https://127.0.0.1:{nginx.port}") as player:
        assert player.ask("room.create", token=player.token)["code"]
    for origin in (f"http://127.0.0.1:{nginx.port}", "https://elsewhere.example"):
        with pytest.raises(InvalidStatus, match="403"):
            visitor(nginx, origin=origin)


def test_each_visitor_has_their_own_limit_whatever_they_claim(hosted):
    _, nginx = hosted
    with visitor(nginx, "127.0.0.2") as greedy:
        for _ in range(limits.ROOMS_AN_HOUR):
            greedy.ask("room.create", token=greedy.token)
    with (
        visitor(nginx, "127.0.0.2", additional_headers={"X-Forwarded-For": "127.0.0.9"}) as again,
        pytest.raises(AssertionError, match="reached the limit"),
    ):
        again.ask("room.create", token=again.token)
    with visitor(nginx, "127.0.0.3") as neighbour:
        assert neighbour.ask("room.create", token=neighbour.token)["code"]


def test_the_logs_say_what_happened_and_keep_no_secret(hosted):
    site, nginx = hosted
    token = token_hex(16)
    get(secure(nginx), f"/crossword?puzzle=hidden&key={token}")
    get(secure(nginx), "/healthz")  # by when nginx has logged the one before
    with socket.create_connection(("127.0.0.1", site.port)) as line:
        line.sendall(b"GET /play?room=hidden\r\n\r\n")  # gunicorn quotes a line that it refuses
        assert b" 400 " in line.recv(100)
    ours, theirs = site.errors_so_far(), (nginx.folder / "workings.log").read_text()
    assert "GET /crossword 200" in ours
    assert "GET /crossword 200" in theirs
    assert "/play?…" in ours
    assert token not in ours + theirs
    assert "hidden" not in ours + theirs


def test_forwarded_headers_are_not_believed_unless_asked():
    claims = {"X-Forwarded-Proto": "https", "X-Forwarded-Ssl": "on", "X-Forwarded-For": "127.0.0.9"}
    with ForkedSite() as site:
        for _ in range(2):
            response, page = get(HTTPConnection("127.0.0.1", site.port), "/", **claims)
    assert "Strict-Transport-Security" not in response.headers
    assert f'og:image" content="{site.url}/' in page
    assert site.errors.count("WORKINGS_PROXIES is 0") == 1
