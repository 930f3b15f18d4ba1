"""The declarations that tsc checks the scripts against."""

from collections.abc import Sequence
from textwrap import indent

from scripts.protocol.catalogue import Exchange, Member, Shape, Variants, catalogue

_HEAD = """\
// The socket's types, from the server's Structs. Don't edit it: `make format` writes it.

/** The request of a kind. A file's is without its `FilePart`. */
export type Question<Kind extends keyof Questions> = { kind: Kind } & Questions[Kind]["request"];
export type Upload<Kind extends keyof Uploads> = { kind: Kind } & Uploads[Kind]["request"];
export type Search<Kind extends keyof Searches> = { kind: Kind } & Searches[Kind]["request"];
export type Feed<Kind extends keyof Feeds> = { kind: Kind } & Feeds[Kind]["request"];

/** What comes back for a kind. */
export type AnswerTo<Kind extends keyof Asked> = Asked[Kind]["reply"];
export type SnapshotOf<Kind extends keyof Searches> = Searches[Kind]["reply"];
export type NewsOf<Kind extends keyof Feeds> = Feeds[Kind]["reply"];

/** A message about a job, before the job is named. */
export type JobOrder<M = ClientMessage> = M extends { job: unknown } ? Omit<M, "job"> : never;

type Asked = Questions & Uploads;
type Optional<Whole, Key extends keyof Whole> = Omit<Whole, Key> & Partial<Pick<Whole, Key>>;
"""


def declarations() -> str:
    found = catalogue()
    parts = [
        _HEAD,
        _exchanges("Searches", found.searches),
        _exchanges("Questions", found.questions),
        _exchanges("Uploads", found.uploads),
        _exchanges("Feeds", found.feeds),
        _exchanges("ThingsRequests", found.things),
        _union("ClientMessage", found.from_client),
        _union("ServerMessage<Body>", found.from_server),
        _named(found.file_part),
        *(
            _union(name, each) if isinstance(each, Variants) else _named(each)
            for name, each in sorted(found.named.items())
        ),
    ]
    return "\n".join(parts)


def _exchanges(name: str, exchanges: list[Exchange]) -> str:
    def entry(request: Shape, reply: str) -> str:
        both = f"request: {_object(request.members)};\nreply: {reply};\n"
        return f'{_comment(request.summary)}"{request.name}": {_braced(both)};\n'

    return f"export interface {name} {_braced(''.join(entry(*each) for each in exchanges))}\n"


def _union(name: str, variants: Variants) -> str:
    def variant(shape: Shape) -> str:
        tag = Member(variants.tag, f'"{shape.name}"', False, shape.summary)
        return f"\n| {_object([tag, *shape.members])}"

    return f"export type {name} ={indent(''.join(map(variant, variants.shapes)), '  ')};\n"


def _named(shape: Shape) -> str:
    if shape.is_array:
        body = f"[{', '.join(f'{each.name}: {each.type}' for each in shape.members)}]"
    else:
        body = shape.type or _object(shape.members)
    return f"{_comment(shape.summary)}export type {shape.name} = {body};\n"


def _object(members: Sequence[Member]) -> str:
    lines = (
        f"{_comment(each.description)}{each.name}{'?' * each.is_optional}: {each.type};\n"
        for each in members
    )
    return _braced("".join(lines)) if members else "{}"


def _braced(lines: str) -> str:
    return f"{{\n{indent(lines, '  ')}}}"


def _comment(text: str) -> str:
    return f"/** {text} */\n" if text else ""
