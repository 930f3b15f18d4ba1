"""Designing a puzzle round given words.

`pasted` reads the words and `styles` suggests what to make of them. `search` runs one of the
designers, each of which turns `answers` into a `layout`.
"""
