"""`workings`, with the site's random draws seeded. The product itself has no way to seed them.

The first argument is a file that holds the seed. Writing another there starts the draws afresh, so
a test gets the same ones whichever tests have used the site before it.
"""

import mmap
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from workings.cli import main
from workings.cli.site import serve
from workings.web.settings import read_settings


class FileSeededRandom(Random):
    """All of Random's draws are made through the two methods here."""

    def __init__(self, path):
        super().__init__()
        with path.open("rb") as file:
            self._file = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._seed = None

    def random(self):
        self._follow_file()
        return super().random()

    def getrandbits(self, count):
        self._follow_file()
        return super().getrandbits(count)

    def _follow_file(self):
        if (seed := self._file[:]) != self._seed:
            self._seed = seed
            self.seed(seed)


def run_seeded(seed_file, *arguments):
    random = FileSeededRandom(Path(seed_file))
    serve.read_settings = lambda *given: replace(read_settings(*given), random=random)
    return main(arguments)


if __name__ == "__main__":
    sys.exit(run_seeded(*sys.argv[1:]))
