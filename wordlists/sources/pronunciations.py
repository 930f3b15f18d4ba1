"""How words are said in southern England, going by the CMU pronouncing dictionary.

That is American, so it sounds every R and merges vowels that a British ear keeps apart. Spelling
shows which vowel a word had before the merger. Its copy in Sphinx marks no stress.
"""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from wordlists.sources.files import read_source

VOWEL = "(?:[AEIOU][A-Z]|@)"

# Any other word's second pronunciation is only a weak or regional form.
_TWO_WORDS_IN_ONE = {"bass", "bow", "bowed", "bows", "close", "does", "lead", "leads", "read"}
_TWO_WORDS_IN_ONE |= {"row", "rowed", "rows", "sow", "sows", "tear", "tears", "use", "wind"}

# If a word's spelling matches the first, the second becomes the third. OH is the vowel of "lot".
_UNMERGED = (
    (r"a[uw]|al[lkt]|ough|oa", r"AA(?! R)", "AO"),
    (r"^(?!.*(?:a[uw]|al[lkt]|ough|oa)).*(?:o|[wu]h?a)", r"A[AO](?! R)", "OH"),
    (r"[aeiouy].*(?:[scgzxh]es|[td]ed|id)$", r"AH(?= [ZD]$)", "IH"),
    (r"orr", rf"A[AO](?= R {VOWEL})", "OH"),
    (r"(?:[dtn]|^kn)(?:ew|eu|ue|u[^aeiou][aeiouy])", r"(?<=\b[DTN]) UW", " Y UW"),
    (r"arr|ar[ao]", rf"EH(?= R {VOWEL})", "AE"),
    (r"air|ear|eir|ary|are", r"EH(?= R)", "EH @"),
    (r"", r"\b(?:IH|IY) (?:R|ER)\b(?! [AEIOU])", "IH @ R"),
    (r"", r"EH R\b(?! [AEIOU])", "EH @ R"),
    (r"", r"U[HW] R\b", "UH @ R"),
    (r"", r"(A[WY]) R\b(?! [AEIOU])", r"\1 @ R"),
)
_FIRST_VOWEL = re.compile(rf"(.*?\b{VOWEL})(.*)")
_SILENT_R = re.compile(rf" R\b(?! {VOWEL})")


class Pronunciation(NamedTuple):
    """Sounds with spaces between. @ is the weak vowel that ends "sofa"."""

    southern: str
    with_r: str  # as in Scotland, Ireland and the West Country


def read_pronunciations(share: Path) -> dict[str, list[str]]:
    """The American sounds of each word."""
    path = share / "pocketsphinx/model/en-us/cmudict-en-us.dict"
    found: dict[str, list[str]] = defaultdict(list)
    for line in read_source(path, "pocketsphinx-en-us").splitlines():
        label, _, sounds = line.partition(" ")
        word = label.partition("(")[0]
        if word == label or word in _TWO_WORDS_IN_ONE:
            found[word].append(sounds)
    return found


def in_britain(word: str, sounds: str) -> Pronunciation:
    for spelling, american, british in _UNMERGED:
        if re.search(spelling, word):
            sounds = re.sub(american, british, sounds)
    if parts := _FIRST_VOWEL.fullmatch(sounds):  # the stress is most often on the first
        sounds = parts[1] + parts[2].replace("AH", "@").replace("ER", "@ R")
    return Pronunciation(_SILENT_R.sub("", sounds), sounds)
