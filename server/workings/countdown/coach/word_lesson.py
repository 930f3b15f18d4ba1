"""Telling how the best word in some letters could have been found."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice

from workings.core.errors import InputError
from workings.core.lesson import PageMarks, listed
from workings.countdown.coach.routes import (
    Approach,
    Route,
    best_route,
    holds,
    rarity,
    slots_in,
    without,
)
from workings.countdown.coach.stems import frequent, in_order
from workings.countdown.stock import VOWELS
from workings.letters import Word, WordList, find_words
from workings.letters.selection import read_letters, read_selection
from workings.words.british import doubt_about
from workings.words.slurs import coarse_words

_COUNTS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_WORDS_A_LENGTH = 250  # compared, since a player's own list could have any number
_MOST_RUNGS = 2
_OTHERS_NAMED = 3

_TIPS = {
    Approach.ENDING: "Look for an ending before anything else: it leaves fewer letters to juggle.",
    Approach.BEGINNING: "When no ending helps, try setting a beginning aside instead.",
    Approach.TWO_WORDS: "When you spot a short word, see whether the other letters make one too.",
    Approach.SHORTER: "Whenever you find a word, try each spare letter with it before moving on.",
    Approach.OWN: "Whenever you find a word, try each spare letter with it before moving on.",
    Approach.LEARN: "When nothing stands out, order the consonants first and the vowels after.",
}


@dataclass
class WordLesson:
    """A longest word, and how a player might have found it."""

    letters: str
    word: str = ""
    technique: str = ""
    pages: list[str] = field(default_factory=list)  # the last only sums up
    marks: list[PageMarks] = field(default_factory=list)

    def say(self, text: str, lit: str = "", spent: str = "", spelt: str = "") -> None:
        """Add a page. `spelt` is the word so far."""
        self.pages.append(text)
        self.marks.append(PageMarks(list(lit.upper()), list(spent.upper()), [spelt.upper()]))


def teach_word(
    letters: str, own: str = "", conundrum: bool = False, words: WordList | None = None
) -> WordLesson:
    """The lesson for a selection. It starts from the player's `own` word, if that leads on."""
    lesson, own = WordLesson(read_selection(letters)), read_letters(own)
    found = find_words(lesson.letters, words)
    if not found or (conundrum and len(found[0].text) < len(lesson.letters)):
        raise InputError(
            f"The list has no word {'that uses all' if found else 'in'} these letters."
        )
    is_own_listed = own in dict(found)
    by_length = groupby(found, key=lambda word: len(word.text))
    found = [word for _, equals in by_length for word in islice(equals, _WORDS_A_LENGTH)]
    route = best_route(found)
    if is_own_listed and not conundrum:
        route = _from_own(lesson, own, found, route)
    if route.approach is not Approach.OWN:
        _TELLERS[route.approach](lesson, route)
    lesson.word, lesson.technique = route.word.text, route.approach.value
    lesson.say(_summing_up(route, found), lesson.word, spelt=lesson.word)
    return lesson


def _from_own(lesson: WordLesson, own: str, found: Sequence[Word], afresh: Route) -> Route:
    """Say where the player's word leads, and return the route that is left to sum up or tell."""
    longest = len(afresh.word.text)
    if len(own) == longest:
        which = "Here is one way to spot it" if own == afresh.word.text else "Here is another"
        lesson.say(f"Your {own.upper()} can’t be beaten. {which}.", own, spelt=own)
        return afresh
    ladder = _ladder(own, [each for each in found if each.safe or not afresh.word.safe])
    if ladder and len(ladder[-1].text) == longest:
        spare = _letters(without(lesson.letters, own))
        text = f"You found {own.upper()}, which leaves {spare}. Try adding one of them to it."
        lesson.say(text, own, spelt=own + "_")
        for shorter, (longer, _) in zip([own, ladder[0].text], ladder, strict=False):
            _plus_one(lesson, shorter, longer, is_again=shorter != own)
        return Route(0, Approach.OWN, ladder[-1])
    if own in afresh.word.text:
        text = f"You were on the way: {own.upper()} is part of a word of {_COUNTS[longest]}."
        lesson.say(text, own, spelt=_only(own, afresh.word.text))
    elif ladder:
        longer = ladder[0].text
        lesson.say(
            f"Your {own.upper()} and the spare {without(longer, own).upper()} make "
            f"{longer.upper()}. But the best has {_COUNTS[longest]} letters, so start afresh.",
            without(longer, own),
            own,
            longer,
        )
    return afresh


def _only(part: str, word: str) -> str:
    """_HEAT___, for HEAT in CHEATING."""
    return ("_" * word.index(part) + part).ljust(len(word), "_")


def _ladder(word: str, found: Sequence[Word], rungs: int = _MOST_RUNGS) -> list[Word]:
    """The longest run of words that each add one letter, and of those the most familiar."""
    longer = (each for each in found if len(each.text) == len(word) + 1 and holds(each.text, word))
    ladders = ([each, *_ladder(each.text, found, rungs - 1)] for each in longer if rungs)
    return min(ladders, key=lambda each: (-len(each), sum(map(rarity, each))), default=[])


def _affix(lesson: WordLesson, route: Route) -> None:
    word, affix, root = route.word.text, route.part, route.rest
    is_ending = route.approach is Approach.ENDING
    others = word.removesuffix(affix) if is_ending else word.removeprefix(affix)

    def with_affix(letters: str) -> str:
        letters = letters.ljust(len(others), "_")
        return letters + affix if is_ending else affix + letters

    if affix == "s":
        opening = "An S can go on the end of a great many words, so set it aside."
    else:
        opening = f"Look for a common {route.approach}. You have {affix.upper()}, so set it aside."
    lesson.say(opening, affix, spelt=with_affix(""))
    left = without(lesson.letters, affix)
    count = _COUNTS[len(others)]
    how_many = f"all {count}" if len(left) == len(others) else f"{count} of them"
    task = f"Try {how_many} {'in front of' if is_ending else 'after'} {affix.upper()}"
    if root == others:
        task = f"Make a word from {how_many}"
    text = f"That leaves {_letters(left)}. {task}, starting with {others[0].upper()}."
    lesson.say(text, left, affix, with_affix(others[0]))
    lesson.say(f"{_joining(others, route)} {word.upper()}.", others, affix, word)


def _joining(others: str, route: Route) -> str:
    """How the other letters and an affix come to spell the word."""
    others, affix, root = others.upper(), route.part.upper(), route.rest.upper()
    if not root:
        parts = (others, affix) if route.approach is Approach.ENDING else (affix, others)
        return f"Sound it out, as {'-'.join(parts)}, and you have"
    if root == others:
        return f"They make {root}. Put the {affix} back, and you have"
    if root == others + "E":
        return f"{others} is {root} without its E. Put the {affix} back, and you have"
    change = "turns its Y into I" if root.endswith("Y") else "doubles its last letter"
    return f"Think of {root}, which {change} to make"


def _two_words(lesson: WordLesson, route: Route) -> None:
    word, first, second = route.word.text, route.part, route.rest
    text = f"A long word is often two short ones. Pick out {first.upper()}, and set it aside."
    lesson.say(text, first, spelt=first.ljust(len(word), "_"))
    left = without(lesson.letters, first)
    text = f"That leaves {_letters(left)}. Look for a word of {_COUNTS[len(second)]} to follow it."
    lesson.say(text, left, first, first.ljust(len(word), "_"))
    text = f"There is {second.upper()}, and together they spell {word.upper()}."
    lesson.say(text, second, first, word)


def _stem(lesson: WordLesson, route: Route) -> None:
    stem, word = route.part, route.word.text
    takes = len(frequent().stems[in_order(stem)].takes)
    lesson.say(
        f"Pick out the letters of {stem.upper()}. They are a stem: they often come up together, "
        f"and any of {takes} extra letters turns them into a word of {_COUNTS[len(word)]}.",
        stem,
        spelt=stem + "_",
    )
    _plus_one(lesson, stem, word)


def _shorter(lesson: WordLesson, route: Route) -> None:
    shorter = route.part
    text = f"Build up from an easier word. Find one of {_COUNTS[len(shorter)]} letters that begins"
    start = shorter[:2]
    lesson.say(f"{text} {start.upper()}.", start, spelt=start.ljust(len(shorter), "_"))
    spare = _letters(without(lesson.letters, shorter))
    lesson.say(f"There is {shorter.upper()}, which leaves {spare}.", shorter, spelt=shorter + "_")
    _plus_one(lesson, shorter, route.word.text)


def _plus_one(lesson: WordLesson, shorter: str, word: str, is_again: bool = False) -> None:
    extra = without(word, shorter)
    opening = f"{'Now do it again. ' if is_again else ''}Take the spare {extra.upper()}"
    if slots_in(shorter, word):
        lesson.say(
            f"{opening}. It slots straight in, to make {word.upper()}.", extra, shorter, word
        )
        return
    text = f"{opening}, and mix it in. The new word begins {word[:2].upper()}."
    lesson.say(text, extra, shorter, word[:2].ljust(len(word), "_"))
    text = f"{shorter.upper()} and {extra.upper()} make {word.upper()}."
    lesson.say(text, word, spelt=word)


def _learn(lesson: WordLesson, route: Route) -> None:
    word = route.word.text
    pattern = "".join("_" if letter in VOWELS else letter for letter in word)
    spare = without(lesson.letters, word)
    task = f"Leave out {_letters(spare)}, and start" if spare else "Start"
    text = f"No common ending or stem helps here. {task} with {word[0].upper()}."
    lesson.say(text, word, spelt=word[0].ljust(len(word), "_"))
    if word != pattern and pattern.strip("_"):
        consonants = pattern.replace("_", "")
        text = f"The consonants run {', '.join(consonants.upper())}. Fit the vowels round them."
        lesson.say(text, without(word, consonants), consonants, pattern)
    lesson.say(f"The word is {word.upper()}.", word, spelt=word)


_TELLERS: dict[Approach, Callable[[WordLesson, Route], None]] = {
    Approach.ENDING: _affix,
    Approach.BEGINNING: _affix,
    Approach.TWO_WORDS: _two_words,
    Approach.STEM: _stem,
    Approach.SHORTER: _shorter,
    Approach.LEARN: _learn,
}


def _summing_up(route: Route, found: Sequence[Word]) -> str:
    word = route.word.text
    safe = [each for each in found if each.safe and each.text not in coarse_words()]
    if not route.word.safe:
        other = f" The longest safe word is {safe[0].text.upper()}." if safe else ""
        return f"{word.upper()} is risky. {doubt_about(word) or 'The show may refuse it.'}{other}"
    memory = (
        f"Remember {word.upper()} as {route.part.upper()} plus {without(word, route.part).upper()}."
    )
    tip = _TIPS.get(route.approach, memory)
    equals = [each for each in safe if len(each.text) == len(word) and each.text != word]
    others = [each.text.upper() for each in sorted(equals, key=rarity)[:_OTHERS_NAMED]]
    also = f" {listed(others)} would {'each ' * (len(others) > 1)}do as well." if others else ""
    return tip + also


def _letters(letters: str) -> str:
    return listed(letters.upper())
