"""A clue's definitions and explanation as one *annotation*, since files have one field for both.

It reads: Definition: “Pet”. C + AT
"""

import re

from workings.crossword.grid.puzzle import Clue

_DEFINITION = re.compile(r"Definition: “(.+?)”\.(?: |$)")


def annotation_of(clue: Clue) -> str:
    named = [f"Definition: “{words}”." for words in clue.definitions]
    return " ".join([*named, clue.explanation]).strip()


def read_annotation(annotation: str, text: str) -> tuple[list[str], str]:
    """The definitions that a clue's text does hold, and the rest as its explanation."""
    definitions, at = [], 0
    while (found := _DEFINITION.match(annotation, at)) and found[1] in text:
        definitions.append(found[1])
        at = found.end()
    return definitions, annotation[at:]
