"""A published puzzle alone, for another site's frame."""

import msgspec
from flask import render_template, request

from workings.core.errors import InputError, UnavailableError
from workings.store.puzzles import find_puzzle
from workings.web.api import solve
from workings.web.services import Services

_MISSING = "There’s no puzzle here. It has been withdrawn, or its address is cut short."


def embed_page(services: Services) -> tuple[str, int]:
    """The puzzle is in the page, so that its readers need no socket."""
    try:
        found = find_puzzle(services.database, request.args.get("puzzle", ""))
    except InputError:
        found = None
    except UnavailableError as error:
        return render_template("embed.html", title=str(error)), 503
    if found is None:
        return render_template("embed.html", title=_MISSING), 404
    published = msgspec.json.encode(solve.Fetched(found.id, found.edition, found.puzzle)).decode()
    title = found.puzzle.title or ("Word search" if found.puzzle.hidden else "Crossword")
    page = render_template("solve/page.html", game=solve.GAME, title=title, published=published)
    return page, 200
