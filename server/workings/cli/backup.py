"""`workings backup`: copy the SQLite database whole, which `cp` can't while the site is running."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from workings.cli.stored import site_database
from workings.errors import InputError, quote

NAME = "backup"
HELP = "copy the site’s SQLite database to a new file"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)


def run(options: Namespace) -> None:
    import sqlite3

    copy: Path = options.file
    with site_database() as database:
        if database.is_postgres:
            raise InputError("The site is on PostgreSQL, so back it up with pg_dump.")
        try:
            copy.touch(mode=0o600, exist_ok=False)  # it will hold the site's signing key
        except OSError as error:
            raise InputError(f"Can’t make {quote(copy.name)}: {error.strerror}.") from None
        try:
            with closing(sqlite3.connect(database.url.database or "")) as source:
                source.execute("VACUUM INTO ?", [str(copy.absolute())])
        except sqlite3.Error as error:
            copy.unlink()
            raise InputError(f"The copy failed: {error}.") from None
    print(f"Copied to {copy}.")
