"""How every benchmark states a figure and whether it met its target."""

import time
from collections.abc import Callable, Sequence
from statistics import median


def milliseconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1000


def spread(values: Sequence[float], unit: str = "") -> str:
    """A median, with the least and the greatest."""
    return f"{median(values):.3g}{unit} ({min(values):.3g} to {max(values):.3g})"


def report(name: str, figure: str, target: str = "", met: bool = True) -> bool:
    """Print one row, and pass on whether it met its target."""
    verdict = f"  {'met' if met else 'MISSED'}: {target}" if target else ""
    print(f"{name:<46}{figure:<34}{verdict}".rstrip(), flush=True)
    return met
