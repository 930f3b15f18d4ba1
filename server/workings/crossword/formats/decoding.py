"""Turns the bytes of .puz strings, JSON and XML into text. FileKind.decode is for plain text."""

import codecs
import json
import re

_DECLARED = re.compile(rb"""\s*<\?xml[^>]{0,80}encoding=["']([\w-]{1,20})""")
_WESTERN = re.compile(rb"utf-?\d+|iso-?8859-1|latin-?1|(us-)?ascii", re.IGNORECASE)
# Python has these, but they are no character sets, and the first two take quadratic time.
_NOT_FOR_FILES = ("punycode", "idna", "unicode-escape", "raw-unicode-escape")


def utf8_or_windows(data: bytes) -> str:
    """Files that claim Latin-1 hold either of these, and text that is good UTF-8 is no accident."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def decode_markup(data: bytes) -> str:
    encoding: str = json.detect_encoding(data)
    if (declared := _DECLARED.match(data)) and not _WESTERN.fullmatch(declared[1]):
        encoding = declared[1].decode()
    try:
        if codecs.lookup(encoding).name in ("utf-8", *_NOT_FOR_FILES):
            return utf8_or_windows(data)
        return data.decode(encoding, "replace")
    except (LookupError, UnicodeError):
        return utf8_or_windows(data)
