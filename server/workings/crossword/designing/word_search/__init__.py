"""A word search: each word once, among letters that spell nothing coarse."""
