"""What an operator can set. docs/running.md describes each setting."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random, SystemRandom
from typing import NamedTuple

from workings.core import limits
from workings.core.errors import InputError, quote
from workings.store.address import Address, database_address

_MOST_SOCKETS = 10_000
_MOST_PROXIES = 9


class MemoryCaps(NamedTuple):
    """The most that the whole site spends on each, in bytes."""

    searches: int = limits.MAX_SEARCH_BYTES
    lists: int = limits.MAX_CACHED_WORD_LIST_BYTES
    uploads: int = limits.MAX_UPLOADING_BYTES
    reading: int = limits.MAX_LIST_READING_BYTES


@dataclass(frozen=True)
class Settings:
    """The settings of one server process. `capacity` fits its caps and threads to the host."""

    database: Address
    forgets_at_restart: bool = False  # the database is a file on a disk that is wiped
    logs_requests: bool = False
    max_sockets: int = 1250
    sockets_an_address: int = 100
    proxies: int = 0  # how many stand in front, and so how many forwarded headers to believe
    solver_threads: int = 1
    compilers: int = 1  # how many solvers may be compiled at one time
    page_threads: int = 64  # never given to sockets
    memory: MemoryCaps = MemoryCaps()  # noqa: RUF009
    wordnet_folder: Path | None = None  # None for the one that is installed with Workings
    # Only tests replace this. No setting seeds it, since a Mines deal must be unpredictable.
    random: Random = SystemRandom()  # noqa: RUF009

    @property
    def most_being_refused(self) -> int:
        """How many sockets can be told at one time that the site is busy. Each takes a thread."""
        return self.page_threads // 3

    @property
    def most_syncing(self) -> int:
        """How many requests about copies can be in hand at one time. Each takes a thread."""
        return self.page_threads // 4


def read_settings(
    environment: Mapping[str, str], temporary_disk: bool = False, behind_router: bool = False
) -> Settings:
    """Settings from environment variables, and from the flags of `workings serve`."""
    database = database_address(environment)
    sockets = environment.get("WORKINGS_MAX_SOCKETS") or str(Settings.max_sockets)
    share = environment.get("WORKINGS_SOCKETS_AN_ADDRESS") or str(Settings.sockets_an_address)
    wordnet = environment.get("WORKINGS_WORDNET")
    proxies = environment.get("WORKINGS_PROXIES") or str(int(behind_router))
    return Settings(
        database=database,
        forgets_at_restart=temporary_disk and isinstance(database, Path),
        logs_requests=_read_switch(environment, "WORKINGS_LOG_REQUESTS"),
        max_sockets=read_count(sockets, "WORKINGS_MAX_SOCKETS", _MOST_SOCKETS),
        sockets_an_address=read_count(share, "WORKINGS_SOCKETS_AN_ADDRESS", _MOST_SOCKETS),
        proxies=read_count(proxies, "WORKINGS_PROXIES", _MOST_PROXIES, least=0),
        wordnet_folder=Path(wordnet).expanduser() if wordnet else None,
    )


def _read_switch(environment: Mapping[str, str], name: str) -> bool:
    return bool(read_count(environment.get(name) or "0", name, most=1, least=0))


def read_count(text: str, name: str, most: int, least: int = 1) -> int:
    """A setting that is a whole number from `least` to `most`."""
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most):
        raise InputError(
            f"{name} must be a whole number from {least} to {most:,}, not {quote(text)}."
        )
    return int(digits)
