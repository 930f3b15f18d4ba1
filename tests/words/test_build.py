import shutil
import subprocess

import pytest

from wordlists import build
from wordlists.recipes import tiers
from wordlists.sources import hunspell
from workings.core.paths import WORDLISTS

AFFIXES = """\
PFX U Y 1
PFX U 0 un .
PFX R N 1
PFX R 0 re [^e]
SFX D Y 2
SFX D y ied [^aeiou]y
SFX D 0 ed [aeiou]y
"""


def installed_version(package):
    if not shutil.which("dpkg-query"):
        return None
    query = ["dpkg-query", "--show", "--showformat=${Version}", package]
    return subprocess.run(query, capture_output=True, text=True, check=False).stdout or None


def test_the_committed_files_are_what_the_script_builds():
    for package, version in build.BUILT_FROM.items():
        if installed_version(package) != version:
            pytest.skip(f"needs Debian's {package} {version}")
    if not (build.SHARE / "doc/hunspell-en-gb/README_en_GB.txt.gz").exists():
        pytest.skip("this system leaves out packages' documentation, which holds the licences")
    built = build.build()
    assert {"common.txt", "safe.txt", "risky.txt", "crossword.txt"} <= built.keys()
    stale = [name for name in built if (WORDLISTS / name).read_text("utf-8") != built[name]]
    assert stale == []


def test_a_missing_package_is_named(tmp_path):
    with pytest.raises(build.SourceError, match="apt-get install scowl"):
        build.build(tmp_path)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("try/DU", {"try", "tried", "untry", "untried"}),
        ("play/DR", {"play", "played", "replay"}),
        ("edit/R", {"edit"}),
        ("play/D\tUsed as a verb", {"play", "played"}),
        ("astray\tAdverb", {"astray"}),
    ],
)
def test_affixes_are_expanded(entry, words):
    assert set(hunspell.inflect(entry, hunspell.parse_affixes(AFFIXES))) == words


def test_only_lower_case_words_are_playable():
    spellings = ["café", "Paris", "pH", "cat's", "x-ray", "a", "a" * 13, "ox"]
    assert tiers.playable(spellings) == {"cafe", "ox"}


def test_size_and_agreement_choose_the_tier():
    sizes = {f"{verdict}{size}": size for verdict in ("no", "yes") for size in (35, 50, 70, 80)}
    en_gb = {word for word in sizes if word.startswith("yes")}
    assert tiers.sort_into_tiers(sizes, en_gb, labels={}) == (
        ["no35", "yes35"],
        ["no50", "yes50", "yes70"],
        ["no70", "yes80"],
    )


def test_a_label_outweighs_the_sources():
    grades = {"kb": 0, "wantons": 5, "vlog": 9, "fiord": 7.5, "yealing": 4}
    labels = {word: tiers.Label(grade) for word, grade in grades.items()}
    sizes = {"kb": 35, "wantons": 35, "fiord": 80, "yealing": 70, "yealings": 70}
    assert tiers.sort_into_tiers(sizes, set(), labels) == ([], ["fiord", "vlog"], ["wantons"])


@pytest.mark.parametrize(
    ("word", "labelled", "doubt"),
    [
        ("tahinis", "plural", "plural"),
        ("sadnesses", None, "plural"),
        ("arkoses", "plural", "rare"),  # as its singular is
        ("peatiest", None, "comparative"),
        ("writeup", "hyphen", "hyphen"),
        ("aalii", None, "rare"),
    ],
)
def test_a_risky_word_is_given_its_doubt(word, labelled, doubt):
    label = tiers.Label(5, labelled)
    assert tiers.doubt_of(word, label, safe={"tahini", "sadness", "peaty"}) == doubt


def test_the_ukacd_notice_stands_alone():
    notice = (WORDLISTS / "licences/UKACD.txt").read_text("utf-8")
    assert notice.startswith("Copyright (c) J Ross Beresford 1993-1999.")
    assert notice.endswith("distributed as widely as possible.\n")
