"""A good message of every kind. Between them they have every field, so that each is damaged."""

from base64 import b64encode
from typing import Any

import msgspec

from benchmarks.solvers.mines.game import Game
from tests.support.browser import Browser
from tests.support.crosswords import grid, ring
from workings.mines.rules.levels import LEVELS

Message = dict[str, Any]

HOST, GUEST = "h" * 22, "g" * 22
SETUP = {"rounds": "quick", "seconds": 30, "everyone_scores": False}
MOVES: list[Message] = [
    *({"do": do} for do in ("draw", "concede", "buzz", "done", "hint", "next", "finish")),
    {"do": "letter", "pile": "vowel"},
    {"do": "tiles", "large": 2},
    {"do": "word", "word": "tea"},
    {"do": "last", "word": "tea"},
    {"do": "number", "number": 500, "method": ""},
    {"do": "method", "method": "100 × 5"},
    {"do": "allow", "player": 1, "allowed": True},
]
EDIT = {"square": 0, "text": "A", "at": 0, "mark": "pencilled", "is_right": False}
PUZZLE = b64encode(msgspec.json.encode(ring())).decode()

_DAY = "2026-01-02"
_SUM = {"tiles": [50, 8, 3], "use_all": False, "open_arithmetic": False}
_POSITION = {"rows": ["01??", "12??", "F???"], "total": 3}
_WORDS = b64encode(b"cat;50\ncow;40\ntoe\nwoe\nregesnate\n").decode()
_GIVEN = [{"text": "cat", "clue": "It purrs"}, {"text": "guinea pig"}, {"text": "rat"}]
_PREFERENCES = {
    "method": "both",
    "min_score": 20,
    "banned": ["cat"],
    "allow_related": False,
    "phrases": ["c at"],
    "allow_repeats": False,
    "alternate": False,
    "long_bias": 70,
    "letter_weights": {"e": 0.5},
    "max_depth": 5,
    "best_after": 5,
    "restart_after": 30,
}


def publish(browser: Browser) -> str:
    return str(browser.ask("puzzle.publish", data=PUZZLE, token=HOST)["id"])


def sample_messages(browser: Browser) -> list[Message]:
    """Some name things that the browser has to make first."""
    words = browser.ask("words.upload", data=_WORDS)["word_list"]
    lists = {"built_in": True, "own": [browser.ask("crossword.list", data=_WORDS)["word_list"]]}
    cells = msgspec.to_builtins(grid(["C..", ".#.", "..."]))
    cells[2][1] |= {"bar_right": False, "bar_below": False, "text": "", "shade": "#dcdcdc"}
    lists |= {"spelling": "american", "scores": {"cot": 70}}
    crossword = {"cells": cells, "lists": lists, "preferences": _PREFERENCES}
    questions = {**_questions(crossword, words), **_publishing(browser), **_mines_times(browser)}
    start = {"type": "start", "job": 1, "pace": None, "paused": False, "from_work": 0}
    return [
        {"type": "ping"},
        {"type": "follow", "job": 1, "feed": {"kind": "solvers"}},
        {"type": "pace", "job": "paused", "pace": 2.5},
        *({"type": name, "job": "paused"} for name in ("pause", "resume", "step", "cancel")),
        *(start | {"search": {"kind": k, **v}} for k, v in _searches(crossword, words).items()),
        *(asking(kind, fields) for kind, fields in questions.items()),
        *(start | {"search": design} for design in _designs(crossword)),
        *_countdown(browser),
    ]


def asking(kind: str, fields: Message) -> Message:
    upload = {"offset": 0, "last": True} if "data" in fields else {}
    return {"type": "ask", "job": 1, "question": {"kind": kind, **upload, **fields}}


def _searches(crossword: Message, words: str) -> dict[str, Message]:
    size = {"width": 5, "height": 4}
    manner = {"flagless": False, "near": [0, 1], "about": [1, 2], "turned": False, "opening": False}
    deal = {"total": 3, "first": [1, 1], "seed": 1, "no_guess": True, "opening": True}
    game = {"mines": [1, 7], "moves": [[0], [2, 5], [7]], "opened": [19]}
    fill = {"region": [[0, 1], [0, 2]], "seed": 1, "polish": False, "resume": [".AT", "O.."]}
    return {
        "letters": {"letters": "regesnate", "word_list": words},
        "numbers": _SUM | {"target": 403},
        "numbers.map": _SUM | {"tiles": "50, 8, 3"},
        "mines.hint": _POSITION | manner | {"weigh": True},
        "mines.odds": _POSITION,
        "mines.must_guess": _POSITION,
        "mines.deal": size | deal,
        "mines.ranked_deal": {"level": "beginner", "no_guess": False},
        "mines.daily": {"day": _DAY},
        "mines.review": size | game | {"deductions": True, "race": True},
        "mines.practice": {"pattern": "1-2", "seed": 1},
        "mines.file": {"data": b64encode(b"3x2x1\n1H?\n11H\n").decode(), "name": "a.mine"},
        "crossword.fill": crossword | fill,
    }


def _designs(crossword: Message) -> list[Message]:
    plain = {"kind": "crossword.design", "words": _GIVEN, "size": 9, "seed": 1}
    kept = {"cells": msgspec.to_builtins(grid(["CAT#.....", *["." * 9] * 8]))}
    choices = {"lists": crossword["lists"], "preferences": _PREFERENCES}
    return [
        plain | {"style": "criss-cross"},
        plain | {"style": "word-search", "directions": "all"},
        plain | {"style": "american"},
        plain | {"style": "british", "size": None, "keep": kept} | choices,
    ]


def _countdown(browser: Browser) -> list[Message]:
    room = {"token": HOST, **browser.ask("room.create", token=HOST, setup=SETUP)}
    match = browser.ask("play.new")["match"]
    topics = {"letters": ("ending", "ing"), "numbers": ("factors", "")}
    return [
        {"type": "follow", "job": 1, "feed": {"kind": "room", **room}},
        asking("room.move", room | {"id": "1", "turn": "", "move": {"do": "join", "name": "Zoë"}}),
        asking("play.move", {"match": match, "now": 1, "move": {"do": "draw"}}),
        *(
            asking("play.deal", {"round": kind, "topic": {"technique": technique, "key": key}})
            for kind, (technique, key) in topics.items()
        ),
    ]


def _questions(crossword: Message, words: str) -> dict[str, Message]:
    word = {"letters": "regesnate", "word": "green", "conundrum": False, "word_list": words}
    selection = {"kind": "numbers", "letters": "", "tiles": [50, 8, 3, 1, 2, 4], "target": 403}
    return {
        "letters.check": word,
        "letters.lesson": word | {"word_list": None},
        "letters.conundrum": {"length": 9, "word_list": words},
        "words.meaning": {"word": "geese"},
        "words.upload": {"data": _WORDS, "column": "1"},
        "numbers.lesson": _SUM | {"target": 403, "method": "50 × 8"},
        "numbers.check": _SUM | {"target": "403", "method": "50 × 8 + 3"},
        "crossword.survey": crossword | {"light": [0, 0, "across"]},
        "crossword.find": {"pattern": "c?t", "lists": crossword["lists"]},
        "crossword.wordplay": {"text": "cart-horse"},
        "crossword.list": {"data": _WORDS, "column": "1"},
        "crossword.frequencies": {"data": _WORDS},
        "crossword.words": {
            "text": "Pets:\n1. cat: it purrs\nguinea pig\tA cavy (6,3)",
            "spaces": "clue",
        },
        "crossword.words_file": {"data": _WORDS},
        "crossword.open": {"data": b64encode(b"CAT\nO#O\n").decode(), "name": "a.txt"},
        "crossword.save": {"data": PUZZLE, "format": "puz"},
        "play.new": {"setup": SETUP, "strength": "legend", "now": 0, "selection": selection},
        "play.topics": {},
        "play.daily": {"day": _DAY, "puzzle": "conundrum", "now": 0},
        "play.mark": {"selection": selection, "given": "", "number": 403, "allowed": False},
        "link.qr": {"text": "https://example.org/play?room=BCDFGH"},
        "room.create": {"token": HOST, "game": "countdown", "setup": SETUP},
    }


def _publishing(browser: Browser) -> dict[str, Message]:
    mine = {"id": publish(browser), "token": HOST}
    together = {"data": PUZZLE, "token": GUEST, "edits": [EDIT], "seconds": 5}
    together |= {"has_checked": True, "origin": {"source": "daily", "id": _DAY}}
    return {
        "puzzle.publish": {"data": PUZZLE, "id": None, "token": GUEST, "edition": 1},
        "puzzle.pack": {"data": PUZZLE},
        "puzzle.unpack": browser.ask("puzzle.pack", data=PUZZLE),
        "puzzle.daily": {"day": "2026-01-01"},
        "crossword.together": together,
        "room.puzzle": browser.ask("crossword.together", **together),
        "puzzle.fetch": mine,
        "puzzle.withdraw": mine | {"id": "gone"},
    }


def _mines_times(browser: Browser) -> dict[str, Message]:
    level = LEVELS[1]  # which no single click clears
    browser.send("start", search={"kind": "mines.ranked_deal", "level": level.name})
    deal = browser.read()[-1]["snapshot"]["result"]
    ticket = browser.ask("mines.begin", ticket=deal["ticket"])["ticket"]
    first, *others = deal["order"]
    mines = {divmod(place, level.width) for place in others[: level.total]}
    game = Game(level.width, level.height, mines)
    moves = []
    for place in (first, *range(level.width * level.height)):
        row, column = divmod(place, level.width)
        if game.shown[row][column] == "?" and (row, column) not in mines:
            game.uncover([(row, column)])
            moves.append([place])
    browser.services.clock.now += 60
    finish = {"ticket": ticket, "moves": moves, "ms": 60_000, "opening": False}
    win = browser.ask("mines.finish", **finish)["win"]
    return {
        "mines.position": {"text": "3x2x1\n1 ? F\n1 1 H"},
        "mines.begin": {"ticket": deal["ticket"]},
        "mines.finish": finish,
        "mines.enter": {"win": win, "name": "Zoë", "token": HOST},
        "mines.times": {"table": "beginner-no-guess", "name": "Zoë", "token": HOST},
    }
