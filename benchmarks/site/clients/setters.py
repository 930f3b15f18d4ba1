"""What crossword setters ask of the site: surveys as they type, and long word lists."""

import asyncio
import time
from random import Random
from string import ascii_lowercase, ascii_uppercase

import numpy as np

from benchmarks.site.clients.visitors import Tab
from workings.crossword.grid.templates import templates

_KEYSTROKE_SECONDS = (0.1, 0.3)
_LETTERS_TYPED = 4  # before they are rubbed out


def long_list(lines: int, seed: int) -> bytes:
    """Scored entries of 5 to 15 random letters. One in five is a phrase."""
    random = np.random.default_rng(seed)
    letters = random.choice(np.frombuffer(ascii_lowercase.encode(), np.uint8), (lines, 15))
    letters[::5, 3] = ord(" ")
    lengths, scores = random.integers(5, 16, lines).tolist(), random.integers(1, 99, lines).tolist()
    entries = zip(letters.view("S15").ravel().tolist(), lengths, scores, strict=True)
    return b"".join(b"%s;%d\n" % (text[:length], score) for text, length, score in entries)


def usual_grid() -> list[list[dict[str, str]]]:
    """An empty American 15 × 15."""
    rows = next(each.rows for each in templates() if each.name == "Monday")
    return [[{"kind": "block"} if square == "#" else {} for square in row] for row in rows]


async def keep_typing(tab: Tab, seed: int, times: list[float]) -> None:
    """Like the editor, it asks for a survey at each key, once the last has been answered."""
    random = Random(seed)
    while True:
        cells = usual_grid()
        for column in range(_LETTERS_TYPED):
            await asyncio.sleep(random.uniform(*_KEYSTROKE_SECONDS))
            cells[0][column] = {"text": random.choice(ascii_uppercase)}
            began = time.perf_counter()
            reply = await tab.ask("crossword.survey", cells=cells, light=[0, 0, "across"])
            assert reply["type"] == "answer", reply
            times.append((time.perf_counter() - began) * 1000)
