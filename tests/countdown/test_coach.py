import re
from collections import Counter
from random import Random

import pytest

from workings import InputError, letters, numbers
from workings.countdown.coach.practice import NUMBERS_TOPICS, deal, letters_topics
from workings.countdown.coach.stems import frequent
from workings.countdown.coach.word_lesson import teach_word
from workings.countdown.drawing import draw_conundrum, draw_letters
from workings.countdown.marking import find_best
from workings.countdown.match import Selection, Topic
from workings.letters import WordList
from workings.words.british import read_tiers
from workings.words.slurs import coarse_words


def test_every_lesson_reaches_a_longest_word_with_only_the_letters_drawn():
    random, techniques = Random(1), set()
    boards = [draw_letters("", "", random) for _ in range(150)]
    for board in boards + [draw_conundrum(random) for _ in range(10)]:
        found = dict(letters.find_words(board.letters))
        own = random.choice(["", *list(found)[:20]])
        lesson = teach_word(board.letters, own, board.kind == "conundrum")
        longest = [word for word in found if len(word) == len(next(iter(found)))]
        assert lesson.word in longest
        assert found[lesson.word] == any(map(found.get, longest))
        assert ("is risky" in lesson.pages[-1]) != found[lesson.word]
        assert lesson.word.upper() in lesson.pages[-2]
        drawn = Counter(board.letters.upper())
        for page, marks in zip(lesson.pages, lesson.marks, strict=True):
            assert Counter(marks.lit + marks.spent) <= drawn
            assert Counter(marks.working[0].replace("_", "")) <= drawn
            made = re.findall(r"(?:make|you have|There is|spell|word is) ([A-Z]{2,})", page)
            assert all(word.lower() in found for word in made), page
        assert find_best(board).words[0][0] == teach_word(board.letters).word
        techniques.add(lesson.technique)
    assert len(techniques) == 7


@pytest.mark.parametrize(
    ("word", "technique", "said"),
    [
        ("jumping", "ending", "They make JUMP"),
        ("blazing", "ending", "BLAZ is BLAZE without its E"),
        ("jogging", "ending", "JOG, which doubles its last letter"),
        ("luckiest", "ending", "They make LUCK|LUCKY, which turns its Y into I"),
        ("outgrow", "beginning", "They make GROW"),
        ("bookmark", "two words", "Pick out BOOK"),
        ("knowledge", "two words", "There is LEDGE"),
        ("rhythm", "word to learn", "start with R"),
    ],
)
def test_a_word_is_taught_by_its_parts(word, technique, said):
    lesson = teach_word(word[::-1])
    assert (lesson.word, lesson.technique) == (word, technique)
    assert re.search(said, " ".join(lesson.pages), re.IGNORECASE)


def test_it_starts_from_the_players_word_if_one_more_letter_helps():
    words = WordList(["rate", "irate", "pirate", "trap", "tip", "trip"])
    lesson = teach_word("etaripzz", "irate", words=words)
    assert lesson.technique == "your word plus one"
    assert lesson.pages[1] == "Take the spare P. It slots straight in, to make PIRATE."
    assert "Now do it again" in teach_word("etaripzz", "rate", words=words).pages[2]
    assert "make TRIP. But the best has six" in teach_word("etaripzz", "tip", words=words).pages[0]
    assert "can’t be beaten" in teach_word("etaripzz", "pirate", words=words).pages[0]
    assert teach_word("etaripzz", "zzz", words=words) == teach_word("etaripzz", words=words)


def test_a_players_word_is_shown_inside_the_best_one():
    lesson = teach_word("gnitaehcx", "heat", words=WordList(["heat", "neath", "cheating"]))
    assert lesson.pages[0] == "You were on the way: HEAT is part of a word of eight."
    assert lesson.marks[0].working == ["_HEAT___"]


def test_a_coarse_word_is_not_picked_out_of_a_longer_one():
    coarse = min(coarse_words() & set(read_tiers().common), key=lambda word: (len(word), word))
    lesson = teach_word(coarse + "book", words=WordList([coarse + "book"]))
    assert lesson.technique == "word to learn"


def test_letters_with_no_answer_have_no_lesson():
    with pytest.raises(InputError, match="no word in these letters"):
        teach_word("qqqzzz")
    with pytest.raises(InputError, match="no word that uses all"):
        teach_word("teaqqqzzz", conundrum=True)
    assert find_best(Selection("conundrum", "teaqqqzzz")).topic is None


def test_a_stem_takes_the_letters_that_it_claims():
    stems = frequent().stems
    assert {"aeinrt", "aeirst"} <= set(stems)  # RETINA and SATIRE, which every player learns
    for stem in list(stems.values())[::10]:
        for letter in stem.takes:
            found = letters.find_words(stem.word + letter)
            assert any(safe and len(word) > len(stem.word) for word, safe in found)


@pytest.mark.parametrize("topic", NUMBERS_TOPICS, ids=lambda topic: topic.technique)
def test_a_numbers_round_is_dealt_for_each_technique(topic):
    board = deal("numbers", topic, Random(1))
    lesson = numbers.explain(board.tiles, board.target)
    assert (lesson.technique, lesson.value) == (topic.technique, board.target)
    assert lesson.within_reach or topic.technique == "overshoot and divide"
    assert find_best(board).topic == topic


def test_a_letters_round_is_dealt_for_a_stem_an_ending_a_word_or_a_beginning():
    for topic in letters_topics()[:8]:
        board = deal("letters", topic, Random(1))
        found = [word for word, _ in letters.find_words(board.letters)]
        assert len(board.letters) == 9
        if topic.technique == "word to learn":
            assert (topic.key in found, len(found[0])) == (True, len(topic.key))
        else:
            assert find_best(board).topic == topic
    conundrum = deal("conundrum", Topic("two words", "backstage"), Random(1))
    assert find_best(conundrum).topic.technique == "two words"


def test_a_missed_word_comes_back_as_a_longest_word_even_if_it_is_risky():
    random, risky = Random(3), 0
    while risky < 3:
        best = find_best(draw_letters("", "", random))
        word, is_safe = best.words[0]
        if best.topic.key == word and not is_safe:
            found = dict(letters.find_words(deal("letters", best.topic, random).letters))
            assert (word in found, max(map(len, found))) == (True, len(word))
            risky += 1


@pytest.mark.parametrize(
    ("kind", "topic", "message"),
    [
        ("numbers", Topic("ending"), "no numbers practice called"),
        ("letters", Topic("factors"), "no letters practice called"),
        ("letters", Topic("ending", "qzx"), "No round turned up"),
    ],
)
def test_a_topic_that_cannot_be_dealt_is_refused(kind, topic, message):
    with pytest.raises(InputError, match=message):
        deal(kind, topic, Random(1))
