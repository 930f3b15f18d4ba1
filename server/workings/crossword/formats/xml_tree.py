"""Parses the XML that crossword programs write, which is often not quite XML."""

import html.entities
import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from workings.crossword.formats.results import damaged, overfull

_MOST_MARKS = 200_000  # tags, attributes and entities; the largest grid needs about 30,000
# The parser copies a namespace into every name that uses it.
_LONG_NAMESPACE = re.compile(r"""\sxmlns[^\s=]*+\s*+=\s*+(?:"[^"]{200}|'[^']{200})""")
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")  # pasted into a clue, and never escaped
_DOCTYPE = re.compile(r"<!DOCTYPE[^\[>]*(?:\[[^\]]*\]\s*)?>")
_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(#\d+;|#x[\da-fA-F]+;|\w+;)?", re.DOTALL)


def parse_xml(text: str, extension: str) -> Element:
    """The tree, with no namespaces. No entity that the file declares is ever expanded."""
    if sum(map(text.count, "<&=")) > _MOST_MARKS:
        raise overfull(extension)
    text = _CONTROLS.sub(" ", _DECLARATION.sub("", text))
    if doctype := _DOCTYPE.match(text, max(text.find("<!DOCTYPE"), 0)):
        text = text[: doctype.start()] + text[doctype.end() :]
    if _LONG_NAMESPACE.search(text):
        raise overfull(extension)
    try:
        root = fromstring(_AMPERSAND.sub(_mended, text), forbid_dtd=True)
    except ParseError as error:
        raise damaged(extension, f"its XML goes wrong at line {error.position[0]:,}") from None
    except DefusedXmlException:
        raise damaged(extension, "its XML declares entities of its own") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def _mended(found: re.Match[str]) -> str:
    """HTML's entities become numbers, and a stray ampersand is escaped."""
    name = found[1] or ""
    if found[0].startswith("<") or name.startswith("#"):
        return found[0]
    if name.endswith(";") and name in html.entities.html5:
        return "".join(f"&#{ord(character)};" for character in html.entities.html5[name])
    return f"&amp;{name}"
