"""Serves a release's files, compressed, and tells the templates where they are."""

from functools import cache, partial
from mimetypes import guess_type
from pathlib import PurePosixPath

import brotli
from flask import Flask, Response, abort, request
from flask_compress import Compress
from jinja2 import DictLoader

from workings.core.paths import STATIC, TEMPLATES
from workings.web.api import GAMES
from workings.web.http.release import Release

_SHARED_SHEETS = ("theme", "shell", "controls", "game", "today", "home", "things")
_LOAD_AGAIN = "js/shell/load-again.js"  # it rescues a page of any release whose files have gone
_FOR_GOOD = "public, max-age=31536000, immutable"
# A system's own table may lack these, or have them wrong.
_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}
# An installed copy knows the site by these addresses, so they are the same in every release.
_AT_THE_ROOT = {
    "/service-worker.js": "js/service-worker.js",
    "/manifest.webmanifest": "manifest.webmanifest",
    "/favicon.ico": "icon-192.png",
}


def add_static_files(app: Flask) -> None:
    """Serve /static/v/RELEASE/... to be kept for good, and /static/... to be checked each time."""
    sheets = [f"css/{name}.css" for name in (*_SHARED_SHEETS, *(game.name for game in GAMES))]
    release = Release(STATIC, TEMPLATES, sheets, app.json.dumps([game.rules for game in GAMES]))
    app.jinja_env.loader = DictLoader(release.templates)
    app.jinja_env.globals["release"] = release
    app.add_url_rule("/static/v/<version>/<path:name>", "released", partial(_released, release))
    app.add_url_rule("/static/<path:name>", "static", partial(_file, release))
    for address, name in _AT_THE_ROOT.items():
        app.add_url_rule(address, name, partial(_file, release, name))
    app.config.update(COMPRESS_ALGORITHM=["br", "gzip"], COMPRESS_BR_LEVEL=6, COMPRESS_MIN_SIZE=200)
    Compress(app)


def _released(release: Release, version: str, name: str) -> Response:
    if version != release.name:
        return _file(release, name) if name == _LOAD_AGAIN else abort(404)
    response = _file(release, name)
    response.headers["Cache-Control"] = _FOR_GOOD
    return response


def _file(release: Release, name: str) -> Response:
    if name not in release.files:
        abort(404)
    kind = _TYPES.get(PurePosixPath(name).suffix) or guess_type(name)[0]
    response = Response(release.files[name], mimetype=kind or "application/octet-stream")
    if name.endswith((".js", ".css")) and request.accept_encodings["br"]:
        response.data, response.content_encoding = _compressed(release.files[name]), "br"
    response.set_etag(release.name, weak=True)
    response.make_conditional(request)
    return response


@cache
def _compressed(data: bytes) -> bytes:
    """Compressing this hard is too slow for every request, so the result is kept."""
    return bytes(brotli.compress(data, quality=10))
