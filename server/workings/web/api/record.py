"""The page of a player's record. It reads the browser's own log, so it has no requests."""

from workings.countdown.coach.practice import NUMBERS_TOPICS
from workings.countdown.coach.routes import Approach
from workings.mines.rules.levels import LEVELS
from workings.web.game import Game

_APPROACHES = [each.value for each in Approach if each is not Approach.OWN]

GAME = Game(
    name="record",
    title="Your record",
    description="See how you are doing in every game, and practise what you miss.",
    searches=(),
    questions=(),
    rules={
        "levels": [
            {"title": level.title, "size": f"{level.width}x{level.height}x{level.total}"}
            for level in LEVELS
        ],
        "techniques": {
            "numbers": [topic.technique for topic in NUMBERS_TOPICS],
            "letters": _APPROACHES,
            "conundrum": _APPROACHES,
        },
    },
    in_menu=False,
)
