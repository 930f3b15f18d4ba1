"""Wordplay for a cryptic clue. `suggestions` gathers it, from the words of the `lexicon`.

Each way has a *cost*, which rises with every part and with how unfamiliar the part is.
"""
