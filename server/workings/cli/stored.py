"""What the operator's commands share: the site's database, found as `serve` finds it."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from workings.errors import InputError, UnavailableError
from workings.store.address import database_address

if TYPE_CHECKING:
    from workings.store.database import Database


@contextmanager
def site_database() -> Iterator["Database"]:
    """It must exist: a wrong setting would otherwise make an empty one, and find nothing in it."""
    from workings.store.database import Database

    with closing(Database(database_address(os.environ), log_outages=False)) as database:
        if not database.is_postgres and not Path(database.url.database or "").is_file():
            raise InputError(
                f"There is no database at {database.url.database}. "
                "Set WORKINGS_DATA or DATABASE_URL as it is for the site."
            )
        try:
            yield database
        except UnavailableError as outage:
            raise InputError(f"The database can’t be used: {outage.cause}") from None
