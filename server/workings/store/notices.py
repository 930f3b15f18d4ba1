"""News between processes, by PostgreSQL's LISTEN and NOTIFY. SQLite has nothing like it.

A notice begins with its database's `sender` and a space.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from workings.store.address import Postgres
from workings.store.database import Database

_RETRY_SECONDS = 1


def listen(
    database: Database, channel: str, hear: Callable[[str], None], stop: threading.Event
) -> None:
    """Pass on others' notices until told to stop. Any sent while the database is away are lost."""
    import psycopg  # slow to import, and SQLite's users never need it

    parameters = cast(Postgres, database.address).parameters
    while not stop.is_set():
        with suppress(psycopg.Error), psycopg.connect(**parameters, autocommit=True) as connection:
            connection.execute(f"LISTEN {channel}")
            while not stop.is_set():
                for notice in connection.notifies(timeout=_RETRY_SECONDS):
                    sender, _, text = notice.payload.partition(" ")
                    if sender != database.sender:
                        hear(text)
        stop.wait(_RETRY_SECONDS)
