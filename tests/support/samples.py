"""The files of tests/data."""

import json
from pathlib import Path

from workings.letters import find_words

_DATA = Path(__file__).parents[1] / "data"

TYPED = json.loads((_DATA / "typed-input.json").read_text("utf-8"))


def broadcast(kind):
    lines = (_DATA / "broadcast-rounds.jsonl").read_text("utf-8").splitlines()
    return [each for each in map(json.loads, lines) if each["type"] == kind]


def best_length(round_):
    """The length of a round's longest word in our list, which is not always the show's."""
    return len(find_words(round_["letters"])[0].text)


def a_risky_word(letters):
    """The longest, whichever the labels make it."""
    return next(word.text for word in find_words(letters) if not word.safe)
