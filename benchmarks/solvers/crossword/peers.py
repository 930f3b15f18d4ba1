"""`fill` and its peers, each timed on one grid in CPU seconds.

Each clock covers setting up from the grid's rows, and none covers loading the list.
"""

import os
import resource
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import blacksquare

from benchmarks.solvers.crossword.grids import Grid
from tests.support.twins.crossword import check, runs, spell
from workings import crossword

_QXW_FILLED, _QXW_IMPOSSIBLE = 0, 4


class Outcome(NamedTuple):
    """`seconds` is None if it ran out of time, and `words` is empty unless it filled the grid."""

    seconds: float | None
    words: list[str]


class Workings:
    """Our own, with each answer checked. Like its peers, it bars only exact repeats."""

    name = "fill"

    def __init__(self, scores: dict[str, int]) -> None:
        self._scores, self.words = scores, crossword.WordList(scores)
        crossword.fill(["..."], self.words)  # loads the kernels

    def fill(self, grid: Grid, limit: float, seed: int = 0, polish: bool = False) -> Outcome:
        start = time.process_time()
        result = crossword.fill(
            grid.rows, self.words, limit, seed, polish, allow_related=True, **grid.bars
        )
        seconds, is_filled = time.process_time() - start, result.status == "filled"
        words = check(grid.rows, result.rows, self._scores, whole=is_filled, **grid.bars)
        return Outcome(None if result.status == "timeout" else seconds, words if is_filled else [])


class Blacksquare:
    """The `blacksquare` package, in Rust."""

    name, takes_bars = "blacksquare", False

    def __init__(self, scores: dict[str, int]) -> None:
        self._words = blacksquare.WordList(dict(scores))

    def fill(self, grid: Grid, limit: float) -> Outcome:
        rows = grid.rows
        began, start = time.monotonic(), time.process_time()
        cells = [[" " if symbol == "." else symbol.upper() for symbol in row] for row in rows]
        puzzle = blacksquare.Crossword(grid=cells, symmetry=None, word_list=self._words)
        filled = puzzle.fill(timeout=limit, show_progress=False)
        seconds = time.process_time() - start
        if filled is None:
            return Outcome(None if time.monotonic() - began >= limit else seconds, [])
        after = [
            "".join(x if x == "#" else filled[r, c].value for c, x in enumerate(row))
            for r, row in enumerate(rows)
        ]
        return Outcome(seconds, [spell(after, run) for run in _open_runs(grid)])


class Qxw:
    """Debian's `qxw`, in C. Its time to load the list is that of a grid with one easy entry."""

    name, takes_bars = "Qxw", True

    def __init__(self, scores: dict[str, int]) -> None:
        program = shutil.which("qxw", path=f"{os.environ['PATH']}:/usr/games")
        if program is None:
            raise SystemExit("The fill benchmark needs Debian's qxw.")
        self._program, self._folder = program, tempfile.TemporaryDirectory()
        self._list, self._deck = (Path(self._folder.name, name) for name in ("words", "deck.qxd"))
        self._list.write_text(
            "".join(f"{word} {(s - 60) / 30:.3f}\n" for word, s in scores.items())
        )
        self._loading = min(self._run(Grid(["ca."], {}), 60)[0] for _ in range(5))

    def fill(self, grid: Grid, limit: float) -> Outcome:
        try:
            seconds, result = self._run(grid, limit + self._loading)
        except subprocess.TimeoutExpired:
            return Outcome(None, [])
        if result.returncode not in (_QXW_FILLED, _QXW_IMPOSSIBLE):
            raise SystemExit(f"Qxw failed: {result.stderr}")
        lines = (line.split() for line in result.stdout.lower().splitlines())
        words = [line[1] for line in lines if line and line[0].startswith("w")]
        return Outcome(max(seconds - self._loading, 0.001), words)

    def _run(self, grid: Grid, limit: float) -> tuple[float, subprocess.CompletedProcess[str]]:
        def cell(row: int, column: int) -> str:
            letter = grid.rows[row][column].upper()
            return f"r{row}c{column}" + ("" if letter == "." else f" ={letter}")

        entries = (" ".join(cell(*square) for square in run) for run in _open_runs(grid))
        self._deck.write_text("\n".join([".UNIQUE 1", *entries, ""]))
        command = [self._program, "-b", "-d", str(self._list), str(self._deck)]
        start = _children_seconds()
        result = subprocess.run(command, capture_output=True, text=True, timeout=limit)
        return _children_seconds() - start, result


def _open_runs(grid: Grid) -> list[list[tuple[int, int]]]:
    return [run for run in runs(grid.rows, **grid.bars) if "." in spell(grid.rows, run)]


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
