"""A crossword packed into its own link, for a site that has nowhere to keep it.

People keep these links, so this is a stored format: a published puzzle's JSON, through zlib and
then base 64 for addresses.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec

from workings.core import limits
from workings.core.errors import InputError
from workings.crossword.formats import finished_puzzle
from workings.crossword.grid.puzzle import Puzzle
from workings.store.puzzles import decode_puzzle, encode_puzzle


def pack_puzzle(puzzle: Puzzle) -> str:
    return compress_puzzle(finished_puzzle(puzzle))


def unpack_puzzle(packed: str) -> Puzzle:
    """Anyone can write a link, so its puzzle is checked as if it were being published."""
    return finished_puzzle(expand_puzzle(packed))


def compress_puzzle(puzzle: Puzzle) -> str:
    """The same text, for a puzzle that may lack its solution."""
    return urlsafe_b64encode(zlib.compress(encode_puzzle(puzzle), level=9)).decode().rstrip("=")


def expand_puzzle(packed: str) -> Puzzle:
    inflater, damaged = zlib.decompressobj(), "That link is cut short or damaged. Ask for it again."
    try:
        body = inflater.decompress(urlsafe_b64decode(f"{packed}=="), limits.MAX_PUBLISHED_BYTES + 1)
        puzzle = decode_puzzle(body)
    except (ValueError, zlib.error, msgspec.DecodeError, RecursionError):
        raise InputError(damaged) from None
    if not inflater.eof:  # so its checksum has not been seen
        raise InputError(damaged)
    return puzzle
