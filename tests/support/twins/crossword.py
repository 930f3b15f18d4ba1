"""A checker and a filler that are slow and obvious. They share no code with AutoFill."""

import re


def runs(rows, bars_right=(), bars_below=()):
    """Each run of two open squares or more."""
    lines = [([(r, c) for c in range(len(rows[0]))], bars_right) for r in range(len(rows))]
    lines += [([(r, c) for r in range(len(rows))], bars_below) for c in range(len(rows[0]))]
    found = []
    for line, bars in lines:
        found.append([])
        for row, column in line:
            if rows[row][column] != "#":
                found[-1].append((row, column))
            if rows[row][column] == "#" or (row, column) in bars:
                found.append([])
    return [run for run in found if len(run) > 1]


def spell(rows, run):
    return "".join(rows[row][column] for row, column in run).lower()


def are_related(one, other, roots):
    return one != other and not set(roots.get(one, ())).isdisjoint(roots.get(other, ()))


def check(before, after, words, *, whole=True, allow_repeats=False, roots=None, **bars):
    """Assert that a fill is sound, and return the entries that it added."""
    assert [len(row) for row in after] == [len(row) for row in before]
    for old, new in zip("".join(before), "".join(after), strict=True):
        assert new == old or (old == "." and new.isalpha())
        assert not (whole and new == ".")
    entries = [(spell(before, run), spell(after, run)) for run in runs(before, **bars)]
    added = [new for old, new in entries if "." in old and "." not in new]
    assert all(word in words for word in added), added
    every = [new for _, new in entries]
    assert allow_repeats or all(every.count(word) == 1 for word in added), added
    assert not any(are_related(word, other, roots or {}) for word in added for other in every)
    return added


def can_fill(rows, words, allow_repeats=False, roots=None, **bars):
    every = runs(rows, **bars)
    typed = [spell(rows, run) for run in every if "." not in spell(rows, run)]
    letters = {
        (r, c): x.lower() for r, row in enumerate(rows) for c, x in enumerate(row) if x != "."
    }

    def fitting(run, letters, used):
        pattern = re.compile("".join(letters.get(square, ".") for square in run))
        return [
            word
            for word in filter(pattern.fullmatch, words)
            if (allow_repeats or word not in used)
            and not any(are_related(word, other, roots or {}) for other in used)
        ]

    def extend(left, letters, used):
        if not left:
            return True
        run = min(left, key=lambda run: len(fitting(run, letters, used)))
        rest = [other for other in left if other != run]
        return any(
            extend(rest, letters | dict(zip(run, word, strict=True)), [*used, word])
            for word in fitting(run, letters, used)
        )

    return extend([run for run in every if "." in spell(rows, run)], letters, typed)


def narrow(rows, words):
    """The letters of each empty square once each is in a word that fits each of its runs."""
    every = runs(rows)
    letters = {square: set("".join(words)) for run in every for square in run}
    letters |= {(r, c): {rows[r][c]} for r, c in letters if rows[r][c] != "."}
    before = None
    while letters != before:
        before = dict(letters)
        for run in every:
            fitting = [
                word
                for word in words
                if len(word) == len(run)
                and all(x in letters[square] for square, x in zip(run, word, strict=True))
            ]
            letters |= {square: {word[n] for word in fitting} for n, square in enumerate(run)}
    return {(r, c): each for (r, c), each in letters.items() if rows[r][c] == "."}


def read_template(marked):
    """The plain rows of a template, and its bars as keywords."""
    marks = [(r, c, mark) for r, row in enumerate(marked) for c, mark in enumerate(row)]
    sides = {"bars_right": "|J", "bars_below": "_J"}
    bars = {side: [(r, c) for r, c, mark in marks if mark in sides[side]] for side in sides}
    return ["".join("#" if mark == "#" else "." for mark in row) for row in marked], bars
