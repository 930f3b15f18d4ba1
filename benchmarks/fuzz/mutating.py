"""Ways to damage a good sample: as bytes, or as JSON that still parses."""

import json
import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

# fmt: off
_SCRAPS = (
    *" \t\n\r\0\x1a\x85\xa0\u2028\ufeff\u200b\u202e\ud800\"'\\%&#.,;:|-_=~*/^?@<>()[]{}",
    *"aAx019ßİŉǰǅﬃﷺ²½٣①⑴Ⅷ…😀牛\u0301\u0344\u0345\ufb2c", "\u0301\u0323", "\r\n", "\n\n",
    "-1", "00", "1e999", "1,000", "0.5", "9" * 20, "9" * 5000, "nan", "%00", "%ff", "&#0;",
    "&#xd800;", "&amp;", "<!--", "]]>", "<b>", "<br>", "See 1", "With 2-Down, ", " (3)", " ~ ",
    "\nA1. a ~ B\n", "\n## Grid\n", "\nAcross:\n", "\nNotes:\n", "ACROSS&DOWN", "<CROSSFIRE",
)
_NUMBERS = (
    -1, 0, 1, 2, 3, 8, 9, 30, 31, 100, 200, 201, 255, 256, 999, 10_000, 65_536, 2**31, 2**32,
    2**53, 2**63 - 1, 2**63, 2**64, -(2**63) - 1, 10**30, 10**400,
)
# fmt: on
_OTHER_VALUES = ("null", "true", "false", '""', "[]", "{}", "[[]]", "0.5", "1e308", "-1e308")
_TOKEN = re.compile(rb"\d+|[A-Za-z]+|.", re.DOTALL)
_STRETCHED_SHARE = 0.02  # each such input takes as long as hundreds of others


def mutate_bytes(random: Random, samples: Sequence[bytes], most_bytes: int) -> bytes:
    """A sample with a few slips in it, and now and then stretched towards its limit."""
    data = random.choice(samples)
    for _ in range(random.choice((1, 1, 2, 3, 6))):
        start, end = _span(random, data)
        data = data[:start] + _scrap(random, data[start:end], samples) + data[end:]
    if random.random() < _STRETCHED_SHARE:
        start, end = _span(random, data)
        piece = data[start:end] or _encoded(random.choice(_SCRAPS))
        room = max(most_bytes - len(data), 0) // random.choice((1, 10, 120, 1000))
        data = data[:start] + piece * (room // len(piece)) + data[start:]
    return data


def mutate_json(random: Random, sample: object, most_bytes: int) -> bytes:
    """A sample with a few of its values changed, swapped, dropped or repeated."""
    root = json.loads(json.dumps(sample))
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        places = list(_places_in(root))
        if not places:
            break
        (holder, key), (other, other_key) = random.choices(places, k=2)
        way = random.random()
        if way < 0.1:
            del holder[key]
        elif way < 0.2:
            holder[key] = json.loads(json.dumps(other[other_key]))
        elif way < 0.3:
            holder[key] = json.loads(random.choice(_OTHER_VALUES))
        else:
            holder[key] = _of_the_same_type(random, holder[key], most_bytes)
    return _encoded(json.dumps(root, ensure_ascii=False))


def _span(random: Random, data: bytes) -> tuple[int, int]:
    start = random.randint(0, len(data))
    way = random.random()
    if way < 0.4 and (token := _TOKEN.match(data, start)):
        return token.span()
    if way < 0.55:  # a whole line
        return data.rfind(b"\n", 0, start) + 1, data.find(b"\n", start) + 1 or len(data)
    return start, start + random.choice((0, 0, 1, 2, 5, 20))


def _scrap(random: Random, old: bytes, samples: Sequence[bytes]) -> bytes:
    other = random.choice(samples)
    return random.choice(
        (
            b"",
            old * random.choice((2, 3, 31)),
            random.randbytes(len(old) or 1),
            other[slice(*_span(random, other))],
            str(random.choice(_NUMBERS)).encode(),
            _encoded(random.choice(_SCRAPS)),
            _encoded(random.choice(_SCRAPS)),
        )
    )


def _of_the_same_type(random: Random, value: object, most_bytes: int) -> object:
    """Such a value gets past a schema, to the code behind it."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, str):
        if random.random() < 0.3:
            return "".join(random.choices(_SCRAPS, k=random.randint(1, 3)))
        return mutate_bytes(random, [_encoded(value)], most_bytes).decode(errors="replace")
    if isinstance(value, list):
        most = most_bytes // len(json.dumps(value))
        times = most if random.random() < _STRETCHED_SHARE else random.choice((0, 2, 3))
        return value * times or value[1:]
    if isinstance(value, int) and random.random() < 0.3:
        return value + random.choice((-1, 1))
    return random.choice(_NUMBERS)


def _places_in(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 30)):
            yield value, key
            yield from _places_in(value[key])


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
