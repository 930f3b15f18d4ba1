"""Every page, each rendered whole at its own address."""

from contextlib import suppress
from functools import partial

import msgspec
from flask import Flask, render_template, request
from werkzeug.exceptions import NotFound

from workings.core.errors import InputError, UnavailableError
from workings.core.paths import WORDLISTS
from workings.web.api import GAMES, mines, play
from workings.web.game import Game, Preview
from workings.web.http.embed import embed_page
from workings.web.services import Services

_NOTICES = {
    "The UK Advanced Cryptics Dictionary": "UKACD.txt",
    "SCOWL": "SCOWL.txt",
    "The British English dictionary for Hunspell": "en_GB.txt",
    "WordNet": "WordNet.txt",
    "CMU Sphinx": "Sphinx.txt",
}


def add_pages(app: Flask, services: Services) -> None:
    """Serve the home page, a page for each game, and the rest."""
    app.jinja_env.globals.update(
        games=GAMES, forgets_at_restart=services.forgets_at_restart, solvers=services.solvers
    )
    app.url_map.strict_slashes = False
    app.add_url_rule("/", "home", _home)
    for game in GAMES:
        app.add_url_rule(f"/{game.name}", game.name, partial(_game_page, game, services))
    app.add_url_rule("/embed", "embed", partial(embed_page, services))
    app.add_url_rule("/about", "about", _about)
    app.add_url_rule("/offline", "offline", partial(render_template, "offline.html"))
    app.add_url_rule("/healthz", "health", partial(_health, services))
    app.register_error_handler(NotFound, _not_found)


def _home() -> str:
    rules = {"room": play.GAME.rules["room"], "race": mines.GAME.rules["room"]}
    return render_template("home.html", folder="home", rules=rules)


def _game_page(game: Game, services: Services) -> str:
    preview = None
    if game.preview and request.args:
        with suppress(InputError, UnavailableError):  # the page itself will say what is wrong
            preview = game.preview(request.args, services)
    preview = preview or Preview(f"{game.title} · Workings", game.description)
    return render_template(f"{game.name}/page.html", game=game, folder=game.name, preview=preview)


def _about() -> str:
    folder = WORDLISTS / "licences"
    notices = {title: (folder / name).read_text("utf-8") for title, name in _NOTICES.items()}
    return render_template("about.html", notices=notices)


def _health(services: Services) -> tuple[dict[str, object], int]:
    if unready := services.solvers.unready:
        status = "failed" if any(each.problem for each in unready) else "compiling"
        return {"status": status, "unready": msgspec.to_builtins(unready)}, 503
    return {"status": "ready"}, 200


def _not_found(_: NotFound) -> tuple[str, int]:
    return render_template("not_found.html"), 404
