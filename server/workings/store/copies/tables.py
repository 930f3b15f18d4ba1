"""The tables of copies, and the one way to write to them."""

from contextlib import AbstractContextManager

import sqlalchemy as sa

from workings.store.database import TABLES, Database

_WRITERS_LOCK = 0x636F7079

COPIES = sa.Table(
    "copies",
    TABLES,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("version", sa.BigInteger, nullable=False),  # of its latest change
    sa.Column("size", sa.Integer, nullable=False),
)

ENTRIES = sa.Table(
    "copy_entries",
    TABLES,
    sa.Column("copy", sa.Text, primary_key=True),
    sa.Column("name_digest", sa.LargeBinary, primary_key=True),
    sa.Column("device", sa.Text, nullable=False),  # the only one that it is for, or ""
    sa.Column("version", sa.BigInteger, nullable=False),
    sa.Column("edited_at", sa.Double, nullable=False),  # by the site's clock
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("sealed", sa.LargeBinary, nullable=False),
    sa.Index("ix_copy_entries_version", "copy", "version"),
)

# One that has been unlinked keeps a row with no copy, so that it can be told to stop.
DEVICES = sa.Table(
    "copy_devices",
    TABLES,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("secret_digest", sa.Text, nullable=False, unique=True),
    sa.Column("copy", sa.Text, nullable=False, index=True),
    sa.Column("sealed_key", sa.LargeBinary, nullable=False),
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("batch", sa.BigInteger, nullable=False),  # its last that was saved
    sa.Column("seen_at", sa.Double, nullable=False),  # to within a day
    sa.Column("expires_at", sa.Double, nullable=False, index=True),
)

CODES = sa.Table(
    "copy_codes",
    TABLES,
    sa.Column("device", sa.Text, primary_key=True),  # that shows it
    sa.Column("secret_digest", sa.Text, nullable=False, unique=True),
    sa.Column("copy", sa.Text, nullable=False),
    sa.Column("sealed_key", sa.LargeBinary, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False),
)


def writing(database: Database) -> AbstractContextManager[sa.Connection]:
    """One writer at a time, so that no two take one code, one version or the last free space."""
    return database.writing_alone(_WRITERS_LOCK)


def bytes_in_all(connection: sa.Connection) -> int:
    return int(connection.scalar(sa.select(sa.func.sum(COPIES.c.size))) or 0)
