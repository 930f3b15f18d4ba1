"""No-guess boards from Simon Tatham's Mines, which is in Debian's sgt-puzzles.

Without a display, `--generate` picks a first click and prints a whole layout for it. The layout is
masked against spoilers, and is unmasked here so that it can be checked.
"""

import hashlib
import os
import resource
import shutil
import subprocess
from typing import NamedTuple

from benchmarks.solvers.mines.game import Square


class Layout(NamedTuple):
    """A board, and the square from which it needs no guess."""

    first: Square
    mines: set[Square]


def generate(width: int, height: int, total: int, count: int) -> tuple[list[Layout], float]:
    """Some boards, and the CPU seconds that they took, without the starting of the program."""
    starting = _run("--generate", "1", "4x4n1#1")[1]
    lines, seconds = _run("--generate", str(count), f"{width}x{height}n{total}#1")
    return [_read(line, width) for line in lines], seconds - starting


def _run(*arguments: str) -> tuple[list[str], float]:
    program = shutil.which("sgt-mines", path=f"{os.environ['PATH']}:/usr/games")
    if program is None:
        raise SystemExit("The Mines benchmark needs Debian's sgt-puzzles.")
    before = _seconds_of_children()
    result = subprocess.run([program, *arguments], capture_output=True, text=True, check=True)
    return result.stdout.split(), _seconds_of_children() - before


def _seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _read(line: str, width: int) -> Layout:
    """A line is `WxH:x,y,m` and then a masked bit for each square, in hexadecimal."""
    column, row, digits = line.partition(":")[2].split(",")
    masked = bytes.fromhex(digits.removeprefix("m"))
    front, back = masked[: len(masked) // 2], masked[len(masked) // 2 :]
    back = _unmask(back, key=front)
    front = _unmask(front, key=back)
    bits = "".join(f"{byte:08b}" for byte in front + back)
    mines = {divmod(place, width) for place, bit in enumerate(bits) if bit == "1"}
    return Layout((int(row), int(column)), mines)


def _unmask(half: bytes, key: bytes) -> bytes:
    mask = b"".join(hashlib.sha1(b"%b%d" % (key, block)).digest() for block in range(len(half)))
    return bytes(byte ^ cover for byte, cover in zip(half, mask, strict=False))
