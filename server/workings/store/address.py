"""Which database to use. This does not import SQLAlchemy, so settings are checked quickly."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote as escape
from urllib.parse import urlsplit

from platformdirs import user_data_path

from workings.errors import InputError

SQLITE_FILE = "workings.sqlite"

_POSTGRES = "postgresql+psycopg"
_POSTGRES_NAMES = ("postgres", "postgresql", "postgresql+psycopg2", _POSTGRES)


def database_address(environment: Mapping[str, str]) -> str:
    """The address for SQLAlchemy: DATABASE_URL, or else a file in the WORKINGS_DATA folder."""
    if given := environment.get("DATABASE_URL", "").strip().strip("'\""):
        return _read_url(given)
    folder = environment.get("WORKINGS_DATA") or user_data_path("workings")
    return sqlite_address(Path(folder).expanduser().absolute() / SQLITE_FILE)


def sqlite_address(file: Path) -> str:
    """The address of an SQLite file."""
    return f"sqlite:///{escape(str(file))}"


def _read_url(url: str) -> str:
    """It holds a password, so no message repeats it."""
    scheme, _, rest = url.partition("://")
    if scheme == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
        return url
    if scheme.lower() not in _POSTGRES_NAMES:
        raise InputError(
            "DATABASE_URL must start with postgres:// or postgresql://. "
            "Leave it unset to use SQLite."
        )
    try:
        _ = urlsplit(url).port
    except ValueError:
        raise InputError(
            "DATABASE_URL has a host or port that can’t be read. "
            "Signs such as / and # in its password must be percent-encoded."
        ) from None
    return f"{_POSTGRES}://{rest}"
