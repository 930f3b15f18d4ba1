"""The tables of docs/socket.md. Each is between `<!-- its name -->` and `<!-- end -->`."""

import re
from collections import Counter
from collections.abc import Iterable

from scripts.protocol.catalogue import Exchange, Member, Shape, Variants, catalogue

_TABLE = re.compile(r"^<!-- (.+?) -->\n.*?^<!-- end -->$", re.MULTILINE | re.DOTALL)
_OPTIONAL_KEYS = re.compile(r"(?:Optional|Partial)<(\w+)[^>]*>")


def with_tables(page: str) -> str:
    tables = _tables()
    if sorted(_TABLE.findall(page)) != sorted(tables):
        raise ValueError(f"The page must mark each of these tables once: {', '.join(tables)}.")
    return _TABLE.sub(lambda old: f"<!-- {old[1]} -->\n{tables[old[1]]}<!-- end -->", page)


def _tables() -> dict[str, str]:
    found = catalogue()
    named = {name: each for name, each in found.named.items() if name in found.on_the_socket}
    shapes = {name: each for name, each in named.items() if isinstance(each, Shape)}
    unions = {name: each for name, each in named.items() if isinstance(each, Variants)}
    groups = {
        "searches": ("Snapshot", found.searches),
        "questions": ("Answer", found.questions),
        "files": ("Answer", found.uploads),
        "feeds": ("News", found.feeds),
    }
    exchanges = [each for _, group in groups.values() for each in group]
    types = [each.reply for each in exchanges]
    for shape in (*shapes.values(), *(each.request for each in exchanges)):
        types += [member.type for member in shape.members]
    uses = Counter(re.findall(r"\w+", " ".join(types)))
    # A reply that nothing else names is written out in its request's row.
    own = {each.reply: shapes.pop(each.reply) for each in exchanges if uses[each.reply] == 1}

    def row(exchange: Exchange) -> list[str]:
        reply = _fields(own[exchange.reply]) if exchange.reply in own else _code(exchange.reply)
        return [_titled(exchange.request), _fields(exchange.request), reply or "Nothing"]

    return {
        "from the client": _union_table(found.from_client),
        "from the server": _union_table(found.from_server),
        **{
            name: _table(["`kind`", "Fields", heading], map(row, group))
            for name, (heading, group) in groups.items()
        },
        "room moves": _union_table(unions["RoomMove"]),
        "moves": _union_table(unions["Move"]),
        "crossword moves": _union_table(unions["CrosswordMove"]),
        "race moves": _union_table(unions["RaceMove"]),
        "types": _table(
            ["Type", "Fields"],
            ([_titled(each), _fields(each)] for _, each in sorted(shapes.items())),
        ),
    }


def _union_table(union: Variants) -> str:
    rows = ([_code(each.name), _fields(each), each.summary] for each in union.shapes)
    return _table([_code(union.tag), "Fields", "Meaning"], rows)


def _table(headings: list[str], rows: Iterable[list[str]]) -> str:
    escaped = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in rows)
    lines = [f"| {row} |" for row in escaped]
    return "\n".join([f"| {' | '.join(headings)} |", "|---" * len(headings) + "|", *lines, ""])


def _titled(shape: Shape) -> str:
    return "<br>".join(filter(None, [_code(shape.name), shape.summary]))


def _fields(shape: Shape) -> str:
    if shape.is_array:
        return _code(f"[{', '.join(f'{each.name}: {each.type}' for each in shape.members)}]")
    return _code(shape.type) if shape.type else "<br>".join(map(_field, shape.members))


def _field(member: Member) -> str:
    written = _code(f"{member.name}{'?' * member.is_optional}: {member.type}")
    return f"{written} {member.description}".rstrip()


def _code(text: str) -> str:
    plain = _OPTIONAL_KEYS.sub(r"\1", text)
    return f"`{plain}`"
