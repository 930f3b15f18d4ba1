"""How often our best word has the show's best length, and how many best words have a meaning."""

from collections import Counter
from pathlib import Path

from benchmarks.report import report
from workings.letters import Word, find_words
from workings.words.meanings.dictionary import Dictionary

_DRAWS = Path(__file__).parents[2] / "tests/data/letter-draws.tsv"
_TARGET = 0.9


def run() -> bool:
    draws = [line.split() for line in _DRAWS.read_text("ascii").splitlines()]
    best = [_longest(find_words(letters)) for letters, _ in draws]
    gaps = [
        len(words[0].text) - int(length) for words, (_, length) in zip(best, draws, strict=True)
    ]
    counts = Counter((gap > 0) - (gap < 0) for gap in gaps)
    same, longer, shorter = (counts[sign] / len(draws) for sign in (0, 1, -1))
    figure = f"{same:.1%} same, {longer:.1%} longer, {shorter:.1%} shorter"
    agrees = report("Best length, beside the show’s", figure, "90% the same", same >= _TARGET)

    for name, safe in (("safe", True), ("risky", False)):
        own = [gap for gap, words in zip(gaps, best, strict=True) if _any_safe(words) == safe]
        too_long = sum(gap > 0 for gap in own) / len(own)
        report(f"  with a {name} best word", f"{len(own):,} draws, {too_long:.1%} longer")

    dictionary = Dictionary()
    found = [dictionary.meanings(word.text) for words in best for word in words]
    share = sum(map(bool, found)) / len(found)
    ours = sum(each[0].model_written for each in found if each) / len(found)
    figure = f"{share:.1%}, {ours:.1%} from our glossary"
    return report("Best words with a meaning", figure, "90%", share >= _TARGET) and agrees


def _longest(words: list[Word]) -> list[Word]:
    return [word for word in words if len(word.text) == len(words[0].text)]


def _any_safe(words: list[Word]) -> bool:
    return any(word.safe for word in words)
