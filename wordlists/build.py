"""Rebuilds the word lists and their licences from Debian's packages.

    sudo apt-get install scowl hunspell-en-gb wordnet-base pocketsphinx-en-us
    python -m wordlists.build

docs/word-lists.md gives the recipes.
"""

import sys
from pathlib import Path

import click

from wordlists.recipes.clue_words import clue_words, clue_words_file, pairs_file
from wordlists.recipes.crossword import crossword_files
from wordlists.recipes.evidence import Evidence
from wordlists.recipes.homophones import homophones_file
from wordlists.recipes.tiers import tier_files
from wordlists.sources.files import SHARE, SourceError
from wordlists.sources.hunspell import en_gb_spellings
from wordlists.sources.notices import licences
from wordlists.sources.scowl import BRITISH, scowl_sizes
from workings.core.paths import WORDLISTS

# The versions that the committed files come from.
BUILT_FROM = {
    "scowl": "2020.12.07-2",
    "hunspell-en-gb": "1:7.5.0-1",
    "wordnet-base": "1:3.0-37",
    "pocketsphinx-en-us": "0.8+5prealpha+1-15",
}
_UNUSUAL_SIZE = 70


def build(share: Path = SHARE) -> dict[str, str]:
    """The text of every generated file, by its path within wordlists/."""
    words, en_gb = scowl_sizes(share, BRITISH, "words"), en_gb_spellings(share)
    lists = tier_files(words, en_gb)
    beyond_scowl = dict.fromkeys(lists["safe.txt"].split(), _UNUSUAL_SIZE)
    evidence = Evidence(share, beyond_scowl | words, en_gb)
    lists |= crossword_files(share, evidence)
    parts = clue_words(evidence)
    lists["wordplay/words.txt"] = clue_words_file(parts)
    lists["wordplay/pairs.txt"] = pairs_file(parts, evidence)
    lists["wordplay/homophones.txt"] = homophones_file(share, evidence, parts)
    return lists | {f"licences/{name}": text for name, text in licences(share).items()}


@click.command(help="Rebuild the word lists.")
@click.option("--share", type=Path, default=SHARE, help="Where the packages’ files are.")
def main(share: Path) -> None:
    """Write the generated files, or none of them if a source is missing."""
    try:
        files = build(share)
    except SourceError as error:
        sys.exit(str(error))
    for name, text in files.items():
        path = WORDLISTS / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"{name}: {len(text.splitlines()):,} lines")


if __name__ == "__main__":
    main()
