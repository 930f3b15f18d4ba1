"""Puzzle files. Whatever opens must also save in every format, and open again the same."""

import json
import os
import re
import zlib
from base64 import urlsafe_b64encode
from functools import partial
from pathlib import Path
from random import Random

import msgspec

from benchmarks.fuzz.mutating import mutate_bytes, mutate_json
from benchmarks.fuzz.trials import MishandledError, Target
from tests.support.crosswords import grid, ring
from workings.core.errors import InputError
from workings.crossword.formats import EXTENSIONS, PUZZLE_FILE, read_puzzle, write_puzzle
from workings.crossword.formats.common.normal_form import checked_and_tidied, tidy
from workings.crossword.formats.jpz import archive
from workings.crossword.grid.puzzle import Clue, Puzzle
from workings.store.puzzle_links import unpack_puzzle
from workings.web.api.crossword import read_sent_puzzle

_SECONDS = 3
_KNOWN_LIMIT = "file can’t hold"
_KNOWN_CHANGE = re.compile("the solution|the given letters")  # they look like placeholders

# What we read but never write.
_TYPED = {
    "cfp": [
        '<?xml version="1.0" encoding="utf-8"?>\n<CROSSFIRE>\n<TITLE>Ring</TITLE>\n'
        '<GRID width="3">\nCA1\nO.O\nWO-\n</GRID>\n<CIRCLES>0,2</CIRCLES>\n'
        '<REBUSES><REBUS input="1" letters="ten"/></REBUSES>\n'
        '<WORDS><WORD dir="ACROSS" num="1">Pet</WORD></WORDS>\n</CROSSFIRE>'
    ],
    "txt": [
        "<ACROSS PUZZLE V2>\n<TITLE>\nRing\n<AUTHOR>\nZ\n<COPYRIGHT>\nZ\n<SIZE>\n3x3\n<GRID>\n"
        "cA1\nO.O\nWOE\n<REBUS>\nMARK;\n1:TEN:T\n<ACROSS>\nPet\nGrief\n<DOWN>\nMoo\nDigit\n",
        'Ring\n\nsep=,\n,C,A,"T"\n,O,#,.\n,W,,E\n\nAcross\n1/2 Pet\nthat purrs (3,3)\n3a) See 1\n',
        "+-+-+\n|A|#|\n+-+-+\n|.|B|\n+-+-+\n",
    ],
    "xd": [
        "Title: Ring\nRebus: 1=TEN\nSpecial: circle\n\n\ncA1\nO.O\n\n\nA1. {/Pet/} ~ CATEN\n",
        "## Grid\n*?1\nO#O\n## Clues\nA1. {!a.png|Pet!} ~ CAT\nA1 ^alt: BAT\n"
        "## Metadata\nRebus: 1=T 1=P/R\n",
    ],
}


def targets() -> dict[str, Target]:
    samples = _samples()
    found = {
        name: Target(
            partial(mutate_bytes, samples=files, most_bytes=PUZZLE_FILE.most_bytes),
            partial(_open_and_save, name=f"a.{name}"),
            _SECONDS,
        )
        for name, files in samples.items()
    }
    ipuz = [json.loads(data) for data in samples["ipuz"] if data.startswith(b"{")]
    sent = [msgspec.to_builtins(puzzle) for puzzle in _puzzles()]
    return found | {
        "ipuz-values": Target(partial(_mutate_one, ipuz), _open_and_save, _SECONDS),
        "sent-puzzles": Target(partial(_mutate_one, sent), _save_as_sent, _SECONDS),
        "packed-links": Target(partial(_mutate_one, sent), _open_as_a_link, _SECONDS),
    }


def _puzzles() -> list[Puzzle]:
    barred = grid(["_AB.", "CDEF", "GH#I"])
    barred[1][1].bar_right = barred[0][1].bar_below = True
    barred[1][0].shade = "#dcdcdc"
    return [
        ring(),
        Puzzle(barred, [Clue([(0, 1, "across")], "Pet", "", ["Pet"], "C + AT")]),
        Puzzle(grid(["A.", ".#"])),
    ]


def _samples() -> dict[str, list[bytes]]:
    samples: dict[str, list[bytes]] = {name: [] for name in (*EXTENSIONS, "cfp")}
    for name in EXTENSIONS:
        puzzles = [ring()] if name == "puz" else _puzzles()
        samples[name] += [write_puzzle(puzzle, name).data for puzzle in puzzles]
    for name, texts in _TYPED.items():
        samples[name] += [text.encode() for text in texts]
    if folder := os.environ.get("WORKINGS_PUZZLE_FILES"):
        for name, files in samples.items():
            files += [path.read_bytes() for path in sorted(Path(folder).rglob(f"*.{name}"))]
    # Nearly any damage to a zip file stops at its checksum, so its XML is a target by itself.
    packed = [data for data in samples["jpz"] if data.startswith(archive.SIGNATURE)]
    bare = [data for data in samples["jpz"] if data not in packed]
    return samples | {"jpz": packed, "xml": bare + list(map(archive.unpack, packed))}


def _mutate_one(samples: list[object], random: Random) -> bytes:
    return mutate_json(random, random.choice(samples), PUZZLE_FILE.most_bytes)


def _save_as_sent(data: bytes) -> None:
    PUZZLE_FILE.check_size(len(data))
    _save_in_every_format(checked_and_tidied(read_sent_puzzle(data)))


def _open_as_a_link(data: bytes) -> None:
    """Damage to a link stops at its checksum, so it is packed after it is damaged."""
    body = zlib.compress(b'{"version": 1, "puzzle": %b}' % data)
    _save_in_every_format(unpack_puzzle(urlsafe_b64encode(body).decode()))


def _open_and_save(data: bytes, name: str = "") -> None:
    _save_in_every_format(read_puzzle(data, name).puzzle)


def _save_in_every_format(puzzle: Puzzle) -> None:
    for extension in EXTENSIONS:
        try:
            written = write_puzzle(puzzle, extension)
            cells = read_puzzle(written.data).puzzle.cells
        except InputError as refusal:
            if _KNOWN_LIMIT not in str(refusal):
                raise MishandledError(f"Not saved as .{extension}: {refusal}") from None
        else:
            is_noted = any(_KNOWN_CHANGE.search(note) for note in written.notes)
            if extension != "puz" and cells != tidy(puzzle).cells and not is_noted:
                raise MishandledError(f"Its squares change in .{extension}")
