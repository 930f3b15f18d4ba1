"""Dealing a round that teaches a chosen topic, by drawing until one does."""

from collections.abc import Callable
from itertools import chain, zip_longest
from random import Random

from workings.core.errors import InputError, quote
from workings.countdown import drawing
from workings.countdown.coach.routes import BEGINNINGS, ENDINGS, Approach, best_route, holds
from workings.countdown.coach.stems import frequent
from workings.countdown.match import Kind, Selection, Topic
from workings.letters import find_words
from workings.numbers.puzzle import read_puzzle
from workings.numbers.tutor.choosing import exact_plan
from workings.numbers.tutor.plans import Technique
from workings.numbers.tutor.sums import hardest_step

NUMBERS_TOPICS = [
    Topic(each.value) for each in Technique if each not in (Technique.BACKWARDS, Technique.OWN)
]

_DRAWS: dict[Kind, int] = {"numbers": 3000, "letters": 300, "conundrum": 40}
_LARGE_FOR: dict[str, tuple[int, ...]] = {Technique.LARGE_INTO_SMALL: (3, 4)}
_FAIR_OVERSHOOT = 3000  # hardly any is within mental reach
_LONG_WORD = 7
_KEYED_BY_WORD = (Approach.TWO_WORDS, Approach.SHORTER, Approach.LEARN)
_AFFIXES_OFFERED = 12
_USELESS, _RELATED, _EXACT = range(3)  # how well a draw fits its topic


def letters_topics() -> list[Topic]:
    """What is most worth practising, with each sort taking its turn."""
    stems, words = frequent()
    sorts = (
        [Topic(Approach.STEM.value, stem.word) for stem in stems.values()],
        [Topic(Approach.ENDING.value, ending) for ending in ENDINGS[:_AFFIXES_OFFERED]],
        [Topic(Approach.LEARN.value, word) for word in words],
        [Topic(Approach.BEGINNING.value, each) for each in BEGINNINGS[: _AFFIXES_OFFERED // 2]],
    )
    return list(filter(None, chain.from_iterable(zip_longest(*sorts))))


def deal(kind: Kind, topic: Topic | None, random: Random) -> Selection:
    """A round with full marks to be had. Its lesson is the topic, or failing that is related."""
    if kind == "conundrum" and topic is None:
        return drawing.draw_conundrum(random)
    topic = topic or random.choice(NUMBERS_TOPICS if kind == "numbers" else letters_topics())
    known = [each.technique for each in NUMBERS_TOPICS] if kind == "numbers" else list(Approach)
    if topic.technique not in known or topic.technique == Approach.OWN:
        raise InputError(f"There is no {kind} practice called {quote(topic.technique)}.")
    fit: Callable[[Selection, Topic], int] = _sum_fit if kind == "numbers" else _word_fit
    if kind == "conundrum" and topic.technique not in (Approach.ENDING, Approach.BEGINNING):
        topic = Topic(topic.technique)  # its key is the answer, so another word is wanted
    related = None
    for _ in range(_DRAWS[kind]):
        selection = _draw(kind, topic, random)
        if (how_well := fit(selection, topic)) == _EXACT:
            return selection
        if how_well == _RELATED:
            related = selection
    if related is None:
        raise InputError(f"No round turned up for {quote(topic.key or topic.technique)}.")
    return related


def _draw(kind: Kind, topic: Topic, random: Random) -> Selection:
    if kind == "conundrum":
        return drawing.draw_conundrum(random)
    if kind == "numbers":
        large = _LARGE_FOR.get(topic.technique)
        return drawing.draw_numbers(random.choice(large) if large else None, random)
    letters = drawing.draw_letters(topic.key, "", random).letters
    return Selection("letters", "".join(random.sample(letters, len(letters))))


def _sum_fit(selection: Selection, topic: Topic) -> int:
    puzzle = read_puzzle(selection.tiles, selection.target)
    plan = exact_plan(puzzle)
    if plan is None or plan.technique != topic.technique:
        return _USELESS
    hardest = hardest_step(plan.sum, puzzle)
    allowed = _FAIR_OVERSHOOT if plan.technique is Technique.OVERSHOOT else 0
    return _USELESS if hardest and hardest.value > allowed else _EXACT


def _word_fit(selection: Selection, topic: Topic) -> int:
    found = find_words(selection.letters)
    if not found:
        return _USELESS
    length, key = len(found[0].text), topic.key
    longest = [word for word, _ in found if len(word) == length]
    if topic.technique in _KEYED_BY_WORD and key in longest:
        return _EXACT  # it is the word that is practised, risky or not, and however it is taught
    route = best_route(found)
    if not route.word.safe:
        return _USELESS
    is_same = route.approach == topic.technique and key in ("", route.topic.key)
    if is_same and length >= _LONG_WORD:
        return _EXACT
    match topic.technique:
        case _ if selection.kind == "conundrum":
            is_related = True  # there are too few to choose among
        case Approach.ENDING:
            is_related = any(word.endswith((key, key + "s")) for word in longest)
        case Approach.BEGINNING:
            is_related = any(word.startswith(key) for word in longest)
        case Approach.STEM:
            is_related = length > len(key) and any(holds(word, key) for word in longest)
        case _:
            is_related = not key or key in dict(found)
    return _RELATED if is_related else _USELESS
