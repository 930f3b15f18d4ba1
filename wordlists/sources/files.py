"""Reads the files that Debian's packages install."""

import gzip
from pathlib import Path

SHARE = Path("/usr/share")


class SourceError(Exception):
    """A package is missing, or is not as this script expects."""


def read_bytes(path: Path, package: str) -> bytes:
    """The contents of a file that a Debian package installs, unzipped."""
    if not path.is_file():
        raise SourceError(f"{path} is missing. Install it with: apt-get install {package}")
    data = path.read_bytes()
    return gzip.decompress(data) if path.suffix == ".gz" else data


def read_source(path: Path, package: str) -> str:
    """The text of a file that a Debian package installs."""
    return read_bytes(path, package).decode("utf-8-sig")
