"""Assembles the scored list for crosswords."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from wordlists.recipes.entries import as_entry, letters_of, words_of
from wordlists.recipes.evidence import Evidence
from wordlists.recipes.offence import Offence
from wordlists.recipes.phrase_scores import scored_phrases
from wordlists.recipes.roots import roots_file
from wordlists.recipes.spellings import ABROAD_SCORE, Spellings
from wordlists.recipes.word_scores import scored_words
from wordlists.sources.kinship import Kinship
from workings.words.shipped import read_shipped

COARSE_SCORE = 10
_FAMILIAR_SCORE = 43
_UNBROKEN_BONUS = 10  # so that "goat" beats "go at", which is said more often


def crossword_files(share: Path, evidence: Evidence) -> dict[str, str]:
    """The text of crossword.txt, and of the files that follow from it."""
    offence = Offence(evidence.senses)
    chosen = best_forms(chain(scored_words(evidence), scored_phrases(evidence)))
    for name in ("rescored", "adjustments"):
        chosen |= {letters_of(entry): (entry, score) for entry, score in read_scores(name)}
    chosen |= dict(_with_phrases(chosen))
    scores = {
        entry: score for entry, score in chosen.values() if score and not offence.is_slur(entry)
    }
    spellings = Spellings(share, evidence)
    british = _with_coarse_lowered(spellings.british(scores), offence)
    american = _with_coarse_lowered(spellings.american(british), offence)
    only_american = _scores_of(british, "only-american")
    american = only_american | american | _as_unfair(_scores_of(british, "only-british"))
    british |= _as_unfair(only_american)
    return {
        "crossword.txt": _lines(british),
        "american.txt": _lines(american),
        "roots.txt": roots_file(british | american, evidence, Kinship(share), spellings.twins),
    }


def _scores_of(scores: dict[str, int], labels: str) -> dict[str, int]:
    entries = (entry for entry, _ in read_scores(labels))
    return {entry: scores[entry] for entry in entries if entry in scores}


def _as_unfair(scores: dict[str, int]) -> dict[str, int]:
    return {entry: min(score, ABROAD_SCORE) for entry, score in scores.items()}


def _with_coarse_lowered(scores: dict[str, int], offence: Offence) -> dict[str, int]:
    return scores | dict.fromkeys(filter(offence.is_coarse, scores), COARSE_SCORE)


def _lines(scores: dict[str, int]) -> str:
    return "".join(f"{entry};{score}\n" for entry, score in sorted(scores.items()))


def best_forms(scored: Iterable[tuple[str, int]]) -> dict[str, tuple[str, int]]:
    """The commonest way to write each string of letters, and its score."""
    best: dict[str, tuple[str, int]] = {}
    for spelling, score in scored:
        if entry := as_entry(spelling):
            letters, form = letters_of(entry), (entry, score)
            best[letters] = min(best[letters], form, key=_rank) if letters in best else form
    return best


def _rank(form: tuple[str, int]) -> tuple[int, bool, str]:
    """Lowest for the best form. On a tie a space beats a hyphen, except after a letter: x-ray."""
    entry, score = form
    bonus = _UNBROKEN_BONUS if entry.isalpha() and score >= 40 else 0
    wants_hyphen = len(words_of(entry)[0]) == 1
    return -score - bonus, ("-" in entry) != wants_hyphen, entry


def _with_phrases(chosen: dict[str, tuple[str, int]]) -> Iterator[tuple[str, tuple[str, int]]]:
    """Our own phrases, by their letters. A familiar word keeps its form: dragon, not drag on."""
    for phrase, least in read_scores("phrases"):
        entry, score = chosen.get(letters_of(phrase), (phrase, 0))
        is_familiar_word = entry.isalpha() and score >= _FAMILIAR_SCORE
        yield letters_of(phrase), (entry if is_familiar_word else phrase, max(score, least))


def read_scores(name: str) -> list[tuple[str, int]]:
    """The entries of a file of labels, each with the score of the heading above it."""
    scored, score = [], 0
    for token in read_shipped(f"labels/{name}.txt"):
        if token.startswith("["):
            score = int(token.strip("[]"))
        else:
            scored.append((token.replace("_", " "), score))
    return scored
