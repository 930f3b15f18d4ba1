"""Timing the peers of the numbers solver, which are programs that the user has built."""

import re
import resource
import subprocess
from collections.abc import Sequence
from pathlib import Path


def hknrx_search(program: Path, selection_count: int) -> float:
    """Milliseconds for an exhaustive search of six tiles on one thread, over every selection."""
    output, spent = _run(program, 1, 6, "impossible")
    found = re.search(r"all solutions of a combination: (\d+) us", output)
    if not found:
        raise SystemExit(f"{program} did not print the figures of NumbersBenchmark.")
    # Its own figure leaves out its set-up, but on a busy machine it counts time spent waiting.
    return min(int(found[1]) / 1000, spent / selection_count)


def panzi_list(program: Path, tiles: Sequence[int], target: int) -> tuple[list[str], float]:
    """Its solutions, and the milliseconds that they take on one thread, less those of starting."""
    output, spent = _run(program, "--threads=1", target, *tiles)
    _, starting = _run(program, "--threads=1", target, 1)
    return output.splitlines(), spent - starting


def _run(program: Path, *arguments: object) -> tuple[str, float]:
    """What a program prints, and its CPU time in milliseconds."""
    before = _spent_by_children()
    output = subprocess.check_output([program.resolve(), *map(str, arguments)], text=True)
    return output, (_spent_by_children() - before) * 1000


def _spent_by_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
