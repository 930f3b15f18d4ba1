"""What words mean: WordNet, our own glossary, and the way from a word to its root."""
