"""How a link to Mines unfurls."""

import re
from collections.abc import Mapping

from workings.core.days import read_day
from workings.core.errors import counted
from workings.mines.dealing.boards import read_spec
from workings.mines.dealing.whole_boards import DAILY
from workings.mines.rules.levels import LEVELS, Level
from workings.rooms.codes import read_code
from workings.web.game import Preview
from workings.web.services import Services

_SIZE = re.compile(r"(\d{1,9})\s*[x×/]\s*(\d{1,9})\s*[x×/]\s*(\d{1,9})")


def preview_link(query: Mapping[str, str], services: Services) -> Preview | None:
    """A shared board's mines are in its fragment, which the server never sees."""
    if "room" in query:
        offer = "The same board for everyone, and it needs no guess. All you need is a name."
        return Preview(f"Race me at Mines: room {read_code(query['room'])}", offer)
    if "daily" in query:
        title = "Today’s Mines board"
        if (text := query["daily"].strip().lower()) not in ("", "today"):
            day = read_day(text, services.clock())
            title = f"Daily Mines, {day.day} {day:%B %Y}"
        return Preview(title, f"{_size_of(DAILY)}, the same for everyone. It needs no guess.")
    if level := _read_level(query.get("board", "")):
        challenge = f"{_size_of(level)}. Play the very same board, from the same square."
        return Preview(f"Can you clear this {level.title} Mines board?", challenge)
    if level := _read_level(query.get("replay", "")):
        offer = f"{_size_of(level)}. See every click, and each needless guess."
        return Preview(f"Watch this game of {level.title} Mines", offer)
    if level := _read_level(query.get("level", "")):
        offer = f"{_size_of(level)}, and a tutor that explains every deduction."
        return Preview(f"Play {level.title} Mines", offer)
    return None


def _read_level(text: str) -> Level | None:
    name = text.strip().lower()
    if not (found := _SIZE.fullmatch(name)):
        return next((level for level in LEVELS if level.name == name), None)
    width, height, total = size = tuple(map(int, found.groups()))
    read_spec(width, height, total, None, None, False, False)  # refuses what can't be a board
    standard = (level for level in LEVELS if (level.width, level.height, level.total) == size)
    return next(standard, Level(name, "custom", width, height, total))


def _size_of(level: Level) -> str:
    return f"{level.width} × {level.height} with {counted(level.total, 'mine')}"
