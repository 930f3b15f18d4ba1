"""A criss-cross: only the given words, in one tight piece."""
