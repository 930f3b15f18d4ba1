"""Pasted words, as people write them."""

import pytest

from workings import InputError
from workings.crossword.designing.answers import GivenWord, read_answers
from workings.crossword.designing.pasted import read_pasted, text_of_file

CLUED = [("cat", "It purrs, often"), ("guinea pig", "A pet cavy"), ("yo-yo", "A toy on a string")]
WORDS = [word for word, _ in CLUED]


def pairs(text):
    pasted = read_pasted(text)
    assert not pasted.left_out
    return [(word.text, word.clue) for word in pasted.words]


@pytest.mark.parametrize(
    ("heading", "line"),
    [
        *(
            ("", f"{{word}}{gap}{{clue}}")
            for gap in (": ", ":", " - ", " – ", "—", " = ", "\t", ";")
        ),
        *(
            ("", f"{{word}}{gap}{{clue}}")
            for gap in (", ", ",", " | ", "     ", " -> ", "- ", "\t\t")
        ),
        *(
            ("", f"{mark}{{word}}: {{clue}}")
            for mark in ("{n}. ", "{n}) ", "{n} ", "• ", "- ", "  ")
        ),
        ("", "{word} ({clue})"),
        ("", '{word},"{clue}"'),
        ("", '{word};"{clue}"'),
        ("", "{n};{word};{clue}"),
        ("", '"{word}","{clue}",,'),
        ("", "{n}\t{word}\t{clue}\t"),
        ("", "{n},{word},{clue}"),
        ("", "**{word}**: {clue}"),
        ("", "{clue}\t{word}"),
        ("", "{clue}: {word}"),
        ("Word: Clue\n", "{word}: {clue}"),
        ("Word,Definition\n", "{word},{clue}"),
        ("\ufeffsep=;\r\nNo.;Clue;Answer;Level\r\n", "{n};{clue};{word};easy\r"),
        ("Term\tMeaning\n\t\n", "{word}\t{clue}\n"),
        ("| Word | Clue |\n|---|---|\n", "| {word} | {clue} |"),
        ("| **Word** | **Clue** |\n|---|---|\n", "| **{word}** | {clue} |"),
        ("ACROSS\n", "{n}a. {word} - {clue}"),
    ],
)
def test_words_and_clues_are_read_however_they_are_laid_out(heading, line):
    lines = [line.format(n=n, word=word, clue=clue) for n, (word, clue) in enumerate(CLUED, 1)]
    assert pairs(heading + "\n".join(lines)) == CLUED


@pytest.mark.parametrize(
    "text",
    [
        "cat\nguinea pig\nyo-yo\n",
        " cat \r\n\r\nguinea\xa0pig\ryo-yo",
        "cat, guinea pig, yo-yo",
        "cat, guinea pig and yo-yo.",
        "cat, guinea pig, and yo-yo",
        "cat,\nguinea pig,\nyo-yo,",
        "cat\tguinea pig\tyo-yo",
        "cat; guinea pig; yo-yo",
        "Name: ______\na) cat\nb) guinea pig\nc) yo-yo",
        "'cat', 'guinea pig', 'yo-yo'",
        "```\ncat\nguinea pig\nyo-yo\n```",
        "Word\ncat\nguinea pig\nyo-yo",
        "1. cat\n2. guinea pig\n3. yo-yo",
        '"cat"\n"guinea pig"\n"yo-yo"',
        "cat:\nguinea pig:\nyo-yo:",
        "1. cat    2. guinea pig\n3. yo-yo",
        "1.cat 2.guinea pig 3.yo-yo",
        "1) cat\t2) guinea pig\t3) yo-yo",
        "cat ______ ______\nguinea pig ______ ______\nyo-yo\t______",
    ],
)
def test_words_without_clues(text):
    assert pairs(text) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat dog hen", [("cat", ""), ("dog", ""), ("hen", "")]),
        ("ant, bee, cow\ndog, eel", [(word, "") for word in ("ant", "bee", "cow", "dog", "eel")]),
        ("grand, 1,000 pounds\nton, 100", [("grand", "1,000 pounds"), ("ton", "100")]),
        ("shopping list\nmagic words", [("shopping list", ""), ("magic words", "")]),
        ("cat\t3\tIt purrs\nox\t2\tIt pulls", [("cat", "It purrs"), ("ox", "It pulls")]),
        ('cat: says, "mew"\ndog: barks', [("cat", 'says, "mew"'), ("dog", "barks")]),
        ("cat-a pet\nox-the puller", [("cat", "a pet"), ("ox", "the puller")]),
        ("run (v): go", [("run", "go")]),
        ("CAT,A pet cat\nOX,A big ox", [("CAT", "A pet cat"), ("OX", "A big ox")]),
        ("BBC Radio Four\nnews", [("BBC Radio Four", ""), ("news", "")]),
        (
            "What purrs? cat\nWho wrote Emma? Austen",
            [("cat", "What purrs?"), ("Austen", "Who wrote Emma?")],
        ),
        (
            "Paris. The capital\nRome. A city",
            [("Paris", "The capital"), ("Rome", "A city")],
        ),
        (
            "king of the jungle: Lion\njack of all trades: Handyman",
            [("king of the jungle", "Lion"), ("jack of all trades", "Handyman")],
        ),
        (
            "king of the jungle\njack of all trades",
            [("king of the jungle", ""), ("jack of all trades", "")],
        ),
        ("Monday  Tuesday  Friday", [("Monday", ""), ("Tuesday", ""), ("Friday", "")]),
        (
            "osmosis how water gets in\nxylem tubes that carry water",
            [("osmosis", "how water gets in"), ("xylem", "tubes that carry water")],
        ),
        ("3 + 4 = seven\n12 - 6 = six", [("seven", "3 + 4"), ("six", "12 - 6")]),
        ("title: its name\nindex: a list", [("title", "its name"), ("index", "a list")]),
        ("cat: A ____\ndog: ____ days", [("cat", "A ____"), ("dog", "____ days")]),
        (
            "cat\tnoun\tA small pet\nrun\tverb\tTo go fast",
            [("cat", "A small pet"), ("run", "To go fast")],
        ),
        ("cat, a pet", [("cat", "a pet")]),
        ("hot,cold\nup,down", [("hot", "cold"), ("up", "down")]),
        ("dozen: 12\nscore: 20", [("dozen", "12"), ("score", "20")]),
        ("noon: 12:00 - midday\nten", [("noon", "12:00 - midday"), ("ten", "")]),
        (
            "cat: a pet; dog: a pal; hen: a bird",
            [("cat", "a pet"), ("dog", "a pal"), ("hen", "a bird")],
        ),
        ("CAT It purrs\nICE AGE A cold spell", [("CAT", "It purrs"), ("ICE AGE", "A cold spell")]),
        ('cat\t"It\npurrs"\ndog\tSay ""woof""', [("cat", "It purrs"), ("dog", 'Say ""woof""')]),
        ("word: a unit\nclue: a hint", [("word", "a unit"), ("clue", "a hint")]),
        ("up\ndown\nacross\nleft", [("up", ""), ("down", ""), ("across", ""), ("left", "")]),
        (
            "cat: <b>purrs</b> (3)\nwar: ended (1945)",
            [("cat", "<b>purrs</b>"), ("war", "ended (1945)")],
        ),
        (
            "blackhole: Void (5,4)\nredgiant (3,5)",
            [("blackhole", "Void (5,4)"), ("redgiant", "(3,5)")],
        ),
        ("blackhole (5,4)", [("blackhole", "(5,4)")]),
        *(
            (
                f"blackhole (5,4){gap}redgiant (3,5)",
                [("blackhole", "(5,4)"), ("redgiant", "(3,5)")],
            )
            for gap in ("\n", ", ")
        ),
        ("Word,Clue\nblackhole (5,4),Void", [("blackhole", "Void (5,4)")]),
        (
            "comet (icy, tailed)\nsun (hot; bright)",
            [("comet", "icy, tailed"), ("sun", "hot; bright")],
        ),
    ],
)
def test_other_lists(text, expected):
    assert pairs(text) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word\nwork\nworm", "word work worm"),
        ("actual(ly)\nanswer\nbusy/business", "actual actually answer busy business"),
        ("1. forward(s)\n2. fruit\n3. woman/women", "forward forwards fruit woman women"),
    ],
)
def test_a_school_list_gives_every_word(text, words):
    assert pairs(text) == [(word, "") for word in words.split()]


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("cat dog hen\npig cow ewe", "phrase"),
        ("1. cat dog\n2. hen pig\n3. cow", "phrase"),
        ("elephant giraffe monkey tiger\ncrocodile zebra lion gazelle", "clue"),
        ("king of the jungle", "words"),
    ],
)
def test_spaces_that_are_in_doubt_are_reported_and_can_be_chosen(text, guess):
    lines = [line.lstrip("123. ") for line in text.splitlines()]
    assert read_pasted(text).spaces == guess
    for spaces, words in {
        "phrase": lines,
        "words": " ".join(lines).split(),
        "clue": [line.split()[0] for line in lines],
    }.items():
        pasted = read_pasted(text, spaces)
        assert (pasted.spaces, [word.text for word in pasted.words]) == (spaces, words)


def test_a_line_with_a_clue_leaves_the_others_in_doubt():
    pasted = read_pasted("ice age: cold\ncat dog hen\npig cow", "words")
    assert " ".join(word.text for word in pasted.words[1:]) == "cat dog hen pig cow"
    assert (len(pasted.words), pasted.words[0].text, pasted.spaces) == (6, "ice age", "words")


@pytest.mark.parametrize(
    "text",
    ["black hole", "cat\nguinea pig\ndog", "ice age, black hole, red giant", "ice age: cold"],
)
def test_other_spaces_are_not_in_doubt(text):
    assert read_pasted(text, "words") == read_pasted(text)
    assert read_pasted(text).spaces is None


def test_words_and_clues_may_take_turns():
    clued = [(word, clue.replace(",", "")) for word, clue in CLUED]
    assert pairs("\n".join(f"{word}\n{clue}" for word, clue in clued)) == clued


@pytest.mark.parametrize(
    "heading",
    [
        "Week 3 spellings",
        "Week 3 spellings:",
        "# Pets",
        "Week 4",
        "Year 2: words in -tion",
        "Spelling test",
    ],
)
def test_a_heading_is_the_title(heading):
    pasted = read_pasted(f"{heading}\ncat\ndog")
    assert (pasted.title, len(pasted.words)) == (heading.strip("# :"), 2)


@pytest.mark.parametrize(
    ("text", "letters", "enumeration"),
    [
        ("Black  hole", "BLACKHOLE", "5,4"),
        ("jack-in-the-box", "JACKINTHEBOX", "4-2-3-3"),
        ("Crème brûlée", "CREMEBRULEE", "5,6"),
        ("St. John’s", "STJOHNS", "2,5"),
        ("Straße", "STRASSE", "7"),
    ],
)
def test_breaks_are_kept_for_the_enumeration(text, letters, enumeration):
    assert read_answers([GivenWord(text)])[0] == [(text, letters, enumeration, "")]


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("cat", "in the list already"),
        ("C-A-T", "same letters as “cat”"),
        ("I", "only one letter"),
        ("Жук", "outside A to Z"),
        ("3D printer", "digits or symbols"),
        ("cafÃ©", "garbled"),
        ("z" * 31, "over 30 letters"),
    ],
)
def test_an_unusable_word_is_named_with_its_reason(word, reason):
    pasted = read_pasted(f"cat\n{word}: its clue\ndog")
    (left_out,) = pasted.left_out
    assert [each.text for each in pasted.words] == ["cat", "dog"]
    assert left_out.text == word
    assert word in left_out.reason
    assert reason in left_out.reason


def test_a_clue_whose_word_is_missing_is_not_taken_for_one():
    pasted = read_pasted("Word,Clue\ncat,It purrs\n,It barks")
    assert pasted.words == [GivenWord("cat", "It purrs")]
    assert [each.reason for each in pasted.left_out] == ["“It barks” is a clue with no word."]


def test_a_repeat_gives_its_clue_to_the_first():
    assert read_pasted("cat\nCAT: a pet").words == [GivenWord("cat", "a pet")]


@pytest.mark.parametrize("text", ["", " \n\t\n", ",,,", "-", '""'])
def test_an_empty_list_has_no_words(text):
    assert read_pasted(text).words == []


@pytest.mark.parametrize(
    ("text", "style"),
    [
        ("cat: a pet\ndog: a friend\nhen", "criss-cross"),
        ("cat\ndog\nhen", "word-search"),
        ("banana split\ncherry bomb\npeach melba\nlemon squash", "american"),
        ("telescope\nconstellation\nnebula", "british"),
    ],
)
def test_the_suggested_style(text, style):
    assert read_pasted(text).style == style


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(encoding):
    assert text_of_file("café: it’s a bar\r\ntea".encode(encoding)) == "café: it’s a bar\ntea"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\3\4\0\0\0\0\0\1", "plain text or CSV"),
        (b"{\\rtf1 cat}", "plain text or CSV"),
        (b"cat " * 30_000, "limit is 100,000 characters"),
        (b"cat\n" * 300, "limit is 200"),
    ],
    ids=["zip", "rtf", "long", "many"],
)
def test_what_cant_be_read_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        read_pasted(text_of_file(data))
