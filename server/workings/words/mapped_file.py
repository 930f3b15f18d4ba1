"""Looks lines up in a large sorted text file without loading it."""

import mmap
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path


class MappedFile:
    """Lines sorted by their first field. It keeps no position, so threads can share it."""

    def __init__(self, path: Path) -> None:
        self._bytes: mmap.mmap | bytes = b""  # an empty file can't be mapped
        if path.stat().st_size:
            with path.open("rb") as file:
                self._bytes = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def lines_for(self, key: str) -> Iterator[str]:
        """The rest of each line whose first field is the key."""
        offset = bisect_left(range(len(self._bytes)), key, key=self._key_around)
        while key and (line := self._line_at(offset)).startswith(f"{key} "):
            yield line.removeprefix(key).strip()
            offset = self._line_end(offset) + 1

    def _key_around(self, offset: int) -> str:
        """The first field of the line that holds a byte. An indented line has none."""
        return self._line_at(self._bytes.rfind(b"\n", 0, offset) + 1).partition(" ")[0]

    def _line_at(self, offset: int) -> str:
        return self._bytes[offset : self._line_end(offset)].decode(errors="replace")

    def _line_end(self, offset: int) -> int:
        """Where the line that holds a byte ends."""
        end = self._bytes.find(b"\n", offset)
        return end if end >= 0 else len(self._bytes)
