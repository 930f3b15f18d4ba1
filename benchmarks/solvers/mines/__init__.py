"""Mines: odds, guesses, boards and hints."""
