"""Reads .xd, whose sections have headings or else two blank lines between them."""

import re

from msgspec.structs import replace

from workings.core.errors import quote
from workings.crossword.formats.common.clue_placement import ListedClue, check_clue_count
from workings.crossword.formats.common.draft import (
    DECORATION,
    GREY,
    HINTS,
    MOST_IN_A_STYLE,
    PICTURES,
    Draft,
)
from workings.crossword.formats.common.markup import in_place_of_picture
from workings.crossword.formats.common.normal_form import FIELDS
from workings.crossword.formats.common.placeholders import UNKNOWN
from workings.crossword.formats.common.results import damaged, overfull
from workings.crossword.formats.common.squares import each_square
from workings.crossword.formats.common.validation import check_shape
from workings.crossword.grid.lights import find_lights
from workings.crossword.grid.puzzle import Cell, Direction, Square

_HEADING = re.compile(r"^## +([a-z][a-z -]{2,40})$", re.IGNORECASE | re.MULTILINE)
_CLUE = re.compile(r"([A-Z]?)(\d[\d,/&]*)\.(.*)")
_CLUE_DETAIL = re.compile(r"([A-Z]?)(\d+) ?\^(\w+):?(.*)")
_OTHER_ANSWER = re.compile(r"alt\d*", re.IGNORECASE)
_SIGN = re.compile(r"^(?:## (?:grid|metadata)$|[AD]\d+\. .* ~ )", re.IGNORECASE | re.MULTILINE)
_MARKUP = re.compile(r"\{([/*_~^=-])([^{}]*)\1\}|\{([@#])([^{}|]*)\|[^{}]*\3\}")
_PICTURE = re.compile(r"\{!!?([^{}]*?)!?!\}")  # its address, description and size, between bars
_BETWEEN_REBUSES = re.compile(r" |,(?=\S=)")
_COMMENT = re.compile(r"^<!--.*?(?:-->|\Z)", re.DOTALL | re.MULTILINE)
_DIRECTIONS: dict[str, Direction] = {"A": "across", "D": "down"}
_SECTIONS = ("metadata", "grid", "clues", "notes", "design", "start")
_KEPT_FIELDS = (*FIELDS, "description", "notes", "rebus", "special", "splitcharacter", "form")
_LONGEST_SHEET = 200_000  # enough for a style for every square
_LONGEST_REBUS = 200  # one that is merely too long is still told the limit
_PLACEHOLDERS = ("", "N/A", "Not set")


def is_xd(text: str) -> bool:
    """Whether the text looks like .xd. A plain text puzzle's closing notes are ignored."""
    return bool(_SIGN.search(_with_plain_spaces(text.partition("\n\nNotes:\n")[0])))


def read_xd(text: str) -> Draft:
    sections = _sections(_with_plain_spaces(text))
    fields = _fields(sections.get("metadata", ""))
    rows = sections.get("grid", "").split()
    check_shape(rows)
    rebuses = _rebuses(fields.get("rebus", ""))
    special = fields.get("special", "").lower()
    draft = Draft([[_cell(letter, rebuses, special) for letter in row] for row in rows])
    draft.means_question_marks = True  # only the Rebus line can give one
    answers = _read_clues(sections.get("clues", ""), draft)
    _read_design(sections.get("design", ""), draft)
    _settle_full_stops(rows, answers, draft)
    _read_stars(rows, answers, rebuses, draft)
    for (row, column), letter in _overlay(sections.get("start", ""), draft):
        draft.cells[row][column].given = letter not in ".#_?"
    draft.about = {name: fields.get(name, "") for name in FIELDS}
    draft.add_notes(
        fields.get("description", ""), fields.get("notes", ""), sections.get("notes", "").strip()
    )
    draft.left_out += [f"the {quote(name)} line" for name in fields if name not in _KEPT_FIELDS]
    draft.left_out += [f"the {quote(name)} section" for name in sections if name not in _SECTIONS]
    # Nothing marks the end of an .xd file, so this is the only sign of one cut between lines.
    if len(draft.clues) < len(find_lights(draft.cells)):
        draft.notes.append("Some entries have no clue line, so the file may be cut short.")
    return draft


def _with_plain_spaces(text: str) -> str:
    return "\n".join(" ".join(line.split()) for line in text.split("\n"))


def _sections(text: str) -> dict[str, str]:
    text = _COMMENT.sub("", text)
    before, *headed = _HEADING.split(text)
    bodies = {"metadata": [before]}
    for name, body in zip(headed[::2], headed[1::2], strict=True):
        bodies.setdefault(name.lower(), []).append(body)
    if "grid" not in bodies:
        return _unheaded_sections(text)
    if sum(bool(body.strip()) for body in bodies["grid"]) > 1:
        raise damaged("xd", "it has more than one “grid” section")
    return {name: "".join(parts) for name, parts in bodies.items()}


def _unheaded_sections(text: str) -> dict[str, str]:
    """Go by what the lines look like, as editors add and remove blank ones."""
    lines = text.split("\n")
    clues = [place for place, line in enumerate(lines) if _CLUE.match(line) and " ~" in line]
    start, end = (clues[0], clues[-1] + 1) if clues else (len(lines), len(lines))
    while end < len(lines) and (_CLUE.match(lines[end]) or _CLUE_DETAIL.match(lines[end])):
        end += 1
    is_field = re.compile(r"[\w -]+:(?: |$)|.* ").match
    return {
        "metadata": "\n".join(line for line in lines[:start] if is_field(line)),
        "grid": "\n".join(line for line in lines[:start] if not is_field(line)),
        "clues": "\n".join(lines[start:end]),
        "notes": "\n".join(lines[end:]),
    }


def _fields(section: str) -> dict[str, str]:
    values: dict[str, list[str]] = {}
    for line in filter(None, section.split("\n")):
        name, colon, value = line.partition(":")
        name, value = name.strip().lower(), value.strip()
        if not colon or value not in _PLACEHOLDERS:
            values.setdefault(name, []).append(value)
    return {name: each[-1] if name in FIELDS else " ".join(each) for name, each in values.items()}


def _rebuses(line: str) -> dict[str, str]:
    """Each key's text. A key with several values, as in "1=A 1=O", is right with any of them."""
    values: dict[str, list[str]] = {}
    for pair in _BETWEEN_REBUSES.split(line):
        if pair[1:2] == "=":
            # In "SE/S|E", the square is SE one way, and either S or E the other.
            parts = re.split(r"[/|]", text := pair[2:])
            values.setdefault(pair[0], []).extend(parts if "/" in text and all(parts) else [text])
    rebuses = {key: "/".join(dict.fromkeys(texts)) for key, texts in values.items()}
    if any(len(text) > _LONGEST_REBUS for text in rebuses.values()):
        raise overfull("xd")
    return rebuses


def _cell(letter: str, rebuses: dict[str, str], special: str) -> Cell:
    if letter in "#_":
        return Cell("block" if letter == "#" else "void")
    cell = Cell(text=rebuses.get(letter, letter.strip("." + UNKNOWN)))
    if letter.islower() and special:
        cell.shade = GREY if "shade" in special else ""
        cell.circled = not cell.shade
    return cell


def _read_clues(section: str, draft: Draft) -> dict[str, list[str]]:
    """Read the clues, and return each one's answers by its name, such as "1 across"."""
    answers: dict[str, list[str]] = {}
    clues: dict[str, ListedClue] = {}
    lines = list(filter(None, section.split("\n")))
    check_clue_count(sum(1 for line in lines if _CLUE.match(line)))
    for line in lines:
        if detail := _CLUE_DETAIL.match(line):
            if _OTHER_ANSWER.fullmatch(detail[3]):
                answers.get(_name(detail), []).append(detail[4].strip().replace("|", ""))
            elif detail[3].lower() == "explanation" and _name(detail) in clues:
                clues[_name(detail)].annotation = _plain(detail[4], draft)
            elif detail[3].lower() != "refs":
                draft.left_out.append(HINTS)
        elif found := _CLUE.match(line):
            words, tilde, answer = found[3].rpartition(" ~")
            text = _plain(words if tilde else found[3], draft)
            draft.clues.append(ListedClue(_DIRECTIONS.get(found[1]), found[2], text))
            clues[_name(found)] = draft.clues[-1]
            answers.setdefault(_name(found), []).append(answer.strip().replace("|", ""))
        else:
            raise damaged("xd", f"{quote(line)} isn’t a clue")
    check_clue_count(sum(map(len, answers.values())))
    return answers


def _name(line: re.Match[str]) -> str:
    return f"{line[2]} {_DIRECTIONS.get(line[1])}"


def _described(picture: re.Match[str]) -> str:
    _, _, details = picture[1].strip("[ ]").partition("|")
    return in_place_of_picture(details.partition("|")[0])


def _plain(text: str, draft: Draft) -> str:
    text, count = _PICTURE.subn(_described, text)
    if count:
        draft.left_out.append(PICTURES)
    for _ in range(3):  # bold in italics in a link
        text, count = _MARKUP.subn(lambda found: found[2] or found[4] or "", text)
        if count:
            draft.lose_formatting()
    return text.replace("\\", " ")


def _settle_full_stops(rows: list[str], answers: dict[str, list[str]], draft: Draft) -> None:
    """A full stop is an empty square by the standard, and a block in Puzzmo's files."""
    if any("#" in row for row in rows):
        return
    blocked = [
        [
            replace(cell, kind="block") if letter == "." and not cell.text else cell
            for letter, cell in zip(row, cells, strict=True)
        ]
        for row, cells in zip(rows, draft.cells, strict=True)
    ]
    if _agreement(blocked, answers) > _agreement(draft.cells, answers):
        draft.cells = blocked


def _agreement(cells: list[list[Cell]], answers: dict[str, list[str]]) -> int:
    """How well the clue list suits a grid: by its answers, or failing that by its numbers."""
    spelt = {
        light.name: "".join(cells[row][column].solutions[0] or "." for row, column in light.squares)
        for light in find_lights(cells)
    }
    listed = {name: texts[0].replace(UNKNOWN, ".") for name, texts in answers.items()}
    right = sum(listed.get(name, "").upper() == text.upper() for name, text in spelt.items())
    return right - len(answers.keys() - spelt.keys())


def _read_stars(
    rows: list[str], answers: dict[str, list[str]], rebuses: dict[str, str], draft: Draft
) -> None:
    """Puzzmo's older files have a star where a clue's several answers differ."""
    letters: dict[Square, list[str]] = {}
    for light in find_lights(draft.cells):
        fitting = [text for text in answers.get(light.name, []) if len(text) == len(light.squares)]
        for place, (row, column) in enumerate(light.squares):
            if rows[row][column] == "*" and "*" not in rebuses:
                letters.setdefault((row, column), []).extend(text[place] for text in fitting)
    for (row, column), found in letters.items():
        texts = [rebuses.get(letter, letter) for letter in dict.fromkeys(found)]
        draft.cells[row][column].text = "/".join(texts) or "*"


def _overlay(section: str, draft: Draft) -> list[tuple[Square, str]]:
    """The marks of a section that is laid over the grid."""
    rows = section.split()
    if rows and [len(row) for row in rows] != [len(row) for row in draft.cells]:
        raise damaged("xd", "its design doesn’t match its grid")
    return [((r, c), rows[r][c]) for (r, c), _ in each_square(draft.cells)] if rows else []


def _read_design(section: str, draft: Draft) -> None:
    sheet, _, rows = section.rpartition("</style>")
    if len(sheet) > _LONGEST_SHEET:
        raise overfull("xd")
    used = set(rows)
    styles: dict[str, dict[str, str]] = {}
    for rule in sheet.replace("<style>", "").split("}"):
        marks, _, body = rule.partition("{")
        pairs = (part.partition(":") for part in re.split(r"[;\n]", body) if part.strip())
        style = {name.strip().lower(): value.strip() for name, _, value in pairs}
        for mark in used.intersection(marks.replace(",", " ").split()):
            styles.setdefault(mark, {}).update(style)
            if len(styles[mark]) > MOST_IN_A_STYLE:
                raise overfull("xd")
    for square, mark in _overlay(rows, draft):
        _apply_style(styles.get(mark, {}), square, draft)


def _apply_style(style: dict[str, str], square: Square, draft: Draft) -> None:
    cell = draft.cells[square[0]][square[1]]
    for name, value in style.items():
        if (name, value) == ("background", "circle"):
            cell.circled = True
        elif name in ("background", "background-light"):
            draft.shade(cell, value)
        elif name in ("bar-top", "bar-right", "bar-bottom", "bar-left"):
            draft.add_bars(square, name.removeprefix("bar-")[0].upper() if value == "true" else "")
        elif name != "background-dark":
            draft.left_out.append(DECORATION)
        elif value != style.get("background-light"):
            draft.left_out.append("colours for dark screens")
