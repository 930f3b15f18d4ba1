"""A made-up player's log of results, in the shapes that the pages write. They slowly improve."""

import json
from random import Random
from string import ascii_lowercase
from typing import Any

from playwright.sync_api import Page

from workings.countdown.coach.practice import NUMBERS_TOPICS, letters_topics
from workings.countdown.match import Topic
from workings.mines.rules.levels import LEVELS

Entry = dict[str, Any]

_DAY_MS = 24 * 3600 * 1000
_GAMES = {"letters": 50, "numbers": 20, "conundrum": 6, "mines": 22, "crossword": 2}
_TOPICS = letters_topics()
_PATTERNS = ("1-1", "1-2", "1-2-1", "1-2-2-1", "pair", "chain", "count")
_ADD = """async (entries) => {
  const release = document.documentElement.dataset.release;
  const { results } = await import(`/static/v/${release}/js/shell/store/collections.js`);
  await results.restore(new Map(JSON.parse(entries)));
}"""


def made_up_log(count: int, days: int, now_ms: int) -> list[tuple[str, Entry]]:
    """The earliest first."""
    random, log = Random(count), []
    for number in range(count):
        (game,) = random.choices(list(_GAMES), list(_GAMES.values()))
        skill = 0.25 + 0.4 * number / count
        make = {"mines": _board, "crossword": _crossword}.get(game, _round)
        ended = now_ms - (count - number) * days * _DAY_MS // count
        entry = {"game": game, "day": "", "endedAt": ended, "savedAt": ended}
        key = f"solo.{random.getrandbits(128):032x}.1"
        log.append((key, entry | {"outcome": make(game, skill, random)}))
    return log


def add_results(page: Page, entries: list[tuple[str, Entry]]) -> None:
    """Returns once they are on disk."""
    page.evaluate(_ADD, json.dumps(entries))


def _round(game: str, skill: float, random: Random) -> Entry:
    letters = "" if game == "numbers" else "".join(random.choices(ascii_lowercase, k=9))
    maximum = random.randint(6, 8) if game == "letters" else 10
    short = {"letters": maximum - random.randint(1, 3), "numbers": 7, "conundrum": 0}[game]
    worth = maximum if random.random() < skill else short
    selection = {"kind": game, "letters": letters, "tiles": [], "target": 0}
    answer = {"word": letters[:worth], "number": 0, "steps": [], "standing": "good"}
    if game == "numbers":
        topic = random.choice(NUMBERS_TOPICS)
        selection |= {"tiles": [75, 50, 8, 6, 3, 1], "target": 653 + maximum - worth}
        answer |= {"number": 653, "steps": ["75 × 8 = 600", "600 + 50 = 650", "650 + 3 = 653"]}
    else:  # many words come up only once
        topic = random.choice((random.choice(_TOPICS), Topic("two words", letters[:maximum])))
    return {
        "mode": "solo",
        "selection": selection,
        "answer": answer,
        "worth": worth,
        "points": worth,
        "maximum": maximum,
        "hints": 0,
        "topic": {"technique": topic.technique, "key": topic.key},
        "best": letters[:maximum],
    }


def _board(_: str, skill: float, random: Random) -> Entry:
    level, won = random.choice(LEVELS[:3]), random.random() < skill
    three_bv = 2 * level.total
    ms = round(1000 * three_bv / (2 * skill * random.uniform(0.7, 1.3)))
    return {
        "won": won,
        "seconds": ms // 1000,
        "ms": ms,
        "threeBV": three_bv,
        "solvedBV": three_bv if won else three_bv // 2,
        "clicks": 3 * level.total,
        "wastedClicks": level.total // 4,
        "size": f"{level.width}x{level.height}x{level.total}",
        "noGuess": False,
        "opening": True,
        "origin": "fresh",
        "helped": False,
        "flagFree": False,
        "isRanked": won,
        "name": "A player",
        "needlessGuesses": int(not won),
        "patterns": {
            each: {"got": random.randint(0, 3), "missed": int(random.random() > skill)}
            for each in random.sample(_PATTERNS, 3)
        },
    }


def _crossword(_: str, skill: float, random: Random) -> Entry:
    return {
        "source": "puzzle",
        "title": f"Crossword No. {random.randint(1, 999)}",
        "seconds": random.uniform(150, 350) / skill,
        "isSolved": True,
        "hasChecked": random.random() > skill,
        "revealed": 0,
    }
