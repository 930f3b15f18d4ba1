"""Published crosswords. A puzzle's id lets anyone read it, and its token lets one change it."""

import re
import secrets
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import msgspec
from sqlalchemy import Column, Connection, Double, Integer, Row, Table, Text, func, select

from workings.core import limits
from workings.core.errors import InputError
from workings.crossword.formats import finished_puzzle
from workings.crossword.grid.puzzle import Puzzle
from workings.store.database import TABLES, Database
from workings.store.tokens import digest_of

PUZZLES = Table(
    "puzzles",
    TABLES,
    Column("id", Text, primary_key=True),
    Column("token_digest", Text, nullable=False, unique=True),
    Column("edition", Integer, nullable=False),
    Column("published_at", Double, nullable=False),
    Column("size", Integer, nullable=False, index=True),  # so that summing reads only the index
    Column("title", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("body", Text, nullable=False),
)

_ID_SYMBOLS = "23456789bcdfghjkmnpqrstvwxz"  # they spell no words, and none looks like another
_ID_LENGTH = 12
_ID = re.compile(r"[a-z0-9]{1,40}")
_WRITERS_LOCK = 0x70757A7A  # so that two writers can't take one token or the last free space


class _Body(msgspec.Struct):
    """What is stored. A change of format needs a new version, and must still open this one."""

    version: Literal[1]
    puzzle: Puzzle


class Published(NamedTuple):
    id: str
    edition: int  # from 1, and one more for each change
    puzzle: Puzzle


class Listing(NamedTuple):
    id: str
    title: str
    author: str
    published_at: float  # seconds since 1970


class ConflictError(InputError):
    """An update was made from an edition that is no longer the site's."""

    def __init__(self, puzzle_id: str) -> None:
        super().__init__("That crossword has been changed elsewhere, so it was not updated.")
        self.puzzle_id = puzzle_id


def publish_puzzle(
    database: Database,
    token: str,
    puzzle: Puzzle,
    now: float,
    charge: Callable[[int], None],
    *,
    puzzle_id: str | None = None,
    made_from: Callable[[str], int | None] = lambda _: None,
) -> Published:
    """Store a puzzle, in place of any with this token. With a `puzzle_id` it only updates.

    `made_from` is given the id of the one that it would replace, and says which edition of that
    the setter had, if it knows.
    `charge` is given its bytes, and may refuse. A resend changes nothing, and costs nothing.
    """
    digest, content = digest_of(token), _content_of(puzzle)
    with database.writing_alone(_WRITERS_LOCK) as connection:
        if puzzle_id is None:
            mine = select(PUZZLES).where(PUZZLES.c.token_digest == digest)
            row = connection.execute(mine).first()
        elif not (row := _row_of(connection, puzzle_id, token)):
            raise InputError("That crossword has been withdrawn, so it can’t be updated.")
        if row:
            return _replace(connection, row, content, made_from(row.id), charge)
        _check_room(connection, more_puzzles=1, more_bytes=content["size"])
        charge(content["size"])
        new_id = "".join(secrets.choice(_ID_SYMBOLS) for _ in range(_ID_LENGTH))
        fields = {"id": new_id, "token_digest": digest, "edition": 1, "published_at": now}
        connection.execute(PUZZLES.insert().values(fields | content))
        return _published(new_id, 1, content["body"])


def withdraw_puzzle(database: Database, puzzle_id: str, token: str) -> None:
    """Delete a puzzle for its author. One that has gone already is not an error."""
    _delete(database, puzzle_id, token)


def remove_puzzle(database: Database, puzzle_id: str) -> bool:
    """Delete a puzzle for the operator, and say whether there was one."""
    return _delete(database, puzzle_id, None)


def find_puzzle(database: Database, puzzle_id: str, token: str | None = None) -> Published | None:
    """The puzzle with this id, if there is one. A token, if given, must be its own."""
    with database.reading() as connection:
        row = _row_of(connection, puzzle_id, token)
    return _published(row.id, row.edition, row.body) if row else None


def list_puzzles(database: Database) -> list[Listing]:
    """Every puzzle, the newest first."""
    listed = select(*(PUZZLES.c[name] for name in Listing._fields))
    with database.reading() as connection:
        rows = connection.execute(listed.order_by(PUZZLES.c.published_at.desc()))
        return [Listing(*row) for row in rows]


def encode_puzzle(puzzle: Puzzle) -> bytes:
    """A puzzle as it is stored, unless it is too big."""
    body = msgspec.json.encode(_Body(1, puzzle))
    if len(body) > limits.MAX_PUBLISHED_BYTES:
        raise InputError(
            f"That crossword is too big to publish: the limit is "
            f"{limits.MAX_PUBLISHED_BYTES // 1024} KB. Shorten its clues or notes."
        )
    return body


def decode_puzzle(body: str | bytes) -> Puzzle:
    return msgspec.json.decode(body, type=_Body).puzzle


def _row_of(connection: Connection, puzzle_id: str, token: str | None) -> Row[Any] | None:
    if not _ID.fullmatch(puzzle_id):  # PostgreSQL would raise at a NUL
        return None
    row = connection.execute(select(PUZZLES).where(PUZZLES.c.id == puzzle_id)).first()
    if row and token is not None and digest_of(token) != row.token_digest:
        raise InputError("That isn’t this crossword’s edit link. Check that you have all of it.")
    return row


def _content_of(puzzle: Puzzle) -> dict[str, Any]:
    """The columns that follow from the puzzle itself."""
    puzzle = finished_puzzle(puzzle)
    body = encode_puzzle(puzzle)
    return {
        "title": puzzle.title,
        "author": puzzle.author,
        "body": body.decode(),
        "size": len(body),
    }


def _published(puzzle_id: str, edition: int, body: str) -> Published:
    return Published(puzzle_id, edition, decode_puzzle(body))


def _replace(
    connection: Connection,
    row: Row[Any],
    content: dict[str, Any],
    made_from: int | None,
    charge: Callable[[int], None],
) -> Published:
    if content["body"] == row.body:
        return _published(row.id, row.edition, row.body)
    if made_from not in (None, row.edition):
        raise ConflictError(row.id)
    if content["size"] > row.size:
        _check_room(connection, more_puzzles=0, more_bytes=content["size"] - row.size)
    charge(content["size"])
    changed = content | {"edition": row.edition + 1}
    connection.execute(PUZZLES.update().where(PUZZLES.c.id == row.id).values(changed))
    return _published(row.id, row.edition + 1, content["body"])


def _check_room(connection: Connection, more_puzzles: int, more_bytes: int) -> None:
    count, size = connection.execute(select(func.count(), func.sum(PUZZLES.c.size))).one()
    most, most_bytes = limits.MAX_PUBLISHED_PUZZLES, limits.MAX_PUBLISHED_BYTES_IN_ALL
    if count + more_puzzles > most or (size or 0) + more_bytes > most_bytes:
        raise InputError(
            f"The site has no room for more crosswords: it keeps {most:,}, or "
            f"{most_bytes // limits.MEGABYTE} MB. You can still export yours as a file."
        )


def _delete(database: Database, puzzle_id: str, token: str | None) -> bool:
    with database.writing_alone(_WRITERS_LOCK) as connection:
        if row := _row_of(connection, puzzle_id, token):
            connection.execute(PUZZLES.delete().where(PUZZLES.c.id == row.id))
        return row is not None
