"""Crosswords: filling, designing, wordplay and the daily puzzle."""
