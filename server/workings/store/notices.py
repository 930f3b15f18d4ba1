"""News between processes, by PostgreSQL's LISTEN and NOTIFY. SQLite has nothing like it."""

import threading
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection, text

from workings.store.database import POSTGRES_TIMEOUTS, Database

_NOTIFY = text("SELECT pg_notify(:channel, :notice)")
_RETRY_SECONDS = 1


def notify(connection: Connection, channel: str, notice: str) -> None:
    """Listeners hear it when the transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"channel": channel, "notice": notice})


def listen(
    database: Database, channel: str, hear: Callable[[str], None], stop: threading.Event
) -> None:
    """Pass on notices until told to stop. Those sent while the database is away are missed."""
    import psycopg  # slow to import, and SQLite's users never need it

    address = database.url.set(drivername="postgresql").render_as_string(hide_password=False)
    address = psycopg.conninfo.make_conninfo(address, **POSTGRES_TIMEOUTS)
    while not stop.is_set():
        with suppress(psycopg.Error), psycopg.connect(address, autocommit=True) as connection:
            connection.execute(f"LISTEN {channel}")
            while not stop.is_set():
                for notice in connection.notifies(timeout=_RETRY_SECONDS):
                    hear(notice.payload)
        stop.wait(_RETRY_SECONDS)
