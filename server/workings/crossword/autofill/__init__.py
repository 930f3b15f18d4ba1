"""Filling a grid from a word list.

A grid becomes a `Problem`, whose arrays `model` describes. `search` takes turns between three
methods of solving it: `systematic`, `shuffle` and `beam`. `survey` gives the editor its advice.
"""
