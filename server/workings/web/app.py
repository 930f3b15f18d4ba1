"""The app factory."""

import time
from contextlib import suppress

from flask import Flask

from workings.core.errors import UnavailableError
from workings.live.pool import Pool
from workings.store.database import Database
from workings.store.signing_key import signing_key
from workings.web.api import ROOM_GAMES
from workings.web.http.headers import add_headers
from workings.web.http.pages import add_pages
from workings.web.http.proxies import trust_proxies
from workings.web.http.static_files import add_static_files
from workings.web.http.things import add_things
from workings.web.lanes import THREADS
from workings.web.logs import log_requests
from workings.web.services import Services
from workings.web.settings import Settings
from workings.web.socket.websocket import Sockets
from workings.words.meanings.dictionary import Dictionary


def create_app(settings: Settings) -> Flask:
    """The whole site, with its threads started."""
    database = Database(settings.database)
    with suppress(UnavailableError):  # it is logged, and the games that store nothing still work
        signing_key(database)  # opens the database, and caches the key in case of an outage
    services = Services(
        Pool(time.perf_counter),
        database,
        ROOM_GAMES,
        Dictionary(settings.wordnet_folder),
        forgets_at_restart=settings.forgets_at_restart,
        memory=settings.memory,
        random=settings.random,
    )
    services.pool.start(settings.solver_threads)
    services.lanes.start(THREADS)
    services.hub.start()

    app = Flask("workings", static_folder=None)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    if settings.logs_requests:
        log_requests(app)
    trust_proxies(app, settings.proxies)
    add_headers(app)
    add_static_files(app)
    app.extensions["services"] = services
    add_pages(app, services)
    add_things(app, services, settings.most_syncing)
    sockets = app.extensions["sockets"] = Sockets(services, settings)
    sockets.add_to(app)
    return app
