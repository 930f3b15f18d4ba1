"""Fuzzes our own parsers with damaged copies of good samples."""

import os
import subprocess
import sys


def run() -> bool:
    """In a process of its own, which takes the memory cap and numba's bounds checks."""
    command = [sys.executable, "-m", "benchmarks.fuzz"]
    return subprocess.run(command, env=os.environ | {"NUMBA_BOUNDSCHECK": "1"}).returncode == 0
