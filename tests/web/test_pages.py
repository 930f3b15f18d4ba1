import gzip
import re
from dataclasses import replace

import brotli
import pytest

from benchmarks.fuzz.addresses import ADDRESSES
from workings import InputError
from workings.web.api import GAMES
from workings.web.app import create_app
from workings.web.settings import read_settings


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    settings = read_settings({"WORKINGS_DATA": str(tmp_path_factory.mktemp("data"))})
    app = create_app(replace(settings, solver_threads=0))
    yield app.test_client()
    app.extensions["services"].hub.stop()
    app.extensions["services"].database.close()


@pytest.mark.parametrize(
    ("address", "title"),
    [
        ("/", "Workings"),
        ("/letters?letters=regesnate", "Letters · Workings"),
        ("/numbers/", "Numbers · Workings"),
        ("/about", "About · Workings"),
    ],
)
def test_each_page_is_whole_and_loads_nothing_from_elsewhere(client, address, title):
    page = client.get(address)
    assert (page.status_code, re.search("<title>(.*)</title>", page.text)[1]) == (200, title)
    for asset in re.findall(r'<(?:link|script|img)[^>]* (?:href|src)="([^"#]+)"', page.text):
        assert asset.startswith(("/static/v/", "/manifest"))
        with client.get(asset) as response:
            assert response.status_code == 200


@pytest.mark.parametrize("address", ["/", "/about", *(f"/{game.name}" for game in GAMES)])
def test_a_first_visit_is_under_150_kb_with_its_headers(client, address):
    files = set(re.findall(r'(?:href|src)="(/static/[^"]+)"', client.get(address).text))
    if address == "/crossword":  # which loads its first screen by import()
        release = client.application.jinja_env.globals["release"]
        files |= set(map(release.address, release.modules("js/crossword/design/screen.js")))
    sent = [client.get(each, headers={"Accept-Encoding": "gzip"}) for each in (address, *files)]
    assert b"<title>" in gzip.decompress(sent[0].data)
    assert sum(len(each.data) + len(str(each.headers)) for each in sent) < 150_000


def test_no_rule_makes_every_change_restyle_the_whole_page(client):
    """A * after a :has() does that in Chromium, and made a print preview thirty times as slow."""
    assert re.findall(r".*:has\(.*\).* \*[ ,].*", client.get("/static/css/site.css").text) == []


@pytest.mark.parametrize("address", ["/", "/nowhere", "/healthz", "/ws", "/static/icon.svg"])
def test_every_response_has_the_policy(client, address):
    headers = client.get(address).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Frame-Options"] == "DENY"
    assert (headers["X-Content-Type-Options"], headers["Cache-Control"]) == ("nosniff", "no-cache")


def test_only_an_embedded_puzzle_may_be_framed_and_it_may_call_no_server(client):
    for address in ("/embed", "/embed?puzzle=nothing", "/embed?puzzle=%00"):
        page = client.get(address)
        policy = page.headers["Content-Security-Policy"]
        assert (page.status_code, "withdrawn" in page.text) == (404, True)
        assert "connect-src 'none'" in policy
        assert "frame-ancestors" not in policy
        assert "X-Frame-Options" not in page.headers
    for address in ("/", "/offline", "/embed/more", *(f"/{game.name}" for game in GAMES)):
        assert "frame-ancestors 'none'" in client.get(address).headers["Content-Security-Policy"]


def test_only_this_releases_files_may_be_kept_for_good(client):
    release = re.search('data-release="(.*?)"', client.get("/").text)[1]
    ours, stale, plain = (
        client.get(f"/static/{prefix}js/shell/main.js") for prefix in (f"v/{release}/", "v/0/", "")
    )
    assert "immutable" in ours.headers["Cache-Control"]
    assert (stale.status_code, stale.headers["Cache-Control"]) == (404, "no-cache")
    assert (plain.data, plain.mimetype) == (ours.data, "text/javascript")
    again = client.get("/static/js/shell/main.js", headers={"If-None-Match": plain.headers["ETag"]})
    assert again.status_code == 304


@pytest.mark.parametrize(
    ("accepted", "used", "unpack"),
    [("gzip, br", "br", brotli.decompress), ("gzip, br;q=0", "gzip", gzip.decompress)],
)
def test_a_script_is_compressed_in_a_way_that_the_browser_accepts(client, accepted, used, unpack):
    address = "/static/js/shell/main.js"
    sent = client.get(address, headers={"Accept-Encoding": accepted})
    assert (sent.content_encoding, sent.headers["Vary"]) == (used, "Accept-Encoding")
    assert unpack(sent.data) == client.get(address).data


def test_the_manifest_leads_to_what_exists(client):
    manifest = client.get("/manifest.webmanifest").json
    links = [icon["src"] for icon in manifest["icons"]]
    links += [manifest["start_url"], *(each["url"] for each in manifest["shortcuts"])]
    assert {client.get(link).status_code for link in links} == {200}


def test_the_menu_has_only_games_that_exist(client):
    menu = re.search("<nav.*</nav>", client.get("/").text, re.DOTALL)[0]
    links = re.findall(r'href="([^"]+)"', menu)
    assert links == ["/", "/play", "/letters", "/numbers", "/mines", "/crossword", "/record"]


@pytest.mark.parametrize(
    ("address", "title"),
    [
        ("/", "Workings"),
        ("/letters?letters=regesnate&challenge=1", "Letters: R E G E S N A T E"),
        ("/letters?letters=tacos&mode=conundrum", "Unscramble T A C O S"),
        ("/numbers?tiles=3,100,6&target=952", "Make 952 from 100 6 3"),
        ('/letters?letters="><b>', "Letters · Workings"),
    ],
)
def test_a_link_unfurls(client, address, title):
    tags = dict(re.findall('property="og:(.*?)" content="(.*?)"', client.get(address).text))
    assert tags["title"] == title
    assert tags["description"].endswith((".", "?"))
    with client.get(tags["image"]) as picture:
        assert picture.mimetype == "image/png"


def test_the_not_found_page_keeps_the_address_as_text(client):
    page = client.get("/<b>nowhere")
    assert page.status_code == 404
    assert "/&lt;b&gt;nowhere" in page.text


def test_the_ukacd_notice_is_shown_whole(client):
    assert "the copyright notice must be\nprominently displayed" in client.get("/about").text
    assert "J Ross Beresford" in client.get("/").text


def test_health(client):
    assert client.get("/healthz").json == {"status": "ready"}


def test_settings_come_from_the_environment(tmp_path):
    settings = read_settings({"WORKINGS_MAX_SOCKETS": " 12 ", "WORKINGS_WORDNET": str(tmp_path)})
    assert (settings.max_sockets, settings.wordnet_folder) == (12, tmp_path)
    assert read_settings({"WORKINGS_MAX_SOCKETS": ""}) == read_settings({})


@pytest.mark.parametrize("value", ["0", "lots", "10001", "9" * 5000], ids=range(4))
def test_a_bad_setting_is_named(value):
    with pytest.raises(InputError, match="WORKINGS_MAX_SOCKETS must be a whole number from 1 to"):
        read_settings({"WORKINGS_MAX_SOCKETS": value})


def test_the_fuzzer_has_a_sample_of_every_address(client):
    routes = client.application.url_map
    sampled = {routes.bind("").match("/" + each.partition("?")[0])[0] for each in ADDRESSES}
    assert {rule.endpoint for rule in routes.iter_rules()} - sampled == {"socket", "things"}
