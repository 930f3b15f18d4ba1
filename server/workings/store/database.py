"""Transactions. Once `writing` has returned, what it wrote is on the disk."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Any

from sqlalchemy import Connection, Engine, MetaData, QueuePool, create_engine, event, exc

from workings.core.errors import UnavailableError
from workings.store import sqlite_file
from workings.store.address import Address, Postgres
from workings.store.schema import NewerFormatError, migrate
from workings.store.sqlite_file import DamagedStoreError

TABLES = MetaData()

_log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 5
_CONNECTIONS = 8
_UNAVAILABLE = "The site can’t reach its records just now. Please try again in a moment."
_FULL = "The site has run out of disk space, so it can’t save anything just now."
_UNWRITABLE = "The site can’t save anything just now. Its disk may be full."
_FAILED_WRITES = ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")  # as under a quota
# Errors that mean the database is unavailable. A bug in our SQL raises others, which propagate.
_OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError, OSError)


class Database:
    """A connection pool, which migrates at first use and raises `UnavailableError` in an outage."""

    def __init__(self, address: Address, log_outages: bool = True) -> None:
        self.address = address
        self.is_postgres = isinstance(address, Postgres)
        self.sender = token_hex(8)  # tags its NOTIFYs, so that it can ignore them
        self._engine = (
            _postgres(address, lambda: self._migrated)
            if isinstance(address, Postgres)
            else _sqlite(address)
        )
        # SQLite's writers would otherwise queue by sleeping, for up to 100 ms at a time.
        self._one_writer = threading.Lock()
        self._migrated = False
        self._log_outages = log_outages
        self._trouble: str | None = None

    def open(self) -> None:
        """Connect, and bring the tables up to date."""
        if self._migrated:
            return
        with self._outages_explained():
            if isinstance(self.address, Path):
                sqlite_file.prepare(self.address, _make_tables)
            with self._transaction(writes=True) as connection:
                migrate(connection)
        self._migrated = True

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A transaction that waits for no writer."""
        self.open()
        with self._outages_explained(), self._transaction(writes=False) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that may write."""
        self.open()
        with self._outages_explained(), self._transaction(writes=True) as connection:
            yield connection

    @contextmanager
    def writing_alone(self, lock: int) -> Iterator[Connection]:
        """A transaction that shuts out every other with the same number."""
        with self.writing() as connection:
            if self.is_postgres:  # SQLite has only one writer at a time anyway
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({lock})")
            yield connection

    @contextmanager
    def briefly(self, writes: bool) -> Iterator[Connection]:
        """For one statement, which commits by itself. That saves two trips to the database."""
        self.open()
        with self._outages_explained(), self._turn(writes), self._engine.connect() as connection:
            yield connection

    def close(self) -> None:
        """Close the connections. A later use connects again."""
        self._engine.dispose()

    @contextmanager
    def _transaction(self, writes: bool) -> Iterator[Connection]:
        with self._turn(writes), self._engine.begin() as connection:
            locks_now = writes and not self.is_postgres
            connection.exec_driver_sql("BEGIN IMMEDIATE" if locks_now else "BEGIN")
            yield connection

    @contextmanager
    def _turn(self, writes: bool) -> Iterator[None]:
        must_queue = writes and not self.is_postgres
        if must_queue and not self._one_writer.acquire(timeout=_PATIENCE_SECONDS):
            raise TimeoutError("database is locked")
        try:
            yield
        finally:
            if must_queue:
                self._one_writer.release()
        if writes:
            self._trouble = None

    @contextmanager
    def _outages_explained(self) -> Iterator[None]:
        try:
            yield
        except (exc.DatabaseError, DamagedStoreError, NewerFormatError, *_OUTAGES) as failure:
            if isinstance(failure, exc.DatabaseError) and not self._is_outage(failure):
                raise
            original = getattr(failure, "orig", failure)
            cause = " ".join(self._describe(original).split())
            if self._log_outages and cause != self._trouble:  # once, and not for each player
                _log.warning("The database can’t be used: %s", cause)
            self._trouble = cause
            raise UnavailableError(_message_for(original), cause) from None

    def _describe(self, failure: object) -> str:
        if isinstance(self.address, Postgres):
            return self.address.describe(failure)
        return str(failure) if str(self.address) in str(failure) else f"{self.address}: {failure}"

    def _is_outage(self, failure: exc.DatabaseError) -> bool:
        damaged_file = type(failure) is exc.DatabaseError
        return isinstance(failure, _OUTAGES) or damaged_file or not self._migrated


def _message_for(failure: object) -> str:
    if "disk is full" in str(failure) or "No space left" in str(failure):
        return _FULL
    is_unwritable = getattr(failure, "sqlite_errorname", "") in _FAILED_WRITES
    return _UNWRITABLE if is_unwritable else _UNAVAILABLE


def _make_tables(file: Path) -> None:
    engine = _sqlite(file)
    try:
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            migrate(connection)
    finally:
        engine.dispose()


def _sqlite(file: Path) -> Engine:
    engine = _engine("sqlite://", lambda: sqlite_file.connect(file))

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _postgres(address: Postgres, is_migrated: Callable[[], bool]) -> Engine:
    from workings.store.postgres import Connector  # psycopg is slow to import

    connector = Connector(address.parameters, is_migrated)
    engine = _engine("postgresql+psycopg://", connector.connect, pre_ping=True)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        # A process that stalls while it holds a row must not stall the others for good.
        for limit in ("statement_timeout", "idle_in_transaction_session_timeout"):
            connection.execute(f"SET {limit} = '{2 * _PATIENCE_SECONDS}s'")

    return engine


def _engine(dialect: str, connect: Callable[[], Any], pre_ping: bool = False) -> Engine:
    return create_engine(
        dialect,
        creator=connect,
        poolclass=QueuePool,
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_timeout=_PATIENCE_SECONDS,
        pool_pre_ping=pre_ping,
        pool_use_lifo=True,
        hide_parameters=True,  # players' text stays out of the log
    )
