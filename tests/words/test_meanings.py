from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest

from workings.core.errors import InputError
from workings.core.paths import WORDLISTS
from workings.words.meanings.dictionary import Dictionary, Meaning
from workings.words.slurs import slurs

HEADER = "  1 A made-up database.\n  2 Its header is indented, as the real one is.\n"
SLUR_LABEL = f"{len(HEADER):08}"  # the offset of the first noun

# Each sense is its words, its pointers and its gloss.
SENSES = {
    "noun": [
        ("ethnic_slur", [], "a label"),
        ("aardvark", [], 'the first animal; a digger; "an aardvark dug"; "so did another"'),
        ("Goose", [], "a town"),
        ("goose gander", [f";u {SLUR_LABEL} n 0201"], "a honking bird"),
        ("goose", [f";u {SLUR_LABEL} n 0000"], "a tagged insult"),
        ("goose", [], "an offensive term for an untagged person"),
        ("ice_cream", [], "a cold pudding"),
        ("pony", [], "a small horse"),
        ("zebra", [], "the last animal"),
        *[("set", [], f"noun {n}") for n in range(5)],
    ],
    "verb": [
        ("hop", [], "to jump"),
        ("hope", [], "to wish"),
        *[("set", [], f"verb {n}") for n in range(6)],
    ],
    "adj": [("tall(p)", [], "high"), *[("set", [], f"adjective {n}") for n in range(4)]],
    "adv": [],
}
IRREGULAR = {"noun": "geese goose\n", "verb": "hopped hop\n", "adj": "", "adv": ""}


def write_wordnet(folder):
    folder.mkdir(exist_ok=True)
    for part, senses in SENSES.items():
        data, offsets = HEADER, defaultdict(list)
        for names, pointers, gloss in senses:
            words, offset = names.split(), f"{len(data):08}"
            for word in words:
                offsets[word.lower().removesuffix("(p)")].append(offset)
            fields = [f"{len(words):02x}", *(f"{w} 0" for w in words), f"{len(pointers):03}"]
            data += f"{offset} 05 {part[0]} {' '.join(fields + pointers)} | {gloss}  \n"
        index = [
            f"{word} {part[0]} {len(at)} 1 @ {len(at)} {len(at)} {' '.join(at)}  \n"
            for word, at in sorted(offsets.items())
        ]
        (folder / f"data.{part}").write_bytes(data.encode())
        (folder / f"index.{part}").write_bytes((HEADER + "".join(index)).encode())
        (folder / f"{part}.exc").write_bytes(IRREGULAR[part].encode())
    return folder


def from_wordnet(dictionary, word):
    return [meaning for meaning in dictionary.meanings(word) if not meaning.model_written]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return Dictionary(write_wordnet(tmp_path_factory.mktemp("wordnet")))


@pytest.fixture(scope="module")
def installed():
    return Dictionary()


@pytest.mark.parametrize(
    ("word", "root", "part", "gloss"),
    [
        ("aardvark", "aardvark", "noun", "the first animal; a digger"),
        ("ZÉBRAS", "zebra", "noun", "the last animal"),
        ("ponies", "pony", "noun", "a small horse"),
        ("geese", "goose", "noun", "a honking bird"),
        ("ice cream", "ice cream", "noun", "a cold pudding"),
        ("hoped", "hope", "verb", "to wish"),
        ("hopped", "hop", "verb", "to jump"),
        ("tallest", "tall", "adjective", "high"),
    ],
)
def test_a_word_is_traced_to_its_one_fit_meaning(tiny, word, root, part, gloss):
    assert from_wordnet(tiny, word) == [Meaning(root, part, gloss)]


@pytest.mark.parametrize("word", ["", " ", "1", "a", "goos", "zzz", "слово", "gander"])
def test_unknown_words_and_slurs_have_no_meanings(tiny, word):
    assert from_wordnet(tiny, word) == []


def test_the_most_used_part_leads_and_meanings_are_capped(tiny):
    assert [meaning.gloss for meaning in tiny.meanings("set")] == [
        *("verb 0", "verb 1", "verb 2"),
        *("noun 0", "noun 1", "noun 2"),
        *("adjective 0", "adjective 1"),
    ]


def test_threads_can_share_it(tiny):
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda word: tiny.meanings(word)[0].root, ["geese", "ponies"] * 200)
        assert list(found) == ["goose", "pony"] * 200


def test_a_dict_subfolder_is_found(tmp_path):
    write_wordnet(tmp_path / "dict")
    assert Dictionary(tmp_path).meanings("pony")[0].gloss == "a small horse"


def test_a_named_folder_must_hold_all_of_wordnet(tmp_path):
    (write_wordnet(tmp_path / "partial") / "data.verb").unlink()
    for name in ("partial", "absent"):
        with pytest.raises(InputError, match=f"no readable WordNet in .*{name}"):
            Dictionary(tmp_path / name)


@pytest.mark.parametrize(
    ("word", "root", "part"),
    [
        ("teenagers", "teenager", "noun"),
        ("geese", "goose", "noun"),
        ("ran", "run", "verb"),
        ("are", "be", "verb"),
        ("happiest", "happy", "adjective"),
        ("quickly", "quickly", "adverb"),
        ("ice cream", "ice cream", "noun"),
        ("puckerers", "pucker", "verb"),
        ("requizzed", "quiz", "verb"),
        ("torridly", "torrid", "adjective"),
    ],
)
def test_the_installed_wordnet_leads_with_the_usual_root(installed, word, root, part):
    first = installed.meanings(word)[0]
    assert (first.root, first.part) == (root, part)


def test_the_installed_wordnet_gives_no_names_or_slurs(installed):
    assert installed.meanings("paris") == []
    assert [meaning.part for meaning in installed.meanings("spade")] == ["noun", "noun", "verb"]
    assert {meaning.part for meaning in installed.meanings("retard")} == {"verb"}


def test_a_word_that_wordnet_lacks_has_our_own_meaning_and_says_so(installed):
    for word in ("selfie", "selfies"):
        [meaning] = installed.meanings(word)
        assert (meaning.root, meaning.part, meaning.model_written) == ("selfie", "noun", True)
    assert not installed.meanings("cat")[0].model_written


def test_the_glossary_is_sorted_and_defines_no_slur():
    words = [line.split(" ")[0] for line in (WORDLISTS / "glossary.txt").read_text().splitlines()]
    assert words == sorted(words)
    assert slurs().isdisjoint(words)
