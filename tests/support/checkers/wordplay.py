"""Checks that a piece of wordplay gives its answer, by following its working as a solver would.

It shares no code with what it checks. Each step gives the set of strings that it could mean.
"""

import re
from itertools import product

_PLACES = {
    "its first letter": lambda word: {word[1:]},
    "its last letter": lambda word: {word[:-1]},
    "its ends": lambda word: {word[1:-1]},
    "its heart": lambda word: (
        {word[: len(word) // 2] + word[len(word) // 2 + 1 :]} if len(word) % 2 else set()
    ),
}
# What each kind's working looks like, once everything in brackets has become X.
_SHAPES = {
    "anagram": r"anagram of [^a-z+]+",
    "charade": r"[^a-z+]+( \+ [^a-z+]+)+",
    "container": r"[^a-z+]+ in [^a-z+]+",
    "reversal": r"[^a-z+]+ reversed",
    "compound": r"[^a-z+]+( \+ [^a-z+]+)+",
}
_BRACKETS = re.compile(r"\(([^()]*)\)")


def letters_in(text):
    return re.sub("[^a-z]", "", text.lower())


def check_wordplay(answer, kind, parts, working):
    """Raise AssertionError unless the working gives the answer from just these parts."""
    answer, used = letters_in(answer), letters_in("".join(parts))
    if kind == "homophone":
        assert working == f"sounds like {' '.join(parts).upper()}", working
        assert used != answer, working
    elif kind == "deletion":
        _check_deletion(answer, parts, working)
    elif kind.startswith("hidden"):
        where, sought = ("hidden", answer) if kind == "hidden" else ("reversed", answer[::-1])
        assert working.lower() == f"{where} in {' '.join(parts)}", working
        assert re.sub("[^A-Z]", "", working).lower() == sought, working
        assert sought in used[1:-1], working
    else:
        assert re.fullmatch(_SHAPES[kind], _BRACKETS.sub("X", working)), working
        assert sorted(used) == sorted(answer), working
        assert sorted(re.sub("[^A-Z]", "", working).lower()) == sorted(used), working
        assert all(part.upper() in working for part in parts), working
        assert answer in _results(working, answer), working


def _check_deletion(answer, parts, working):
    source, how = working.split(" without ")
    assert source == parts[0].upper(), working
    word, taken = letters_in(source), letters_in("".join(parts[1:]))
    assert sorted(word) == sorted(answer + taken), working
    if how in _PLACES:
        assert answer in _PLACES[how](word), working
    else:
        assert letters_in(how) == taken, working
        assert any(answer[:n] + taken + answer[n:] == word for n in range(len(answer) + 1)), working


def _results(working, answer, groups=()):
    if found := _BRACKETS.search(working):
        outside = f"{working[: found.start()]}#{len(groups)}{working[found.end() :]}"
        return _results(outside, answer, (*groups, _results(found[1], answer, groups)))

    def of(text):
        return _results(text, answer, groups)

    if " + " in working:
        return {"".join(each) for each in product(*map(of, working.split(" + ")))}
    if working.startswith("anagram of "):
        fodder = letters_in(working.removeprefix("anagram of "))
        runs = {answer[start : start + len(fodder)] for start in range(len(answer))}
        return {run for run in runs if sorted(run) == sorted(fodder) and run != fodder}
    if working.endswith(" reversed"):
        return {each[::-1] for each in of(working.removesuffix(" reversed"))}
    if " in " in working:
        pairs = product(*map(of, working.split(" in ")))
        return {out[:n] + inner + out[n:] for inner, out in pairs for n in range(1, len(out))}
    return groups[int(working[1:])] if working.startswith("#") else {letters_in(working)}
